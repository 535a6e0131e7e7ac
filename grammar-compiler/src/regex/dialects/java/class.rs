//! Classes in brackets, and what ignoring case adds to a character.

use super::escape::Escape;
use super::parser::{Flags, Parser};
use super::property;
use crate::regex::class::{ANY, Class, CodeRange};
use crate::regex::dialects::reader::Symbol;
use crate::regex::dialects::{Result, class_with_slots};
use crate::regex::tree::{Node, TextSource};

/// The slots that a class names, and whether to read them as holding every character or none.
struct SlotUse {
    found: Vec<usize>,
    as_full: bool,
}

/// The union of the members so far, if there are any.
#[derive(Default)]
struct Members {
    ranges: Option<Vec<CodeRange>>,
    intersected: bool,
}

impl Members {
    fn add(&mut self, class: &Class) {
        self.ranges.get_or_insert_default().extend(class.ranges());
    }

    fn take(&mut self) -> Option<Class> {
        self.ranges.take().map(Class::new)
    }
}

impl Parser {
    /// Parses what follows a `[`.
    pub(super) fn class_node(&mut self, start: usize) -> Result<Node> {
        let mut slots = SlotUse { found: Vec::new(), as_full: false };
        let outside = self.bracketed(start, &mut slots)?;
        if slots.found.is_empty() {
            return Ok(Node::Char(outside));
        }
        // The class has one answer for the characters that are in a slot, and another for the rest.
        let members = slots.found.iter().map(|&index| self.text(TextSource::SlotMember(index), start));
        let members = members.collect::<Result<_>>()?;
        self.reader.at = start + 1;
        let inside = self.bracketed(start, &mut SlotUse { found: Vec::new(), as_full: true })?;
        Ok(class_with_slots(members, inside, outside))
    }

    fn bracketed(&mut self, start: usize, slots: &mut SlotUse) -> Result<Class> {
        let negated = self.reader.eat('^');
        let class = self.nested(start, |parser| parser.members(start, slots))?;
        self.reader.at += 1;
        Ok(if negated { class.complement() } else { class })
    }

    /// Parses up to a `]`, which is a member if it comes first.
    fn members(&mut self, start: usize, slots: &mut SlotUse) -> Result<Class> {
        let mut members = Members::default();
        loop {
            let symbol = self.peek();
            let here = self.reader.at;
            if symbol == Symbol::Char(']')
                && let Some(class) = members.take()
            {
                return Ok(class);
            }
            if self.eat('[') {
                members.add(&self.bracketed(here, slots)?);
            } else if self.eat('&') && self.eat('&') {
                let right = self.right_of_and(start, slots)?;
                let both = members.take().map_or(right.clone(), |left| left.intersection(&right));
                members.add(&both);
                members.intersected = true;
            } else if members.intersected && symbol != Symbol::End {
                let message = "Java gives a lone `&` after `&&` no steady meaning";
                return Err(self.reader.unsupported(here, message, r"write `\&`"));
            } else {
                self.reader.at = here;
                self.member(start, &mut members, slots)?;
            }
        }
    }

    fn right_of_and(&mut self, start: usize, slots: &mut SlotUse) -> Result<Class> {
        let and = self.reader.at - 2;
        let mut right = Members::default();
        while !matches!(self.peek(), Symbol::Char(']' | '&')) {
            let here = self.reader.at;
            right.add(&if self.eat('[') {
                self.bracketed(here, slots)?
            } else {
                self.nested(here, |parser| parser.members(start, slots))?
            });
        }
        right.take().ok_or_else(|| {
            self.reader.unsupported(
                and,
                "Java gives `&&` with nothing after it no steady meaning",
                "write one `&` to match it",
            )
        })
    }

    /// Parses one character, range or escape.
    fn member(&mut self, start: usize, members: &mut Members, slots: &mut SlotUse) -> Result<()> {
        let here = self.reader.at;
        let first = match self.class_atom(start, self.reader.ahead(2) == Symbol::Char('-'))? {
            Escape::Code(code) => code,
            Escape::Class(class) => {
                members.add(&class);
                return Ok(());
            }
            Escape::Slot(index) => {
                slots.found.push(index);
                members.add(&if slots.as_full { ANY.clone() } else { Class::empty() });
                return Ok(());
            }
            Escape::Node(_) => {
                return Err(self.reader.invalid(
                    here,
                    "this escape cannot stand in a class",
                    "move it out of the brackets",
                ));
            }
        };
        if self.peek() != Symbol::Char('-') || matches!(self.reader.ahead(1), Symbol::Char('[' | ']')) {
            members.add(&self.single(first));
            return Ok(());
        }
        self.reader.at += 1;
        match self.class_atom(start, true)? {
            Escape::Code(last) if first <= last => members.add(&self.range(first, last)),
            Escape::Slot(_) => return Err(self.reader.slot_in_range(here)),
            _ => return Err(self.reader.bad_range(here)),
        }
        Ok(())
    }

    fn class_atom(&mut self, start: usize, in_range: bool) -> Result<Escape> {
        match self.next() {
            Symbol::Char('\\') => self.escape(self.reader.at - 1, in_range),
            Symbol::Char(c) => Ok(Escape::Code(c.into())),
            Symbol::Slot(index) => Ok(Escape::Slot(index)),
            Symbol::End => Err(self.reader.unclosed_class(start)),
        }
    }

    /// What one character matches under the current flags.
    pub(super) fn single(&self, code: u32) -> Class {
        if !self.ignores_unicode_case() {
            return self.range(code, code);
        }
        let mut ranges = vec![(code, code)];
        property::add_same_letter(code, &mut ranges);
        Class::new(ranges)
    }

    fn range(&self, first: u32, last: u32) -> Class {
        let mut ranges = vec![(first, last)];
        if self.ignores_unicode_case() {
            property::add_other_cases((first, last), &mut ranges);
        } else if self.flags.has(Flags::IGNORE_CASE) {
            for (a, z) in [('A', 'Z'), ('a', 'z')] {
                let (from, to) = (first.max(a.into()), last.min(z.into()));
                if from <= to {
                    ranges.push((from ^ 0x20, to ^ 0x20));
                }
            }
        }
        Class::new(ranges)
    }

    fn ignores_unicode_case(&self) -> bool {
        self.flags.has(Flags::IGNORE_CASE | Flags::UNICODE_CASE) && !self.ascii_only
    }
}
