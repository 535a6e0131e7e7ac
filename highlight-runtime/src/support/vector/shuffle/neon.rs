//! Classifying with NEON's table lookups.

use core::arch::aarch64::{uint8x16x2_t, vqtbl1q_u8, vqtbl2q_u8, vshrq_n_u8, vtstq_u8};

use super::{BLOCK, ByteSets, Classifier, Vector, WIDTH};

/// Every processor that this file is compiled for can do it.
#[derive(Clone, Copy)]
pub struct Shuffle;

impl Shuffle {
    #[inline(always)]
    pub const fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

impl Classifier for Shuffle {
    type Block = [Vector; BLOCK / WIDTH];

    #[inline(always)]
    fn load<const N: usize>(self, bytes: &[u8; BLOCK], _: &ByteSets<N>) -> Self::Block {
        core::array::from_fn(|index| Vector::load(&bytes.as_chunks().0[index]))
    }

    #[inline(always)]
    fn members<const SET: usize, const N: usize>(self, block: &Self::Block, sets: &ByteSets<N>) -> u64 {
        let [ascii, others] = &sets.by_nibble[SET];
        let table = uint8x16x2_t(Vector::load(ascii).0, Vector::load(others).0);
        let powers_of_two = Vector::load(&[1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]).0;
        // SAFETY: they touch no memory, and this file is compiled only where the target has NEON.
        Vector::bits_of_four(block.map(|bytes| unsafe {
            let top_bit = Vector(vshrq_n_u8::<3>(bytes.0)).and(Vector::splat(16));
            let entries = vqtbl2q_u8(table, bytes.and(Vector::splat(15)).or(top_bit).0);
            Vector(vtstq_u8(entries, vqtbl1q_u8(powers_of_two, vshrq_n_u8::<4>(bytes.0))))
        }))
    }

    #[inline(always)]
    fn equal(self, block: &Self::Block, byte: u8) -> u64 {
        Vector::bits_of_four(block.map(|bytes| bytes.equals(byte)))
    }

    #[inline(always)]
    fn within(self, block: &Self::Block, low: u8, high: u8) -> u64 {
        Vector::bits_of_four(block.map(|bytes| bytes.within(low, high)))
    }
}
