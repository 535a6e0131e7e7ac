//! The work that one line may cost, which keeps tokenizing linear.

/// Steps left for patterns that rescan or backtrack. A step is about one byte examined.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Budget(usize);

impl Budget {
    /// What every line gets, however short.
    pub const BASE: usize = 1 << 16;
    /// What each byte of a line adds.
    pub const PER_BYTE: usize = 128;

    /// A budget of so many steps.
    #[inline]
    #[must_use]
    pub const fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// The budget for a line of `length` bytes.
    #[inline]
    #[must_use]
    pub const fn for_line(length: usize) -> Self {
        Self(length.saturating_mul(Self::PER_BYTE).saturating_add(Self::BASE))
    }

    /// Takes `steps`, and fails from the moment that none are left.
    #[inline]
    pub const fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        if self.is_spent() { None } else { Some(()) }
    }

    /// Gives up on the line.
    #[inline]
    pub const fn exhaust(&mut self) {
        self.0 = 0;
    }

    /// Whether nothing is left.
    #[inline]
    #[must_use]
    pub const fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
