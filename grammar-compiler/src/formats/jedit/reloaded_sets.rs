//! Finds the rule sets that came out the same from several loads of one file, so that each is kept once.
//!
//! jEdit loads a mode again after each mode that delegates to it. Two copies of a set are the same if they have the
//! same rules and keywords, and their rules delegate to sets that are the same in turn.

use std::collections::HashMap;
use std::hash::Hash;

use super::library::{Library, SetDefinition};
use super::mode::SetId;

/// Each round follows delegates one step further. Real modes settle in a few.
const ROUNDS: usize = 32;

/// For each set, the first that is the same as it.
pub(super) fn originals(library: &Library) -> Vec<SetId> {
    let origins =
        |set: &SetDefinition| set.rules.iter().map(|rule| library.rules[rule.0].origin).collect::<Vec<_>>();
    let mut firsts = first_equals(library.sets.iter().map(|set| (set.mode, &set.name)));
    let has_copy = |firsts: &[SetId]| firsts.iter().enumerate().any(|(index, first)| first.0 != index);
    if !has_copy(&firsts) {
        return firsts;
    }
    let contents = library.sets.iter().map(|set| (origins(set), &set.keywords));
    firsts = first_equals(firsts.iter().zip(contents));
    for _ in 0..ROUNDS {
        let delegates = library.sets.iter().map(|set| {
            let targets = set.rules.iter().map(|rule| library.rules[rule.0].action.delegate());
            targets.enumerate().filter_map(|(index, to)| Some((index, firsts[to?.0]))).collect::<Vec<_>>()
        });
        let finer = first_equals(firsts.iter().zip(delegates));
        if finer == firsts {
            return firsts;
        }
        firsts = finer;
    }
    (0..library.sets.len()).map(SetId).collect()
}

/// For each key, the index of the first that is equal to it.
fn first_equals<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<SetId> {
    let mut firsts = HashMap::new();
    keys.enumerate().map(|(index, key)| *firsts.entry(key).or_insert(SetId(index))).collect()
}
