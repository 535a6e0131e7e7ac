//! What this crate shares with the project's own tests: random text for a grammar, and a record of the rules that
//! texts reach. It may change in any release.

use std::collections::{BTreeSet, HashSet};

use crate::api::{Grammar, InterpretedLine, Interpreter};
use crate::diagnostics::{Diagnostic, Span, Warning};
use crate::model::Trace;

/// Appends a few random lines made from the grammar's own rules. `random(n)` gives a number below `n`.
pub fn sample(grammar: &Grammar, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
    grammar.model.sample(random, text);
}

/// Parses `source` as an Oniguruma regex, with and without slots, and tries it at each place of `line`.
///
/// # Panics
///
/// If an error or a group lies outside its text, or a match belies what the compiler assumes of the regex.
pub fn exercise_oniguruma(source: &str, line: &[u8]) {
    crate::regex::exercise_oniguruma(source, line);
}

/// The rules and keywords of one grammar that have fired.
#[derive(Debug)]
pub struct Coverage<'g> {
    grammar: &'g Grammar,
    fired: HashSet<Span>,
}

impl<'g> Coverage<'g> {
    /// A record in which nothing has fired.
    #[must_use]
    pub fn new(grammar: &'g Grammar) -> Self {
        Self { grammar, fired: HashSet::new() }
    }

    /// [`Interpreter::line`], noting what fires.
    pub fn line(
        &mut self,
        interpreter: &mut Interpreter<'g>,
        text: &[u8],
        start: usize,
    ) -> InterpretedLine<'g> {
        let mut trace = Trace::default();
        let end = interpreter.trace_line(text, start, &mut trace);
        self.fired.extend(&trace.fired);
        interpreter.resolve(trace, end)
    }

    /// How many of the reachable rules fired and how many there are; then the same for keywords.
    #[must_use]
    pub fn counts(&self) -> [(usize, usize); 2] {
        let contexts = self.grammar.model.outline().contexts;
        let rules = contexts.iter().flat_map(|context| &context.rules).map(|rule| rule.span).collect();
        let keywords = contexts.iter().flat_map(|context| &context.keywords).map(|word| word.1).collect();
        [rules, keywords].map(|spans: HashSet<Span>| (spans.intersection(&self.fired).count(), spans.len()))
    }

    /// The lints that call a rule or keyword dead although it fired.
    #[must_use]
    pub fn false_alarms(&self) -> Vec<&'g Diagnostic> {
        let mut dead: Vec<&Diagnostic> = self.grammar.warnings().iter().collect();
        dead.retain(|lint| matches!(lint.warning(), Some(Warning::ShadowedRule | Warning::DeadKeyword)));
        if dead.is_empty() {
            return dead;
        }
        let places: BTreeSet<_> = dead.iter().filter_map(|lint| lint.location()).collect();
        let within = |span: &Span| {
            let end = span.file.span(span.range().end..span.range().end);
            places.range(self.grammar.location(*span)..self.grammar.location(end))
        };
        let alive: BTreeSet<_> = self.fired.iter().flat_map(within).collect();
        dead.retain(|lint| lint.location().is_some_and(|place| alive.contains(&place)));
        dead
    }
}
