//! How far beyond its line a pattern can read.
//!
//! A caller of `line` need give only one byte of the next line. A pattern that *begins* with LFs may read more,
//! because an LF has no colour: the scanner holds the LFs back, and tries the pattern with the next line.

use super::Syntax;
use super::pattern::{Pattern, Step};

/// `State` counts held LFs in one byte.
const MOST_HELD: usize = 255;

pub(super) fn leading_line_feeds(pattern: &Pattern) -> usize {
    pattern.prefix().iter().take_while(|&&byte| byte == b'\n').take(MOST_HELD).count()
}

/// How many LFs must be held back for this pattern to see all that it can read.
pub(super) fn held_for(pattern: &Pattern) -> usize {
    if reads_past_line(pattern, 0) { leading_line_feeds(pattern) } else { 0 }
}

/// The byte before held LFs is not kept, so no pattern that can start at an LF may look at it.
pub(super) fn can_hold(syntax: &Syntax) -> bool {
    let mut patterns = syntax.reachable().flat_map(|context| syntax.patterns(context));
    !patterns.any(|pattern| {
        (pattern.line_start || pattern.left.is_some()) && pattern.first_bytes().contains(b'\n')
    })
}

/// Whether it can look at two bytes after an LF, its first `held` bytes aside.
pub(super) fn reads_past_line(pattern: &Pattern, held: usize) -> bool {
    let mut bytes_after: Option<usize> = None;
    let mut read = |count: usize, takes_line_feed: bool| {
        bytes_after = bytes_after.map(|after| after + count).or(takes_line_feed.then_some(0));
    };
    for (index, step) in pattern.steps.iter().enumerate() {
        let takes_line_feed = pattern.taken_by(step).contains(b'\n');
        match step {
            Step::Literal(bytes) => {
                bytes[if index == 0 { held } else { 0 }..].iter().for_each(|&byte| read(1, byte == b'\n'));
            }
            Step::Run { .. } if takes_line_feed => return true,
            _ => read(if step.scans() { 2 } else { 1 }, takes_line_feed),
        }
    }
    read(usize::from(pattern.right.is_some()), false);
    bytes_after > Some(1)
}
