//! The reader, the lints and the interpreter. `checks/tests/mc.rs` compares generated code with the last.

use highlight_runtime::Kind;

use crate::api::{Builder, Grammar};
use crate::diagnostics::Error;

fn load(grammar: impl Into<Vec<u8>>) -> Result<Grammar, Error> {
    Builder::new().grammar_bytes("test.syntax", grammar).load().map(|mut loaded| loaded.remove(0))
}

/// A grammar from rules that ` | ` separates.
fn rules(rules: &str) -> Result<Grammar, Error> {
    load(format!("context default\n{}", rules.replace(" | ", "\n")))
}

/// The text with each token as `[label:text]`.
fn marked(grammar: &Grammar, text: &str, label: fn(&str, Kind) -> String) -> String {
    let (mut interpreter, mut marked, mut at) = (grammar.interpreter(), String::new(), 0);
    while at < text.len() {
        let line = interpreter.line(text.as_bytes(), at);
        assert!(!line.limit_hit);
        for token in line.tokens {
            let label = label(token.style().name(), token.kind());
            marked += &format!("{}[{label}:{}]", &text[at..token.range().start], &text[token.range()]);
            at = token.range().end;
        }
        marked += &text[at..line.end];
        at = line.end;
    }
    marked
}

fn colored(grammar: &Grammar, text: &str) -> String {
    marked(grammar, text, |style, _| style.to_owned())
}

#[track_caller]
fn check_colors(cases: &[(&str, &str, &str)]) {
    for (grammar, text, expected) in cases {
        assert_eq!(colored(&rules(grammar).unwrap(), text), *expected, "{grammar}");
    }
}

/// Each warning as `name@line`.
fn warnings(grammar: &Grammar) -> String {
    let named = grammar.warnings().iter().map(|warning| {
        format!("{}@{}", warning.warning().unwrap().name(), warning.location().unwrap().line())
    });
    named.collect::<Vec<_>>().join(" ")
}

#[test]
fn wildcards_never_backtrack() {
    check_colors(&[
        (r"keyword k\[01\]1 red", "k0101 k00", "[red:k0101] k00"),
        (r"keyword k\[01\]01 red", "k001", "k001"),
        (r"keyword \{a-c\} red", "abc-", "[red:a]b[red:c-]"),
        ("keyword {*}! red", "{a}! {a}b}!", "[red:{a}!] {a}b}!"),
        ("keyword whole q* red", "qrs; t", "[red:qrs;] t"),
        ("keyword (+) red", "(a)b) (c d)", "[red:(a)b)] (c d)"),
        ("keyword |+| red", "|a|b|", "[red:|a|]b|"),
        ("keyword m+no red", "mxno mxnoo", "mxno [red:mxnoo]"),
        ("keyword +z red", "z z", "z [red:z]"),
        ("keyword whole $+ red", "$ab.c", "[red:$ab].c"),
    ]);
}

#[test]
fn keywords_and_delimiters_share_one_end() {
    check_colors(&[
        ("keyword < red | context < > green", "<a>", "[red:<]a>"),
        ("keyword < red | context << > green", "<<a>", "[red:<<]a>"),
        ("keyword < red | context exclusive < > green", "<a>b", "[red:<][green:a]>b"),
        ("context < > green | keyword > red", "<a>b", "[green:<a][red:>][green:b]"),
        (r"context ; \n green | keyword &\n red", ";a&\nb", "[green:;a][red:&]\nb"),
        (r"keyword \[7\] red", "a b\nc", "a[red: b]\n[red:c]"),
        (r"context \n! \n green", "!a\nb", "[green:!a]\nb"),
        ("keyword ab red", "ab\0c\nd", "[red:ab\0c]\nd"),
    ]);
}

#[test]
fn colours_are_spelled_one_way() {
    check_colors(&[
        ("keyword a color9/3 rgb500 bold+blink", "a", "[brightred/color196/bold+blink:a]"),
        ("keyword a #F80 gray1", "a", "[#ff8800/color233:a]"),
        ("keyword a base blue", "a", "[/blue:a]"),
        ("keyword a A_REVERSE", "a", "[black/white:a]"),
        ("define warm red brown | keyword a warm italic", "a", "[red/brown/italic:a]"),
        ("context ( ) red blue bold | keyword a cyan", "(a", "[red/blue/bold:(][cyan/blue/bold:a]"),
        ("caseinsensitive | keyword whole IF RED", "If", "[red:If]"),
        ("wholechars left - | keyword whole a red", "-a ba a-", "-a b[red:a] [red:a]-"),
    ]);
}

#[test]
fn a_closer_can_read_two_lines_ahead_of_a_buffer() {
    let grammar = rules(r"context ! \n\nend green").unwrap();
    let (mut interpreter, mut painted) = (grammar.interpreter(), Vec::new());
    for buffer in ["!a\n\n", "\ne", "ends\n"] {
        painted.extend(interpreter.line(buffer.as_bytes(), 0).tokens.iter().map(|token| token.range()));
    }
    assert_eq!(painted, [0..2, 0..3]);
    assert_eq!(warnings(&grammar), "");
}

#[test]
fn the_interpreter_gives_up_on_a_quadratic_line_and_recovers() {
    let grammar = rules("keyword (+) red").unwrap();
    let text = "(".repeat(20_000) + "\n(a)";
    let mut interpreter = grammar.interpreter();
    let first = interpreter.line(text.as_bytes(), 0);
    let second = interpreter.line(text.as_bytes(), first.end);
    assert_eq!((first.limit_hit, second.limit_hit, second.tokens.len()), (true, false, 1));
}

#[test]
fn kinds_come_from_shapes_and_colours() {
    let grammar = rules(
        r#"keyword whole if yellow | keyword = yellow | keyword , brightcyan | keyword whole \{123\} cyan
        context // \n brown | context " " green | keyword \\n brightgreen | context linestart # \n brightred"#,
    );
    assert_eq!(
        marked(&grammar.unwrap(), "if = , 1 \"\\n\" // c\n#d", |_, kind| kind.to_string()),
        "[keyword:if] [operator:=] [punctuation:,] [number:1] [string:\"][string.escape:\\n][string:\"] \
         [comment:// c]\n[keyword.directive:#d]"
    );
}

#[test]
fn files_as_people_save_them_read_alike() {
    let clean = "# Été\ncontext default\n  keyword whole été red\ncontext ( ) green\n";
    let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{}", clean.trim_end()),
        clean.replace("  ", "\u{a0} "),
        clean.replace(' ', "\u{a0}"),
    ];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let is_pasted = bytes.contains(&0xa0);
        let grammar = load(bytes).unwrap();
        assert_eq!(colored(&grammar, "été (a)"), "[red:été] [green:(a)]");
        assert_eq!(warnings(&grammar).starts_with("no-break-space"), is_pasted);
    }
}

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
        assert_eq!(warnings(&rules(grammar).unwrap()), expected, "{grammar}");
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
        assert_eq!(warnings(&rules(grammar).unwrap()), "", "{grammar}");
    }
}
