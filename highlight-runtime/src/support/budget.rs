//! The work that one line may cost, which keeps tokenizing linear.

/// Steps left for patterns that rescan or backtrack. A step is about one byte examined.
///
/// It also remembers a few scans that were in vain, so it must only ever see tails of one line.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Budget {
    steps: usize,
    failures: [Failure; 4],
}

/// A stretch from no place of which a scan leads to a match. Its edges are counted from the line's end.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
struct Failure {
    scan: u32,
    from: u32,
    to: u32,
}

impl Budget {
    /// What every line gets, however short.
    pub const BASE: usize = 1 << 16;
    /// What each byte of a line adds.
    pub const PER_BYTE: usize = 128;

    /// A budget of so many steps.
    #[inline]
    #[must_use]
    pub const fn new(steps: usize) -> Self {
        Self { steps, failures: [Failure { scan: 0, from: 0, to: 0 }; 4] }
    }

    /// The budget for a line of `length` bytes.
    #[inline]
    #[must_use]
    pub const fn for_line(length: usize) -> Self {
        Self::new(length.saturating_mul(Self::PER_BYTE).saturating_add(Self::BASE))
    }

    /// Takes `steps`, and fails from the moment that none are left.
    #[inline]
    pub const fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps);
        if self.is_spent() { None } else { Some(()) }
    }

    /// Fails if the scan with this number is known to be in vain from `at`.
    #[inline]
    #[must_use]
    pub fn recall(&self, scan: u32, text: &[u8], at: usize) -> Option<()> {
        let known = self.failures.get(scan as usize % self.failures.len())?;
        let left = text.len().wrapping_sub(at);
        let is_inside = known.scan == scan && known.to as usize <= left && left < known.from as usize;
        // The earlier scan did not stop in the middle of a character, where a subject can begin.
        (!is_inside || matches!(text.get(at), Some(0x80..=0xBF))).then_some(())
    }

    /// Notes that a scan from `at` was in vain, and so is one from any place up to its `end`. Always fails.
    #[inline]
    pub fn remember(&mut self, scan: u32, text: &[u8], at: usize, end: Option<usize>) -> Option<usize> {
        let left = |at: usize| u32::try_from(text.len().wrapping_sub(at)).ok();
        let failure = Failure { scan, from: left(at)?.checked_add(1)?, to: left(end?)? };
        let place = scan as usize % self.failures.len();
        *self.failures.get_mut(place)? = failure;
        None
    }

    /// Gives up on the line.
    #[inline]
    pub const fn exhaust(&mut self) {
        self.steps = 0;
    }

    /// Whether nothing is left.
    #[inline]
    #[must_use]
    pub const fn is_spent(&self) -> bool {
        self.steps == 0
    }
}
