//! Rules out most regexes at a place without calling them, 64 at a time.
//!
//! Each regex has one bit. For each of a few bytes around the place, a table gives the bits of the regexes that can
//! match if that byte has a given value. Only those whose bit is in every answer are tried.

use super::Syntax;
use super::lookout::{Ahead, BEYOND_ASCII, LONG_WORD};
use crate::BARE_METAL;
use crate::support::class::for_each_listed;
use crate::target::out_of_line_on_bare_metal;

/// For each ASCII byte, the regexes that allow it. `0x7f` also stands for every byte beyond ASCII.
///
/// A row lists bytes as in a regex's class, without brackets or escapes. The first row holds for all that none lists.
pub type Table = &'static [(&'static [u8], u64)];

/// What up to 64 regexes need of the bytes around a place.
///
/// The text ahead is seen as blanks, a *lexeme*, more blanks, and the rest. A lexeme is a word of ASCII letters,
/// digits and `_`, or else one byte. An LF stands for either edge of the subject.
#[derive(Debug)]
pub struct Needs {
    /// The byte before the place: where `\G` holds, where a search begins without that, and further on. The last can
    /// allow fewer bytes: `\s*x` need not be tried after a space, since it would have matched one byte earlier.
    pub before: [Table; 3],
    /// The lexeme's first byte: with no blank before it, and with some.
    pub first: [Table; 2],
    /// The regexes that allow a word of each length. At 0 they all do.
    pub lengths: [u64; LONG_WORD + 1],
    /// What can follow if the lexeme is a word.
    pub word: Onward,
    /// What can follow if it is not.
    pub other: Onward,
}

/// What regexes need of the bytes after the lexeme's first.
#[derive(Clone, Copy, Debug)]
pub struct Onward {
    /// The byte after it.
    pub second: Table,
    /// The byte after the second.
    pub third: Table,
    /// The first byte of the rest: with no blank before it, and with some.
    pub next: [Table; 2],
    /// The byte after that.
    pub after_next: Table,
}

/// A sieve has the entries of all its tables in one array. These are where each begins.
const FIRST: usize = 0;
const WORD: usize = 2 * PER_TABLE;
const OTHER: usize = 7 * PER_TABLE;
const BEFORE: usize = 12 * PER_TABLE;
/// These count from `WORD` or `OTHER`.
const SECOND: usize = 0;
const THIRD: usize = PER_TABLE;
const NEXT: usize = 2 * PER_TABLE;
const AFTER_NEXT: usize = 4 * PER_TABLE;
const TABLES: usize = 15;
const PER_TABLE: usize = 128;
const ENTRIES: usize = TABLES * PER_TABLE;

/// Without an operating system flash counts for more than speed, so there an entry is the index of a row in place of
/// that row's bits. A sieve has one of these two forms, and the array for the other is empty.
const DIRECT: usize = if BARE_METAL { 0 } else { 1 };
const INDEXED: usize = 1 - DIRECT;

/// [`Needs`] in a form that is quick to ask.
#[derive(Debug)]
pub struct Sieve<S: Syntax> {
    pub(super) rules: &'static [S],
    lengths: [u64; LONG_WORD + 1],
    direct: [[u64; ENTRIES]; DIRECT],
    indexed: [([u8; ENTRIES], [Table; TABLES]); INDEXED],
}

impl<S: Syntax> Sieve<S> {
    /// `rules` has the rule of each bit, lowest first. Any further bits are for `end` and `while` regexes.
    #[must_use]
    pub const fn new(rules: &'static [S], needs: &Needs) -> Self {
        let Needs { before, first, lengths, word, other } = *needs;
        #[rustfmt::skip]
        let tables = [
            first[0], first[1],
            word.second, word.third, word.next[0], word.next[1], word.after_next,
            other.second, other.third, other.next[0], other.next[1], other.after_next,
            before[0], before[1], before[2],
        ];
        let (mut direct, mut indices, mut table) = ([0; ENTRIES], [0; ENTRIES], 0);
        while table < TABLES {
            let mut row = 0;
            while row < tables[table].len() {
                let (list, bits) = tables[table][row];
                for_each_listed!(byte in if row == 0 { b"\0-\x7f" } else { list }, {
                    let entry = table * PER_TABLE + byte;
                    if BARE_METAL { indices[entry] = row as u8 } else { direct[entry] = bits }
                });
                row += 1;
            }
            table += 1;
        }
        Self { rules, lengths, direct: [direct; DIRECT], indexed: [(indices, tables); INDEXED] }
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> u64 {
        let indexed = || {
            let (indices, tables) = self.indexed.first()?;
            Some(tables.get(index / PER_TABLE)?.get(usize::from(*indices.get(index)?))?.1)
        };
        self.direct.first().map_or_else(indexed, |direct| direct.get(index).copied()).unwrap_or(0)
    }
}

/// Some of a sieve's regexes, which are tried from the lowest bit to the highest.
#[derive(Debug)]
pub struct Candidates<S: Syntax>(pub &'static Sieve<S>, pub u64);

/// How a search came to a place.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    /// It begins there, and `\G` holds.
    Anchored,
    /// It begins there, and `\G` does not hold.
    Starting,
    /// It has found nothing to the left.
    Later,
}

/// One place of a search, with its entry in each table. They are worked out once for all sieves.
pub(super) struct Place {
    pub(super) at: usize,
    entries: [usize; 6],
    length: usize,
}

impl Place {
    #[inline(always)]
    pub(super) fn new(at: usize, arrival: Arrival, before: u8, ahead: &Ahead) -> Self {
        let onward = if ahead.length > 0 { WORD } else { OTHER };
        let entries = [
            BEFORE + arrival as usize * PER_TABLE + usize::from(before.min(BEYOND_ASCII)),
            FIRST + usize::from(ahead.first | u8::from(ahead.indent > 0) << 7),
            onward + SECOND + usize::from(ahead.second),
            onward + THIRD + usize::from(ahead.third),
            onward + NEXT + usize::from(ahead.next | u8::from(ahead.is_spaced) << 7),
            onward + AFTER_NEXT + usize::from(ahead.after_next),
        ];
        Self { at, entries, length: usize::from(ahead.length) % (LONG_WORD + 1) }
    }
}

impl<S: Syntax> Candidates<S> {
    /// The bits of those that are worth trying.
    #[inline(always)]
    pub(super) fn passing(&self, place: &Place) -> u64 {
        out_of_line_on_bare_metal(
            self,
            place,
            #[inline(always)]
            |&Self(sieve, bits), place| {
                let by_length = sieve.lengths.get(place.length).copied().unwrap_or(0);
                let [before, first, second, third, next, after_next] = place.entries;
                let by_lexeme = sieve.entry(first) & sieve.entry(second) & sieve.entry(third) & by_length;
                bits & sieve.entry(before) & by_lexeme & sieve.entry(next) & sieve.entry(after_next)
            },
        )
    }
}
