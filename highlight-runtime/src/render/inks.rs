//! The opening markup of each kind, worked out once.

use super::buffer::Tag;
use super::dialect::Dialect;
use crate::{ColorDepth, Kind, Look, Theme};

/// How many kinds are remembered. On bare metal, RAM is dearer than writing a tag again.
const KINDS: usize = if crate::BARE_METAL { 1 } else { Kind::ALL.len() };

/// The place of a tag in [`Inks`].
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct Ink(usize);

impl Ink {
    /// For text between tokens.
    pub(super) const GAP: Self = Self(KINDS);
    /// Equal to no ink in use.
    pub(super) const NONE: Self = Self(usize::MAX);

    #[inline]
    pub(super) const fn of(kind: Kind) -> Self {
        Self(if crate::BARE_METAL { 0 } else { kind as usize })
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// What the tag is for.
    kind: Option<Kind>,
    own_look: Option<Look>,
    tag: Tag,
}

#[derive(Clone)]
pub(super) struct Inks<'t> {
    pub(super) dialect: &'static Dialect,
    pub(super) theme: &'t Theme,
    depth: ColorDepth,
    slots: [Slot; KINDS + 1],
}

impl<'t> Inks<'t> {
    pub(super) const fn new(dialect: &'static Dialect, theme: &'t Theme, depth: ColorDepth) -> Self {
        Self {
            dialect,
            theme,
            depth,
            slots: [Slot { kind: None, own_look: None, tag: Tag::EMPTY }; KINDS + 1],
        }
    }

    /// Whether `ink` holds the tag for a kind, given a style's own look if the theme uses those.
    #[inline]
    pub(super) fn holds(&self, ink: Ink, kind: Kind, own_look: Option<Look>) -> bool {
        self.slots.get(ink.0).is_some_and(|slot| slot.kind == Some(kind) && slot.own_look == own_look)
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, ink: Ink, kind: Kind, own_look: Option<Look>) {
        let look = own_look.unwrap_or_else(|| self.theme.look(kind));
        if let Some(slot) = self.slots.get_mut(ink.0) {
            (slot.kind, slot.own_look) = (Some(kind), own_look);
            slot.tag.clear();
            let written = (self.dialect.open)(Some(kind), look, self.depth, &mut slot.tag);
            debug_assert!(written.is_ok(), "a tag is too long");
        }
    }

    #[inline]
    pub(super) fn tag(&self, ink: Ink) -> &Tag {
        self.slots.get(ink.0).map_or(&Tag::EMPTY, |slot| &slot.tag)
    }

    pub(super) fn line_number_tag(&self) -> Tag {
        let mut tag = Tag::EMPTY;
        let written = (self.dialect.open)(None, self.theme.line_numbers(), self.depth, &mut tag);
        debug_assert!(written.is_ok(), "a tag is too long");
        tag
    }
}
