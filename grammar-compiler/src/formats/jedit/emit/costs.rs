//! What each of a mode's features costs in flash, for `rubricate inspect`.

use super::features::Features;
use super::pattern::Test;
use super::program::Program;
use crate::emit::Cost;

/// The sizes are estimates, from those of the symbols that each feature adds to firmware for a Cortex-M0.
pub(super) fn of(features: &Features, program: &Program<'_>) -> Vec<Cost> {
    let is_unicode = !features.ascii_only;
    let number_regexes =
        program.mode.sets.iter().filter_map(|set| Some(&set.digits.as_ref()?.regex.as_ref()?.0));
    let rule_regexes = program.bodies.iter().flat_map(|body| &body.arms).filter_map(|arm| match arm.test {
        Test::Regex(regex) | Test::DynamicRegex(regex, _) => Some(regex),
        _ => None,
    });
    let has_word_boundary = rule_regexes.chain(number_regexes).any(|regex| regex.has_unicode_word_boundary());
    let all = [
        (
            has_word_boundary,
            3_000,
            "`\\b` in a regex: Unicode's letters and marks",
            r"use --ascii-only, or write `(?!\w)`",
        ),
        (is_unicode && features.words, 2_000, "words: Unicode's letters", "use --ascii-only"),
        (
            features.unicode_case,
            1_300,
            "text past ASCII in any case: Unicode's upper cases",
            r#"use --ascii-only, or IGNORE_CASE="FALSE""#,
        ),
        (
            is_unicode && features.keywords_in_any_case,
            400,
            "keywords in any case",
            r#"use --ascii-only, or IGNORE_CASE="FALSE""#,
        ),
        (
            features.captures,
            1_700,
            "an END that holds $n or ~n",
            "write a span for each delimiter, with no group in its BEGIN",
        ),
        (
            features.numbers,
            if is_unicode { 500 } else { 200 },
            "HIGHLIGHT_DIGITS",
            "match numbers with a SEQ_REGEXP",
        ),
        (features.escapes, 600, "ESCAPE", "match escapes with a rule"),
        (features.budget, 200, "a regex that can rescan or backtrack", "see the slow-pattern lint"),
    ];
    let used = all.into_iter().filter(|cost| cost.0);
    used.map(|(_, bytes, feature, advice)| Cost { feature, bytes: Some(bytes), advice }).collect()
}
