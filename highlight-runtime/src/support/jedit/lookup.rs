//! Whether a word is a number or a keyword.

use core::ops::Range;

use super::units::{Unit, upper};
use super::{Features, Set};
use crate::BARE_METAL;
use crate::support::{Budget, KeywordTable, Keywords, Paint, unicode};

/// No keyword is longer: a slot has one byte for the length.
const LONGEST_KEYWORD: usize = u8::MAX as usize;

impl<F: Features> Set<F> {
    /// Whether any word can have a paint of its own.
    #[inline]
    pub(super) fn has_lookup(&self) -> bool {
        F::KEYWORDS && !self.keywords.is_empty() || F::NUMBERS && self.digits != Paint::NONE
    }

    /// Its keywords, if they are all in one table of the fast form.
    #[inline(always)]
    pub(super) fn fast_keywords(&self) -> Option<&'static Keywords> {
        if let [table] = self.keywords { table.fast() } else { None }
    }

    /// The paint of a word that is not empty, or [`Paint::NONE`].
    pub(super) fn lookup(&self, text: &[u8], range: Range<usize>, limit_hit: &mut bool) -> Paint {
        let word = text.get(range.clone()).unwrap_or_default();
        if F::NUMBERS && self.digits != Paint::NONE && self.is_number(word, limit_hit) {
            return self.digits;
        }
        if !F::KEYWORDS {
            return Paint::NONE;
        }
        if !BARE_METAL
            && let Some(keywords) = self.fast_keywords()
            && let Some(chunk) = text.get(range.start..).and_then(<[u8]>::first_chunk)
            && word.len() <= chunk.len()
            && (!self.folds_past_ascii()
                || u128::from_ne_bytes(*chunk) & u128::from_ne_bytes([0x80; 16]) == 0)
        {
            let may_hold = keywords.may_hold(chunk[0], word.len());
            return if may_hold { keywords.get_short(chunk, word.len()) } else { Paint::NONE };
        }
        if self.folds_past_ascii() && word.iter().any(|byte| !byte.is_ascii()) {
            self.find_keyword_in_upper_case(word)
        } else {
            self.find_keyword(word)
        }
    }

    /// The tables ignore the case of ASCII letters by themselves, but not that of others.
    #[inline(always)]
    fn folds_past_ascii(&self) -> bool {
        F::KEYWORDS_IN_ANY_CASE && !F::ASCII_ONLY && self.ignore_case
    }

    fn find_keyword(&self, word: &[u8]) -> Paint {
        let mut paints = self.keywords.iter().map(|table| table.paint_of(word));
        paints.find(|&paint| paint != Paint::NONE).unwrap_or(Paint::NONE)
    }

    #[cold]
    #[inline(never)]
    fn find_keyword_in_upper_case(&self, mut word: &[u8]) -> Paint {
        let (mut buffer, mut length) = ([0; LONGEST_KEYWORD + 4], 0);
        while let Some((character, size)) = unicode::decode(word) {
            let Some(room) = buffer.get_mut(length..).and_then(<[u8]>::first_chunk_mut::<4>) else {
                return Paint::NONE;
            };
            // jEdit folds each UTF-16 unit alone, which leaves a character beyond U+FFFF as it is.
            length += if size < 4 { upper::<F>(character) } else { character }.encode_utf8(room).len();
            word = word.get(size..).unwrap_or_default();
        }
        self.find_keyword(buffer.get(..length).unwrap_or_default())
    }

    #[inline(always)]
    fn is_number(&self, word: &[u8], limit_hit: &mut bool) -> bool {
        // Most words are ruled out at their first byte, by this test or by the regex.
        match word.iter().find(|byte| !byte.is_ascii_digit()) {
            None => true,
            Some(0x80..) if digits_in::<F>(word) == Digits::All => true,
            Some(_) => self.matches_number_regex(word, limit_hit),
        }
    }

    #[inline(always)]
    fn matches_number_regex(&self, word: &[u8], limit_hit: &mut bool) -> bool {
        let Some(regex) = self.number_regex else { return false };
        // Each word is tested once, so a budget of its own keeps the line linear.
        let mut budget = Budget::new(Budget::PER_BYTE.saturating_mul(word.len() + 16));
        let found = regex(word, &mut budget).is_some();
        let has_digit =
            || word.first().is_some_and(u8::is_ascii_digit) || digits_in::<F>(word) != Digits::None;
        if !((found || budget.is_spent()) && has_digit()) {
            return false;
        }
        *limit_hit |= budget.is_spent();
        !budget.is_spent()
    }
}

/// How many of a word's units are digits.
#[derive(Eq, PartialEq)]
enum Digits {
    None,
    Some,
    All,
}

#[inline(never)]
fn digits_in<F: Features>(word: &[u8]) -> Digits {
    let (mut has_digit, mut has_other, mut at) = (false, false, 0);
    while let Some(&byte) = word.get(at)
        && !(has_digit && has_other)
    {
        let (is_digit, length) = if F::ASCII_ONLY || byte.is_ascii() {
            (byte.is_ascii_digit(), 1)
        } else {
            digit_past_ascii::<F>(word, at)
        };
        has_digit |= is_digit;
        has_other |= !is_digit;
        at += length;
    }
    match (has_digit, has_other) {
        (false, _) => Digits::None,
        (true, true) => Digits::Some,
        (true, false) => Digits::All,
    }
}

/// Whether the unit at `at` is a digit, and its length.
#[cold]
fn digit_past_ascii<F: Features>(word: &[u8], at: usize) -> (bool, usize) {
    let unit = Unit::at::<F>(word, at);
    (unit.character::<F>().is_some_and(unicode::is_digit), unit.length)
}
