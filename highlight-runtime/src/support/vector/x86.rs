//! SSE2, or AVX2 where the target enables it.

#[cfg(target_arch = "x86")]
use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as arch;

#[cfg(not(target_feature = "avx2"))]
use arch::{
    __m128i as Register, _mm_add_epi8 as add, _mm_and_si128 as and, _mm_cmpeq_epi8 as equal,
    _mm_cmpgt_epi8 as greater, _mm_loadu_si128 as load, _mm_movemask_epi8 as top_bits, _mm_or_si128 as or,
    _mm_set1_epi8 as splat,
};
#[cfg(target_feature = "avx2")]
use arch::{
    __m256i as Register, _mm256_add_epi8 as add, _mm256_and_si256 as and, _mm256_cmpeq_epi8 as equal,
    _mm256_cmpgt_epi8 as greater, _mm256_loadu_si256 as load, _mm256_movemask_epi8 as top_bits,
    _mm256_or_si256 as or, _mm256_set1_epi8 as splat,
};

pub const WIDTH: usize = size_of::<Register>();

/// Asks for the text some lines after the start of `bytes`, which the processor would fetch too late.
#[inline(always)]
pub fn fetch_ahead(bytes: &[u8]) {
    const AHEAD: usize = 768;
    // SAFETY: the target has the instruction. It is a hint that reads nothing and faults at no address.
    unsafe { arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(bytes.as_ptr().wrapping_add(AHEAD).cast()) }
}

#[derive(Clone, Copy)]
pub struct Vector(Register);

impl Vector {
    #[inline(always)]
    pub fn load(bytes: &[u8; WIDTH]) -> Self {
        // SAFETY: the target has the instruction, the reference covers the register's width, and this load
        // needs no alignment.
        Self(unsafe { load(bytes.as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        // SAFETY: it touches no memory, and `cfg` picked an instruction that the target has.
        Self(unsafe { splat(byte.cast_signed()) })
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        // SAFETY: it touches no memory, and `cfg` picked an instruction that the target has.
        Self(unsafe { or(self.0, other.0) })
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        // SAFETY: it touches no memory, and `cfg` picked an instruction that the target has.
        Self(unsafe { and(self.0, other.0) })
    }

    #[inline(always)]
    pub fn equals(self, byte: u8) -> Self {
        // SAFETY: it touches no memory, and `cfg` picked an instruction that the target has.
        Self(unsafe { equal(self.0, Self::splat(byte).0) })
    }

    #[inline(always)]
    pub fn within(self, low: u8, high: u8) -> Self {
        if (low, high) == (0, u8::MAX) {
            return Self::splat(u8::MAX);
        }
        if (low, high) == (0x80, u8::MAX) {
            return self;
        }
        // There is only a signed comparison, so move the range to the top of the signed bytes.
        let shift = 0x7f_u8.wrapping_sub(high);
        let below = Self::splat(low.wrapping_add(shift).wrapping_sub(1));
        // SAFETY: they touch no memory, and `cfg` picked instructions that the target has.
        Self(unsafe { greater(add(self.0, Self::splat(shift).0), below.0) })
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        // SAFETY: it touches no memory, and `cfg` picked an instruction that the target has.
        u64::from(unsafe { top_bits(self.0) }.cast_unsigned())
    }
}
