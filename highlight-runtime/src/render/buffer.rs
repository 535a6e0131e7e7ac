//! Gathering small writes into large ones.

use super::tags::Tag;

/// Takes the gathered text, and returns `false` if it failed.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&str) -> bool;

/// Small on bare metal, which has little stack.
const CAPACITY: usize = if crate::BARE_METAL { 64 } else { 4096 };
/// Tags and texts up to these lengths are copied by a few vector moves, with no branch on their length.
const SHORT_TAG: usize = 64;
const SHORT_TEXT: usize = 32;

/// Up to seven bytes, padded so that they can be copied in one move. The last byte is their number.
#[derive(Clone, Copy)]
pub(super) struct Padded([u8; 8]);

impl Padded {
    pub(super) const EMPTY: Self = Self::new("");

    pub(super) const fn new(text: &str) -> Self {
        let mut bytes = [text.len() as u8; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self(bytes)
    }

    #[inline]
    pub(super) const fn len(&self) -> usize {
        self.0[7] as usize
    }
}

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

    /// Adds the first `gap` bytes of `text`, then the next `count` inside `tag`. Returns `false`, and adds nothing,
    /// unless all three are short.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_token(&mut self, text: &[u8], gap: usize, count: usize, tag: &Tag) -> bool {
        let open = usize::from(tag.len);
        if gap < SHORT_TEXT
            && count < SHORT_TEXT
            && open <= SHORT_TAG
            && let Some(text) = text.first_chunk::<{ 2 * SHORT_TEXT }>()
            && let Some(room) = self.room::<{ 2 * SHORT_TEXT + SHORT_TAG + 8 }>()
        {
            room[..SHORT_TEXT].copy_from_slice(&text[..SHORT_TEXT]);
            room[gap..][..SHORT_TAG].copy_from_slice(&tag.bytes[..SHORT_TAG]);
            room[gap + open..][..SHORT_TEXT].copy_from_slice(&text[gap..][..SHORT_TEXT]);
            room[gap + open + count..][..8].copy_from_slice(&tag.close.0);
            self.len += gap + open + count + tag.close.len();
            return true;
        }
        false
    }

    /// Adds the first `count` bytes of `source`, quickly if they are at most `SHORT`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_start<const SHORT: usize>(&mut self, source: &[u8], count: usize) {
        if !crate::BARE_METAL
            && count <= SHORT
            && let Some(source) = source.first_chunk()
            && let Some(room) = self.room::<SHORT>()
        {
            *room = *source;
            self.len += count;
        } else {
            self.push(source.get(..count).unwrap_or_default());
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_tag(&mut self, tag: &Tag) {
        self.push_start::<SHORT_TAG>(&tag.bytes, tag.len.into());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn push_padded(&mut self, text: &Padded) {
        self.push_start::<8>(&text.0, text.len());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn room<const N: usize>(&mut self) -> Option<&mut [u8; N]> {
        if self.len > CAPACITY.saturating_sub(N) {
            None
        } else {
            self.bytes.get_mut(self.len..)?.first_chunk_mut()
        }
    }

    /// Adds whole characters. More than the buffer holds must be ASCII, since they are cut into pieces.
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
