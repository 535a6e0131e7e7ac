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

/// Generated code reads ahead through a window of 64 bytes, which must not show at any alignment.
#[test]
fn words_and_blanks_of_every_length() {
    let grammar = r##"{"scopeName": "s", "patterns": [
        {"match": "\\[(.*)x]", "captures": {"1": {"name": "in", "patterns": [{"include": "$self"}]}}},
        {"begin": "'", "end": "'", "name": "string", "patterns": [{"match": "\\\\.|\\b!", "name": "escape"}]},
        {"match": "^\\s*#", "name": "directive"},
        {"match": "\\s+=>", "name": "arrow"},
        {"match": "\\b\\w{15}\\b(?!\\s*\\()", "name": "fifteen"},
        {"match": "\\w+(?=\\s*\\(\\))", "name": "call"},
        {"match": "\\w+$", "name": "last"},
        {"match": "(?<=\\))$\\n", "name": "line-feed"},
        {"match": "=(?!.*=>\\s*$)", "name": "assignment"}]}"##;
    let text = |length: usize| {
        let (word, blanks) = ("w".repeat(length), " ".repeat(length));
        let lines = [
            format!("{blanks}# {word} (){blanks}=> {word}\r"),
            format!("{word}{blanks}() é{word}é{blanks}() {word}(é"),
            format!("[{word}x] [{word}{blanks}(x]) [{blanks}=>x] '{word}\\'{blanks}a!!' ()"),
            format!("é={word} = x =>{blanks}"),
        ];
        Text::new(lines.join("\n"))
    };
    colors_within_bounds(("ahead.json", grammar), &Vec::from_iter((0..70).map(text)));
}

/// Lists share the bits of their rules where their orders agree. Here every rule beats another in some list.
#[test]
fn long_lists_in_different_orders() {
    const RULES: usize = 150;
    let rule = |n| format!(r#""r{n}": {{"match": "\\b(?:w{n}|w{})\\b", "name": "r{n}"}}"#, (n + 1) % RULES);
    // Each step has no factor in common with the number of rules, so it comes to all of them.
    let steps = [1, 7, 149, 77];
    let span = |step: usize| {
        let includes =
            Vec::from_iter((0..RULES).map(|n| format!(r##"{{"include": "#r{}"}}"##, n * step % RULES)));
        format!(r#"{{"begin": "<{step} ", "end": ">", "patterns": [{}]}}"#, includes.join(","))
    };
    let grammar = format!(
        r#"{{"scopeName": "s", "patterns": [{}], "repository": {{{}}}}}"#,
        steps.map(span).join(","),
        Vec::from_iter((0..RULES).map(rule)).join(",")
    );
    let words = Vec::from_iter((0..RULES).map(|n| format!("w{n}"))).join(" ");
    colors_within_bounds(
        ("orders.json", &grammar),
        &steps.map(|step| Text::new(format!("<{step} {words}> w1"))),
    );
}
