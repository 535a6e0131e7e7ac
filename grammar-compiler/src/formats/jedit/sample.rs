//! Random text that walks into a mode's rule sets and tries their rules.

use std::collections::VecDeque;

use highlight_runtime::support::Budget;

use super::interpret::ResolvedEnd;
use super::mode::{Action, Anchor, Mode, Pattern, Rule, RuleId, Set, SetId, SpanRule};
use crate::model::Random;

/// What stands between the pieces: words, numbers and separators, within ASCII and beyond it.
const FILLERS: [&str; 28] = [
    " ", " ", " ", "\t", "\n", "\n", "\n  ", "\r\n", "x", "ab", "Name", "_", "0", "42", "0x1F", "1.5e3",
    "\\", ".", "-", ",", "(", "\"", "é", "ı", "٣", "\u{2003}", "𝐀", "😀",
];

/// Spans are not opened past this depth, which is well within the usual bound.
const DEEPEST: usize = 10;

/// The most rules, and keywords, that one text goes through in turn.
const STRETCH: usize = 32;

pub(super) fn sample(mode: &Mode, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
    let rules: Vec<Vec<RuleId>> = mode.sets.iter().map(Set::rules).collect();
    let mut walk = Walk {
        mode,
        rules: &rules,
        random: Random(random),
        text: String::new(),
        set: Some(SetId::MAIN),
        open: Vec::new(),
    };
    let (target, first) = walk.target();
    for rule in walk.route(target) {
        walk.fire(mode.rule(rule));
    }
    let floor = walk.open.len();
    walk.tour(target, first);
    for _ in 0..4 + walk.random.below(16) {
        walk.step(floor);
    }
    while !walk.open.is_empty() {
        walk.close();
    }
    text.extend(walk.text.bytes().chain([b'\n']));
}

/// It supposes that each piece has its meant effect. Where one does not, the text is only more random.
struct Walk<'a> {
    mode: &'a Mode,
    /// Those of each set.
    rules: &'a [Vec<RuleId>],
    random: Random<'a>,
    text: String,
    set: Option<SetId>,
    /// The open spans, each with the set in which it fired and text that ends it.
    open: Vec<(&'a SpanRule, Option<SetId>, String)>,
}

impl<'a> Walk<'a> {
    /// A set and the place of a rule in it. Mostly, each rule of the mode is as likely as any other.
    fn target(&mut self) -> (SetId, usize) {
        let rule = RuleId(self.random.below(self.mode.rules.len() * 9 / 8 + 1));
        let count = self.rules.len();
        let start = self.random.below(count);
        let mut sets = (start..count).chain(0..start);
        let found =
            sets.find_map(|set| Some((SetId(set), self.rules[set].iter().position(|&id| id == rule)?)));
        found.unwrap_or((SetId(start), 0))
    }

    /// One of the shortest runs of rules that lead from MAIN to `target`.
    fn route(&mut self, target: SetId) -> Vec<RuleId> {
        let mut entrances: Vec<Option<(SetId, RuleId)>> = vec![None; self.rules.len()];
        let mut queue = VecDeque::from([SetId::MAIN]);
        while let Some(set) = queue.pop_front().filter(|&set| set != target) {
            let (before, after) = self.rules[set.0].split_at(self.random.below(self.rules[set.0].len() + 1));
            for &rule in after.iter().chain(before) {
                if let Some(next) = self.mode.rule(rule).action.delegate().filter(|&next| next != SetId::MAIN)
                    && entrances[next.0].is_none()
                {
                    entrances[next.0] = Some((set, rule));
                    queue.push_back(next);
                }
            }
        }
        let backwards = std::iter::successors(entrances[target.0], |&(set, _)| entrances[set.0]);
        let mut rules: Vec<RuleId> = backwards.map(|entrance| entrance.1).collect();
        rules.reverse();
        rules
    }

    /// Goes through a stretch of the set's keywords and rules, and comes straight back from each.
    fn tour(&mut self, id: SetId, first: usize) {
        let (keywords, rules) = (&self.mode.set(id).keywords, &self.rules[id.0]);
        let skipped = self.random.below(keywords.len() + 1);
        for keyword in keywords[skipped..].iter().chain(&keywords[..skipped]).take(self.random.below(STRETCH))
        {
            self.separate();
            self.literal(&keyword.word);
            self.text.push(' ');
        }
        let floor = self.open.len();
        for (index, &rule) in rules[first..].iter().chain(&rules[..first]).take(STRETCH).enumerate() {
            let rule = self.mode.rule(rule);
            // There is no coming back from a SEQ that delegates.
            if self.set == Some(id)
                && (index == 0 || !matches!(rule.action, Action::Seq { delegate: Some(_) }))
            {
                self.fire(rule);
                if self.open.len() > floor {
                    self.text.push('z');
                    self.close();
                }
                self.space();
            }
        }
    }

    fn step(&mut self, floor: usize) {
        let set = self.set.map(|set| self.mode.set(set));
        let rules = self.set.map_or(&[][..], |set| &self.rules[set.0]);
        let keywords = set.map_or(&[][..], |set| &set.keywords);
        match self.random.below(16) {
            0..=5 if self.open.len() > floor => self.close(),
            0..=9 if !rules.is_empty() && self.open.len() < DEEPEST => {
                let rule = rules[self.random.below(rules.len())];
                self.fire(self.mode.rule(rule));
            }
            10 | 11 if !keywords.is_empty() => {
                let index = self.random.below(keywords.len());
                self.separate();
                self.literal(&keywords[index].word);
            }
            12 => {
                let digits = set.and_then(|set| set.digits.as_ref()?.regex.as_ref());
                let number = digits.map(|digits| digits.0.sample(&mut self.random.0));
                self.separate();
                self.text.push_str(number.as_deref().unwrap_or("7"));
            }
            13 => {
                let of_span = self.open.last().and_then(|open| open.0.escape.as_ref());
                self.text.extend(of_span.or(set.and_then(|set| set.escape.as_ref())).map(String::as_str));
            }
            _ => {
                let filler = FILLERS[self.random.below(FILLERS.len())];
                self.text.push_str(filler);
            }
        }
        if self.random.one_in(2) {
            self.space();
        }
    }

    fn space(&mut self) {
        if self.open.last().is_none_or(|open| !open.0.no_word_break) {
            self.text.push(' ');
        }
    }

    fn fire(&mut self, rule: &'a Rule) {
        self.prepare(rule.anchor);
        if matches!(rule.action, Action::MarkPrevious) && self.random.below(4) > 0 {
            self.text.push_str("name");
        }
        let start = self.text.len();
        match &rule.start {
            Pattern::Literal(text) => self.literal(text),
            Pattern::Regex(regex) => {
                let prefix = rule.hash_prefix.as_deref().unwrap_or_default();
                let mut samples = std::iter::repeat_with(|| regex.sample(&mut self.random.0));
                let fitting = samples
                    .by_ref()
                    .take(8)
                    .find(|text| self.mode.alphabet.folded(text, true).starts_with(prefix));
                let text = fitting.or_else(|| Some(prefix.to_lowercase() + &samples.next()?));
                self.text.extend(text);
            }
        }
        match &rule.action {
            Action::Seq { delegate } => self.set = delegate.or(self.set),
            Action::Open(body) => {
                let end = self.end_text(rule, body, start).unwrap_or_else(|| "\n".to_owned());
                self.open.push((body, std::mem::replace(&mut self.set, body.delegate), end));
            }
            Action::MarkFollowing if self.random.one_in(2) => self.text.push_str("name"),
            Action::MarkFollowing | Action::MarkPrevious => {}
        }
    }

    fn end_text(&mut self, rule: &Rule, body: &SpanRule, start: usize) -> Option<String> {
        let subject = &self.text.as_bytes()[start..];
        let found = match &rule.start {
            Pattern::Regex(regex) => regex.match_start(subject, &[], &mut Budget::for_line(subject.len())),
            Pattern::Literal(_) => None,
        };
        let group = |number| subject.get(found.as_ref()?.group(number)?);
        Some(match ResolvedEnd::new(&body.end.as_ref()?.pattern, group)? {
            ResolvedEnd::Literal(text) => text.into_owned(),
            ResolvedEnd::Regex(regex, slots) => {
                // A sample leaves the slots empty, so each place is tried for their text.
                let (bare, filling) =
                    (regex.sample(&mut self.random.0), String::from_utf8(slots.concat()).ok()?);
                let slots: Vec<&[u8]> = slots.iter().map(Vec::as_slice).collect();
                let mut budget = Budget::for_line(bare.len());
                let splits = (0..=bare.len()).filter_map(|at| bare.split_at_checked(at));
                let mut texts = splits.map(|(before, after)| [before, &filling, after].concat());
                texts
                    .find(|text| regex.match_start(text.as_bytes(), &slots, &mut budget).is_some())
                    .unwrap_or(bare)
            }
        })
    }

    fn close(&mut self) {
        if let Some((body, outer, end)) = self.open.pop() {
            self.prepare(body.end.as_ref().and_then(|end| end.anchor));
            self.literal(&end);
            self.set = outer;
        }
    }

    /// Usually moves to where the anchor holds.
    fn prepare(&mut self, anchor: Option<Anchor>) {
        let is_at_line_start = self.text.is_empty() || self.text.ends_with('\n');
        match anchor.filter(|_| self.random.below(12) > 0) {
            Some(Anchor::LineStart | Anchor::WhitespaceEnd) if !is_at_line_start => self.text.push('\n'),
            Some(Anchor::WordStart) => self.separate(),
            _ => {}
        }
        if anchor == Some(Anchor::WhitespaceEnd) && self.random.one_in(2) {
            self.text.push_str(" \t");
        }
    }

    fn separate(&mut self) {
        if self.text.ends_with(char::is_alphanumeric) {
            self.text.push(' ');
        }
    }

    /// Usually as it is written, and sometimes in another case or cut short.
    fn literal(&mut self, text: &str) {
        match self.random.below(32) {
            0 => self.text.push_str(&text.to_uppercase()),
            1 => self.text.push_str(&text.to_lowercase()),
            2 => self.text.extend(text.chars().take(text.chars().count() / 2)),
            _ => self.text.push_str(text),
        }
    }
}
