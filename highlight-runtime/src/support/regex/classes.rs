//! The classes that regexes name.

/// `\d`.
#[inline]
#[must_use]
pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

/// `\w`.
#[inline]
#[must_use]
pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// `\s`.
#[inline]
#[must_use]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

/// `\p{Alnum}`.
#[inline]
#[must_use]
pub fn is_alnum(byte: u8) -> bool {
    byte.is_ascii_alphanumeric()
}

/// `\p{Alpha}`.
#[inline]
#[must_use]
pub fn is_alpha(byte: u8) -> bool {
    byte.is_ascii_alphabetic()
}

/// `\p{Lower}`.
#[inline]
#[must_use]
pub fn is_lower(byte: u8) -> bool {
    byte.is_ascii_lowercase()
}

/// `\p{Upper}`.
#[inline]
#[must_use]
pub fn is_upper(byte: u8) -> bool {
    byte.is_ascii_uppercase()
}

/// `\p{XDigit}`.
#[inline]
#[must_use]
pub fn is_hex(byte: u8) -> bool {
    byte.is_ascii_hexdigit()
}

/// `\p{Punct}`.
#[inline]
#[must_use]
pub fn is_punct(byte: u8) -> bool {
    byte.is_ascii_punctuation()
}

/// `\p{Blank}`.
#[inline]
#[must_use]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b'\t' | b' ')
}

/// `.`: anything but what Java takes for a line break.
#[inline]
#[must_use]
pub fn is_dot(c: char) -> bool {
    !matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether `c` is in one of the sorted, inclusive `ranges`.
#[must_use]
pub fn in_ranges(c: char, ranges: &[(char, char)]) -> bool {
    ranges.get(ranges.partition_point(|&(_, last)| last < c)).is_some_and(|&(first, _)| first <= c)
}
