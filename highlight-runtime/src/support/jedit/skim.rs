//! Colouring words, blanks and one-byte rules a block at a time, without the rules' `match`.
//!
//! A block is cut into pieces: a word, perhaps empty, and the byte that ends it. Two bitmasks give where all
//! pieces start and end, and a table says what to do with each.

use core::hint::select_unpredictable;

use super::{Bytes, Scan, Set};
use crate::support::{BLOCK, Batch, Block, Class, Cursor, Keywords, Paint};

/// A block, and what a piece at its end may look at.
const WINDOW: usize = BLOCK + Keywords::PADDING;

/// The bit of [`Entry::follows`] that every byte has.
const ANY: u16 = 1;
/// A bit of [`Entry::follows`] that says something else: at a stop here, the rules get the word too.
const REWINDS: u16 = 1 << 15;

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
    lengths: [u32; 128],
    numbers: Bytes,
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
    pub const PAIRS: usize = 14;

    /// Words are made of `word`, and no rule starts at one of `blanks`. It stops at all that is not ASCII.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8], blanks: &[u8]) -> Self {
        let entry = Entry { paint: default, before: default, stops: 0, stops_anywhere: 0, follows: ANY };
        let skim = Self {
            word: Class::new(word),
            blanks: Class::new(blanks),
            inner: None,
            entries: [entry; 256],
            lengths: [0; 128],
            numbers: Bytes::new(b""),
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

    /// Words that begin with these may be in `keywords`.
    #[must_use]
    pub const fn keywords(self, bytes: &[u8], keywords: &Keywords) -> Self {
        self.look_up(bytes, &keywords.lengths)
    }

    /// Words that begin with these may be numbers.
    #[must_use]
    pub const fn numbers(self, bytes: &[u8]) -> Self {
        Self { numbers: Bytes::new(bytes), ..self.look_up(bytes, &[u32::MAX; 32]) }
    }

    const fn look_up(mut self, bytes: &[u8], lengths: &[u32; 32]) -> Self {
        let (class, mut byte) = (Class::new(bytes), 0);
        while byte < 128 {
            if class.contains(byte as u8) && self.word.contains(byte as u8) {
                self.lengths[byte] |= lengths[byte % 32];
            }
            byte += 1;
        }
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
            entry.stops |= anywhere | first;
            entry.stops_anywhere |= anywhere;
        });
        let mut byte = 0;
        while byte < 128 {
            let entry = self.entries[byte as usize];
            self.stops_at_words |= self.word.contains(byte) && entry.stops != 0;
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
            if entry.stops_anywhere & next != 0 {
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
            let mut candidates = 0;
            let (word, pos) = self.skim_blocks(set.default, skim, to, &mut candidates);
            self.look_up_candidates(set, skim, candidates);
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
        byte == b'\n' && self.span.no_line_break
            || entry(byte).stops_anywhere & entry(self.second_byte()).follows != 0
    }

    /// Returns where the unpainted word begins and where the rules take over. `to` is the end of a line.
    ///
    /// Words are not looked up here, which would be a branch that no processor can predict. One that may be
    /// found gets a token for the time being, and its place in the batch gets a bit in `candidates`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_blocks(
        &mut self,
        default: Paint,
        skim: &Skim,
        to: usize,
        candidates: &mut u64,
    ) -> (usize, usize) {
        let Cursor { text, pos: from, .. } = self.cursor;
        let (mut base, mut padded, mut count) = (from, None, self.cursor.batch.len());
        let reached = 'blocks: loop {
            if base >= to {
                break (to.max(from), to.max(from));
            }
            let window: &[u8; WINDOW] = match text.get(base..).and_then(<[u8]>::first_chunk) {
                Some(window) => window,
                None => padded.insert(pad(text, base)),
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
                let piece = base + start..base + end;
                if count > Batch::CAPACITY - Batch::ROOM
                    || skim.inner.is_some() && inner_stop < end
                    || skim.stops_at_words && self.needs_rules(head, second, piece.start)
                {
                    break 'blocks (piece.start, piece.start);
                }
                if self.needs_rules(entry, next, piece.start) {
                    break 'blocks (
                        piece.start,
                        if entry.follows & REWINDS == 0 { piece.end } else { piece.start },
                    );
                }
                let is_candidate = skim.lengths[usize::from(window[start] % 128)] >> ((end - start) % 32) & 1;
                let has_word = (is_candidate != 0) | (entry.before != default) & (start != end);
                let has_byte = entry.paint != default;
                let batch = &mut self.cursor.batch;
                if default != Paint::NONE && has_word | has_byte {
                    batch.put(count, self.word..piece.start, default);
                    count += usize::from(self.word < piece.start);
                    self.word = piece.end + usize::from(has_byte);
                }
                *candidates |= u64::from(is_candidate) << (count % Batch::CAPACITY);
                batch.put(count, piece.clone(), entry.before);
                count += usize::from(if default == Paint::NONE {
                    has_word
                } else {
                    (has_word | has_byte) & (start != end)
                });
                batch.put(count, piece.end..piece.end + 1, entry.paint);
                count += usize::from(has_byte);
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & (ends - 1));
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
    fn needs_rules(&self, entry: &Entry, next: u16, piece: usize) -> bool {
        entry.stops & next != 0 && (entry.stops_anywhere & next != 0 || self.may_begin_line(piece))
    }

    /// Whether no more than blanks come before a piece on its line.
    #[inline(always)]
    fn may_begin_line(&self, piece: usize) -> bool {
        let skimmed = self.cursor.text.get(self.cursor.pos..piece).unwrap_or_default();
        match skimmed.iter().rfind(|&&byte| byte > b' ' || byte == b'\n') {
            Some(&byte) => byte == b'\n',
            None => self.blank || piece == self.indent,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn look_up_candidates(&mut self, set: &Set, skim: &Skim, mut candidates: u64) {
        let Cursor { text, batch, limit_hit, .. } = &mut self.cursor;
        while candidates != 0 {
            let index = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            let (word, otherwise) = batch.get(index);
            let length = word.end.wrapping_sub(word.start);
            let found = match (set.keywords, text.get(word.start..).and_then(<[u8]>::first_chunk)) {
                (Some(keywords), Some(chunk))
                    if length <= chunk.len() && !skim.numbers.contains(chunk[0]) =>
                {
                    keywords.get_short(chunk, length)
                }
                _ => set.lookup(text, word.clone(), limit_hit),
            };
            batch.put(index, word, select_unpredictable(found == Paint::NONE, otherwise, found));
        }
    }
}

#[cold]
fn pad(text: &[u8], at: usize) -> [u8; WINDOW] {
    let rest = text.get(at..).unwrap_or_default();
    let mut window = [b'\n'; WINDOW];
    window.iter_mut().zip(rest).for_each(|(slot, &byte)| *slot = byte);
    window
}
