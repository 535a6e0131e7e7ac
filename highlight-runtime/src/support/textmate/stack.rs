//! Stacks whose capacity a grammar chooses.

/// An array of any length.
pub trait Array<T>: Copy + AsRef<[T]> + AsMut<[T]> {
    /// The array with `value` in every place.
    fn filled(value: T) -> Self;
}

impl<T: Copy, const N: usize> Array<T> for [T; N] {
    #[inline]
    fn filled(value: T) -> Self {
        [value; N]
    }
}

pub(super) struct Stack<T, A> {
    items: A,
    len: usize,
    item: core::marker::PhantomData<T>,
}

impl<T: Copy, A: Array<T>> Stack<T, A> {
    /// An empty stack. Its vacant places hold `filler`.
    #[inline]
    pub(super) fn new(filler: T) -> Self {
        Self { items: A::filled(filler), len: 0, item: core::marker::PhantomData }
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn room(&self) -> usize {
        self.items.as_ref().len().wrapping_sub(self.len)
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[T] {
        self.items.as_ref().get(..self.len).unwrap_or_default()
    }

    #[inline]
    pub(super) fn as_mut_slice(&mut self) -> &mut [T] {
        self.items.as_mut().get_mut(..self.len).unwrap_or_default()
    }

    /// The item at `index`, which the caller knows to be below the length.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<&T> {
        self.items.as_ref().get(index)
    }

    #[inline]
    pub(super) fn top(&self) -> Option<&T> {
        self.get(self.len.wrapping_sub(1))
    }

    /// Fails if the stack is full.
    #[inline]
    pub(super) fn push(&mut self, item: T) -> Option<()> {
        *self.items.as_mut().get_mut(self.len)? = item;
        self.len += 1;
        Some(())
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        let top = *self.top()?;
        self.len -= 1;
        Some(top)
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}
