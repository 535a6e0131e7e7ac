//! Imported rules that a shorter rule of the importing set hides.
//!
//! A set tries its own rules first, wherever its IMPORT stands. So its `/` keeps an imported `/*` from ever opening
//! a comment there. `shadow` says nothing of that as long as the comment works in some other set.

use std::collections::HashSet;

use highlight_runtime::support::Budget;

use super::literals::CasedText;
use super::shadow::holds_too;
use crate::diagnostics::{Problem, Span, Warning};
use crate::formats::jedit::mode::{Action, Mode, Pattern, Rule, RuleId, Set};
use crate::model::Compilation;

/// A rule is compared with at most this many earlier ones, which keeps the work linear.
const RIVALS: usize = 32;

/// `reported` has the rules that are already known never to fire.
pub(super) fn check(mode: &Mode, mut reported: HashSet<Span>, compilation: &mut Compilation) {
    let pairs =
        mode.sets.iter().flat_map(|set| hidden_rules(mode, set).into_iter().map(move |pair| (set, pair)));
    let mut pairs: Vec<_> = pairs.collect();
    // Name the set that has the winner as its own rule, rather than one that imports that set.
    pairs.sort_by_key(|(set, (winner, _))| winner.defined_in != set.span);
    for (set, (winner, hidden)) in pairs {
        if compilation.wants_lints(winner.span.file) && reported.insert(hidden.span) {
            let message = format!("this rule hides an imported one in `{}`", set.name);
            let problem = Problem::warning(Warning::ShadowedImport, message)
                .at(winner.span, "this matches wherever the imported rule does, and is tried first")
                .at(hidden.span, "so this never fires there");
            compilation.report(problem.help(
                "a set tries its own rules, then each import in turn: move the shorter rule to a set that is \
                 imported later, or copy the longer rule in above it",
            ));
        }
    }
}

/// Pairs of a rule and a later one, from another set, that it always beats.
fn hidden_rules<'m>(mode: &'m Mode, set: &'m Set) -> Vec<(&'m Rule, &'m Rule)> {
    let imported = set.rules().into_iter().filter(|&id| mode.rule(id).defined_in != set.span);
    let winner_over = |id: RuleId| {
        let rule = mode.rule(id);
        let start = CasedText::prefix(rule, set);
        let bucket = set.buckets.get(&mode.alphabet.key(&start.text)?).into_iter().flatten();
        let earlier = bucket.chain(&set.hashless).take(RIVALS).take_while(|&&other| other != id);
        let (winner, length) = earlier.map(|&other| mode.rule(other)).find_map(|rival| {
            Some((rival, holds_too(rival, rule).then(|| match_length(mode, rival, &start, set))??))
        })?;
        let is_slip = winner.defined_in != rule.defined_in && !may_be_meant(winner, rule, length, set);
        is_slip.then_some((winner, rule))
    };
    imported.filter_map(winner_over).collect()
}

/// How many bytes of `text` the rule matches, if it is sure to match whatever follows.
fn match_length(mode: &Mode, rule: &Rule, text: &CasedText, set: &Set) -> Option<usize> {
    let folded = mode.alphabet.folded(&text.text, true);
    if !rule.hash_prefix.as_ref().is_none_or(|prefix| folded.starts_with(prefix)) {
        return None;
    }
    match &rule.start {
        Pattern::Literal(own) => {
            let is_prefix = folded.starts_with(&mode.alphabet.folded(own, true));
            (is_prefix && CasedText::new(own, set).covers(text, 0)).then_some(own.len())
        }
        Pattern::Regex(regex) if regex.ignores_surroundings() => {
            let bytes = text.text.as_bytes();
            regex.match_start(bytes, &[], &mut Budget::for_line(bytes.len())).map(|found| found.len())
        }
        Pattern::Regex(_) => None,
    }
}

/// Whether the winner looks like a deliberate replacement for the imported rule, or gives the same colour anyway.
fn may_be_meant(winner: &Rule, hidden: &Rule, length: usize, set: &Set) -> bool {
    let has_same_start = match (&winner.start, &hidden.start) {
        (_, Pattern::Literal(text)) => length >= text.len(),
        (Pattern::Regex(_), Pattern::Regex(_)) => true,
        (Pattern::Literal(_), Pattern::Regex(_)) => false,
    };
    match (&winner.action, &hidden.action) {
        (Action::Open(_) | Action::Seq { delegate: Some(_) }, Action::Open(_)) => has_same_start,
        // A rule with the set's default style is the way to switch off an imported span.
        (_, Action::Open(_)) => has_same_start && winner.paint == set.default,
        (Action::Open(_) | Action::Seq { delegate: Some(_) }, _) => true,
        _ => has_same_start || winner.delimiters == hidden.delimiters,
    }
}
