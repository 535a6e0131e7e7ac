//! Classes in square brackets.

use std::cell::RefCell;
use std::collections::HashMap;

use super::escape::Escape;
use super::parser::{Flags, Item, Kind, Parser, SlotRole, spelled};
use super::unicode;
use crate::regex::class::{ANY, Class, CodeRange, LAST};
use crate::regex::dialects::reader::Symbol;
use crate::regex::dialects::{Result, class_with_slots};
use crate::regex::tree::{Node, TextSource};

const POSIX_NAMES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space",
    "upper", "word", "xdigit",
];

/// The cache is emptied when it holds this many classes.
const MOST_CACHED: usize = 2048;
/// A class that would have more spellings than this gets only those that are ASCII.
const MOST_SPELLINGS: usize = 8;

/// A class, and the spellings of its members that fold to several characters.
type Resolved = (Class, Vec<Node>);

thread_local! {
    /// Classes by their source. A grammar repeats a class such as `[$_[:alnum:]]` thousands of times, and each has
    /// hundreds of ranges.
    static CACHE: RefCell<HashMap<(String, Flags), Resolved>> = RefCell::default();
}

/// A class as it is written.
#[derive(Default)]
struct Bracket {
    negated: bool,
    /// The lists of members that `&&` separates.
    operands: Vec<Vec<Member>>,
    /// Whether a range of bytes covers all that begin a character beyond ASCII, as `\x00-\xFF` does.
    covers_lead_bytes: bool,
}

enum Member {
    Range(CodeRange),
    Named(Class),
    Nested(Bracket),
    Slot,
}

impl Bracket {
    /// Its members before it is negated, where each slot stands for `slot`.
    fn members(&self, slot: &Class) -> Class {
        let union = |members: &Vec<Member>| {
            let (mut ranges, mut classes) = (Vec::new(), Vec::new());
            for member in members {
                match member {
                    Member::Range(range) => ranges.push(*range),
                    Member::Named(class) => classes.push(class.clone()),
                    Member::Nested(inner) if inner.negated => classes.push(inner.members(slot).complement()),
                    Member::Nested(inner) => classes.push(inner.members(slot)),
                    Member::Slot => classes.push(slot.clone()),
                }
            }
            classes.iter().fold(Class::new(ranges), |all, class| all.union(class))
        };
        self.operands
            .iter()
            .map(union)
            .reduce(|all, operand| all.intersection(&operand))
            .unwrap_or_else(Class::empty)
    }

    /// About how many ranges `members` goes through, and how many its result has.
    fn range_counts(&self) -> (usize, usize) {
        let (mut visited, mut held, mut classes) = (0, 0, 0);
        for member in self.operands.iter().flatten() {
            let (inner_visited, inner_held) = match member {
                Member::Range(_) | Member::Slot => (0, 1),
                Member::Named(class) => (0, class.ranges().len()),
                Member::Nested(inner) => inner.range_counts(),
            };
            classes += usize::from(!matches!(member, Member::Range(_)));
            (visited, held) = (inner_visited.saturating_add(visited), held + inner_held);
        }
        (held.saturating_mul(classes + self.operands.len()).saturating_add(visited), held)
    }

    /// The steps that `resolve` takes.
    fn work(&self, flags: Flags, source: &str) -> usize {
        // Folding goes through all characters that have a case, unless the class is plainly ASCII.
        let is_plain = source.is_ascii() && !source.contains(['\\', '[']);
        self.range_counts().0 / 16
            + if !flags.ignore_case {
                0
            } else if is_plain {
                30
            } else {
                600
            }
    }

    fn resolve(&self, slot: &Class, flags: Flags) -> Resolved {
        let mut class = self.members(slot);
        let mut spellings = Vec::new();
        if flags.ignore_case && flags.ascii_only {
            class = class.with_other_ascii_cases();
        } else if flags.ignore_case {
            class = unicode::with_other_cases(&class);
            spellings = unicode::spellings_in(&class);
            if spellings.len() > MOST_SPELLINGS {
                spellings.retain(|spelling| spelling.is_ascii());
            }
        }
        if !self.negated {
            return (class, spellings.into_iter().map(spelled).collect());
        }
        // Oniguruma tests a class of single bytes on a character's first byte, but only if it is negated.
        if self.covers_lead_bytes && class.is_ascii() {
            class = class.union(&Class::new(vec![(0x80, LAST)]));
        }
        (class.complement(), Vec::new())
    }
}

impl Parser<'_> {
    /// Parses what follows the `[` at `start`.
    pub fn class(&mut self, start: usize) -> Result<Item> {
        let mut slots = Vec::new();
        let bracket = self.bracket(start, &mut slots)?;
        let key = (self.reader.text_since(start), self.flags);
        if self.seen_classes.insert(key.clone()) || !slots.is_empty() {
            self.spend(bracket.work(self.flags, &key.0))?;
        }
        let resolve = |slot: &Class| bracket.resolve(slot, self.flags);
        if !slots.is_empty() {
            let members = slots.iter().map(|&index| self.slot(TextSource::SlotMember(index))).collect();
            let node = class_with_slots(members, resolve(&ANY).0, resolve(&Class::empty()).0);
            self.slot_roles.extend(slots.iter().map(|&index| (index, SlotRole::MustNotBeEmpty)));
            return Ok(node.into());
        }
        let (class, spellings) = CACHE.with_borrow_mut(|cache| {
            if cache.len() == MOST_CACHED {
                cache.clear();
            }
            cache.entry(key).or_insert_with(|| resolve(&Class::empty())).clone()
        });
        if spellings.is_empty() || self.surroundings.is_in_look_behind() {
            return Ok(Node::Char(class).into());
        }
        let node = Node::Either(std::iter::once(Node::Char(class)).chain(spellings).collect());
        Ok(Item { node, kind: Kind::ClassWithSpellings })
    }

    /// Parses a class up to its `]`, and adds the slots in it to `slots`.
    fn bracket(&mut self, start: usize, slots: &mut Vec<usize>) -> Result<Bracket> {
        self.reader.open(start)?;
        let mut bracket = Bracket { negated: self.reader.eat('^'), ..Bracket::default() };
        let (first, mut members) = (self.reader.at, Vec::new());
        // A `]` that comes first is a member.
        while self.reader.at == first || !self.reader.eat(']') {
            let here = self.reader.at;
            if self.is_at_intersection(0) {
                self.reader.at += 2;
                bracket.operands.push(std::mem::take(&mut members));
            } else if let Symbol::Slot(index) = self.reader.ahead(0) {
                self.reader.at += 1;
                if self.is_at_range() {
                    return Err(self.reader.slot_in_range(here));
                }
                slots.push(index);
                members.push(Member::Slot);
            } else if self.is_at_nested_class() {
                self.reader.at += 1;
                members.push(Member::Nested(self.bracket(here, slots)?));
            } else {
                members.extend(self.member(start, &mut bracket)?);
            }
        }
        bracket.operands.push(members);
        self.reader.close();
        Ok(bracket)
    }

    /// Parses a character, a range or a named class.
    fn member(&mut self, start: usize, bracket: &mut Bracket) -> Result<Option<Member>> {
        let here = self.reader.at;
        let first = self.class_atom(start)?;
        let last = if self.is_at_range() {
            self.reader.at += 1;
            // In `[a-[b]]`, Oniguruma loses both the `a` and the hyphen.
            if self.is_at_nested_class() && !matches!(first, Escape::Class(_)) {
                return Ok(None);
            }
            Some(self.class_atom(start)?)
        } else {
            None
        };
        let code = |end: &Escape| match *end {
            Escape::Code(code) => Some(code),
            Escape::Byte(byte) => Some(byte.into()),
            Escape::Class(_) => None,
        };
        if let (Escape::Class(class), None) = (&first, &last) {
            return Ok(Some(Member::Named(class.clone())));
        }
        let ends = [&first, last.as_ref().unwrap_or(&first)];
        let range = code(ends[0]).zip(code(ends[1])).filter(|(low, high)| low <= high);
        let (low, mut high) = range.ok_or_else(|| self.reader.bad_range(here))?;
        // A range from a byte to a byte holds no character beyond ASCII.
        if ends.iter().all(|end| matches!(end, Escape::Byte(_) | Escape::Code(..0x80))) {
            bracket.covers_lead_bytes |= low <= 0xC2 && high >= 0xF4;
            high = high.min(0x7F);
        }
        high = high.min(LAST);
        Ok((low <= high).then_some(Member::Range((low, high))))
    }

    fn class_atom(&mut self, start: usize) -> Result<Escape> {
        let here = self.reader.at;
        if self.is_at_posix_name() {
            return self.posix_class().map(Escape::Class);
        }
        match self.reader.next() {
            Symbol::Char('\\') => self.character_escape(here),
            Symbol::Char(c) => Ok(Escape::Code(c.into())),
            Symbol::Slot(_) => Err(self.reader.slot_in_range(here)),
            Symbol::End => Err(self.reader.unclosed_class(start)),
        }
    }

    /// Parses `[:name:]` or `[:^name:]`.
    fn posix_class(&mut self) -> Result<Class> {
        let start = self.reader.at;
        self.reader.at += 2;
        let negated = self.reader.eat('^');
        let first = self.reader.at;
        while matches!(self.reader.ahead(0), Symbol::Char('a'..='z')) {
            self.reader.at += 1;
        }
        let name = self.reader.text_since(first);
        if POSIX_NAMES.contains(&name.as_str()) && self.reader.eat(':') && self.reader.eat(']') {
            return self.named_class(&name, negated, start);
        }
        let advice = format!("the names are {}", POSIX_NAMES.join(", "));
        Err(self.reader.invalid(start, "this is not the name of a POSIX class", &advice))
    }

    /// Whether `[:` is next, and `:]` comes soon after it, before any other `]`.
    fn is_at_posix_name(&self) -> bool {
        /// Oniguruma looks no further for the end of a name.
        const LONGEST_NAME: usize = 22;
        let is = |distance, c| self.reader.ahead(distance) == Symbol::Char(c);
        is(0, '[')
            && is(1, ':')
            && (2..LONGEST_NAME + 3).find(|&end| is(end, ']')).is_some_and(|end| end > 2 && is(end - 1, ':'))
    }

    fn is_at_nested_class(&self) -> bool {
        self.reader.is_at('[') && !self.is_at_posix_name()
    }

    fn is_at_intersection(&self, distance: usize) -> bool {
        (distance..distance + 2).all(|distance| self.reader.ahead(distance) == Symbol::Char('&'))
    }

    /// Whether a hyphen is next that is not the last of its list.
    fn is_at_range(&self) -> bool {
        self.reader.is_at('-') && self.reader.ahead(1) != Symbol::Char(']') && !self.is_at_intersection(1)
    }
}
