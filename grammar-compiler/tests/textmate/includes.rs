//! Includes within a grammar and between grammars, and the Builder's options for them.

use grammar_compiler::{Builder, Warning};

use crate::common::{first, refuses, warnings};
use crate::{builder, file, load, scopes};

const GUEST: &str = r##""patterns": [
        {"include": "#digit"},
        {"begin": "\\(", "end": "\\)", "name": "own", "patterns": [{"include": "$self"}]},
        {"begin": "\\[", "end": "]", "name": "base", "patterns": [{"include": "$base"}]}],
    "repository": {"digit": {"match": "\\d", "name": "guest.digit"}},
    "injections": {"source": {"match": "!", "name": "never"}}"##;

const HOST: &str = r#""patterns": [
        {"match": "h", "name": "host"},
        {"begin": "<", "end": ">", "name": "whole", "patterns": [{"include": "source.guest"}]},
        {"begin": "\\{", "end": "}", "name": "part", "patterns": [{"include": "source.guest#digit"}]}],
    "repository": {"digit": {"match": "\\d", "name": "host.digit"}}"#;

const TODO: &str = r#""injectionSelector": "L:whole", "patterns": [{"match": "1!", "name": "urgent"}]"#;

fn with_guest(members: &str) -> Builder {
    builder(members).grammar_bytes("memory/any name.json", file("source.guest", GUEST))
}

#[test]
fn another_grammar_is_found_by_its_scope_and_keeps_its_own_repository() {
    let grammar = first(&with_guest(HOST)).unwrap();
    scopes(&grammar, "1 ‹whole:<h!›‹whole guest.digit:1›‹whole:>› ‹part:{(›‹part guest.digit:2›‹part:}›");
}

#[test]
fn self_is_the_grammar_that_says_it_and_base_is_the_root() {
    let grammar = first(&with_guest(HOST)).unwrap();
    scopes(
        &grammar,
        "‹whole:<›‹whole own:(h›‹whole own guest.digit:1›‹whole own:)›‹whole base:[1›‹whole base host:h›",
    );
}

#[test]
fn the_grammars_own_folder_comes_before_the_search_folders() {
    let other = file("source.guest", r#""patterns": [{"match": "\\d", "name": "far"}]"#);
    let searching = |builder: Builder| builder.grammar_bytes("far/other.json", other.clone());
    scopes(&first(&searching(builder(HOST))).unwrap(), "<1>");
    scopes(&first(&searching(builder(HOST)).search_dir("far")).unwrap(), "‹whole:<›‹whole far:1›");
    scopes(&first(&searching(with_guest(HOST)).search_dir("far")).unwrap(), "‹whole:<›‹whole guest.digit:1›");
}

#[test]
fn follow_only_treats_other_scopes_as_missing_without_a_warning() {
    let grammar = first(&with_guest(HOST).follow_only(["source.other"])).unwrap();
    scopes(&grammar, "‹host:h› <1>");
    assert_eq!(warnings(&grammar), []);
    let twice = with_guest(HOST).follow_only(["source.guest"]).follow_only(["source.other"]);
    scopes(&first(&twice).unwrap(), "‹whole:<›‹whole guest.digit:1›");
}

#[test]
fn a_rule_is_dropped_if_all_its_patterns_are_missing() {
    let grammar = load(
        r##""patterns": [
            {"begin": "a", "end": ";", "name": "dropped", "patterns": [{"patterns": [{"include": "#gone"}]}]},
            {"begin": "b", "end": ";", "name": "partly", "patterns": [{"include": "source.gone"}, {"match": "x"}]},
            {"begin": "c", "end": ";", "name": "empty", "patterns": []}]"##,
    );
    scopes(&grammar, "a; ‹partly:b;› ‹empty:c;›");
    assert_eq!(warnings(&grammar), [(2, Warning::MissingInclude), (3, Warning::MissingInclude)]);
}

#[test]
fn a_grammar_that_only_a_capture_names_is_not_loaded() {
    let in_capture = r#"{"match": "=(.)", "captures": {"1": {"patterns": [{"include": "source.guest"}]}}}"#;
    scopes(&first(&with_guest(&format!(r#""patterns": [{in_capture}]"#))).unwrap(), "=1");
    let also = r#"{"begin": "<", "end": ">", "patterns": [{"include": "source.guest"}]}"#;
    scopes(
        &first(&with_guest(&format!(r#""patterns": [{in_capture}, {also}]"#))).unwrap(),
        "=‹guest.digit:1›",
    );
}

#[test]
fn a_groups_repository_lies_over_the_grammars_and_a_spans_is_ignored() {
    let grammar = load(
        r##""patterns": [
            {"begin": "<", "end": ">", "patterns": [{"include": "#x"}], "repository": {"x": {"match": "x", "name": "span"}}},
            {"patterns": [{"include": "#x"}, {"include": "#y"}], "repository": {"x": {"match": "x", "name": "group"}}}],
        "repository": {"x": {"match": "x", "name": "top"}, "y": {"match": "y", "name": "top"}}"##,
    );
    scopes(&grammar, "<‹top:x›> ‹group:x›‹top:y›");
}

#[test]
fn groups_may_include_each_other() {
    let grammar = load(
        r##""patterns": [{"include": "#a"}], "repository": {
            "a": {"patterns": [{"match": "a", "name": "a"}, {"include": "#b"}]},
            "b": {"patterns": [{"match": "b", "name": "b"}, {"include": "#a"}, {"include": "$self"}]}}"##,
    );
    scopes(&grammar, "‹a:a›‹b:b›c");
}

#[test]
fn an_injection_grammar_applies_only_when_it_is_injected() {
    let builder = with_guest(HOST).grammar_bytes("memory/todo.json", file("text.todo", TODO));
    scopes(&first(&builder).unwrap(), "1! ‹whole:<›‹whole guest.digit:1›‹whole:!›");
    scopes(&first(&builder.inject("memory/todo.json")).unwrap(), "1! ‹whole:<›‹whole urgent:1!›");
}

#[test]
fn only_a_grammar_with_a_selector_can_be_injected() {
    refuses(first(&with_guest(HOST).inject("memory/any name.json")), "it has no `injectionSelector`");
    refuses(first(&with_guest(HOST).inject("memory/gone.json")), "cannot read `memory/gone.json`");
}
