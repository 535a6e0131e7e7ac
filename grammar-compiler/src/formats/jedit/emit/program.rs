//! A mode as generated code sees it.
//!
//! jEdit decides some things while it runs that depend only on the grammar, such as the colour of a span's
//! delimiters. Here they are decided once: a span rule becomes one span for each way in which sets open it, and
//! each body gets arms for the escapes and ENDs of all spans that it can be inside.

use std::collections::{BTreeMap, BTreeSet};

use highlight_runtime::support::jedit::Stack;

use super::arms::{self, Arm, BodyId, Effect, SpanId};
use super::pattern::{Literal, Test};
use crate::diagnostics::Problem;
use crate::formats::jedit::mode;
use crate::formats::jedit::mode::{Action, Anchor, Mode, Rule, RuleId, Set, SetId};
use crate::model::Paint;
use crate::scan::ByteSet;

pub(super) struct Program<'m> {
    pub(super) mode: &'m Mode,
    /// Only those that can be reached. Tokenizing starts in the first.
    pub(super) bodies: Vec<Body<'m>>,
    pub(super) spans: Vec<OpenedSpan<'m>>,
    bodies_of_sets: BTreeMap<SetId, BodyId>,
    /// By the rule, its delimiters' paint, its escape, and whether its END ignores case.
    span_ids: BTreeMap<(RuleId, Paint, Option<&'m str>, bool), SpanId>,
}

/// A rule set, or the inside of a span that delegates to none.
pub(super) struct Body<'m> {
    pub(super) set: Option<&'m Set>,
    pub(super) default: Paint,
    pub(super) arms: Vec<Arm<'m>>,
    /// The spans that can be the innermost while it is in use. `None` stands for no span.
    pub(super) spans: BTreeSet<Option<SpanId>>,
}

/// A span rule, with what it takes from the set in which it fires.
pub(super) struct OpenedSpan<'m> {
    pub(super) rule: &'m Rule,
    pub(super) body: BodyId,
    pub(super) delegates: bool,
    pub(super) delimiters: Paint,
    pub(super) escape: Option<&'m str>,
    pub(super) end: Option<Arm<'m>>,
    pub(super) no_line_break: bool,
    pub(super) no_word_break: bool,
}

impl<'m> Program<'m> {
    pub(super) fn new(mode: &'m Mode) -> Result<Self, Problem> {
        let (bodies, spans) = (Vec::new(), Vec::new());
        let mut program =
            Self { mode, bodies, spans, bodies_of_sets: BTreeMap::new(), span_ids: BTreeMap::new() };
        let main = program.body_of(SetId::MAIN);
        program.bodies[main].spans.insert(None);
        let mut next = 0;
        while let Some(body) = program.bodies.get(next) {
            if let Some(set) = body.set {
                program.bodies[next].arms = arms::of_set(mode, set, |rule| program.effect(rule, set));
            }
            program.check_size()?;
            next += 1;
        }
        program.follow_delegating_seqs();
        for id in 0..program.bodies.len() {
            let rules = std::mem::take(&mut program.bodies[id].arms);
            let body = &program.bodies[id];
            let all = program.escape_arm(body).into_iter().chain(program.end_arms(body)).chain(rules);
            program.bodies[id].arms = arms::simplify(all.collect());
        }
        Ok(program)
    }

    /// A stack frame has a fixed number of bits for its body and for its span.
    fn check_size(&self) -> Result<(), Problem> {
        let (limit, items, place) = if let Some(body) = self.bodies.get(Stack::SETS) {
            let place =
                body.set.and_then(|set| set.span).or_else(|| Some(self.spans_of(body).next()?.rule.span));
            (Stack::SETS, "rule sets and span bodies", place)
        } else if let Some(span) = self.spans.get(Stack::SPANS) {
            (Stack::SPANS, "spans", Some(span.rule.span))
        } else {
            return Ok(());
        };
        // A set that is never defined has no place, so the last rule that names one stands in for it.
        let place = place
            .or_else(|| Some(self.mode.rules.iter().rfind(|rule| rule.action.delegate().is_some())?.span));
        let problem = Problem::error(format!("the grammar is over the limit of {limit} {items}"));
        let problem =
            place.into_iter().fold(problem, |problem, span| problem.at(span, "the limit is reached here"));
        Err(problem.help("split the grammar"))
    }

    fn body_of(&mut self, id: SetId) -> BodyId {
        *self.bodies_of_sets.entry(id).or_insert_with(|| {
            let set = self.mode.set(id);
            self.bodies.push(Body {
                set: Some(set),
                default: set.default,
                arms: Vec::new(),
                spans: BTreeSet::new(),
            });
            self.bodies.len() - 1
        })
    }

    fn effect(&mut self, id: RuleId, set: &'m Set) -> Effect {
        let rule = self.mode.rule(id);
        let (paint, mark) = (rule.paint, rule.delimiters.unwrap_or(set.default));
        match &rule.action {
            Action::Seq { delegate: None } => Effect::Seq(paint),
            Action::Seq { delegate: Some(delegate) } => Effect::SeqInto(paint, self.body_of(*delegate)),
            Action::Open(inside) => Effect::Open(self.span_of(id, inside, set)),
            Action::MarkFollowing => Effect::MarkFollowing { paint, mark },
            Action::MarkPrevious => Effect::MarkPrevious { paint, mark },
        }
    }

    fn span_of(&mut self, id: RuleId, inside: &'m mode::SpanRule, set: &'m Set) -> SpanId {
        let rule = self.mode.rule(id);
        let end = inside.end.as_ref().and_then(|end| {
            let test = Test::of_end(end, &rule.start, set.ignore_case)?;
            Some(Arm::new(test, end.anchor, Effect::Close, vec![end.span]))
        });
        let ends_in_any_case = end.as_ref().is_some_and(|end| {
            matches!(
                end.test,
                Test::Literal(Literal { ignore_case: true, .. })
                    | Test::DynamicLiteral { ignore_case: true, .. }
            )
        });
        let delimiters = rule.delimiters.unwrap_or(set.default);
        let escape = inside.escape.as_deref().or(set.escape.as_deref());
        let span =
            *self.span_ids.entry((id, delimiters, escape, ends_in_any_case)).or_insert(self.spans.len());
        if span == self.spans.len() {
            let mut opened = OpenedSpan {
                rule,
                body: 0,
                delegates: inside.delegate.is_some(),
                delimiters,
                escape,
                end,
                no_line_break: inside.no_line_break || self.mode.context_insensitive,
                no_word_break: inside.no_word_break,
            };
            opened.body = match inside.delegate {
                Some(delegate) => self.body_of(delegate),
                None => self.plain_body(&opened),
            };
            self.bodies[opened.body].spans.insert(Some(span));
            self.spans.push(opened);
        }
        span
    }

    /// Spans that differ only in their start or their escape share a body.
    fn plain_body(&mut self, span: &OpenedSpan<'m>) -> BodyId {
        let same = self.spans.iter().find(|other| {
            let own = (span.rule.paint, span.no_line_break, span.no_word_break);
            !other.delegates
                && (other.rule.paint, other.no_line_break, other.no_word_break) == own
                && other.ending() == span.ending()
        });
        same.map(|same| same.body).unwrap_or_else(|| {
            self.bodies.push(Body {
                set: None,
                default: span.rule.paint,
                arms: Vec::new(),
                spans: BTreeSet::new(),
            });
            self.bodies.len() - 1
        })
    }

    /// A SEQ with a DELEGATE changes the set and keeps the span, so the new set is used inside the same spans.
    fn follow_delegating_seqs(&mut self) {
        let mut changed: BTreeSet<BodyId> = (0..self.bodies.len()).collect();
        while let Some(from) = changed.pop_first() {
            let effects = self.bodies[from].arms.iter().map(|arm| arm.effect);
            let targets: BTreeSet<BodyId> = effects
                .filter_map(|effect| if let Effect::SeqInto(_, to) = effect { Some(to) } else { None })
                .collect();
            for to in targets {
                let new = &self.bodies[from].spans - &self.bodies[to].spans;
                changed.extend((!new.is_empty()).then_some(to));
                self.bodies[to].spans.extend(new);
            }
        }
    }

    pub(super) fn spans_of<'p>(&'p self, body: &'p Body<'m>) -> impl Iterator<Item = &'p OpenedSpan<'m>> {
        body.spans.iter().flatten().map(|&span| &self.spans[span])
    }

    fn escape_arm(&self, body: &Body<'m>) -> Option<Arm<'m>> {
        let own = body.set.and_then(|set| set.escape.as_deref());
        let escapes: BTreeSet<&str> = self.spans_of(body).filter_map(|span| span.escape).chain(own).collect();
        let ignore_case = body.set.is_none_or(|set| set.ignore_case);
        let literals: Vec<_> = escapes.into_iter().map(|text| Literal::new(text, ignore_case)).collect();
        (!literals.is_empty()).then(|| Arm::new(Test::Escape(literals), None, Effect::SkipEscape, Vec::new()))
    }

    fn end_arms(&self, body: &Body<'m>) -> Vec<Arm<'m>> {
        let mut arms: Vec<Arm<'m>> = Vec::new();
        for &span in body.spans.iter().flatten() {
            let Some(end) = &self.spans[span].end else { continue };
            match arms.iter_mut().find(|arm| (&arm.test, arm.anchor) == (&end.test, end.anchor)) {
                Some(arm) => {
                    arm.within.push(span);
                    arm.sources.extend(end.sources.first().filter(|source| !arm.sources.contains(source)));
                }
                None => arms.push(Arm { within: vec![span], ..end.clone() }),
            }
        }
        for arm in arms.iter_mut().filter(|arm| arm.within.len() == body.spans.len()) {
            arm.within.clear();
        }
        arms
    }
}

impl<'m> OpenedSpan<'m> {
    fn ending(&self) -> Option<(&Test<'m>, Option<Anchor>)> {
        self.end.as_ref().map(|end| (&end.test, end.anchor))
    }
}

impl Body<'_> {
    /// The ASCII bytes that join a word. One at which a rule is sure to fire never does.
    pub(super) fn word_bytes(&self) -> ByteSet {
        let units = self.set.and_then(|set| set.word_units.as_ref());
        let joins =
            |byte: u8| byte.is_ascii_alphanumeric() || units.is_none_or(|units| units.contains(&byte.into()));
        let sure =
            self.arms.iter().filter(|arm| arm.is_sure()).fold(whitespace(), |all, arm| all | arm.bytes);
        (ByteSet::ASCII - sure).iter().filter(|&byte| joins(byte)).collect()
    }

    /// Whether any colour depends on where words begin: it has keywords, numbers or a rule that looks at words.
    pub(super) fn minds_words(&self) -> bool {
        self.set.is_some_and(|set| set.digits.is_some() || !set.keywords.is_empty())
            || self.arms.iter().any(|arm| arm.marks_previous() || arm.anchor == Some(Anchor::WordStart))
    }
}

/// The ASCII bytes that are white space to Java.
pub(super) fn whitespace() -> ByteSet {
    ByteSet::of(b"\t\n\x0b\x0c\r\x1c\x1d\x1e\x1f ")
}
