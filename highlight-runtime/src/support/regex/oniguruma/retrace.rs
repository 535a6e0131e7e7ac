//! A greedy loop that gives rounds back, with no stack.

use core::ops::RangeBounds;

use super::Attempt;
use super::groups::{places, restore};
use crate::support::regex::most;

/// How many bytes back one pass remembers where rounds ended.
const WINDOW: usize = u64::BITS as usize;

/// Matches `round` as often as `count` allows and tries `rest`, then does so with one round fewer each time.
///
/// `round` must match in only one way, and never empty text. So it is enough to remember where the rounds ended, as
/// one bit for each byte, and to run them again to get further back than those bits reach. It may set the `groups`,
/// which `rest` must neither set nor read.
#[inline]
pub fn retrace<'a, const N: usize>(
    attempt: &mut Attempt<'a>,
    start: usize,
    count: impl RangeBounds<usize>,
    groups: [usize; N],
    mut round: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
    mut rest: impl FnMut(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    let groups_before = places(attempt, groups);
    let mut tried_from = usize::MAX;
    loop {
        // Bit n says that the loop may stop n bytes before `at`.
        let (mut at, mut done, mut stops) = (start, 0, u64::from(count.contains(&0)));
        while done < most(&count)
            && let Some(next) = round(attempt, at).filter(|&next| next < tried_from)
        {
            done += 1;
            let length = next.wrapping_sub(at);
            stops = if length < WINDOW { stops << length } else { 0 } | u64::from(count.contains(&done));
            at = next;
        }
        let length = at.wrapping_sub(start);
        attempt.budget.spend(length)?;
        while stops != 0 {
            let stop = at.wrapping_sub(stops.trailing_zeros() as usize);
            stops &= stops - 1;
            let Some(end) = rest(attempt, stop) else { continue };
            if N > 0 && (stop != at || tried_from != usize::MAX) {
                // The groups are those of a round that was given back.
                restore(attempt, groups, groups_before);
                at = start;
                while at < stop {
                    at = round(attempt, at)?;
                }
            }
            return Some(end);
        }
        if length < WINDOW {
            return None;
        }
        tried_from = at.wrapping_sub(WINDOW - 1);
    }
}
