//! TextMate's format, through the public interface. The `checks` crate runs its generated code.

mod bounds;
mod colors;
#[path = "../common/mod.rs"]
mod common;
mod diagnostics;
mod files;
mod includes;
mod kinds;

use grammar_compiler::{Builder, Grammar};

/// A grammar's file. `members` are all but its `scopeName`.
fn file(scope: &str, members: &str) -> String {
    format!("{{\"scopeName\": \"{scope}\", {members}}}")
}

fn builder(members: &str) -> Builder {
    Builder::new().grammar_bytes("memory/test.json", file("source.test", members))
}

fn load(members: &str) -> Grammar {
    common::first(&builder(members)).unwrap()
}

/// A grammar that has only these top-level rules.
fn rules(patterns: &str) -> Grammar {
    load(&format!("\"patterns\": [{patterns}]"))
}

/// Checks a text in which each run is written `‹scopes:text›`, less the root's scope. It must hit no limit.
#[track_caller]
fn scopes(grammar: &Grammar, expected: &str) {
    assert_eq!(scopes_with_limits(grammar, expected), []);
}

/// The same, and returns the numbers of the lines that hit a limit.
#[track_caller]
fn scopes_with_limits(grammar: &Grammar, expected: &str) -> Vec<usize> {
    let mut parts = expected.split('‹');
    let mut text = parts.next().unwrap().to_owned();
    text.extend(parts.map(|part| part.split_once(':').unwrap().1.replace('›', "")));

    let mut interpreter = grammar.interpreter();
    let (mut marked, mut limits, mut start) = (String::new(), Vec::new(), 0);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let mut pieces = Vec::new();
        let found = interpreter.line_with_scopes(text.as_bytes(), start, |range, scopes| {
            pieces.push((scopes.to_string(), &text[range]));
        });
        for run in pieces.chunk_by(|left, right| left.0 == right.0) {
            let text: String = run.iter().map(|piece| piece.1).collect();
            marked += &match run[0].0.strip_prefix("source.test").expect("the root's scope comes first") {
                "" => text,
                scopes => format!("‹{}:{text}›", &scopes[1..]),
            };
        }
        marked += ["\r\n", "\n"].into_iter().find(|ending| line.ends_with(ending)).unwrap_or_default();
        limits.extend(found.limit_hit.then_some(index + 1));
        start = found.end;
    }
    assert_eq!(marked, expected);
    limits
}
