//! What happens to a text that needs more than the fixed stacks and the budget of work.

use crate::common::first;
use crate::{builder, rules, scopes, scopes_with_limits};

#[test]
fn a_span_beyond_the_stack_depth_is_coloured_but_not_entered() {
    let brackets =
        r#""patterns": [{"begin": "\\(", "end": "\\)", "name": "p", "patterns": [{"include": "$self"}]}]"#;
    let grammar = first(&builder(brackets).stack_depth(2)).unwrap();
    scopes(&grammar, "‹p:(›‹p p:(a)›‹p:)›");
    assert_eq!(scopes_with_limits(&grammar, "‹p:(›‹p p:(›\n‹p p p:(›‹p p:a)›\n‹p:)›)"), [2]);
}

#[test]
fn a_span_whose_text_cannot_be_kept_is_coloured_but_not_entered() {
    let here = r#""patterns": [{"begin": "<(\\w+)", "end": "\\1", "name": "here"}]"#;
    let grammar = first(&builder(here).capture_bytes(4)).unwrap();
    scopes(&grammar, "‹here:<abc x abc› y");
    assert_eq!(scopes_with_limits(&grammar, "‹here:<abcd› x abcd y"), [1]);
}

#[test]
fn a_capture_whose_patterns_match_it_again_stops_eight_deep() {
    let grammar =
        rules(r#"{"match": "x", "captures": {"0": {"name": "c", "patterns": [{"include": "$self"}]}}}"#);
    assert_eq!(scopes_with_limits(&grammar, "‹c c c c c c c c c:x› y\nz"), [1]);
}

#[test]
fn a_line_that_spends_its_budget_is_left_plain_and_the_next_is_not() {
    let grammar = rules(r#"{"match": "(a+)+(a*)\\2\\1b"}, {"match": "\\d", "name": "digit"}"#);
    let text = format!("‹digit:1› {}c 2 b\n‹digit:3›", "a".repeat(300));
    assert_eq!(scopes_with_limits(&grammar, &text), [1]);
}

#[test]
fn deep_indentation_is_within_the_budget_of_rules_that_rescan_it() {
    let words: Vec<String> =
        (0..16).map(|number| format!(r#"{{"match": "\\s*w{number};", "name": "w"}}"#)).collect();
    scopes(&rules(&words.join(",")), &format!("{}x‹w: w7;›", " ".repeat(200)));
}

#[test]
fn a_long_line_is_not_cut_off() {
    scopes(&rules(r#"{"match": "\\d", "name": "digit"}"#), &format!("{}‹digit:1›", "a ".repeat(15_000)));
}
