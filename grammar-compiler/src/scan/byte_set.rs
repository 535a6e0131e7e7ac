//! Sets of bytes.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, RangeInclusive, Sub};

#[derive(Clone, Copy, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct ByteSet([u128; 2]);

impl ByteSet {
    pub(crate) const EMPTY: Self = Self([0; 2]);
    pub(crate) const ALL: Self = Self([u128::MAX; 2]);
    pub(crate) const ASCII: Self = Self([u128::MAX, 0]);

    pub(crate) fn of(bytes: &[u8]) -> Self {
        bytes.iter().copied().collect()
    }

    /// The ASCII bytes whose bits are set.
    pub(crate) fn from_ascii_bits(bits: u128) -> Self {
        Self([bits, 0])
    }

    /// One bit for each of its ASCII bytes.
    pub(crate) fn ascii_bits(&self) -> u128 {
        self.0[0]
    }

    pub(crate) fn matching(test: impl Fn(u8) -> bool) -> Self {
        (0..=u8::MAX).filter(|&byte| test(byte)).collect()
    }

    pub(crate) fn insert(&mut self, byte: u8) {
        self.0[usize::from(byte / 128)] |= 1 << (byte % 128);
    }

    pub(crate) fn contains(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 128)] >> (byte % 128) & 1 != 0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub(crate) fn len(&self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// With the other case of each ASCII letter.
    pub(crate) fn either_case(self) -> Self {
        self.iter().flat_map(|byte| [byte.to_ascii_lowercase(), byte.to_ascii_uppercase()]).collect()
    }

    /// The members in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let half = left.iter().position(|&bits| bits != 0)?;
            let bit = left[half].trailing_zeros() as u8;
            left[half] &= left[half] - 1;
            Some(half as u8 * 128 + bit)
        })
    }

    pub(crate) fn ranges(&self) -> Vec<RangeInclusive<u8>> {
        let mut ranges: Vec<RangeInclusive<u8>> = Vec::new();
        for byte in self.iter() {
            match ranges.last_mut() {
                Some(last) if last.end() + 1 == byte => *last = *last.start()..=byte,
                _ => ranges.push(byte..=byte),
            }
        }
        ranges
    }

    /// The members as the runtime's `Class::new` reads them: `0-9A-Z_a-z`.
    pub(crate) fn notation(&self) -> Vec<u8> {
        let mut list = Vec::new();
        for range in (*self - Self::of(b"-")).ranges() {
            // Punctuation reads better spelled out than as a range.
            if range.len() <= 3 || range.clone().all(|byte| byte.is_ascii_punctuation()) {
                list.extend(range);
            } else {
                list.extend([*range.start(), b'-', *range.end()]);
            }
        }
        list.extend(self.contains(b'-').then_some(b'-'));
        list
    }
}

impl FromIterator<u8> for ByteSet {
    fn from_iter<I: IntoIterator<Item = u8>>(bytes: I) -> Self {
        let mut set = Self::EMPTY;
        bytes.into_iter().for_each(|byte| set.insert(byte));
        set
    }
}

impl BitOr for ByteSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for ByteSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

impl BitAnd for ByteSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Not for ByteSet {
    type Output = Self;

    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

impl Sub for ByteSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl fmt::Debug for ByteSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{}]", self.notation().escape_ascii())
    }
}
