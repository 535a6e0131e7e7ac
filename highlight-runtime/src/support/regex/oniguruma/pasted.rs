//! Matching text that is known only while tokenizing: that of a group, or that which was pasted into a slot.
//!
//! Texts are compared by characters, as all invalid bytes are alike and part of a character is no match.

use super::{Attempt, char_at};
use crate::support::unicode::{decode, decode_last};

/// Compares characters as they are.
#[inline]
#[must_use]
pub fn exactly(one: char, other: char) -> bool {
    one == other
}

/// Takes the two cases of an ASCII letter to be the same.
#[inline]
#[must_use]
pub fn in_ascii_case(one: char, other: char) -> bool {
    one.eq_ignore_ascii_case(&other)
}

/// Takes characters to be the same if Unicode's simple case folding does.
#[must_use]
pub fn in_any_case(one: char, other: char) -> bool {
    fn only(mut chars: impl ExactSizeIterator<Item = char>) -> Option<char> {
        chars.next().filter(|_| chars.len() == 0)
    }
    let fold = |c: char| {
        // The dotless i is not folded, although its upper case is `I`.
        let upper = only(c.to_uppercase()).filter(|_| c != '\u{131}').unwrap_or(c);
        only(upper.to_lowercase()).unwrap_or(upper)
    };
    one == other || fold(one) == fold(other)
}

/// Matches the text of a group, and charges the budget for it. Fails if the group took no part.
#[inline]
pub fn same_group(
    attempt: &mut Attempt<'_>,
    mut at: usize,
    group: usize,
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    let (mut from, to) = (*attempt.groups.get(group)?)?;
    while from < to {
        attempt.budget.spend(1)?;
        let ((wanted, after_wanted), (found, after_found)) = (char_at(attempt, from)?, char_at(attempt, at)?);
        (from, at) = equal(found, wanted).then_some((after_wanted, after_found))?;
    }
    Some(at)
}

/// Matches the text of a slot. Fails if there is none.
#[inline]
pub fn same(
    attempt: &Attempt<'_>,
    at: usize,
    wanted: Option<&[u8]>,
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    match (wanted?.first(), attempt.subject.text.get(at)) {
        (Some(&wanted @ ..0x80), Some(&found @ ..0x80)) if !equal(found.into(), wanted.into()) => None,
        _ => chars(wanted?).try_fold(at, |at, wanted| same_char(attempt, at, wanted, &equal)),
    }
}

/// Like [`same`], but without the spaces of `wanted`, as in a regex with the flag `x`.
#[inline]
pub fn same_without_spaces(
    attempt: &Attempt<'_>,
    at: usize,
    wanted: Option<&[u8]>,
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    let mut wanted = chars(wanted?).filter(|c| !c.is_ascii_whitespace());
    wanted.try_fold(at, |at, wanted| same_char(attempt, at, wanted, &equal))
}

/// Matches any one character of `members`, as a slot inside a class does.
#[inline]
pub fn one_of(
    attempt: &Attempt<'_>,
    at: usize,
    members: Option<&[u8]>,
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    chars(members?).find_map(|member| same_char(attempt, at, member, &equal))
}

/// The text in a slot.
#[inline]
#[must_use]
pub fn slot<'a>(attempt: &Attempt<'a>, index: usize) -> Option<&'a [u8]> {
    attempt.slots.get(index)
}

/// The text in a slot, without its last character. If it `skips_spaces`, that is the last which is no space.
#[must_use]
pub fn slot_head<'a>(attempt: &Attempt<'a>, index: usize, skips_spaces: bool) -> Option<&'a [u8]> {
    Some(split_last_char(slot(attempt, index)?, skips_spaces)?.0)
}

/// The last character in a slot, to which a quantifier after the slot applies.
#[must_use]
pub fn slot_last<'a>(attempt: &Attempt<'a>, index: usize, skips_spaces: bool) -> Option<&'a [u8]> {
    Some(split_last_char(slot(attempt, index)?, skips_spaces)?.1)
}

/// Stays at `at` if a slot holds just this text.
#[must_use]
pub fn slot_is(attempt: &Attempt<'_>, at: usize, index: usize, text: &[u8]) -> Option<usize> {
    (slot(attempt, index)? == text).then_some(at)
}

fn split_last_char(text: &[u8], skips_spaces: bool) -> Option<(&[u8], &[u8])> {
    let text = if skips_spaces { text.trim_ascii_end() } else { text };
    text.split_at_checked(text.len().wrapping_sub(decode_last(text).map_or(0, |(_, len)| len)))
}

#[inline]
fn same_char(
    attempt: &Attempt<'_>,
    at: usize,
    wanted: char,
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    char_at(attempt, at).filter(|&(found, _)| equal(found, wanted)).map(|(_, after)| after)
}

fn chars(mut text: &[u8]) -> impl Iterator<Item = char> {
    core::iter::from_fn(move || {
        let (c, len) = decode(text)?;
        text = text.get(len..)?;
        Some(c)
    })
}
