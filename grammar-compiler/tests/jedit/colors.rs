//! What the interpreter makes of a text.

use grammar_compiler::{Grammar, Kind, Warning, internal, testing};

use crate::{MANUAL, builder, colors, colors_with_limits, first, load, mode, snapshot};

fn cases() -> impl Iterator<Item = (&'static str, Grammar, &'static str)> {
    include_str!("colors.txt").split("\n== ").skip(1).map(|case| {
        let (title, rest) = case.split_once('\n').unwrap();
        let (rules, expected) = rest.split_once("\n--\n").unwrap();
        (title, load(format!("<MODE>{rules}</MODE>")).unwrap(), expected)
    })
}

fn block(language: &str) -> &'static str {
    MANUAL.split(&format!("```{language}\n")).nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

#[test]
fn colors_are_the_editors() {
    assert!(cases().count() > 20);
    for (title, grammar, expected) in cases() {
        println!("{title}");
        colors(&grammar, expected);
        colors(&grammar, &expected.replace('\n', "\r\n"));
    }
}

#[test]
fn the_manuals_example_is_right() {
    let grammar = load(block("xml")).unwrap();
    assert_eq!(crate::warnings(&grammar), []);
    colors(&grammar, block("text"));
}

#[test]
fn samples_reach_every_rule_that_can_fire() {
    let grammar = load(block("xml")).unwrap();
    let (mut coverage, mut seed) = (testing::Coverage::new(&grammar), 1_u32);
    let mut random = |bound: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) as usize % bound
    };
    for _ in 0..20 {
        let (mut text, mut interpreter, mut start) = (Vec::new(), grammar.interpreter(), 0);
        testing::sample(&grammar, &mut random, &mut text);
        while start < text.len() {
            start = coverage.line(&mut interpreter, &text, start).end;
        }
    }
    assert_eq!(coverage.counts(), [(7, 7), (3, 3)]);
}

#[test]
fn a_span_past_the_stack_is_not_entered() {
    let nested = mode(r#"<SPAN TYPE="OPERATOR" DELEGATE="MAIN"><BEGIN>(</BEGIN><END>)</END></SPAN>"#);
    let grammar = first(&builder(nested).stack_depth(2)).unwrap();
    assert_eq!(colors_with_limits(&grammar, "‹OPERATOR (())›\n‹OPERATOR ((())›)\n‹OPERATOR ()›"), [2]);
}

#[test]
fn an_end_past_the_capture_room_never_matches() {
    let rule = r#"<SPAN_REGEXP TYPE="LITERAL1"><BEGIN>@(\w+)</BEGIN><END>$1</END></SPAN_REGEXP>"#;
    let grammar = first(&builder(mode(rule)).capture_bytes(3)).unwrap();
    assert_eq!(colors_with_limits(&grammar, "‹LITERAL1 @abc abc› x\n‹LITERAL1 @abcd abcd x›"), [2]);
}

#[test]
fn a_line_past_the_work_budget_is_left_plain() {
    let rules = r#"<SEQ TYPE="OPERATOR">+</SEQ><SEQ_REGEXP TYPE="LABEL">(a*)(a*)(a*)\3\2\1b</SEQ_REGEXP>"#;
    let expected = format!("‹OPERATOR +›{} + b\n‹OPERATOR +›", "a".repeat(2000));
    assert_eq!(colors_with_limits(&load(mode(rules)).unwrap(), &expected), [1]);
}

#[test]
fn an_end_that_cannot_be_built_never_matches() {
    let rule = r#"<SPAN_REGEXP TYPE="LABEL"><BEGIN>@(a)?</BEGIN><END>~1$2</END></SPAN_REGEXP>"#;
    let grammar = load(mode(rule)).unwrap();
    assert_eq!(crate::warnings(&grammar), [(1, Warning::IgnoredValue)]);
    colors(&grammar, "‹LABEL @a a a$2›");
    colors(&load(mode(&rule.replace("$2", ""))).unwrap(), "‹LABEL @a a› ‹LABEL @ ~ null›");
}

#[test]
fn each_invalid_byte_is_one_replacement_character() {
    let grammar = load(mode(r#"<SEQ TYPE="INVALID">&#xFFFD;&#xFFFD;</SEQ>"#)).unwrap();
    let line = grammar.interpreter().line(b"a\xe2\x82b\xff", 0);
    assert_eq!(
        line.tokens.iter().map(|token| (token.range(), token.kind())).collect::<Vec<_>>(),
        [(1..3, Kind::Invalid)]
    );
}

#[test]
fn an_explanation_has_the_stack_and_the_losers() {
    let grammar = load(
        "<MODE><RULES>\n<SPAN DELEGATE='IN'><BEGIN>(</BEGIN><END>)</END></SPAN></RULES><RULES SET='IN'>\n\
         <SEQ TYPE='LABEL'>++</SEQ>\n<SEQ TYPE='OPERATOR'>+</SEQ></RULES></MODE>",
    );
    let explanation = internal::explain(&grammar.unwrap(), b"(a++)", 3);
    snapshot("explanation", format!("{explanation:#?}"));
}

#[test]
fn with_ascii_only_every_other_character_is_a_letter_with_no_case() {
    let grammar = "<MODE><RULES HIGHLIGHT_DIGITS='TRUE'><SEQ_REGEXP TYPE='MARKUP'>@x\\b</SEQ_REGEXP>\
        <KEYWORDS><LABEL>if</LABEL><LABEL>é</LABEL></KEYWORDS></RULES></MODE>";
    let exact = "‹LABEL if›—a ‹LABEL ıf› ‹LABEL É› ‹LABEL é› ‹DIGIT ٣› ‹MARKUP @x›— a\u{2003}‹LABEL IF›";
    colors(&load(grammar).unwrap(), exact);
    let ascii_only = first(&builder(grammar).ascii_only(true)).unwrap();
    colors(&ascii_only, "if—a ıf É ‹LABEL é› ٣ @x— a\u{2003}IF ‹LABEL IF›");
}
