//! What the two forms of a keyword table have in common.

use core::fmt::Debug;

use super::{Keywords, Paint};

/// A keyword table in code that is optimised for size. It gives a word's paint, or [`Paint::NONE`].
pub type KeywordFunction = fn(&[u8]) -> Paint;

/// A keyword table in either form: [`Keywords`] for speed, or a [`KeywordFunction`] for size.
pub trait KeywordTable: Copy + Debug + Sync + 'static {
    /// The paint of `word`, or [`Paint::NONE`].
    fn paint_of(self, word: &[u8]) -> Paint;

    /// The table, if it is of the form that has the faster lookups.
    #[inline(always)]
    fn fast(self) -> Option<&'static Keywords> {
        None
    }
}

impl KeywordTable for &'static Keywords {
    #[inline(always)]
    fn paint_of(self, word: &[u8]) -> Paint {
        self.get_word(word)
    }

    #[inline(always)]
    fn fast(self) -> Option<&'static Keywords> {
        Some(self)
    }
}

impl KeywordTable for KeywordFunction {
    #[inline(always)]
    fn paint_of(self, word: &[u8]) -> Paint {
        self(word)
    }
}
