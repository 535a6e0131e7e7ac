//! The pieces that Oniguruma's regexes are compiled to.
//!
//! A piece takes an [`Attempt`] and an offset `at` in its line, and gives the offset after what it matched, or
//! `None`. The line's LF is not stored, so only the pieces that can match one look for it, once the text runs out.

use core::ops::RangeBounds;

pub use super::{
    Attempt, is_alnum, is_alpha, is_blank, is_digit, is_hex, is_lower, is_punct, is_space, is_upper, is_word,
    only_if, repeat, unless,
};
use crate::support::unicode::{decode, decode_last};

mod backtracker;
mod char_set;
mod groups;
mod pasted;
mod retrace;
mod shortcuts;
mod words;

pub use backtracker::{Op, backtrack};
pub use char_set::CharSet;
pub use groups::{capture, clear, close, open, or_clear, or_restore};
pub use pasted::*;
pub use retrace::retrace;
pub use shortcuts::{Failures, needs, needs_either, unless_failed};
pub use words::{Words, word};

/// The two characters beyond ASCII that are another case of an ASCII letter, with that letter.
const FOLDED_TO_ASCII: [(&[u8], u8); 2] = [("\u{17f}".as_bytes(), b's'), ("\u{212a}".as_bytes(), b'k')];

/// Matches `wanted`, which holds no LF.
#[inline]
#[must_use]
pub fn literal(attempt: &Attempt<'_>, at: usize, wanted: &[u8]) -> Option<usize> {
    super::literal(attempt.subject.text, at, wanted)
}

/// Matches `lower_case` in either ASCII case.
#[inline]
#[must_use]
pub fn caseless(attempt: &Attempt<'_>, at: usize, lower_case: &[u8]) -> Option<usize> {
    super::caseless(attempt.subject.text, at, lower_case)
}

/// Like [`caseless`], but as in Unicode the long s is an `s` too, and the Kelvin sign a `k`.
#[must_use]
pub fn folded(attempt: &Attempt<'_>, at: usize, lower_case: &[u8]) -> Option<usize> {
    lower_case.iter().try_fold(at, |at, &wanted| {
        let (found, after) = folded_byte(attempt.subject.text, at)?;
        (found == wanted).then_some(after)
    })
}

/// The byte at `at` in lower case, or the ASCII letter that the character there folds to, and the next offset.
#[inline]
fn folded_byte(text: &[u8], at: usize) -> Option<(u8, usize)> {
    let byte = *text.get(at)?;
    let beyond_ascii = |&(other, letter)| Some((letter, super::literal(text, at, other)?));
    let letter = if byte.is_ascii() { None } else { FOLDED_TO_ASCII.iter().find_map(beyond_ascii) };
    letter.or(Some((byte.to_ascii_lowercase(), at.wrapping_add(1))))
}

/// Matches the first of `choices` that is there.
#[inline]
#[must_use]
pub fn any_literal(attempt: &Attempt<'_>, at: usize, choices: &[&[u8]]) -> Option<usize> {
    super::any_literal(attempt.subject.text, at, choices)
}

/// Matches the first of `choices` that is there in either ASCII case.
#[inline]
#[must_use]
pub fn any_caseless(attempt: &Attempt<'_>, at: usize, choices: &[&[u8]]) -> Option<usize> {
    super::any_caseless(attempt.subject.text, at, choices)
}

/// Tries `rest` after each of `choices` that is there.
#[inline]
pub fn each_literal<'a>(
    attempt: &mut Attempt<'a>,
    at: usize,
    choices: &[&[u8]],
    mut rest: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    super::each_literal(attempt.subject.text, at, choices, |at| rest(attempt, at))
}

/// Tries `rest` after each of `choices` that is there in either ASCII case.
#[inline]
pub fn each_caseless<'a>(
    attempt: &mut Attempt<'a>,
    at: usize,
    choices: &[&[u8]],
    mut rest: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    super::each_caseless(attempt.subject.text, at, choices, |at| rest(attempt, at))
}

/// The byte at `at`, which may be the LF.
#[inline]
#[must_use]
pub fn peek(attempt: &Attempt<'_>, at: usize) -> Option<u8> {
    attempt.subject.text.get(at).copied().or_else(|| line_feed(attempt, at).and(Some(b'\n')))
}

/// `\n`.
#[inline]
#[must_use]
pub fn line_feed(attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (at == attempt.subject.text.len() && attempt.subject.has_line_feed).then_some(at.wrapping_add(1))
}

/// Matches one byte of a class of ASCII characters that does not hold LF.
#[inline]
pub fn byte(attempt: &Attempt<'_>, at: usize, class: impl Fn(u8) -> bool) -> Option<usize> {
    super::byte(attempt.subject.text, at, class)
}

/// Matches as many bytes of such a class as `count` allows.
#[inline]
pub fn bytes(
    attempt: &Attempt<'_>,
    at: usize,
    count: impl RangeBounds<usize>,
    class: impl Fn(u8) -> bool,
) -> Option<usize> {
    repeat(at, count, |at| byte(attempt, at, &class))
}

/// Matches one character of a set.
#[inline]
#[must_use]
pub fn one(attempt: &Attempt<'_>, at: usize, set: &CharSet) -> Option<usize> {
    set.after_member(attempt, at)
}

/// Matches as many characters of a set as `count` allows.
#[inline]
pub fn many(
    attempt: &Attempt<'_>,
    at: usize,
    count: impl RangeBounds<usize>,
    set: &CharSet,
) -> Option<usize> {
    if !(count.contains(&1) && count.contains(&usize::MAX)) {
        return repeat(at, count, |at| one(attempt, at, set));
    }
    let end = set.after_members(attempt, at);
    (count.contains(&0) || end != at).then_some(end)
}

/// `.*` and `.+`, for a `least` of 0 and 1.
#[inline]
#[must_use]
pub fn dots(attempt: &Attempt<'_>, at: usize, least: usize) -> Option<usize> {
    let end = attempt.subject.text.len().max(at);
    (end - at >= least).then_some(end)
}

/// Tries `rest` at `longest`, then one character earlier each time, down to `shortest`.
#[inline]
pub fn give_back<'a>(
    attempt: &mut Attempt<'a>,
    shortest: usize,
    longest: usize,
    mut rest: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    let mut at = longest;
    loop {
        let end = rest(attempt, at);
        if end.is_some() || at <= shortest {
            return end;
        }
        at = back(attempt, at, 1)?;
    }
}

/// `.*` and then `rest`, which matches only characters of `set`, and only up to the end of the line.
///
/// So `rest` is tried only in the run of such characters that the line ends with, however long the line is.
#[inline]
pub fn dots_before_ending<'a>(
    attempt: &mut Attempt<'a>,
    at: usize,
    set: &CharSet,
    rest: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    let longest = dots(attempt, at, 0)?;
    let shortest = back_over(attempt, longest, longest.wrapping_sub(at), set)?;
    attempt.budget.spend(longest.wrapping_sub(shortest))?;
    give_back(attempt, shortest.max(at), longest, rest)
}

/// Charges the budget for a scan from `at` to `end`, and passes `end` on.
#[inline]
pub fn charge(at: usize, end: Option<usize>, attempt: &mut Attempt<'_>) -> Option<usize> {
    super::charge(at, end, attempt.budget)
}

/// The character at `at`, which may be the LF, and the offset after it.
#[inline]
fn char_at(attempt: &Attempt<'_>, at: usize) -> Option<(char, usize)> {
    match attempt.subject.text.get(at..).and_then(decode) {
        Some((c, len)) => Some((c, at.wrapping_add(len))),
        None => Some(('\n', line_feed(attempt, at)?)),
    }
}

/// The character that ends at `at`, which may be the LF, and the offset of its start.
#[inline]
fn char_before(attempt: &Attempt<'_>, at: usize) -> Option<(char, usize)> {
    let (c, len) = attempt.subject.text.get(..at).map_or(Some(('\n', 1)), decode_last)?;
    Some((c, at.wrapping_sub(len)))
}

/// The offset `count` characters before `at`.
#[inline]
#[must_use]
pub fn back(attempt: &Attempt<'_>, at: usize, count: usize) -> Option<usize> {
    (0..count).try_fold(at, |at, _| Some(char_before(attempt, at)?.1))
}

/// The offset before the characters of a set that end at `at`, or before `most` of them.
#[must_use]
pub fn back_over(attempt: &Attempt<'_>, at: usize, most: usize, set: &CharSet) -> Option<usize> {
    repeat(at, ..=most, |at| {
        char_before(attempt, at).filter(|&(c, _)| set.contains(c)).map(|(_, start)| start)
    })
}

/// `(?<=[..])`.
#[inline]
#[must_use]
pub fn follows(attempt: &Attempt<'_>, at: usize, set: &CharSet) -> Option<usize> {
    set.has_char_before(attempt, at).then_some(at)
}

/// `(?<=..)` for a `wanted` that holds no LF.
#[inline]
#[must_use]
pub fn follows_literal(attempt: &Attempt<'_>, at: usize, wanted: &[u8]) -> Option<usize> {
    literal(attempt, at.wrapping_sub(wanted.len()), wanted)
}

/// `^`.
#[inline]
#[must_use]
pub fn start(_attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (at == 0).then_some(at)
}

/// `\A`.
#[inline]
#[must_use]
pub fn file_start(attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (at == 0 && attempt.subject.is_first_line).then_some(at)
}

/// `\G`.
#[inline]
#[must_use]
pub fn anchor(attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (attempt.subject.anchor == Some(at)).then_some(at)
}

/// The very end, after the LF if there is one.
#[inline]
#[must_use]
pub fn end(attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (at == attempt.subject.end()).then_some(at)
}

/// `$` and `\Z`, which hold on both sides of the LF.
#[inline]
#[must_use]
pub fn line_end(attempt: &Attempt<'_>, at: usize) -> Option<usize> {
    (at >= attempt.subject.text.len()).then_some(at)
}

/// `\b`, for words that are made of the characters in `word`.
#[inline]
#[must_use]
pub fn word_boundary(attempt: &Attempt<'_>, at: usize, word: &CharSet) -> Option<usize> {
    word.has_edge(attempt, at).then_some(at)
}

/// `\B`.
#[inline]
#[must_use]
pub fn no_word_boundary(attempt: &Attempt<'_>, at: usize, word: &CharSet) -> Option<usize> {
    unless(at, word_boundary(attempt, at, word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Budget;
    use crate::support::regex::{Slots, Subject};

    #[test]
    fn an_ending_costs_no_more_on_a_long_line() {
        const ARROW: CharSet = CharSet::of(b"=>", &[]);
        for (text, expected) in [("x=>".repeat(1000), Some(3000)), ("=>x".repeat(1000), None)] {
            let subject =
                Subject { text: text.as_bytes(), has_line_feed: true, anchor: None, is_first_line: false };
            let (budget, failures) = (&mut Budget::new(10), Failures::default());
            let attempt =
                &mut Attempt { subject, budget, slots: Slots::default(), groups: &mut [], failures };
            let found = dots_before_ending(attempt, 0, &ARROW, |attempt, at| {
                attempt.budget.spend(1)?;
                line_end(attempt, literal(attempt, at, b"=>")?)
            });
            assert_eq!((found, attempt.budget.is_spent()), (expected, false));
        }
    }
}
