//! A set's rules as the arms of one `match` on the next byte.

use std::collections::{BTreeMap, VecDeque};

use super::pattern::{Test, bytes_with_upper_case};
use crate::diagnostics::Span;
use crate::formats::jedit::mode::{Anchor, Mode, Rule, RuleId, Set};
use crate::model::Paint;
use crate::scan::ByteSet;

/// An index into the program's bodies.
pub(super) type BodyId = usize;
/// An index into the program's spans.
pub(super) type SpanId = usize;

/// One arm of the `match`: the bytes that it is for, the conditions in its guard, and what it then does.
#[derive(Clone, Debug)]
pub(super) struct Arm<'m> {
    pub(super) bytes: ByteSet,
    /// For an END, the spans that it closes. Empty if that is every span in which the body is used.
    pub(super) within: Vec<SpanId>,
    pub(super) anchor: Option<Anchor>,
    /// The upper case that the next UTF-16 unit must have. Only units beyond ASCII need this test.
    pub(super) key: Option<u16>,
    /// HASH_CHAR, unless every match of the regex begins with it anyway.
    pub(super) prefix: Option<&'m str>,
    pub(super) test: Test<'m>,
    pub(super) effect: Effect,
    /// The rules that it stands for.
    pub(super) sources: Vec<Span>,
}

/// All of an arm but its bytes and its sources.
#[derive(Eq, Hash, PartialEq)]
pub(super) struct Behaviour<'a, 'm> {
    within: &'a [SpanId],
    anchor: Option<Anchor>,
    key: Option<u16>,
    prefix: Option<&'m str>,
    test: Option<&'a Test<'m>>,
    effect: Effect,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Effect {
    SkipEscape,
    Close,
    Seq(Paint),
    /// A SEQ with a DELEGATE.
    SeqInto(Paint, BodyId),
    Open(SpanId),
    MarkFollowing {
        paint: Paint,
        mark: Paint,
    },
    MarkPrevious {
        paint: Paint,
        mark: Paint,
    },
}

impl<'m> Arm<'m> {
    pub(super) fn new(test: Test<'m>, anchor: Option<Anchor>, effect: Effect, sources: Vec<Span>) -> Self {
        // A MARK_PREVIOUS tests its anchor at the start of the word, where AT_WORD_START always holds.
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

    /// Whether it needs no guard, and so applies wherever one of its bytes stands.
    pub(super) fn is_sure(&self) -> bool {
        let has_conditions = !self.within.is_empty() || self.anchor.is_some() || self.prefix.is_some();
        !has_conditions && self.test_after_first_byte().is_none()
    }

    /// Its test, unless the first byte settles that.
    pub(super) fn test_after_first_byte(&self) -> Option<&Test<'m>> {
        Some(&self.test).filter(|test| !matches!(test, Test::Literal(literal) if literal.is_one_byte()))
    }

    /// Arms with equal behaviours do the same at any byte that they share.
    pub(super) fn behaviour(&self) -> Behaviour<'_, 'm> {
        let Self { ref within, anchor, key, prefix, effect, .. } = *self;
        Behaviour { within, anchor, key, prefix, test: self.test_after_first_byte(), effect }
    }

    pub(super) fn marks_previous(&self) -> bool {
        matches!(self.effect, Effect::MarkPrevious { .. })
    }

    /// The anchor, unless it is tested at the start of the word before the match.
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

/// A rule, with the key of its bucket if the first byte does not prove that.
type Filed = (RuleId, Option<u16>);

/// The arms for a set's rules, in an order that keeps the order of every bucket. `effect` says what a rule does.
pub(super) fn of_set<'m>(
    mode: &'m Mode,
    set: &Set,
    mut effect: impl FnMut(RuleId) -> Effect,
) -> Vec<Arm<'m>> {
    let test = |id: RuleId| Test::of(&mode.rule(id).start, set.ignore_case);
    let mut arms = Vec::new();
    let mut taken = ByteSet::EMPTY;
    let hashless = set.hashless.iter().map(|&id| ((id, None), test(id).first_bytes()));
    for ((id, key), bytes) in merged(queues(mode, set, test)).into_iter().chain(hashless) {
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
fn queues<'m>(mode: &Mode, set: &Set, test: impl Fn(RuleId) -> Test<'m>) -> BTreeMap<u8, VecDeque<Filed>> {
    let mut queues: BTreeMap<u8, VecDeque<Filed>> = BTreeMap::new();
    for (&key, rules) in &set.buckets {
        let key_bytes = bytes_with_upper_case(key.into());
        for &id in rules {
            let test = test(id);
            let is_literal = matches!(test, Test::Literal(_));
            if matches!(test, Test::Literal(literal) if mode.alphabet.key(literal.text) != Some(key)) {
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

/// Merges the queues into one list of rules, each with its bytes, that keeps the order of every queue. A rule is
/// listed twice only if two queues disagree on its place.
fn merged(mut queues: BTreeMap<u8, VecDeque<Filed>>) -> Vec<(Filed, ByteSet)> {
    // How many queues have each rule behind their head, and the bytes of those that have it at their head.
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

/// Takes from each arm the bytes at which an earlier one is sure to apply. Arms that need no guard go last, and
/// those with the same effect become one.
pub(super) fn simplify(arms: Vec<Arm<'_>>) -> Vec<Arm<'_>> {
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
