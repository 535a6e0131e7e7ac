//! mc's `Skim` of format 1, as a wrapper round the shared one.
//!
//! Format 1 first says at which bytes and in which places a rule can start, then what to do at each byte. The
//! shared `Skim` has a list of stops for each kind of place, so the places are kept here until the bytes are known.

use crate::support::mc::{Rules, Scanner, Words};
use crate::support::{self, Class, Paint};

const NOTHING: &Class = &Class::new(b"");

/// The default context's simple keywords and stops.
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    shared: support::Skim,
    anywhere: &'static Class,
    word_starts: &'static Class,
    line_starts: &'static Class,
    indented: &'static Class,
}

impl Skim {
    /// A rule can start at these bytes anywhere.
    #[must_use]
    pub const fn stop_at(anywhere: &'static Class) -> Self {
        let shared = support::Skim::new(Paint::NONE, b"");
        Self { shared, anywhere, word_starts: NOTHING, line_starts: NOTHING, indented: NOTHING }
    }

    /// A rule can start at a byte of `first` that follows no byte of `_word`.
    #[must_use]
    pub const fn stop_at_word_starts(self, first: &'static Class, _word: &'static Class) -> Self {
        Self { word_starts: first, ..self }
    }

    /// A rule can start at a byte of `first` that begins a line.
    #[must_use]
    pub const fn stop_at_line_starts(self, first: &'static Class) -> Self {
        Self { line_starts: first, ..self }
    }

    /// A rule can start at the indentation before a byte of `next`.
    #[must_use]
    pub const fn stop_at_indented(self, next: &'static Class) -> Self {
        Self { indented: next, ..self }
    }

    /// Paints these words. It is called before the methods below, if at all.
    #[must_use]
    pub const fn paint_words(mut self, words: &Words) -> Self {
        let (mut members, mut count, mut byte) = ([0; 3 * 256], 0, 0);
        let mut has_one_word_set = true;
        while byte < 256 {
            has_one_word_set &= words.left.contains(byte as u8) == words.right.contains(byte as u8);
            if words.right.contains(byte as u8) {
                (members[count], members[count + 1], members[count + 2]) = (byte as u8, b'-', byte as u8);
                count += 3;
            }
            byte += 1;
        }
        if has_one_word_set {
            self.shared = support::Skim::new(Paint::NONE, members.split_at(count).0).keywords(words.table);
        }
        // The steps take the keywords that are not words to the shared `Skim`.
        let shapes = words.table.shapes();
        while byte > 0 {
            byte -= 1;
            if shapes[byte] != 0 && !self.shared.is_word_byte(byte as u8) {
                self.shared = self.shared.stop(&[byte as u8]);
            }
        }
        self
    }

    /// Paints each of these bytes by itself.
    #[must_use]
    pub const fn paint_bytes(mut self, mut bytes: &[u8], paint: Paint) -> Self {
        while let [byte, later @ ..] = bytes {
            self.shared = if self.shared.is_word_byte(*byte) {
                self.shared.stop(&[*byte]).also_inside_words(&[*byte])
            } else {
                // mc misses the end of a keyword that a NUL follows.
                self.shared.paint(&[*byte], paint).stop_before(&[*byte], b"\0")
            };
            bytes = later;
        }
        self
    }

    /// Takes the steps at these bytes.
    #[must_use]
    pub const fn step_at(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, later @ ..] = bytes {
            (self, bytes) = (self.step_before(*byte, b"\0-\xff"), later);
        }
        self
    }

    /// Takes the steps at these pairs of bytes.
    #[must_use]
    pub const fn step_at_pairs(mut self, mut pairs: &[&[u8; 2]]) -> Self {
        while let [[byte, next], later @ ..] = pairs {
            (self, pairs) = (self.step_before(*byte, &[*next]), later);
        }
        self
    }

    const fn step_before(mut self, byte: u8, next: &[u8]) -> Self {
        if self.anywhere.contains(byte) || self.word_starts.contains(byte) {
            self.shared = self.shared.stop_before(&[byte], next);
            // What format 1 calls the start of a word may be inside one of the table's words.
            if self.shared.is_word_byte(byte) {
                self.shared = self.shared.also_inside_words(&[byte]);
            }
        }
        if self.indented.contains(byte) {
            self.shared = self.shared.stop_at_line_start(&[byte]).also_after_indentation();
        } else if self.line_starts.contains(byte) {
            self.shared = self.shared.stop_at_line_start_before(&[byte], next);
        }
        self
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// Format 1's way to [`Self::skim_with`].
    #[inline(always)]
    pub fn skim(&mut self, skim: &Skim) {
        self.skim_with(|| &skim.shared);
    }
}
