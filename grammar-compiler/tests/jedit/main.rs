//! jEdit's format, through the public interface. The conformance suite runs its generated code.

mod colors;
#[path = "../common/mod.rs"]
mod common;
mod diagnostics;
mod files;
mod lints;
mod modes;
mod tools;

use common::{colors, colors_with_limits, first, refuses, snapshot, warnings};
use grammar_compiler::{Builder, Error, Grammar};

const MANUAL: &str = include_str!("../../../docs/jedit.md");

fn builder(grammar: impl Into<Vec<u8>>) -> Builder {
    Builder::new().grammar_bytes("test.xml", grammar)
}

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    first(&builder(grammar))
}

/// A mode whose MAIN holds `rules`, which begin on its first line.
fn mode(rules: &str) -> String {
    format!("<MODE><RULES>{rules}</RULES></MODE>")
}
