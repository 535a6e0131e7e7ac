//! syntaxmate, with the TextMate grammar that `BENCHMARK_GRAMMAR` names. That can include the others in its folder.

#[path = "../../driver/stopwatch.rs"]
mod stopwatch;

use std::cell::RefCell;
use std::path::PathBuf;
use std::{env, fs};

use syntaxmate::{GrammarRegistry, Token, Tokenizer, TokenizerOptions};

thread_local! {
    /// The first pass makes it and compiles the regexes that the text needs. Later passes find them ready.
    static TOKENIZER: RefCell<Tokenizer> = RefCell::new(tokenizer());
}

fn main() {
    stopwatch::main(&[("lines", by_lines), ("document", as_document)]);
}

fn tokenizer() -> Tokenizer {
    let grammar = PathBuf::from(env::var_os("BENCHMARK_GRAMMAR").expect("BENCHMARK_GRAMMAR"));
    let (mut registry, mut root) = (GrammarRegistry::new(), None);
    for entry in fs::read_dir(grammar.parent().expect("a folder")).expect("a readable folder") {
        let path = entry.expect("a readable folder").path();
        if path.extension() == Some("json".as_ref()) {
            let id =
                registry.add_json(&fs::read_to_string(&path).expect("a readable file")).expect("a grammar");
            root = root.or((path == grammar).then_some(id));
        }
    }
    // With its cache of whole lines, every pass but the first would only look up the results of the one before.
    let options = TokenizerOptions { line_cache_entries: 0, max_line_bytes: usize::MAX };
    Tokenizer::new(&registry, root.expect("a JSON grammar"), options).expect("a working grammar")
}

fn by_lines(text: &[u8]) -> usize {
    TOKENIZER.with_borrow_mut(|tokenizer| {
        let (mut state, mut sum) = (tokenizer.initial_state(), 0);
        for line in str::from_utf8(text).expect("UTF-8").lines() {
            let status = tokenizer.tokenize_line_with(line, &mut state, |token| sum = fold(sum, &token));
            status.expect("a single line");
        }
        sum
    })
}

fn as_document(text: &[u8]) -> usize {
    let document =
        TOKENIZER.with_borrow_mut(|tokenizer| tokenizer.tokenize(str::from_utf8(text).expect("UTF-8")));
    document.lines().iter().flat_map(|line| line.tokens()).fold(0, fold)
}

/// The scopes are not read, and no theme is applied.
fn fold(sum: usize, token: &Token) -> usize {
    stopwatch::fold(sum, token.range().start, token.range().end, 0)
}
