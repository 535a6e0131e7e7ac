//! A token's looks in the themes that its grammar was compiled with.

use core::ops::{BitAnd, BitOr, Not};

use super::satisfies;

/// An unsigned integer that is wide enough for a grammar's [`ThemeBits`](crate::support::ThemeBits).
pub trait Looks:
    Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + 'static
{
}

impl Looks for u8 {}
impl Looks for u16 {}
impl Looks for u32 {}
impl Looks for u64 {}
impl Looks for u128 {}

/// Something that pushing a scope may do to the looks.
#[derive(Debug)]
pub struct Choice<L> {
    /// The bit of the path that the stack beneath must satisfy.
    path: Option<u16>,
    /// The bits that later choices must leave alone once this one is taken.
    decides: L,
    clear: L,
    set: L,
}

impl<L: Looks> Choice<L> {
    /// For the theme that owns the bits `theme`: if `path` holds, overwrites the bits `clear` with those of `set`.
    #[must_use]
    pub const fn inside(path: u16, theme: L, clear: L, set: L) -> Self {
        Self { path: Some(path), decides: theme, clear, set }
    }

    /// The same with no condition, for each theme of which no earlier choice was taken.
    #[must_use]
    pub const fn always(clear: L, set: L) -> Self {
        Self { path: None, decides: clear, clear, set }
    }
}

/// The looks after pushing a scope that has these choices, on a stack that satisfies `paths`.
#[inline]
pub(super) fn choose<L: Looks>(mut looks: L, choices: &[Choice<L>], paths: &[u32]) -> L {
    let mut decided = L::default();
    for choice in choices {
        if choice.path.is_none_or(|bit| satisfies(paths, bit)) {
            let clear = choice.clear & !decided;
            looks = looks & !clear | choice.set & clear;
            decided = decided | choice.decides;
        }
    }
    looks
}
