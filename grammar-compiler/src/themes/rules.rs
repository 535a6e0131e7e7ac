//! Which of a theme's settings a scope gets, by VS Code's order of precedence.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::Write;

use super::palette::{Indices, Palette};
use super::read::Settings;
use crate::diagnostics::limits;

/// A theme's selectors, by their *target*: the last word, which is tested against the scope that is pushed.
#[derive(Debug)]
pub(super) struct Rules(BTreeMap<String, Vec<Selector>>);

#[derive(Debug)]
struct Selector {
    /// The words before the target, innermost first, `>` among them.
    parents: Vec<String>,
    sets: Indices,
}

/// What all the selectors with the same parents do to one scope.
#[derive(Clone, Copy)]
pub(super) struct Entry<'r> {
    parents: &'r [String],
    /// The number of dotted parts in the longest of their targets.
    depth: usize,
    pub(super) sets: Indices,
}

/// A condition on the scopes beneath the one that is pushed.
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Parent {
    pub(crate) pattern: String,
    /// Whether `>` follows it, so that no other scope may lie between it and the next word.
    pub(crate) is_direct: bool,
}

impl Rules {
    pub(super) fn new(written: &[(String, Settings)], palette: &mut Palette) -> Self {
        let parse = |(text, settings): &(String, Settings)| {
            let mut words = text.rsplit(' ').map(str::to_owned);
            (
                words.next().unwrap_or_default(),
                Selector { parents: words.collect(), sets: palette.add(*settings) },
            )
        };
        let mut selectors: Vec<_> = written.iter().map(parse).collect();
        // The sort is stable, so a later selector follows its twin and overwrites it.
        selectors.sort_by(|(target, one), (other_target, other)| {
            (target, one.parents.len(), &one.parents).cmp(&(
                other_target,
                other.parents.len(),
                &other.parents,
            ))
        });
        let mut by_target: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (target, selector) in selectors {
            by_target.entry(without_final_dot(&target).to_owned()).or_default().push(selector);
        }
        Self(by_target)
    }

    /// The entries for a scope, best first. The first whose parents hold is chosen, and the last has none.
    pub(super) fn entries(&self, scope: &str) -> Vec<Entry<'_>> {
        let scope = without_final_dot(scope);
        let mut entries = vec![Entry { parents: &[], depth: 0, sets: [None; 3] }];
        let mut places = BTreeMap::from([(&[][..], 0)]);
        let ends = scope.match_indices('.').map(|(dot, _)| dot).chain([scope.len()]);
        // No target is longer than its selector, so the rest of a long scope cannot matter.
        for (end, depth) in ends.take_while(|&end| end <= limits::THEME_SELECTOR_BYTES).zip(1..) {
            for Selector { parents, sets } in self.0.get(&scope[..end]).into_iter().flatten() {
                let place = *places.entry(parents).or_insert(entries.len());
                if place == entries.len() {
                    // It inherits from the entry with no parents, as that is now.
                    entries.push(Entry { parents, ..entries[0] });
                }
                entries[place] = Entry { parents, depth, sets: overlay(entries[place].sets, *sets) };
            }
        }
        // The editor's order is not transitive in rare cases, where `sort_by` could panic. This insertion cannot.
        let mut sorted: Vec<Entry> = Vec::new();
        entries.rotate_left(1);
        for entry in entries {
            sorted.insert(sorted.partition_point(|earlier| earlier.precedence(&entry).is_le()), entry);
        }
        sorted.truncate(sorted.iter().take_while(|entry| !entry.parents.is_empty()).count() + 1);
        sorted
    }

    /// What the theme sets for a whole stack, outermost scope first.
    pub(super) fn resolve(&self, stack: &[&str]) -> Indices {
        (0..stack.len()).fold([None; 3], |below, top| {
            let holds = |entry: &Entry| {
                entry.parents().is_some_and(|it| Parent::all_hold(&it, stack[..top].iter().rev().copied()))
            };
            self.entries(stack[top]).into_iter().find(holds).map_or(below, |entry| overlay(below, entry.sets))
        })
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn parent_selectors(&self) -> impl Iterator<Item = (&str, Vec<Parent>)> {
        self.0.iter().flat_map(|(target, selectors)| {
            let parents = selectors.iter().filter_map(|selector| conditions(&selector.parents));
            parents.filter(|parents| !parents.is_empty()).map(|parents| (target.as_str(), parents))
        })
    }

    /// A text that differs between rules that differ.
    pub(super) fn fingerprint(&self) -> String {
        let mut text = String::new();
        for (target, selectors) in &self.0 {
            for Selector { parents, sets } in selectors {
                let [foreground, background, font] = sets.map(|index| index.map_or(-1, i32::from));
                let _ = writeln!(text, "{target} {}:{foreground},{background},{font}", parents.join(" "));
            }
        }
        text
    }
}

impl Entry<'_> {
    /// Its conditions, outermost first, unless it starts with `>` and so can never hold.
    pub(super) fn parents(&self) -> Option<Vec<Parent>> {
        conditions(self.parents)
    }

    /// `Less` if this entry is tried first.
    fn precedence(&self, other: &Self) -> Ordering {
        let lengths = |entry: &Self| {
            entry.parents.iter().filter(|&word| word != ">").map(|word| word.encode_utf16().count())
        };
        let by_length = || {
            lengths(other)
                .zip(lengths(self))
                .map(|(theirs, ours)| theirs.cmp(&ours))
                .find(|order| order.is_ne())
        };
        (other.depth.cmp(&self.depth))
            .then_with(|| by_length().unwrap_or(Ordering::Equal))
            .then(other.parents.len().cmp(&self.parents.len()))
    }
}

impl Parent {
    /// Whether `parents`, outermost first, hold for the scopes of `stack`, innermost first. Each takes the nearest
    /// scope that it covers, and that choice is never reconsidered.
    pub(crate) fn all_hold<'s>(parents: &[Self], mut stack: impl Iterator<Item = &'s str>) -> bool {
        parents.iter().rev().all(|parent| match parent.is_direct {
            true => stack.next().is_some_and(|scope| parent.covers(scope)),
            false => stack.any(|scope| parent.covers(scope)),
        })
    }

    pub(crate) fn covers(&self, scope: &str) -> bool {
        scope.strip_prefix(&self.pattern).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

/// The conditions that these words make, outermost first. `None` if the outermost word is a stray `>`.
fn conditions(innermost_first: &[String]) -> Option<Vec<Parent>> {
    let (mut words, mut parents) = (innermost_first.iter(), Vec::new());
    while let Some(word) = words.next() {
        let is_direct = word == ">";
        parents.push(Parent { pattern: if is_direct { words.next()? } else { word }.clone(), is_direct });
    }
    parents.reverse();
    Some(parents)
}

fn overlay(below: Indices, above: Indices) -> Indices {
    [0, 1, 2].map(|field| above[field].or(below[field]))
}

/// The editor splits a name at its dots, and takes an empty last part for the end.
fn without_final_dot(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(name)
}
