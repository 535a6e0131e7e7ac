//! The little about a stack of scopes that tokens and injections depend on.

use super::looks::choose;
use super::{Array, Syntax};
use crate::support::Paint;

/// What kind of place text is in. Each zone lets fewer scopes change the style than the one before.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum Zone {
    /// Text with no style yet.
    Plain,
    /// Text with a style other than those below.
    Code,
    /// A string.
    String,
    /// A comment.
    Comment,
}

/// What pushing one scope changes.
#[derive(Debug)]
pub struct Effect {
    /// The new paint, the innermost zone in which it applies, and the zone afterwards.
    style: Option<(Paint, Zone, Zone)>,
    paths: &'static [Path],
    /// Where its entries of [`Syntax::CHOICES`] start and end.
    choices: (u16, u16),
}

/// A path of a selector, such as `source.js string`, whose last pattern covers a scope.
#[derive(Debug)]
pub struct Path {
    /// Its bit.
    pub bit: u16,
    /// The bit of the path without its last pattern, unless it has only one.
    pub after: Option<u16>,
}

impl Effect {
    /// No change.
    pub const NONE: Self = Self { style: None, paths: &[], choices: (0, 0) };

    /// Gives `paint` to text in the zone `reach` or an earlier one, and puts that text in `zone`.
    #[must_use]
    pub const fn style(paint: Paint, reach: Zone, zone: Zone) -> Self {
        Self { style: Some((paint, reach, zone)), ..Self::NONE }
    }

    /// Also completes these paths.
    #[must_use]
    pub const fn completes(self, paths: &'static [Path]) -> Self {
        Self { paths, ..self }
    }

    /// Also changes the looks, by the entries of [`Syntax::CHOICES`] from `start` up to `end`.
    #[must_use]
    pub const fn chooses(self, start: u16, end: u16) -> Self {
        Self { choices: (start, end), ..self }
    }
}

/// Whether the path with this bit is satisfied.
#[inline]
#[must_use]
pub fn satisfies(paths: &[u32], bit: u16) -> bool {
    paths.get(usize::from(bit / 32)).is_some_and(|word| word >> (bit % 32) & 1 != 0)
}

/// The style and the looks of a stack of scopes, and the paths that it satisfies.
#[derive(Clone, Copy)]
pub(super) struct Shade<S: Syntax> {
    pub(super) paint: Paint,
    zone: Zone,
    pub(super) paths: S::Paths,
    pub(super) looks: S::Looks,
}

impl<S: Syntax> Shade<S> {
    /// That of the empty stack.
    #[inline]
    pub(super) fn new() -> Self {
        Self { paint: Paint::NONE, zone: Zone::Plain, paths: S::Paths::filled(0), looks: S::Looks::default() }
    }

    #[inline]
    pub(super) fn apply(&mut self, effect: &Effect) {
        if let Some((paint, reach, zone)) = effect.style
            && self.zone <= reach
        {
            (self.paint, self.zone) = (paint, zone);
        }
        // One scope cannot stand for two patterns of a path, so the bits are read as they were before it.
        let before = self.paths;
        if !S::CHOICES.is_empty()
            && let Some(choices) =
                S::CHOICES.get(usize::from(effect.choices.0)..usize::from(effect.choices.1))
        {
            self.looks = choose(self.looks, choices, before.as_ref());
        }
        for bit in S::DIRECT_PATHS {
            if let Some(word) = self.paths.as_mut().get_mut(usize::from(bit / 32)) {
                *word &= !(1 << (bit % 32));
            }
        }
        for path in effect.paths.iter().filter(|_| !before.as_ref().is_empty()) {
            // A path after `>` can stop holding, since only the nearest scope that its last pattern covers counts.
            let holds = path.after.is_none_or(|after| satisfies(before.as_ref(), after));
            if let Some(word) = self.paths.as_mut().get_mut(usize::from(path.bit / 32)) {
                *word = *word & !(1 << (path.bit % 32)) | u32::from(holds) << (path.bit % 32);
            }
        }
    }
}
