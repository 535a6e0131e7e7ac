//! Writing text with its markup: the one loop behind every format.

use core::ops::Range;

use super::Renderer;
use super::buffer::{Buffer, Padded, Sink};
use super::markup::{Markup, Mask, Role};
use super::visible::{Character, replace_if_harmful};
use crate::digits::{MOST_DIGITS, decimal};
use crate::support::Class;
use crate::utf8::{self, Start};
use crate::{AnyStyle, Kind, Token};

const BLOCK: usize = Mask::BITS as usize;

/// Writes one range of a text from left to right. It closes every tag before a line ending.
pub(super) struct Writer<'a, 't> {
    renderer: &'a mut Renderer<'t>,
    text: &'a [u8],
    pos: usize,
    end: usize,
    /// The first byte from `pos` on that needs an escape or a check, or else `end`. One search serves many tokens.
    special: usize,
    /// A bit for that byte, and for each later one in the block of text that begins at `block`.
    specials: Mask,
    block: usize,
    /// The role of text between tokens.
    gap: Role,
    /// Whether such text can be copied without looking for line endings in it.
    has_plain_gaps: bool,
    /// Whether the `<span>` around a marked line is open.
    is_in_mark: bool,
    buffer: Buffer<'a>,
}

impl<'a, 't> Writer<'a, 't> {
    /// `default` is the style of text between tokens.
    #[inline]
    pub(super) fn new(
        renderer: &'a mut Renderer<'t>,
        text: &'a [u8],
        range: Range<usize>,
        default: AnyStyle<'_>,
        sink: Sink<'a>,
    ) -> Self {
        let (pos, end) = (utf8::boundary(text, range.start), range.end.min(text.len()));
        let gap = role_of(&renderer.tags.markup, default, Kind::Text);
        let has_plain_gaps = !renderer.lines.are_counted() && renderer.tags.is_plain(&gap);
        let specials = (renderer.tags.markup.format.find_specials)(text, pos);
        // If this block has none, `pass_special` goes on to the next when it gets here.
        let special = end.min(pos + specials.trailing_zeros() as usize);
        let buffer = Buffer::new(sink);
        Self {
            renderer,
            text,
            pos,
            end,
            special,
            specials,
            block: pos,
            gap,
            has_plain_gaps,
            is_in_mark: false,
            buffer,
        }
    }

    /// Writes the text up to the end of the last token. The tokens' offsets count from `origin`.
    #[inline]
    pub(super) fn write_tokens<'s, S>(&mut self, origin: usize, mut tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        // Most tokens need only their kind, and have a faster loop. It stops at the first that needs its style.
        let mut first_styled = None;
        if !crate::BARE_METAL && !self.renderer.tags.markup.theme.grammar_colors {
            let by_kind = tokens.by_ref().map_while(|token| match token.style().into().themed() {
                None => Some((token.range(), Role::Kind(token.kind()))),
                Some(_) => first_styled.replace(token).and(None),
            });
            self.write_pieces(origin, by_kind);
            if first_styled.is_none() {
                return;
            }
        }
        self.write_styled_tokens(origin, first_styled.into_iter().chain(tokens));
    }

    /// Like [`Self::write_tokens`], for tokens whose look is likely to depend on their style.
    #[inline]
    pub(super) fn write_styled_tokens<'s, S>(&mut self, origin: usize, tokens: impl Iterator<Item = Token<S>>)
    where
        S: Copy + Into<AnyStyle<'s>>,
    {
        let markup = self.renderer.tags.markup;
        let piece = |token: Token<S>| (token.range(), role_of(&markup, token.style().into(), token.kind()));
        self.write_pieces(origin, tokens.map(piece));
    }

    /// Joins neighbours that have the same role, to spare the markup between them.
    #[inline]
    fn write_pieces(&mut self, origin: usize, pieces: impl Iterator<Item = (Range<usize>, Role)>) {
        let (mut held, mut held_role) = (0..0, Role::Kind(Kind::Text));
        for (range, role) in pieces {
            let range = origin + range.start..origin + range.end;
            if (range.start == held.end) & (role == held_role) {
                held.end = range.end;
                continue;
            }
            if !self.try_short_piece(held.clone(), held_role) {
                self.write_piece(held, held_role);
                if self.has_failed() {
                    return;
                }
            }
            (held, held_role) = (range, role);
        }
        self.write_piece(held, held_role);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.buffer.has_failed()
    }

    /// Writes what follows the last token.
    pub(super) fn finish(&mut self) {
        self.write_piece(self.end..self.end, self.gap);
        self.close_mark();
        self.buffer.flush();
    }

    /// The common case of [`Self::write_piece`]: a short piece after a short gap, with nothing to escape.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_short_piece(&mut self, Range { start, end }: Range<usize>, role: Role) -> bool {
        let (gap, count) = (start.wrapping_sub(self.pos), end.wrapping_sub(start));
        let is_done = !crate::BARE_METAL
            && self.has_plain_gaps
            && start < end
            && end <= self.special
            && self.line_end(start, end) == end
            && self.renderer.tags.cached(&role).is_some_and(|tag| {
                self.buffer.try_token(self.text.get(self.pos..).unwrap_or_default(), gap, count, tag)
            });
        if is_done {
            self.pos = end;
        }
        is_done
    }

    /// Writes a piece of text, and the gap before it.
    #[inline(never)]
    fn write_piece(&mut self, Range { start, end }: Range<usize>, role: Role) {
        if self.has_plain_gaps {
            self.write_text(start.min(self.end));
        } else {
            self.write_lines(start.min(self.end), &{ self.gap });
        }
        self.write_lines(end.min(self.end), &role);
    }

    /// Writes the text up to `end`, with a tag around each line's part of it.
    #[inline]
    fn write_lines(&mut self, end: usize, role: &Role) {
        while self.pos < end && !self.has_failed() {
            if self.renderer.lines.are_counted() {
                self.enter_line();
            }
            let line_end = self.line_end(self.pos, end);
            let is_crlf =
                self.text.get(line_end.wrapping_sub(1)..).is_some_and(|rest| rest.starts_with(b"\r\n"));
            let content_end = line_end - usize::from(is_crlf);
            if self.pos < content_end {
                let close = self.open(role);
                self.write_text(content_end);
                self.buffer.push_padded(&close);
            }
            if is_crlf {
                self.close_mark();
                self.write_text(line_end);
            }
            if line_end < end {
                self.close_mark();
                self.buffer.push_padded(&const { Padded::new("\n") });
                (self.pos, self.renderer.lines.at_start) = (line_end + 1, true);
            }
        }
    }

    /// Writes the tag for a role, and gives what closes it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn open(&mut self, role: &Role) -> Padded {
        if self.renderer.lines.is_marked && !self.renderer.tags.markup.format.nests {
            return self.open_with_mark(role);
        }
        self.renderer.tags.open(role, &mut self.buffer)
    }

    /// An ANSI reset ends the line's mark too, so the mark is repeated before every piece.
    #[cold]
    fn open_with_mark(&mut self, role: &Role) -> Padded {
        let close_mark = self.renderer.tags.open(&Role::MarkedLine, &mut self.buffer);
        let close = self.renderer.tags.open(role, &mut self.buffer);
        if close.len() > 0 { close } else { close_mark }
    }

    /// Writes what is due before the text at `pos`: the start of a mark, and a line number.
    #[inline(never)]
    fn enter_line(&mut self) {
        let number = self.renderer.lines.at_start.then(|| self.renderer.lines.begin());
        let Renderer { lines, tags } = &mut *self.renderer;
        // An empty line gets its mark too, but the ending of a line that has been written does not get another.
        let is_at_ending = matches!(self.text.get(self.pos..), Some([b'\n', ..] | [b'\r', b'\n', ..]));
        if lines.is_marked
            && tags.markup.format.nests
            && !self.is_in_mark
            && (number.is_some() || !is_at_ending)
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
            self.buffer.push_padded(&self.renderer.tags.markup.format.close);
        }
    }

    #[inline]
    fn line_end(&self, from: usize, to: usize) -> usize {
        if crate::BARE_METAL {
            (from..to).find(|&at| self.text.get(at) == Some(&b'\n')).unwrap_or(to)
        } else {
            const { Class::new(b"\n") }.find(self.text, from, to)
        }
    }

    /// Writes text with no markup but its escapes. It goes past `end` to finish a character.
    #[inline]
    fn write_text(&mut self, end: usize) {
        while self.special < end {
            self.copy_up_to(self.special);
            self.pass_special(end);
        }
        self.copy_up_to(end);
    }

    #[inline]
    fn copy_up_to(&mut self, end: usize) {
        let count = end.saturating_sub(self.pos);
        self.buffer.push_start::<96>(self.text.get(self.pos..).unwrap_or_default(), count);
        self.pos += count;
    }

    /// Writes the character at `special`, if there is one, and finds the next. It may write more, up to `end`.
    #[inline(never)]
    fn pass_special(&mut self, end: usize) {
        if self.specials != 0 && self.pos == self.special {
            match entity(self.text.get(self.pos).copied().unwrap_or(0)) {
                entity if entity.len() > 0 => {
                    self.buffer.push_padded(entity);
                    self.pos += 1;
                }
                _ => self.write_characters(end),
            }
        }
        // The bytes of this block that are behind us no longer count.
        let behind = self.pos.saturating_sub(self.block).min(BLOCK) as u32;
        self.specials &= Mask::MAX.checked_shl(behind).unwrap_or(0);
        while self.specials == 0 && self.block + BLOCK < self.end {
            self.block = self.pos.max(self.block + BLOCK);
            self.specials = (self.renderer.tags.markup.format.find_specials)(self.text, self.block);
        }
        self.special = self.end.min(self.block + self.specials.trailing_zeros() as usize);
    }

    /// Writes the control character, or the character beyond ASCII, that is at `pos`. In most scripts more such
    /// characters follow, and it takes a few of those that begin before `end` too.
    #[inline(never)]
    fn write_characters(&mut self, end: usize) {
        const MOST_BYTES: usize = 48;
        let rest = self.text.get(self.pos..).unwrap_or_default();
        self.pos += match replace_if_harmful(rest, |replacement| self.buffer.push(replacement)) {
            Character::Replaced(length) => length,
            Character::Harmless(mut length) => {
                while !crate::BARE_METAL
                    && length < end.saturating_sub(self.pos).min(MOST_BYTES - 3)
                    && let Some(next @ [0xc3..=0xff, ..]) = rest.get(length..)
                    && let Start::Char(more) = utf8::first(next)
                {
                    length += more;
                }
                self.buffer.push_start::<MOST_BYTES>(rest, length);
                length
            }
        };
    }
}

/// Writes a number at the right of its columns, and a space.
pub(super) fn write_line_number(writer: &mut Writer<'_, '_>, number: usize) {
    let mut field = [b' '; MOST_DIGITS];
    let width = decimal(number, &mut field).len().max(writer.renderer.lines.number_width);
    let close = writer.open(&Role::LineNumber);
    writer.buffer.push(field.get(MOST_DIGITS.saturating_sub(width)..).unwrap_or_default());
    writer.buffer.push_padded(&const { Padded::new(" ") });
    writer.buffer.push_padded(&close);
}

#[inline]
fn role_of(markup: &Markup<'_>, style: AnyStyle<'_>, kind: Kind) -> Role {
    match style.themed() {
        Some(themed) if markup.format.has_classes => Role::Classes(kind, themed),
        _ => markup.theme.own_look(style).map_or(Role::Kind(kind), Role::Look),
    }
}

/// HTML's entity for a byte, if it has one. In ANSI output these bytes are not special, and never come here.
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
