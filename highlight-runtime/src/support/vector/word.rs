//! One machine word at a time, in safe code, for targets without a vector unit.

pub const WIDTH: usize = size_of::<usize>();

const ONES: usize = usize::MAX / 0xff;
const TOPS: usize = ONES << 7;

/// Left to the processor.
#[inline(always)]
pub const fn fetch_ahead(_: &[u8]) {}

#[derive(Clone, Copy)]
pub struct Vector(usize);

impl Vector {
    #[inline(always)]
    pub fn load(bytes: &[u8; WIDTH]) -> Self {
        Self(usize::from_le_bytes(*bytes))
    }

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        Self(ONES * usize::from(byte))
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn equals(self, byte: u8) -> Self {
        Self(!Self(self.0 ^ Self::splat(byte).0).at_least(1))
    }

    #[inline(always)]
    pub fn within(self, low: u8, high: u8) -> Self {
        Self(self.at_least(low) & !high.checked_add(1).map_or(0, |above| self.at_least(above)))
    }

    /// Compares the low seven bits by a subtraction that cannot borrow, then takes in the top bit.
    #[inline(always)]
    fn at_least(self, bound: u8) -> usize {
        let low_bits = (self.0 | TOPS) - Self::splat(bound & 0x7f).0;
        if bound < 0x80 { low_bits | self.0 } else { low_bits & self.0 }
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        // The multiplication moves each byte's bit to its place in the top byte, with no carries.
        const GATHER: usize = (0x0102_0408_1020_4080_u64 >> (64 - usize::BITS)) as usize;
        ((self.0 >> 7 & ONES).wrapping_mul(GATHER) >> (usize::BITS - 8)) as u64
    }
}
