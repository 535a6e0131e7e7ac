//! A mode in the terms that all formats share.

use std::collections::{BTreeMap, BTreeSet};

use super::depth;
use super::mode::{Mode, RuleId, Set};
use crate::model::outline::{Context, Outline, Rule};

pub(super) fn outline(mode: &Mode) -> Outline {
    Outline { contexts: mode.sets.iter().map(|set| context(mode, set)).collect(), depth: depth::bound(mode) }
}

fn context(mode: &Mode, set: &Set) -> Context {
    let rules = reading_order(mode, set).into_iter().map(|id| mode.rule(id)).map(|rule| Rule {
        span: rule.span,
        paint: rule.paint,
        enters: rule.action.delegate().map(|set| set.0),
    });
    // DIGIT_RE comes last: it is tried on a word, once no rule has claimed any of it.
    let number_rule = set
        .digits
        .as_ref()
        .and_then(|digits| Some(Rule { span: digits.regex.as_ref()?.1, paint: digits.paint, enters: None }));
    Context {
        name: set.name.clone(),
        span: set.span,
        paint: set.default,
        rules: rules.chain(number_rule).collect(),
        keywords: set.keywords.iter().map(|keyword| (keyword.paint, keyword.span)).collect(),
    }
}

/// Of two rules that can meet at one place, the one that jEdit tries first comes first. Apart from that, the
/// set's own rules come before imported ones, each as they were written.
fn reading_order(mode: &Mode, set: &Set) -> Vec<RuleId> {
    let mut tried_before = BTreeMap::<RuleId, Vec<RuleId>>::new();
    for bucket in set.buckets.values().chain([&set.hashless]) {
        let mut seen = BTreeSet::new();
        let distinct: Vec<RuleId> = bucket.iter().copied().filter(|&id| seen.insert(id)).collect();
        distinct.windows(2).for_each(|pair| tried_before.entry(pair[1]).or_default().push(pair[0]));
    }
    let hashless: BTreeSet<_> = set.hashless.iter().collect();
    let mut waiting = set.rules();
    waiting.sort_by_key(|id| {
        let span = mode.rule(*id).span;
        // The set's own rules are the first that follow it in its file.
        (hashless.contains(id), set.span.is_some_and(|set| span.file != set.file || span < set), span)
    });
    waiting.reverse();
    let (mut ordered, mut placed) = (Vec::new(), BTreeSet::new());
    while let Some(&id) = waiting.last() {
        match tried_before.remove(&id) {
            Some(earlier) => waiting.extend(earlier),
            None => ordered.extend(waiting.pop().filter(|&id| placed.insert(id))),
        }
    }
    ordered
}
