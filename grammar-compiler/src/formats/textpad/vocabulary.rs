//! One namespace of keywords.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::read::Text;
use crate::diagnostics::{Problem, Span, limits, lints};
use crate::model::{Compilation, Paint};
use crate::scan::ByteSet;

#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    /// In lower case if `any_case`.
    pub(super) words: BTreeMap<Vec<u8>, Keyword>,
    pub(super) any_case: bool,
    /// The length of the longest word.
    pub(super) longest: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Keyword {
    pub(super) paint: Paint,
    pub(super) span: Span,
}

impl Vocabulary {
    pub(super) fn new(any_case: bool) -> Self {
        Self { any_case, ..Self::default() }
    }

    /// Adds an entry of the file, unless it is too long or was added before, which is reported.
    pub(super) fn add(&mut self, entry: &Text, paint: Paint, compilation: &mut Compilation) -> bool {
        let Text { text, span } = entry;
        if text.len() > limits::KEYWORD_BYTES {
            let message = format!("a keyword is over the limit of {} bytes", limits::KEYWORD_BYTES);
            compilation
                .report(Problem::error(message).at(*span, "").help("give each keyword a line of its own"));
            return false;
        }
        let Some(winner) = self.insert(text, Keyword { paint, span: *span }) else { return true };
        let why = if winner.paint == paint { "also listed here" } else { "the higher section wins" };
        compilation
            .report(lints::duplicate_keyword(text, *span, winner.span, why).help("remove one of them"));
        false
    }

    /// If the word is there already, it stays as it is and is returned.
    pub(super) fn insert(&mut self, word: &str, keyword: Keyword) -> Option<Keyword> {
        self.longest = self.longest.max(word.len());
        match self.words.entry(if self.any_case { word.to_ascii_lowercase() } else { word.to_owned() }.into())
        {
            Entry::Occupied(known) => Some(*known.get()),
            Entry::Vacant(place) => {
                place.insert(keyword);
                None
            }
        }
    }

    pub(super) fn get(&self, word: &[u8]) -> Option<Keyword> {
        if self.any_case { self.words.get(&word.to_ascii_lowercase()) } else { self.words.get(word) }.copied()
    }

    /// The bytes in the part of each word that `part` picks, as they may stand in a text.
    pub(super) fn bytes(&self, part: impl Fn(&[u8]) -> &[u8]) -> ByteSet {
        let bytes: ByteSet = self.words.keys().flat_map(|word| part(word)).copied().collect();
        if self.any_case { bytes.either_case() } else { bytes }
    }

    pub(super) fn first_bytes(&self) -> ByteSet {
        self.bytes(|word| &word[..1])
    }
}
