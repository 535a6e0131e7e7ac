//! Why a word is neither a number nor a keyword, for `rubricate explain`.

use crate::formats::jedit::mode::{Keyword, Mode, Set};
use crate::model::Refusal;

pub(super) fn of_word(mode: &Mode, set: &Set, word: &str) -> Vec<Refusal> {
    let name = &set.name;
    let as_keyword = match set.keywords.len() {
        0 => format!("{name} has no keywords"),
        1 => format!("it is not the one keyword of {name}"),
        count => format!("it is not among the {count} keywords of {name}"),
    };
    let mut refusals = vec![as_number(mode, set, word), Refusal { reason: as_keyword, source: None }];
    refusals.extend(near_misses(mode, set, word));
    refusals
}

fn as_number(mode: &Mode, set: &Set, word: &str) -> Refusal {
    let name = &set.name;
    let (reason, source) = match set.digits.as_ref().map(|digits| &digits.regex) {
        _ if !word.encode_utf16().any(|unit| mode.alphabet.is_digit(unit)) => {
            ("it has no digit".to_owned(), None)
        }
        None => (format!("{name} has no HIGHLIGHT_DIGITS"), set.span),
        Some(None) => (format!("it is not all digits, and {name} has no DIGIT_RE"), set.span),
        Some(Some((_, span))) => {
            ("it is not all digits, and DIGIT_RE does not match all of it".to_owned(), Some(*span))
        }
    };
    Refusal { reason: format!("it is no number: {reason}"), source }
}

/// The keywords that the author may have expected to match.
fn near_misses(mode: &Mode, set: &Set, word: &str) -> Vec<Refusal> {
    let mut misses = Vec::new();
    let mut add =
        |reason: String, keyword: &Keyword| misses.push(Refusal { reason, source: Some(keyword.span) });
    if let Some(keyword) = find(mode, set, word, true) {
        add(format!("{} does not ignore case, so it is not this keyword", set.name), keyword);
    }
    if let Some((other, keyword)) =
        mode.sets.iter().find_map(|other| Some((other, find(mode, other, word, other.ignore_case)?)))
    {
        add(format!("it is a keyword of {}, which is not in force here", other.name), keyword);
    }
    let joins_by_keyword =
        |character: &char| character.is_ascii_punctuation() && !set.no_word_sep.contains(*character);
    if let Some(character) = word.chars().find(joins_by_keyword)
        && let Some(keyword) = set.keywords.iter().find(|keyword| keyword.word.contains(character))
    {
        add(format!("`{character}` did not end the word, because this keyword holds one"), keyword);
    }
    misses
}

fn find<'m>(mode: &Mode, set: &'m Set, word: &str, ignore_case: bool) -> Option<&'m Keyword> {
    let word = mode.alphabet.folded(word, ignore_case);
    set.keywords.iter().find(|keyword| mode.alphabet.folded(&keyword.word, ignore_case) == word)
}
