//! A set's rules as the arms of one `match` on the next byte.

use std::collections::{BTreeMap, VecDeque};

use super::pattern::{Test, bytes_with_upper_case};
use crate::diagnostics::Span;
use crate::formats::jedit::mode::{Anchor, Mode, Rule, RuleId, Set};
use crate::formats::jedit::unit;
use crate::model::Paint;
use crate::scan::ByteSet;

/// An index into the program's bodies.
pub(super) type BodyId = usize;
/// An index into the program's spans.
pub(super) type SpanId = usize;

#[derive(Clone, Debug)]
pub(super) struct Arm<'m> {
    pub(super) bytes: ByteSet,
    /// The spans that it is for, unless it is for all.
    pub(super) within: Vec<SpanId>,
    pub(super) anchor: Option<Anchor>,
    /// The upper case that the next unit must have, where its first byte does not tell.
    pub(super) key: Option<u16>,
    /// HASH_CHAR, unless the rest implies it.
    pub(super) prefix: Option<&'m str>,
    pub(super) test: Test<'m>,
    pub(super) effect: Effect,
    /// The rules that it stands for.
    pub(super) sources: Vec<Span>,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Effect {
    SkipEscape,
    Close,
    Seq(Paint),
    SeqInto(Paint, BodyId),
    Open(SpanId),
    MarkFollowing { paint: Paint, mark: Paint },
    MarkPrevious { paint: Paint, mark: Paint },
}

impl<'m> Arm<'m> {
    pub(super) fn new(test: Test<'m>, anchor: Option<Anchor>, effect: Effect, sources: Vec<Span>) -> Self {
        // The word that a MARK_PREVIOUS is about always starts where the word starts.
        let anchor = anchor
            .filter(|&anchor| anchor != Anchor::WordStart || !matches!(effect, Effect::MarkPrevious { .. }));
        Self {
            bytes: test.first_bytes(),
            within: Vec::new(),
            anchor,
            key: None,
            prefix: None,
            test,
            effect,
            sources,
        }
    }

    /// Whether it applies at all of its bytes.
    pub(super) fn is_sure(&self) -> bool {
        let needs_text = !matches!(self.test, Test::Literal(literal) if literal.is_one_byte());
        !needs_text && self.within.is_empty() && self.anchor.is_none() && self.prefix.is_none()
    }

    pub(super) fn marks_previous(&self) -> bool {
        matches!(self.effect, Effect::MarkPrevious { .. })
    }

    /// The anchor, if it is about the place of the match itself.
    pub(super) fn own_anchor(&self) -> Option<Anchor> {
        self.anchor.filter(|_| !self.marks_previous())
    }

    /// The bytes that can follow `first` where it applies, or `None` if any can.
    pub(super) fn second_bytes(&self, first: u8) -> Option<ByteSet> {
        let by_prefix = self.prefix.filter(|prefix| first.is_ascii() && prefix.is_ascii());
        let by_prefix = by_prefix
            .and_then(|prefix| prefix.as_bytes().get(1))
            .map(|&byte| bytes_with_upper_case(byte.into()));
        match (self.test.second_bytes(first), by_prefix) {
            (Some(by_test), Some(by_prefix)) => Some(by_test & by_prefix),
            (by_test, by_prefix) => by_test.or(by_prefix),
        }
    }
}

/// A rule under one key, where the key must be tested.
type Filed = (RuleId, Option<u16>);

/// The arms for a set's rules, in an order that agrees with every bucket's. `effect` is asked about each rule.
pub(super) fn of_set<'m>(
    mode: &'m Mode,
    set: &Set,
    mut effect: impl FnMut(RuleId) -> Effect,
) -> Vec<Arm<'m>> {
    let test = |id: RuleId| Test::of(&mode.rule(id).start, set.ignore_case);
    let mut arms = Vec::new();
    let mut taken = ByteSet::EMPTY;
    let hashless = set.hashless.iter().map(|&id| ((id, None), test(id).first_bytes()));
    for ((id, key), bytes) in merged(queues(set, test)).into_iter().chain(hashless) {
        let (rule, bytes) = (mode.rule(id), bytes - taken);
        if bytes.is_empty() {
            continue;
        }
        let arm = Arm::new(test(id), rule.anchor, effect(id), vec![rule.span]);
        let arm = Arm { bytes, key, prefix: needed_prefix(rule, &arm.test), ..arm };
        if arm.is_sure() {
            taken |= bytes;
        }
        arms.push(arm);
    }
    arms
}

/// For each byte, the hashed rules that can match there, in order.
fn queues<'m>(set: &Set, test: impl Fn(RuleId) -> Test<'m>) -> BTreeMap<u8, VecDeque<Filed>> {
    let mut queues: BTreeMap<u8, VecDeque<Filed>> = BTreeMap::new();
    for (&key, rules) in &set.buckets {
        let key_bytes = bytes_with_upper_case(key.into());
        for &id in rules {
            let test = test(id);
            let is_literal = matches!(test, Test::Literal(_));
            if matches!(test, Test::Literal(literal) if literal.text.encode_utf16().next().map(unit::upper) != Some(key))
            {
                continue;
            }
            for byte in (key_bytes & test.first_bytes()).iter() {
                let filed = (id, (!byte.is_ascii() && !is_literal).then_some(key));
                let queue = queues.entry(byte).or_default();
                if !queue.contains(&filed) {
                    queue.push_back(filed);
                }
            }
        }
    }
    queues
}

/// One list that keeps each queue's order. A rule stands twice only where two queues disagree.
fn merged(mut queues: BTreeMap<u8, VecDeque<Filed>>) -> Vec<(Filed, ByteSet)> {
    let mut waiting: BTreeMap<Filed, usize> = BTreeMap::new();
    let mut heads: BTreeMap<Filed, ByteSet> = BTreeMap::new();
    for (&byte, queue) in &mut queues {
        if let Some(head) = queue.pop_front() {
            heads.entry(head).or_default().insert(byte);
        }
        queue.iter().for_each(|&filed| *waiting.entry(filed).or_default() += 1);
    }
    let mut list = Vec::new();
    loop {
        let ready = heads.keys().find(|head| waiting.get(head).is_none_or(|&count| count == 0));
        let Some(&filed) = ready.or(heads.keys().next()) else { return list };
        let bytes = heads.remove(&filed).unwrap_or_default();
        for byte in bytes.iter() {
            if let Some(next) = queues.get_mut(&byte).and_then(VecDeque::pop_front) {
                *waiting.entry(next).or_default() -= 1;
                heads.entry(next).or_default().insert(byte);
            }
        }
        list.push((filed, bytes));
    }
}

fn needed_prefix<'m>(rule: &'m Rule, test: &Test<'_>) -> Option<&'m str> {
    let prefix = rule.hash_prefix.as_deref().filter(|prefix| prefix.encode_utf16().count() > 1)?;
    let is_implied = matches!(test, Test::Regex(regex) if regex.literal_prefix().text.to_ascii_uppercase().starts_with(prefix));
    (!is_implied).then_some(prefix)
}

/// Drops what earlier arms always take, and joins the sure arms that do the same. Those go last.
pub(super) fn tidy(arms: Vec<Arm<'_>>) -> Vec<Arm<'_>> {
    let (mut guarded, mut sure) = (Vec::new(), Vec::<Arm<'_>>::new());
    let mut taken = ByteSet::EMPTY;
    for mut arm in arms {
        arm.bytes = arm.bytes - taken;
        if arm.bytes.is_empty() {
            continue;
        }
        if !arm.is_sure() {
            guarded.push(arm);
            continue;
        }
        taken |= arm.bytes;
        match sure.iter_mut().find(|same| same.effect == arm.effect) {
            Some(same) => {
                same.bytes |= arm.bytes;
                same.sources.extend(arm.sources);
            }
            None => sure.push(arm),
        }
    }
    guarded.extend(sure);
    guarded
}
