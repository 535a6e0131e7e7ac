//! Finds the rules and lists that behave alike, so that each is written once.
//!
//! Grammars that are made by a program repeat themselves, and an embedded grammar can be reached in two ways. Lists
//! lead back to themselves, so they cannot be compared from the leaves up. Instead all are taken to be alike at
//! first, and told apart round by round until nothing changes.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::formats::textmate::syntax::{ListId, Rule, RuleId, Syntax};

/// Real grammars settle in about a dozen rounds. One that does not is written as it is.
const MOST_ROUNDS: usize = 40;

pub(super) struct Merged {
    /// The rules that stand for themselves and for those like them.
    pub(super) rules: Vec<RuleId>,
    /// The same for lists. The first is the top level.
    pub(super) lists: Vec<ListId>,
    /// For each list, the one that stands for it.
    list_leaders: Vec<ListId>,
    /// For each list, the rules that stand for its own.
    contents: Vec<Vec<RuleId>>,
}

impl Merged {
    pub(super) fn new(syntax: &Syntax) -> Self {
        let mut rule_leaders =
            leaders(syntax.rules.iter().enumerate().map(|(id, rule)| own_parts(syntax, id, rule)));
        let can_match: Vec<bool> = syntax.rules.iter().map(|rule| can_match(syntax, rule)).collect();
        let contents = |rule_leaders: &[RuleId]| contents(syntax, rule_leaders, &can_match);
        let mut is_settled = false;
        for _ in 0..MOST_ROUNDS {
            let list_leaders = leaders(contents(&rule_leaders).into_iter());
            let rules = syntax.rules.iter().zip(&rule_leaders);
            let finer = leaders(rules.map(|(rule, leader)| {
                (leader, rule.lists().map(|list| list_leaders[list]).collect::<Vec<_>>())
            }));
            is_settled = finer == rule_leaders;
            rule_leaders = finer;
            if is_settled {
                break;
            }
        }
        if !is_settled {
            rule_leaders = (0..syntax.rules.len()).collect();
        }
        let contents = contents(&rule_leaders);
        let mut merged =
            Self { rules: Vec::new(), lists: Vec::new(), list_leaders: leaders(contents.iter()), contents };
        merged.keep_reachable(syntax);
        merged
    }

    /// The list that stands for this one.
    pub(super) fn list(&self, list: ListId) -> ListId {
        self.list_leaders[list]
    }

    pub(super) fn rules_of(&self, list: ListId) -> &[RuleId] {
        &self.contents[list]
    }

    fn keep_reachable(&mut self, syntax: &Syntax) {
        let mut pending: Vec<ListId> = syntax.injections.iter().map(|injection| injection.list).collect();
        pending.push(Syntax::TOP);
        let (mut rules, mut lists) = (HashSet::new(), HashSet::new());
        while let Some(list) = pending.pop() {
            if lists.insert(self.list(list)) {
                let new = self.rules_of(list).iter().filter(|&&rule| rules.insert(rule));
                pending.extend(new.flat_map(|&rule| written_lists(syntax, &syntax.rules[rule])));
            }
        }
        (self.rules, self.lists) = (rules.into_iter().collect(), lists.into_iter().collect());
        self.rules.sort_unstable();
        self.lists.sort_unstable();
    }
}

/// The lists that a rule's definition names. A capture of a group that its regex lacks is not written.
fn written_lists<'s>(syntax: &'s Syntax, rule: &'s Rule) -> impl Iterator<Item = ListId> {
    let captures = rule.delimiters().flat_map(|delimiter| {
        let group_count = syntax.regex(delimiter).map(|regex| regex.group_count());
        delimiter.captures.iter().filter(move |capture| Some(capture.group) <= group_count)
    });
    captures.filter_map(|capture| capture.list).chain(rule.body.as_ref().map(|body| body.list))
}

/// All that there is to a rule, apart from the lists that it leads to.
fn own_parts<'s>(syntax: &Syntax, id: RuleId, rule: &'s Rule) -> impl Eq + Hash + use<'s> {
    // The guard against endless loops asks whether an empty `begin` is of the very same rule as an open frame.
    let can_be_empty = syntax.regex(&rule.opener).is_some_and(|regex| regex.can_match_empty());
    let identity = (rule.body.is_some() && can_be_empty).then_some(id);
    let delimiters = rule.delimiters().map(|delimiter| {
        let captures = delimiter.captures.iter();
        let captures = captures.map(|each| (each.group, &each.name, &each.content_name, each.list.is_some()));
        (delimiter.pattern, captures.collect::<Vec<_>>())
    });
    let body = rule.body.as_ref().map(|body| (&body.content_name, body.closing));
    (identity, &rule.name, delimiters.collect::<Vec<_>>(), body)
}

/// Each list with its rules replaced by their leaders, less those that then come twice or can never match.
fn contents(syntax: &Syntax, rule_leaders: &[RuleId], can_match: &[bool]) -> Vec<Vec<RuleId>> {
    let mut last_seen_in = vec![usize::MAX; rule_leaders.len()];
    let each = syntax.lists.iter().enumerate().map(|(id, list)| {
        let rules = list.rules.iter().map(|&rule| rule_leaders[rule]);
        let rules = rules.filter(|&rule| std::mem::replace(&mut last_seen_in[rule], id) != id);
        rules.filter(|&rule| can_match[rule]).collect()
    });
    each.collect()
}

fn can_match(syntax: &Syntax, rule: &Rule) -> bool {
    syntax.regex(&rule.opener).is_some_and(|regex| {
        let start = regex.start();
        start.at_end || !start.bytes.is_empty()
    })
}

/// For each key, the index of the first that equals it.
fn leaders(keys: impl Iterator<Item = impl Eq + Hash>) -> Vec<usize> {
    let mut first = HashMap::new();
    keys.enumerate().map(|(index, key)| *first.entry(key).or_insert(index)).collect()
}
