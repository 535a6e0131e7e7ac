//! What each kind of rule does to the stack of scopes.

use crate::{load, rules, scopes};

#[test]
fn the_leftmost_match_wins_and_then_the_first_rule() {
    let grammar = rules(
        r#"{"match": "=", "name": "assign"}, {"match": "==", "name": "never"}, {"match": "<=", "name": "compare"}"#,
    );
    scopes(&grammar, "a ‹assign:==› b ‹compare:<=› c");
}

#[test]
fn a_span_has_a_name_over_all_and_a_content_name_over_its_body() {
    let grammar = rules(r#"{"begin": "/\\*", "end": "\\*/", "name": "note block", "contentName": "body"}"#);
    scopes(&grammar, "a ‹note block:/*›‹note block body: b›\r\n\n‹note block body:c ›‹note block:*/› d");
}

#[test]
fn match_outranks_begin_and_a_groups_name_is_not_pushed() {
    let grammar =
        rules(r#"{"name": "group", "patterns": [{"match": "m", "begin": "b", "end": "e", "name": "rule"}]}"#);
    scopes(&grammar, "b ‹rule:m› e");
}

#[test]
fn the_end_wins_a_tie_unless_it_is_applied_last() {
    let quoted = |last: &str| {
        rules(&format!(
            r#"{{"begin": "'", "end": "'", "name": "text", "applyEndPatternLast": {last},
                "patterns": [{{"match": "''", "name": "quote"}}]}}"#
        ))
    };
    for off in ["false", "0", "\"\""] {
        scopes(&quoted(off), "‹text:'it''s'› x");
    }
    for on in ["true", "1", "\"0\""] {
        scopes(&quoted(on), "‹text:'it›‹text quote:''›‹text:s'› x");
    }
}

#[test]
fn only_the_innermost_end_is_sought() {
    let grammar = rules(
        r##"{"begin": "#", "end": "$", "name": "line", "patterns": [{"begin": "\\(", "end": "\\)", "name": "list"}]}"##,
    );
    scopes(&grammar, "‹line:#if ›‹line list:(a›\n‹line list:b)›‹line: c›\nd");
}

#[test]
fn a_span_with_no_end_closes_at_once() {
    scopes(&rules(r#"{"begin": "@", "name": "mark"}"#), "‹mark:@›rest");
}

#[test]
fn a_while_rule_lasts_as_long_as_its_lines_match() {
    let grammar = rules(
        r#"{"begin": "\\|", "while": "^\\|", "name": "table", "whileCaptures": {"0": {"name": "edge"}},
            "patterns": [{"begin": "`", "end": "`", "name": "code"}]}"#,
    );
    // The line without a bar also closes the span that is open inside.
    scopes(&grammar, "‹table:| a ›‹table code:`b›\n‹table edge:|›‹table code: c›\nd`");
}

#[test]
fn nested_while_rules_are_checked_from_the_outside() {
    let grammar = rules(
        r#"{"begin": "(^|\\G)%", "while": "(^|\\G)%", "name": "level", "patterns": [{"include": "$self"}]}"#,
    );
    scopes(&grammar, "‹level:%›‹level level:%a›\n‹level:%›‹level level:%b›\n‹level:%c›\nd");
}

#[test]
fn groups_nest_and_those_that_took_no_part_are_skipped() {
    let grammar = rules(
        r#"{"match": "((\\d+)(\\.\\d+)?)(px)", "name": "size", "captures": {
            "1": {"name": "number"}, "3": {"name": "fraction"}, "4": {"name": "unit"}, "7": {"name": "absent"}}}"#,
    );
    scopes(&grammar, "‹size number:1›‹size number fraction:.5›‹size unit:px› ‹size number:2›‹size unit:px›");
}

#[test]
fn captures_serve_both_delimiters_unless_one_has_its_own() {
    let grammar = rules(
        r#"{"begin": "<", "end": ">", "captures": [{"name": "both"}]},
           {"begin": "\\[", "end": "]", "captures": {"0": {"name": "both"}}, "endCaptures": {"0": {"name": "own"}}}"#,
    );
    scopes(&grammar, "‹both:<›a‹both:>› ‹both:[›b‹own:]›");
}

#[test]
fn a_group_in_a_look_ahead_paints_beyond_the_match() {
    let grammar = rules(
        r#"{"match": "@(?=(\\w\\w))", "name": "at", "captures": {"1": {"name": "next"}}}, {"match": "\\w+", "name": "word"}"#,
    );
    scopes(&grammar, "‹at:@›‹at next:us›‹word:er›");
}

#[test]
fn a_capture_with_patterns_is_tokenized_as_if_the_line_ended_with_it() {
    let grammar = rules(
        r#"{"match": "\\{(.*)}", "name": "set", "captures": {"1": {"name": "items", "patterns": [
            {"match": "\\w$", "name": "last"}, {"begin": "'", "end": "'", "name": "open"}]}}}"#,
    );
    scopes(&grammar, "‹set:{›‹set items:a ›‹set items last:b›‹set:}› c");
    scopes(&grammar, "‹set:{›‹set items open:'a›‹set:}› c'");
}

#[test]
fn groups_of_begin_are_pasted_into_end_as_plain_text() {
    let grammar = rules(r#"{"begin": "<<(\\S+)", "end": "^\\1$", "name": "here"}"#);
    scopes(&grammar, "‹here:<<a.c›\n‹here:abc›\n‹here:a.c›\nafter");
}

#[test]
fn groups_of_begin_are_pasted_into_while() {
    let grammar = rules(r#"{"begin": "^( +)-", "while": "^\\1 ", "name": "item"}"#);
    scopes(&grammar, "‹item:  - a›\n‹item:   b›\n  c");
}

#[test]
fn a_name_takes_text_from_groups() {
    let grammar = rules(
        r#"{"match": "!(\\.*\\w+)(\\?)?", "name": "call.$1.${1:/upcase}.$2.$3"},
           {"begin": "~(\\w+ \\w+)", "end": "~", "contentName": "in.${1:/downcase}"}"#,
    );
    scopes(&grammar, "‹call.né.NÉ..$3:!..né› ~Two Words\n‹in.two words:x›~");
}

#[test]
fn a_regex_sees_the_whole_line_and_a_line_feed_after_it() {
    let grammar = rules(
        r#"{"match": "a", "name": "a"}, {"match": "(?<=a)b", "name": "b"}, {"match": ";\\n", "name": "last"}"#,
    );
    scopes(&grammar, "b‹a:a›‹b:b›; ‹last:;›\r\n‹last:;›");
}

#[test]
fn g_holds_right_after_begin_and_a_at_the_start_of_the_text() {
    let grammar = rules(
        r#"{"match": "\\A%", "name": "first"},
           {"begin": "\\(", "end": "\\)", "patterns": [{"match": "\\G\\w", "name": "head"}]}"#,
    );
    scopes(&grammar, "‹first:%›% (‹head:f›g h) ( i\nj)\n%");
}

#[test]
fn g_holds_on_every_line_if_begin_took_its_line_feed() {
    let grammar =
        rules(r#"{"begin": "=\\n", "end": ";", "patterns": [{"match": "\\G\\w", "name": "head"}]}"#);
    scopes(&grammar, "=\n‹head:a›b\n‹head:c›d;\ne");
}

#[test]
fn an_empty_match_closes_the_span_and_ends_the_line() {
    let grammar = rules(
        r#"{"match": "\\d", "name": "digit"}, {"begin": "<", "end": ">", "name": "tag", "patterns": [{"match": "(?=\\?)"}]}"#,
    );
    scopes(&grammar, "‹tag:<a›? 1>\n‹digit:2›");
}

#[test]
fn a_span_that_opens_and_closes_on_the_spot_stays_open_without_its_content_name() {
    let grammar = rules(r#"{"begin": "(?=x)", "end": "(?=x)|;", "name": "stuck", "contentName": "lost"}"#);
    scopes(&grammar, "‹stuck:x;›\n‹stuck:y;›z");
}

#[test]
fn an_empty_begin_does_not_open_inside_itself() {
    let grammar =
        rules(r#"{"begin": "(?=x)", "end": ";", "name": "once", "patterns": [{"include": "$self"}]}"#);
    scopes(&grammar, "‹once:x;›\n‹once:;›y");
}

/// `!` is injected with a selector, in a grammar with two kinds of brackets.
fn injected(selector: &str) -> grammar_compiler::Grammar {
    load(&format!(
        r#""patterns": [
            {{"begin": "\\(", "end": "\\)", "name": "round.x", "patterns": [{{"include": "$self"}}]}},
            {{"begin": "\\[", "end": "]|!", "name": "square", "patterns": [{{"include": "$self"}}]}}],
        "injections": {{"{selector}": {{"match": "!", "name": "hit"}}}}"#
    ))
}

#[test]
fn an_injection_applies_where_its_selector_accepts_the_stack() {
    scopes(&injected("round"), "! ‹round.x:(›‹round.x hit:!›‹round.x:)›");
    scopes(&injected("rou, round.y"), "‹round.x:(!)›");
    scopes(&injected("source - round"), "‹hit:!› ‹round.x:(!)›");
    scopes(&injected("square round"), "‹round.x:(!)› ‹square:[›‹square round.x:(›‹square round.x hit:!›");
    scopes(
        &injected("(square | round) - (square round)"),
        "‹round.x:(›‹round.x hit:!›‹round.x:)› ‹square:[›‹square round.x:(!›",
    );
}

#[test]
fn only_a_left_injection_wins_a_tie() {
    scopes(&injected("square"), "‹square:[!› a");
    scopes(&injected("R:square"), "‹square:[!› a");
    scopes(&injected("L:square"), "‹square:[›‹square hit:!›‹square: a›");
}
