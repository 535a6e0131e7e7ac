//! Numbers written as text, which is how generated code holds a solved hash.
//!
//! Adding one keyword changes every number of its table's hash. As Rust arrays they would fill pages of a diff,
//! and as digits of base 92 they fill a few lines.

/// The digits are the ASCII characters from this one to `~`. None of them ends a raw string.
pub const ZERO: u8 = b'#';
/// How many digits there are.
pub const BASE: u32 = (b'~' - ZERO + 1) as u32;

/// The number with this index, among numbers of `width` digits each. Digits that are missing are left out.
#[inline]
pub(super) const fn number(digits: &[u8], width: usize, index: usize) -> u32 {
    let (mut number, mut at) = (0_u32, index * width);
    while at < (index + 1) * width && at < digits.len() {
        number = number.wrapping_mul(BASE).wrapping_add(digits[at].wrapping_sub(ZERO) as u32);
        at += 1;
    }
    number
}
