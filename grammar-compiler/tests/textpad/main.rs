//! TextPad's format, through the public interface. `checks/tests/textpad.rs` runs its generated code.

mod colors;
mod diagnostics;
mod files;
mod output;

use grammar_compiler::{Builder, Error, Grammar};

fn builder(grammar: impl Into<Vec<u8>>) -> Builder {
    Builder::new().grammar_bytes("test.syn", grammar)
}

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    builder(grammar).load().map(|mut grammars| grammars.remove(0))
}

/// The text, with each token written as `‹Style text›`.
fn marked(grammar: &Grammar, text: &str) -> String {
    let (mut interpreter, mut marked) = (grammar.interpreter(), String::new());
    let (mut start, mut shown) = (0, 0);
    while start < text.len() {
        let line = interpreter.line(text.as_bytes(), start);
        assert!(!line.limit_hit);
        for token in line.tokens {
            let (before, range) = (&text[shown..token.range().start], token.range());
            shown = range.end;
            marked += &format!("{before}‹{} {}›", token.style().name(), &text[range]);
        }
        start = line.end;
    }
    marked + &text[shown..]
}

/// Colours the text that `expected` marks up.
#[track_caller]
fn colors(grammar: impl Into<Vec<u8>>, expected: &str) {
    let mut parts = expected.split('‹');
    let mut text = parts.next().unwrap().to_owned();
    text.extend(parts.map(|part| part.split_once(' ').unwrap().1.replace('›', "")));
    assert_eq!(marked(&load(grammar).unwrap(), &text), expected);
}
