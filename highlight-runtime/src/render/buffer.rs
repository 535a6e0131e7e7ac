//! Gathering small writes into large ones.

use core::fmt;

/// Takes what was gathered, and says whether it wants more.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&str) -> bool;

/// Small on bare metal, where stack is dearer than a call.
const CAPACITY: usize = if crate::BARE_METAL { Tag::CAPACITY } else { 4096 };
/// Up to this many bytes are copied by a few vector moves, with no call and no branch on the length.
const SHORT: usize = 32;

/// Holds whole characters only, so that it can be handed on as a `str` at any time.
pub(super) struct Buffer<'a> {
    bytes: [u8; CAPACITY],
    len: usize,
    /// Gone once it has failed.
    sink: Option<Sink<'a>>,
}

impl<'a> Buffer<'a> {
    #[inline]
    pub(super) fn new(sink: Sink<'a>) -> Self {
        Self { bytes: [0; CAPACITY], len: 0, sink: Some(sink) }
    }

    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.sink.is_none()
    }

    /// Adds the first `count` bytes of `source`. They are whole characters, and ASCII if they could be many.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_start(&mut self, source: &[u8], count: usize) {
        if !crate::BARE_METAL
            && count <= SHORT
            && let Some(source) = source.first_chunk::<SHORT>()
            && let Some(room) = self.bytes.get_mut(self.len..).and_then(<[u8]>::first_chunk_mut)
        {
            *room = *source;
            self.len += count;
        } else {
            self.push(source.get(..count).unwrap_or_default());
        }
    }

    #[inline(never)]
    pub(super) fn push(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if self.len + bytes.len() > CAPACITY {
                self.flush();
            }
            let (now, later) = bytes.split_at_checked(CAPACITY).unwrap_or((bytes, &[]));
            let room = self.bytes.get_mut(self.len..).unwrap_or_default();
            room.iter_mut().zip(now).for_each(|(slot, &byte)| *slot = byte);
            self.len += now.len();
            bytes = later;
        }
    }

    #[inline(never)]
    pub(super) fn flush(&mut self) {
        let text = str::from_utf8(self.bytes.get(..self.len).unwrap_or_default());
        debug_assert!(text.is_ok(), "a character was split");
        if let (Ok(text), Some(sink)) = (text, &mut self.sink)
            && !text.is_empty()
            && !sink(text)
        {
            self.sink = None;
        }
        self.len = 0;
    }
}

/// An opening tag or an escape sequence. It is empty for a look that needs none.
#[derive(Clone, Copy)]
pub(super) struct Tag {
    bytes: [u8; Self::CAPACITY],
    len: u8,
}

impl Tag {
    /// Enough for the longest: a line number's inline style with both colours and every attribute.
    const CAPACITY: usize = 160;
    pub(super) const EMPTY: Self = Self { bytes: [0; Self::CAPACITY], len: 0 };

    #[inline]
    pub(super) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_to(&self, buffer: &mut Buffer<'_>) {
        buffer.push_start(&self.bytes, self.len.into());
    }
}

impl fmt::Write for Tag {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            *self.bytes.get_mut(usize::from(self.len)).ok_or(fmt::Error)? = byte;
            self.len += 1;
        }
        Ok(())
    }
}
