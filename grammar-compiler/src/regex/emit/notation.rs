//! Writes steps as a regex again, for the comments on helpers.

use super::steps::Printer;
use crate::regex::class::{Class, DIGIT, DOT, LAST, SPACE, WORD};
use crate::regex::plan::{Direction, Edge, Manner, Step};
use crate::regex::tree::{Assertion, MANY, TextSource};

/// No comment shows more, so writing stops soon after this many bytes.
const LONGEST: usize = 400;

impl Printer<'_> {
    pub fn notation(&self, steps: &[Step]) -> String {
        let mut text = String::new();
        for step in steps {
            if text.len() > LONGEST {
                return text + "…";
            }
            text += &self.step_notation(step);
        }
        text
    }

    fn step_notation(&self, step: &Step) -> String {
        match step {
            Step::Literal(literal) => literal.text.chars().map(|c| escaped(c, r"\.[](){}*+?|^$")).collect(),
            Step::Char(members) => class(members),
            Step::Assert(Assertion::Start) => "^".to_owned(),
            Step::Assert(Assertion::End) => r"\z".to_owned(),
            Step::Assert(Assertion::LineEnd) => "$".to_owned(),
            Step::Assert(Assertion::WordBoundary) => r"\b".to_owned(),
            Step::Assert(Assertion::NoWordBoundary) => r"\B".to_owned(),
            Step::Assert(_) => unreachable!("Java has no other assertion"),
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
            Step::Atomic(body) => self.notation(body),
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
            [Step::Char(_)] => text,
            [Step::Literal(literal)] if literal.text.chars().count() == 1 => text,
            [Step::Choice(_)] if text.ends_with(')') => text,
            _ => format!("({text})"),
        }
    }
}

pub fn class(class: &Class) -> String {
    const MOST_RANGES: usize = 16;
    let named = [(".", &*DOT), (r"\d", &DIGIT), (r"\w", &WORD), (r"\s", &SPACE)];
    if let Some((name, _)) = named.iter().find(|named| named.1 == class) {
        return (*name).to_owned();
    }
    let is_negated = class.contains(LAST);
    let ranges = if is_negated { class.complement().char_ranges() } else { class.char_ranges() };
    let mut text = String::from(if is_negated { "[^" } else { "[" });
    for &(first, last) in ranges.iter().take(MOST_RANGES) {
        text += &escaped(first, r"\[]^-");
        if last > first {
            text += if u32::from(last) > u32::from(first) + 1 { "-" } else { "" };
            text += &escaped(last, r"\[]^-");
        }
    }
    text + if ranges.len() > MOST_RANGES { "…]" } else { "]" }
}

fn escaped(c: char, special: &str) -> String {
    match c {
        _ if special.contains(c) => format!(r"\{c}"),
        ' '..='~' => c.to_string(),
        '\t' | '\n' | '\r' => c.escape_default().to_string(),
        _ => format!(r"\x{{{:X}}}", u32::from(c)),
    }
}
