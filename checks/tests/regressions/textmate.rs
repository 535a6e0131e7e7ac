//! Hostile texts for a TextMate grammar. The large ones would not finish if time grew with the square of the text.

use checks::subject::Text;

use crate::{colors, colors_within_bounds, line_of};

const GRAMMAR: (&str, &str) = (
    "small.json",
    r##"{"scopeName": "s", "patterns": [
        {"begin": "\\(", "end": "\\)", "name": "p", "patterns": [{"include": "$self"}]},
        {"begin": "\"", "end": "\"", "name": "string", "patterns": [{"match": "\\\\."}]},
        {"begin": "@(\\w+)", "end": "\\1", "name": "here.${1:/upcase}"},
        {"begin": "\\G\\||^\\|", "while": "\\G\\||^\\|", "name": "q", "patterns": [{"include": "$self"}]},
        {"match": "\\[(.*)]", "captures": {"1": {"name": "in", "patterns": [{"include": "$self"}]}}},
        {"match": "%(?<pair>\\{\\g<pair>*})", "name": "pairs"},
        {"match": "<[^>]*>", "name": "tag"},
        {"match": "(?<=#\\s*)\\d", "name": "late"},
        {"match": "(a+)+(a|aa)*b", "name": "slow"},
        {"match": "!(.)", "name": "any.$1"},
        {"match": ",", "name": "comma"}]}"##,
);

#[test]
fn huge_lines() {
    let words = format!("{} ", "w".repeat(99)).repeat(5_000);
    let string = format!("\"{}\"", "xy\\\"".repeat(20_000));
    // A search for each comma must not read on to the tag.
    let mut commas = [(",", "s comma"), ("w", "s")].repeat(20_000);
    commas.push(("<i>", "s tag"));
    let texts = [line_of(&[(&words, "s"), (&string, "s string"), (" x", "s")]), line_of(&commas)];
    colors_within_bounds(GRAMMAR, &texts);
}

#[test]
fn nesting_beyond_each_bound() {
    let texts = [
        "(".repeat(10_000),
        "(\n".repeat(1_000),
        format!("{}\n", "|".repeat(100)).repeat(20),
        "[".repeat(1_000) + &"]".repeat(1_000),
        format!("%{}{}", "{".repeat(20_000), "}".repeat(20_000)),
        format!("@{}\nx", "w".repeat(300)),
        // `State` holds this, and `AnyState` does not.
        format!("{}@{}\nx", "(".repeat(60), "w".repeat(200)),
    ];
    assert_eq!(colors(GRAMMAR, &texts.map(Text::new)), [true; 7]);
}

#[test]
fn regexes_that_rescan_or_backtrack() {
    let lines = ["<".repeat(50_000), "a".repeat(50_000), " ".repeat(50_000) + "1", "1 ".repeat(25_000)];
    colors(GRAMMAR, &lines.map(|line| line_of(&[(&line, "s")])));
}

#[test]
fn bytes_that_are_not_text() {
    let texts: [&[u8]; 6] = [
        b"!\0 !\t !\r !\xff !\xc3",
        b"\"\\\xf0\x9f\xa6\" (\x80)",
        b"@\xc3\xa9\xc3 \xc3\xa9,",
        b"[\xe2\x82]\xac] #\xa0 1",
        b"\xef\xbb\xbf|\r|\r\n|\r",
        &[0xff; 100],
    ];
    colors_within_bounds(GRAMMAR, &texts.map(Text::new));
}
