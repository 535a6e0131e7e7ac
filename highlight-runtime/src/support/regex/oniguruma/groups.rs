//! Recording groups, and undoing that when the part that set them is given up.
//!
//! A group is named by its index in [`Attempt::groups`].

use core::ops::Range;

use super::Attempt;
use crate::support::regex::Place;

/// Records that a group reaches from `at` to `end`, and passes `end` on.
#[inline]
pub fn capture(group: usize, at: usize, end: Option<usize>, attempt: &mut Attempt<'_>) -> Option<usize> {
    *attempt.groups.get_mut(group)? = Some((at, end?));
    end
}

/// Notes where a group begins.
#[inline]
pub fn open(attempt: &mut Attempt<'_>, at: usize, group: usize) -> Option<usize> {
    capture(group, at, Some(at), attempt)
}

/// Notes where a group that was opened ends.
#[inline]
pub fn close(attempt: &mut Attempt<'_>, at: usize, group: usize) -> Option<usize> {
    attempt.groups.get_mut(group)?.as_mut()?.1 = at;
    Some(at)
}

/// Notes that groups have taken no part so far.
#[inline]
pub fn clear(attempt: &mut Attempt<'_>, at: usize, groups: Range<usize>) -> Option<usize> {
    attempt.groups.get_mut(groups)?.fill(None);
    Some(at)
}

/// Passes on the `end` of a part. If there is none, the groups of that part are cleared.
#[inline]
pub fn or_clear(groups: Range<usize>, end: Option<usize>, attempt: &mut Attempt<'_>) -> Option<usize> {
    end.or_else(|| clear(attempt, 0, groups).and(None))
}

/// Matches `part`. If that fails, the `groups` get back the places that they had.
#[inline]
pub fn or_restore<'a, const N: usize>(
    attempt: &mut Attempt<'a>,
    at: usize,
    groups: [usize; N],
    part: impl FnOnce(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    let before = places(attempt, groups);
    let end = part(attempt, at);
    if end.is_none() {
        restore(attempt, groups, before);
    }
    end
}

#[inline]
pub(super) fn places<const N: usize>(attempt: &Attempt<'_>, groups: [usize; N]) -> [Place; N] {
    // `array::map` is not inlined reliably.
    let mut places = [None; N];
    for (place, &group) in places.iter_mut().zip(&groups) {
        *place = attempt.groups.get(group).copied().flatten();
    }
    places
}

#[inline]
pub(super) fn restore<const N: usize>(attempt: &mut Attempt<'_>, groups: [usize; N], places: [Place; N]) {
    for (&group, &place) in groups.iter().zip(&places) {
        if let Some(held) = attempt.groups.get_mut(group) {
            *held = place;
        }
    }
}
