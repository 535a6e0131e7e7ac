//! The fast way to render: paint tokens on a canvas, then write the text 64 bytes at a time.
//!
//! The canvas has one byte for each byte of a stretch of text, which holds the [`Slot`] of that byte's tag. Tags
//! change where neighbouring bytes of the canvas differ, so tokens of one role merge with no further work, and a
//! token is split into lines by taking the paint off its line endings. This file paints, and `events` writes.
//!
//! The output is that of [`Writer::write_tokens`], and the writer still takes the rare characters.

mod escapes;
mod events;
#[cfg(test)]
mod tests;

use core::ops::Range;

use super::markup::Role;
use super::tags::Slot;
use super::writer::Writer;
use crate::support::BLOCK;
use crate::{AnyStyle, AnyTokens, Token};

/// How many bytes of text the canvas covers.
const SIZE: usize = if crate::BARE_METAL { 0 } else { 2048 };
/// A token up to this long is painted by a few vector moves, with no branch on its length.
const SHORT_TOKEN: usize = 32;
/// Room after the canvas, for moves of a fixed size that begin inside it.
const MARGIN: usize = if crate::BARE_METAL { 0 } else { 2 * BLOCK };
/// The most bytes in a character.
const CHARACTER: usize = 4;

/// A byte for each byte of text that the canvas covers.
pub(super) type Layer = [u8; SIZE + MARGIN];
pub(super) const BLANK: Layer = [Slot::GAP.0; SIZE + MARGIN];

/// Renders tokens through a [`Writer`]. On bare metal it has no room, and only passes them on.
pub(super) struct Canvas<'w, 'a, 't> {
    writer: &'w mut Writer<'a, 't>,
    /// A slot for each byte from the writer's position on. Those from `painted` on are [`Slot::GAP`].
    slots: Layer,
    /// Where the last token ends in the text, or the writer's position if that is later.
    painted: usize,
    /// The slot of the tag that the writer has open.
    open: Slot,
    /// How far ahead of what it writes it asks the processor to fetch the text.
    fetch_distance: usize,
}

impl<'w, 'a, 't> Canvas<'w, 'a, 't> {
    #[inline]
    pub(super) fn new(writer: &'w mut Writer<'a, 't>) -> Self {
        if !crate::BARE_METAL {
            writer.tags.assign(Slot::GAP, &writer.gap);
        }
        Self { painted: writer.pos, writer, slots: BLANK, open: Slot::NO_TAG, fetch_distance: 0 }
    }

    /// While it writes, it brings the text into the cache for a search that runs this far ahead of the tokens.
    /// A search does too little work to hide a wait for memory, and writing does enough.
    #[inline]
    pub(super) const fn fetch_ahead(&mut self, distance: usize) {
        self.fetch_distance = distance + 2 * SIZE;
    }

    pub(super) fn has_failed(&self) -> bool {
        self.writer.buffer.has_failed()
    }

    /// Takes the next tokens, whose offsets count from `origin`.
    #[inline]
    pub(super) fn paint_tokens<'s, S>(&mut self, origin: usize, tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        if crate::BARE_METAL {
            return self.writer.write_tokens(origin, tokens);
        }
        for token in tokens {
            self.paint_token(origin, token);
            if self.has_failed() {
                return;
            }
        }
    }

    /// The same for the tokens of a [`Language`](crate::Language), faster if their kinds alone decide their tags.
    #[inline]
    pub(super) fn paint_erased(&mut self, origin: usize, mut tokens: AnyTokens<'_>) {
        if crate::BARE_METAL || tokens.are_themed() || self.writer.tags.markup.theme.grammar_colors {
            return self.paint_tokens(origin, tokens);
        }
        while let mut batch @ [_, ..] = tokens.next_batch()
            && !self.has_failed()
        {
            while let [hard, rest @ ..] = self.paint_by_kind(origin, batch) {
                self.paint_token(origin, *hard);
                batch = rest;
            }
        }
    }

    /// Paints tokens as long as they fit and their kinds have their own slots. Returns the others.
    #[inline(never)]
    fn paint_by_kind<'b, S: Copy>(&mut self, origin: usize, mut tokens: &'b [Token<S>]) -> &'b [Token<S>] {
        let (shift, mut painted) = (origin.wrapping_sub(self.writer.pos), self.painted - self.writer.pos);
        let kinds = self.writer.tags.kinds_in_place();
        while let [token, rest @ ..] = tokens
            && let range = (token.range().start.wrapping_add(shift)..token.range().end.wrapping_add(shift))
            && kinds >> (token.kind() as u8) & 1 != 0
            && painted <= range.start
            && try_paint(&mut self.slots, range.clone(), Slot::of_kind(token.kind()))
        {
            (tokens, painted) = (rest, range.end);
        }
        self.painted = self.writer.pos + painted;
        tokens
    }

    #[inline]
    fn paint_token<'s>(&mut self, origin: usize, token: Token<impl Copy + Into<AnyStyle<'s>>>) {
        let role = self.writer.tags.markup.role(token.style().into(), token.kind());
        let slot = match self.writer.tags.first_slot_of(&role) {
            Some(slot) => slot,
            None => self.slot_for(role),
        };
        let range = origin + token.range().start..origin + token.range().end;
        if range.start < self.painted || !self.try_paint(range.clone(), slot) {
            self.paint_in_parts(range, slot);
        }
    }

    /// Writes all that is left, the text after the last token too.
    #[inline]
    pub(super) fn finish(&mut self) {
        if !crate::BARE_METAL {
            self.write_up_to(self.writer.end);
        }
        self.writer.finish();
    }

    /// Finds or makes a place for a role's tag.
    #[inline(never)]
    fn slot_for(&mut self, role: Role) -> Slot {
        let (slot, evicts) = self.writer.tags.choose_slot(&role);
        if evicts {
            // What is painted may still need the tag that is there now.
            self.write_up_to(self.painted);
            self.close_tag();
        }
        self.writer.tags.assign(slot, &role);
        slot
    }

    /// Paints a range of the text that begins at or after `painted`, unless it is empty or ends past the canvas.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_paint(&mut self, range: Range<usize>, slot: Slot) -> bool {
        let on_canvas = range.start - self.writer.pos..range.end.saturating_sub(self.writer.pos);
        let is_done = try_paint(&mut self.slots, on_canvas, slot);
        if is_done {
            self.painted = range.end;
        }
        is_done
    }

    /// Paints a token that goes past the canvas, or one that is empty or overlaps the last.
    #[inline(never)]
    fn paint_in_parts(&mut self, range: Range<usize>, slot: Slot) {
        if range.start < self.painted || range.is_empty() {
            let last = self.slots.get((self.painted - self.writer.pos).wrapping_sub(1));
            if range.start == self.painted && last == Some(&slot.0) {
                return;
            }
            self.write_up_to(range.start.max(self.painted));
            self.close_tag();
        }
        // A character that begins before the writer's end may go on after it.
        let end = range.end.min(self.writer.end + CHARACTER);
        while self.writer.pos < self.writer.end && !self.has_failed() {
            let (start, edge) = (range.start.max(self.painted), self.writer.pos + SIZE);
            self.try_paint(start..end.min(edge), slot);
            if end <= edge {
                break;
            }
            self.write_part(edge - CHARACTER);
        }
    }

    fn close_tag(&mut self) {
        self.writer.close_tag();
        self.open = Slot::NO_TAG;
    }
}

/// Paints a range of the canvas after which nothing is painted, unless it is empty or does not fit.
#[cfg_attr(not(debug_assertions), inline(always))]
fn try_paint(slots: &mut Layer, Range { start, end }: Range<usize>, slot: Slot) -> bool {
    if end > SIZE || start >= end {
        return false;
    }
    if end - start > SHORT_TOKEN {
        slots[start..end].fill(slot.0);
    } else {
        slots[start..][..SHORT_TOKEN].fill(slot.0);
        slots[end..][..SHORT_TOKEN].fill(Slot::GAP.0);
    }
    true
}
