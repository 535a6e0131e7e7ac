//! The style and the kind that a stack of scopes gives, and the manual's examples of both.

use grammar_compiler::{Builder, Kind};

use crate::common::{self, first, marked};
use crate::{builder, rules};

const MANUAL: &str = include_str!("../../../docs/textmate.md");

/// The style and the kind of text that has these scopes.
fn look(scopes: &str) -> (String, Kind) {
    let grammar = rules(&format!(r#"{{"match": "x", "name": "{scopes}"}}"#));
    let mut interpreter = grammar.interpreter();
    let default = (interpreter.default_style().name().to_owned(), Kind::Text);
    interpreter
        .line(b"x", 0)
        .tokens
        .first()
        .map_or(default, |token| (token.style().name().to_owned(), token.kind()))
}

#[test]
fn the_longest_conventional_name_that_covers_a_scope_is_its_style() {
    assert_eq!(look("keyword.operator.arithmetic.c"), ("keyword.operator".into(), Kind::Operator));
    assert_eq!(look("keyword.other.c"), ("keyword".into(), Kind::Keyword));
    assert_eq!(look("keywords"), ("text".into(), Kind::Text));
}

#[test]
fn the_innermost_scope_decides_except_in_strings_and_comments() {
    for (scopes, kind) in [
        ("entity.name.function constant.numeric", Kind::Number),
        ("constant.numeric meta.unknown", Kind::Number),
        ("variable.other punctuation.definition.variable", Kind::Variable),
        ("string.quoted punctuation.definition.string", Kind::String),
        ("string.quoted keyword", Kind::String),
        ("string.quoted constant.character.escape", Kind::StringEscape),
        ("string.quoted meta.embedded keyword", Kind::Keyword),
        ("comment.line string.quoted", Kind::Comment),
        ("comment.line source.js", Kind::Text),
    ] {
        assert_eq!(look(scopes).1, kind, "{scopes}");
    }
}

#[test]
fn a_styles_kind_can_be_chosen() {
    let builder = builder(r#""patterns": [{"match": "int", "name": "storage.type.c"}]"#);
    let grammar = first(&builder.kind("test", "storage.type", Kind::Type)).unwrap();
    assert_eq!(marked(&grammar, "int", |_, kind| kind.to_string()).0, "‹type int›");
}

#[test]
fn the_manuals_table_of_kinds_is_right() {
    let section = MANUAL.split_once("| Kind | Scopes |").unwrap().1;
    let rows: Vec<&str> = section.lines().skip(2).take_while(|line| line.starts_with('|')).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let quoted: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        for scope in &quoted[1..] {
            assert_eq!(format!("{:?}", look(scope).1), quoted[0], "{scope}");
        }
    }
}

#[test]
fn the_manuals_example_is_right() {
    let block =
        |language| MANUAL.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0;
    let grammar = first(&Builder::new().grammar_bytes("notes.tmLanguage.json", block("json"))).unwrap();
    assert!(grammar.warnings().is_empty());
    common::colors(&grammar, block("text"));
}
