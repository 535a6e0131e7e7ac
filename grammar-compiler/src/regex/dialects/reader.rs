//! The source of a regex as a parser reads it: one symbol at a time, each with its place for errors.

use std::ops::Range;

use super::Result;
use crate::diagnostics::limits;
use crate::regex::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Symbol {
    Char(char),
    /// Stands for the text of the slot with this index.
    Slot(usize),
    End,
}

/// A symbol and the bytes of the source that it came from.
pub type Placed = (Symbol, Range<usize>);

pub struct Reader {
    symbols: Vec<Placed>,
    source_len: usize,
    /// The index of the next symbol.
    pub at: usize,
    /// How many groups and classes are open.
    depth: usize,
}

impl Reader {
    pub fn new(symbols: Vec<Placed>, source: &str) -> Self {
        Self { symbols, source_len: source.len(), at: 0, depth: 0 }
    }

    /// The symbol that is `distance` after the next one.
    pub fn ahead(&self, distance: usize) -> Symbol {
        self.symbol(self.at + distance)
    }

    pub fn symbol(&self, index: usize) -> Symbol {
        if index < self.symbols.len() { self.symbols[index].0 } else { Symbol::End }
    }

    pub fn next(&mut self) -> Symbol {
        let symbol = self.ahead(0);
        self.at += usize::from(!matches!(symbol, Symbol::End));
        symbol
    }

    pub fn is_at(&self, wanted: char) -> bool {
        matches!(self.ahead(0), Symbol::Char(c) if c == wanted)
    }

    /// Moves past `wanted` if it is next.
    pub fn eat(&mut self, wanted: char) -> bool {
        let is_there = self.is_at(wanted);
        self.at += usize::from(is_there);
        is_there
    }

    /// Moves past a digit if one is next, and gives its value.
    pub fn digit(&mut self, radix: u32) -> Option<u32> {
        let Symbol::Char(c) = self.ahead(0) else { return None };
        c.to_digit(radix).inspect(|_| self.at += 1)
    }

    /// Reads from one to `most_digits` digits. A number that is too large becomes `u32::MAX`.
    pub fn number(&mut self, radix: u32, most_digits: usize) -> Option<u32> {
        let digits = std::iter::from_fn(|| self.digit(radix)).take(most_digits);
        digits.reduce(|number, digit| number.saturating_mul(radix).saturating_add(digit))
    }

    /// The characters from the symbol `start` up to here.
    pub fn text_since(&self, start: usize) -> String {
        let chars = self.symbols[start..self.at].iter();
        chars.filter_map(|placed| if let Symbol::Char(c) = placed.0 { Some(c) } else { None }).collect()
    }

    /// Notes that a group or a class begins at `start`. The limit on their nesting also keeps every later pass
    /// over the tree from overflowing the stack.
    pub fn open(&mut self, start: usize) -> Result<()> {
        if self.depth == limits::REGEX_NESTING {
            let message =
                format!("groups and classes nest deeper than the limit of {}", limits::REGEX_NESTING);
            return Err(self.error(ErrorKind::Limit, start, &message, "remove brackets that change nothing"));
        }
        self.depth += 1;
        Ok(())
    }

    pub fn close(&mut self) {
        self.depth -= 1;
    }

    pub fn invalid(&self, start: usize, message: &str, advice: &str) -> Error {
        self.error(ErrorKind::Invalid, start, message, advice)
    }

    pub fn unsupported(&self, start: usize, message: &str, advice: &str) -> Error {
        self.error(ErrorKind::Unsupported, start, message, advice)
    }

    /// An error about the symbols from `start` up to here.
    pub fn error(&self, kind: ErrorKind, start: usize, message: &str, advice: &str) -> Error {
        let range_of = |index: usize| {
            self.symbols.get(index).map_or(self.source_len..self.source_len, |placed| placed.1.clone())
        };
        let range = range_of(start).start..range_of(self.at.saturating_sub(1).max(start)).end;
        Error::new(kind, range, message, advice)
    }

    // The faults that read the same in every dialect.

    pub fn unopened_group(&self) -> Error {
        self.invalid(self.at - 1, "this `)` closes no group", r"write `\)` to match it")
    }

    pub fn unclosed_group(&self, start: usize) -> Error {
        self.invalid(start, "this group is never closed", r"add `)`, or write `\(` to match a bracket")
    }

    pub fn unclosed_class(&self, start: usize) -> Error {
        self.invalid(start, "this class is never closed", r"add `]`, or write `\[` to match a bracket")
    }

    pub fn bad_range(&self, start: usize) -> Error {
        let advice = r"put the lower character first, or write `\-` to match a hyphen";
        self.invalid(start, "this is not a range of characters", advice)
    }

    pub fn slot_in_range(&self, start: usize) -> Error {
        self.unsupported(start, "a range cannot end in captured text", r"write `\-` to match a hyphen")
    }

    pub fn nothing_to_repeat(&self, start: usize, quantifier: char) -> Error {
        let advice = format!(r"write `\{quantifier}` to match the character");
        self.invalid(start, &format!("this `{quantifier}` has nothing to repeat"), &advice)
    }

    pub fn last_backslash(&self, start: usize) -> Error {
        self.invalid(start, "the regex ends in a backslash", r"write `\\` to match one")
    }

    pub fn count_past_limit(&self, start: usize) -> Error {
        let message = format!("this count is past the limit of {}", limits::REGEX_COUNT);
        self.error(ErrorKind::Limit, start, &message, "use `*` or `+`")
    }
}
