//! The Builder's options, and what it says of bad requests.

use std::fs;

use grammar_compiler::{Builder, Grammar, Kind, Warning};
use tempfile::TempDir;

const TEXTPAD: &str = "[Keywords 1]\nlet\n";
const MISSPELT: &str = "context default\n  keyword let yelow\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("with space ").tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn first_token(grammar: &Grammar) -> (&str, Kind) {
    let token = grammar.interpreter().line(b"let", 0).tokens[0];
    (token.style().name(), token.kind())
}

fn messages(builder: &Builder) -> Vec<String> {
    builder.load().unwrap_err().diagnostics().iter().map(|problem| problem.message().to_owned()).collect()
}

#[test]
fn a_folder_gives_its_grammars_in_order_and_nothing_else() {
    let folder = folder(&[("b.SYN", TEXTPAD), ("a.syntax", MISSPELT), (".#b.syn", ""), ("README", "")]);
    let grammars = Builder::new().grammar_dir(&folder).load().unwrap();
    assert_eq!(grammars.iter().map(Grammar::name).collect::<Vec<_>>(), ["a", "b"]);
    assert!(
        messages(&Builder::new().grammar_dir(TempDir::new().unwrap()))[0].contains("cannot take grammars")
    );
}

#[test]
fn grammars_in_memory_import_each_other() {
    let grammars = Builder::new()
        .grammar_bytes("a.xml", r#"<MODE><RULES><IMPORT DELEGATE="b::MAIN"/></RULES></MODE>"#)
        .grammar_bytes("b.xml", r#"<MODE><RULES><SEQ TYPE="OPERATOR">let</SEQ></RULES></MODE>"#)
        .load()
        .unwrap();
    assert_eq!(first_token(&grammars[0]), ("OPERATOR", Kind::Operator));
}

#[test]
fn every_bad_request_is_reported_in_one_run() {
    let builder = Builder::new()
        .grammar_bytes("c++.syn", TEXTPAD)
        .grammar_bytes("CPP.syn", TEXTPAD)
        .grammar_as("../up", "c++.syn")
        .alias("nobody", "x")
        .stack_depth(0)
        .kind("c++", "Keyword9", Kind::Type)
        .grammar("gone.xml")
        .grammar_bytes("a.vim", "syn keyword a b");
    let messages = messages(&builder);
    let expected =
        ["two grammars", "`../up`", "`nobody`", "stack depth is 0", "`Keyword9`", "`gone.xml`", "`a.vim`"];
    assert_eq!(messages.len(), expected.len(), "{messages:#?}");
    messages.iter().zip(expected).for_each(|(message, part)| assert!(message.contains(part), "{message}"));
}

#[test]
fn a_warning_can_be_silenced_or_made_fatal() {
    let builder = || Builder::new().grammar_bytes("a.syntax", MISSPELT);
    let warnings = builder().load().unwrap()[0].warnings().to_vec();
    let location = warnings[0].location().unwrap();
    assert_eq!(
        (warnings[0].warning(), location.line(), location.column()),
        (Some(Warning::UnknownColor), 2, 15)
    );

    let silenced = builder().allow(Warning::UnknownColor).deny_warnings(true);
    assert!(silenced.load().unwrap()[0].warnings().is_empty());
    for fatal in [builder().deny(Warning::UnknownColor), builder().deny_warnings(true)] {
        assert!(fatal.load().unwrap_err().diagnostics()[0].is_error());
    }
}

#[test]
fn unwrapping_an_error_prints_a_report() {
    let error =
        Builder::new().grammar_bytes("a.syntax", "context default\nkeywrod \x1b[2J\n").load().unwrap_err();
    let report = format!("{error:?}");
    assert!(report.contains("\n --> a.syntax:2:1\n") && report.contains("2 | keywrod"), "{report}");
    assert!(!report.contains('\x1b'));
}

#[test]
fn a_style_can_be_given_another_kind() {
    let builder = Builder::new().grammar_bytes("a.syn", TEXTPAD).grammar_bytes("b.syn", TEXTPAD);
    let grammars = builder.kind("a", "Keyword1", Kind::Type).load().unwrap();
    assert_eq!(first_token(&grammars[0]), ("Keyword1", Kind::Type));
    assert_eq!(first_token(&grammars[1]), ("Keyword1", Kind::Keyword));
}

#[test]
fn a_chosen_folder_gets_all_the_code_or_none() {
    let out = TempDir::new().unwrap();
    let builder = Builder::new().grammar_bytes("a.syn", TEXTPAD).out_dir(&out);
    builder.clone().grammar("gone.syn").compile().unwrap_err();
    assert_eq!(fs::read_dir(&out).unwrap().count(), 0);

    builder.compile().unwrap();
    let (grammar, file) = (builder.load().unwrap().remove(0), out.path().join("rubricate/a.rs"));
    grammar.check_generated(&file).unwrap();
    fs::write(&file, grammar.generate().unwrap().replace('\n', "\r\n")).unwrap();
    grammar.check_generated(&file).unwrap();
}
