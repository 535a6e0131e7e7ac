//! Solves the runtime's keyword tables: finds a seed and pilots that give each word a slot of its own.

use highlight_runtime::support::Keywords;

/// Tried in order. A seed fails only when two words' hashes agree in some 40 bits.
const SEEDS: u64 = 64;
const WORDS_PER_PILOT: usize = 3;

#[derive(Debug)]
pub(crate) struct Solution {
    pub(crate) seed: u64,
    pub(crate) pilots: Vec<u16>,
    /// The index of the word in each slot.
    pub(crate) slots: Vec<Option<usize>>,
}

/// The words must be distinct.
pub(crate) fn solve(words: &[&str]) -> Option<Solution> {
    (0..SEEDS).find_map(|attempt| solve_with(words, attempt.wrapping_mul(0x2545_f491_4f6c_dd1d)))
}

fn solve_with(words: &[&str], seed: u64) -> Option<Solution> {
    let mut buckets = vec![Vec::new(); words.len().div_ceil(WORDS_PER_PILOT).max(1)];
    let bucket_count = buckets.len();
    for (index, word) in words.iter().enumerate() {
        let hash = Keywords::hash(word.as_bytes(), seed, false);
        buckets[Keywords::bucket(hash, bucket_count)].push((index, hash));
    }
    // Crowded buckets go first, while most slots are free. The spare slots keep the search linear.
    let mut order: Vec<usize> = (0..bucket_count).collect();
    order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));
    let mut slots = vec![None; words.len() + words.len() / 12 + 1];
    let mut pilots = vec![0; bucket_count];
    for bucket in order {
        pilots[bucket] = (0..=u16::MAX).find(|&pilot| place(&buckets[bucket], pilot, &mut slots))?;
    }
    Some(Solution { seed, pilots, slots })
}

/// Puts all of a bucket's words in their slots under `pilot`, or none.
fn place(bucket: &[(usize, u64)], pilot: u16, slots: &mut [Option<usize>]) -> bool {
    let count = slots.len();
    for (placed, &(word, hash)) in bucket.iter().enumerate() {
        let slot = &mut slots[Keywords::slot(hash, pilot, count)];
        if slot.is_some() {
            for &(_, hash) in &bucket[..placed] {
                slots[Keywords::slot(hash, pilot, count)] = None;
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
        for count in [0, 1, 2, 7, 300, 30_000] {
            let owned: Vec<String> =
                (0..count).map(|n| format!("{}{n}{}", "x".repeat(n % 23), "_y".repeat(n % 11))).collect();
            let words: Vec<&str> = owned.iter().map(String::as_str).collect();
            let Solution { seed, pilots, slots } = solve(&words).unwrap();
            for (index, word) in words.iter().enumerate() {
                let hash = Keywords::hash(word.as_bytes(), seed, false);
                let pilot = pilots[Keywords::bucket(hash, pilots.len())];
                assert_eq!(slots[Keywords::slot(hash, pilot, slots.len())], Some(index));
            }
        }
    }
}
