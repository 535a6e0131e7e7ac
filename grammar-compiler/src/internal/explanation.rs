//! Why one byte of a text has its colour.

use std::ops::Range;

use highlight_runtime::Kind;
use highlight_runtime::support::after_line;

use super::Quote;
use crate::api::Grammar;
use crate::model::{Paint, Probe, ScopeStack, Trace};

#[derive(Debug)]
pub struct Explanation {
    /// The text that was coloured together with the byte, within its line.
    pub range: Range<usize>,
    pub style: String,
    pub kind: Kind,
    /// The contexts open there, outermost first, each with the rule that opened it.
    pub stack: Vec<(String, Option<Quote>)>,
    /// For a TextMate grammar, the stack of scopes there, outermost first.
    pub scopes: Vec<String>,
    pub winner: Option<Quote>,
    pub losers: Vec<Quote>,
    /// The word there, if it was looked up and is neither a number nor a keyword.
    pub refused_word: Option<String>,
    /// Why, each reason perhaps with the part of the grammar that it is about.
    pub refusals: Vec<(String, Option<Quote>)>,
    /// Whether this line or an earlier one met a bound.
    pub limit_hit: bool,
}

/// Interprets `text` as far as the line that holds `offset`.
#[must_use]
pub fn explain(grammar: &Grammar, text: &[u8], offset: usize) -> Explanation {
    let mut interpreter = grammar.interpreter();
    let (mut start, mut limit_hit) = (0, false);
    while after_line(text, start) <= offset && start < text.len() {
        let line = interpreter.line(text, start);
        (start, limit_hit) = (line.end, limit_hit || line.limit_hit);
    }
    let mut trace = Trace { probe: Some(Probe { offset, ..Probe::default() }), ..Trace::default() };
    let end = interpreter.trace_line(text, start, &mut trace);

    let (before, after) =
        trace.pieces.split_at(trace.pieces.partition_point(|piece| piece.range.end <= offset));
    let piece = after.first().filter(|piece| piece.range.contains(&offset));
    let gap = before.last().map_or(start, |piece| piece.range.end)
        ..after.first().map_or(end, |piece| piece.range.start);
    let (style, kind) = grammar.info.palette.resolve(piece.map_or(Paint::NONE, |piece| piece.paint));
    let scopes = trace.scopes.get(before.len()).filter(|_| piece.is_some()).map(ScopeStack::to_vec);
    let probe = trace.probe.unwrap_or_default();
    let quote = |span| Quote::new(grammar, span);
    let (refused_word, refusals) = probe.lookup.map(|lookup| (lookup.word, lookup.refusals)).unzip();
    let refusals = refusals.into_iter().flatten().map(|refusal| (refusal.reason, refusal.source.map(quote)));
    Explanation {
        refused_word,
        refusals: refusals.collect(),
        range: piece.map_or(gap, |piece| piece.range.clone()),
        style: style.name().to_owned(),
        kind,
        stack: probe.stack.into_iter().map(|(name, opener)| (name, opener.map(quote))).collect(),
        scopes: scopes.into_iter().flatten().map(str::to_owned).collect(),
        winner: piece.and_then(|piece| piece.rule).map(quote),
        losers: probe.losers.into_iter().map(quote).collect(),
        limit_hit: limit_hit || trace.limit_hit,
    }
}
