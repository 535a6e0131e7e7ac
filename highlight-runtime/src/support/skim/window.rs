//! The piece of text that is classified at once.

use crate::support::class::padded;
use crate::support::vector::BLOCK;

/// A block and the byte after it.
pub(super) type Window = [u8; BLOCK + 1];

/// How many bytes of a block are skimmed. The last only tells what follows the others.
pub(super) const STRIDE: usize = BLOCK - 1;

#[inline(always)]
pub(super) fn window_at(text: &[u8], at: usize) -> Option<&Window> {
    text.get(at..at.wrapping_add(BLOCK + 1))?.first_chunk()
}

/// The window at `at`, filled up with LF past the end of the text.
#[inline(always)]
pub(in crate::support) fn padded_window_at<'a>(
    text: &'a [u8],
    at: usize,
    spare: &'a mut Option<Window>,
) -> &'a Window {
    window_at(text, at).unwrap_or_else(|| spare.insert(padded(text.get(at..).unwrap_or_default())))
}
