//! Keeping text as text: what is written in place of a control character or of invalid UTF-8.

use crate::digits::hex_digits;
use crate::utf8::{self, Start};

/// What became of the first character of a text. Each variant holds its length in bytes.
pub(super) enum Character {
    /// It is harmless, and the caller should copy it.
    Harmless(usize),
    /// Something else was written in its place.
    Replaced(usize),
}

/// Looks at the first character of `rest`, and calls `write` with a replacement if it needs one.
#[inline]
pub(super) fn replace_if_harmful(rest: &[u8], mut write: impl FnMut(&[u8])) -> Character {
    match *rest {
        [b'\t' | b'\n' | b' '..=b'~', ..] | [b'\r', b'\n', ..] => Character::Harmless(1),
        [control @ (..0x20 | 0x7f), ..] => {
            // Unicode's control pictures: U+2400 on, and U+2421 for DEL.
            write(&[0xe2, 0x90, 0x80 + control.min(0x21)]);
            Character::Replaced(1)
        }
        [0xc2, control @ 0x80..0xa0, ..] => {
            write("\u{2039}".as_bytes());
            write(&hex_digits(control));
            write("\u{203a}".as_bytes());
            Character::Replaced(2)
        }
        _ => match utf8::first(rest) {
            Start::Char(length) => Character::Harmless(length),
            Start::Invalid(length) => {
                write("\u{fffd}".as_bytes());
                Character::Replaced(length)
            }
        },
    }
}
