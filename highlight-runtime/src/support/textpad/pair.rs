//! Character literals whose ends differ, such as `&amp;`. They count only if they close on their line.

use super::{Scanner, is_blank};
use crate::support::Paint;

/// The characters of such a literal.
#[derive(Debug)]
pub struct Pair {
    /// `CharStart`.
    pub open: &'static [u8],
    /// `CharEnd`.
    pub close: &'static [u8],
    /// `CharEsc`, or nothing.
    pub escape: &'static [u8],
    /// The literal's paint.
    pub paint: Paint,
}

/// What keeps a line full of unclosed openers from being scanned once for each.
#[derive(Debug, Default)]
pub(super) struct Failures {
    /// Where the last search that failed gave up: with blanks allowed, and without.
    reach: [usize; 2],
    /// The end of the last run of escapes that was measured.
    escapes_end: usize,
}

impl Scanner<'_> {
    /// Takes the literal whose opener comes next, if it closes on this line.
    #[inline]
    pub fn take_pair(&mut self, pair: &Pair) -> bool {
        self.pair_length(pair, false).map(|length| self.take(length, pair.paint)).is_some()
    }

    /// The same, if it closes before any blank.
    #[inline]
    pub fn take_pair_without_blank(&mut self, pair: &Pair) -> bool {
        self.pair_length(pair, true).map(|length| self.take(length, pair.paint)).is_some()
    }

    fn pair_length(&mut self, pair: &Pair, ends_at_blank: bool) -> Option<usize> {
        if self.cursor.pos < self.failed_pairs.reach[usize::from(ends_at_blank)] {
            // The search that failed went the same way from here, unless it took this opener for an escape.
            return if pair.open == pair.escape { self.close_after_escapes(pair) } else { None };
        }
        let (mut length, mut is_escaped) = (pair.open.len(), false);
        while let Some(&byte) = self.ahead(length).first()
            && !(byte == b'\n' || (ends_at_blank && is_blank(byte)))
        {
            if is_escaped {
                (length, is_escaped) = (length + 1, false);
            } else if self.sees(length, pair.close) {
                length += pair.close.len();
                if pair.escape != pair.close || !self.sees(length, pair.close) {
                    return Some(length);
                }
                length += pair.close.len();
            } else {
                is_escaped = !pair.escape.is_empty() && self.sees(length, pair.escape);
                length += if is_escaped { pair.escape.len() } else { 1 };
            }
        }
        self.failed_pairs.reach[usize::from(ends_at_blank)] = self.cursor.pos + length;
        None
    }

    /// For an opener that is also the escape: it closes if an even number more of them lead to the closer.
    #[cold]
    fn close_after_escapes(&mut self, pair: &Pair) -> Option<usize> {
        let mut length = self.failed_pairs.escapes_end.saturating_sub(self.cursor.pos);
        while !pair.escape.is_empty() && self.sees(length, pair.escape) {
            length += pair.escape.len();
        }
        self.failed_pairs.escapes_end = self.cursor.pos + length;
        // An odd multiple of a number has as many trailing zeros as that number.
        let is_unescaped = length.trailing_zeros() == pair.escape.len().trailing_zeros();
        (is_unescaped && self.sees(length, pair.close)).then_some(length + pair.close.len())
    }
}
