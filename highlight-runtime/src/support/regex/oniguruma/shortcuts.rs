//! Cheap tests that show early that an attempt will fail.

use super::Attempt;
use crate::BARE_METAL;
use crate::support::vector::{Vector, WIDTH};

/// Looking further than this for each attempt would take quadratic time on a long line.
const FARTHEST: usize = 256;

/// The parts of regexes that failed lately in one search, and where. A newer failure can push out an older one.
///
/// Without this, `n` choices in a row that each have two ways to one offset would try what follows them 2ⁿ times.
#[derive(Clone, Debug, Default)]
pub struct Failures([u32; 16]);

/// Matches `part`, unless it is known to fail at `at`, and charges one step. It must read no group.
///
/// `number` tells it from the other parts of the grammar.
#[inline]
pub fn unless_failed<'a>(
    attempt: &mut Attempt<'a>,
    at: usize,
    number: u16,
    part: impl FnOnce(&mut Attempt<'a>, usize) -> Option<usize>,
) -> Option<usize> {
    // Zero is an empty entry, and stands for an offset that is too large to be noted.
    let key =
        u16::try_from(at.wrapping_add(1)).map_or(0, |offset| u32::from(offset) << 16 | u32::from(number));
    let index = at.wrapping_mul(5).wrapping_add(number.into()) % attempt.failures.0.len();
    if key != 0 && attempt.failures.0.get(index) == Some(&key) {
        return None;
    }
    attempt.budget.spend(1)?;
    let end = part(attempt, at);
    if end.is_none() {
        *attempt.failures.0.get_mut(index)? = key;
    }
    end
}

/// Fails only if `text`, which holds no LF, is nowhere from `at` on.
#[inline]
#[must_use]
pub fn needs(attempt: &Attempt<'_>, at: usize, text: &[u8]) -> Option<usize> {
    // Its first and last byte are rare enough together.
    let (first, last) = (*text.first()?, *text.last()?);
    may_hold(attempt.subject.text, at, first, text.len() - 1, last).then_some(at)
}

/// Fails only if neither of two bytes is anywhere from `at` on.
#[inline]
#[must_use]
pub fn needs_either(attempt: &Attempt<'_>, at: usize, one: u8, other: u8) -> Option<usize> {
    let has = |byte| may_hold(attempt.subject.text, at, byte, 0, byte);
    (has(one) || has(other)).then_some(at)
}

/// False only if from `at` on there is no `first` byte with a `last` one `distance` bytes after it.
#[inline(never)]
fn may_hold(text: &[u8], mut at: usize, first: u8, distance: usize, last: u8) -> bool {
    let Some(lasts) = text.get(distance..) else { return false };
    if lasts.len().saturating_sub(at) > FARTHEST {
        return true;
    }
    let hits = |at: usize| {
        let (firsts, lasts) = (text.get(at..)?.first_chunk()?, lasts.get(at..)?.first_chunk()?);
        Some(Vector::load(firsts).equals(first).and(Vector::load(lasts).equals(last)).bits())
    };
    let Some(last_chunk) = lasts.len().checked_sub(WIDTH).filter(|_| !BARE_METAL) else {
        return text.iter().zip(lasts).skip(at).any(|pair| pair == (&first, &last));
    };
    while at < last_chunk {
        if hits(at) != Some(0) {
            return true;
        }
        at += WIDTH;
    }
    hits(last_chunk).is_none_or(|hits| hits.checked_shr((at - last_chunk) as u32).unwrap_or(0) != 0)
}
