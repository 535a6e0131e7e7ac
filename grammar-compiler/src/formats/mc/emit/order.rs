//! Gathers a context's whole words into tables, without changing which keyword wins.

use std::collections::{BTreeMap, BTreeSet};

use crate::formats::mc::pattern::{Pattern, Step};
use crate::formats::mc::words::is_marker;
use crate::formats::mc::{Context, Keyword, overlap};
use crate::model::{Optimize, Paint};
use crate::scan::{self, ByteSet, Group, Start};

/// Fewer words than this are compared one by one.
const FEWEST_WORDS: usize = 4;
/// A word is compared with at most this many rules that it would move ahead of.
const MOST_RIVALS: usize = 300;

pub(super) enum Item<'s> {
    Rule(&'s Keyword),
    /// Distinct words with the same word bytes.
    Table(Vec<&'s Keyword>),
}

pub(super) struct Order<'s> {
    /// The first that matches wins.
    pub(super) items: Vec<Item<'s>>,
    /// Bytes, and the items that can win there.
    pub(super) groups: Vec<Group>,
}

impl<'s> Order<'s> {
    pub(super) fn of(context: &'s Context, optimize: Optimize) -> Self {
        let is_plain = optimize == Optimize::Off;
        let items =
            if is_plain { context.live_keywords().map(Item::Rule).collect() } else { with_tables(context) };
        let start = |item: &Item<'_>| Start {
            bytes: match item {
                Item::Rule(keyword) if is_plain && is_marker(keyword.pattern.written[0]) => ByteSet::ALL,
                _ => item.first_bytes(),
            },
            is_sure: !is_plain && item.single_byte().is_some(),
        };
        let groups = scan::dispatch(items.iter().map(start));
        Self { items, groups }
    }

    /// The items that can win at some byte, in order.
    pub(super) fn used_items(&self) -> impl Iterator<Item = &Item<'s>> {
        let used: BTreeSet<usize> = self.groups.iter().flat_map(|group| &group.rules).copied().collect();
        used.into_iter().map(|index| &self.items[index])
    }

    pub(super) fn used_keywords(&self) -> impl Iterator<Item = &'s Keyword> {
        self.used_items().flat_map(Item::keywords).copied()
    }
}

impl<'s> Item<'s> {
    pub(super) fn keywords(&self) -> &[&'s Keyword] {
        match self {
            Self::Rule(keyword) => std::slice::from_ref(keyword),
            Self::Table(words) => words,
        }
    }

    pub(super) fn first_bytes(&self) -> ByteSet {
        self.keywords().iter().fold(ByteSet::EMPTY, |set, keyword| set | keyword.pattern.first_bytes())
    }

    /// Its keyword, if that takes one byte and matches wherever it can start.
    pub(super) fn single_byte(&self) -> Option<&'s Keyword> {
        let Self::Rule(keyword) = *self else { return None };
        let pattern = &keyword.pattern;
        let is_single = matches!(&pattern.steps[..], [Step::One(_)])
            || pattern.literal().is_some_and(|text| text.len() == 1);
        let is_tested = pattern.line_start || pattern.left.is_some() || pattern.right.is_some();
        (is_single && !is_tested && !pattern.can_take_line_feed()).then_some(keyword)
    }
}

/// Each word joins the earliest table that comes after every earlier keyword that could match in its place.
fn with_tables(context: &Context) -> Vec<Item<'_>> {
    let mut items: Vec<Item<'_>> = Vec::new();
    let mut starting_with = vec![BTreeSet::new(); 256];
    let mut groups: BTreeMap<_, (Vec<usize>, BTreeSet<&str>)> = BTreeMap::new();
    let group_of = |pattern: &Pattern| (pattern.left, pattern.right);
    for keyword in context.live_keywords() {
        let pattern = &keyword.pattern;
        // A table holds one byte for each paint, and answers `Paint::NONE` for a word that it lacks.
        let Some(word) = pattern.word().filter(|_| keyword.paint != Paint::NONE && keyword.paint.is_narrow())
        else {
            pattern
                .first_bytes()
                .iter()
                .for_each(|byte| _ = starting_with[usize::from(byte)].insert(items.len()));
            items.push(Item::Rule(keyword));
            continue;
        };
        let (tables, words) = groups.entry(group_of(pattern)).or_default();
        if !words.insert(word) {
            continue;
        }
        let rivals = &mut starting_with[usize::from(word.as_bytes()[0])];
        let passed = rivals.range(tables.first().copied().unwrap_or(items.len())..).rev().enumerate();
        let mut blocking = passed.filter(|&(count, &index)| match &items[index] {
            _ if count >= MOST_RIVALS => true,
            Item::Rule(rule) => overlap::may_overlap(pattern, &rule.pattern),
            Item::Table(words) => group_of(&words[0].pattern) != group_of(pattern),
        });
        let place = blocking.next().map_or(0, |(_, &last)| tables.partition_point(|&table| table <= last));
        if place == tables.len() {
            tables.push(items.len());
            items.push(Item::Table(Vec::new()));
        }
        if let Item::Table(words) = &mut items[tables[place]] {
            words.push(keyword);
        }
        rivals.insert(tables[place]);
    }

    let dissolve = |item| match item {
        Item::Table(words) if words.len() < FEWEST_WORDS => words.into_iter().map(Item::Rule).collect(),
        _ => vec![item],
    };
    items.into_iter().flat_map(dissolve).collect()
}
