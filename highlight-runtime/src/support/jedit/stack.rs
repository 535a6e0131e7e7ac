//! The open spans, packed into bytes.

use core::fmt;

use crate::support::Carried;

/// The open spans and the texts that their ends were built from.
///
/// `bytes` holds the frames, then the captured texts with an LF after each. What is not in use is zero, so
/// equal situations compare equal.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Stack<Bytes: ?Sized> {
    pub(super) depth: u16,
    pub(super) captured: u16,
    /// Whether the first line is over, if that matters: the first set's escape lapses with it.
    pub(super) past_first_line: bool,
    pub(super) bytes: Bytes,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    pub(super) span: u16,
    pub(super) set: u16,
    /// Whether the span's end was built and stored.
    pub(super) has_captures: bool,
}

impl Stack<[u8]> {
    /// The size of a frame. There is one more than there are open spans.
    pub const FRAME_BYTES: usize = 3;
    /// How many sets a frame can tell apart.
    pub const SETS: usize = 1 << 11;
    /// How many spans a frame can tell apart.
    pub const SPANS: usize = (1 << 12) - 1;

    #[inline]
    pub(super) fn top(&self) -> Frame {
        frame(&self.bytes, self.depth)
    }

    #[inline]
    pub(super) fn set_top(&mut self, frame: Frame) {
        let packed = u32::from(frame.span) << 12 | u32::from(frame.set) << 1 | u32::from(frame.has_captures);
        let [low, middle, high, _] = packed.to_le_bytes();
        let at = usize::from(self.depth) * Self::FRAME_BYTES;
        if let Some([first, second, third]) = self.bytes.get_mut(at..at + Self::FRAME_BYTES) {
            (*first, *second, *third) = (low, middle, high);
        }
    }

    /// Removes the top frame, and returns the new one.
    #[inline]
    pub(super) fn pop(&mut self) -> Frame {
        self.depth = self.depth.saturating_sub(1);
        let at = usize::from(self.depth) * Self::FRAME_BYTES;
        let Some([low, middle, high, first, second, third]) =
            self.bytes.get_mut(at..at + 2 * Self::FRAME_BYTES)
        else {
            return Frame::default();
        };
        (*first, *second, *third) = (0, 0, 0);
        Frame::unpack([*low, *middle, *high])
    }
}

impl Frame {
    #[inline]
    const fn unpack([low, middle, high]: [u8; Stack::FRAME_BYTES]) -> Self {
        let packed = u32::from_le_bytes([low, middle, high, 0]);
        Self { span: (packed >> 12) as u16, set: (packed & 0xfff) as u16 >> 1, has_captures: packed & 1 != 0 }
    }
}

#[inline]
fn frame(bytes: &[u8], depth: u16) -> Frame {
    let rest = bytes.get(usize::from(depth) * Stack::FRAME_BYTES..);
    rest.and_then(<[u8]>::first_chunk).copied().map(Frame::unpack).unwrap_or_default()
}

impl<const N: usize> Default for Stack<[u8; N]> {
    fn default() -> Self {
        Self { depth: 0, captured: 0, past_first_line: false, bytes: [0; N] }
    }
}

impl<const N: usize> fmt::Debug for Stack<[u8; N]> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries((0..=self.depth).map(|depth| frame(&self.bytes, depth))).finish()
    }
}

/// Only what is in use is saved: the frames at the start, and the captures, which end with the last LF.
impl<const N: usize> Carried for Stack<[u8; N]> {
    fn save(&self, put: &mut dyn FnMut(u8)) {
        let end = self.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last as u16 + 1);
        [self.depth, self.captured, end].into_iter().flat_map(u16::to_le_bytes).for_each(&mut *put);
        put(self.past_first_line.into());
        self.in_use(end).filter_map(|index| self.bytes.get(index).copied()).for_each(put);
    }

    fn restore(take: &mut dyn FnMut() -> u8) -> Self {
        let [depth, captured, end] = [(); 3].map(|()| u16::from_le_bytes([take(), take()]));
        let mut stack = Self { depth, captured, past_first_line: take() != 0, bytes: [0; N] };
        for index in stack.in_use(end) {
            if let Some(byte) = stack.bytes.get_mut(index) {
                *byte = take();
            }
        }
        stack
    }
}

impl<const N: usize> Stack<[u8; N]> {
    fn in_use(&self, end: u16) -> impl Iterator<Item = usize> + use<N> {
        let frames = 0..(usize::from(self.depth) + 1) * Stack::FRAME_BYTES;
        frames.chain(end.saturating_sub(self.captured).into()..end.into())
    }
}
