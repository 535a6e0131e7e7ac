//! Perfect-hash keyword tables. The compiler solves them with the same functions that look words up.

use super::Paint;

/// Words up to this long are hashed and compared as one number.
pub(super) const SHORT: usize = 16;

/// Entry n keeps the first n bytes of a little-endian number.
const KEEP: [u128; SHORT + 1] = {
    let (mut masks, mut length) = ([0; SHORT + 1], 1);
    while length <= SHORT {
        masks[length] = masks[length - 1] << 8 | 0xff;
        length += 1;
    }
    masks
};

/// A set of words, each with a paint.
///
/// A word's hash picks a pilot, and hash and pilot together pick the only slot that the word can be in.
#[derive(Debug)]
pub struct Keywords {
    /// The words, with a space after each, then [`Self::PADDING`] bytes. In lower case if `ignore_case`.
    pub words: &'static str,
    /// Whether ASCII letters match in either case.
    pub ignore_case: bool,
    /// By the low five bits of a first byte, a bit for each length (modulo 32) that such a word has.
    pub lengths: [u32; 32],
    /// What makes this table's hash free of collisions.
    pub seed: u64,
    /// For each bucket of hashes, what steers its words to free slots.
    pub pilots: &'static [u16],
    /// A word's offset in `words` times 256, plus its length; zero if vacant.
    pub slots: &'static [u32],
    /// Each slot's [`Paint`].
    pub paints: &'static [u8],
}

impl Keywords {
    /// How many bytes follow the last word, so that any word can be loaded as one number.
    pub const PADDING: usize = SHORT;

    /// A table with no words.
    pub(super) const EMPTY: Self = Self {
        words: "",
        ignore_case: false,
        lengths: [0; 32],
        seed: 0,
        pilots: &[],
        slots: &[],
        paints: &[],
    };

    /// False if no word has this first byte and length.
    #[inline(always)]
    #[must_use]
    pub const fn may_hold(&self, first: u8, length: usize) -> bool {
        self.lengths[first as usize % 32] >> (length % 32) & 1 != 0
    }

    /// For each first byte, a bit for the [`Self::shape`] of each word. For use in constants.
    pub(super) const fn shapes(&self) -> [u64; 256] {
        // Going through a huge table would hold up the user's build.
        let is_huge = self.slots.len() > 4096;
        let (mut shapes, mut byte) = ([0; 256], 0);
        while is_huge && byte < shapes.len() {
            shapes[byte] = if self.lengths[byte % 32] == 0 { 0 } else { u64::MAX };
            byte += 1;
        }
        let (words, mut slots) = (self.words.as_bytes(), self.slots);
        while !is_huge && let [slot, rest @ ..] = slots {
            let (offset, length) = (*slot as usize >> 8, *slot as usize & 0xff);
            let (first, second) = (words[offset], words[offset + 1]);
            let bits = match length {
                0 => 0,
                // Any byte may follow it.
                1 => u64::MAX,
                _ if self.ignore_case => {
                    1 << Self::shape(second, length) | 1 << Self::shape(second.to_ascii_uppercase(), length)
                }
                _ => 1 << Self::shape(second, length),
            };
            shapes[first as usize] |= bits;
            if self.ignore_case {
                shapes[first.to_ascii_uppercase() as usize] |= bits;
            }
            slots = rest;
        }
        shapes
    }

    /// A number under 64 that tells most words with the same first byte apart, and costs one addition.
    #[inline(always)]
    pub(super) const fn shape(second: u8, length: usize) -> usize {
        length.wrapping_add(second as usize) % 64
    }

    /// The paint of the first `length` bytes of `chunk`, found with no unpredictable branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn get_short(&self, chunk: &[u8; SHORT], length: usize) -> Paint {
        self.get_short_or(chunk, length, Paint::NONE)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn get_short_or(&self, chunk: &[u8; SHORT], length: usize, otherwise: Paint) -> Paint {
        let keep = KEEP.get(length).copied().unwrap_or(0);
        let word = folded(chunk, self.ignore_case) & keep;
        let (offset, stored_length, paint) = self.entry(mix(self.seed ^ length as u64, word));
        let Some(stored) = self.words.as_bytes().get(offset..).and_then(<[u8]>::first_chunk) else {
            return otherwise;
        };
        let differs = (u128::from_le_bytes(*stored) & keep) ^ word;
        let differs = differs as u64 | (differs >> 64) as u64 | (stored_length ^ length) as u64;
        // The optimiser turns any kind of `if` here into a branch, which the processor then mispredicts.
        Paint((u16::from_le_bytes([paint.0, otherwise.0]) >> (8 * u32::from(differs != 0))) as u8)
    }

    /// The paint of `word`, or [`Paint::NONE`]. One copy of this serves all tables.
    #[inline(never)]
    #[must_use]
    pub fn get_word(&self, word: &[u8]) -> Paint {
        if !word.first().is_some_and(|&first| self.may_hold(first, word.len())) {
            return Paint::NONE;
        }
        let (offset, length, paint) = self.entry(Self::hash(word, self.seed, self.ignore_case));
        let stored = self.words.as_bytes().get(offset..offset + length).unwrap_or_default();
        let found = if self.ignore_case { stored.eq_ignore_ascii_case(word) } else { stored == word };
        if found { paint } else { Paint::NONE }
    }

    #[inline(always)]
    fn entry(&self, hash: u64) -> (usize, usize, Paint) {
        let pilot = self.pilots.get(Self::bucket(hash, self.pilots.len())).copied().unwrap_or(0);
        let index = Self::slot(hash, pilot, self.slots.len());
        let slot = self.slots.get(index).copied().unwrap_or(0);
        ((slot >> 8) as usize, (slot & 0xff) as usize, Paint(self.paints.get(index).copied().unwrap_or(0)))
    }

    /// The hash of a word. It is the same on every host and target.
    #[inline]
    #[must_use]
    pub fn hash(word: &[u8], seed: u64, ignore_case: bool) -> u64 {
        let mut hash = seed ^ word.len() as u64;
        let (mut rest, last) = (word, word.last_chunk());
        while !rest.is_empty() {
            // The last chunk of a long word overlaps the one before. A short word is padded with zeros.
            let chunk = match rest.first_chunk().or(last) {
                Some(chunk) => folded(chunk, ignore_case),
                None => rest.iter().rev().fold(0, |chunk, byte| {
                    chunk << 8 | u128::from(if ignore_case { byte.to_ascii_lowercase() } else { *byte })
                }),
            };
            (hash, rest) = (mix(hash, chunk), rest.get(SHORT..).unwrap_or_default());
        }
        hash
    }

    /// Which of `count` pilots a hash uses.
    #[inline(always)]
    #[must_use]
    pub const fn bucket(hash: u64, count: usize) -> usize {
        scale((hash >> 32) as u32, count)
    }

    /// Which of `count` slots a hash lands in under a pilot.
    #[inline(always)]
    #[must_use]
    pub const fn slot(hash: u64, pilot: u16, count: usize) -> usize {
        scale(((hash >> 24) as u32 ^ pilot as u32).wrapping_mul(0x9e37_79b1), count)
    }
}

/// Maps all 32-bit numbers evenly to `0..count`, without a division.
#[inline(always)]
const fn scale(number: u32, count: usize) -> usize {
    ((number as u64 * count as u64) >> 32) as usize
}

#[inline(always)]
const fn mix(hash: u64, chunk: u128) -> u64 {
    let low = (hash.rotate_left(29) ^ chunk as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (low.rotate_left(32) ^ (chunk >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

#[inline(always)]
const fn folded(chunk: &[u8; SHORT], ignore_case: bool) -> u128 {
    let number = u128::from_le_bytes(*chunk);
    if ignore_case {
        (lowercase((number >> 64) as u64) as u128) << 64 | lowercase(number as u64) as u128
    } else {
        number
    }
}

/// Lowers the ASCII letters of eight bytes at once. The optimiser would take them one by one.
#[inline(always)]
const fn lowercase(bytes: u64) -> u64 {
    const EACH: u64 = u64::MAX / 0xff;
    let low = bytes & (0x7f * EACH);
    let (from_a, past_z) = (low + (0x80 - b'A' as u64) * EACH, low + (0x7f - b'Z' as u64) * EACH);
    bytes | (from_a & !past_z & !bytes & (0x80 * EACH)) >> 2
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chunk_is_folded_as_its_bytes_are() {
        for (byte, neighbour) in
            (0..=u8::MAX).flat_map(|byte| [0, b'A', b'Z', 0xff].map(|other| (byte, other)))
        {
            let mut chunk = [neighbour; 16];
            (chunk[0], chunk[7], chunk[9]) = (byte, byte, byte);
            assert_eq!(
                super::folded(&chunk, true).to_le_bytes(),
                chunk.map(|byte| byte.to_ascii_lowercase())
            );
        }
    }
}
