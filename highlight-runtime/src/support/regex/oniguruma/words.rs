//! Long lists of alternatives that are whole words.

use super::{Attempt, CharSet, folded_byte};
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
    let (mut end, mut count) = (at, 0);
    while let Some(after) = words.letters.after_member(attempt, end) {
        if count == words.longest {
            return None;
        }
        (end, count) = (after, count + 1);
    }
    let (rest, length) = (attempt.subject.text.get(at..)?, end.wrapping_sub(at));
    let paint = match rest.first_chunk() {
        _ if length != count && words.table.ignore_case => get_folded(&words.table, rest.get(..length)?),
        _ if !words.table.may_hold(*rest.first()?, length) => return None,
        Some(chunk) if length <= chunk.len() && !cfg!(target_os = "none") => {
            words.table.get_short(chunk, length)
        }
        _ => words.table.get_word(rest.get(..length)?),
    };
    (paint != Paint::NONE).then_some(end)
}

/// Looks up a word that may hold another case of an ASCII letter from beyond ASCII.
#[cold]
fn get_folded(table: &Keywords, word: &[u8]) -> Paint {
    let (mut buffer, mut length, mut at) = ([0; LONGEST + 1], 0, 0);
    while let (Some(free), Some((byte, after))) = (buffer.get_mut(length), folded_byte(word, at)) {
        (*free, length, at) = (byte, length + 1, after);
    }
    table.get_word(buffer.get(..length).unwrap_or_default())
}
