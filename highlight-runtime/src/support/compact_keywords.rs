//! Keyword tables for code that is optimised for size.
//!
//! The words are sorted, and each stores only what differs from the one before. A perfect hash finds the one word
//! that a text can be. It takes only 32-bit multiplications, which a Cortex-M0 has an instruction for.

use super::{Paint, digits};

/// A set of words, each with a paint.
#[derive(Debug)]
pub struct CompactKeywords {
    /// The words of each paint, in lower case if `ignore_case`. A word is a byte up to [`Self::MOST_SHARED`],
    /// which says how many bytes it has in common with the word before, and then its other bytes:
    /// `"\x00for\x03mat"` is `for` and `format`.
    pub words: &'static [(Paint, &'static str)],
    /// Whether ASCII letters match in either case.
    pub ignore_case: bool,
    /// What finds a word.
    pub hash: CompactHash,
}

/// A word's hash picks a pilot, and hash and pilot together pick the only slot that the word can be in.
#[derive(Clone, Copy, Debug)]
pub struct CompactHash {
    /// What makes this table's hash free of collisions.
    pub seed: u8,
    /// How many digits each number has.
    pub width: u8,
    /// How many pilots there are.
    pub pilots: u16,
    /// How many slots there are.
    pub slots: u16,
    /// The pilots and then the slots, as [`digits`]. A slot says where its word ends in the words of all paints.
    pub numbers: &'static str,
}

impl CompactKeywords {
    /// The most bytes that a word can share with the one before. No byte of a word is as low as this.
    pub const MOST_SHARED: u8 = 0x1f;

    /// The paint of `word`, or [`Paint::NONE`].
    #[inline(never)]
    #[must_use]
    pub fn get(&self, word: &[u8]) -> Paint {
        let CompactHash { seed, width, pilots, slots, numbers } = self.hash;
        let hash = Self::hash(word, seed, self.ignore_case);
        let pilot = digits::number(numbers.as_bytes(), width.into(), Self::bucket(hash, pilots));
        let slot = usize::from(pilots) + Self::slot(hash, pilot, slots);
        let mut end = digits::number(numbers.as_bytes(), width.into(), slot) as usize;
        for &(paint, words) in self.words {
            match words.as_bytes().get(..end) {
                Some(words) if self.ends_with(words, word) => return paint,
                Some(_) => break,
                None => end -= words.len(),
            }
        }
        Paint::NONE
    }

    /// Whether the last of `words` is `word`. It compares from the end, and goes back for the shared bytes.
    #[inline]
    fn ends_with(&self, mut words: &[u8], mut word: &[u8]) -> bool {
        let mut is_last = true;
        while let Some(start) = words.iter().rposition(|&byte| byte <= Self::MOST_SHARED)
            && let Some((before, [shared, own @ ..])) = words.split_at_checked(start)
        {
            let shared = usize::from(*shared);
            if is_last && shared + own.len() != word.len() {
                return false;
            }
            if let Some((head, tail)) = word.split_at_checked(shared) {
                if !tail.iter().zip(own).all(|(&byte, &stored)| fold(byte, self.ignore_case) == stored) {
                    return false;
                }
                if head.is_empty() {
                    return true;
                }
                word = head;
            }
            (words, is_last) = (before, false);
        }
        false
    }

    /// The hash of a word. It is the same on every host and target.
    #[inline]
    #[must_use]
    pub fn hash(word: &[u8], seed: u8, ignore_case: bool) -> u32 {
        word.iter().fold(seed.into(), |hash, &byte| mix(hash ^ u32::from(fold(byte, ignore_case))))
    }

    /// Which of `count` pilots a hash uses.
    #[inline]
    #[must_use]
    pub const fn bucket(hash: u32, count: u16) -> usize {
        scale(hash, count)
    }

    /// Which of `count` slots a hash lands in under a pilot.
    #[inline]
    #[must_use]
    pub const fn slot(hash: u32, pilot: u32, count: u16) -> usize {
        scale(mix(mix(hash ^ pilot)), count)
    }
}

/// Maps the low half of a number evenly to `0..count`, without a division.
#[inline]
const fn scale(number: u32, count: u16) -> usize {
    (((number & 0xffff) * count as u32) >> 16) as usize
}

#[inline]
const fn mix(number: u32) -> u32 {
    number.wrapping_mul(0x9e37_79b1).rotate_left(16)
}

#[inline]
const fn fold(byte: u8, ignore_case: bool) -> u8 {
    if ignore_case { byte.to_ascii_lowercase() } else { byte }
}
