//! Oniguruma 6.9's regexes, as VS Code's engine for TextMate grammars uses them.

mod calls;
mod class;
mod escape;
mod group;
mod look_behind;
mod parser;
mod quantifier;
mod reference;
mod search;
mod source;
pub mod unicode;

use super::{Dialect, Parsed, Result, Syntax, check_length, check_size};
use crate::regex::tree::{Assertion, Node};
use crate::regex::{Error, ErrorKind, Regex};
use parser::{Parser, SlotRole};

impl Regex {
    /// Parses an Oniguruma regex.
    pub(crate) fn oniguruma(source: &str) -> Result<Self> {
        Self::new(source, Syntax::of(Dialect::Oniguruma))
    }

    /// Parses an Oniguruma regex in which each backslash with digits after it is a slot. It matches as if the
    /// slot's text were pasted into the source, with a backslash before each character that is special.
    pub(crate) fn oniguruma_with_slots(source: &str) -> Result<Self> {
        Self::new(source, Syntax { has_slots: true, ..Syntax::of(Dialect::Oniguruma) })
    }
}

/// Bytes in one regex. TextMate grammars keep their word lists in regexes.
const MOST_BYTES: usize = 256 << 10;
/// Steps in one regex, with its counted groups and its calls written out.
const MOST_STEPS: usize = 250_000;
/// Steps, each counted once for every level around it. Planning the code for a regex takes about that long.
const MOST_NESTED_STEPS: usize = 1_500_000;
/// The counts that a slot between braces can give.
const COUNTS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// Slots in one regex.
const MOST_SLOTS: usize = 64;
/// How often one regex may be parsed, for the different texts that its slots can hold. A long one counts several times.
const MOST_READINGS: usize = 48;

pub(super) fn parse(source: &str, syntax: Syntax) -> Result<Parsed> {
    check_length(source, MOST_BYTES, "split it into several rules")?;
    let parsed = Readings { source, syntax, left: MOST_READINGS }.parse(&[], &[])?;
    check_size(parsed.tree.size(false), MOST_STEPS, source)?;
    if nested_steps(&parsed.tree, 1) > MOST_NESTED_STEPS {
        let message = "this regex is both long and deeply nested, and past the limit for the two together";
        return Err(Error::new(ErrorKind::Limit, 0..source.len(), message, "split it into several rules"));
    }
    Ok(parsed)
}

fn nested_steps(node: &Node, depth: usize) -> usize {
    depth + node.children().iter().map(|child| nested_steps(child, depth + 1)).sum::<usize>()
}

/// Pasted text can change the syntax around it: if `\1` is empty, `a\1+` repeats the `a`. Such a regex is parsed
/// once for each case, and the trees become alternatives that begin with a test of the slot.
struct Readings<'s> {
    source: &'s str,
    syntax: Syntax,
    left: usize,
}

impl Readings<'_> {
    /// Parses the regex, given the texts of the `pasted` slots and that those in `not_empty` are not empty.
    fn parse(&mut self, pasted: &[(usize, &str)], not_empty: &[usize]) -> Result<Parsed> {
        self.left = self
            .left
            .checked_sub(self.source.len().div_ceil(MOST_BYTES / 16))
            .ok_or_else(|| self.too_tangled())?;
        let (mut parsed, roles) = Parser::parse(self.source, self.syntax, pasted)?;
        let undecided =
            |(slot, role): &(usize, SlotRole)| *role == SlotRole::Count || !not_empty.contains(slot);
        let Some((slot, role)) = roles.into_iter().find(undecided) else { return Ok(parsed) };
        if matches!(parsed.tree, Node::Routines(_)) {
            return Err(self.too_tangled());
        }
        let holds = |text| Node::Assert(Assertion::SlotIs(slot, text));
        let mut branches = Vec::new();
        for &text in if role == SlotRole::Count { &COUNTS[..] } else { &[""] } {
            match self.parse(&[pasted, &[(slot, text)]].concat(), not_empty) {
                Ok(reading)
                    if reading.group_count == parsed.group_count
                        && !matches!(reading.tree, Node::Routines(_)) =>
                {
                    parsed.work += reading.work;
                    branches.push(Node::Concat(vec![holds(text), reading.tree]));
                }
                // With this text the regex is invalid, so it matches nothing.
                Err(error) if error.kind == ErrorKind::Invalid => parsed.work += error.weight,
                Err(error) => return Err(error),
                Ok(_) => return Err(self.too_tangled()),
            }
        }
        if role == SlotRole::MustNotBeEmpty {
            let reading = self.parse(pasted, &[not_empty, &[slot]].concat())?;
            parsed.work += reading.work;
            branches.push(Node::Concat(vec![Node::look(holds(""), false, true), reading.tree]));
        }
        parsed.tree = Node::either(branches);
        check_size(parsed.tree.size(false).max(parsed.work), MOST_STEPS, self.source)?;
        Ok(parsed)
    }

    fn too_tangled(&self) -> Error {
        let message = "the syntax of this regex depends too much on the text that is pasted into it";
        let advice =
            r"put a reference in a group before you repeat it, as in `(?:\1)+`, and keep it out of classes";
        Error {
            weight: MOST_STEPS / 4,
            ..Error::new(ErrorKind::Unsupported, 0..self.source.len(), message, advice)
        }
    }
}
