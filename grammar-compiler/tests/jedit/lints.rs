//! Lints, and rules that only look as if they deserved one.

use grammar_compiler::Warning;

use crate::{builder, first, load, mode, warnings};

#[track_caller]
fn check(expected: Option<Warning>, cases: &[&str]) {
    for rules in cases {
        let found: Vec<Warning> = warnings(&load(mode(rules)).unwrap()).iter().map(|found| found.1).collect();
        assert_eq!(found, Vec::from_iter(expected), "{rules}");
    }
}

#[test]
fn a_lint_points_at_both_places_and_says_what_to_do() {
    let grammar = r#"<MODE>
  <RULES>
    <SEQ TYPE="OPERATOR">&lt;</SEQ>
    <SEQ TYPE="OPERATOR">&lt;&lt;</SEQ>
    <SEQ_REGEXP TYPE="DIGIT" HASH_CHAR="0">0*</SEQ_REGEXP>
    <SEQ_REGEXP TYPE="LABEL">\w+:</SEQ_REGEXP>
    <SPAN DELEGATE="MAIN"><BEGIN>(</BEGIN><END>)</END></SPAN>
    <KEYWORDS>
      <KEYWORD1>set&lt;</KEYWORD1>
      <KEYWORD1>Go</KEYWORD1>
      <KEYWORD2>go</KEYWORD2>
    </KEYWORDS>
  </RULES>
  <RULES SET="SPARE"/>
</MODE>"#;
    insta::assert_snapshot!(first(&builder(grammar).deny_warnings(true)).unwrap_err());
}

#[test]
fn rules_that_never_fire() {
    check(
        Some(Warning::ShadowedRule),
        &[
            "<SEQ>a</SEQ><SEQ>AB</SEQ>",
            "<SEQ_REGEXP>ab+</SEQ_REGEXP><SEQ>a</SEQ>",
            "<SEQ_REGEXP HASH_CHAR='+'>\\+</SEQ_REGEXP><SEQ>++</SEQ>",
            "<SEQ_REGEXP>[ab]c</SEQ_REGEXP><SEQ_REGEXP>[ab]c</SEQ_REGEXP>",
            "<SEQ AT_WORD_START='TRUE'>a</SEQ><SEQ AT_LINE_START='TRUE'>a</SEQ>",
            "<SEQ_REGEXP HASH_CHAR='ab'>ac</SEQ_REGEXP>",
            "<SEQ_REGEXP HASH_CHARS='xy'>[ab]</SEQ_REGEXP>",
            "<SEQ_REGEXP HASH_CHARS=''>a</SEQ_REGEXP>",
            "<SEQ>\n  a\n</SEQ>",
            "<SEQ>ß</SEQ>",
        ],
    );
}

#[test]
fn keywords_that_never_match() {
    check(
        Some(Warning::DeadKeyword),
        &[
            "<KEYWORDS><LABEL>else if</LABEL></KEYWORDS>",
            "<SEQ>-</SEQ><KEYWORDS><LABEL>a-b</LABEL></KEYWORDS>",
            "<SEQ AT_WORD_START='TRUE'>A</SEQ><KEYWORDS><LABEL>ab</LABEL></KEYWORDS>",
            "</RULES><RULES HIGHLIGHT_DIGITS='TRUE'><KEYWORDS><LABEL>12</LABEL></KEYWORDS>",
        ],
    );
}

#[test]
fn a_keyword_that_an_import_restyles() {
    let rules = "<IMPORT DELEGATE='A'/><KEYWORDS><LABEL>a</LABEL></KEYWORDS></RULES>\
        <RULES SET='A'><KEYWORDS><DIGIT>a</DIGIT></KEYWORDS>";
    check(Some(Warning::DuplicateKeyword), &[rules]);
    check(None, &[&rules.replace("DIGIT", "LABEL")]);
}

#[test]
fn what_can_fire_draws_no_lint() {
    check(
        None,
        &[
            "<SEQ>ab</SEQ><SEQ>a</SEQ>",
            "<SEQ>b</SEQ><SEQ>ab</SEQ>",
            "<SEQ AT_WORD_START='TRUE'>a</SEQ><SEQ>ab</SEQ>",
            "<SEQ AT_LINE_START='TRUE'>:</SEQ><MARK_PREVIOUS AT_LINE_START='TRUE'>:</MARK_PREVIOUS>",
            "</RULES><RULES IGNORE_CASE='FALSE'><SEQ>a</SEQ><SEQ>Ab</SEQ><SEQ_REGEXP>(?i)ac</SEQ_REGEXP>",
            "<SEQ_REGEXP HASH_CHAR='s'>s</SEQ_REGEXP><SEQ>ſ</SEQ>",
            "<SEQ_REGEXP HASH_CHAR='++'>\\+</SEQ_REGEXP><SEQ>+-</SEQ>",
            "<SEQ>a</SEQ><SEQ_REGEXP HASH_CHARS='ab'>[ab]</SEQ_REGEXP>",
            "<IMPORT DELEGATE='A'/><SEQ>++</SEQ></RULES><RULES SET='A'><SEQ>+</SEQ>",
            "<SEQ>+</SEQ><IMPORT DELEGATE='A'/><EOL_SPAN DELEGATE='A'>#</EOL_SPAN></RULES><RULES SET='A'><SEQ>++</SEQ>",
            "<SEQ AT_WORD_START='TRUE'>b</SEQ><KEYWORDS><LABEL>ab</LABEL></KEYWORDS>",
            "</RULES><RULES ESCAPE='~'><KEYWORDS><LABEL>a~ b</LABEL></KEYWORDS>",
            "<SEQ_REGEXP AT_LINE_START='TRUE'>\\w+:</SEQ_REGEXP>",
            "<SPAN_REGEXP><BEGIN>a</BEGIN><END REGEXP='TRUE'>(?=b)</END></SPAN_REGEXP>",
            "<SEQ DELEGATE='A'>a</SEQ></RULES><RULES SET='A'><SEQ DELEGATE='MAIN'>b</SEQ>",
        ],
    );
}

#[test]
fn a_mode_can_allow_a_warning_for_itself() {
    let grammar = "<MODE><PROPS><PROPERTY NAME='rubricate.allow' VALUE='unreachable-set empty-rule'/></PROPS>\
        <RULES SET='A'><SEQ/>\n<ODD/></RULES></MODE>";
    assert_eq!(warnings(&load(grammar).unwrap()), [(2, Warning::UnknownElement)]);
}
