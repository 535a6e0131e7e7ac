//! Gathering small writes into large ones.

use crate::support::vector::as_text;

/// Takes the gathered text, and returns `false` if it failed.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&str) -> bool;

/// Small on bare metal, which has little stack.
const LARGE: usize = if crate::BARE_METAL { 64 } else { 8192 };
/// For a text of about a line, which takes less time to render than the large buffer takes to clear.
const SMALL: usize = 1536;
const SHORT_TEXT: usize = 128;

/// Lends `work` the bytes for a buffer that suits a text of this length.
#[inline]
pub(super) fn with_storage(text_len: usize, work: impl FnOnce(&mut [u8])) {
    let (mut small, mut large);
    work(if !crate::BARE_METAL && text_len < SHORT_TEXT {
        small = [0; SMALL];
        &mut small
    } else {
        large = [0; LARGE];
        &mut large
    });
}

/// Up to seven bytes, padded so that they can be copied in one move. The last byte is their number.
#[derive(Clone, Copy)]
pub(super) struct Padded([u8; 8]);

impl Padded {
    pub(super) const EMPTY: Self = Self::new("");

    pub(super) const fn new(text: &str) -> Self {
        Self::from_bytes(text.as_bytes())
    }

    pub(super) const fn from_bytes(text: &[u8]) -> Self {
        let mut bytes = [text.len() as u8; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text);
        Self(bytes)
    }

    /// The bytes with their padding, in a form that a register can hold.
    #[inline]
    pub(super) const fn as_number(&self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    /// The length of what [`Self::as_number`] gave.
    #[inline]
    pub(super) const fn len_of(number: u64) -> usize {
        (number >> 56) as usize
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.0[7] as usize
    }
}

/// Holds whole characters only, so that it can be handed on as a `str` at any time.
pub(super) struct Buffer<'a> {
    bytes: &'a mut [u8],
    len: usize,
    /// Gone once it has failed.
    sink: Option<Sink<'a>>,
}

impl<'a> Buffer<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a mut [u8], sink: Sink<'a>) -> Self {
        Self { bytes, len: 0, sink: Some(sink) }
    }

    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.sink.is_none()
    }

    /// All of the bytes and the number that are in use, for a loop that keeps its place in registers.
    #[inline]
    pub(super) const fn parts(&mut self) -> (&mut [u8], &mut usize) {
        (self.bytes, &mut self.len)
    }

    /// Flushes unless `count` more bytes fit.
    #[inline]
    pub(super) fn make_room(&mut self, count: usize) {
        if self.len + count > self.bytes.len() {
            self.flush();
        }
    }

    /// Adds the first `count` bytes of `source`, quickly if they are at most `SHORT`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_start<const SHORT: usize>(&mut self, source: &[u8], count: usize) {
        if !crate::BARE_METAL
            && count <= SHORT
            && let Some(source) = source.first_chunk()
            && let Some(room) = self.bytes.get_mut(self.len..).and_then(<[u8]>::first_chunk_mut::<SHORT>)
        {
            *room = *source;
            self.len += count;
        } else {
            self.push(source.get(..count).unwrap_or_default());
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_padded(&mut self, text: &Padded) {
        self.push_start::<8>(&text.0, text.len());
    }

    /// Adds whole characters. More than the buffer holds must be ASCII, since they are cut into pieces.
    #[inline(never)]
    pub(super) fn push(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            self.make_room(bytes.len());
            let (now, later) = bytes.split_at_checked(self.bytes.len()).unwrap_or((bytes, &[]));
            let room = self.bytes.get_mut(self.len..).unwrap_or_default();
            room.iter_mut().zip(now).for_each(|(slot, &byte)| *slot = byte);
            self.len += now.len();
            bytes = later;
        }
    }

    #[inline(never)]
    pub(super) fn flush(&mut self) {
        let text = as_text(self.bytes.get(..self.len).unwrap_or_default());
        debug_assert!(text.is_some(), "a character was split");
        if let (Some(text), Some(sink)) = (text, &mut self.sink)
            && !text.is_empty()
            && !sink(text)
        {
            self.sink = None;
        }
        self.len = 0;
    }
}
