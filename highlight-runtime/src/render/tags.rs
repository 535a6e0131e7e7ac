//! A cache of tags, since working one out costs far more than copying it.

use super::buffer::{Buffer, Padded};
use super::markup::{Markup, Role};
use crate::{Color, Kind};

/// A slot for each kind, for line numbers and for marked lines, and more for the looks of themes. Bare metal has none, because its
/// RAM is dearer than its time.
const SLOTS: usize = if crate::BARE_METAL { 0 } else { Kind::ALL.len() + 24 };

#[derive(Clone)]
pub(super) struct Tags<'t> {
    pub(super) markup: Markup<'t>,
    slots: [(Option<Role>, Tag); SLOTS],
}

impl<'t> Tags<'t> {
    pub(super) const fn new(markup: Markup<'t>) -> Self {
        Self { markup, slots: [(None, Tag::EMPTY); SLOTS] }
    }

    /// Writes the tag for a role, and gives what must be written to close it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn open(&mut self, role: &Role, buffer: &mut Buffer<'_>) -> Padded {
        if let Some(tag) = self.cached(role) {
            buffer.push_tag(tag);
            return tag.close;
        }
        self.open_uncached(role, buffer)
    }

    #[inline(never)]
    fn open_uncached(&self, role: &Role, buffer: &mut Buffer<'_>) -> Padded {
        let mut is_empty = true;
        self.markup.write_tag(role, &mut |piece| {
            is_empty &= piece.is_empty();
            buffer.push(piece);
        });
        if is_empty { Padded::EMPTY } else { self.markup.format.close }
    }

    /// Whether text in this role needs no tag.
    pub(super) fn is_plain(&mut self, role: &Role) -> bool {
        if let Some(tag) = self.cached(role) {
            return tag.len == 0;
        }
        let mut is_empty = true;
        self.markup.write_tag(role, &mut |piece| is_empty &= piece.is_empty());
        is_empty
    }

    /// The tag for a role, unless there is no cache or the tag is too long for it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn cached(&mut self, role: &Role) -> Option<&Tag> {
        let mut slot = first_choice(role);
        if self.slots.get(slot)?.0.as_ref().is_none_or(|held| held != role) {
            slot = self.find_or_fill(role, slot)?;
        }
        Some(&self.slots.get(slot)?.1)
    }

    /// Seeks a role in a few slots from its first choice on. If it is absent, it takes a free one, or else the first.
    #[inline(never)]
    fn find_or_fill(&mut self, role: &Role, first: usize) -> Option<usize> {
        const TRIED: usize = 6;
        let mut slots = self.slots.iter().enumerate().skip(first).take(TRIED);
        let found = slots.find(|(_, (held, _))| held.as_ref().is_none_or(|held| held == role));
        let slot = found.map_or(first, |(slot, _)| slot);
        let (held, tag) = self.slots.get_mut(slot)?;
        if held.as_ref() != Some(role) {
            *held = tag.fill(&self.markup, *role);
        }
        held.map(|_| slot)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn first_choice(role: &Role) -> usize {
    let spread = |number: u64| {
        let hash = number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * SLOTS as u64) >> 32) as usize
    };
    let number = |color: Option<Color>| match color {
        Some(Color::Rgb(red, green, blue)) => u32::from_le_bytes([red, green, blue, 0]),
        Some(Color::Palette(index)) => u32::from(index) + 1,
        None => 0,
    };
    match *role {
        Role::Kind(kind) => kind as usize,
        Role::LineNumber => Kind::ALL.len(),
        Role::MarkedLine => Kind::ALL.len() + 1,
        Role::Look(look) => spread(
            u64::from(number(look.foreground)) << 8
                | u64::from(number(look.background)) << 32
                | u64::from(look.attributes.0),
        ),
        Role::Classes(kind, themed) => {
            let bits = themed.bits.get() << 8 | kind as u128;
            spread(bits as u64 ^ (bits >> 64) as u64)
        }
    }
}

/// An opening `<span>` or an escape sequence, and what closes it. Both are empty for text that needs none.
#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub(super) bytes: [u8; Self::CAPACITY],
    pub(super) len: u8,
    pub(super) close: Padded,
}

impl Tag {
    /// Enough for the classes of ten themes, or for a line number's inline style.
    const CAPACITY: usize = 151;
    const EMPTY: Self = Self { bytes: [0; Self::CAPACITY], len: 0, close: Padded::EMPTY };

    /// Makes this the tag for `role`, and gives the role back if the tag fits.
    #[cold]
    fn fill(&mut self, markup: &Markup<'_>, role: Role) -> Option<Role> {
        let mut len = 0;
        markup.write_tag(&role, &mut |piece| {
            if let Some(room) = self.bytes.get_mut(len..len + piece.len()) {
                room.iter_mut().zip(piece).for_each(|(slot, &byte)| *slot = byte);
            }
            len += piece.len();
        });
        (self.len, self.close) = (len as u8, if len == 0 { Padded::EMPTY } else { markup.format.close });
        (len <= Self::CAPACITY).then_some(role)
    }
}
