//! The entries of a skim's tables.

use super::Skim;
use crate::support::Paint;

/// What to write to the batch for a token: its paint, and above that a bit that drops it again. It is one number, so
/// that choosing an entry needs no branch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry(pub u16);

impl Entry {
    /// A word whose paint is chosen later.
    pub const TO_LOOK_UP: Self = Self(0);
    pub const UNDECIDED: Self = Self(Skim::UNDECIDED.0 as u16);
    const DROPPED: u16 = 1 << 8;

    /// A token that is dropped if it has the `default` paint.
    pub const fn new(paint: Paint, default: Paint) -> Self {
        Self(paint.0 as u16 | if paint.0 == default.0 { Self::DROPPED } else { 0 })
    }

    #[inline(always)]
    pub const fn paint(self) -> Paint {
        Paint(self.0 as u8)
    }

    #[inline(always)]
    pub const fn is_kept(self) -> bool {
        self.0 < Self::DROPPED
    }
}
