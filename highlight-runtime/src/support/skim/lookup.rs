//! Looking up the words that skimming found.
//!
//! Doing it as each word is found would need a branch that no processor can predict. In a loop of their own, the
//! lookups also overlap each other.

use super::Skim;
use crate::support::keywords::SHORT;
use crate::support::vector::Classifier;
use crate::support::{Batch, Paint};

impl Skim {
    /// Paints the words among the tokens from `first` on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn look_up_words(
        &self,
        classifier: impl Classifier,
        text: &[u8],
        batch: &mut Batch,
        first: usize,
    ) {
        let mut words = batch.places_of(Paint::NONE, first, classifier);
        while words != 0 {
            let index = words.trailing_zeros() as usize;
            words &= words - 1;
            let (word, _) = batch.get(index);
            let length = word.end.wrapping_sub(word.start);
            let paint = if length <= SHORT
                && let Some(ahead @ [chunk @ .., _]) = text
                    .get(word.start..word.start.wrapping_add(SHORT + 1))
                    .and_then(<[u8]>::first_chunk::<{ SHORT + 1 }>)
            {
                self.keywords.get_short_or(chunk, length, self.unless_keyword(ahead[length]))
            } else {
                let next = text.get(word.end).copied().unwrap_or(b'\n');
                self.keywords.get_word(text.get(word).unwrap_or_default()).or(self.unless_keyword(next))
            };
            batch.repaint(index, paint);
        }
    }

    #[inline(always)]
    const fn unless_keyword(&self, next: u8) -> Paint {
        if self.has_marks { self.by_next[next as usize].paint() } else { self.word_paint }
    }
}
