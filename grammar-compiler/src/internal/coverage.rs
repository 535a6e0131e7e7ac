//! Which rules and keywords of a grammar its samples reach.

use std::collections::BTreeSet;
use std::path::Path;

use super::Quote;
use crate::api::{Grammar, SnapshotError, samples};
use crate::diagnostics::Span;
use crate::model::Trace;

#[derive(Debug)]
pub struct Tally {
    pub total: usize,
    /// In the order of the source.
    pub unreached: Vec<Quote>,
}

/// The tallies of the rules and of the keywords, imported ones too.
///
/// # Errors
///
/// If a sample cannot be read.
pub fn coverage(grammar: &Grammar, samples: &[&Path]) -> Result<[Tally; 2], SnapshotError> {
    let mut fired = BTreeSet::new();
    for sample in samples {
        let text = samples::read_text(sample).map_err(|cause| SnapshotError::unreadable(sample, &cause))?;
        let (mut interpreter, mut start) = (grammar.interpreter(), 0);
        while start < text.len() {
            let mut trace = Trace::default();
            start = interpreter.trace_line(&text, start, &mut trace);
            fired.extend(trace.fired);
        }
    }
    let contexts = grammar.model.outline().contexts;
    let rules = contexts.iter().flat_map(|context| &context.rules).map(|rule| rule.span).collect();
    let keywords = contexts.iter().flat_map(|context| &context.keywords).map(|keyword| keyword.1).collect();
    Ok([rules, keywords].map(|spans: BTreeSet<Span>| Tally {
        total: spans.len(),
        unreached: spans.difference(&fired).map(|&span| Quote::new(grammar, span)).collect(),
    }))
}
