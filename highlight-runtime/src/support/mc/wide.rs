//! Paints past the 255 that fit in a byte. Only a grammar that has so many pays for them.
//!
//! A batch holds one byte for each token's paint. A token with a wide paint has [`WidePaint::MARK`] there, and the
//! entry before it, which is default text and so never handed out, has the paint's number in place of a range.

use super::{Rules, Scanner};
use crate::support::{Batch, Paint};

/// An index into the grammar's `PAINTS` that may not fit a [`Paint`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct WidePaint(pub u16);

impl WidePaint {
    pub(super) const NONE: Self = Self(0);
    const MARK: Paint = Paint(u8::MAX);

    /// Adds a token with this paint, unless it is empty or default text.
    #[inline]
    pub(super) fn push<R: Rules>(self, batch: &mut Batch, start: usize, end: usize) {
        if !R::WIDE_PAINTS || self.0 < Self::MARK.0.into() {
            batch.push(start, end, Paint(self.0 as u8));
        } else if start < end {
            batch.append(usize::from(self.0)..usize::MAX, Paint::NONE);
            batch.append(start..end, Self::MARK);
        }
    }
}

impl From<Paint> for WidePaint {
    #[inline]
    fn from(paint: Paint) -> Self {
        Self(paint.0.into())
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// The index into `PAINTS` for the token at `index` in the batch, which has this paint.
    #[inline]
    #[must_use]
    pub fn paint_number(&self, index: usize, paint: Paint) -> usize {
        if paint == WidePaint::MARK {
            self.cursor.batch.get(index.wrapping_sub(1)).0.start
        } else {
            paint.0.into()
        }
    }
}
