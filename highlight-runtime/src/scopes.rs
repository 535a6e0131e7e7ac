//! The scopes that a TextMate grammar gives to a piece of text.

use core::fmt;

/// A stack of TextMate scopes, which a module's `scopes` lends to its closure.
///
/// It displays as the scopes from the outermost in, with a space between neighbours:
/// `source.json meta.structure.array.json constant.numeric.json`.
#[derive(Clone, Copy)]
pub struct Scopes<'a>(&'a dyn fmt::Display);

impl<'a> Scopes<'a> {
    #[doc(hidden)]
    #[must_use]
    pub const fn new(stack: &'a dyn fmt::Display) -> Self {
        Self(stack)
    }
}

impl fmt::Display for Scopes<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Debug for Scopes<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Scopes({self})")
    }
}
