//! Writing text with its markup: the one loop behind every format.

use core::ops::Range;

use super::Renderer;
use super::buffer::{Buffer, Sink, Tag};
use super::inks::Ink;
use crate::theme::css::hex_digits;
use crate::utf8::{self, Start};
use crate::{AnyStyle, Kind, Look, Token};

/// Writes one range of a text from left to right. Markup is opened only when there is something to put in it,
/// and closed before each line ending.
pub(super) struct Pen<'a, 't> {
    renderer: &'a mut Renderer<'t>,
    text: &'a [u8],
    pos: usize,
    end: usize,
    /// The first byte from `pos` on that cannot simply be copied. One search serves many tokens.
    special: usize,
    /// The ink of what was written last, and the length of the closing markup that it is owed.
    ink: Ink,
    owed: usize,
    close: [u8; 32],
    line_number_tag: Option<Tag>,
    buffer: Buffer<'a>,
}

impl<'a, 't> Pen<'a, 't> {
    #[inline]
    pub(super) fn new(
        renderer: &'a mut Renderer<'t>,
        text: &'a [u8],
        range: Range<usize>,
        sink: Sink<'a>,
    ) -> Self {
        let (pos, end) = (utf8::boundary(text, range.start), range.end.min(text.len()));
        let dialect = renderer.inks.dialect;
        let mut close = [0; 32];
        close.iter_mut().zip(dialect.close.bytes()).for_each(|(slot, byte)| *slot = byte);
        let special = (dialect.find_special)(text, pos, end);
        let buffer = Buffer::new(sink);
        Self {
            renderer,
            text,
            pos,
            end,
            special,
            ink: Ink::NONE,
            owed: 0,
            close,
            line_number_tag: None,
            buffer,
        }
    }

    /// Chooses the look of text between tokens. It must be called before anything is written.
    pub(super) fn set_default(&mut self, look: Option<Look>) {
        self.load(Ink::GAP, Kind::Text, look);
    }

    /// Writes the text up to the end of the last token, whose offsets count from `origin`.
    #[inline]
    pub(super) fn tokens<'s, S>(&mut self, origin: usize, tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        let grammar_colors = self.renderer.inks.theme.grammar_colors;
        let plain_gaps = self.renderer.inks.tag(Ink::GAP).is_empty();
        for token in tokens {
            let ink = Ink::of(token.kind());
            self.load(ink, token.kind(), if grammar_colors { token.style().into().look() } else { None });
            if plain_gaps && self.renderer.inks.tag(ink).is_empty() {
                continue;
            }
            self.write_up_to(origin + token.range().start, Ink::GAP);
            self.write_up_to(origin + token.range().end, ink);
            if self.has_failed() {
                break;
            }
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.buffer.has_failed()
    }

    /// Writes what follows the last token.
    pub(super) fn finish(&mut self) {
        self.write_lines(self.end, Ink::GAP);
        self.close();
        self.buffer.flush();
    }

    #[inline]
    fn load(&mut self, ink: Ink, kind: Kind, own_look: Option<Look>) {
        let own_look = own_look.filter(|_| self.renderer.inks.theme.grammar_colors);
        if !self.renderer.inks.holds(ink, kind, own_look) {
            self.renderer.inks.fill(ink, kind, own_look);
            if self.ink == ink {
                self.ink = Ink::NONE;
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_up_to(&mut self, end: usize, ink: Ink) {
        if crate::BARE_METAL || end > self.special {
            self.write_lines(end.min(self.end), ink);
        } else if end > self.pos {
            self.copy_up_to(end, ink);
        }
    }

    #[inline(never)]
    fn write_lines(&mut self, end: usize, ink: Ink) {
        while self.pos < end && !self.has_failed() {
            if self.pos < self.special {
                self.copy_up_to(end.min(self.special), ink);
            }
            if self.pos < end {
                self.write_special(ink);
                self.special = match self.text.get(self.pos) {
                    Some(0x80..) => self.pos,
                    _ => (self.renderer.inks.dialect.find_special)(self.text, self.pos, self.end),
                };
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn copy_up_to(&mut self, end: usize, ink: Ink) {
        self.open(ink);
        self.buffer.push_start(self.text.get(self.pos..).unwrap_or_default(), end - self.pos);
        self.pos = end;
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn open(&mut self, ink: Ink) {
        if self.ink != ink {
            self.close();
            self.number_line();
            let tag = self.renderer.inks.tag(ink);
            tag.write_to(&mut self.buffer);
            self.owed = if tag.is_empty() { 0 } else { self.renderer.inks.dialect.close.len() };
            self.ink = ink;
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn close(&mut self) {
        self.buffer.push_start(&self.close, self.owed);
        (self.ink, self.owed) = (Ink::NONE, 0);
    }

    /// Writes the character or line ending at `pos`.
    #[inline]
    fn write_special(&mut self, ink: Ink) {
        let rest = self.text.get(self.pos..).unwrap_or_default();
        if let [b'\n', ..] | [b'\r', b'\n', ..] = rest {
            self.close();
            self.number_line();
            self.buffer.push_start(rest, 1);
            self.renderer.number_due = self.renderer.first_line.is_some() && rest.first() == Some(&b'\n');
            self.pos += 1;
            return;
        }
        self.open(ink);
        let mut replace = |length: usize, visible: &[u8]| {
            self.buffer.push(visible);
            length
        };
        self.pos += match *rest {
            [b'<', ..] => replace(1, b"&lt;"),
            [b'>', ..] => replace(1, b"&gt;"),
            [b'&', ..] => replace(1, b"&amp;"),
            [b'"', ..] => replace(1, b"&quot;"),
            [b'\'', ..] => replace(1, b"&#39;"),
            // Unicode's control pictures, which begin at U+2400.
            [control @ ..0x20, ..] => replace(1, &[0xe2, 0x90, 0x80 + control]),
            [0x7f, ..] => replace(1, "\u{2421}".as_bytes()),
            [0xc2, control @ 0x80..0xa0, ..] => {
                replace(0, "\u{2039}".as_bytes());
                replace(0, &hex_digits(control));
                replace(2, "\u{203a}".as_bytes())
            }
            _ => match utf8::first(rest) {
                Start::Invalid(length) => replace(length.max(1), "\u{fffd}".as_bytes()),
                Start::Char(length) => {
                    self.buffer.push_start(rest, length);
                    length
                }
            },
        };
    }

    #[inline]
    fn number_line(&mut self) {
        if self.renderer.number_due {
            self.write_line_number();
        }
    }

    #[inline(never)]
    fn write_line_number(&mut self) {
        const LEAST_DIGITS: usize = 4;
        let mut field = [b' '; 21];
        let (mut number, mut digits) = (self.renderer.next_line, 0);
        for slot in field.iter_mut().rev().skip(1) {
            (*slot, number, digits) = (b'0' + (number % 10) as u8, number / 10, digits + 1);
            if number == 0 {
                break;
            }
        }
        let tag = self.line_number_tag.get_or_insert_with(|| self.renderer.inks.line_number_tag());
        tag.write_to(&mut self.buffer);
        self.buffer.push(field.get(field.len() - 1 - digits.max(LEAST_DIGITS)..).unwrap_or_default());
        if !tag.is_empty() {
            self.buffer.push(self.renderer.inks.dialect.close.as_bytes());
        }
        self.renderer.next_line = self.renderer.next_line.saturating_add(1);
        self.renderer.number_due = false;
    }
}
