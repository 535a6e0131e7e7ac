//! Where many arms share a first byte, the `match` looks at the second byte too.

use super::arms::Arm;
use super::pattern::Test;
use crate::scan::ByteSet;

/// A first byte is crowded if more arms than this share it.
const CROWD: usize = 12;
/// How many arms with a literal cost as much to try as one with a regex.
const REGEX_WEIGHT: usize = 4;

/// The first bytes that so many arms share that the second byte is worth matching.
pub(super) fn crowded_bytes(arms: &[Arm<'_>]) -> ByteSet {
    let mut counts = [0; 256];
    for arm in arms.iter().filter(|arm| arm.bytes.len() <= CROWD) {
        let weight = if matches!(arm.test, Test::Regex(_)) { REGEX_WEIGHT } else { 1 };
        arm.bytes.iter().for_each(|byte| counts[usize::from(byte)] += weight);
    }
    ByteSet::matching(|byte| counts[usize::from(byte)] > CROWD)
}

/// `None` if the arm matches any second byte.
pub(super) fn second_bytes_to_match(arm: &Arm<'_>, crowded: ByteSet) -> Option<ByteSet> {
    let seconds =
        || arm.bytes.iter().try_fold(ByteSet::EMPTY, |all, byte| Some(all | arm.second_bytes(byte)?));
    let seconds = arm.bytes.intersects(crowded).then(seconds).flatten();
    seconds.filter(|seconds| !seconds.is_empty())
}
