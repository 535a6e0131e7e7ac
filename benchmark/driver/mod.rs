//! Times generated tokenizers. `ProgramBuilder` compiles this folder as a crate, for the many real grammars.

mod stopwatch;

use highlight_runtime::Grammar;
pub use stopwatch::Action;

/// What can be timed of one grammar.
pub struct Tokenizer(pub Vec<Action>);

impl Tokenizer {
    pub fn of<G: Grammar>() -> Self {
        Self(vec![("tokens", tokens::<G>), ("first", first::<G>), ("limit", limit::<G>)])
    }
}

pub fn main(tokenizers: &[Tokenizer]) {
    tokenizers.iter().for_each(|tokenizer| stopwatch::main(&tokenizer.0));
}

fn tokens<G: Grammar>(text: &[u8]) -> usize {
    let mut sum = 0;
    for token in G::tokens(text) {
        sum = stopwatch::fold(sum, token.range().start, token.range().end, token.kind() as usize);
    }
    sum
}

fn first<G: Grammar>(text: &[u8]) -> usize {
    G::tokens(text).next().map_or(0, |token| token.range().end)
}

/// 1 if the text meets a bound.
fn limit<G: Grammar>(text: &[u8]) -> usize {
    let mut tokens = G::tokens(text);
    tokens.by_ref().for_each(drop);
    tokens.limit_hit().into()
}
