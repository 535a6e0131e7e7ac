//! Constant sets of characters, in which an ASCII character is found without decoding.

use super::{Attempt, char_before, line_feed};
use crate::support::class::for_each_listed;
use crate::support::unicode::decode;

/// Without an operating system flash counts for more than speed, so there a set has a bit for each ASCII
/// character. Elsewhere it has an answer for each byte.
const IS_PACKED: bool = crate::BARE_METAL;
const TABLE_BYTES: usize = if IS_PACKED { 16 } else { 256 };

/// What one byte tells of the character that it belongs to.
const OUTSIDE: u8 = 0;
const INSIDE: u8 = 1;
const UNDECIDED: u8 = 2;

/// A constant set of characters. An invalid byte counts as U+FFFD.
#[derive(Debug)]
pub struct CharSet {
    table: [u8; TABLE_BYTES],
    edges: &'static [u32],
    is_negated: bool,
}

impl CharSet {
    /// The set of the `ascii` characters, written as in a regex (`b"0-9A-Z_"`), and of some beyond ASCII.
    ///
    /// `edges` has the first code point of each of their ranges, and the one after its last, in rising order.
    #[must_use]
    pub const fn of(ascii: &[u8], edges: &'static [u32]) -> Self {
        Self::new(ascii, edges, false)
    }

    /// The set of all characters that are not in [`Self::of`].
    #[must_use]
    pub const fn except(ascii: &[u8], edges: &'static [u32]) -> Self {
        Self::new(ascii, edges, true)
    }

    const fn new(ascii: &[u8], edges: &'static [u32], is_negated: bool) -> Self {
        let mut table = [if !is_negated {
            0
        } else if IS_PACKED {
            u8::MAX
        } else {
            INSIDE
        }; TABLE_BYTES];
        for_each_listed!(byte in ascii, {
            if IS_PACKED { table[byte / 8] ^= 1 << (byte % 8) } else { table[byte] ^= INSIDE }
        });
        let mut byte = 0x80;
        while byte < TABLE_BYTES && (is_negated || !edges.is_empty()) {
            table[byte] = UNDECIDED;
            byte += 1;
        }
        Self { table, edges, is_negated }
    }

    /// What the byte at `at` tells. Beyond the text it is undecided, as the LF may be there.
    #[inline]
    fn verdict(&self, text: &[u8], at: usize) -> u8 {
        text.get(at).map_or(UNDECIDED, |&byte| self.verdict_on(byte))
    }

    #[inline]
    fn verdict_on(&self, byte: u8) -> u8 {
        match self.table.get(usize::from(if IS_PACKED { byte / 8 } else { byte })) {
            Some(bits) if IS_PACKED => bits >> (byte % 8) & 1,
            Some(&verdict) => verdict,
            None => UNDECIDED,
        }
    }

    pub(super) fn contains(&self, c: char) -> bool {
        if c.is_ascii() {
            return self.verdict_on(c as u8) == INSIDE;
        }
        (self.edges.partition_point(|&edge| edge <= u32::from(c)) % 2 == 1) != self.is_negated
    }

    /// The offset after the character at `at`, if that is a member.
    #[inline]
    pub(super) fn after_member(&self, attempt: &Attempt<'_>, at: usize) -> Option<usize> {
        match self.verdict(attempt.subject.text, at) {
            OUTSIDE => None,
            INSIDE => Some(at.wrapping_add(1)),
            _ => self.after_undecided_member(attempt, at),
        }
    }

    /// The end of a line is not rare, so that case is decided before anything is set up for decoding.
    #[cold]
    #[inline(never)]
    fn after_undecided_member(&self, attempt: &Attempt<'_>, at: usize) -> Option<usize> {
        if at < attempt.subject.text.len() {
            return self.after_decoded_member(attempt.subject.text, at);
        }
        line_feed(attempt, at).filter(|_| self.verdict_on(b'\n') == INSIDE)
    }

    #[inline(never)]
    fn after_decoded_member(&self, text: &[u8], at: usize) -> Option<usize> {
        let (c, len) = decode(text.get(at..)?)?;
        self.contains(c).then_some(at.wrapping_add(len))
    }

    /// The offset after all members from `at` on.
    #[inline]
    pub(super) fn after_members(&self, attempt: &Attempt<'_>, mut at: usize) -> usize {
        loop {
            match self.verdict(attempt.subject.text, at) {
                INSIDE => at = at.wrapping_add(1),
                OUTSIDE => return at,
                _ => return self.after_undecided_members(attempt, at),
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn after_undecided_members(&self, attempt: &Attempt<'_>, at: usize) -> usize {
        if at < attempt.subject.text.len() {
            return self.after_decoded_members(attempt, at);
        }
        line_feed(attempt, at).filter(|_| self.verdict_on(b'\n') == INSIDE).unwrap_or(at)
    }

    #[inline(never)]
    fn after_decoded_members(&self, attempt: &Attempt<'_>, mut at: usize) -> usize {
        while let Some(after) = self.after_member(attempt, at) {
            at = after;
        }
        at
    }

    /// How many ASCII members `text` begins with, unless a byte beyond ASCII may be one too.
    #[inline]
    pub(super) fn ascii_members(&self, text: &[u8]) -> Option<usize> {
        let mut verdicts = text.iter().map(|&byte| self.verdict_on(byte)).enumerate();
        match verdicts.find(|&(_, verdict)| verdict != INSIDE) {
            Some((count, verdict)) => (verdict == OUTSIDE).then_some(count),
            None => Some(text.len()),
        }
    }

    /// Whether a member ends at `at`.
    #[inline]
    pub(super) fn has_char_before(&self, attempt: &Attempt<'_>, at: usize) -> bool {
        match self.verdict(attempt.subject.text, at.wrapping_sub(1)) {
            OUTSIDE => false,
            INSIDE => true,
            _ => at != 0 && self.has_decoded_char_before(attempt, at),
        }
    }

    #[cold]
    #[inline(never)]
    fn has_decoded_char_before(&self, attempt: &Attempt<'_>, at: usize) -> bool {
        char_before(attempt, at).is_some_and(|(c, _)| self.contains(c))
    }

    /// Whether there is a member on just one side of `at`. The set must not hold LF.
    #[inline]
    pub(super) fn has_edge(&self, attempt: &Attempt<'_>, at: usize) -> bool {
        let verdict = |at| attempt.subject.text.get(at).map_or(OUTSIDE, |&byte| self.verdict_on(byte));
        let (left, right) = (verdict(at.wrapping_sub(1)), verdict(at));
        if left | right < UNDECIDED { left != right } else { self.has_decoded_edge(attempt, at) }
    }

    #[cold]
    #[inline(never)]
    fn has_decoded_edge(&self, attempt: &Attempt<'_>, at: usize) -> bool {
        self.has_char_before(attempt, at) != self.after_member(attempt, at).is_some()
    }

    /// Whether there is a character at `at` that is no member.
    #[inline]
    pub(super) fn rules_out(&self, attempt: &Attempt<'_>, at: usize) -> bool {
        self.after_member(attempt, at).is_none() && at < attempt.subject.end()
    }
}
