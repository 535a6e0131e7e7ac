//! A mode in the terms that all formats share.

use super::depth;
use super::mode::{Mode, Set};
use crate::outline::{Context, Outline, Rule};

pub(super) fn outline(mode: &Mode) -> Outline {
    Outline { contexts: mode.sets.iter().map(|set| context(mode, set)).collect(), depth: depth::bound(mode) }
}

fn context(mode: &Mode, set: &Set) -> Context {
    let rules = set.rules().into_iter().map(|id| mode.rule(id)).map(|rule| Rule {
        span: rule.span,
        paint: rule.paint,
        enters: rule.action.delegate().map(|set| set.0),
    });
    Context {
        name: set.name.clone(),
        span: set.span,
        paint: set.default,
        rules: rules.collect(),
        keywords: set.keywords.iter().map(|keyword| (keyword.paint, keyword.span)).collect(),
    }
}
