//! Checking that bytes are UTF-8, faster than `core` does where they are all ASCII.

use super::Shuffle;

/// Like `str::from_utf8`, without the reason for an error.
#[inline]
pub fn as_text(bytes: &[u8]) -> Option<&str> {
    // With no early exit, the optimiser makes this a loop of whole vectors.
    let is_ascii = || bytes.iter().fold(0, |all, byte| all | byte).is_ascii();
    if Shuffle::detect().is_some_and(|shuffle| shuffle.enable(is_ascii)) {
        // SAFETY: no byte has its top bit set, and ASCII is valid UTF-8.
        return Some(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes).ok()
}
