//! Keywords that can never match, or that are listed twice.

use std::collections::{BTreeSet, HashMap};

use super::Verdicts;
use super::literals::{CasedText, Literals, TextId};
use crate::diagnostics::{Problem, Span, Warning, limits, lints};
use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::library::{KeywordDefinition, Library, SetDefinition};
use crate::formats::jedit::mode::{Action, Anchor, Mode, Rule, Set};
use crate::model::Compilation;

enum Cause {
    Whitespace,
    Digits,
    Split(Span),
}

pub(super) fn check_dead(mode: &Mode, literals: &Literals, compilation: &mut Compilation) {
    let escapes = escape_starts(mode);
    let mut verdicts = Verdicts::new();
    for set in mode.sets.iter().filter(|set| !set.keywords.is_empty()) {
        let splitters = splitters(mode, set, literals);
        for keyword in set.keywords.iter().filter(|keyword| compilation.wants_lints(keyword.span.file)) {
            let units = || keyword.word.encode_utf16();
            let cause = if set.digits.is_some() && units().all(|unit| mode.alphabet.is_digit(unit)) {
                Some(Cause::Digits)
            } else if !escapes.is_empty() && units().any(|unit| escapes.contains(&mode.alphabet.upper(unit)))
            {
                // An escape can carry anything into a word.
                None
            } else if units().any(|unit| mode.alphabet.is_whitespace(unit)) {
                Some(Cause::Whitespace)
            } else if splitters.is_empty() {
                None
            } else {
                splitter(&CasedText::new(&keyword.word, set), &splitters, literals).map(Cause::Split)
            };
            verdicts.add(keyword.span, cause);
        }
    }
    for (span, cause) in verdicts.dead() {
        let problem = Problem::warning(Warning::DeadKeyword, "this keyword can never match");
        compilation.report(match cause {
            Cause::Whitespace => problem
                .at(span, "whitespace always ends a word")
                .help("remove the whitespace, list each word alone, or use a SEQ"),
            Cause::Digits => problem
                .at(span, "with HIGHLIGHT_DIGITS, a word of digits is a number")
                .help("use a SEQ, or remove it"),
            Cause::Split(rule) => problem.at(span, "").at(rule, "this rule fires inside it").help(
                "rules are tried at every character of a word: make the keyword a SEQ that comes first",
            ),
        });
    }
}

/// The upper case of the first unit of each escape.
fn escape_starts(mode: &Mode) -> BTreeSet<u16> {
    let of_spans = mode.rules.iter().filter_map(|rule| match &rule.action {
        Action::Open(body) => body.escape.as_ref(),
        _ => None,
    });
    let escapes = mode.sets.iter().filter_map(|set| set.escape.as_ref()).chain(of_spans);
    escapes.filter_map(|escape| mode.alphabet.key(escape)).collect()
}

/// For each text, a rule of the set that fires wherever it stands, or failing that at the start of a word.
fn splitters<'m>(mode: &'m Mode, set: &Set, literals: &Literals) -> HashMap<TextId, (&'m Rule, CasedText)> {
    let mut splitters: HashMap<TextId, (&Rule, CasedText)> = HashMap::new();
    for (key, id) in set.filed_rules() {
        let rule = mode.rule(id);
        if let (Some(text), None | Some(Anchor::WordStart)) = (literals.text(id), rule.anchor)
            && splitters.get(&text).is_none_or(|known| known.0.anchor.is_some())
        {
            let fixed = CasedText::prefix(rule, set);
            if key.is_none() || key == mode.alphabet.key(&fixed.text) {
                splitters.insert(text, (rule, fixed));
            }
        }
    }
    splitters
}

fn splitter(
    word: &CasedText,
    splitters: &HashMap<TextId, (&Rule, CasedText)>,
    literals: &Literals,
) -> Option<Span> {
    literals.occurrences(word).into_iter().find_map(|(place, text)| {
        let (rule, fixed) = splitters.get(&text)?;
        ((rule.anchor.is_none() || place == 0) && fixed.covers(word, place)).then_some(rule.span)
    })
}

pub(super) fn check_duplicates(library: &Library, compilation: &mut Compilation) {
    for set in &library.sets {
        if set.own_keywords > 0 && compilation.wants_lints(library.files[set.mode.0].file) {
            duplicates(library, set, Alphabet::of(compilation.options))
                .into_iter()
                .for_each(|problem| compilation.report(problem));
        }
    }
}

/// The set's own keywords that a later one overrides. An import that gives the same style does no harm.
fn duplicates(library: &Library, set: &SetDefinition, alphabet: Alphabet) -> Vec<Problem> {
    let mut winners: HashMap<String, (&KeywordDefinition, bool)> = HashMap::new();
    let mut problems = Vec::new();
    for (index, id) in set.keywords.as_deref().unwrap_or_default().iter().enumerate().rev() {
        let (keyword, is_own) = (&library.keywords[id.0], index < set.own_keywords);
        let folded = alphabet.folded(&keyword.word, set.ignore_case);
        let (winner, is_winner_own) = *winners.entry(folded).or_insert((keyword, is_own));
        let is_restyled = winner.coloring.style != keyword.coloring.style;
        if is_own
            && winner.span != keyword.span
            && (is_winner_own || is_restyled)
            && problems.len() < limits::DIAGNOSTICS
        {
            let label = if is_restyled {
                format!("so it is {}", winner.coloring.style.name())
            } else {
                "again".to_owned()
            };
            let help = match (is_winner_own, winner.word == keyword.word) {
                (false, _) => {
                    "an imported keyword overrides the set's own: remove it, or move it to a later import"
                }
                (true, false) => "remove one, or set `IGNORE_CASE=\"FALSE\"` to tell them apart",
                (true, true) => "remove one",
            };
            problems
                .push(lints::duplicate_keyword(&keyword.word, keyword.span, winner.span, &label).help(help));
        }
    }
    problems
}
