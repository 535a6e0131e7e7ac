//! Random jEdit modes.

use super::Dice;
use super::regex::regex;

const SETS: [&str; 4] = ["MAIN", "ONE", "TWO", "THREE"];
const STYLES: &str = "COMMENT1 COMMENT2 DIGIT FUNCTION KEYWORD1 KEYWORD2 KEYWORD3 LABEL LITERAL1 LITERAL2 MARKUP OPERATOR NULL";

pub(super) fn grammar(dice: &mut Dice) -> String {
    let sets = &SETS[..=dice.below(SETS.len())];
    let properties =
        dice.maybe(15, |_| "<PROPS><PROPERTY NAME=\"contextInsensitive\" VALUE=\"true\"/></PROPS>\n".into());
    let rules: String = (0..sets.len()).map(|index| set(dice, sets, index)).collect();
    format!("<?xml version=\"1.0\"?>\n<MODE>\n{properties}{rules}</MODE>\n")
}

fn set(dice: &mut Dice, sets: &[&str], index: usize) -> String {
    let attributes = [
        attribute(dice, 2, "IGNORE_CASE", |_| "FALSE".into()),
        attribute(dice, 2, "DEFAULT", style),
        attribute(dice, 2, "HIGHLIGHT_DIGITS", |_| "TRUE".into()),
        attribute(dice, 4, "DIGIT_RE", regex),
        attribute(dice, 4, "NO_WORD_SEP", Dice::delimiter),
        attribute(dice, 3, "ESCAPE", escape),
    ];
    let mut body = dice.several(usize::from(index == 0) * 3..=8, |dice| format!("  {}\n", rule(dice, sets)));
    // Only later sets are imported, since jEdit gives up on a longer cycle.
    for later in &sets[index + 1..] {
        body += &dice.maybe(3, |_| format!("  <IMPORT DELEGATE=\"{later}\"/>\n"));
    }
    body += &dice.maybe(20, |dice| format!("  <TERMINATE AT_CHAR=\"{}\"/>\n", dice.below(20)));
    if !dice.one_in(3) {
        let keyword = |dice: &mut Dice| format!("    <{0}>{1}</{0}>\n", style(dice), escaped(&dice.word()));
        body += &format!("  <KEYWORDS>\n{}  </KEYWORDS>\n", dice.several(0..=10, keyword));
    }
    format!("<RULES SET=\"{}\"{}>\n{body}</RULES>\n", sets[index], attributes.concat())
}

fn rule(dice: &mut Dice, sets: &[&str]) -> String {
    let element = dice.pick("SEQ SEQ SEQ_REGEXP SEQ_REGEXP SPAN SPAN SPAN_REGEXP SPAN_REGEXP EOL_SPAN EOL_SPAN_REGEXP MARK_PREVIOUS MARK_FOLLOWING");
    let (is_regex, is_span) = (element.ends_with("REGEXP"), element.contains("SPAN"));
    let mut attributes = attribute(dice, 1, "TYPE", style) + &position(dice);
    let mut start = dice.delimiter();
    if is_regex {
        attributes += &match dice.below(4) {
            0 => attribute(dice, 1, "HASH_CHAR", |_| start.clone()),
            1 => attribute(dice, 1, "HASH_CHARS", |dice| start.clone() + &dice.word()),
            _ => String::new(),
        };
        start = dice.maybe(2, |_| format!("\\Q{start}\\E")) + &regex(dice);
    }
    if !element.starts_with("SEQ") {
        attributes += &attribute(dice, 3, "MATCH_TYPE", |dice| dice.pick("CONTEXT RULE KEYWORD4").into());
    }
    if !element.starts_with("MARK") {
        attributes += &attribute(dice, if is_span { 2 } else { 8 }, "DELEGATE", |dice| {
            sets[dice.below(sets.len())].into()
        });
    }
    if !element.starts_with("SPAN") {
        return format!("<{element}{attributes}>{}</{element}>", escaped(&start));
    }

    attributes += &attribute(dice, 3, "ESCAPE", escape);
    attributes += &attribute(dice, 2, "NO_LINE_BREAK", |_| "TRUE".into());
    attributes += &attribute(dice, 6, "NO_WORD_BREAK", |_| "TRUE".into());
    let end_is_regex = is_regex && dice.one_in(3);
    let mut end = if end_is_regex { regex(dice) } else { dice.delimiter() };
    if is_regex && dice.one_in(2) {
        start = format!("({start})");
        end = dice.pick(if end_is_regex { r"$1 $1 \S*$1$" } else { "$1 $1 $0 ~1" }).to_owned()
            + &dice.maybe(3, |_| end);
    }
    let end_attributes = position(dice) + if end_is_regex { " REGEXP=\"TRUE\"" } else { "" };
    let (start, end) = (escaped(&start), escaped(&end));
    format!("<{element}{attributes}><BEGIN>{start}</BEGIN><END{end_attributes}>{end}</END></{element}>")
}

fn position(dice: &mut Dice) -> String {
    dice.maybe(5, |dice| format!(" {}=\"TRUE\"", dice.pick("AT_LINE_START AT_WHITESPACE_END AT_WORD_START")))
}

fn style(dice: &mut Dice) -> String {
    dice.pick(STYLES).into()
}

fn escape(dice: &mut Dice) -> String {
    if dice.one_in(3) { dice.delimiter() } else { "\\".into() }
}

fn attribute(dice: &mut Dice, odds: usize, name: &str, value: impl FnOnce(&mut Dice) -> String) -> String {
    dice.maybe(odds, |dice| format!(" {name}=\"{}\"", escaped(&value(dice))))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
