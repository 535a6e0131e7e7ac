//! Hostile TextMate grammars.

use checks::write;

use crate::Outcome::{self, Compiles, Refused};
use crate::{check, folder, numbered};

const TOO_MANY_RULES: Outcome = Refused("limit of 60000 rules");
const TOO_MANY_STEPS: Outcome = Refused("steps in all");

/// A grammar whose `patterns` are `rules`, with these further members. Each rule ends in a comma.
fn grammar(rules: &str, members: &str) -> String {
    format!(r#"{{"scopeName": "source.t", "patterns": [{rules}], {members}}}"#)
}

#[track_caller]
fn check_rules(rules: &str, expected: Outcome) {
    check("t.json", grammar(rules, ""), expected);
}

/// A `match` rule.
fn rule(regex: &str) -> String {
    format!(r#"{{"match": "{}", "name": "keyword"}},"#, regex.replace('\\', r"\\"))
}

fn include(name: &str) -> String {
    format!(r#"{{"include": "{name}"}},"#)
}

/// A grammar that includes `#e0`, and in which `entry` gives each of `count` entries.
fn with_entries(count: usize, entry: impl Fn(usize) -> String) -> String {
    let entries = numbered(count, |index| format!(r#""e{index}": {},"#, entry(index)));
    grammar(&include("#e0"), &format!(r#""repository": {{{entries} "e{count}": {}}}"#, rule("z")))
}

#[test]
fn nested_values() {
    const TOO_DEEP: Outcome = Refused("nested deeper than the limit of 128");
    check_rules(&r#"{"patterns": ["#.repeat(100_000), TOO_DEEP);
    check(
        "t.tmLanguage",
        format!("<plist><dict><key>scopeName</key>{}", "<array>".repeat(100_000)),
        TOO_DEEP,
    );
}

#[test]
fn includes_that_chain_double_or_loop() {
    let next = |index: usize| include(&format!("#e{}", index + 1));
    let group = |patterns: String| format!(r#"{{"patterns": [{patterns}]}}"#);
    check("t.json", with_entries(20_000, |index| group(next(index))), Compiles);
    check("t.json", with_entries(70_000, |index| group(next(index))), TOO_MANY_RULES);
    check("t.json", with_entries(60, |index| group(next(index).repeat(2) + &include("$self"))), Compiles);
}

#[test]
fn a_chain_of_included_files() {
    let link = |index: usize| {
        format!(
            r#"{{"scopeName": "s{index}", "patterns": [{}{}]}}"#,
            rule("a"),
            include(&format!("s{}", index + 1))
        )
    };
    for index in 1..3000 {
        write(&folder().join(format!("s{index}.json")), link(index)).unwrap();
    }
    check("s0.json", link(0), Compiles);
}

#[test]
fn lists_that_each_hold_every_rule() {
    let span = |index| {
        let patterns = rule(&format!("c{index}")) + &include("$self");
        format!(r#"{{"begin": "a{index}", "end": "b", "patterns": [{patterns}]}},"#)
    };
    check_rules(&numbered(900, span), Compiles);
    check_rules(&numbered(5000, span), Refused("entries in all"));
}

#[test]
fn very_many_rules() {
    check_rules(
        &numbered(55_000, |index| rule(&format!(r"\w{index}"))),
        Refused("limit of 16383 distinct rules"),
    );
    check_rules(&numbered(100_000, |index| rule(&format!("a{index}"))), TOO_MANY_RULES);
}

#[test]
fn short_regexes_that_are_costly_to_parse() {
    let calls = |depth| numbered(depth, |group| format!(r"(\g<{0}>\g<{0}>)", group + 1));
    check_rules(&numbered(10_000, |index| rule(&format!("(a{index}){}", calls(12)))), TOO_MANY_STEPS);
    let classes =
        |index| numbered(300, |offset| format!(r"[\x{{{:x}}}-\x{{1ffff}}]", 256 + index * 300 + offset));
    check_rules(&numbered(100, |index| rule(&format!("(?i){}", classes(index)))), TOO_MANY_STEPS);
    let too_large = |index| rule(&format!("(a{index}){}", calls(20)));
    check_rules(&numbered(10_000, too_large), Refused("limit of 250000 steps"));
}

#[test]
fn regexes_that_are_costly_to_compile() {
    check_rules(&rule("(a|b)*a(a|b){40}"), Compiles);
    check_rules(&rule(&"(a|ab|abc)?".repeat(20_000)), Compiles);
    check_rules(&rule(&r"\p{L}*\p{Lu}".repeat(20_000)), Compiles);
    check_rules(&rule(&r"(?<=a+|b)(?!\w*c)".repeat(10_000)), Compiles);
    check_rules(&rule(&numbered(30_000, |index| format!("w{index}|"))), Compiles);
    check_rules(&rule(&"(?:a|b|[cd]e)".repeat(15_000)), Compiles);
    check_rules(&numbered(5000, |index| rule(&format!(r"{index}(a|bc|\p{{L}}d){{900}}"))), TOO_MANY_STEPS);
}

#[test]
fn very_many_captures_and_scopes() {
    let captures = numbered(20_000, |group| format!(r#""{group}": {{"name": "string.s{group}"}},"#));
    check_rules(&format!(r#"{{"match": "{}", "captures": {{{captures}}}}}"#, "(a)".repeat(20_000)), Compiles);
    let name = numbered(300_000, |index| format!("s{index}.$1 "));
    check_rules(&format!(r#"{{"match": "(a)", "name": "{name}"}}"#), Refused("limit of 30000 scopes"));
}

#[test]
fn very_many_injections_and_long_selectors() {
    let injections = |each: String| grammar(&rule("a"), &format!(r#""injections": {{{each}}}"#));
    let many = numbered(10_000, |index| format!(r#""s{index}": {}"#, rule("b")));
    check("t.json", injections(many), Refused("limit of 64 injections"));
    check(
        "t.json",
        injections(format!(r#""{}": {}"#, "(-".repeat(100_000), rule("b"))),
        Refused("words and signs"),
    );
}

#[test]
fn a_warning_for_every_rule() {
    check_rules(&numbered(50_000, |index| include(&format!("#missing{index}"))), Compiles);
    check_rules(&numbered(50_000, |index| rule(&format!("({index}"))), Compiles);
}
