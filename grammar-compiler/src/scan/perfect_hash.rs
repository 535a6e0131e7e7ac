//! Solves the runtime's keyword tables: finds a seed and pilots that give each word a slot of its own.

use highlight_runtime::support::{CompactKeywords, Keywords, digits};

/// Tried in order. A seed fails only when two words' hashes agree in most of their bits.
const SEEDS: u64 = 64;

/// How one form of table hashes, and how tightly it is packed.
pub(crate) struct Scheme {
    seed_step: u64,
    words_per_pilot: usize,
    /// There is a spare slot for so many words. The spare slots keep the search linear.
    words_per_spare_slot: usize,
    last_pilot: u16,
    hash: fn(&[u8], u64) -> u64,
    bucket: fn(u64, usize) -> usize,
    slot: fn(u64, u16, usize) -> usize,
}

impl Scheme {
    pub(crate) const FAST: Self = Self {
        seed_step: 0x2545_f491_4f6c_dd1d,
        words_per_pilot: 3,
        words_per_spare_slot: 12,
        last_pilot: u16::MAX,
        hash: |word, seed| Keywords::hash(word, seed, false),
        bucket: Keywords::bucket,
        slot: Keywords::slot,
    };

    pub(crate) const COMPACT: Self = Self {
        seed_step: 1,
        words_per_pilot: 4,
        words_per_spare_slot: 20,
        // Two digits hold any pilot.
        last_pilot: (digits::BASE * digits::BASE - 1) as u16,
        hash: |word, seed| CompactKeywords::hash(word, seed as u8, false).into(),
        bucket: |hash, count| CompactKeywords::bucket(hash as u32, count as u16),
        slot: |hash, pilot, count| CompactKeywords::slot(hash as u32, pilot.into(), count as u16),
    };
}

#[derive(Debug, Eq, Hash, PartialEq)]
pub(crate) struct Solution {
    pub(crate) seed: u64,
    pub(crate) pilots: Vec<u16>,
    /// The index of the word in each slot.
    pub(crate) slots: Vec<Option<usize>>,
}

/// The words must be distinct.
pub(crate) fn solve(words: &[&str], scheme: &Scheme) -> Option<Solution> {
    (0..SEEDS).find_map(|attempt| solve_with(words, attempt.wrapping_mul(scheme.seed_step), scheme))
}

fn solve_with(words: &[&str], seed: u64, scheme: &Scheme) -> Option<Solution> {
    let mut buckets = vec![Vec::new(); words.len().div_ceil(scheme.words_per_pilot).max(1)];
    let bucket_count = buckets.len();
    for (index, word) in words.iter().enumerate() {
        let hash = (scheme.hash)(word.as_bytes(), seed);
        buckets[(scheme.bucket)(hash, bucket_count)].push((index, hash));
    }
    // Crowded buckets go first, while most slots are free.
    let mut order: Vec<usize> = (0..bucket_count).collect();
    order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));
    let mut slots = vec![None; words.len() + words.len() / scheme.words_per_spare_slot + 1];
    let mut pilots = vec![0; bucket_count];
    for bucket in order {
        pilots[bucket] =
            (0..=scheme.last_pilot).find(|&pilot| place(&buckets[bucket], pilot, &mut slots, scheme))?;
    }
    Some(Solution { seed, pilots, slots })
}

/// Puts all of a bucket's words in their slots under `pilot`, or none.
fn place(bucket: &[(usize, u64)], pilot: u16, slots: &mut [Option<usize>], scheme: &Scheme) -> bool {
    let count = slots.len();
    for (placed, &(word, hash)) in bucket.iter().enumerate() {
        let slot = &mut slots[(scheme.slot)(hash, pilot, count)];
        if slot.is_some() {
            for &(_, hash) in &bucket[..placed] {
                slots[(scheme.slot)(hash, pilot, count)] = None;
            }
            return false;
        }
        *slot = Some(word);
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_gets_its_own_slot() {
        let counts = [0, 1, 2, 7, 300, 30_000];
        for (count, scheme) in
            counts.into_iter().flat_map(|count| [(count, Scheme::FAST), (count, Scheme::COMPACT)])
        {
            let owned: Vec<String> =
                (0..count).map(|n| format!("{}{n}{}", "x".repeat(n % 23), "_y".repeat(n % 11))).collect();
            let words: Vec<&str> = owned.iter().map(String::as_str).collect();
            let Solution { seed, pilots, slots } = solve(&words, &scheme).unwrap();
            for (index, word) in words.iter().enumerate() {
                let hash = (scheme.hash)(word.as_bytes(), seed);
                let pilot = pilots[(scheme.bucket)(hash, pilots.len())];
                assert_eq!(slots[(scheme.slot)(hash, pilot, slots.len())], Some(index));
            }
        }
    }
}
