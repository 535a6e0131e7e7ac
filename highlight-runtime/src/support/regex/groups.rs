//! Capturing groups.

use core::ops::Range;

/// The places of `N` groups, in a regex that needs no [`Backtracker`](super::Backtracker). Its methods pass `at` on, like any other piece.
#[derive(Clone, Debug)]
pub struct Groups<const N: usize>([Group; N]);

#[derive(Clone, Copy, Debug)]
struct Group {
    opened_at: usize,
    place: Option<(usize, usize)>,
}

impl<const N: usize> Default for Groups<N> {
    fn default() -> Self {
        Self([Group { opened_at: 0, place: None }; N])
    }
}

impl<const N: usize> Groups<N> {
    /// Notes where a group begins.
    #[inline]
    pub fn open(&mut self, index: usize, at: usize) -> Option<usize> {
        self.0.get_mut(index)?.opened_at = at;
        Some(at)
    }

    /// Notes where a group ends.
    #[inline]
    pub fn close(&mut self, index: usize, at: usize) -> Option<usize> {
        let group = self.0.get_mut(index)?;
        group.place = Some((group.opened_at, at));
        Some(at)
    }

    /// Notes that a group takes no part, whatever an abandoned attempt left in it.
    #[inline]
    pub fn clear(&mut self, index: usize, at: usize) -> Option<usize> {
        self.0.get_mut(index)?.place = None;
        Some(at)
    }

    /// The place of a group, if it took part.
    #[inline]
    #[must_use]
    pub fn range(&self, index: usize) -> Option<Range<usize>> {
        let (start, end) = self.0.get(index)?.place?;
        Some(start..end)
    }
}
