//! What is said about a bad grammar.

use grammar_compiler::{Builder, Warning};

use crate::common::{first, refuses, snapshot, warnings};
use crate::{builder, file, load, rules, scopes};

const FAULTY: &str = r##"
"patterns": [
  {"include": "#strnig"},
  {"include": "source.absent"},
  {"match": "(a", "name": "unclosed"},
  {"begin": "b", "end": "(?s)c", "name": 7},
  {"begin": "d", "end": "e", "patterns": {"include": "#string"}}
],
"repository": {"string": {"match": "'.*'"}}"##;

#[test]
fn every_problem_is_reported_in_one_run() {
    let report: Vec<String> = load(FAULTY).warnings().iter().map(ToString::to_string).collect();
    snapshot("every-problem", report.join("\n\n"));
}

#[test]
fn a_warning_can_be_silenced_or_made_an_error() {
    let quiet = builder(FAULTY).allow(Warning::MissingInclude).allow(Warning::IgnoredValue);
    assert_eq!(warnings(&first(&quiet).unwrap()), [(5, Warning::InvalidRegex), (6, Warning::InvalidRegex)]);
    refuses(first(&quiet.deny(Warning::InvalidRegex)), "error[invalid-regex]");
}

#[test]
fn an_invalid_regex_never_matches_and_the_other_rules_work() {
    let grammar = rules(
        r#"{"match": "[a", "name": "broken"}, {"match": "a", "name": "a"}, {"begin": "<", "end": ">)", "name": "endless"}"#,
    );
    scopes(&grammar, "[‹a:a› ‹endless:<>) a›");
}

#[test]
fn a_warning_in_a_plist_has_its_place() {
    let plist = "<plist><dict><key>scopeName</key><string>source.test</string>\n\
        <key>patterns</key><array><dict>\n<key>include</key><string>#gone</string></dict></array></dict></plist>";
    let grammar = first(&Builder::new().grammar_bytes("test.tmLanguage", plist)).unwrap();
    assert_eq!(warnings(&grammar), [(3, Warning::MissingInclude)]);
}

#[test]
fn includes_that_multiply_the_size_are_reported() {
    let many: Vec<String> = (0..1000).map(|number| format!(r#"{{"match": "w{number}"}}"#)).collect();
    let large = file("source.large", &format!(r#""patterns": [{}]"#, many.join(",")));
    let builder = builder(r#""patterns": [{"match": "a"}, {"include": "source.large"}]"#)
        .grammar_bytes("memory/large.json", large);
    assert_eq!(warnings(&first(&builder).unwrap()), [(1, Warning::LargeIncludes)]);
    assert_eq!(warnings(&first(&builder.follow_only([""; 0])).unwrap()), []);
}

#[test]
fn a_json_file_that_is_no_grammar_is_refused_by_name() {
    for (text, what) in [
        (r#"{"name": "Night", "tokenColors": []}"#, "a theme"),
        (r#"{"contributes": {"grammars": [{"scopeName": "source.x"}]}}"#, "an extension's manifest"),
        (r#"{"brackets": [["(", ")"]]}"#, "a language configuration"),
        (r#"{"patterns": []}"#, "a file with no `scopeName`"),
        ("[1, 2]", "a file with no `scopeName`"),
    ] {
        let loaded = first(&Builder::new().grammar_bytes("other.json", text));
        refuses(loaded, &format!("`other.json` is {what}, not a TextMate grammar"));
    }
}

#[test]
fn a_syntax_error_has_its_place() {
    let load = |path, text| first(&Builder::new().grammar_bytes(path, text));
    refuses(
        load("cut.json", "{\"scopeName\": \"a\",\n \"patterns\": [{\"match\" \"b\"}]}"),
        "--> cut.json:2:24",
    );
    refuses(load("cut.plist", "<plist><dict>\n<key>a</key><string>b</dict></plist>"), "--> cut.plist:2:");
}
