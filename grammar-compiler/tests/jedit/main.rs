//! jEdit's format, through the public interface. The conformance suite runs its generated code.

mod colors;
mod diagnostics;
mod files;
mod lints;
mod modes;
mod tools;

use grammar_compiler::{Builder, Error, Grammar, Warning};

const MANUAL: &str = include_str!("../../../docs/jedit.md");

fn builder(grammar: impl Into<Vec<u8>>) -> Builder {
    Builder::new().grammar_bytes("test.xml", grammar)
}

fn first(builder: &Builder) -> Result<Grammar, Error> {
    builder.load().map(|mut grammars| grammars.remove(0))
}

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    first(&builder(grammar))
}

/// A mode whose MAIN holds `rules`, which begin on its first line.
fn mode(rules: &str) -> String {
    format!("<MODE><RULES>{rules}</RULES></MODE>")
}

/// Checks a text in which each run is written `‹STYLE text›`, and returns the lines that hit a limit.
#[track_caller]
fn colors_with_limits(grammar: &Grammar, expected: &str) -> Vec<usize> {
    let runs = expected.split('‹').enumerate();
    let text: String =
        runs.map(|(index, run)| if index == 0 { run } else { run.split_once(' ').unwrap().1 }).collect();
    let text = text.replace('›', "");
    let (mut interpreter, mut styles, mut limits) =
        (grammar.interpreter(), vec!["NULL"; text.len()], Vec::new());
    let mut start = 0;
    for number in 1..=text.lines().count() {
        let line = interpreter.line(text.as_bytes(), start);
        for token in &line.tokens {
            styles[token.range()].fill(token.style().name());
        }
        limits.extend(line.limit_hit.then_some(number));
        start = line.end;
    }
    let (mut marked, mut rest) = (String::new(), text.as_str());
    for run in styles.chunk_by(|left, right| left == right) {
        let part;
        (part, rest) = rest.split_at(run.len());
        marked += &if run[0] == "NULL" { part.to_owned() } else { format!("‹{} {part}›", run[0]) };
    }
    assert_eq!(marked, expected);
    limits
}

#[track_caller]
fn colors(grammar: &Grammar, expected: &str) {
    assert_eq!(colors_with_limits(grammar, expected), []);
}

/// Each warning's line and name.
fn warnings(grammar: &Grammar) -> Vec<(usize, Warning)> {
    grammar.warnings().iter().map(|it| (it.location().unwrap().line(), it.warning().unwrap())).collect()
}

/// Checks that loading fails, with `cause` in the report.
#[track_caller]
fn refuses(loaded: Result<Grammar, Error>, cause: &str) {
    let report = loaded.expect_err(cause).to_string();
    assert!(report.contains(cause), "no `{cause}` in:\n{report}");
}
