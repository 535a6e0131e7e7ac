//! Looking up the words that skimming found.
//!
//! Doing it as each word is found would need a branch that no processor can predict. In a loop of their own, the
//! lookups also overlap each other.

use super::{Skim, UNDECIDED};
use crate::support::keywords::SHORT;
use crate::support::vector::Classifier;
use crate::support::{Batch, Paint, Places};

impl Skim {
    /// Paints the words among the tokens from `first` on. Returns the places of those that may be numbers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up_words(
        &self,
        classifier: impl Classifier,
        text: &[u8],
        batch: &mut Batch,
        first: usize,
    ) -> Places {
        let mut words = batch.unpainted_from(first, classifier);
        let mut undecided = 0;
        while words != 0 {
            let index = words.trailing_zeros() as usize;
            words &= words - 1;
            let (word, _) = batch.get(index);
            let length = word.end.wrapping_sub(word.start);
            let paint = if length <= SHORT
                && let Some(ahead @ [chunk @ .., _]) = text
                    .get(word.start..word.start.wrapping_add(SHORT + 1))
                    .and_then(<[u8]>::first_chunk::<{ SHORT + 1 }>)
                && !self.may_be_number(ahead[0])
            {
                self.keywords.get_short_or(chunk, length, self.paint_of_plain_word(ahead[length]))
            } else {
                let byte = |at: usize| text.get(at).copied().unwrap_or(b'\n');
                let otherwise = self.paint_of_plain_word(byte(word.end));
                if self.may_be_number(byte(word.start)) {
                    undecided |= 1 << index;
                    otherwise
                } else {
                    self.keywords.get_word(text.get(word).unwrap_or_default()).or(otherwise)
                }
            };
            batch.repaint(index, paint);
        }
        undecided
    }

    #[inline(always)]
    const fn may_be_number(&self, first: u8) -> bool {
        self.has_numbers && self.sets.contains(UNDECIDED, first)
    }

    #[inline(always)]
    const fn paint_of_plain_word(&self, after: u8) -> Paint {
        if self.has_marks { self.word_paints[after as usize] } else { self.word_paint }
    }
}
