//! The generated rules, and the manual's example.

use grammar_compiler::Optimize;

use crate::common::snapshot;
use crate::{builder, colors, load};

const MANUAL: &str = include_str!("../../../docs/textpad.md");

fn block(language: &str) -> &'static str {
    MANUAL.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

fn rules(grammar: &str, optimize: Optimize) -> String {
    let code = builder(grammar).optimize(optimize).load().unwrap()[0].generate().unwrap();
    code[code.find("    // ---- Rules").unwrap()..].to_owned()
}

#[test]
fn the_manuals_example_is_right() {
    assert!(load(block("ini")).unwrap().warnings().is_empty());
    colors(block("ini"), block("text"));
}

#[test]
fn rules_for_speed() {
    snapshot("rules-for-speed", rules(block("ini"), Optimize::Speed));
}

#[test]
fn rules_for_size() {
    let grammar = "HTML=1\n[Syntax]\nIgnoreCase = Yes\nCommentStart = <!--\nCommentEnd = -->\nStringStart = \"\n\
        CharStart = &\nCharEnd = ;\n[Keywords 1]\na\np\n[Keywords 2]\nhref\n";
    snapshot("rules-for-size", rules(grammar, Optimize::Size));
}
