//! Legal rules that cannot do what was meant.
//!
//! A rule or keyword is called dead only if that is certain in every set that has it.

mod imports;
mod keywords;
mod literals;
mod patterns;
mod shadow;
mod words;

use std::collections::{BTreeMap, HashSet};

use self::literals::Literals;
use super::depth;
use super::library::{Library, ModeId};
use super::mode::{Action, Mode, SetId, SpanRule};
use crate::diagnostics::{FileId, Problem, Span, Warning};
use crate::model::Compilation;

/// The lints about the rules and keywords that can be reached.
pub(super) fn mode(mode: &Mode, compilation: &mut Compilation) {
    if let Some(literals) = Literals::new(mode) {
        let dead = shadow::check(mode, &literals, compilation);
        imports::check(mode, dead, compilation);
        keywords::check_dead(mode, &literals, compilation);
    }
    patterns::check(mode, compilation);
    words::check(mode, compilation);
    delegated_escapes(mode, compilation);
    nesting(mode, compilation);
}

/// The lints about what lowering drops: overridden keywords and unreachable sets.
pub(super) fn library(library: &Library, main: SetId, compilation: &mut Compilation) {
    keywords::check_duplicates(library, compilation);
    words::check_highlight_digits(library, compilation);
    unreachable_sets(library, main, compilation);
}

fn unreachable_sets(library: &Library, main: SetId, compilation: &mut Compilation) {
    let (mut reached, mut pending) = (HashSet::from([main]), vec![main]);
    while let Some(id) = pending.pop() {
        let set = &library.sets[id.0];
        let delegates = set.rules.iter().filter_map(|rule| library.rules[rule.0].action.delegate());
        pending.extend(delegates.chain(set.imported.iter().copied()).filter(|&next| reached.insert(next)));
    }
    let used: HashSet<Span> = reached.iter().filter_map(|id| library.sets[id.0].span).collect();
    // It is only natural that part of an imported mode goes unused.
    for set in library.sets.iter().filter(|set| set.mode == ModeId::TOP) {
        if let Some(span) = set.span.filter(|span| !used.contains(span)) {
            let name = &set.name;
            let problem = Problem::warning(Warning::UnreachableSet, format!("nothing leads to `{name}`"));
            compilation.report(problem.at(span, "no DELEGATE or IMPORT reaches it from MAIN").help(format!(
                "name it with `DELEGATE=\"{name}\"`, remove it, or allow this lint if it is for other modes"
            )));
        }
    }
}

/// On the line where a span opens, its DELEGATE's escape is in force and its own is not.
fn delegated_escapes(mode: &Mode, compilation: &mut Compilation) {
    for rule in &mode.rules {
        if let Action::Open(SpanRule { delegate: Some(delegate), escape: Some(escape), .. }) = &rule.action
            && let delegate = mode.set(*delegate)
            && delegate.escape.as_ref() != Some(escape)
        {
            let problem =
                Problem::warning(Warning::DelegatedEscape, "this span has an ESCAPE and a DELEGATE")
                    .at(rule.span, "the ESCAPE has no effect on the line where the span opens");
            compilation.report(problem.help(format!(
                "give `{}` the same ESCAPE, or match escapes with a rule there and remove this one",
                delegate.name
            )));
        }
    }
}

fn nesting(mode: &Mode, compilation: &mut Compilation) {
    let recursions = depth::recursions(mode);
    let own_first = |step: &&depth::Transition| (mode.rule(step.rule).span.file != FileId::TOP, step.rule);
    let Some(step) = recursions.iter().min_by_key(own_first) else { return };
    let set = mode.set(step.from);
    let mut problem = Problem::warning(Warning::UnboundedNesting, "spans can nest without limit")
        .at(mode.rule(step.rule).span, format!("inside this span, `{}` can be in force again", set.name));
    if let Some(span) = set.span {
        problem = problem.at(span, "and here it can open once more");
    }
    compilation.report(problem.help(format!(
        "`State` holds {} open spans, and deeper text hits that limit: delegate to a set that does not lead \
         back, or allow this lint if the language nests",
        mode.stack_depth,
    )));
}

/// What the sets say about each rule or keyword: why it is dead, unless it lives in any of them.
struct Verdicts<Cause>(BTreeMap<Span, Option<Cause>>);

impl<Cause> Verdicts<Cause> {
    fn new() -> Self {
        Self(BTreeMap::new())
    }

    fn add(&mut self, span: Span, death: Option<Cause>) {
        if death.is_none() || !self.0.contains_key(&span) {
            self.0.insert(span, death);
        }
    }

    fn dead(self) -> impl Iterator<Item = (Span, Cause)> {
        self.0.into_iter().filter_map(|(span, cause)| Some((span, cause?)))
    }
}
