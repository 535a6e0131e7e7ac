//! For targets that have no byte shuffle, or cannot ask whether they have.

use super::ByTable;

/// It is never detected, so its callers' other branch is the only one that is compiled in.
pub type Shuffle = ByTable;

impl Shuffle {
    #[inline(always)]
    pub const fn detect() -> Option<Self> {
        None
    }

    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
