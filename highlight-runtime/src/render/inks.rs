//! The opening markup of each kind, worked out once.

use super::buffer::Tag;
use super::dialect::Dialect;
use crate::{ColorDepth, Kind, Look, Theme};

/// How many kinds are remembered. On bare metal, RAM is dearer than writing a tag again.
const KINDS: usize = if crate::BARE_METAL { 1 } else { Kind::ALL.len() };

/// What a tag is for.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct Ink {
    pub(super) kind: Kind,
    /// The style's own look, if the theme uses those.
    pub(super) own_look: Option<Look>,
}

#[derive(Clone)]
pub(super) struct Inks<'t> {
    pub(super) dialect: &'static Dialect,
    pub(super) theme: &'t Theme,
    depth: ColorDepth,
    /// For each kind, the tag that it had last.
    slots: [(Option<Ink>, Tag); KINDS],
    line_number: Tag,
}

impl<'t> Inks<'t> {
    pub(super) const fn new(dialect: &'static Dialect, theme: &'t Theme, depth: ColorDepth) -> Self {
        Self { dialect, theme, depth, slots: [(None, Tag::EMPTY); KINDS], line_number: Tag::EMPTY }
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub(super) fn tag(&mut self, ink: Ink) -> &Tag {
        let (held, tag) = &mut self.slots[if crate::BARE_METAL { 0 } else { ink.kind as usize }];
        if *held != Some(ink) {
            *held = Some(ink);
            let look = ink.own_look.unwrap_or_else(|| self.theme.look(ink.kind));
            self.dialect.write_tag(Some(ink.kind), look, self.depth, tag);
        }
        tag
    }

    pub(super) fn line_number_tag(&mut self) -> &Tag {
        if self.line_number.is_empty() {
            self.dialect.write_tag(None, self.theme.line_numbers(), self.depth, &mut self.line_number);
        }
        &self.line_number
    }
}
