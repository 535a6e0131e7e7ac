//! Whether a word is a number or a keyword.

use core::ops::Range;

use super::Set;
use super::units::Unit;
use crate::BARE_METAL;
use crate::support::{Budget, Keywords, Paint, unicode};

/// No keyword is longer: a slot has one byte for the length.
const LONGEST_KEYWORD: usize = u8::MAX as usize;

impl Set {
    /// The paint of a word that is not empty, or [`Paint::NONE`].
    pub(super) fn lookup(&self, text: &[u8], range: Range<usize>, limit_hit: &mut bool) -> Paint {
        let word = text.get(range.clone()).unwrap_or_default();
        if self.digits != Paint::NONE && self.is_number(word, limit_hit) {
            return self.digits;
        }
        if !BARE_METAL
            && let [keywords] = self.keywords
            && let Some(chunk) = text.get(range.start..).and_then(<[u8]>::first_chunk)
            && word.len() <= chunk.len()
            && (!self.ignore_case || u128::from_ne_bytes(*chunk) & u128::from_ne_bytes([0x80; 16]) == 0)
        {
            let may_hold = keywords.may_hold(chunk[0], word.len());
            return if may_hold { keywords.get_short(chunk, word.len()) } else { Paint::NONE };
        }
        self.find_keyword(word)
    }

    #[inline(never)]
    fn find_keyword(&self, word: &[u8]) -> Paint {
        for keywords in self.keywords {
            let mut found = keywords.get_word(word);
            if found == Paint::NONE && self.ignore_case && !word.is_ascii() {
                found = lookup_folded(keywords, word);
            }
            if found != Paint::NONE {
                return found;
            }
        }
        Paint::NONE
    }

    #[inline(never)]
    fn is_number(&self, word: &[u8], limit_hit: &mut bool) -> bool {
        let (mut has_digit, mut has_other, mut at) = (false, false, 0);
        while let Some(&byte) = word.get(at) {
            let (is_digit, length) =
                if byte.is_ascii() { (byte.is_ascii_digit(), 1) } else { wide_digit(word, at) };
            has_digit |= is_digit;
            has_other |= !is_digit;
            at += length;
        }
        has_digit
            && (!has_other
                || self.number_regex.is_some_and(|regex| {
                    // Each word is tested once, so a budget of its own keeps the line linear.
                    let mut budget = Budget::new(Budget::PER_BYTE.saturating_mul(word.len() + 16));
                    let found = regex(word, &mut budget).is_some();
                    *limit_hit |= budget.is_spent();
                    found && !budget.is_spent()
                }))
    }
}

#[cold]
fn wide_digit(word: &[u8], at: usize) -> (bool, usize) {
    let unit = Unit::at(word, at);
    (unit.character().is_some_and(unicode::is_digit), unit.length)
}

/// A table that ignores case holds ASCII in lower case, and all else in upper case.
#[cold]
#[inline(never)]
fn lookup_folded(keywords: &Keywords, mut word: &[u8]) -> Paint {
    let (mut buffer, mut length) = ([0; LONGEST_KEYWORD + 4], 0);
    while let Some((character, size)) = unicode::decode(word) {
        let Some(room) = buffer.get_mut(length..).and_then(<[u8]>::first_chunk_mut::<4>) else {
            return Paint::NONE;
        };
        length += if size < 4 { unicode::to_upper(character) } else { character }.encode_utf8(room).len();
        word = word.get(size..).unwrap_or_default();
    }
    keywords.get_word(buffer.get(..length).unwrap_or_default())
}
