//! Midnight Commander's format, through the public interface. `checks/tests/mc` runs its generated code.

mod colors;
#[path = "../common/mod.rs"]
mod common;
mod diagnostics;
mod files;

use grammar_compiler::{Builder, Error, Grammar};

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    common::first(&Builder::new().grammar_bytes("test.syntax", grammar))
}

/// A grammar from rules that ` | ` separates.
fn rules(rules: &str) -> Result<Grammar, Error> {
    load(format!("context default\n{}", rules.replace(" | ", "\n")))
}

/// Each warning as `name@line`.
fn named_warnings(grammar: &Grammar) -> String {
    let named =
        common::warnings(grammar).into_iter().map(|(line, warning)| format!("{}@{line}", warning.name()));
    named.collect::<Vec<_>>().join(" ")
}
