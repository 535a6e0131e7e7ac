//! Finds the rules with fixed text that match inside other fixed text.

use std::collections::HashMap;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;

use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::mode::{Mode, Pattern, Rule, RuleId, Set};
use crate::regex::Literal;

/// The number of a text, which all texts that differ from it only in case share.
pub(super) type TextId = usize;

/// So many occurrences in one text are enough to judge it, and bound the work.
const OCCURRENCES: usize = 64;

pub(super) struct Literals {
    alphabet: Alphabet,
    automaton: NFA,
    /// For each rule that fires wherever its text stands, that text.
    texts: Vec<Option<TextId>>,
}

/// Text as a rule or a keyword matches it.
pub(super) struct CasedText {
    pub(super) text: String,
    case: Case,
}

#[derive(Clone, Copy, Eq, PartialEq)]
enum Case {
    Exact,
    /// As a regex ignores case.
    AnyAscii,
    Any,
}

impl Literals {
    pub(super) fn new(mode: &Mode) -> Option<Self> {
        let (mut patterns, mut ids) = (Vec::new(), HashMap::new());
        let number = |rule: &Rule| {
            let whole = match &rule.start {
                Pattern::Literal(text) => mode.alphabet.folded(text, true),
                Pattern::Regex(regex) => mode.alphabet.folded(&regex.as_literal()?.text, true),
            };
            let has_prefix = rule.hash_prefix.as_ref().is_none_or(|prefix| whole.starts_with(prefix));
            (has_prefix && !whole.is_empty()).then(|| {
                *ids.entry(whole).or_insert_with_key(|text| {
                    patterns.push(text.clone());
                    patterns.len() - 1
                })
            })
        };
        let texts = mode.rules.iter().map(number).collect();
        Some(Self {
            alphabet: mode.alphabet,
            automaton: NFA::builder().prefilter(false).dense_depth(0).build(patterns).ok()?,
            texts,
        })
    }

    pub(super) fn text(&self, rule: RuleId) -> Option<TextId> {
        self.texts[rule.0]
    }

    /// The texts that stand in `within` in some case, each with the number of characters before it.
    pub(super) fn occurrences(&self, within: &CasedText) -> Vec<(usize, TextId)> {
        let folded = self.alphabet.folded(&within.text, true);
        let found = self.automaton.try_find_overlapping_iter((&folded).into()).into_iter().flatten();
        let place = |start: usize| folded[..start].chars().count();
        found.take(OCCURRENCES).map(|found| (place(found.start()), found.pattern().as_usize())).collect()
    }
}

impl CasedText {
    /// A literal or a keyword of `set`.
    pub(super) fn new(text: &str, set: &Set) -> Self {
        Self { text: text.to_owned(), case: if set.ignore_case { Case::Any } else { Case::Exact } }
    }

    /// What every match of the rule begins with.
    pub(super) fn prefix(rule: &Rule, set: &Set) -> Self {
        match &rule.start {
            Pattern::Literal(text) => Self::new(text, set),
            Pattern::Regex(regex) => {
                let Literal { text, ignore_case } = regex.literal_prefix();
                Self { text, case: if ignore_case { Case::AnyAscii } else { Case::Exact } }
            }
        }
    }

    /// Whether it matches every spelling of the part of `other` that it was found in, `place` characters in.
    pub(super) fn covers(&self, other: &Self, place: usize) -> bool {
        let mut pairs = self.text.chars().zip(other.text.chars().skip(place));
        pairs.all(|(own, found)| match self.case {
            Case::Any => true,
            _ if own.is_ascii() && !own.is_ascii_alphabetic() => true,
            Case::AnyAscii => other.case != Case::Any && own.eq_ignore_ascii_case(&found),
            Case::Exact => other.case == Case::Exact && own == found,
        })
    }
}
