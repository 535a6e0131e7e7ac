//! The open frames between two lines, as bytes.

use core::fmt;

use super::engine::Engine;
use super::{MOST_RULES, Syntax};

/// What one line hands on to the next.
///
/// The first byte says whether a line has been begun. Then come the open frames, outermost first, and then zeros.
/// A frame is two bytes, for one more than its rule's number and for two flags, and then the texts that it keeps.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Carried<const N: usize>([u8; N]);

const CONSUMED_LINE_FEED: u16 = 1 << 14;
const LOST_CONTENT_NAME: u16 = 1 << 15;

impl<const N: usize> Carried<N> {
    pub(super) fn of<S: Syntax>(engine: &Engine<'_, S>) -> Self {
        let mut bytes = [0; N];
        let mut free = bytes.iter_mut();
        let mut put = |more: &[u8]| more.iter().zip(&mut free).for_each(|(byte, free)| *free = *byte);
        put(&[engine.has_begun.into()]);
        let (frames, kept) = (engine.frames.as_slice(), engine.kept.as_slice());
        for (index, frame) in frames.iter().enumerate().skip(1) {
            let flag = |is_set: bool, flag: u16| if is_set { flag } else { 0 };
            let flags = flag(frame.consumed_line_feed, CONSUMED_LINE_FEED)
                | flag(frame.lost_content_name, LOST_CONTENT_NAME);
            put(&(frame.rule.wrapping_add(1) | flags).to_le_bytes());
            let texts_end = frames.get(index + 1).map_or(kept.len(), |above| above.kept.into());
            put(kept.get(frame.kept.into()..texts_end).unwrap_or_default());
        }
        Self(bytes)
    }

    /// Opens the frames in a new engine. It stops at the zeros, or at bytes that another grammar wrote.
    pub(super) fn reopen<S: Syntax>(&self, engine: &mut Engine<'_, S>) -> Option<()> {
        let mut bytes = self.0.iter().copied();
        engine.has_begun = bytes.next()? != 0;
        while engine.frames.room() > 1 {
            let stored = u16::from_le_bytes([bytes.next()?, bytes.next()?]);
            let number = (stored & MOST_RULES as u16).checked_sub(1)?;
            let (definition, kept) = (*S::RULES.get(usize::from(number))?, engine.kept.len() as u8);
            for _ in definition.body?.kept {
                let length = bytes.next()?;
                engine.kept.push(length)?;
                bytes.by_ref().take(length.into()).try_for_each(|byte| engine.kept.push(byte))?;
            }
            let frame = engine.push_frame(number, definition, kept)?;
            frame.consumed_line_feed = stored & CONSUMED_LINE_FEED != 0;
            if stored & LOST_CONTENT_NAME != 0 {
                frame.lose_content_name();
            }
        }
        Some(())
    }
}

impl<const N: usize> crate::support::Carried for Carried<N> {
    fn save(&self, put: &mut dyn FnMut(u8)) {
        self.0.iter().copied().for_each(put);
    }

    fn restore(take: &mut dyn FnMut() -> u8) -> Self {
        Self([(); N].map(|()| take()))
    }
}

impl<const N: usize> Default for Carried<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> fmt::Debug for Carried<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = self.0.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        formatter.debug_list().entries(self.0.iter().take(used)).finish()
    }
}
