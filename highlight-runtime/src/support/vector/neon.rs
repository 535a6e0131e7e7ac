//! NEON, on little-endian aarch64.

use core::arch::aarch64::{
    uint8x16_t, vaddv_u8, vandq_u8, vceqq_u8, vcleq_u8, vdupq_n_u8, vget_high_u8, vget_low_u8,
    vgetq_lane_u64, vld1q_u8, vorrq_u8, vpaddq_u8, vreinterpretq_u64_u8, vsubq_u8,
};

pub const WIDTH: usize = 16;

/// Left to the processor.
#[inline(always)]
pub const fn fetch_ahead(_: &[u8]) {}

#[derive(Clone, Copy)]
pub struct Vector(pub(super) uint8x16_t);

impl Vector {
    #[inline(always)]
    pub fn load(bytes: &[u8; WIDTH]) -> Self {
        // SAFETY: the target has NEON, the reference covers 16 bytes, and this load needs no alignment.
        Self(unsafe { vld1q_u8(bytes.as_ptr()) })
    }

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        // SAFETY: it touches no memory, and this file is compiled only where the target has NEON.
        Self(unsafe { vdupq_n_u8(byte) })
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        // SAFETY: it touches no memory, and this file is compiled only where the target has NEON.
        Self(unsafe { vorrq_u8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        // SAFETY: it touches no memory, and this file is compiled only where the target has NEON.
        Self(unsafe { vandq_u8(self.0, other.0) })
    }

    #[inline(always)]
    pub fn equals(self, byte: u8) -> Self {
        // SAFETY: it touches no memory, and this file is compiled only where the target has NEON.
        Self(unsafe { vceqq_u8(self.0, Self::splat(byte).0) })
    }

    #[inline(always)]
    pub fn within(self, low: u8, high: u8) -> Self {
        // SAFETY: they touch no memory, and this file is compiled only where the target has NEON.
        Self(unsafe { vcleq_u8(vsubq_u8(self.0, Self::splat(low).0), Self::splat(high.wrapping_sub(low)).0) })
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        let weights = self.weights();
        // SAFETY: they touch no memory, and this file is compiled only where the target has NEON.
        let (low, high) = unsafe { (vaddv_u8(vget_low_u8(weights)), vaddv_u8(vget_high_u8(weights))) };
        u64::from(low) | u64::from(high) << 8
    }

    /// NEON cannot gather bits in one instruction, but four vectors can share the additions.
    #[inline(always)]
    pub fn bits_of_four([a, b, c, d]: [Self; 4]) -> u64 {
        // SAFETY: they touch no memory, and this file is compiled only where the target has NEON.
        unsafe {
            let fours = vpaddq_u8(vpaddq_u8(a.weights(), b.weights()), vpaddq_u8(c.weights(), d.weights()));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
        }
    }

    /// A byte that passed is all ones, so it keeps its weight, and each half adds up to eight bits.
    #[inline(always)]
    fn weights(self) -> uint8x16_t {
        self.and(Self::load(&[1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128])).0
    }
}
