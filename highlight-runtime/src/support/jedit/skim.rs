//! Skimming a rule set: colouring its words and one-byte rules without the rules' `match`.

use super::{Features, Scan};
use crate::support::skim::{self, Request, Skimmer, Stop};
use crate::support::vector::Classifier;
use crate::support::{Cursor, Paint, Places, Skim};

impl<F: Features> Scan<'_, F> {
    /// Colours text up to the next place where a rule may be needed, and returns [`Self::byte`].
    #[inline(always)]
    pub fn skim_with<'s>(&mut self, skim: impl Fn() -> &'s Skim) -> u8 {
        let Cursor { text, pos, .. } = self.cursor;
        // Often there is nothing to skim, as in a directive, where one rule follows another.
        let is_stopped = match text.get(pos..pos.wrapping_add(2)) {
            Some([b'\n', _]) => skim().is_by_line || self.span.no_line_break,
            Some(&[first, second]) => skim().is_stop(first, second),
            _ => false,
        };
        if self.word == pos && !is_stopped && self.may_pass_words() {
            skim::skim(self, skim);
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
        let Stop { word, at, undecided } =
            skim.run(classifier, &mut self.cursor, Request { from, to, is_line_start, leaves_word: true });
        if undecided != 0 {
            self.paint_numbers(undecided);
        }

        let byte = text.get(at).copied().unwrap_or(b'\n');
        let pos = if skim.joins_word(byte) { word } else { at };
        // Any other byte ends the indentation, whatever the rules make of it.
        if skim.joins_word(byte)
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
    /// Looks up the words at these places in the batch, which begin as numbers do.
    fn paint_numbers(&mut self, mut places: Places) {
        let Cursor { text, ref mut batch, ref mut limit_hit, .. } = self.cursor;
        while places != 0 {
            let index = places.trailing_zeros() as usize;
            places &= places - 1;
            let (word, otherwise) = batch.get(index);
            let is_integer = text.get(word.clone()).is_some_and(|word| word.iter().all(u8::is_ascii_digit));
            let found = if is_integer && self.set.digits != Paint::NONE {
                self.set.digits
            } else {
                self.set.lookup(text, word, limit_hit)
            };
            batch.repaint(index, found.or(otherwise));
        }
    }
}
