//! The text, and the steps that patterns are made of. Each step takes an offset and gives the one after it.
//!
//! On a line of unclosed `{`, mc tries `{*}` at each one and reads to the end of the line every time. Here a scan
//! keeps its result in a `Memo`, with the range of starts that would give the same. Patterns are tried from left to
//! right and never backtrack, so that is enough for each scan to read a byte only once.

use core::fmt::Debug;
use core::marker::PhantomData;

use super::{Hit, NEVER, Offset, Rules};
use crate::support::{Class, KeywordTable, Keywords, Paint};

/// How many LFs one run may pass. Without a bound, each line could cost as much as the whole text.
pub const MOST_RUN_LINES: usize = 255;

const LINE_FEED: Class = Class::new(b"\n");

/// The result of a scan, which is the same for every start in `from..to`.
#[derive(Clone, Copy, Debug)]
pub struct Memo {
    from: Offset,
    to: Offset,
    result: Offset,
}

/// An array of [`Memo`]s.
pub trait Memos: AsMut<[Memo]> + Debug {
    /// With nothing remembered.
    const EMPTY: Self;
}

impl<const N: usize> Memos for [Memo; N] {
    const EMPTY: Self = [Memo { from: 0, to: 0, result: 0 }; N];
}

/// Which [`Memo`] a scan keeps its result in.
#[derive(Clone, Copy, Debug)]
pub struct Slot(pub usize);

impl Slot {
    /// For a scan that cannot pass a byte at which its pattern starts again.
    pub const NONE: Self = Self(usize::MAX);
}

/// A table of whole words.
#[derive(Clone, Copy, Debug)]
pub struct Words<Table = &'static Keywords> {
    /// Each is one byte, and then only bytes of `right`.
    pub table: Table,
    /// The bytes that may not come before a word.
    pub left: &'static Class,
    /// The bytes that may not come after a word.
    pub right: &'static Class,
    /// The length of the longest.
    pub longest: usize,
}

/// The text from the first line to be scanned. Every position outside it reads as LF.
#[derive(Debug)]
pub struct Text<'t, R: Rules> {
    pub(super) bytes: &'t [u8],
    /// The start of the whole text, if it is in sight.
    pub(super) zero: Offset,
    pub(super) run_was_cut: bool,
    memos: R::Memos,
    rules: PhantomData<R>,
}

impl<'t, R: Rules> Text<'t, R> {
    #[inline]
    pub(super) const fn new(bytes: &'t [u8], zero: Offset) -> Self {
        Self { bytes, zero, run_was_cut: false, memos: R::Memos::EMPTY, rules: PhantomData }
    }

    /// The byte at `at`.
    #[inline]
    #[must_use]
    pub fn byte(&self, at: Offset) -> u8 {
        self.bytes.get(at.cast_unsigned()).copied().unwrap_or(b'\n')
    }

    /// The byte as patterns see it.
    #[inline]
    fn seen(&self, at: Offset) -> u8 {
        if R::IGNORE_CASE { self.byte(at).to_ascii_lowercase() } else { self.byte(at) }
    }

    /// `linestart`.
    #[inline]
    #[must_use]
    pub fn line_start(&self, at: Offset) -> Option<Offset> {
        (self.byte(at - 1) == b'\n').then_some(at)
    }

    /// The left test of `whole`.
    #[inline]
    #[must_use]
    pub fn word_start(&self, at: Offset, word: &Class) -> Option<Offset> {
        (!word.contains(self.byte(at - 1))).then_some(at)
    }

    /// The right test of `whole`.
    #[inline]
    #[must_use]
    pub fn word_end(&self, at: Offset, word: &Class) -> Option<Offset> {
        (!word.contains(self.byte(at))).then_some(at)
    }

    /// mc ignores a keyword that ends at the very start of the text.
    #[inline]
    #[must_use]
    pub fn past_start(&self, at: Offset) -> Option<Offset> {
        (at > self.zero).then_some(at)
    }

    /// Plain bytes, none of which is an LF.
    #[inline]
    #[must_use]
    pub fn literal(&self, at: Offset, expected: &[u8]) -> Option<Offset> {
        let found = self.bytes.get(at.cast_unsigned()..)?.get(..expected.len())?;
        let is_equal = match (R::IGNORE_CASE, R::FAST) {
            (false, true) => found == expected,
            (false, false) => found.iter().zip(expected).all(|(found, expected)| found == expected),
            (true, _) => {
                found.iter().zip(expected).all(|(found, &expected)| found.to_ascii_lowercase() == expected)
            }
        };
        is_equal.then(|| at + expected.len().cast_signed())
    }

    /// Plain bytes with an LF among them, which also matches outside the text.
    #[inline]
    #[must_use]
    pub fn lines(&self, at: Offset, expected: &[u8]) -> Option<Offset> {
        expected.iter().try_fold(at, |at, &byte| (self.seen(at) == byte).then_some(at + 1))
    }

    /// A [`Self::literal`] with no byte of `word` before it or after it.
    #[inline]
    #[must_use]
    pub fn whole(&self, at: Offset, expected: &[u8], word: &Class) -> Option<Offset> {
        let end = self.literal(at, expected)?;
        self.word_start(at, word)?;
        self.word_end(end, word)
    }

    /// `\{set\}`.
    #[inline]
    #[must_use]
    pub fn one_of(&self, at: Offset, set: &Class) -> Option<Offset> {
        set.contains(self.byte(at)).then_some(at + 1)
    }

    /// `\[set\]` for a set without LF, and a final `+`.
    #[inline]
    #[must_use]
    pub fn run(&mut self, at: Offset, set: &Class, slot: Slot) -> Offset {
        self.remembered(at, slot, |text| {
            let end = text.find(at, |byte| !set.contains(byte));
            (end, end)
        })
    }

    /// `\[set\]` for a set with LF. It stops at the end of the text, where mc would run for ever.
    #[must_use]
    pub fn run_of_lines(&mut self, at: Offset, set: &Class, slot: Slot) -> Offset {
        self.remembered(at, slot, |text| {
            let (mut end, mut lines, mut first_line_end) = (at, 0, None);
            while end < text.bytes.len().cast_signed() && set.contains(text.byte(end)) {
                if text.byte(end) == b'\n' {
                    first_line_end.get_or_insert(end);
                    lines += 1;
                    if lines > MOST_RUN_LINES {
                        text.run_was_cut = true;
                        break;
                    }
                }
                end += 1;
            }
            (first_line_end.unwrap_or(end), end)
        })
    }

    /// The end of the run `start..end`, less its last byte if that is the pattern's `next`.
    #[inline]
    #[must_use]
    pub fn give_back(&self, start: Offset, end: Offset, next: u8) -> Offset {
        end - Offset::from(end > start && self.seen(end - 1) == next)
    }

    /// `*` and its stop: through the first `stop` on the line.
    #[inline]
    #[must_use]
    pub fn through(&mut self, at: Offset, stop: u8, slot: Slot) -> Option<Offset> {
        let found = self.remembered(at, slot, |text| {
            let found = match stop {
                b'\n' => text.line_feed(at, text.bytes.len().cast_signed()),
                _ => text.find(at, |byte| byte == b'\n' || Self::is(byte, stop)),
            };
            (found, found)
        });
        (self.seen(found) == stop).then_some(found + 1)
    }

    /// `+` and its stop: through the last `stop` before a barrier, or sooner through a byte of `ends` that
    /// follows a `stop`. LF is always a barrier.
    #[must_use]
    pub fn through_last(
        &mut self,
        at: Offset,
        stop: u8,
        ends: &Class,
        barriers: &Class,
        slot: Slot,
    ) -> Option<Offset> {
        let end = self.remembered(at, slot, |text| {
            let (mut next, mut last_stop) = (at, None);
            loop {
                let byte = text.byte(next);
                // mc remembers the stop as an offset, with 0 for none.
                if Self::is(byte, stop) {
                    last_stop = Some(next).filter(|&next| next != text.zero);
                }
                match last_stop {
                    Some(last) if ends.contains(byte) => return (last, next + 1),
                    Some(last) if barriers.contains(byte) => return (last, last + 1),
                    None if barriers.contains(byte) => return (next, NEVER),
                    _ => next += 1,
                }
            }
        });
        (end != NEVER).then_some(end)
    }

    /// The keyword of a table that matches at `at`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn lookup(&self, at: Offset, words: &Words<impl KeywordTable>) -> Option<Hit> {
        // With the byte before, the first byte and two vectors in sight, a short word needs no loop.
        if R::FAST
            && let Some(table) = words.table.fast()
            && let Some(around @ [before, _, tail @ ..]) =
                self.bytes.get(at.cast_unsigned().wrapping_sub(1)..).and_then(<[u8]>::first_chunk::<34>)
            && let Some(word) = around[1..].first_chunk()
            && let length = 1 + words.right.leading(tail)
            && (length <= word.len() || words.longest <= word.len())
        {
            let paint =
                if words.left.contains(*before) { Paint::NONE } else { table.get_short(word, length) };
            return Hit::plain(at + length.cast_signed(), paint).filter(|_| paint != Paint::NONE);
        }
        self.lookup_by_bytes(at, words)
    }

    #[inline(never)]
    fn lookup_by_bytes(&self, at: Offset, words: &Words<impl KeywordTable>) -> Option<Hit> {
        let mut end = self.word_start(at, words.left)? + 1;
        while end.abs_diff(at) <= words.longest && words.right.contains(self.byte(end)) {
            end += 1;
        }
        let paint = words.table.paint_of(self.bytes.get(at.cast_unsigned()..end.cast_unsigned())?);
        Hit::plain(end, paint).filter(|_| paint != Paint::NONE)
    }

    /// The first LF from `at` on, if it is before `bound`; else no less than `bound`.
    #[inline]
    pub(super) fn line_feed(&self, mut at: Offset, bound: Offset) -> Offset {
        if R::FAST && (0..bound).contains(&at) {
            return LINE_FEED.find(self.bytes, at.cast_unsigned(), bound.cast_unsigned()).cast_signed();
        }
        while at < bound && self.byte(at) != b'\n' {
            at += 1;
        }
        at
    }

    #[inline]
    fn is(byte: u8, expected: u8) -> bool {
        if R::IGNORE_CASE { byte.to_ascii_lowercase() == expected } else { byte == expected }
    }

    /// `is_wanted` must accept LF.
    #[inline]
    fn find(&self, mut at: Offset, is_wanted: impl Fn(u8) -> bool) -> Offset {
        while !is_wanted(self.byte(at)) {
            at += 1;
        }
        at
    }

    /// `scan` gives the last start for which its result holds, and the result.
    #[inline]
    pub(super) fn remembered(
        &mut self,
        at: Offset,
        slot: Slot,
        scan: impl FnOnce(&mut Self) -> (Offset, Offset),
    ) -> Offset {
        if let Some(memo) = self.memos.as_mut().get(slot.0).filter(|memo| (memo.from..memo.to).contains(&at))
        {
            return memo.result;
        }
        let (last_start, result) = scan(self);
        if let Some(memo) = self.memos.as_mut().get_mut(slot.0) {
            *memo = Memo { from: at, to: last_start + 1, result };
        }
        result
    }
}
