//! Dispatch on the first byte: which of an ordered list of rules are worth trying at each byte.

use std::collections::BTreeMap;

use super::ByteSet;

/// Where a rule can start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub(crate) bytes: ByteSet,
    /// Whether the rule always matches at those bytes, so that no later rule is tried there.
    pub(crate) is_sure: bool,
}

impl From<ByteSet> for Start {
    fn from(bytes: ByteSet) -> Self {
        Self { bytes, is_sure: false }
    }
}

/// Bytes at which the same rules can start: one arm of a `match` on the next byte.
#[derive(Clone, Debug, Eq, PartialEq)]
pub(crate) struct Group {
    pub(crate) bytes: ByteSet,
    /// Indices into the list of rules, in rising order. Never empty.
    pub(crate) rules: Vec<usize>,
}

/// Groups the bytes by the rules that can start there, in the order of each group's lowest byte.
/// A byte at which no rule can start is in no group.
pub(crate) fn dispatch(rules: impl IntoIterator<Item = impl Into<Start>>) -> Vec<Group> {
    let mut by_byte = vec![Vec::new(); 256];
    let mut settled = ByteSet::EMPTY;
    for (rule, start) in rules.into_iter().map(Into::into).enumerate() {
        (start.bytes - settled).iter().for_each(|byte| by_byte[usize::from(byte)].push(rule));
        if start.is_sure {
            settled |= start.bytes;
        }
    }
    let live = (0..=u8::MAX).zip(by_byte).filter(|(_, rules)| !rules.is_empty());
    group_bytes(live).into_iter().map(|(bytes, rules)| Group { bytes, rules }).collect()
}

/// Gathers the bytes that have equal values, in the order in which the values first appear.
pub(crate) fn group_bytes<V: Ord>(pairs: impl IntoIterator<Item = (u8, V)>) -> Vec<(ByteSet, V)> {
    group(pairs).into_iter().map(|(bytes, value)| (ByteSet::of(&bytes), value)).collect()
}

/// Gathers the keys that have equal values, in the order in which the values first appear.
pub(crate) fn group<K, V: Ord>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(Vec<K>, V)> {
    let mut groups: BTreeMap<V, (usize, Vec<K>)> = BTreeMap::new();
    for (place, (key, value)) in pairs.into_iter().enumerate() {
        groups.entry(value).or_insert((place, Vec::new())).1.push(key);
    }
    let in_order: BTreeMap<_, _> =
        groups.into_iter().map(|(value, (place, keys))| (place, (keys, value))).collect();
    in_order.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_keep_their_order_and_a_sure_one_hides_those_after_it() {
        let start = |bytes, is_sure| Start { bytes: ByteSet::of(bytes), is_sure };
        let groups = dispatch([start(b"abx", false), start(b"bc", true), start(b"abcx", false)]);
        let group = |bytes, rules: &[usize]| Group { bytes: ByteSet::of(bytes), rules: rules.to_vec() };
        assert_eq!(groups, [group(b"ax", &[0, 2]), group(b"b", &[0, 1]), group(b"c", &[1])]);
    }
}
