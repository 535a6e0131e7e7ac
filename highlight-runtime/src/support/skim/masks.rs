//! Finding where the tokens of a block start and end. In a mask, bit n stands for byte n of the block.

use super::window::{STRIDE, Window};
use super::{INNER_STOP, JOINER, LINE_STOP, LineStart, MERGED, NOTABLE, SETS, Skim, WORD};
use crate::support::vector::Classifier;

/// The tokens of one block.
pub(super) struct Tokens {
    pub words: u64,
    pub starts: u64,
    /// The byte after each.
    pub ends: u64,
    /// The stops that are not found at the start of a token. Only the first is sure to be one.
    pub stops: u64,
    /// The places at which the next block would count as beginning a line.
    pub line_starts: u64,
}

impl Skim {
    /// Finds the tokens of a block. Stops at the start of a token are left for the writer to find.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn tokens<C: Classifier>(
        &self,
        classifier: C,
        window: &Window,
        is_line_start: bool,
    ) -> Tokens {
        let [bytes @ .., _] = window;
        let block = &classifier.load(bytes, &self.sets);
        let words = classifier.members::<WORD, SETS>(block, &self.sets);
        let inside_words = words & words << 1;

        let (mut stops, mut line_starts) = (0, 0);
        if self.line_start != LineStart::Nothing {
            let feeds = classifier.equal(block, b'\n');
            line_starts = feeds << 1 | u64::from(is_line_start);
            let mut places = line_starts;
            if self.line_start == LineStart::FirstToken {
                let blanks = classifier.within(block, 0, b' ') & !feeds;
                line_starts = blanks.wrapping_add(line_starts) ^ blanks;
                places = line_starts | after_runs(words, line_starts & words & !inside_words);
            }
            let candidates = places & classifier.members::<LINE_STOP, SETS>(block, &self.sets);
            stops |= first_passing(candidates, window, |first, second| self.is_line_stop(first, second));
        }
        if self.has_inner_stops {
            let candidates = inside_words & classifier.members::<INNER_STOP, SETS>(block, &self.sets);
            stops |= first_passing(candidates, window, |first, second| self.is_stop(first, second));
        }
        if self.has_joiners {
            stops |= words << 1 & classifier.members::<JOINER, SETS>(block, &self.sets);
        }
        if self.has_integers {
            let digits = classifier.within(block, b'0', b'9');
            stops |= after_runs(digits, digits & !inside_words) & (words | classifier.equal(block, b'.'));
        }

        let mut inside_runs = 0;
        if self.has_runs {
            let runs = classifier.members::<MERGED, SETS>(block, &self.sets);
            inside_runs = runs & runs << 1 & !(1 << STRIDE);
        }
        let notable = classifier.members::<NOTABLE, SETS>(block, &self.sets);
        let starts = notable & !inside_words & !inside_runs;
        let ends = (notable & !words) << 1 & !inside_runs | after_runs(words, starts & words);
        Tokens { words, starts, ends, stops, line_starts }
    }
}

/// The bit after each run of `runs` whose first bit is in `firsts`. The addition carries each bit there.
#[inline(always)]
const fn after_runs(runs: u64, firsts: u64) -> u64 {
    runs.wrapping_add(firsts) & !runs
}

/// Drops candidates up to the first whose byte and next byte pass the test.
#[inline(always)]
fn first_passing(mut candidates: u64, window: &Window, test: impl Fn(u8, u8) -> bool) -> u64 {
    while candidates != 0 {
        let at = candidates.trailing_zeros() as usize;
        if test(window[at], window[at + 1]) {
            break;
        }
        candidates &= candidates - 1;
    }
    candidates
}
