//! Writing what is on the canvas.
//!
//! An *event* is a byte at which the tag changes, or which needs an escape. A few vector comparisons find all those
//! of a block. Every event is then written by the same straight code, since which sort comes next cannot be
//! predicted: it stores pieces of a fixed size, and moves on by as much of each as counts.

use core::hint::select_unpredictable;

use super::escapes::Escapes;
use super::{CHARACTER, Canvas, Layer, SIZE};
use crate::render::buffer::Padded;
use crate::render::tags::{Slot, Tag};
use crate::render::writer::Writer;
use crate::support::vector::{BLOCK, ByTable, ByteSets, Classifier, Shuffle, fetch_ahead};

const BLOCKS: usize = SIZE / BLOCK;
/// The room for one event: the text before it, a closer, a tag and an escape. The last three count as the most that
/// the type of their lengths allows, so that the optimiser can drop the bounds checks.
const EVENT_ROOM: usize = BLOCK + 3 * u8::MAX as usize;

/// The start of the canvas, made ready for writing.
struct Part {
    /// Where it begins in the text.
    origin: usize,
    len: usize,
    /// For each block, a bit for each event.
    events: [u64; BLOCKS],
    escapes: &'static Escapes,
}

impl Canvas<'_, '_, '_> {
    /// Writes the text up to `end`. Nothing after that may be painted.
    pub(super) fn write_up_to(&mut self, end: usize) {
        while self.writer.pos < end.min(self.writer.end) && !self.has_failed() {
            self.write_part(end.min(self.writer.pos + SIZE));
        }
    }

    /// Writes the text up to `end`, which is on the canvas, and moves the canvas on to there.
    /// At most [`CHARACTER`] bytes after `end` may be painted.
    #[inline(never)]
    pub(super) fn write_part(&mut self, end: usize) {
        let (start, end) = (self.writer.pos, end.min(self.writer.end));
        match Shuffle::detect() {
            Some(shuffle) => shuffle.enable(
                #[inline(always)]
                || self.write_using(shuffle, end),
            ),
            None => self.write_using(ByTable, end),
        }
        self.painted = self.painted.max(self.writer.pos);
        if self.writer.pos < self.writer.end {
            let unwritten =
                self.slots.get(self.writer.pos - start..).and_then(<[u8]>::first_chunk::<CHARACTER>);
            let unwritten = unwritten.copied().unwrap_or_default();
            self.slots.iter_mut().take(self.painted - start + BLOCK).for_each(|slot| *slot = Slot::GAP.0);
            self.slots.iter_mut().zip(unwritten).for_each(|(slot, kept)| *slot = kept);
        }
    }

    /// Takes turns between the fast loop and the writer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_using(&mut self, classifier: impl Classifier, end: usize) {
        let origin = self.writer.pos;
        let escapes = Escapes::of(self.writer.tags.markup.format, self.writer.lines.are_counted());
        let mut part = Part { origin, len: end - origin, events: [0; BLOCKS], escapes };
        self.copy_text(part.len);
        self.find_events(classifier, &mut part);
        while self.writer.pos < end && !self.has_failed() {
            self.writer.enter_line();
            if !self.writer.owes_line_markup() {
                self.writer.buffer.make_room(EVENT_ROOM);
                if !self.write_events(&part) {
                    continue;
                }
            }
            let start = self.writer.pos;
            let Some(slots) = self.slots.get(start - origin..).and_then(<[u8]>::first_chunk) else { return };
            let same = changes(classifier, slots).trailing_zeros() as usize + 1;
            self.write_rare(Slot(slots[0]), start + same, end);
            if self.writer.closer.is_some() && self.writer.owes_line_markup() {
                self.copy_to_next_event(&part);
            }
        }
    }

    /// For a marked line in ANSI, where the writer must open every tag. It stops at the end of a block too.
    #[inline]
    fn copy_to_next_event(&mut self, part: &Part) {
        let Writer { ref mut buffer, ref mut pos, text, .. } = *self.writer;
        let at = *pos - part.origin;
        let events = part.events.get(at / BLOCK).map_or(0, |events| events >> (at % BLOCK));
        let count =
            (events.trailing_zeros() as usize).min(BLOCK - at % BLOCK).min(part.len.saturating_sub(at));
        buffer.push_start::<BLOCK>(text.get(*pos..).unwrap_or_default(), count);
        *pos += count;
    }

    /// Copies at least `count` bytes of the text, and takes the paint off their line endings.
    /// A CR that is no part of an ending becomes NUL in the copy, so that it is left to the writer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn copy_text(&mut self, count: usize) {
        let Writer { ref tags, ref mut copy, text, pos, .. } = *self.writer;
        // Where gaps have no tag, a line ending in one is no event.
        let bare = if tags.tag(Slot::GAP).len == 0 { Slot::GAP } else { Slot::NO_TAG };
        let blocks = copy.as_chunks_mut::<BLOCK>().0.iter_mut().zip(self.slots.as_chunks_mut::<BLOCK>().0);
        let mut rest = text.get(pos..).unwrap_or_default();
        for (copy, slots) in blocks.take(count.div_ceil(BLOCK)) {
            let mut spare = None;
            let text = rest.first_chunk().unwrap_or_else(|| spare.insert(padded(rest)));
            (*copy, *slots) = without_endings(text, slots, bare);
            rest = rest.get(BLOCK..).unwrap_or_default();
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find_events(&self, classifier: impl Classifier, part: &mut Part) {
        let (special, mut carry) = (&part.escapes.special, 0);
        for (block, events) in part.events.iter_mut().enumerate().take(part.len.div_ceil(BLOCK)) {
            let text = classifier.load(window(self.writer.copy, block), special);
            let changes = changes(classifier, window(&self.slots, block));
            *events = changes << 1 | carry | classifier.members::<0, 1>(&text, special);
            carry = changes >> (BLOCK - 1);
        }
        if let Some(last) = part.events.get_mut(part.len / BLOCK) {
            *last &= (1 << (part.len % BLOCK)) - 1;
        }
    }

    /// Has the writer write one or more characters. The first is in `slot`, which lasts until `slot_end`.
    #[inline(never)]
    fn write_rare(&mut self, slot: Slot, slot_end: usize, end: usize) {
        let writer = &mut *self.writer;
        let start = writer.pos;
        if slot != self.open {
            writer.close_tag();
        }
        writer.write_character(&writer.tags.role_in(slot));
        if writer.pos > slot_end {
            // The token ends inside the character.
            writer.close_tag();
        } else if writer.pos > start + 1 {
            // In most scripts, more characters beyond ASCII follow.
            writer.copy_harmless(slot_end.min(end));
        }
        self.open = if writer.closer.is_some() { slot } else { Slot::NO_TAG };
    }

    /// The fast loop. It writes the rest of a part, or until the buffer is short of room. It returns `true` if it
    /// stops sooner, at a character that it must leave to the writer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_events(&mut self, part: &Part) -> bool {
        let Writer { ref tags, ref copy, ref mut buffer, text, pos, closer, .. } = *self.writer;
        let (tags, copy, (out, out_len)) = (&**tags, &**copy, buffer.parts());
        let (close, escapes) = (tags.markup.format.close.as_number(), &part.escapes.by_byte);
        let ahead = text.get(part.origin + self.fetch_distance..).unwrap_or_default();

        // The loop works on copies, which can stay in registers. `done` counts the written bytes of the block.
        let (mut block, mut done) = ((pos - part.origin) / BLOCK, (pos - part.origin) % BLOCK);
        let (capacity, mut free) = (out.len(), out.get_mut(*out_len..).unwrap_or_default());
        let (mut open, mut close_len) = (self.open, closer.map_or(0, |closer| closer.len()));
        let events_in = |block: usize| part.events.get(block).copied().unwrap_or(0);
        // The writer may have closed a tag, so the first byte counts as an event.
        let mut events = (events_in(block) >> done | 1) << done;

        let is_at_rare = 'blocks: loop {
            let (text, slots) = (window::<{ 2 * BLOCK }>(copy, block), window::<BLOCK>(&self.slots, block));
            while events != 0 {
                let Some(room) = free.first_chunk_mut::<EVENT_ROOM>() else { break 'blocks false };
                room[..BLOCK].copy_from_slice(&text[done..][..BLOCK]);
                let at = events.trailing_zeros() as usize;
                let (slot, escape) = (Slot(slots[at]), escapes[usize::from(text[at])].as_number());
                let (tag, used) = (tags.tag(slot), (at - done) % BLOCK);
                if Padded::len_of(escape) == 0 || usize::from(tag.len) > Tag::SHORT {
                    if Padded::len_of(escape) == 0 || tag.len == Tag::TOO_LONG && slot != open {
                        (done, free) = (at, &mut free[used..]);
                        break 'blocks true;
                    }
                    room[used + close_len..][..tag.bytes.len()].copy_from_slice(&tag.bytes);
                }
                // The closer and the tag are always stored, but they count only if the slot changes.
                room[used..][..8].copy_from_slice(&close.to_le_bytes());
                room[used + close_len..][..Tag::SHORT].copy_from_slice(&tag.bytes[..Tag::SHORT]);
                let used = select_unpredictable(slot == open, used, used + close_len + usize::from(tag.len));
                room[used..][..8].copy_from_slice(&escape.to_le_bytes());
                (free, done) = (&mut free[used + Padded::len_of(escape)..], at + 1);
                (open, close_len, events) = (slot, tag.close.len(), events & (events - 1));
            }
            let Some(room) = free.first_chunk_mut::<BLOCK>() else { break false };
            room.copy_from_slice(&text[done..][..BLOCK]);
            if part.len <= (block + 1) * BLOCK {
                let last = part.len - block * BLOCK;
                (free, done) = (&mut free[(last - done).min(BLOCK)..], last);
                break false;
            }
            fetch_ahead(ahead.get(block * BLOCK..).unwrap_or_default());
            (free, done, block) = (&mut free[BLOCK.saturating_sub(done)..], 0, block + 1);
            events = events_in(block);
        };
        (*out_len, self.open) = (capacity - free.len(), open);
        self.writer.closer = (open != Slot::NO_TAG).then(|| tags.tag(open).close);
        self.writer.pos = part.origin + block * BLOCK + done;
        is_at_rare
    }
}

/// The bytes of a layer from the start of a block on.
#[inline(always)]
fn window<const LENGTH: usize>(bytes: &Layer, block: usize) -> &[u8; LENGTH] {
    let from = (block & BLOCKS.saturating_sub(1)) * BLOCK;
    bytes.get(from..).and_then(<[u8]>::first_chunk).unwrap_or(&[0; LENGTH])
}

/// See [`Canvas::copy_text`]. It has no branches, so the optimiser makes vector code of it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn without_endings(text: &[u8; BLOCK + 1], slots: &[u8; BLOCK], bare: Slot) -> ([u8; BLOCK], [u8; BLOCK]) {
    let (mut copy, mut slots) = ([0; BLOCK], *slots);
    for at in 0..BLOCK {
        let (is_return, is_before_feed) = (text[at] == b'\r', text[at + 1] == b'\n');
        copy[at] = if is_return & !is_before_feed { 0 } else { text[at] };
        slots[at] = if (text[at] == b'\n') | (is_return & is_before_feed) { bare.0 } else { slots[at] };
    }
    (copy, slots)
}

/// A bit for each byte of a block whose slot is not that of the next byte.
#[cfg_attr(not(debug_assertions), inline(always))]
fn changes(classifier: impl Classifier, slots: &[u8; BLOCK + 1]) -> u64 {
    let mut differences = [0; BLOCK];
    for (at, difference) in differences.iter_mut().enumerate() {
        *difference = slots[at] ^ slots[at + 1];
    }
    !classifier.within(&classifier.load(&differences, &ByteSets::<0>::EMPTY), 0, 0)
}

/// The end of a text, with NUL after it.
#[cold]
fn padded(rest: &[u8]) -> [u8; BLOCK + 1] {
    let mut window = [0; BLOCK + 1];
    window.iter_mut().zip(rest).for_each(|(slot, &byte)| *slot = byte);
    window
}
