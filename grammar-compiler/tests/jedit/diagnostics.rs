//! What is said about a bad mode.

use grammar_compiler::Warning;

use crate::{colors, load, mode, refuses, snapshot, warnings};

#[test]
fn every_problem_is_reported_in_one_run() {
    let grammar = r#"<MODE>
  <PROPS><PROPERTY NAME="rubricate.kind.LABEL" VALUE="strng"/></PROPS>
  <RULES IGNORECASE="FALSE" HIGHLIGHT_DIGITS="true" DEFAULT="Markup">
    <SEQ_REGEX>a</SEQ_REGEX>
    <SEQ_REGEXP TYPE="LABEL">&lt;&lt;[z-a]</SEQ_REGEXP>
    <SEQ TYPE="OPERATOR"></SEQ>
    <MARK_PREVIOUS TYPE="FUNCTON">(</MARK_PREVIOUS>
    <SPAN DELEGATE="STRNG"><BEGIN AT_LINE_START="TRUE">"</BEGIN><END REGEXP="TRUE">"</END></SPAN>
    <SPAN DELEGATE="other::MAIN"><BEGIN>[</BEGIN></SPAN>
    <IMPORT DELEGATE="other::MAIN"/>
    <KEYWORDS><KEYWORD5>a</KEYWORD5><LABEL/></KEYWORDS>
  </RULES>
  <RULES SET="STRING" ESCAPE=""><IMPORT DELEGATE="STRING"/></RULES>
  <SEQ>b</SEQ>
</MODE>"#;
    snapshot("every-problem", load(grammar).unwrap_err());
}

#[test]
fn faults_in_the_xml_are_reported_together() {
    let rules = "\n<SEQ>&&</SEQ>\n<SEQ TYPE=LABEL>a</SEQ>\n<SEQ_REGEXP HASH_CHAR='<'>&nbsp;</SEQ_REGEXP>\n<SEQ><</SEQ>\n";
    snapshot("xml-faults", load(mode(rules)).unwrap_err());
}

#[test]
fn rarer_problems_are_named() {
    for (rules, warning) in [
        ("<SEQ TYPE='LABL'>a</SEQ>", Warning::UnknownStyle),
        ("<EOL_SPAN MATCH_TYPE='CONTXT'>a</EOL_SPAN>", Warning::UnknownStyle),
        ("<SEQ_REGEXP HASH_CHAR='a' HASH_CHARS='a'>a</SEQ_REGEXP>", Warning::IgnoredValue),
        ("<TERMINATE AT_CHAR='far'/>", Warning::IgnoredValue),
        ("<KEYWORDS><LABEL>a</LABEL></KEYWORDS><KEYWORDS/>", Warning::IgnoredValue),
        ("<KEYWORDS><LABEL>cafe\u{301}</LABEL></KEYWORDS>", Warning::IgnoredValue),
        ("<LABEL>a</LABEL>", Warning::UnknownElement),
        ("<SEQ>a\u{a0}b</SEQ><SEQ>b&#160;c</SEQ>", Warning::NoBreakSpace),
        ("<IMPORT DELEGATE='NONE'/>", Warning::UndefinedDelegate),
    ] {
        assert_eq!(warnings(&load(mode(rules)).unwrap()), [(1, warning)], "{rules}");
    }
}

#[test]
fn what_the_editor_gives_up_on_is_an_error() {
    for (rules, cause) in [
        ("<SPAN TYPE='ODD'><BEGIN>a</BEGIN><END>b</END></SPAN>", "error: unknown style `ODD`"),
        ("<RULES/>", "inside another"),
        ("<IMPORT/>", "does not say what to import"),
        ("<PROPS><PROPERTY NAME='a'/></PROPS>", "needs both"),
        ("<SEQ>a</SPAN>", "expected `</SEQ>`, found `</SPAN>`"),
        ("<SEQ TYPE='LABEL' TYPE='LABEL'>a</SEQ>", "given twice"),
        ("<SEQ TYPE='LABEL'DELEGATE='MAIN'>a</SEQ>", "expected a space"),
        ("<SEQ>]]></SEQ>", "write `]]&gt;`"),
        ("<SEQ>&#1;</SEQ>", "no entity or character"),
        ("<SEQ>\u{c}</SEQ>", "U+000C"),
        ("<!-- a -- b -->", "`--` inside a comment"),
    ] {
        refuses(load(mode(rules)), cause);
    }
    refuses(load("<MODE><RULES>"), "`<RULES>` is never closed");
    refuses(load("<MODE/><MODE/>"), "after the end of the document");
    refuses(load("\n<?xml version='1.0'?><MODE/>"), "very start");
    refuses(load("<project/>"), "an XML file of another kind");
    refuses(load("<MODES><MODE NAME='c'/></MODES>"), "a catalog of modes");
}

#[test]
fn an_element_counts_inside_an_unknown_one() {
    let grammar = load(mode("<GROUP><SEQ TYPE='LABEL'>a</SEQ></GROUP>")).unwrap();
    assert_eq!(warnings(&grammar), [(1, Warning::UnknownElement)]);
    colors(&grammar, "‹LABEL a›");
}

#[test]
fn limits_on_generated_code_name_the_place() {
    let generate = |grammar: String| {
        let error = load(grammar).unwrap().generate().unwrap_err();
        (error.diagnostics()[0].message().to_owned(), error.diagnostics()[0].location().unwrap().line())
    };
    let keyword = |length| mode(&format!("<KEYWORDS>\n<LABEL>{}</LABEL></KEYWORDS>", "a".repeat(length)));
    assert!(load(keyword(255)).unwrap().generate().is_ok());
    assert_eq!(generate(keyword(256)), ("a keyword is over the limit of 255 bytes".to_owned(), 2));

    let set = |number| format!("<SEQ DELEGATE='S{number}'>a</SEQ></RULES>\n<RULES SET='S{number}'>");
    let (message, line) = generate(mode(&(1..=2048).map(set).collect::<String>()));
    assert_eq!((&*message, line), ("the grammar is over the limit of 2048 rule sets and span bodies", 2049));
}

#[test]
fn a_begin_in_a_rule_that_has_none() {
    let grammar = load(mode("<EOL_SPAN TYPE='COMMENT1'><BEGIN>#</BEGIN></EOL_SPAN>")).unwrap();
    let messages: Vec<&str> = grammar.warnings().iter().map(|warning| warning.message()).collect();
    assert_eq!(messages, ["`<BEGIN>` does not belong in `<EOL_SPAN>`"]);
}
