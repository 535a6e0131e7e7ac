//! What is said about a bad grammar.

use crate::{load, named_warnings, rules};

#[test]
fn every_error_is_reported_with_its_place() {
    let error =
        rules("Keyword a red | keyword whole | keyword a red # b c | context a | include b").unwrap_err();
    let found =
        error.diagnostics().iter().map(|found| format!("{} {}", found.location().unwrap(), found.message()));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [
            "test.syntax:2:1 unknown directive `Keyword`",
            "test.syntax:3:1 the line ends before a pattern",
            "test.syntax:4:19 too many words after the pattern",
            "test.syntax:5:1 the line ends before a closer",
            "test.syntax:6:1 `include` works only in mc's `Syntax` index",
        ]
    );
    for (grammar, cause) in [
        ("keyword a\nkeyword b\ncontext ( )", "comes before any context"),
        ("context ( )", "the first context must be"),
        ("# context default", "has no `context default`"),
    ] {
        let error = load(grammar).unwrap_err();
        assert!(error.diagnostics().len() == 1 && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn warnings_are_named() {
    for (grammar, expected) in [
        ("keyword a grey black loud", "unknown-color@2 unknown-attribute@2"),
        ("keyword a\u{a0}red", "no-break-space@2"),
        (r"keyword \ red | keyword a", "empty-rule@2"),
        ("file x y | nonsense", "ignored-line@2"),
        (r"wholechars a+ | keyword a\{*b\}", "ignored-value@2 ignored-value@3"),
        (
            r"keyword a* | keyword b\[c | keyword D | caseinsensitive",
            "dead-keyword@2 dead-keyword@3 dead-keyword@4",
        ),
        (r"context \{a\} b", "unreachable-set@2"),
        ("keyword whole a | keyword whole a", "duplicate-keyword@3"),
        (
            r"keyword a\{bc\} | keyword whole abc | context ( ) | context (( )",
            "shadowed-rule@3 shadowed-rule@5",
        ),
        (r"keyword \[a\]", "empty-match@2"),
        (r"keyword a\nbc | keyword b\[\n\]", "reads-past-line@2 reads-past-line@3"),
        (r"keyword <+> | keyword \[\s\]a", "slow-pattern@2 slow-pattern@3"),
    ] {
        assert_eq!(named_warnings(&rules(grammar).unwrap()), expected, "{grammar}");
    }
}

#[test]
fn rules_that_only_look_wrong_draw_no_warning() {
    for grammar in [
        "keyword whole a | keyword whole ab | keyword a",
        "keyword linestart a | keyword ab",
        "keyword (x | context ( ) | context (x )",
        r"keyword '+' | keyword //*\n | keyword %\[0123\]d | keyword linestart <+>",
        r"keyword whole a*\n | keyword b\nc",
    ] {
        assert_eq!(named_warnings(&rules(grammar).unwrap()), "", "{grammar}");
    }
}
