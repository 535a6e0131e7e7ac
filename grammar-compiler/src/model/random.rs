//! The random choices that every format's sampler makes.

/// Wraps the caller's source of randomness, a function that gives a number below its argument.
pub(crate) struct Random<'r>(pub(crate) &'r mut dyn FnMut(usize) -> usize);

impl Random<'_> {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.0)(bound)
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// One of some items, unless there are none.
    pub(crate) fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.below(items.len().max(1)))
    }

    /// The bytes of one of some texts.
    pub(crate) fn text<'t>(&mut self, texts: &[&'t str]) -> &'t [u8] {
        self.pick(texts).copied().unwrap_or_default().as_bytes()
    }
}
