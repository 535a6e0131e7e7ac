//! A cache of tags, since working one out costs far more than copying it.

use super::buffer::{Buffer, Padded};
use super::markup::{Markup, Role};
use crate::{Color, Kind};

/// Bare metal has none, because its RAM is dearer than its time.
const SLOTS: usize = if crate::BARE_METAL { 0 } else { 64 };
/// How many slots a role may be in, from its first choice on.
const TRIED: usize = 6;

/// A place in the cache. The first few have fixed uses, and the roles of tokens share the rest.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct Slot(pub(super) u8);

impl Slot {
    /// For text between tokens, which does not share a tag with a token even if it has the same role.
    pub(super) const GAP: Self = Self(0);
    /// Always empty, for line endings.
    pub(super) const NO_TAG: Self = Self(1);
    const LINE_NUMBER: Self = Self(2);
    const MARKED_LINE: Self = Self(3);
    const FIRST_SHARED: u8 = 4;

    /// A kind's first choice.
    #[inline]
    pub(super) const fn of_kind(kind: Kind) -> Self {
        Self(Self::FIRST_SHARED + kind as u8)
    }

    #[inline]
    const fn index(self) -> usize {
        self.0 as usize & SLOTS.saturating_sub(1)
    }
}

// A mask keeps a slot in bounds, and every kind has a first choice of its own.
const _: () = assert!(crate::BARE_METAL || SLOTS.is_power_of_two());
const _: () =
    assert!(crate::BARE_METAL || SLOTS.checked_sub(Kind::ALL.len() + Slot::FIRST_SHARED as usize).is_some());

#[derive(Clone)]
pub(super) struct Tags<'t> {
    pub(super) markup: Markup<'t>,
    roles: [Option<Role>; SLOTS],
    tags: [Tag; SLOTS],
    /// A bit for each slot that holds the kind whose first choice it is.
    kind_slots: u64,
}

impl<'t> Tags<'t> {
    pub(super) const fn new(markup: Markup<'t>) -> Self {
        Self { markup, roles: [None; SLOTS], tags: [Tag::EMPTY; SLOTS], kind_slots: 0 }
    }

    /// Writes the tag for a role, and gives what must be written to close it. It evicts no other role's tag.
    #[inline]
    pub(super) fn open(&mut self, role: &Role, buffer: &mut Buffer<'_>) -> Padded {
        if !crate::BARE_METAL {
            let (slot, evicts) = match self.first_slot_of(role) {
                Some(slot) => (slot, false),
                None if self.holds(Slot::GAP, role) => (Slot::GAP, false),
                None => self.choose_slot(role),
            };
            if !evicts {
                self.assign(slot, role);
                let tag = self.tag(slot);
                if tag.len != Tag::TOO_LONG {
                    buffer.push_start::<{ Tag::SHORT }>(&tag.bytes, tag.len.into());
                    return tag.close;
                }
            }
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

    #[inline]
    pub(super) fn tag(&self, slot: Slot) -> &Tag {
        self.tags.get(slot.index()).unwrap_or(&Tag::EMPTY)
    }

    #[inline]
    pub(super) fn role_in(&self, slot: Slot) -> Role {
        self.roles.get(slot.index()).copied().flatten().unwrap_or(Role::Kind(Kind::Text))
    }

    /// A bit for each kind whose tag is in [its own slot](Slot::of_kind).
    #[inline]
    pub(super) const fn kinds_in_place(&self) -> u64 {
        self.kind_slots >> Slot::FIRST_SHARED
    }

    /// The slot that holds a role, if that is its first choice, as it mostly is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn first_slot_of(&self, role: &Role) -> Option<Slot> {
        let slot = first_choice(role);
        self.holds(slot, role).then_some(slot)
    }

    /// The slot that holds a role, or else a free one, or else its first choice; and whether another role is there.
    #[inline]
    pub(super) fn choose_slot(&self, role: &Role) -> (Slot, bool) {
        let first = first_choice(role);
        let mut tried = self.roles.iter().enumerate().skip(first.index()).take(TRIED);
        let found = tried.find(|(_, held)| held.as_ref().is_none_or(|held| held == role));
        found.map_or((first, true), |(index, _)| (Slot(index as u8), false))
    }

    /// Puts a role's tag in a slot, unless it is there already.
    #[inline]
    pub(super) fn assign(&mut self, slot: Slot, role: &Role) {
        if !self.holds(slot, role)
            && let (Some(held), Some(tag)) =
                (self.roles.get_mut(slot.index()), self.tags.get_mut(slot.index()))
        {
            *held = Some(*role);
            let is_kinds_own = matches!(*role, Role::Kind(kind) if Slot::of_kind(kind) == slot);
            self.kind_slots =
                self.kind_slots & !(1 << slot.index()) | u64::from(is_kinds_own) << slot.index();
            tag.fill(&self.markup, role);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn holds(&self, slot: Slot, role: &Role) -> bool {
        matches!(self.roles.get(slot.index()), Some(Some(held)) if held == role)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn first_choice(role: &Role) -> Slot {
    let spread = |number: u64| {
        let hash = number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let shared = SLOTS.saturating_sub(Slot::FIRST_SHARED.into());
        Slot(Slot::FIRST_SHARED + ((hash * shared as u64) >> 32) as u8)
    };
    let number = |color: Option<Color>| match color {
        Some(Color::Rgb(red, green, blue)) => u32::from_le_bytes([red, green, blue, 0]),
        Some(Color::Palette(index)) => u32::from(index) + 1,
        None => 0,
    };
    match *role {
        Role::Kind(kind) => Slot::of_kind(kind),
        Role::LineNumber => Slot::LINE_NUMBER,
        Role::MarkedLine => Slot::MARKED_LINE,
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
    /// A tag up to this long is copied by a few vector moves, with no branch on its length.
    pub(super) const SHORT: usize = 64;
    /// The length of a tag that does not fit, and must be worked out each time.
    pub(super) const TOO_LONG: u8 = u8::MAX;
    const EMPTY: Self = Self { bytes: [0; Self::CAPACITY], len: 0, close: Padded::EMPTY };

    /// Makes this the tag for `role`.
    #[cold]
    fn fill(&mut self, markup: &Markup<'_>, role: &Role) {
        let mut len = 0;
        markup.write_tag(role, &mut |piece| {
            if let Some(room) = self.bytes.get_mut(len..len + piece.len()) {
                room.iter_mut().zip(piece).for_each(|(slot, &byte)| *slot = byte);
            }
            len += piece.len();
        });
        self.len = if len <= Self::CAPACITY { len as u8 } else { Self::TOO_LONG };
        self.close = if len == 0 { Padded::EMPTY } else { markup.format.close };
    }
}
