//! Classifying with AVX2, if the processor that the program runs on has it.

use core::arch::x86_64::{
    __cpuid_count, __m256i, _mm_loadu_si128, _mm256_and_si256, _mm256_broadcastsi128_si256,
    _mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_min_epu8, _mm256_movemask_epi8, _mm256_or_si256,
    _mm256_set1_epi8, _mm256_set1_epi64x, _mm256_shuffle_epi8, _mm256_srli_epi16, _mm256_sub_epi8,
    _mm256_xor_si256, _xgetbv,
};
use core::sync::atomic::{AtomicU8, Ordering};

use super::{BLOCK, ByteSets, Classifier};

/// Proof that the processor has AVX2, and the bit instructions that came with it. Only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Shuffle(());

impl Shuffle {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        const UNKNOWN: u8 = 0;
        const ABSENT: u8 = 1;
        const PRESENT: u8 = 2;
        static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);

        let mut answer = ANSWER.load(Ordering::Relaxed);
        if answer == UNKNOWN {
            answer = if ask_processor() { PRESENT } else { ABSENT };
            ANSWER.store(answer, Ordering::Relaxed);
        }
        (answer == PRESENT).then_some(Self(()))
    }

    /// Calls `work` in a function that is compiled for AVX2. Only what is inlined into it benefits.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the processor has the features that the function enables.
        unsafe { with_avx2(work) }
    }
}

/// What `is_x86_feature_detected!` does, which needs `std`.
#[cold]
#[allow(unused_unsafe, reason = "`cpuid` is safe only in newer versions of Rust")]
fn ask_processor() -> bool {
    const POPCNT_OSXSAVE_AND_AVX: u32 = 1 << 23 | 1 << 27 | 1 << 28;
    const BMI1_AVX2_AND_BMI2: u32 = 1 << 3 | 1 << 5 | 1 << 8;
    const LZCNT: u32 = 1 << 5;
    const SYSTEM_SAVES_VECTORS: u64 = 0b110;

    // SAFETY: every x86-64 processor has `cpuid`. SGX enclaves forbid it, and this file is not compiled for them.
    let leaf = |number| unsafe { __cpuid_count(number, 0) };
    leaf(0).eax >= 7
        && leaf(1).ecx & POPCNT_OSXSAVE_AND_AVX == POPCNT_OSXSAVE_AND_AVX
        && leaf(7).ebx & BMI1_AVX2_AND_BMI2 == BMI1_AVX2_AND_BMI2
        && leaf(0x8000_0001).ecx & LZCNT != 0
        // SAFETY: the operating system has enabled XSAVE, as the second test showed, so `xgetbv` exists.
        && unsafe { _xgetbv(0) } & SYSTEM_SAVES_VECTORS == SYSTEM_SAVES_VECTORS
}

/// Half of a block.
#[derive(Clone, Copy)]
pub struct Half {
    bytes: __m256i,
    /// For each byte, the bit that stands for it in its entry of a set's table.
    bits: __m256i,
}

impl Shuffle {
    #[inline(always)]
    fn load_half(self, half: &[u8; BLOCK / 2]) -> Half {
        // SAFETY: `self` proves AVX2, the reference covers 32 bytes, and this load needs no alignment.
        unsafe {
            let bytes = _mm256_loadu_si256(half.as_ptr().cast());
            let rows = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(7));
            let powers_of_two = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64.cast_signed());
            Half { bytes, bits: _mm256_shuffle_epi8(powers_of_two, rows) }
        }
    }

    /// Marks the bytes that a table of [`ByteSets::by_nibble`] holds. `indices` are the bytes as that table takes them.
    #[inline(always)]
    fn listed(self, table: &[u8; 16], indices: __m256i, half: Half) -> __m256i {
        // SAFETY: `self` proves AVX2, the reference covers 16 bytes, and this load needs no alignment.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            // A shuffle gives zero where the index has its top bit set, so only one of a set's two tables answers.
            _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_shuffle_epi8(table, indices), half.bits), half.bits)
        }
    }

    #[inline(always)]
    fn members_of_half(self, half: Half, [ascii, others]: &[[u8; 16]; 2]) -> u64 {
        let hits = self.listed(ascii, half.bytes, half);
        // SAFETY: `self` proves AVX2, and they touch no memory.
        unsafe {
            let hits = match u128::from_ne_bytes(*others) {
                0 => hits,
                u128::MAX => _mm256_or_si256(hits, half.bytes),
                _ => {
                    let flipped = _mm256_xor_si256(half.bytes, _mm256_set1_epi8(i8::MIN));
                    _mm256_or_si256(hits, self.listed(others, flipped, half))
                }
            };
            _mm256_movemask_epi8(hits).cast_unsigned().into()
        }
    }

    /// `nexts` is the half that begins one byte later.
    #[inline(always)]
    fn seek_in_half(self, half: Half, nexts: Half, ascii: &[u8; 16], [first, second]: [u8; 2]) -> u64 {
        // SAFETY: `self` proves AVX2, and they touch no memory.
        unsafe {
            let firsts = _mm256_cmpeq_epi8(half.bytes, _mm256_set1_epi8(first.cast_signed()));
            let seconds = _mm256_cmpeq_epi8(nexts.bytes, _mm256_set1_epi8(second.cast_signed()));
            let hits =
                _mm256_or_si256(self.listed(ascii, half.bytes, half), _mm256_and_si256(firsts, seconds));
            _mm256_movemask_epi8(hits).cast_unsigned().into()
        }
    }

    #[inline(always)]
    fn half_equal(self, half: Half, byte: u8) -> u64 {
        // SAFETY: `self` proves AVX2, and they touch no memory.
        unsafe {
            let hits = _mm256_cmpeq_epi8(half.bytes, _mm256_set1_epi8(byte.cast_signed()));
            _mm256_movemask_epi8(hits).cast_unsigned().into()
        }
    }

    #[inline(always)]
    fn half_within(self, half: Half, low: u8, high: u8) -> u64 {
        // SAFETY: `self` proves AVX2, and they touch no memory.
        unsafe {
            let above_low = _mm256_sub_epi8(half.bytes, _mm256_set1_epi8(low.cast_signed()));
            let capped = _mm256_min_epu8(above_low, _mm256_set1_epi8(high.wrapping_sub(low).cast_signed()));
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(above_low, capped)).cast_unsigned().into()
        }
    }
}

impl Classifier for Shuffle {
    type Block = [Half; 2];

    #[inline(always)]
    fn load<const N: usize>(self, bytes: &[u8; BLOCK], _: &ByteSets<N>) -> Self::Block {
        let halves = bytes.as_chunks().0;
        [self.load_half(&halves[0]), self.load_half(&halves[1])]
    }

    #[inline(always)]
    fn members<const SET: usize, const N: usize>(self, block: &Self::Block, sets: &ByteSets<N>) -> u64 {
        let table = &sets.by_nibble[SET];
        self.members_of_half(block[0], table) | self.members_of_half(block[1], table) << 32
    }

    #[inline(always)]
    fn equal(self, block: &Self::Block, byte: u8) -> u64 {
        self.half_equal(block[0], byte) | self.half_equal(block[1], byte) << 32
    }

    #[inline(always)]
    fn within(self, block: &Self::Block, low: u8, high: u8) -> u64 {
        self.half_within(block[0], low, high) | self.half_within(block[1], low, high) << 32
    }

    #[inline(always)]
    fn seek(self, window: &[u8; BLOCK + 1], set: &ByteSets<1>, pair: [u8; 2]) -> u64 {
        let ([bytes @ .., _], [_, nexts @ ..], [[ascii, _]]) = (window, window, &set.by_nibble);
        let (block, nexts) = (self.load(bytes, set), self.load(nexts, set));
        self.seek_in_half(block[0], nexts[0], ascii, pair)
            | self.seek_in_half(block[1], nexts[1], ascii, pair) << 32
    }
}
