//! Long lists of alternatives that are whole words.

use super::{Attempt, CharSet, folded_byte, many};
use crate::BARE_METAL;
use crate::support::{Keywords, Paint};

/// The most bytes in a word of a table.
const LONGEST: usize = u8::MAX as usize;

/// Words after which a regex cannot go on with any of their letters. So only the whole run of such letters can lead
/// to a match, and one lookup replaces trying each word.
#[derive(Debug)]
pub struct Words {
    /// Holds every character of every word, in each case that matches.
    pub letters: &'static CharSet,
    /// The most characters in a word.
    pub longest: usize,
    /// The words, with any paint but [`Paint::NONE`].
    pub table: Keywords,
}

/// Matches the run of letters at `at`, if it is one of the words.
#[inline(never)]
#[must_use]
pub fn word(attempt: &Attempt<'_>, at: usize, words: &Words) -> Option<usize> {
    let rest = attempt.subject.text.get(at..)?;
    // One letter more than the longest word is enough to know that the run is none of them.
    let Some(length) = words.letters.ascii_members(rest.get(..=words.longest).unwrap_or(rest)) else {
        return word_beyond_ascii(attempt, at, words);
    };
    let paint = match rest.first_chunk() {
        _ if !words.table.may_hold(*rest.first()?, length) => return None,
        Some(chunk) if length <= chunk.len() && !BARE_METAL => words.table.get_short(chunk, length),
        _ => words.table.get_word(rest.get(..length)?),
    };
    (paint != Paint::NONE).then_some(at.wrapping_add(length))
}

#[cold]
#[inline(never)]
fn word_beyond_ascii(attempt: &Attempt<'_>, at: usize, words: &Words) -> Option<usize> {
    let end = many(attempt, at, ..=words.longest.wrapping_add(1), words.letters)?;
    let mut word = attempt.subject.text.get(at..end)?;
    let (mut folded, mut length, mut next) = ([0; LONGEST + 1], 0, 0);
    if words.table.ignore_case {
        while let (Some(free), Some((byte, after))) = (folded.get_mut(length), folded_byte(word, next)) {
            (*free, length, next) = (byte, length + 1, after);
        }
        word = folded.get(..length)?;
    }
    (words.table.get_word(word) != Paint::NONE).then_some(end)
}
