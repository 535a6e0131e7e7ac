//! What a regex is matched against.

use super::oniguruma::Failures;
use crate::support::Budget;

/// The line that a regex sees. A match starts at some offset in it, and may look to the left of that.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'t> {
    /// The line, without its terminator.
    pub text: &'t [u8],
    /// Whether an LF is taken to follow `text`, so that offsets reach `text.len() + 1`.
    pub has_line_feed: bool,
    /// The one offset at which `\G` holds, if any.
    pub anchor: Option<usize>,
    /// Whether `\A` holds at offset 0.
    pub is_first_line: bool,
}

impl Subject<'_> {
    /// The last offset: the one after the LF, if there is an LF.
    #[inline]
    #[must_use]
    pub const fn end(&self) -> usize {
        self.text.len().wrapping_add(self.has_line_feed as usize)
    }
}

/// The start and end of a group, or `None` if it took no part in the match.
pub type Place = Option<(usize, usize)>;

/// What a regex's function reads and writes, apart from the offset at which it is tried.
#[derive(Debug)]
pub struct Attempt<'a> {
    /// The line.
    pub subject: Subject<'a>,
    /// The work that the line may still cost.
    pub budget: &'a mut Budget,
    /// The texts that are pasted into the regex.
    pub slots: Slots<'a>,
    /// After a match, the place of each group that was asked for, in the order of asking.
    pub groups: &'a mut [Place],
    /// What is known to fail. It must be reset if the subject or the slots change.
    pub failures: Failures,
}

/// A few short texts, each stored as one byte for its length and then its bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slots<'a>(pub &'a [u8]);

impl<'a> Slots<'a> {
    /// The text at `index`, if there are that many.
    #[inline]
    #[must_use]
    pub fn get(self, index: usize) -> Option<&'a [u8]> {
        let split = |stored: &'a [u8]| {
            let (&length, rest) = stored.split_first()?;
            rest.split_at_checked(usize::from(length))
        };
        let rest = (0..index).try_fold(self.0, |stored, _| Some(split(stored)?.1))?;
        Some(split(rest)?.0)
    }
}
