//! Random text made from a grammar's own patterns.

use super::pattern::{Pattern, Step};
use super::words::is_marker;
use super::{DEFAULT, Syntax};
use crate::model::Random;
use crate::scan::ByteSet;

const FILLERS: &[&str] =
    &[" ", " ", " ", "\n", "\n", "", "", "\t", "x", " Ab_1 ", "0", "\n\n", "\n  ", "é", ".", "\\"];

pub(super) fn sample(syntax: &Syntax, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
    let openable: Vec<_> = syntax.openable().collect();
    let mut sampler = Sampler { syntax, random: Random(random), text };
    for _ in 0..6 {
        sampler.keywords(DEFAULT);
        if !openable.is_empty() && sampler.random.below(3) > 0 {
            let (index, delimiters) = openable[sampler.random.below(openable.len())];
            sampler.pattern(&delimiters.opener);
            sampler.keywords(index);
            sampler.pattern(&delimiters.closer);
        }
    }
    text.push(b'\n');
}

struct Sampler<'s> {
    syntax: &'s Syntax,
    random: Random<'s>,
    text: &'s mut Vec<u8>,
}

impl Sampler<'_> {
    fn keywords(&mut self, context: usize) {
        let keywords = &self.syntax.contexts[context].keywords;
        for _ in 0..self.random.below(if keywords.len() > 100 { 16 } else { 6 }) {
            self.text.extend(self.random.text(FILLERS));
            if !keywords.is_empty() {
                let chosen = self.random.below(keywords.len());
                self.pattern(&keywords[chosen].pattern);
            }
        }
    }

    /// Mostly text that matches, and sometimes a near miss.
    fn pattern(&mut self, pattern: &Pattern) {
        let is_careful = self.random.below(6) > 0;
        let before = self.text.last().copied().unwrap_or(b'\n');
        if is_careful && pattern.line_start && before != b'\n' {
            self.text.push(b'\n');
        } else if is_careful && pattern.left.is_some_and(|word| word.contains(before)) {
            self.text.push(b' ');
        }
        let start = self.text.len();
        for step in &pattern.steps {
            self.step(step, pattern);
        }
        if !pattern.is_live() {
            self.text.extend(pattern.written.iter().filter(|&&byte| !is_marker(byte)));
        }
        if pattern.ignore_case && self.random.one_in(2) {
            self.text[start..].make_ascii_uppercase();
        }
        if is_careful {
            self.text.extend(pattern.right.filter(|_| !pattern.ends_in_line_feed()).map(|_| b' '));
        } else if self.random.one_in(2) {
            let kept = self.random.below(self.text.len() - start + 1);
            self.text.truncate(start + kept);
        }
    }

    fn step(&mut self, step: &Step, pattern: &Pattern) {
        let nearby = || ByteSet::of(b"xy1_ -") | ByteSet::of(&pattern.written);
        match step {
            Step::Literal(bytes) => self.text.extend(bytes),
            Step::One(set) => self.member(*set),
            Step::Run { set, .. } => self.members(*set),
            Step::Star { stop, barriers } => {
                self.members(nearby() - *barriers);
                self.member(ByteSet::of(&[*stop]));
            }
            Step::FinalStar(word) => {
                self.members(nearby() & *word);
                self.member(ByteSet::of(b" ;\n"));
            }
            Step::Plus(plus) => {
                self.members(nearby() - plus.barriers);
                self.member(ByteSet::of(&[plus.stop]));
                // `+` takes one byte of the pattern's rest for itself.
                if self.random.below(4) > 0 && !plus.ends.contains(plus.stop) {
                    self.member(plus.ends);
                }
            }
            Step::FinalPlus(set) => self.members(nearby() & *set),
        }
    }

    fn members(&mut self, set: ByteSet) {
        for _ in 0..self.random.below(4) {
            self.member(set);
        }
    }

    /// Markers are left out, since mc cannot show them in a text.
    fn member(&mut self, set: ByteSet) {
        let members: Vec<u8> = set.iter().filter(|&byte| byte != 0 && !is_marker(byte)).collect();
        if !members.is_empty() {
            self.text.push(members[self.random.below(members.len())]);
        }
    }
}
