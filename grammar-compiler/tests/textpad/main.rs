//! TextPad's format, through the public interface. `checks/tests/textpad.rs` runs its generated code.

mod colors;
#[path = "../common/mod.rs"]
mod common;
mod diagnostics;
mod files;
mod output;

use grammar_compiler::{Builder, Error, Grammar};

fn builder(grammar: impl Into<Vec<u8>>) -> Builder {
    Builder::new().grammar_bytes("test.syn", grammar)
}

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    common::first(&builder(grammar))
}

/// Colours the text that `expected` marks up.
#[track_caller]
fn colors(grammar: impl Into<Vec<u8>>, expected: &str) {
    common::colors(&load(grammar).unwrap(), expected);
}
