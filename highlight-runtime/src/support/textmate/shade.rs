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

/// For text in each zone, its new paint if it gets one, and its zone afterwards.
#[derive(Debug)]
pub(super) struct Restyling([(Option<Paint>, Zone); 4]);

impl Restyling {
    /// That of some effects, one after the other.
    pub(super) const fn of(mut effects: &[&Effect]) -> Self {
        let mut by_zone =
            [(None, Zone::Plain), (None, Zone::Code), (None, Zone::String), (None, Zone::Comment)];
        while let [effect, later @ ..] = effects {
            let mut index = 0;
            while let (Some((paint, reach, zone)), true) = (effect.style, index < by_zone.len()) {
                if by_zone[index].1 as u8 <= reach as u8 {
                    by_zone[index] = (Some(paint), zone);
                }
                index += 1;
            }
            effects = later;
        }
        Self(by_zone)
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
        self.follow_selectors(effect);
    }

    /// The same as applying each of `effects`, whose `restyling` is given.
    #[inline(always)]
    pub(super) fn apply_all(&mut self, effects: &[&Effect], restyling: &Restyling) {
        let (paint, zone) = restyling.0[self.zone as usize];
        (self.paint, self.zone) = (paint.unwrap_or(self.paint), zone);
        if !S::CHOICES.is_empty() || !self.paths.as_ref().is_empty() {
            effects.iter().for_each(|effect| self.follow_selectors(effect));
        }
    }

    /// The part of an effect that is about themes and injections.
    #[inline]
    fn follow_selectors(&mut self, effect: &Effect) {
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
