//! The fast ways through a context, while no keyword or delimiter is pending.
//!
//! In the default context, a skim finds the bytes where a rule can start, a block at a time. The commonest
//! keywords need none of mc's steps: those of one byte, and whole words. Which of the two a stop is, if either,
//! cannot be predicted, so each gets a token without a branch, and words are looked up when the batch is full.

use super::{Offset, Rules, Scanner, Words};
use crate::support::class::padded;
use crate::support::{BLOCK, Batch, Block, Class, Paint, find_pair};

const LINE_FEED: Class = Class::new(b"\n");
const UNPAINTED: Class = Class::new(&[Paint::NONE.0]);
/// A block, and the byte after it.
const WINDOW: usize = BLOCK + 1;

/// Where the default context's rules can start, and which of them are simple.
///
/// What happens at a stop depends on its byte and on the low six bits of the next. It is never wrong to stop, or
/// to take the steps, in more places than need it.
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    anywhere: &'static Class,
    word_starts: Option<(&'static Class, &'static Class)>,
    line_starts: Option<&'static Class>,
    indented: Option<&'static Class>,
    /// For each byte, the next bytes before which the steps are taken.
    steps: [u64; 256],
    /// For each byte, the next bytes before which it gets a token.
    tokens: [u64; 256],
    /// `Paint::NONE` marks a word that is still to be looked up.
    paints: [Paint; 256],
}

impl Skim {
    /// Stops at each of these bytes.
    #[must_use]
    pub const fn stop_at(anywhere: &'static Class) -> Self {
        let (steps, tokens, paints) = ([0; 256], [0; 256], [Paint::NONE; 256]);
        Self { anywhere, word_starts: None, line_starts: None, indented: None, steps, tokens, paints }
    }

    /// Also stops at a byte of `first` that follows no byte of `word`.
    #[must_use]
    pub const fn stop_at_word_starts(self, first: &'static Class, word: &'static Class) -> Self {
        Self { word_starts: Some((first, word)), ..self }
    }

    /// Also stops at a byte of `first` that begins a line.
    #[must_use]
    pub const fn stop_at_line_starts(self, first: &'static Class) -> Self {
        Self { line_starts: Some(first), ..self }
    }

    /// Before it takes the steps at a byte of `next` that begins an indented line, takes them at the line's start.
    #[must_use]
    pub const fn stop_at_indented(self, next: &'static Class) -> Self {
        Self { indented: Some(next), ..self }
    }

    /// Paints these words, which must be [`Rules::WORDS`]. No rule may be able to match inside one.
    #[must_use]
    pub const fn paint_words(mut self, words: &Words) -> Self {
        let (mut list, mut is_start) = (words.table.words.as_bytes(), true);
        while let [first, later @ ..] = list {
            if let (true, b'!'.., [next, ..]) = (is_start, *first, later) {
                let upper = (first.to_ascii_uppercase(), next.to_ascii_uppercase());
                let (other_first, other_next) = if words.table.ignore_case { upper } else { (*first, *next) };
                let nexts = if *next == b' ' { u64::MAX } else { bit(*next) | bit(other_next) };
                self.tokens[*first as usize] |= nexts;
                self.tokens[other_first as usize] |= nexts;
            }
            (list, is_start) = (later, *first == b' ');
        }
        self
    }

    /// Paints each of these bytes by itself.
    #[must_use]
    pub const fn paint_bytes(mut self, mut bytes: &[u8], paint: Paint) -> Self {
        while let [byte, later @ ..] = bytes {
            let index = *byte as usize;
            (self.tokens[index], self.paints[index], bytes) = (u64::MAX, paint, later);
            // mc misses the end of a keyword that a NUL follows.
            self.steps[index] |= bit(0);
        }
        self
    }

    /// Paints nothing at these bytes, but takes the steps.
    #[must_use]
    pub const fn step_at(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, later @ ..] = bytes {
            (self.steps[*byte as usize], bytes) = (u64::MAX, later);
        }
        self
    }

    /// Paints nothing at these pairs of bytes, but takes the steps.
    #[must_use]
    pub const fn step_at_pairs(mut self, mut pairs: &[&[u8; 2]]) -> Self {
        while let [[byte, next], later @ ..] = pairs {
            self.steps[*byte as usize] |= bit(*next);
            pairs = later;
        }
        self
    }

    /// A bit for each byte of the block that is a stop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stops(&self, block: &Block, before: u8) -> u64 {
        let mut stops = block.mask(self.anywhere);
        if let Some(first) = self.line_starts {
            stops |= block.mask(first) & (block.mask(&LINE_FEED) << 1 | u64::from(before == b'\n'));
        }
        if let Some((first, word)) = self.word_starts {
            stops |= block.mask(first) & !(block.mask(word) << 1 | u64::from(word.contains(before)));
        }
        stops
    }

    /// Makes tokens until a stop needs the steps or the batch is short of room. Gives the stops that are left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn paint(&self, window: &[u8; WINDOW], base: usize, mut stops: u64, batch: &mut Batch) -> u64 {
        let mut tokens = batch.len();
        while tokens <= Batch::CAPACITY - Batch::ROOM && stops != 0 {
            let at = stops.trailing_zeros() as usize;
            let (byte, next) = (usize::from(window[at]), window[at + 1]);
            if self.steps[byte] & bit(next) != 0 {
                break;
            }
            batch.put(tokens, base + at..base + at + 1, self.paints[byte]);
            tokens += usize::from(self.tokens[byte] & bit(next) != 0);
            stops &= stops - 1;
        }
        batch.set_len(tokens);
        stops
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// Goes on through the default context, until the batch is short of room or something is pending.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim(&mut self, skim: &Skim) {
        let (mut base, mut tail) = (self.at, None);
        while base < self.stop {
            let rest = self.text.bytes.get(base.cast_unsigned()..).unwrap_or_default();
            let window = rest.first_chunk().unwrap_or_else(|| tail.insert(padded(rest)));
            let mut stops = skim.stops(&Block::load(window, 0), self.text.byte(base - 1));
            let next_base = base + BLOCK as Offset;
            if self.stop < next_base {
                stops &= (1 << (self.stop - base)) - 1;
            }
            while let left @ 1.. = skim.paint(window, self.absolute(base), stops, &mut self.cursor.batch) {
                let floor = self.at;
                self.at = base + left.trailing_zeros() as Offset;
                if skim.indented.is_some_and(|next| next.contains(self.text.byte(self.at))) {
                    self.back_to_line_start(floor);
                }
                if !self.cursor.batch.has_room() {
                    return;
                }
                self.advance();
                if self.context != R::default() || !self.can_skim() || self.at >= next_base {
                    return;
                }
                self.paint(Paint::NONE);
                stops = left & u64::MAX << (self.at - base).max(0);
            }
            base = next_base;
        }
        self.at = self.stop;
    }

    /// Looks up the words that skims left in the batch. Those that are no keywords stay default text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up(&mut self, words: &Words) {
        let batch = &mut self.cursor.batch;
        let mut left = batch.places(&UNPAINTED);
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            let start = batch.get(index).0.start;
            let (length, paint) = self.text.word(start - self.origin, words);
            batch.put(index, start..start + length, paint);
            left &= left - 1;
        }
    }

    /// Takes the steps at the next of these bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to(&mut self, bytes: &Class) {
        self.advance_from(bytes.find(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned()));
    }

    /// Takes the steps at the next of this pair of bytes, neither of which is LF.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to_pair(&mut self, pair: [u8; 2]) {
        self.advance_from(find_pair(
            self.text.bytes,
            self.at.cast_unsigned(),
            self.stop.cast_unsigned(),
            pair,
        ));
    }

    #[inline]
    fn advance_from(&mut self, at: usize) {
        self.at = at.cast_signed();
        if self.at < self.stop {
            self.advance();
        }
    }

    /// Does nothing unless only blanks lie between, and the line starts no sooner than `floor`.
    fn back_to_line_start(&mut self, floor: Offset) {
        let mut at = self.at;
        while at > floor && matches!(self.text.byte(at - 1), b' ' | b'\t') {
            at -= 1;
        }
        self.at = self.text.line_start(at).unwrap_or(self.at);
    }
}

#[inline]
const fn bit(next: u8) -> u64 {
    1 << (next % 64)
}
