//! Walking: passing a byte at a time over text at which no arm applies.
//!
//! It is for sets whose rules can start at nearly every word, where a skim would stop as soon as it had begun.

use super::{Features, Scan};
use crate::support::class::for_each_listed;
use crate::support::pairs::PairSets;
use crate::support::{Cursor, Paint};

// The sets in `Walk::stops`. Each holds `IN_WORD`, and `IN_INDENT` holds `AT_WORD_START` too.
const OF_RUN_ARMS: usize = 0;
const IN_WORD: usize = 1;
const AT_WORD_START: usize = 2;
const IN_INDENT: usize = 3;

// The bits of `Walk::roles`.
const WORD: u8 = 1;
const BLANK: u8 = 2;
const STARTS_RUN: u8 = 4;
const IN_RUN: u8 = 8;

/// Where the arms of a set may apply. Bytes are listed as for [`Class::new`](crate::support::Class::new).
///
/// A *run arm* has a regex that begins by reading a run of one class, such as `\w+(?=:)`. Once it has failed, it
/// would fail at each later byte of that run, so the walk does not stop for it there.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    stops: PairSets<4>,
    roles: [u8; 256],
}

impl Walk {
    /// A set whose words are made of these bytes. It stops at line ends and at all bytes past ASCII.
    #[must_use]
    pub const fn new(word: &[u8]) -> Self {
        let walk = Self { stops: PairSets::EMPTY, roles: [0; 256] };
        walk.with(WORD, word).with(BLANK, b"\t\x0b\x0c\x1c- ").stop(b"\n\r\x80-\xff", None)
    }

    /// Stops at these bytes, before one of `next` if that is given.
    #[must_use]
    pub const fn stop(self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.add_stops(OF_RUN_ARMS, IN_INDENT, bytes, next)
    }

    /// The same, but only where no word comes right before.
    #[must_use]
    pub const fn stop_at_word_start(self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.add_stops(AT_WORD_START, IN_INDENT, bytes, next)
    }

    /// The same, but only where the line has held nothing but blanks.
    #[must_use]
    pub const fn stop_in_indent(self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.add_stops(IN_INDENT, IN_INDENT, bytes, next)
    }

    /// The same, but only where the run arms are not known to fail.
    #[must_use]
    pub const fn stop_for_run(self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.add_stops(OF_RUN_ARMS, OF_RUN_ARMS, bytes, next)
    }

    /// Run arms that fail at a word start with one of `first` also fail at each of `rest` that follows.
    #[must_use]
    pub const fn run(self, first: &[u8], rest: &[u8]) -> Self {
        self.with(STARTS_RUN, first).with(IN_RUN, rest)
    }

    const fn add_stops(
        mut self,
        first_set: usize,
        last_set: usize,
        bytes: &[u8],
        next: Option<&[u8]>,
    ) -> Self {
        self.stops.add_to_each(first_set, last_set, bytes, next);
        self
    }

    const fn with(mut self, role: u8, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.roles[byte] |= role });
        self
    }

    /// Passes the rest of a word, or as much of it as needs no closer look.
    #[inline(always)]
    fn pass_word(&self, text: &[u8], mut at: usize, is_in_failed_run: bool) -> usize {
        let (roles, set) = if is_in_failed_run { (WORD | IN_RUN, IN_WORD) } else { (WORD, OF_RUN_ARMS) };
        while let Some(&[byte, next]) = text.get(at..at.wrapping_add(2))
            && self.roles[usize::from(byte)] & roles == roles
            && !self.stops.contains(set, byte, next)
        {
            at += 1;
        }
        at
    }

    #[inline(always)]
    const fn has(&self, role: u8, byte: u8) -> bool {
        self.roles[byte as usize] & role != 0
    }
}

impl<F: Features> Scan<'_, F> {
    /// Moves to the next place where an arm may apply, and returns [`Self::byte`].
    #[inline(always)]
    pub fn walk(&mut self, walk: &Walk) -> u8 {
        if self.may_pass_words() {
            self.walk_to_stop(walk);
        }
        self.byte()
    }

    fn walk_to_stop(&mut self, walk: &Walk) {
        let Cursor { text, mut pos, .. } = self.cursor;
        let mut word = self.word;
        let mut is_in_failed_run = self.unmatched == (pos, self.set.number.into())
            && text.get(pos.wrapping_sub(1)).is_some_and(|&byte| walk.has(STARTS_RUN, byte));
        while let Some(&[byte, next]) = text.get(pos..pos.wrapping_add(2)) {
            is_in_failed_run &= walk.has(IN_RUN, byte);
            let is_in_indent = F::INDENT && (self.blank | (pos == self.indent));
            let set = if is_in_indent { IN_INDENT } else { IN_WORD + usize::from(pos == word) };
            if walk.stops.contains(set, byte, next)
                | (!is_in_failed_run & walk.stops.contains(OF_RUN_ARMS, byte, next))
            {
                break;
            }
            is_in_failed_run |= (pos == word) & walk.has(STARTS_RUN, byte);
            if !walk.has(WORD, byte) {
                if word < pos && self.set.has_lookup() && !self.paint_if_special(word, pos) {
                    break;
                }
                word = pos + 1;
            }
            pos += 1;
            if F::INDENT {
                self.blank &= walk.has(BLANK, byte);
                self.indent = if self.blank { pos } else { self.indent };
            }
            if word < pos {
                pos = walk.pass_word(text, pos, is_in_failed_run);
            }
        }
        self.cursor.pos = pos;
        if word != self.word {
            self.paint_up_to(word, self.set.default);
        }
    }

    /// Paints a word that is a keyword or a number, and the default text before it. False if there is no room.
    #[inline(never)]
    fn paint_if_special(&mut self, start: usize, end: usize) -> bool {
        if !self.cursor.batch.has_room() {
            return false;
        }
        let paint = self.set.lookup(self.cursor.text, start..end, &mut self.cursor.limit_hit);
        if paint != Paint::NONE {
            self.paint_up_to(start, self.set.default);
            self.paint_up_to(end, paint);
        }
        true
    }
}
