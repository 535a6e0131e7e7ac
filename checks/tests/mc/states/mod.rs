//! A driver that tells which lines of a text leave equal states.

use highlight_runtime::{Grammar, State};

pub struct Tokenizer(fn(&[u8]) -> String);

impl Tokenizer {
    pub fn of<G: Grammar>() -> Self {
        Self(letters::<G>)
    }
}

/// A letter for the state after each line: `a` for the default state, and the next letter for each new one.
fn letters<G: Grammar>(text: &[u8]) -> String {
    let (mut known, mut letters) = (vec![State::<G>::default()], String::new());
    let (mut start, mut state) = (0, State::default());
    while start < text.len() {
        (start, state) = G::line(text, start, state).finish();
        if !known.contains(&state) {
            known.push(state);
        }
        letters.extend(('a'..).zip(&known).find(|pair| *pair.1 == state).map(|pair| pair.0));
    }
    letters
}

pub fn main(tokenizers: &[Tokenizer]) {
    let text = std::fs::read(std::env::args().nth(1).expect("a file")).expect("a text");
print!("{}", tokenizers[0].0(&text));
}
