//! What is said about a bad grammar.

use grammar_compiler::Warning;

use crate::common::{self, snapshot};
use crate::load;

/// Each warning's line and name.
fn warnings(grammar: impl Into<Vec<u8>>) -> Vec<(usize, Warning)> {
    common::warnings(&load(grammar).unwrap())
}

#[test]
fn every_problem_is_reported_in_one_run() {
    let grammar = "\
HTML=1\nC=1\nA title\n[Syntax]\nStringStrat = '\nIgnoreCase = True\nIgnoreCase = No\nNamespace1 = 7\nno equals sign
SingleComment = #\nSingleCommentCol = first\nSingleCommentAlt = #\nCommentStart = /*\nStringAlt = \"'\"
OperatorChars = *×\n[Keywords 7]\nskipped\n[Keywords 2]\n\u{a0}href\n#id\n*\ntwo words\n[Keywords 3]\nhref
[Preprocessor keywords]\n#if\n";
    let report: Vec<String> = load(grammar).unwrap().warnings().iter().map(ToString::to_string).collect();
    snapshot("every-problem", report.join("\n\n"));
}

#[test]
fn rarer_problems_are_named() {
    assert_eq!(warnings("[Syntax]\nKeyWordLength = 2\n[Keywords 1]\nabc\n"), [(4, Warning::IgnoredLine)]);
    assert_eq!(warnings("[Syntax]\nCharEnd = '\n"), [(2, Warning::IgnoredValue)]);
    assert_eq!(warnings(b"\xef\xbb\xbf[Keywords 1]\ncaf\xe9\n"), [(2, Warning::IgnoredValue)]);
    assert_eq!(warnings("LaTeX=1\n[Syntax]\nSingleComment = \\%\n"), [(3, Warning::ShadowedRule)]);
    assert_eq!(
        warnings("HTML=1\n[Syntax]\nSyntaxEnd = >\n[Keywords 1]\na\n"),
        [(5, Warning::UnreachableSet)]
    );
    assert_eq!(
        warnings("[Syntax]\nPreprocStart = #\nSingleComment = #\n[Preprocessor keywords]\n#if\n#\n"),
        [(2, Warning::ShadowedRule), (6, Warning::DeadKeyword)]
    );
}

#[test]
fn what_only_looks_dead_is_not_reported() {
    for grammar in [
        "[Syntax]\nSingleComment = REM\n[Keywords 1]\nREMOVE\n",
        "[Syntax]\nSingleComment = *\nSingleCommentCol = 7\nSingleCommentAlt = *\n[Keywords 1]\n",
        "[Syntax]\nCharStart = &\nCharEnd = ;\nOperatorChars = +\n[Keywords 1]\n&&\n++\n",
        "[Syntax]\nIgnoreCase = Yes\nOperatorChars = x\nStringStart = q\n[Keywords 1]\nx\nquit\n",
        "LaTeX=1\n[Syntax]\nOperatorChars = \\\n[Keywords 1]\n\\\n",
        // Outside a tag there are no strings, and a word may be in both namespaces.
        "HTML=1\n[Syntax]\nStringStart = &\nCharStart = &\nCharEnd = ;\n[Keywords 1]\na\n[Keywords 2]\na\n",
    ] {
        assert_eq!(warnings(grammar), [], "{grammar}");
    }
}

#[test]
fn errors_name_their_cause() {
    let long = "x".repeat(256);
    for (grammar, expected) in [
        ("C=1\n[Settings]\n".to_owned(), "none of TextPad's sections"),
        (format!("[Syntax]{}", "\n".repeat(160_001)), "`test.syn` is over the limit of 160000 lines"),
        (format!("[Keywords 1]\n{long}\n"), "a keyword is over the limit of 255 bytes"),
        (format!("[Syntax]\nSingleComment = {long}\n"), "`SingleComment` is over the limit of 255 bytes"),
    ] {
        let error = load(grammar).unwrap_err();
        assert!(error.to_string().contains(expected) && error.to_string().contains("test.syn"), "{error}");
    }
}
