//! Colouring words, blanks and one-byte rules a block at a time, without the rules' `match`.
//!
//! A block is cut into pieces: a word, perhaps empty, and the byte that ends it. Two bitmasks give where all
//! pieces start and end, and a table says what to do with each.

use super::{Scan, Set};
use crate::support::{BLOCK, Block, Class, Cursor, Keywords, Paint};

/// A block, and what a piece at its end may look at.
const WINDOW: usize = BLOCK + Keywords::PADDING;

/// The bit of [`Entry::follows`] that every byte has.
const ANY: u16 = 1;
/// Bits of [`Entry::follows`] that say something else.
const MAY_BEGIN_NUMBER: u16 = 1 << 15;
const REWINDS: u16 = 1 << 14;

/// What a byte means to a set.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
struct Entry {
    paint: Paint,
    /// For the word before it, if that is no number or keyword.
    before: Paint,
    /// The rules are needed if this shares a bit with the next byte's `follows`.
    stops: u16,
    /// Likewise, but only in the first piece of a line.
    stops_first: u16,
    follows: u16,
}

/// What the compiler has proved about a set's bytes. Lists of bytes are written as for [`Class::new`].
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    word: Class,
    blanks: Class,
    /// Word bytes at which a rule can start in the middle of a word.
    inner: Option<Class>,
    entries: [Entry; 256],
    next_bit: u16,
    stops_at_words: bool,
    spares_indent: bool,
    by_line: bool,
}

/// Changes the entry of each byte in a list.
macro_rules! for_each {
    ($entry:ident in $skim:ident[$list:expr] $change:block) => {
        let (class, mut byte) = (Class::new($list), 0);
        while byte < 256 {
            if class.contains(byte as u8) {
                let $entry = &mut $skim.entries[byte];
                $change
            }
            byte += 1;
        }
    };
}

impl Skim {
    /// How many times [`Self::stop_before`] and [`Self::stop_first_on_line_before`] may be used in all.
    pub const PAIRS: usize = 13;

    /// Words are made of `word`, and no rule starts at one of `blanks`. It stops at all that is not ASCII.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8], blanks: &[u8]) -> Self {
        let entry = Entry { paint: default, before: default, stops: 0, stops_first: 0, follows: ANY };
        let skim = Self {
            word: Class::new(word),
            blanks: Class::new(blanks),
            inner: None,
            entries: [entry; 256],
            next_bit: ANY << 1,
            stops_at_words: false,
            spares_indent: false,
            by_line: false,
        };
        skim.stop_for_word(b"\x80-\xff")
    }

    /// `SEQ`s of one byte.
    #[must_use]
    pub const fn seq(mut self, bytes: &[u8], paint: Paint) -> Self {
        for_each!(entry in self[bytes] { entry.paint = paint; });
        self
    }

    /// `MARK_PREVIOUS`es of one byte.
    #[must_use]
    pub const fn mark_previous(mut self, bytes: &[u8], paint: Paint, mark: Paint) -> Self {
        for_each!(entry in self[bytes] { (entry.before, entry.paint) = (paint, mark); });
        self
    }

    /// Words that begin with these may be numbers.
    #[must_use]
    pub const fn numbers(mut self, bytes: &[u8]) -> Self {
        for_each!(entry in self[bytes] { entry.follows |= MAY_BEGIN_NUMBER; });
        self
    }

    /// The rules are needed at these bytes; at word bytes, where they begin a word.
    #[must_use]
    pub const fn stop(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, ANY, 0)
    }

    /// Likewise, but only before one of `next`.
    #[must_use]
    pub const fn stop_before(mut self, bytes: &[u8], next: &[u8]) -> Self {
        let bit = self.bit_for(next);
        self.add_stops(bytes, bit, 0)
    }

    /// The rules are needed at these bytes if at most one word comes before them on the line.
    #[must_use]
    pub const fn stop_first_on_line(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, 0, ANY)
    }

    /// Likewise, but only before one of `next`.
    #[must_use]
    pub const fn stop_first_on_line_before(mut self, bytes: &[u8], next: &[u8]) -> Self {
        let bit = self.bit_for(next);
        self.add_stops(bytes, 0, bit)
    }

    /// The rules are needed at these bytes, and for all of a word that they end.
    #[must_use]
    pub const fn stop_for_word(mut self, bytes: &[u8]) -> Self {
        for_each!(entry in self[bytes] { entry.follows |= REWINDS; });
        self.stop(bytes)
    }

    /// The stops at these word bytes hold inside words too.
    #[must_use]
    pub const fn inside_words(self, bytes: &[u8]) -> Self {
        Self { inner: Some(Class::new(bytes)), ..self }
    }

    /// Stops at the end of each line.
    #[must_use]
    pub const fn by_line(self) -> Self {
        Self { by_line: true, ..self }
    }

    /// Leaves the start of each line to the rules.
    #[must_use]
    pub const fn sparing_indent(self) -> Self {
        Self { spares_indent: true, ..self.by_line() }
    }

    const fn bit_for(&mut self, next: &[u8]) -> u16 {
        let bit = self.next_bit;
        self.next_bit <<= 1;
        for_each!(entry in self[next] { entry.follows |= bit; });
        bit
    }

    const fn add_stops(mut self, bytes: &[u8], anywhere: u16, first: u16) -> Self {
        for_each!(entry in self[bytes] {
            entry.stops |= anywhere;
            entry.stops_first |= first;
        });
        let mut byte = 0;
        while byte < 128 {
            let entry = self.entries[byte as usize];
            self.stops_at_words |= self.word.contains(byte) && entry.stops | entry.stops_first != 0;
            byte += 1;
        }
        self
    }

    /// The entry of the byte at `index`, and the `follows` of the next.
    #[inline(always)]
    fn read(&self, window: &[u8; WINDOW], index: usize) -> (&Entry, u16) {
        let entry = |index: usize| &self.entries[usize::from(window[index])];
        (entry(index % BLOCK), entry(index % BLOCK + 1).follows)
    }

    /// The place of the first stop inside a word, or else [`BLOCK`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_inner_stop(&self, block: &Block, window: &[u8; WINDOW]) -> usize {
        let mut candidates = match &self.inner {
            Some(inner) => block.mask(inner),
            None => 0,
        };
        while candidates != 0 {
            let (entry, next) = self.read(window, candidates.trailing_zeros() as usize);
            if entry.stops & next != 0 {
                break;
            }
            candidates &= candidates - 1;
        }
        candidates.trailing_zeros() as usize
    }
}

impl Scan<'_> {
    /// Colours text up to the next place where a rule may be needed, and returns [`Self::byte`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim(&mut self, set: &Set, skim: &Skim) -> u8 {
        let from = self.cursor.pos;
        if self.word == from && self.may_hurry(skim.spares_indent) && !self.stops_at_once(skim) {
            let to = if skim.by_line || self.span.no_line_break { self.line_end() } else { self.last };
            let (word, pos) = self.skim_blocks(set, skim, to);
            if set.default != Paint::NONE {
                self.paint_up_to(word, set.default);
            }
            self.catch_up_indent(from, word);
            self.blank &= word == pos;
            (self.word, self.cursor.pos) = (word, pos);
        }
        self.byte()
    }

    #[inline(always)]
    fn stops_at_once(&self, skim: &Skim) -> bool {
        let entry = |byte: u8| &skim.entries[usize::from(byte)];
        let Some(&byte) = self.cursor.text.get(self.cursor.pos) else { return true };
        byte == b'\n' && self.span.no_line_break || entry(byte).stops & entry(self.second_byte()).follows != 0
    }

    /// Returns where the unpainted word begins and where the rules take over. `to` is the end of a line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_blocks(&mut self, set: &Set, skim: &Skim, to: usize) -> (usize, usize) {
        let Cursor { text, pos: from, .. } = self.cursor;
        let (mut base, mut padded) = (from, None);
        while base < to {
            let rest = text.get(base..).unwrap_or_default();
            let window: &[u8; WINDOW] = match rest.first_chunk() {
                Some(window) => window,
                None => padded.insert(pad(rest)),
            };
            let block = Block::load(window, 0);
            let (word, solid) = (block.mask(&skim.word), !block.mask(&skim.blanks));
            let inner_stop = skim.first_inner_stop(&block, window);
            let in_reach = u64::MAX >> (BLOCK - 1).saturating_sub(to - base);
            let mut starts = solid & !(word << 1) & in_reach;
            let mut ends = !word & (solid | word << 1) & in_reach;
            while ends != 0 {
                let (start, end) = (starts.trailing_zeros() as usize % BLOCK, ends.trailing_zeros() as usize);
                let (head, second) = skim.read(window, start);
                let (entry, next) = skim.read(window, end);
                let (start_at, end_at) = (base + start, base + end);
                if !self.cursor.batch.has_room()
                    || skim.inner.is_some() && inner_stop < end
                    || skim.stops_at_words && self.needs_rules(head, second, from, start_at)
                {
                    return (start_at, start_at);
                }
                if self.needs_rules(entry, next, from, start_at) {
                    return (start_at, if entry.follows & REWINDS == 0 { end_at } else { start_at });
                }
                let mut paint = match set.keywords {
                    Some(keywords) => keywords.get(window, start, end),
                    None => Paint::NONE,
                };
                if set.digits != Paint::NONE
                    && head.follows & MAY_BEGIN_NUMBER != 0
                    && set.is_number(window.get(start..end).unwrap_or_default(), &mut self.cursor.limit_hit)
                {
                    paint = set.digits;
                }
                paint = if paint == Paint::NONE { entry.before } else { paint };
                self.paint_piece(set.default, (start_at, paint), (end_at, entry.paint));
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & (ends - 1));
            }
            // A word that the block cuts starts the next one, unless it fills this one.
            if starts == 1 {
                return (base, base);
            }
            base += starts.trailing_zeros() as usize;
        }
        (to.max(from), to.max(from))
    }

    #[inline(always)]
    fn needs_rules(&self, entry: &Entry, next: u16, from: usize, piece: usize) -> bool {
        (entry.stops | entry.stops_first) & next != 0
            && (entry.stops & next != 0 || piece == self.indent || self.is_first_on_line(from, piece))
    }

    #[inline(always)]
    fn paint_piece(&mut self, default: Paint, (start, word): (usize, Paint), (end, byte): (usize, Paint)) {
        let batch = &mut self.cursor.batch;
        if default == Paint::NONE {
            batch.push(start, end, word);
            batch.push(end, end + 1, byte);
        } else if word != default || byte != default {
            let after = end + usize::from(byte != default);
            batch.push(self.word, start, default);
            batch.push(start, end, word);
            batch.push(end, after, byte);
            self.word = after;
        }
    }
}

#[cold]
fn pad(rest: &[u8]) -> [u8; WINDOW] {
    let mut window = [b'\n'; WINDOW];
    window.iter_mut().zip(rest).for_each(|(slot, &byte)| *slot = byte);
    window
}
