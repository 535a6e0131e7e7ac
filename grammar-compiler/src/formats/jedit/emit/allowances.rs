//! The lints that a function with a body's arms must allow.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::arms::Arm;
use super::crowds::{crowded_bytes, second_bytes_to_match};
use crate::scan::ByteSet;

/// The attributes that keep a function with these arms free of warnings, even under `clippy::pedantic`.
#[allow(clippy::mutable_key_type, reason = "a regex's caches are no part of its hash")]
pub(super) fn allowances(arms: &[Arm<'_>]) -> TokenStream {
    /// What `clippy::too_many_lines` allows.
    const MOST_LINES: usize = 100;
    // At worst, each range of bytes and each condition has a line of its own.
    let most_lines = |arm: &Arm<'_>| 5 + arm.bytes.ranges().len() + arm.within.len();
    let may_be_long = arms.iter().map(most_lines).sum::<usize>() > MOST_LINES;
    let mut seen = HashSet::new();
    let has_repeats = arms.iter().any(|arm| !arm.is_sure() && !seen.insert(arm.behaviour()));

    let crowded = crowded_bytes(arms);
    let have_touching_ranges = ranges_touch(arms.iter().map(|arm| arm.bytes))
        || ranges_touch(arms.iter().filter_map(|arm| second_bytes_to_match(arm, crowded)));

    let touching = have_touching_ranges.then(|| quote!(overlapping_range_endpoints,));
    let long = may_be_long.then(|| quote!(clippy::too_many_lines,));
    let repeats = has_repeats.then(|| quote!(clippy::match_same_arms,));
    // prettyplease puts braces around an arm that is too long for its line, and adds no semicolon.
    let braced = (!arms.is_empty()).then(|| quote!(clippy::semicolon_if_nothing_returned,));
    braced.map_or_else(
        TokenStream::new,
        |braced| quote!(#[allow(#touching #long #repeats #braced reason = "one arm for each rule")]),
    )
}

/// Whether a range of one pattern ends where one of another begins, which rustc takes for a slip.
fn ranges_touch(patterns: impl Iterator<Item = ByteSet>) -> bool {
    let ranges: Vec<_> = patterns.flat_map(|bytes| bytes.ranges()).filter(|range| range.len() > 2).collect();
    let starts: ByteSet = ranges.iter().map(|range| *range.start()).collect();
    ranges.iter().any(|range| starts.contains(*range.end()))
}
