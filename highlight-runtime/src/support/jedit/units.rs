//! UTF-8 text as the UTF-16 units that jEdit steps through.
//!
//! A character beyond U+FFFF is two units: its first three bytes are the high half, its last byte the low.

use crate::support::unicode;

#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub(super) value: u16,
    pub(super) length: usize,
}

impl Unit {
    /// The unit that begins at `at`, or LF at the end of the text.
    pub(super) fn at(text: &[u8], at: usize) -> Self {
        if let Some(character) = split_character(text, at) {
            return Self::low_half(character);
        }
        match text.get(at..).and_then(unicode::decode) {
            Some((character, 4)) => Self::high_half(character),
            Some((character, length)) => Self { value: character as u16, length },
            None => Self { value: b'\n'.into(), length: 1 },
        }
    }

    /// The unit that ends at `at`, or LF at the start of the text.
    pub(super) fn before(text: &[u8], at: usize) -> Self {
        if let Some(character) = split_character(text, at) {
            return Self::high_half(character);
        }
        match text.get(..at).and_then(unicode::decode_last) {
            Some((character, 4)) => Self::low_half(character),
            Some((character, length)) => Self { value: character as u16, length },
            None => Self { value: b'\n'.into(), length: 1 },
        }
    }

    fn high_half(character: char) -> Self {
        Self { value: 0xd7c0 + (character as u32 >> 10) as u16, length: 3 }
    }

    fn low_half(character: char) -> Self {
        Self { value: 0xdc00 | character as u16 & 0x3ff, length: 1 }
    }

    pub(super) fn is_high_half(self) -> bool {
        (0xd800..0xdc00).contains(&self.value)
    }

    /// `None` for half a character.
    pub(super) fn character(self) -> Option<char> {
        char::from_u32(self.value.into())
    }

    pub(super) fn is_whitespace(self) -> bool {
        self.character().is_some_and(unicode::is_whitespace)
    }

    pub(super) fn upper(self) -> u16 {
        self.character().map_or(self.value, |character| unicode::to_upper(character) as u16)
    }
}

/// The character whose halves meet at `at`, if any.
pub(super) fn split_character(text: &[u8], at: usize) -> Option<char> {
    let (character, length) = unicode::decode(text.get(at.checked_sub(3)?..)?)?;
    (length == 4).then_some(character)
}

/// Whether the line ends at `at`.
#[inline]
pub(super) fn is_line_end(text: &[u8], at: usize) -> bool {
    match text.get(at) {
        None | Some(b'\n') => true,
        Some(b'\r') => text.get(at + 1) == Some(&b'\n'),
        Some(_) => false,
    }
}

/// Where `literal` ends, if the line has it at `at`.
#[inline]
pub(super) fn after_literal(text: &[u8], at: usize, literal: &[u8], ignore_case: bool) -> Option<usize> {
    for (index, &wanted) in literal.iter().enumerate() {
        let &found = text.get(at + index)?;
        if !(wanted | found).is_ascii() || wanted == b'\r' {
            return after_wide_literal(text, at + index, literal.get(index..)?, ignore_case);
        }
        if wanted != found && !(ignore_case && wanted.eq_ignore_ascii_case(&found)) {
            return None;
        }
    }
    Some(at + literal.len())
}

#[cold]
fn after_wide_literal(text: &[u8], mut at: usize, literal: &[u8], ignore_case: bool) -> Option<usize> {
    let mut index = 0;
    while index < literal.len() {
        let (wanted, found) = (Unit::at(literal, index), Unit::at(text, at));
        let same = wanted.value == found.value || ignore_case && wanted.upper() == found.upper();
        if !same || is_line_end(text, at) {
            return None;
        }
        index += wanted.length;
        at += found.length;
    }
    Some(at)
}
