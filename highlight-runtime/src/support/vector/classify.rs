//! Testing a block of text against any sets of bytes, at a cost that does not depend on their members.

use super::{Vector, WIDTH};

/// How many bytes are classified at once: one for each bit of a mask.
pub const BLOCK: usize = 64;

/// Up to eight sets of bytes, stored in both of the forms that a [`Classifier`] may need.
#[derive(Clone, Copy, Debug)]
pub struct ByteSets<const N: usize> {
    /// For each byte, a bit for each set that holds it.
    by_byte: [u8; 256],
    /// For each set, two tables that a vector shuffle can index. A byte's top bit chooses the table, its low four
    /// bits the entry, and its other three bits the bit.
    pub(super) by_nibble: [[[u8; 16]; 2]; N],
}

impl<const N: usize> ByteSets<N> {
    pub const EMPTY: Self = Self { by_byte: [0; 256], by_nibble: [[[0; 16]; 2]; N] };

    pub const fn insert(&mut self, set: usize, byte: usize) {
        self.by_byte[byte] |= 1 << set;
        self.by_nibble[set][byte / 128][byte % 16] |= 1 << (byte / 16 % 8);
    }

    #[inline(always)]
    pub const fn contains(&self, set: usize, byte: u8) -> bool {
        self.by_byte[byte as usize] >> set & 1 != 0
    }
}

/// A way to turn a block into masks, in which bit n stands for byte n.
pub trait Classifier: Copy {
    /// A block, with whatever work its masks share already done.
    type Block;

    const IS_BY_TABLE: bool = false;

    fn load<const N: usize>(self, bytes: &[u8; BLOCK], sets: &ByteSets<N>) -> Self::Block;

    /// The bytes that are in one of the sets that the block was loaded with.
    fn members<const SET: usize, const N: usize>(self, block: &Self::Block, sets: &ByteSets<N>) -> u64;

    /// The bytes that are this one.
    fn equal(self, block: &Self::Block, byte: u8) -> u64;

    /// The bytes in `low..=high`, which is a range of ASCII.
    fn within(self, block: &Self::Block, low: u8, high: u8) -> u64;

    /// The bytes of a block that are in a set of ASCII bytes, or that begin a pair.
    #[inline(always)]
    fn seek(self, [bytes @ .., last]: &[u8; BLOCK + 1], set: &ByteSets<1>, [first, second]: [u8; 2]) -> u64 {
        let block = &self.load(bytes, set);
        let seconds = self.equal(block, second) >> 1 | u64::from(*last == second) << (BLOCK - 1);
        self.members::<0, 1>(block, set) | self.equal(block, first) & seconds
    }
}

/// For processors without a byte shuffle: looks each byte up, then gathers the bits a [`Vector`] at a time.
#[derive(Clone, Copy)]
pub struct ByTable;

impl Classifier for ByTable {
    /// The bytes, and the sets that each is in.
    type Block = [[u8; BLOCK]; 2];

    const IS_BY_TABLE: bool = true;

    #[inline(always)]
    fn load<const N: usize>(self, bytes: &[u8; BLOCK], sets: &ByteSets<N>) -> Self::Block {
        let mut memberships = *bytes;
        memberships.iter_mut().for_each(|byte| *byte = sets.by_byte[usize::from(*byte)]);
        [*bytes, memberships]
    }

    #[inline(always)]
    fn members<const SET: usize, const N: usize>(
        self,
        [_, memberships]: &Self::Block,
        _: &ByteSets<N>,
    ) -> u64 {
        gather(memberships, |chunk| chunk.and(Vector::splat(1 << SET)).equals(1 << SET))
    }

    #[inline(always)]
    fn equal(self, [bytes, _]: &Self::Block, byte: u8) -> u64 {
        gather(bytes, |chunk| chunk.equals(byte))
    }

    #[inline(always)]
    fn within(self, [bytes, _]: &Self::Block, low: u8, high: u8) -> u64 {
        gather(bytes, |chunk| chunk.within(low, high))
    }
}

#[inline(always)]
fn gather(bytes: &[u8; BLOCK], test: impl Fn(Vector) -> Vector) -> u64 {
    let chunks = bytes.as_chunks().0.iter().enumerate();
    chunks.fold(0, |mask, (index, chunk)| mask | test(Vector::load(chunk)).bits() << (index * WIDTH))
}
