//! The least code that colours text for a terminal, for firmware.

use super::escape::{Escape, RESET};
use super::visible::{Character, replace_if_harmful};
use crate::{ColorDepth, Grammar, Kind, State, Theme, Tokens};

/// A theme's escape sequence for each [`Kind`], worked out at compile time by
/// [`ansi_escapes!`](crate::ansi_escapes).
///
/// It colours text in far less flash and stack than a [`Renderer`](crate::Renderer), and makes control characters
/// and invalid UTF-8 harmless in the same way. It has no line numbers, colours by kind alone, and leaves a
/// byte-order mark and CRLF to the grammar.
///
/// ```
/// # use rubricate::json;
/// use highlight_runtime::{AnsiEscapes, ColorDepth, Theme, ansi_escapes};
///
/// static COLORS: AnsiEscapes = ansi_escapes!(Theme::TERMINAL, ColorDepth::Ansi16);
///
/// let (mut state, mut serial) = (json::State::default(), Vec::new());
/// COLORS.write(b"1\n", &mut state, |bytes| serial.extend_from_slice(bytes));
/// assert_eq!(serial, b"\x1b[91m1\x1b[0m\n");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct AnsiEscapes {
    /// For each kind in order, the length of its sequence and then the sequence.
    table: &'static [u8],
}

/// Makes the [`AnsiEscapes`] of a constant [`Theme`] for a [`ColorDepth`], at compile time.
#[macro_export]
macro_rules! ansi_escapes {
    ($theme:expr, $depth:expr $(,)?) => {
        $crate::AnsiEscapes::from_table(
            &const {
                let mut table = [0; $crate::AnsiEscapes::fill_table(&$theme, $depth, &mut [])];
                $crate::AnsiEscapes::fill_table(&$theme, $depth, &mut table);
                table
            },
        )
    };
}

impl AnsiEscapes {
    /// Colours one or more whole lines, of which the last needs no ending, and hands the output to `write` in
    /// small pieces. `state` is that before the lines, and becomes that after them. Each line ends with the colours reset.
    #[inline]
    pub fn write<G: Grammar>(&self, lines: &[u8], state: &mut State<G>, mut write: impl FnMut(&[u8])) {
        let (mut tokens, mut pos) = (Tokens::new(lines, 0..lines.len(), *state), 0);
        for token in &mut tokens {
            pos = self.write_piece(lines, pos, token.range().start, Kind::Text, &mut write);
            pos = self.write_piece(lines, pos, token.range().end, token.kind(), &mut write);
        }
        self.write_piece(lines, pos, lines.len(), Kind::Text, &mut write);
        *state = tokens.finish();
    }

    /// Writes `text[pos..end]` and the rest of its last character. Returns where it stopped.
    #[inline(never)]
    fn write_piece(
        &self,
        text: &[u8],
        mut pos: usize,
        end: usize,
        kind: Kind,
        write: &mut dyn FnMut(&[u8]),
    ) -> usize {
        let escape = if pos < end { self.escape(kind).unwrap_or_default() } else { &[] };
        let mut is_open = false;
        loop {
            let rest = text.get(pos..).filter(|_| pos < end).unwrap_or_default();
            let is_colored = !escape.is_empty() && !matches!(rest, [] | [b'\n', ..] | [b'\r', b'\n', ..]);
            if is_colored != is_open {
                write(if is_colored { escape } else { RESET.as_bytes() });
                is_open = is_colored;
            }
            if rest.is_empty() {
                return pos;
            }
            pos += match replace_if_harmful(rest, &mut *write) {
                Character::Replaced(length) => length,
                Character::Harmless(length) => {
                    write(rest.get(..length).unwrap_or_default());
                    length
                }
            };
        }
    }

    fn escape(&self, kind: Kind) -> Option<&'static [u8]> {
        let (mut escape, mut rest) = (&[][..], self.table);
        for _ in 0..kind as usize + 1 {
            let (&length, after) = rest.split_first()?;
            (escape, rest) = after.split_at_checked(length.into())?;
        }
        Some(escape)
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn from_table(table: &'static [u8]) -> Self {
        Self { table }
    }

    /// Writes as much of the table as fits, and returns its whole length.
    #[doc(hidden)]
    pub const fn fill_table(theme: &Theme, depth: ColorDepth, table: &mut [u8]) -> usize {
        let (mut kinds, mut length) = (Kind::ALL, 0);
        while let [kind, later @ ..] = kinds {
            let escape = Escape::new(theme.look(*kind), depth);
            let bytes = escape.as_bytes();
            if length + bytes.len() < table.len() {
                table[length] = bytes.len() as u8;
                table.split_at_mut(length + 1).1.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
            }
            (kinds, length) = (later, length + 1 + bytes.len());
        }
        length
    }
}
