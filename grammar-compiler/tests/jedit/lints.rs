//! Lints, and rules that only look as if they deserved one.

use grammar_compiler::Warning;

use crate::{builder, first, load, mode, refuses, snapshot, warnings};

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
    snapshot("lint", first(&builder(grammar).deny_warnings(true)).unwrap_err());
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

/// Rules for a MAIN with these attributes.
fn in_set(attributes: &str, rules: &str) -> String {
    format!("</RULES><RULES {attributes}>{rules}")
}

#[test]
fn a_rule_that_hides_an_imported_one() {
    // The imported rules work in B, so they are not dead.
    let with = |own: &str, imported: &str| {
        format!(
            "{own}<IMPORT DELEGATE='A'/><EOL_SPAN DELEGATE='B'>!</EOL_SPAN></RULES>\
             <RULES SET='A'>{imported}</RULES><RULES SET='B'><IMPORT DELEGATE='A'/>"
        )
    };
    let comment = "<SPAN TYPE='COMMENT1'><BEGIN>/*</BEGIN><END>*/</END></SPAN>";
    check(
        Some(Warning::ShadowedImport),
        &[
            &with("<SEQ>/</SEQ>", comment),
            &with("<SEQ TYPE='OPERATOR'>/*</SEQ>", comment),
            &(with("<IMPORT DELEGATE='C'/>", comment) + "</RULES><RULES SET='C'><SEQ>/</SEQ>"),
            &with("<SEQ_REGEXP HASH_CHARS='+/'>[+/]=?</SEQ_REGEXP>", comment),
            &with("<SEQ>/</SEQ>", "<EOL_SPAN_REGEXP HASH_CHAR='/'>//+</EOL_SPAN_REGEXP>"),
            &with("<SEQ>$</SEQ>", r"<SEQ_REGEXP TYPE='LABEL'>\$\w+</SEQ_REGEXP>"),
        ],
    );
    check(
        None,
        &[
            &with(comment, comment),
            &with("<SEQ>/*</SEQ>", comment),
            &with(&format!("{comment}<SEQ>/</SEQ>"), comment),
            &with("<SEQ>/=</SEQ>", comment),
            &with("<SEQ AT_LINE_START='TRUE'>/</SEQ>", comment),
            &with(r"<SEQ_REGEXP HASH_CHAR='/'>/(?!\*)</SEQ_REGEXP>", comment),
            &with("<SEQ_REGEXP>[+/]</SEQ_REGEXP>", comment),
        ],
    );
}

#[test]
fn a_rule_that_hides_one_from_another_file() {
    let other = "<MODE><RULES><EOL_SPAN>//</EOL_SPAN></RULES></MODE>";
    let builder = builder(mode("\n<SEQ>/</SEQ><IMPORT DELEGATE='other::MAIN'/>"));
    let builder = grammar_compiler::internal::with_file(builder, "other.xml".into(), other.as_bytes());
    assert_eq!(warnings(&first(&builder).unwrap()), [(2, Warning::ShadowedImport)]);
}

#[test]
fn a_digit_re_that_has_no_effect() {
    let with = |regex: &str, more: &str| {
        in_set(&format!("HIGHLIGHT_DIGITS='TRUE' DIGIT_RE='{regex}' {more}"), "<SEQ>+</SEQ>")
    };
    check(
        Some(Warning::DeadDigitRe),
        &[
            &with(r"-?[0-9]+\.[0-9]+", ""),
            &with(r"-?\d+(\.\d+)?", ""),
            &with(r"\d\+\d", "NO_WORD_SEP='+'"),
            &with("[a-f]+h", ""),
            &in_set("DIGIT_RE='0x[0-9a-f]+'", ""),
        ],
    );
    check(None, &[&with(r"\d+\.\d+", "NO_WORD_SEP='.'"), &with(r"\d+(\.\d+)?f?", ""), &with(r"^\d+$", "")]);
}

#[test]
fn an_escape_that_a_delegate_replaces() {
    let rules = "<SPAN ESCAPE='~' DELEGATE='A'><BEGIN>(</BEGIN><END>)</END></SPAN></RULES><RULES SET='A'>";
    check(Some(Warning::DelegatedEscape), &[rules]);
    check(None, &[&rules.replace("SET='A'", "SET='A' ESCAPE='~'")]);
}

#[test]
fn a_regex_that_looks_at_the_text_before_it() {
    check(
        Some(Warning::BlindAnchor),
        &[
            "<SEQ_REGEXP>^a</SEQ_REGEXP>",
            "<SEQ_REGEXP AT_WORD_START='TRUE'>(?i)(b|^a)</SEQ_REGEXP>",
            r"<EOL_SPAN_REGEXP>\bif\b</EOL_SPAN_REGEXP>",
            "<SEQ_REGEXP>(?&lt;!a)b</SEQ_REGEXP>",
            "<SPAN_REGEXP><BEGIN>a</BEGIN><END REGEXP='TRUE'>^b</END></SPAN_REGEXP>",
        ],
    );
    check(
        None,
        &[
            "<SEQ_REGEXP AT_LINE_START='TRUE'>^a</SEQ_REGEXP>",
            "<SPAN_REGEXP><BEGIN>a</BEGIN><END REGEXP='TRUE'>^</END></SPAN_REGEXP>",
            r"<SEQ_REGEXP AT_WORD_START='TRUE'>\bif</SEQ_REGEXP>",
            r"<SEQ_REGEXP>[^a]\^if\b</SEQ_REGEXP>",
        ],
    );
}

#[test]
fn regex_syntax_in_plain_text() {
    let seq = |text: &str| format!("<SEQ>{text}</SEQ>");
    for text in
        [r"\d+", "[0-9]", "0x[0-9a-f]+", r"@\w", "#.*", "if|else", "(?:a)", r"\+\+", r"\bif\b", "^#", "[ab]+"]
    {
        check(Some(Warning::RegexInLiteral), &[&seq(text)]);
    }
    check(Some(Warning::RegexInLiteral), &[r"<SPAN><BEGIN>a</BEGIN><END>\s*b</END></SPAN>"]);
    for text in [".*", "...", "^=", "||", "[]", "[*]", "(*)", "[]?", r"\d", r"\(", r"\section", "a-b", "(?"] {
        check(None, &[&seq(text)]);
    }
}

#[test]
fn blanks_round_plain_text() {
    check(
        Some(Warning::StrayBlank),
        &["<SEQ> + </SEQ>", "<SEQ>+ </SEQ>", "<SEQ>\t+</SEQ>", "<EOL_SPAN> # </EOL_SPAN>"],
    );
    check(None, &["<SEQ>+&#32;</SEQ>", "<SEQ> </SEQ>", "<SEQ>a b</SEQ>", "<EOL_SPAN>REM </EOL_SPAN>"]);
}

#[test]
fn a_misspelt_property() {
    let with = |name: &str| format!("<PROPS><PROPERTY NAME='{name}' VALUE='x'/></PROPS>");
    for name in ["lineComent", "LineComment", "contextInsensitve", "rubricat.aliases"] {
        check(Some(Warning::MisspeltProperty), &[&with(name)]);
    }
    check(
        None,
        &[&with("lineComment"), &with("indentNextLines"), &with("sidekick.parser"), &with("ofAPlugin")],
    );
}

#[test]
fn a_keyword_that_joins_words() {
    let keywords = "<KEYWORDS><LABEL>end-if</LABEL><LABEL>end-for</LABEL><LABEL>#if</LABEL></KEYWORDS>";
    check(Some(Warning::WordJoiningKeyword), &[keywords]);
    check(None, &[&in_set("NO_WORD_SEP='_-'", keywords)]);
}

#[test]
fn advice_fails_a_build_only_if_it_is_denied_by_name() {
    let strict = builder(mode("<SEQ> + </SEQ>")).deny_warnings(true);
    assert_eq!(warnings(&first(&strict).unwrap()), [(1, Warning::StrayBlank)]);
    refuses(first(&strict.deny(Warning::StrayBlank)), "error[stray-blank]");
}
