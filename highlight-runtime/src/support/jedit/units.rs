//! UTF-8 text as the UTF-16 units that jEdit steps through.
//!
//! A character beyond U+FFFF is two units: its first three bytes are the high half, and its last byte the low.
//! Under [`Features::ASCII_ONLY`] no character is split, so there a unit is always a whole character.

use super::Features;
use crate::support::unicode;

#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// A code point, or a surrogate.
    pub(super) value: u32,
    /// In bytes.
    pub(super) length: usize,
}

impl Unit {
    const LINE_FEED: Self = Self { value: b'\n' as u32, length: 1 };

    /// The unit that begins at `at`, or LF at the end of the text.
    pub(super) fn at<F: Features>(text: &[u8], at: usize) -> Self {
        if !F::ASCII_ONLY
            && let Some(character) = split_character(text, at)
        {
            return Self::low_half(character);
        }
        match text.get(at..).and_then(unicode::decode) {
            Some((character, 4)) if !F::ASCII_ONLY => Self::high_half(character),
            Some((character, length)) => Self { value: character.into(), length },
            None => Self::LINE_FEED,
        }
    }

    /// The unit that ends at `at`, or LF at the start of the text.
    #[inline(never)]
    pub(super) fn before<F: Features>(text: &[u8], at: usize) -> Self {
        if !F::ASCII_ONLY
            && let Some(character) = split_character(text, at)
        {
            return Self::high_half(character);
        }
        match text.get(..at).and_then(unicode::decode_last) {
            Some((character, 4)) if !F::ASCII_ONLY => Self::low_half(character),
            Some((character, length)) => Self { value: character.into(), length },
            None => Self::LINE_FEED,
        }
    }

    fn high_half(character: char) -> Self {
        Self { value: 0xd7c0 + (character as u32 >> 10), length: 3 }
    }

    fn low_half(character: char) -> Self {
        Self { value: 0xdc00 | character as u32 & 0x3ff, length: 1 }
    }

    #[inline]
    pub(super) fn is_high_half(self) -> bool {
        (0xd800..0xdc00).contains(&self.value)
    }

    /// Its first UTF-16 unit, which is all of it unless it is a whole character beyond U+FFFF.
    pub(super) fn first_half<F: Features>(self) -> u16 {
        self.character::<F>().filter(|_| self.length == 4).map_or(self, Self::high_half).value as u16
    }

    /// `None` for half a character.
    pub(super) fn character<F: Features>(self) -> Option<char> {
        // The cast lets the optimiser drop the tables for characters beyond U+FFFF.
        char::from_u32(if F::ASCII_ONLY { self.value } else { u32::from(self.value as u16) })
    }

    pub(super) fn is_whitespace<F: Features>(self) -> bool {
        (!F::ASCII_ONLY || self.value < 0x80) && self.character::<F>().is_some_and(unicode::is_whitespace)
    }

    pub(super) fn upper<F: Features>(self) -> Self {
        Self {
            value: self.character::<F>().map_or(self.value, |character| upper::<F>(character).into()),
            ..self
        }
    }
}

/// The upper case of a character, as far as the grammar can tell the difference.
#[inline]
pub(super) fn upper<F: Features>(character: char) -> char {
    match character {
        _ if F::UNICODE_CASE => unicode::to_upper(character),
        // The grammar compares only ASCII in any case, and just these two others have their upper case there.
        'ı' if !F::ASCII_ONLY => 'I',
        'ſ' if !F::ASCII_ONLY => 'S',
        _ => character.to_ascii_uppercase(),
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
pub(super) fn after_literal<F: Features>(
    text: &[u8],
    at: usize,
    literal: &[u8],
    ignore_case: bool,
) -> Option<usize> {
    for (index, &wanted) in literal.iter().enumerate() {
        let &found = text.get(at + index)?;
        if !(wanted | found).is_ascii() || wanted == b'\r' {
            return after_literal_by_units::<F>(text, at + index, literal.get(index..)?, ignore_case);
        }
        if wanted != found && !(ignore_case && wanted.eq_ignore_ascii_case(&found)) {
            return None;
        }
    }
    Some(at + literal.len())
}

#[cold]
fn after_literal_by_units<F: Features>(
    text: &[u8],
    mut at: usize,
    literal: &[u8],
    ignore_case: bool,
) -> Option<usize> {
    let mut index = 0;
    while index < literal.len() {
        let (wanted, found) = (Unit::at::<F>(literal, index), Unit::at::<F>(text, at));
        let same = wanted.value == found.value
            || ignore_case && wanted.upper::<F>().value == found.upper::<F>().value;
        if !same || is_line_end(text, at) {
            return None;
        }
        index += wanted.length;
        at += found.length;
    }
    Some(at)
}
