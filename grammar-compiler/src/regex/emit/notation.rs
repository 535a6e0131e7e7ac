//! Writes steps as a regex again, for the comments on helpers.

use super::steps::Printer;
use crate::regex::class::{Class, DIGIT, DOT, LAST, NOT_LINE_FEED, SPACE, WORD};
use crate::regex::dialects::oniguruma::unicode;
use crate::regex::plan::{Direction, Edge, Manner, Step};
use crate::regex::tree::{Assertion, MANY, TextSource};

/// The start of a long regex is enough to know it by, so writing stops after this many characters.
const LONGEST: usize = 200;
const SPECIAL: &str = r"\.[](){}*+?|^$";

impl Printer<'_> {
    pub fn notation(&self, steps: &[Step]) -> String {
        let mut text = String::new();
        for step in steps {
            text += &self.step_notation(step);
            if text.len() > LONGEST * 4 {
                break;
            }
        }
        shortened(text)
    }

    fn step_notation(&self, step: &Step) -> String {
        match step {
            Step::Literal(literal) => literal.text.chars().map(|c| escaped(c, SPECIAL)).collect(),
            Step::Char(members) => class(members),
            Step::Folded(text) => text.chars().map(|c| escaped(c, SPECIAL)).collect(),
            Step::Words(list) => format!("<one of {} words>", list.words.len()),
            Step::Assert(assertion) => match assertion {
                Assertion::Start => "^",
                Assertion::FileStart => r"\A",
                Assertion::Anchor => r"\G",
                Assertion::End => r"\z",
                Assertion::LineEnd | Assertion::EndOrLineFeed => "$",
                Assertion::WordBoundary | Assertion::UnicodeWordBoundary | Assertion::ByteWordBoundary => {
                    r"\b"
                }
                Assertion::NoWordBoundary
                | Assertion::NoUnicodeWordBoundary
                | Assertion::NoByteWordBoundary => r"\B",
                Assertion::SlotIs(..) => "<test of a slot>",
            }
            .to_owned(),
            Step::Capture(_, body) => format!("({})", self.notation(body)),
            Step::Call(_) => "<call>".to_owned(),
            Step::Text { source: TextSource::Group(group), .. } => format!(r"\{}", self.kept[*group]),
            Step::Text { .. } => "<slot>".to_owned(),
            Step::Group(Edge::Open, _) => "(".to_owned(),
            Step::Group(Edge::Close, _) => ")".to_owned(),
            Step::Group(Edge::Clear, _) => String::new(),
            Step::Choice(choice) => match &choice.branches[..] {
                [body, empty] if empty.steps.is_empty() => self.atom(&body.steps) + "?",
                branches => {
                    let each: Vec<_> = branches.iter().map(|branch| self.notation(&branch.steps)).collect();
                    format!("({})", each.join("|"))
                }
            },
            Step::Repeat(repeat) => {
                let count = match (repeat.min, repeat.max) {
                    (0, MANY) => "*".to_owned(),
                    (1, MANY) => "+".to_owned(),
                    (min, MANY) => format!("{{{min},}}"),
                    (min, max) if min == max => format!("{{{min}}}"),
                    (min, max) => format!("{{{min},{max}}}"),
                };
                let is_lazy = matches!(repeat.manner, Manner::Lazy | Manner::Tangled { is_lazy: true });
                self.atom(&repeat.body) + &count + if is_lazy { "?" } else { "" }
            }
            Step::Atomic(body) | Step::Tangle(body) => self.notation(body),
            Step::Look { body, direction, negated } => {
                let behind = if *direction == Direction::Ahead { "" } else { "<" };
                format!("(?{behind}{}{})", if *negated { '!' } else { '=' }, self.notation(body))
            }
            Step::Automaton(automaton) => self.notation(&automaton.replaces),
        }
    }

    /// As something that a quantifier can follow.
    fn atom(&self, steps: &[Step]) -> String {
        let text = self.notation(steps);
        match steps {
            [Step::Char(_) | Step::Capture(..)] => text,
            [Step::Literal(literal)] if literal.text.chars().count() == 1 => text,
            [Step::Choice(_)] if text.ends_with(')') => text,
            _ => format!("({text})"),
        }
    }
}

pub fn shortened(mut text: String) -> String {
    if let Some((cut, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(cut.., "…");
    }
    text
}

pub fn class(class: &Class) -> String {
    const MOST_RANGES: usize = 16;
    let named = [(".", &*DOT), (".", &NOT_LINE_FEED), (r"\d", &DIGIT), (r"\w", &WORD), (r"\s", &SPACE)];
    if let Some((name, _)) = named.iter().find(|named| named.1 == class) {
        return (*name).to_owned();
    }
    let is_property = |name| unicode::property(name).is_some_and(|property| property == *class);
    match () {
        () if class.is_ascii() || class.has_all_beyond_ascii() => {}
        () if class.contains_ascii(b'_') && *class == *unicode::WORD => return r"\w".to_owned(),
        () if class.contains_ascii(b' ') && is_property("space") => return r"\s".to_owned(),
        () if class.contains_ascii(b'0') && is_property("digit") => return r"\d".to_owned(),
        () => {}
    }
    let is_negated = class.contains(LAST);
    // A gap lies between any two ranges, so the first few of either kind tell the first few of the other.
    let (first, others) = class.ranges().split_at(class.ranges().len().min(MOST_RANGES + 2));
    let shown = Class::new(first.iter().chain(others.last()).copied().collect());
    let mut ranges = if is_negated { shown.complement().char_ranges() } else { shown.char_ranges() };
    let is_cut = ranges.len() > MOST_RANGES;
    if is_cut {
        // The start of a Unicode property would tell a reader little.
        ranges.truncate(ranges.iter().filter(|range| range.0.is_ascii()).count().max(2));
    }
    let mut text = String::from(if is_negated { "[^" } else { "[" });
    for &(first, last) in ranges.iter().take(MOST_RANGES) {
        text += &escaped(first, r"\[]^-");
        if last > first {
            text += if u32::from(last) > u32::from(first) + 1 { "-" } else { "" };
            text += &escaped(last, r"\[]^-");
        }
    }
    text + if is_cut { "…]" } else { "]" }
}

fn escaped(c: char, special: &str) -> String {
    match c {
        _ if special.contains(c) => format!(r"\{c}"),
        ' '..='~' => c.to_string(),
        '\t' | '\n' | '\r' => c.escape_default().to_string(),
        _ => format!(r"\x{{{:X}}}", u32::from(c)),
    }
}
