//! The pieces that Java's regexes are compiled to. Those for Oniguruma's are in [`oniguruma`].
//!
//! `text` is the subject: a line, from where the regex is tried, without its terminator. A piece takes
//! the offset `at` in it and gives the offset after what it matched, or `None`.

use core::ops::{Bound, Range, RangeBounds};

use super::unicode::{decode, decode_last, is_non_spacing_mark};
pub use super::unicode::{is_letter, is_letter_or_digit};
use super::{Budget, Class};
use crate::target::out_of_line_on_bare_metal;

mod backtracker;
mod classes;
mod groups;
pub mod oniguruma;
mod subject;

pub use backtracker::{Backtracker, MATCHED};
pub use classes::*;
pub use groups::Groups;
pub use subject::{Attempt, Place, Slots, Subject};

/// The length of a match, and the place of each group that was asked for.
pub type Found<const N: usize> = (usize, [Option<Range<usize>>; N]);

/// Matches `wanted`.
#[inline]
#[must_use]
pub fn literal(text: &[u8], at: usize, wanted: &[u8]) -> Option<usize> {
    let found = text.get(at..)?.get(..wanted.len())?;
    // Literals are short and mostly differ at once, so a call to `memcmp` would cost more than it saves.
    found.iter().zip(wanted).all(|(a, b)| a == b).then_some(at.wrapping_add(wanted.len()))
}

/// Matches `lower_case` in either ASCII case.
#[inline]
#[must_use]
pub fn caseless(text: &[u8], at: usize, lower_case: &[u8]) -> Option<usize> {
    let found = text.get(at..)?.get(..lower_case.len())?;
    let same = found.iter().zip(lower_case).all(|(a, &b)| a.to_ascii_lowercase() == b);
    same.then_some(at.wrapping_add(lower_case.len()))
}

/// Matches the first of `choices` that is there.
#[inline]
#[must_use]
pub fn any_literal(text: &[u8], at: usize, choices: &[&[u8]]) -> Option<usize> {
    choices.iter().find_map(|wanted| literal(text, at, wanted))
}

/// Matches the first of `choices` that is there in either ASCII case.
#[inline]
#[must_use]
pub fn any_caseless(text: &[u8], at: usize, choices: &[&[u8]]) -> Option<usize> {
    choices.iter().find_map(|lower_case| caseless(text, at, lower_case))
}

/// Tries `rest` after each of `choices` that is there.
#[inline]
pub fn each_literal(
    text: &[u8],
    at: usize,
    choices: &[&[u8]],
    mut rest: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    choices.iter().find_map(|wanted| rest(literal(text, at, wanted)?))
}

/// Tries `rest` after each of `choices` that is there in either ASCII case.
#[inline]
pub fn each_caseless(
    text: &[u8],
    at: usize,
    choices: &[&[u8]],
    mut rest: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    choices.iter().find_map(|lower_case| rest(caseless(text, at, lower_case)?))
}

/// The byte at `at`.
#[inline]
#[must_use]
pub fn peek(text: &[u8], at: usize) -> Option<u8> {
    text.get(at).copied()
}

/// Matches one byte of a class.
#[inline]
pub fn byte(text: &[u8], at: usize, class: impl Fn(u8) -> bool) -> Option<usize> {
    class(*text.get(at)?).then_some(at.wrapping_add(1))
}

/// Matches as many bytes of a class as `count` allows.
#[inline]
pub fn bytes(
    text: &[u8],
    at: usize,
    count: impl RangeBounds<usize>,
    class: impl Fn(u8) -> bool,
) -> Option<usize> {
    let rest = text.get(at..)?;
    let rest = rest.get(..most(&count)).unwrap_or(rest);
    let len = rest.iter().position(|&byte| !class(byte)).unwrap_or(rest.len());
    count.contains(&len).then_some(at.wrapping_add(len))
}

/// Matches one character of a class.
#[inline]
pub fn char(text: &[u8], at: usize, class: impl Fn(char) -> bool) -> Option<usize> {
    let (c, len) = decode(text.get(at..)?)?;
    class(c).then_some(at.wrapping_add(len))
}

/// Matches as many characters of a class as `count` allows.
#[inline]
pub fn chars(
    text: &[u8],
    at: usize,
    count: impl RangeBounds<usize>,
    class: impl Fn(char) -> bool,
) -> Option<usize> {
    // No character is shorter than a byte.
    if matches!(count.start_bound(), Bound::Included(&least) if text.len().wrapping_sub(at) < least) {
        return None;
    }
    repeat(at, count, |at| char(text, at, &class))
}

/// `.*` and `.+`, for a `least` of 0 and 1.
#[must_use]
pub fn dots(text: &[u8], at: usize, least: usize) -> Option<usize> {
    /// What a line break can begin with. None of these is ever inside a character.
    const SUSPECTS: Class = Class::new(b"\n\r\xC2\xE2");
    let mut end = at;
    loop {
        end = if crate::BARE_METAL { end } else { SUSPECTS.find(text, end, text.len()) };
        match char(text, end, is_dot) {
            Some(next) => end = next,
            None => return (end.wrapping_sub(at) >= least).then_some(end),
        }
    }
}

/// Matches `piece` as often as `count` allows. It must not match empty text.
#[inline]
pub fn repeat(
    mut at: usize,
    count: impl RangeBounds<usize>,
    mut piece: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    let mut done = 0;
    while done < most(&count) {
        let Some(next) = piece(at) else { break };
        at = next;
        done += 1;
    }
    count.contains(&done).then_some(at)
}

#[inline]
fn most(count: &impl RangeBounds<usize>) -> usize {
    match count.end_bound() {
        Bound::Included(&most) => most,
        Bound::Excluded(&end) => end.saturating_sub(1),
        Bound::Unbounded => usize::MAX,
    }
}

/// Tries `rest` at `longest`, then one character earlier each time, down to `shortest`.
#[inline]
pub fn give_back(
    text: &[u8],
    shortest: usize,
    longest: usize,
    mut rest: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    let mut at = longest;
    loop {
        let end = rest(at);
        if end.is_some() || at <= shortest {
            return end;
        }
        at = back(text, at, 1)?;
    }
}

/// Charges `budget` for a scan from `at` to `end`, and passes `end` on.
#[inline]
pub fn charge(at: usize, end: Option<usize>, budget: &mut Budget) -> Option<usize> {
    budget.spend(end?.saturating_sub(at))?;
    end
}

/// The character at `at`, if there is one, and the offset after it.
#[inline]
#[must_use]
pub fn next(text: &[u8], at: usize) -> (Option<char>, usize) {
    text.get(at..).and_then(decode).map_or((None, at), |(c, len)| (Some(c), at.wrapping_add(len)))
}

/// The offset `count` characters before `at`.
#[inline]
#[must_use]
pub fn back(text: &[u8], at: usize, count: usize) -> Option<usize> {
    (0..count).try_fold(at, |at, _| at.checked_sub(decode_last(text.get(..at)?)?.1))
}

/// `(?=..)` and `(?<=..)`: stays at `at` if the inner pattern matched.
#[inline]
#[must_use]
pub fn only_if(at: usize, inner: Option<usize>) -> Option<usize> {
    inner.and(Some(at))
}

/// `(?!..)` and `(?<!..)`: stays at `at` unless the inner pattern matched.
#[inline]
#[must_use]
pub fn unless(at: usize, inner: Option<usize>) -> Option<usize> {
    inner.is_none().then_some(at)
}

/// `^` and `\A`.
#[inline]
#[must_use]
pub fn start(_text: &[u8], at: usize) -> Option<usize> {
    (at == 0).then_some(at)
}

/// `\z`.
#[inline]
#[must_use]
pub fn end(text: &[u8], at: usize) -> Option<usize> {
    (at == text.len()).then_some(at)
}

/// `$` and `\Z`, which also hold before a last character that Java takes for a line break.
#[inline]
#[must_use]
pub fn line_end(text: &[u8], at: usize) -> Option<usize> {
    matches!(text.get(at..)?, [] | b"\r" | b"\xC2\x85" | b"\xE2\x80\xA8" | b"\xE2\x80\xA9").then_some(at)
}

/// Fails only if `ending` and then `$` cannot match anywhere in `text`.
#[must_use]
pub fn ends_line(text: &[u8], ending: Option<&[u8]>) -> Option<()> {
    let ending = ending?;
    // Any other last byte may be part of a line terminator or of invalid UTF-8.
    let is_plain = text.last().is_some_and(|&last| last.is_ascii() && last != b'\r');
    (!is_plain || !ending.is_ascii() || text.ends_with(ending)).then_some(())
}

/// `\b`.
#[inline]
#[must_use]
pub fn word_boundary(text: &[u8], at: usize) -> Option<usize> {
    out_of_line_on_bare_metal(text, at, find_word_boundary)
}

#[inline]
fn find_word_boundary(text: &[u8], at: usize) -> Option<usize> {
    let (before, after) = text.split_at_checked(at)?;
    // A space stands in for either edge of the text.
    let (left, right) = (*before.last().unwrap_or(&b' '), *after.first().unwrap_or(&b' '));
    let differ = if (left | right).is_ascii() {
        is_word(left) != is_word(right)
    } else {
        is_boundary_beyond_ascii(before, after)
    };
    differ.then_some(at)
}

/// `\B`.
#[inline]
#[must_use]
pub fn no_word_boundary(text: &[u8], at: usize) -> Option<usize> {
    unless(at, word_boundary(text, at))
}

/// A `\b` that needs no table, as it takes every byte beyond ASCII for part of a word.
#[inline]
#[must_use]
pub fn byte_word_boundary(text: &[u8], at: usize) -> Option<usize> {
    let is_word = |at: usize| text.get(at).is_some_and(|&byte| !byte.is_ascii() || is_word(byte));
    (is_word(at.wrapping_sub(1)) != is_word(at)).then_some(at)
}

/// The `\B` that goes with it.
#[inline]
#[must_use]
pub fn no_byte_word_boundary(text: &[u8], at: usize) -> Option<usize> {
    unless(at, byte_word_boundary(text, at))
}

/// How many marks `\b` looks through for their letter. Without a bound it would be quadratic.
const MOST_MARKS: usize = 64;

fn is_boundary_beyond_ascii(before: &[u8], after: &[u8]) -> bool {
    let is_word =
        |c: char, has_base: bool| c == '_' || is_letter_or_digit(c) || (has_base && is_non_spacing_mark(c));
    // Java seeks the letter under a mark by UTF-16 unit: from the left character's last unit, or from the
    // right character's first. So it finds none if it meets a character beyond U+FFFF.
    let has_base = ends_in_base(before);
    let left = decode_last(before).is_some_and(|(c, _)| is_word(c, has_base));
    let right = decode(after).is_some_and(|(c, len)| is_word(c, has_base && len < 4));
    left != right
}

/// Whether `text` ends in a letter or digit and any number of marks.
fn ends_in_base(mut text: &[u8]) -> bool {
    for _ in 0..=MOST_MARKS {
        let Some((c, len @ ..4)) = decode_last(text) else { break };
        if !is_non_spacing_mark(c) {
            return is_letter_or_digit(c);
        }
        text = text.get(..text.len().wrapping_sub(len)).unwrap_or(&[]);
    }
    false
}

/// Matches text that is known only now, as that of a slot is. Fails if there is none.
///
/// It compares characters, as all invalid bytes are alike and part of a character is no match.
#[inline]
#[must_use]
pub fn same(text: &[u8], at: usize, wanted: Option<&[u8]>) -> Option<usize> {
    match *wanted? {
        [first @ ..0x80, ..] if text.get(at) != Some(&first) => None,
        ref wanted => same_by(text, at, wanted, |a, b| a == b),
    }
}

/// Like [`same`], in either ASCII case.
#[must_use]
pub fn same_caseless(text: &[u8], at: usize, wanted: Option<&[u8]>) -> Option<usize> {
    same_by(text, at, wanted?, |a, b| a.eq_ignore_ascii_case(&b))
}

/// Matches the text of a group. Fails if the group took no part.
#[inline]
#[must_use]
pub fn same_group(text: &[u8], at: usize, group: Option<Range<usize>>) -> Option<usize> {
    same(text, at, text.get(group?))
}

/// Matches the text of a group in either ASCII case, as Java 17 does. It counts UTF-16 units but steps by
/// characters, so for each character beyond U+FFFF it also compares one more after the two texts.
#[must_use]
pub fn caseless_group(text: &[u8], at: usize, group: Option<Range<usize>>) -> Option<usize> {
    let group = group?;
    let mut original = text.get(group.clone())?;
    let end = same_caseless(text, at, Some(original))?;
    let (mut after_group, mut after_copy) = (group.end, end);
    while let Some((c, len)) = decode(original) {
        original = original.get(len..)?;
        if c.len_utf16() == 2 {
            let (expected, len) = decode(text.get(after_group..)?)?;
            after_copy = char(text, after_copy, |c| c.eq_ignore_ascii_case(&expected))?;
            after_group = after_group.wrapping_add(len);
        }
    }
    Some(end)
}

fn same_by(
    text: &[u8],
    mut at: usize,
    mut wanted: &[u8],
    equal: impl Fn(char, char) -> bool,
) -> Option<usize> {
    while let Some((expected, len)) = decode(wanted) {
        at = char(text, at, |c| equal(c, expected))?;
        wanted = wanted.get(len..)?;
    }
    Some(at)
}

/// Charges `budget` for a comparison with a group, and passes the group on.
#[inline]
pub fn charge_group(group: Option<Range<usize>>, budget: &mut Budget) -> Option<Range<usize>> {
    budget.spend(group.as_ref()?.len())?;
    group
}

/// The text in a slot of a dynamic END.
#[inline]
#[must_use]
pub fn slot<'t>(slots: &[&'t [u8]], index: usize) -> Option<&'t [u8]> {
    slots.get(index).copied()
}

/// The text in a slot, without its last character.
#[must_use]
pub fn slot_head<'t>(slots: &[&'t [u8]], index: usize) -> Option<&'t [u8]> {
    let text = slot(slots, index)?;
    text.get(..back(text, text.len(), 1).unwrap_or(0))
}

/// The last character in a slot, to which a quantifier after the slot applies.
#[must_use]
pub fn slot_last<'t>(slots: &[&'t [u8]], index: usize) -> Option<&'t [u8]> {
    slot(slots, index)?.get(slot_head(slots, index)?.len()..)
}

/// Matches any one character of `members`, as a slot inside a class does.
#[must_use]
pub fn one_of(text: &[u8], at: usize, members: Option<&[u8]>, ignore_case: bool) -> Option<usize> {
    let mut members = members?;
    loop {
        let (member, len) = decode(members)?;
        let end = char(text, at, |c| c == member || (ignore_case && c.eq_ignore_ascii_case(&member)));
        if end.is_some() {
            return end;
        }
        members = members.get(len..)?;
    }
}
