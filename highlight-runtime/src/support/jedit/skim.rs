//! Skimming a rule set: colouring its words and one-byte rules without the rules' `match`.

use core::ops::Range;

use super::{Features, Scan};
use crate::support::skim::{self, Request, Skimmer, Stop};
use crate::support::vector::Classifier;
use crate::support::{Cursor, Paint, Places, Skim};

impl<F: Features> Scan<'_, F> {
    /// Colours text up to the next place where a rule may be needed, and returns [`Self::byte`].
    #[inline(always)]
    pub fn skim_with<'s>(&mut self, skim: impl Fn() -> &'s Skim) -> u8 {
        let Cursor { text, pos, .. } = self.cursor;
        if self.word == pos && self.may_pass_words() {
            // Often there is nothing to skim, or just a space, as in a directive, where one rule follows another.
            match text.get(pos..pos.wrapping_add(3)) {
                Some([b'\n', ..]) if skim().is_by_line || self.span.no_line_break => {}
                Some(&[first, second, _]) if skim().is_stop(first, second) => {}
                Some(&[first, second, third])
                    if skim().is_space_before_stop(first, second, third) & !self.blank =>
                {
                    (self.word, self.cursor.pos) = (pos + 1, pos + 1);
                }
                _ => skim::skim(self, skim),
            }
        }
        self.byte()
    }

    /// The same, for a set whose rules must see the indentation of each line.
    #[inline(always)]
    pub fn skim_after_indent<'s>(&mut self, skim: impl Fn() -> &'s Skim) -> u8 {
        if self.is_in_indent() { self.byte() } else { self.skim_with(skim) }
    }
}

impl<F: Features> Skimmer for Scan<'_, F> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_using(&mut self, skim: &Skim, classifier: impl Classifier) {
        let Cursor { text, pos: from, .. } = self.cursor;
        let to = if skim.is_by_line || self.span.no_line_break { self.line_end() } else { self.last };
        let is_line_start = self.is_in_indent() | (text.get(from.wrapping_sub(1)) == Some(&b'\n'));
        let request = Request { from, to, is_line_start, leaves_word: true, may_pass: self.has_depth() };
        let Stop { word, at, undecided, last_span } = skim.run(classifier, &mut self.cursor, request);
        if F::ESCAPES && last_span != 0 {
            // As after any span, the set's own escape holds for the rest of that line.
            (self.escape, self.escape_line) = (self.set.escape, last_span);
        }
        if undecided != 0 {
            self.decide(skim, from, undecided);
        }

        let byte = text.get(at).copied().unwrap_or(b'\n');
        // A rule takes an integer from its start, so one that was left must be read again.
        let is_at_integer = skim.has_integers && text.get(word).is_some_and(u8::is_ascii_digit);
        let pos = if skim.joins_word(byte) | is_at_integer { word } else { at };
        // Any other byte ends the indentation, whatever the rules make of it.
        if skim.joins_word(byte)
            | is_at_integer
            | skim.follows_indentation(byte)
            | (byte <= b' ')
            | !self.cursor.batch.has_room()
        {
            self.catch_up_indent(from, word);
        }
        self.blank &= word == pos;
        (self.word, self.cursor.pos) = (word, pos);
    }
}

impl<F: Features> Scan<'_, F> {
    /// Paints the numbers and labels among the words at these places in the batch. Skimming began at `from`.
    #[inline(always)]
    fn decide(&mut self, skim: &Skim, from: usize, mut places: Places) {
        let text = self.cursor.text;
        while places != 0 {
            let index = places.trailing_zeros() as usize;
            places &= places - 1;
            let (word, paint) = self.cursor.batch.get(index);
            let [first, next] = [word.start, word.end].map(|at| text.get(at).copied().unwrap_or(b'\n'));
            let paint = if is_short_integer(text, word.clone()) && self.set.digits != Paint::NONE {
                self.set.digits
            } else if skim.may_start_number(first) {
                let found = self.set.lookup(text, word.clone(), &mut self.cursor.limit_hit);
                if found == Paint::NONE { self.label_or_plain(skim, from, word.start, next) } else { found }
            } else if skim.marks_label(next) && skim.is_word_byte(first) {
                self.label_or_plain(skim, from, word.start, next)
            } else {
                paint
            };
            self.cursor.batch.repaint(index, paint);
        }
    }

    /// The paint of a word that is no keyword or number.
    #[inline(always)]
    fn label_or_plain(&self, skim: &Skim, from: usize, start: usize, next: u8) -> Paint {
        let is_label = skim.marks_label(next) && (start == self.indent || self.is_first_on_line(from, start));
        if is_label { skim.label } else { skim.plain_word_paint(next) }
    }
}

/// Whether a word is up to eight digits, found without a loop whose length the processor would have to guess.
#[inline(always)]
fn is_short_integer(text: &[u8], word: Range<usize>) -> bool {
    const EACH: u64 = u64::MAX / 0xff;
    let Some(&bytes) = text.get(word.start..).and_then(<[u8]>::first_chunk) else { return false };
    // A word is ASCII, so within it the addition carries nothing from byte to byte.
    let others =
        (u64::from_le_bytes(bytes) ^ (u64::from(b'0') * EACH)).wrapping_add(0x76 * EACH) & (0x80 * EACH);
    others.trailing_zeros() as usize / 8 >= word.len()
}
