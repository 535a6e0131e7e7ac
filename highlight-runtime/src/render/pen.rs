//! Writing text with its markup: the one loop behind every format.

use core::ops::Range;

use super::Renderer;
use super::buffer::{Buffer, Padded, Sink};
use super::dialect::Mask;
use super::inks::Ink;
use crate::support::Class;
use crate::theme::css::hex_digits;
use crate::utf8::{self, Start};
use crate::{AnyStyle, Kind, Look, Token};

const BLOCK: usize = Mask::BITS as usize;

/// Writes one range of a text from left to right. No markup is empty, or holds a line ending.
pub(super) struct Pen<'a, 't> {
    renderer: &'a mut Renderer<'t>,
    text: &'a [u8],
    pos: usize,
    end: usize,
    /// The first byte from `pos` on that cannot simply be copied, or else `end`. One search serves many tokens.
    special: usize,
    /// A bit for it, and for each later one in the block that begins at `block`.
    specials: Mask,
    block: usize,
    /// For text between tokens.
    gap: Ink,
    /// Whether such text has neither markup nor line numbers, so that its lines need not be found.
    plain_gaps: bool,
    buffer: Buffer<'a>,
}

impl<'a, 't> Pen<'a, 't> {
    /// `default` is the own look of text between tokens.
    #[inline]
    pub(super) fn new(
        renderer: &'a mut Renderer<'t>,
        text: &'a [u8],
        range: Range<usize>,
        default: Option<Look>,
        sink: Sink<'a>,
    ) -> Self {
        let (pos, end) = (utf8::boundary(text, range.start), range.end.min(text.len()));
        let gap = Ink { kind: Kind::Text, own_look: default.filter(|_| renderer.inks.theme.grammar_colors) };
        let plain_gaps = renderer.first_line.is_none() && renderer.inks.tag(gap).is_empty();
        let specials = (renderer.inks.dialect.specials)(text, pos);
        // The search goes on from here when it is first needed.
        let special = end.min(pos + specials.trailing_zeros() as usize);
        Self {
            renderer,
            text,
            pos,
            end,
            special,
            specials,
            block: pos,
            gap,
            plain_gaps,
            buffer: Buffer::new(sink),
        }
    }

    /// Writes the text up to the end of the last token, whose offsets count from `origin`.
    #[inline]
    pub(super) fn tokens<'s, S>(&mut self, origin: usize, tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        if self.renderer.inks.theme.grammar_colors || crate::BARE_METAL {
            let used = self.renderer.inks.theme.grammar_colors;
            self.merge(origin, tokens, |style: S| style.into().look().filter(|_| used));
        } else {
            self.merge(origin, tokens, |_| None);
        }
    }

    /// Joins neighbours of one ink, to spare the markup between them.
    #[inline]
    fn merge<S: Copy>(
        &mut self,
        origin: usize,
        tokens: impl Iterator<Item = Token<S>>,
        own_look: impl Fn(S) -> Option<Look>,
    ) {
        let (mut held, mut held_ink) = (0..0, Ink { kind: Kind::Text, own_look: None });
        for token in tokens {
            let range = origin + token.range().start..origin + token.range().end;
            let ink = Ink { kind: token.kind(), own_look: own_look(token.style()) };
            if (range.start == held.end) & (ink == held_ink) {
                held.end = range.end;
                continue;
            }
            if !self.try_short(held.clone(), held_ink) {
                self.write_token(held, held_ink);
                if self.has_failed() {
                    return;
                }
            }
            (held, held_ink) = (range, ink);
        }
        self.write_token(held, held_ink);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.buffer.has_failed()
    }

    /// Writes what follows the last token.
    pub(super) fn finish(&mut self) {
        self.write_token(self.end..self.end, self.gap);
        self.buffer.flush();
    }

    /// Does what [`Self::write_token`] would for most tokens: a short one after a short gap, with nothing to escape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_short(&mut self, Range { start, end }: Range<usize>, ink: Ink) -> bool {
        let (gap, count) = (start.wrapping_sub(self.pos), end.wrapping_sub(start));
        let done = !crate::BARE_METAL
            && self.plain_gaps
            && start < end
            && end <= self.special
            && self.line_end(start, end) == end
            && self.buffer.try_token(
                self.text.get(self.pos..).unwrap_or_default(),
                gap,
                count,
                self.renderer.inks.tag(ink),
            );
        if done {
            self.pos = end;
        }
        done
    }

    /// Writes a token and the gap before it.
    #[inline(never)]
    fn write_token(&mut self, Range { start, end }: Range<usize>, ink: Ink) {
        if self.plain_gaps {
            self.write_text(start.min(self.end));
        } else {
            self.write_lines(start.min(self.end), self.gap);
        }
        self.write_lines(end.min(self.end), ink);
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn write_lines(&mut self, end: usize, ink: Ink) {
        while self.pos < end && !self.has_failed() {
            if self.renderer.number_due {
                self.write_line_number();
            }
            let line_end = self.line_end(self.pos, end);
            let is_crlf =
                self.text.get(line_end.wrapping_sub(1)..).is_some_and(|rest| rest.starts_with(b"\r\n"));
            let content_end = line_end - usize::from(is_crlf);
            if self.pos < content_end {
                let tag = self.renderer.inks.tag(ink);
                let close = tag.close;
                self.buffer.push_tag(tag);
                self.write_text(content_end);
                self.buffer.push_padded(&close);
            }
            if is_crlf {
                self.write_text(line_end);
            }
            if line_end < end {
                self.buffer.push_padded(&const { Padded::new("\n") });
                self.pos = line_end + 1;
                self.renderer.number_due = self.renderer.first_line.is_some();
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn line_end(&self, from: usize, to: usize) -> usize {
        if crate::BARE_METAL {
            (from..to).find(|&at| self.text.get(at) == Some(&b'\n')).unwrap_or(to)
        } else {
            const { Class::new(b"\n") }.find(self.text, from, to)
        }
    }

    /// Writes text with no markup but its escapes. It goes past `end` to finish a character.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn write_text(&mut self, end: usize) {
        while self.special < end {
            self.copy_up_to(self.special);
            self.pass_special();
        }
        self.copy_up_to(end);
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn copy_up_to(&mut self, end: usize) {
        let count = end.saturating_sub(self.pos);
        self.buffer.push_start::<96>(self.text.get(self.pos..).unwrap_or_default(), count);
        self.pos += count;
    }

    /// Writes the character at `special` unless that is done, and finds the next.
    #[inline(never)]
    fn pass_special(&mut self) {
        if self.specials != 0 && self.pos == self.special {
            match entity(self.text.get(self.pos).copied().unwrap_or(0)) {
                entity if entity.len() > 0 => {
                    self.buffer.push_padded(entity);
                    self.pos += 1;
                }
                _ => self.write_character(),
            }
        }
        self.specials &= self.specials.wrapping_sub(1);
        while self.specials == 0 && self.block + BLOCK < self.end {
            self.block += BLOCK;
            self.specials = (self.renderer.inks.dialect.specials)(self.text, self.block);
        }
        self.special = self.end.min(self.block + self.specials.trailing_zeros() as usize);
    }

    /// Writes the control character, or the character beyond ASCII, that is at `pos`.
    #[inline(never)]
    fn write_character(&mut self) {
        let rest = self.text.get(self.pos..).unwrap_or_default();
        let mut replace = |length: usize, visible: &[u8]| {
            self.buffer.push(visible);
            length
        };
        self.pos += match *rest {
            [b'\r', b'\n', ..] => replace(1, b"\r"),
            // Unicode's control pictures: U+2400 on, and U+2421 for DEL.
            [control @ (..0x20 | 0x7f), ..] => replace(1, &[0xe2, 0x90, 0x80 + control.min(0x21)]),
            [0xc2, control @ 0x80..0xa0, ..] => {
                replace(0, "\u{2039}".as_bytes());
                replace(0, &hex_digits(control));
                replace(2, "\u{203a}".as_bytes())
            }
            _ => match utf8::first(rest) {
                Start::Invalid(length) => replace(length, "\u{fffd}".as_bytes()),
                Start::Char(length) => {
                    self.buffer.push_start::<4>(rest, length);
                    length
                }
            },
        };
    }

    #[inline(never)]
    fn write_line_number(&mut self) {
        const MOST_DIGITS: usize = 20;
        const LEAST_DIGITS: usize = 4;
        let mut field = [b' '; MOST_DIGITS + 8];
        let (mut number, mut first) = (self.renderer.next_line, 0);
        for (index, slot) in field.iter_mut().enumerate().take(MOST_DIGITS).rev() {
            (*slot, number, first) = (b'0' + (number % 10) as u8, number / 10, index);
            if number == 0 {
                break;
            }
        }
        let first = first.min(MOST_DIGITS - LEAST_DIGITS);
        let tag = self.renderer.inks.line_number_tag();
        self.buffer.push_tag(tag);
        self.buffer.push_start::<8>(field.get(first..).unwrap_or_default(), MOST_DIGITS + 1 - first);
        self.buffer.push_padded(&tag.close);
        (self.renderer.next_line, self.renderer.number_due) =
            (self.renderer.next_line.saturating_add(1), false);
    }
}

/// What HTML has for a byte, if anything. Only HTML's dialects take these bytes for special.
#[inline]
fn entity(byte: u8) -> &'static Padded {
    match byte {
        b'<' => &const { Padded::new("&lt;") },
        b'>' => &const { Padded::new("&gt;") },
        b'&' => &const { Padded::new("&amp;") },
        b'"' => &const { Padded::new("&quot;") },
        b'\'' => &const { Padded::new("&#39;") },
        _ => &Padded::EMPTY,
    }
}
