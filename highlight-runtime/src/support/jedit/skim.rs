//! Colouring words, blanks and one-byte rules a block at a time, without the rules' `match`.
//!
//! A block is cut into pieces: a word, perhaps empty, and the byte that ends it. Two bitmasks give where all
//! pieces start and end, and a table says what to do with each.

use core::ops::Range;

use super::skip::start_of_blanks;
use super::{Scan, Set};
use crate::support::class::{for_each_listed, padded};
use crate::support::{BLOCK, Batch, Block, Class, Cursor, Keywords, Paint, rarely};

/// A block and the byte after it.
const WINDOW: usize = BLOCK + 1;

/// The bit of [`Entry::follows`] that every byte has.
const ANY: u16 = 1;
/// Bits of [`Entry::follows`] that say what the rules need at a stop here: the word before, and the indent.
const NEEDS_WORD: u16 = 1 << 15;
const NEEDS_INDENT: u16 = 1 << 14;
/// One more, for the first bytes of words.
const BEGINS_NUMBER: u16 = 1 << 13;

/// What a byte means to a set.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
struct Entry {
    paint: Paint,
    /// For the word before it, if that is no number or keyword.
    before: Paint,
    /// The rules are needed if this shares a bit with the next byte's `follows`.
    stops: u16,
    /// Those of `stops` that hold outside the first piece of a line too.
    stops_anywhere: u16,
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
    /// By a word's first byte, a bit for each length (modulo 32) at which it is worth looking up.
    lengths: [u32; 256],
    /// The byte that makes a label of the first word on a line, and the paints of the two.
    label: Option<(u8, (Paint, Paint))>,
    next_bit: u16,
    stops_at_words: bool,
    spares_indent: bool,
    by_line: bool,
}

impl Skim {
    /// How many times [`Self::stop_before`] and [`Self::stop_first_on_line_before`] may be used in all.
    pub const PAIRS: usize = 12;

    /// Words are made of `word`, and no rule starts at one of `blanks`. It stops at all that is not ASCII.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8], blanks: &[u8]) -> Self {
        let entry = Entry { paint: default, before: default, stops: 0, stops_anywhere: 0, follows: ANY };
        let mut skim = Self {
            word: Class::new(word),
            blanks: Class::new(blanks),
            inner: None,
            entries: [entry; 256],
            lengths: [0; 256],
            label: None,
            next_bit: ANY << 1,
            stops_at_words: false,
            spares_indent: false,
            by_line: false,
        };
        for_each_listed!(byte in word, { skim.entries[byte].follows |= NEEDS_INDENT; });
        for_each_listed!(byte in b"\0- ", { skim.entries[byte].follows |= NEEDS_INDENT; });
        let wide =
            Entry { stops: ANY, stops_anywhere: ANY, follows: ANY | NEEDS_WORD | NEEDS_INDENT, ..entry };
        for_each_listed!(byte in b"\x80-\xff", { skim.entries[byte] = wide });
        skim
    }

    /// `SEQ`s of one byte.
    #[must_use]
    pub const fn seq(mut self, bytes: &[u8], paint: Paint) -> Self {
        for_each_listed!(byte in bytes, { self.entries[byte].paint = paint; });
        self
    }

    /// `MARK_PREVIOUS`es of one byte.
    #[must_use]
    pub const fn mark_previous(mut self, bytes: &[u8], paint: Paint, mark: Paint) -> Self {
        for_each_listed!(byte in bytes, { (self.entries[byte].before, self.entries[byte].paint) = (paint, mark); });
        self
    }

    /// A `MARK_PREVIOUS` of one byte with `AT_WHITESPACE_END`, where no other rule minds the start of a line.
    #[must_use]
    pub const fn mark_first_on_line(mut self, byte: u8, paint: Paint, mark: Paint) -> Self {
        self.label = Some((byte, (paint, mark)));
        self.stop_first_on_line(&[byte])
    }

    /// Words that begin with these word bytes may be in `keywords`.
    #[must_use]
    pub const fn keywords(self, bytes: &[u8], keywords: &Keywords) -> Self {
        self.look_up(bytes, &keywords.lengths_by_byte())
    }

    /// Words that begin with these may be numbers.
    #[must_use]
    pub const fn numbers(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.entries[byte].follows |= BEGINS_NUMBER; });
        self.look_up(bytes, &[u32::MAX; 256])
    }

    const fn look_up(mut self, bytes: &[u8], lengths: &[u32; 256]) -> Self {
        for_each_listed!(byte in bytes, { self.lengths[byte] |= lengths[byte] });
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
        for_each_listed!(byte in bytes, { self.entries[byte].follows |= NEEDS_WORD | NEEDS_INDENT; });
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
        for_each_listed!(byte in next, { self.entries[byte].follows |= bit; });
        bit
    }

    const fn add_stops(mut self, bytes: &[u8], anywhere: u16, first: u16) -> Self {
        for_each_listed!(byte in bytes, {
            self.entries[byte].stops |= anywhere | first;
            self.entries[byte].stops_anywhere |= anywhere;
            self.entries[byte].follows |= if first == 0 { 0 } else { NEEDS_INDENT };
            self.stops_at_words |= self.word.contains(byte as u8);
        });
        self
    }

    #[inline(always)]
    const fn entry(&self, byte: u8) -> &Entry {
        &self.entries[byte as usize]
    }

    #[inline(always)]
    fn entry_at(&self, text: &[u8], at: usize) -> &Entry {
        self.entry(text.get(at).copied().unwrap_or(b'\n'))
    }

    /// The place of the first stop inside a word, or else [`BLOCK`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_inner_stop(&self, block: &Block, window: &[u8; WINDOW]) -> usize {
        let mut candidates = match &self.inner {
            Some(inner) => block.mask(inner),
            None => 0,
        };
        while candidates != 0 {
            let at = candidates.trailing_zeros() as usize;
            if self.entry(window[at]).stops_anywhere & self.entry(window[at + 1]).follows != 0 {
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
        let Cursor { text, pos: from, .. } = self.cursor;
        if self.word == from && self.may_hurry(skim.spares_indent) {
            let to = if skim.by_line || self.span.no_line_break { self.line_end() } else { self.last };
            // Often the rules are needed again at once, as between two comments.
            let first = skim.blanks.skip(text, from, to).max(from);
            let (mut word, mut pos) = (first, first);
            if first < to && skim.entry_at(text, first).stops & skim.entry_at(text, first + 1).follows == 0 {
                let mut candidates = 0;
                (word, pos) = self.skim_blocks(set.default, skim, first..to, &mut candidates);
                self.look_up_candidates(set, skim, candidates);
            }
            // Any other byte ends the word and the indent, whatever the rules make of it.
            if skim.entry_at(text, pos).follows & NEEDS_INDENT != 0 || !self.cursor.batch.has_room() {
                self.catch_up_indent(from, word);
            }
            if set.default != Paint::NONE {
                self.paint_up_to(word, set.default);
            }
            self.blank &= word == pos;
            (self.word, self.cursor.pos) = (word, pos);
        }
        self.byte()
    }

    /// Returns where the unpainted word begins and where the rules take over. The range ends with a line.
    ///
    /// Words are not looked up here, which would be a branch that no processor can predict. Each gets a
    /// token for the time being, whose place gets a bit in `candidates` if it is worth a lookup.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_blocks(
        &mut self,
        default: Paint,
        skim: &Skim,
        range: Range<usize>,
        candidates: &mut u64,
    ) -> (usize, usize) {
        let (text, Range { start: mut base, end: to }) = (self.cursor.text, range);
        let (mut spare, mut count) = (None, self.cursor.batch.len());
        let reached = 'blocks: loop {
            let (window, in_reach) = match text.get(..to).and_then(|lines| lines.get(base..)?.first_chunk()) {
                Some(window) => (window, u64::MAX),
                None if base >= to => break (to, to),
                None => {
                    (last_window(text, base, &mut spare), u64::MAX >> (BLOCK - 1).saturating_sub(to - base))
                }
            };
            let block = Block::load(window, 0);
            let (word, solid) = (block.mask(&skim.word), !block.mask(&skim.blanks));
            let inner_stop = skim.first_inner_stop(&block, window);
            let mut starts = solid & !(word << 1) & in_reach;
            let mut ends = !word & (solid | word << 1) & in_reach;
            while ends != 0 {
                let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
                let (head, entry) = (window[start], skim.entry(window[end]));
                let piece = base + start..base + end;
                if count > Batch::CAPACITY - Batch::ROOM
                    || skim.inner.is_some() && inner_stop < end
                    || skim.stops_at_words
                        && self.needs_rules(skim.entry(head), skim.entry_at(window, start + 1), piece.start)
                {
                    break 'blocks (piece.start, piece.start);
                }
                let next = skim.entry(window[end + 1]);
                let (mut before, mut paint) = (entry.before, entry.paint);
                if entry.stops & next.follows != 0 {
                    rarely();
                    let is_stop = entry.stops_anywhere & next.follows != 0;
                    match (if is_stop { None } else { self.begins_line(piece.start) }, &skim.label) {
                        (Some(false), _) => {}
                        (Some(true), Some((byte, paints))) if window[end] == *byte => {
                            (before, paint) = *paints
                        }
                        _ if entry.follows & NEEDS_WORD == 0 => break 'blocks (piece.start, piece.end),
                        _ => break 'blocks (piece.start, piece.start),
                    }
                }
                let is_candidate = skim.lengths[usize::from(head)] >> ((end - start) % 32) & 1;
                let (has_word, has_byte) = (start != end, paint != default);
                if default == Paint::NONE || is_candidate != 0 || has_byte || has_word && before != default {
                    let batch = &mut self.cursor.batch;
                    if default != Paint::NONE {
                        batch.put(count, self.word..piece.start, default);
                        count += usize::from(self.word < piece.start);
                        self.word = piece.end + usize::from(has_byte);
                    }
                    *candidates |= u64::from(is_candidate) << (count % Batch::CAPACITY);
                    batch.put(count, piece.clone(), before);
                    count += usize::from(has_word);
                    batch.put(count, piece.end..piece.end + 1, paint);
                    count += usize::from(has_byte);
                }
                (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
            }
            // A word that the block cuts starts the next one, unless it fills this one.
            if starts == 1 {
                break (base, base);
            }
            base += starts.trailing_zeros() as usize;
        };
        self.cursor.batch.set_len(count);
        reached
    }

    #[inline(always)]
    fn needs_rules(&self, entry: &Entry, next: &Entry, piece: usize) -> bool {
        entry.stops & next.follows != 0
            && (entry.stops_anywhere & next.follows != 0 || self.begins_line(piece) != Some(false))
    }

    /// Whether only white space comes before a piece on its line, if that is plain to see.
    #[inline(always)]
    fn begins_line(&self, piece: usize) -> Option<bool> {
        let Cursor { text, pos: from, .. } = self.cursor;
        let blanks = start_of_blanks(text, from, piece);
        match text.get(blanks.wrapping_sub(1)) {
            _ if blanks == from && (piece == self.indent || self.blank && piece > from) => Some(true),
            _ if blanks == from => (!self.blank).then_some(false),
            Some(b'\n') => Some(true),
            Some(b'!'..) => Some(false),
            _ => None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn look_up_candidates(&mut self, set: &Set, skim: &Skim, mut candidates: u64) {
        let Cursor { text, ref mut batch, ref mut limit_hit, .. } = self.cursor;
        while candidates != 0 {
            let index = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            let (word, otherwise) = batch.get(index);
            let length = word.end.wrapping_sub(word.start);
            let found = match (set.keywords.first(), text.get(word.start..).and_then(<[u8]>::first_chunk)) {
                (Some(keywords), Some(chunk))
                    if length <= chunk.len() && skim.entry(chunk[0]).follows & BEGINS_NUMBER == 0 =>
                {
                    keywords.get_short_or(chunk, length, otherwise)
                }
                (_, Some(chunk)) if length == 1 && chunk[0].is_ascii_digit() && set.digits != Paint::NONE => {
                    set.digits
                }
                _ => Some(set.lookup(text, word, limit_hit))
                    .filter(|&found| found != Paint::NONE)
                    .unwrap_or(otherwise),
            };
            batch.repaint(index, found);
        }
    }
}

/// The window at `at`, filled up with LF past the end of the text.
#[inline(never)]
fn last_window<'a>(text: &'a [u8], at: usize, spare: &'a mut Option<[u8; WINDOW]>) -> &'a [u8; WINDOW] {
    let rest = text.get(at..).unwrap_or_default();
    rest.first_chunk().unwrap_or_else(|| spare.insert(padded(rest)))
}
