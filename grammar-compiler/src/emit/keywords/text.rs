//! Laying out words and numbers so that a small change to a grammar is a small change to the text.

use std::ops::Range;

use highlight_runtime::support::CompactKeywords;
use highlight_runtime::support::digits::{BASE, ZERO};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::emit::{layout, literal};

/// Nobody reads the digits of a hash, so their lines are as long as an editor's window allows.
const DIGITS_PER_LINE: usize = 120;

/// Cuts sorted words into runs that take at most `width` bytes, with a space after each word.
///
/// Filling each run in turn would let a new word push all later ones along. So a run that is too long is cut
/// where neighbours have least in common, which depends only on the words there.
pub(super) fn runs(words: &[&str], width: usize) -> Vec<Range<usize>> {
    let rank = |index: usize| {
        let (shared, word) = (shared_bytes(words[index - 1], words[index]), words[index].as_bytes());
        // A hash breaks ties, and so tends to cut near the middle as often as near an end.
        (shared, CompactKeywords::hash(&word[..word.len().min(shared + 1)], 1, false))
    };
    let ranks: Vec<_> = (1..words.len()).map(rank).collect();
    let (mut runs, mut pending) = (Vec::new(), Vec::from_iter(Some(0..words.len())));
    while let Some(run) = pending.pop() {
        let is_too_long = words[run.clone()].iter().map(|word| word.len() + 1).sum::<usize>() > width;
        match (run.start + 1..run.end).min_by_key(|&cut| ranks[cut - 1]) {
            Some(cut) if is_too_long => pending.extend([cut..run.end, run.start..cut]),
            _ => runs.push(run),
        }
    }
    runs
}

/// How many bytes two words begin with in common.
pub(super) fn shared_bytes(left: &str, right: &str) -> usize {
    left.bytes().zip(right.bytes()).take_while(|(left, right)| left == right).count()
}

/// How many of the runtime's digits the largest of the numbers needs.
pub(super) fn width(numbers: &[u32]) -> u32 {
    numbers.iter().max().and_then(|most| most.checked_ilog(BASE)).map_or(0, |log| log + 1)
}

/// Appends numbers of `width` digits each.
pub(super) fn push_numbers(text: &mut Vec<u8>, numbers: &[u32], width: u32) {
    for number in numbers {
        text.extend((0..width).rev().map(|place| ZERO + (number / BASE.pow(place) % BASE) as u8));
    }
}

/// Digits as an expression of type `&str`.
pub(super) fn digit_string(text: &[u8]) -> TokenStream {
    let lines =
        text.chunks(DIGITS_PER_LINE).map(|line| (None, format!("r\"{}\"", String::from_utf8_lossy(line))));
    joined(lines.collect()).1
}

/// String literals, as they are spelled and each perhaps with a comment, joined into one expression. A literal that
/// stands alone needs no `concat!`, and then its comment is returned too, to go above.
pub(super) fn joined(lines: Vec<(Option<String>, String)>) -> (Option<TokenStream>, TokenStream) {
    if let [(comment, only)] = &lines[..] {
        return (comment.as_ref().map(layout::comment), literal::spelled(only).into_token_stream());
    }
    let rows = lines.into_iter().flat_map(|(comment, line)| {
        comment.into_iter().flat_map(|comment| layout::comment_lines(&comment)).chain([line + ","])
    });
    let rows = layout::rows(rows);
    (None, quote!(concat!(#rows)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_word_leaves_the_runs_far_from_it_alone() {
        let all: Vec<String> =
            (0..900_u32).map(|n| format!("op{:x}", n.wrapping_mul(2_654_435_761))).collect();
        let mut words: Vec<&str> = all.iter().map(String::as_str).collect();
        words.sort_unstable();
        let lines =
            |words: &[&str]| Vec::from_iter(runs(words, 96).into_iter().map(|run| words[run].join(" ")));
        let after = lines(&words);
        assert_eq!(after.join(" "), words.join(" "));
        for new in (0..words.len()).step_by(7) {
            let before = lines(&[&words[..new], &words[new + 1..]].concat());
            assert!(after.iter().filter(|line| !before.contains(line)).count() <= 6);
            assert_eq!(before.iter().filter(|line| !after.contains(line)).count().max(1), 1);
        }
    }
}
