//! Numbers as text, without `core::fmt`, which is large for firmware.

/// The most decimal digits in a `usize`.
pub(crate) const MOST_DIGITS: usize = 20;

/// Writes `number` at the end of `field`, and gives that part of it.
pub(crate) fn decimal(mut number: usize, field: &mut [u8; MOST_DIGITS]) -> &[u8] {
    let mut first = 0;
    for (index, slot) in field.iter_mut().enumerate().rev() {
        (*slot, number, first) = (b'0' + (number % 10) as u8, number / 10, index);
        if number == 0 {
            break;
        }
    }
    field.get(first..).unwrap_or_default()
}

pub(crate) fn hex_digits(byte: u8) -> [u8; 2] {
    let digit = |value: u8| if value < 10 { b'0' + value } else { b'a' + value - 10 };
    [digit(byte >> 4), digit(byte & 15)]
}
