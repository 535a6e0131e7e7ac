//! What the tests of all formats share.
//!
//! Each format has a folder, in which `colors.rs` tests what its rules do, `diagnostics.rs` what is said about a bad
//! grammar, and `files.rs` grammars as people save them. `UPDATE_SNAPSHOTS=1` rewrites its `snapshots/`.
#![allow(dead_code, reason = "each format's tests are a crate of their own, and use a part of this")]

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use grammar_compiler::{Builder, Error, Grammar, Kind, Warning};

/// The first grammar that `builder` loads.
pub fn first(builder: &Builder) -> Result<Grammar, Error> {
    builder.load().map(|mut grammars| grammars.remove(0))
}

/// `text` with each run written as `‹label text›`, and the numbers of the lines that hit a limit.
///
/// `label` is given the name of a token's style and its kind. Neighbours with one label make one run.
pub fn marked(grammar: &Grammar, text: &str, label: impl Fn(&str, Kind) -> String) -> (String, Vec<usize>) {
    let mut interpreter = grammar.interpreter();
    let (mut runs, mut limits) = (Vec::<(Range<usize>, String)>::new(), Vec::new());
    let (mut start, mut number) = (0, 1);
    while start < text.len() {
        let line = interpreter.line(text.as_bytes(), start);
        for token in &line.tokens {
            let (range, label) = (token.range(), label(token.style().name(), token.kind()));
            match runs.last_mut() {
                Some(last) if last.0.end == range.start && last.1 == label => last.0.end = range.end,
                _ => runs.push((range, label)),
            }
        }
        limits.extend(line.limit_hit.then_some(number));
        (start, number) = (line.end, number + 1);
    }
    let (mut marked, mut shown) = (String::new(), 0);
    for (range, label) in runs {
        marked += &format!("{}‹{label} {}›", &text[shown..range.start], &text[range.clone()]);
        shown = range.end;
    }
    (marked + &text[shown..], limits)
}

/// Checks a text in which each run is written `‹style text›`, and returns the lines that hit a limit.
#[track_caller]
pub fn colors_with_limits(grammar: &Grammar, expected: &str) -> Vec<usize> {
    let mut parts = expected.split('‹');
    let mut text = parts.next().unwrap().to_owned();
    text.extend(parts.map(|part| part.split_once(' ').unwrap().1.replace('›', "")));
    let (marked, limits) = marked(grammar, &text, |style, _| style.to_owned());
    assert_eq!(marked, expected);
    limits
}

/// Like [`colors_with_limits`], for a text that hits no limit.
#[track_caller]
pub fn colors(grammar: &Grammar, expected: &str) {
    assert_eq!(colors_with_limits(grammar, expected), []);
}

/// Each warning's line and name.
pub fn warnings(grammar: &Grammar) -> Vec<(usize, Warning)> {
    grammar.warnings().iter().map(|it| (it.location().unwrap().line(), it.warning().unwrap())).collect()
}

/// Checks that loading fails, with `cause` in the report.
#[track_caller]
pub fn refuses(loaded: Result<Grammar, Error>, cause: &str) {
    let report = loaded.expect_err(cause).to_string();
    assert!(report.contains(cause), "no `{cause}` in:\n{report}");
}

/// Compares `text` with the file `snapshots/NAME.txt` in this format's folder.
#[track_caller]
pub fn snapshot(name: &str, text: impl Display) {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(env!("CARGO_CRATE_NAME")).join("snapshots");
    let (path, text) = (folder.join(format!("{name}.txt")), format!("{}\n", text.to_string().trim_end()));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::create_dir_all(folder).unwrap();
        fs::write(&path, &text).unwrap();
    }
    let is_fresh = fs::read_to_string(&path).is_ok_and(|committed| committed == text);
    assert!(
        is_fresh,
        "{} is stale; run this test with UPDATE_SNAPSHOTS=1 and read the diff. It is now:\n{text}",
        path.display()
    );
}
