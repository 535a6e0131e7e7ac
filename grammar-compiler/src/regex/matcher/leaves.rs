//! Reads a subject for the matcher: characters, assertions, and the texts of groups and slots.
//!
//! A function that matches takes the offset `at`, and gives the offset after what it matched.

use std::ops::Range;

use highlight_runtime::support::regex::{self as runtime, Subject};
use highlight_runtime::support::unicode::{decode, decode_last};

use crate::regex::class::Class;
use crate::regex::dialects::oniguruma::unicode::{WORD, caseless};
use crate::regex::tree::{Assertion, Case, TextSource};

/// What [`next_byte`] gives at the end of the subject.
pub const NO_BYTE: usize = 256;

#[inline(always)]
pub fn next_byte(subject: &Subject<'_>, at: usize) -> usize {
    if at < subject.text.len() {
        subject.text[at] as usize
    } else if at == subject.text.len() && subject.has_line_feed {
        b'\n' as usize
    } else {
        NO_BYTE
    }
}

/// The character at `at`, and the offset after it.
fn next_char(subject: &Subject<'_>, at: usize) -> Option<(char, usize)> {
    match next_byte(subject, at) {
        NO_BYTE => None,
        ascii @ ..0x80 => Some((ascii as u8 as char, at + 1)),
        _ => decode(&subject.text[at..]).map(|(c, len)| (c, at + len)),
    }
}

/// The offset `count` characters before `at`.
#[inline]
pub fn back(subject: &Subject<'_>, mut at: usize, count: usize) -> Option<usize> {
    for _ in 0..count {
        let is_ascii = next_byte(subject, at.checked_sub(1)?) < 0x80;
        at -= if is_ascii { 1 } else { decode_last(subject.text.get(..at)?)?.1 };
    }
    Some(at)
}

/// Matches one character of `class`.
#[inline(always)]
pub fn char(subject: &Subject<'_>, at: usize, class: &Class) -> Option<usize> {
    match next_byte(subject, at) {
        ascii @ ..0x80 if class.contains_ascii(ascii as u8) => Some(at + 1),
        ..0x80 | NO_BYTE => None,
        _ => next_char(subject, at).and_then(|(c, next)| class.contains(c.into()).then_some(next)),
    }
}

/// Takes up to `most` characters of `class`, and gives the offset after them and their number.
#[inline]
pub fn run(subject: &Subject<'_>, mut at: usize, class: &Class, most: usize) -> (usize, usize) {
    let mut count = 0;
    while count < most
        && let Some(next) = char(subject, at, class)
    {
        (at, count) = (next, count + 1);
    }
    (at, count)
}

pub fn holds(assertion: Assertion, subject: &Subject<'_>, at: usize, slots: &[&[u8]]) -> bool {
    match assertion {
        Assertion::Start => at == 0,
        Assertion::FileStart => at == 0 && subject.is_first_line,
        Assertion::Anchor => subject.anchor == Some(at),
        Assertion::End => at == subject.end(),
        Assertion::LineEnd => runtime::line_end(subject.text, at).is_some(),
        Assertion::EndOrLineFeed => at >= subject.text.len(),
        Assertion::WordBoundary => runtime::word_boundary(subject.text, at).is_some(),
        Assertion::NoWordBoundary => runtime::word_boundary(subject.text, at).is_none(),
        Assertion::UnicodeWordBoundary => is_unicode_boundary(subject, at),
        Assertion::NoUnicodeWordBoundary => !is_unicode_boundary(subject, at),
        Assertion::ByteWordBoundary => is_byte_boundary(subject, at),
        Assertion::NoByteWordBoundary => !is_byte_boundary(subject, at),
        Assertion::SlotIs(index, text) => slots.get(index) == Some(&text.as_bytes()),
    }
}

fn is_unicode_boundary(subject: &Subject<'_>, at: usize) -> bool {
    let word: &Class = &WORD;
    back(subject, at, 1).is_some_and(|before| char(subject, before, word).is_some())
        != char(subject, at, word).is_some()
}

fn is_byte_boundary(subject: &Subject<'_>, at: usize) -> bool {
    let is_word =
        |at: usize| subject.text.get(at).is_some_and(|&byte| !byte.is_ascii() || runtime::is_word(byte));
    at.checked_sub(1).is_some_and(is_word) != is_word(at)
}

/// Matches the text that stands at `place`.
pub fn same_group(subject: &Subject<'_>, at: usize, place: Range<usize>, case: Case) -> Option<usize> {
    if case == Case::IgnoreAscii && !subject.has_line_feed {
        return runtime::caseless_group(subject.text, at, Some(place));
    }
    let text = &subject.text[place.start.min(subject.text.len())..place.end.min(subject.text.len())];
    let line_feed = place.contains(&subject.text.len()).then_some('\n');
    same(subject, at, chars(text).chain(line_feed), case)
}

/// Matches all or part of a slot.
pub fn slot(
    subject: &Subject<'_>,
    at: usize,
    slots: &[&[u8]],
    source: TextSource,
    case: Case,
    skips_spaces: bool,
) -> Option<usize> {
    let (TextSource::Slot(index)
    | TextSource::SlotHead(index)
    | TextSource::SlotLast(index)
    | TextSource::SlotMember(index)) = source
    else {
        return None;
    };
    let mut text = chars(slots.get(index)?).filter(|c| !(skips_spaces && c.is_ascii_whitespace()));
    match source {
        TextSource::SlotHead(_) => same(subject, at, text.clone().take(text.count().saturating_sub(1)), case),
        TextSource::SlotLast(_) => same(subject, at, text.last(), case),
        TextSource::SlotMember(_) => text.find_map(|member| same(subject, at, [member], case)),
        _ => same(subject, at, text, case),
    }
}

fn same(
    subject: &Subject<'_>,
    at: usize,
    wanted: impl IntoIterator<Item = char>,
    case: Case,
) -> Option<usize> {
    wanted.into_iter().try_fold(at, |at, wanted| {
        let (c, next) = next_char(subject, at)?;
        let is_same = match case {
            Case::Exact => c == wanted,
            Case::IgnoreAscii => c.eq_ignore_ascii_case(&wanted),
            Case::IgnoreUnicode if c.is_ascii() => caseless(c).contains(wanted.into()),
            Case::IgnoreUnicode => c == wanted || caseless(wanted).contains(c.into()),
        };
        is_same.then_some(next)
    })
}

/// The characters of `text`, with one U+FFFD for each invalid byte.
fn chars(mut text: &[u8]) -> impl Iterator<Item = char> + Clone {
    std::iter::from_fn(move || {
        let (c, len) = decode(text)?;
        text = &text[len..];
        Some(c)
    })
}
