//! Writing text with its markup, a character at a time. This defines the output of every format.
//!
//! Bare metal uses nothing else. Elsewhere the [`Canvas`](super::canvas::Canvas) writes most of the text faster,
//! and comes here for what is rare: line numbers, control characters and text beyond ASCII.

use core::ops::Range;

use super::Renderer;
use super::buffer::{Buffer, Padded};
use super::canvas::Layer;
use super::lines::Lines;
use super::markup::Role;
use super::tags::Tags;
use super::visible::{Character, replace_if_harmful};
use crate::digits::{MOST_DIGITS, decimal};
use crate::utf8::{self, Start};
use crate::{AnyStyle, Kind, Token};

/// Writes one range of a text from left to right. It closes every tag before a line ending.
pub(super) struct Writer<'a, 't> {
    pub(super) tags: &'a mut Tags<'t>,
    pub(super) lines: &'a mut Lines<'t>,
    pub(super) text: &'a [u8],
    /// The next byte to write.
    pub(super) pos: usize,
    pub(super) end: usize,
    /// The role of text between tokens.
    pub(super) gap: Role,
    /// What closes the tag that is open, if one is. It is empty for a role that needs no tag.
    pub(super) closer: Option<Padded>,
    /// Whether the `<span>` around a marked line is open.
    is_in_mark: bool,
    pub(super) buffer: Buffer<'a>,
    /// Where the canvas keeps a copy of the text that it is writing.
    pub(super) copy: &'a mut Layer,
}

impl<'a, 't> Writer<'a, 't> {
    /// `default` is the style of text between tokens.
    #[inline]
    pub(super) fn new(
        Renderer { tags, lines, copy }: &'a mut Renderer<'t>,
        text: &'a [u8],
        range: Range<usize>,
        default: AnyStyle<'_>,
        buffer: Buffer<'a>,
    ) -> Self {
        let (pos, end) = (utf8::boundary(text, range.start), range.end.min(text.len()));
        let gap = tags.markup.role(default, Kind::Text);
        Self { tags, lines, text, pos, end, gap, closer: None, is_in_mark: false, buffer, copy }
    }

    /// Writes the text up to the end of the last token. The tokens' offsets count from `origin`.
    ///
    /// Neighbours that have the same role share a tag.
    #[inline]
    pub(super) fn write_tokens<'s, S>(&mut self, origin: usize, tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        let mut last = None;
        for token in tokens {
            let role = self.tags.markup.role(token.style().into(), token.kind());
            if last != Some((token.range().start, role)) {
                self.write_gap(origin + token.range().start);
            }
            self.write_up_to(origin + token.range().end, &role);
            if self.buffer.has_failed() {
                return;
            }
            last = Some((token.range().end, role));
        }
    }

    /// Writes what follows the last token.
    pub(super) fn finish(&mut self) {
        self.write_gap(self.end);
        self.close_mark();
        self.buffer.flush();
    }

    #[inline(never)]
    fn write_gap(&mut self, end: usize) {
        self.close_tag();
        self.write_up_to(end, &{ self.gap });
        self.close_tag();
    }

    /// It goes past `end` to finish a character.
    #[inline(never)]
    fn write_up_to(&mut self, end: usize, role: &Role) {
        let end = end.min(self.end);
        while self.pos < end && !self.buffer.has_failed() {
            self.write_character(role);
            self.copy_harmless(end);
        }
    }

    /// Writes the character at `pos`, after opening the role's tag if no tag is open.
    #[inline(never)]
    pub(super) fn write_character(&mut self, role: &Role) {
        let rest = self.text.get(self.pos..).unwrap_or_default();
        self.enter_line();
        let Some(&byte) = rest.first() else { return };
        if is_ending(rest) {
            self.close_tag();
            self.close_mark();
            self.lines.at_start |= byte == b'\n';
        } else if self.closer.is_none() {
            self.closer = Some(self.open(role));
        }
        if let Some(entity) = self.tags.markup.format.entity(byte) {
            self.buffer.push_padded(entity);
            self.pos += 1;
            return;
        }
        self.pos += match replace_if_harmful(rest, |replacement| self.buffer.push(replacement)) {
            Character::Replaced(length) => length,
            Character::Harmless(length) => {
                self.buffer.push_start::<4>(rest, length);
                length
            }
        };
    }

    /// If a tag is open, copies some of the characters that follow, as long as they need no escape and end by `end`.
    #[inline]
    pub(super) fn copy_harmless(&mut self, end: usize) {
        const MOST_BYTES: usize = 64;
        if self.closer.is_none() {
            return;
        }
        let rest = self.text.get(self.pos..).unwrap_or_default();
        let allowed = rest.get(..end.saturating_sub(self.pos).min(MOST_BYTES)).unwrap_or_default();
        let mut length = 0;
        loop {
            length += match allowed.get(length..) {
                Some(next @ [0xc3..=0xff, ..]) if !crate::BARE_METAL => match utf8::first(next) {
                    Start::Char(length) => length,
                    Start::Invalid(_) => break,
                },
                Some([b'?'..=b'~' | b'('..=b';' | b' ', ..]) => 1,
                _ => break,
            };
        }
        self.buffer.push_start::<MOST_BYTES>(rest, length);
        self.pos += length;
    }

    /// Writes the tag for a role, and gives what closes it.
    fn open(&mut self, role: &Role) -> Padded {
        let Self { lines, tags, .. } = self;
        // An ANSI reset ends the line's mark too, so the mark is repeated before every tag.
        let repeats_mark = lines.is_marked && !tags.markup.format.nests;
        let close_mark =
            if repeats_mark { tags.open(&Role::MarkedLine, &mut self.buffer) } else { Padded::EMPTY };
        let close = tags.open(role, &mut self.buffer);
        if close.len() > 0 { close } else { close_mark }
    }

    #[inline]
    pub(super) fn close_tag(&mut self) {
        if let Some(closer) = self.closer.take() {
            self.buffer.push_padded(&closer);
        }
    }

    /// Whether a line number or a mark must come before the next character, or before each tag.
    #[inline]
    pub(super) fn owes_line_markup(&self) -> bool {
        let lines = &self.lines;
        lines.are_counted() && (lines.at_start || lines.is_marked && !self.is_in_mark)
    }

    /// Writes what is due before the text at `pos`: the start of a mark, and a line number.
    #[inline]
    pub(super) fn enter_line(&mut self) {
        if self.owes_line_markup() {
            self.write_line_markup();
        }
    }

    #[inline(never)]
    fn write_line_markup(&mut self) {
        let Self { lines, tags, .. } = self;
        let number = lines.at_start.then(|| lines.begin());
        // An empty line gets its mark too, but the ending of a line that has been written does not get another.
        if lines.is_marked
            && tags.markup.format.nests
            && !self.is_in_mark
            && (number.is_some() || !is_ending(self.text.get(self.pos..).unwrap_or_default()))
        {
            tags.open(&Role::MarkedLine, &mut self.buffer);
            self.is_in_mark = true;
        }
        if let (Some(number), Some(write_number)) = (number, lines.write_number) {
            write_number(self, number);
        }
    }

    #[inline]
    fn close_mark(&mut self) {
        if core::mem::take(&mut self.is_in_mark) {
            self.buffer.push_padded(&self.tags.markup.format.close);
        }
    }
}

/// Whether a text begins with a line ending.
const fn is_ending(rest: &[u8]) -> bool {
    matches!(rest, [b'\n', ..] | [b'\r', b'\n', ..])
}

/// Writes a number at the right of its columns, and a space.
pub(super) fn write_line_number(writer: &mut Writer<'_, '_>, number: usize) {
    let mut field = [b' '; MOST_DIGITS];
    let width = decimal(number, &mut field).len().max(writer.lines.number_width);
    let close = writer.open(&Role::LineNumber);
    writer.buffer.push(field.get(MOST_DIGITS.saturating_sub(width)..).unwrap_or_default());
    writer.buffer.push_padded(&const { Padded::new(" ") });
    writer.buffer.push_padded(&close);
}
