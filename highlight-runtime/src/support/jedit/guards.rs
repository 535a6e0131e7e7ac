//! The guards of the generated arms, which decide whether a rule applies.
//!
//! A guard that matches text stores where the match ends, for the step that follows.

use super::units::{Unit, after_literal};
use super::{Features, Regex, Scan, Span};
use crate::BARE_METAL;
use crate::support::{Class, Cursor, find_line_feed};
use crate::target::out_of_line_on_bare_metal;

impl<F: Features> Scan<'_, F> {
    /// Whether the innermost open span is this one.
    #[inline]
    #[must_use]
    pub fn inside(&self, span: &Span<F>) -> bool {
        self.span.number == span.number
    }

    /// `AT_LINE_START`
    #[inline]
    #[must_use]
    pub fn at_line_start(&self) -> bool {
        self.is_line_start(self.cursor.pos)
    }

    /// `AT_WHITESPACE_END`
    #[inline]
    #[must_use]
    pub fn at_indent(&self) -> bool {
        self.cursor.pos == self.indent
    }

    /// `AT_WORD_START`
    #[inline]
    #[must_use]
    pub fn at_word_start(&self) -> bool {
        self.cursor.pos == self.word
    }

    /// `AT_LINE_START` on a `MARK_PREVIOUS`
    #[inline]
    #[must_use]
    pub fn word_at_line_start(&self) -> bool {
        self.is_line_start(self.word)
    }

    /// `AT_WHITESPACE_END` on a `MARK_PREVIOUS`
    #[inline]
    #[must_use]
    pub fn word_at_indent(&self) -> bool {
        self.word == self.indent
    }

    #[inline]
    fn is_line_start(&self, at: usize) -> bool {
        at == self.first || self.cursor.text.get(at.wrapping_sub(1)) == Some(&b'\n')
    }

    /// Matches these very bytes, which hold no line break.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(&mut self, literal: &[u8]) -> bool {
        let Cursor { text, pos, .. } = self.cursor;
        self.accept(
            text.get(pos..).is_some_and(|rest| rest.starts_with(literal)).then_some(pos + literal.len()),
        )
    }

    /// [`Self::at`] as one function that all rules share, which is slower and smaller.
    #[inline(never)]
    pub fn at_bytes(&mut self, literal: &[u8]) -> bool {
        let Cursor { text, pos, .. } = self.cursor;
        let is_here = literal.iter().enumerate().all(|(index, byte)| text.get(pos + index) == Some(byte));
        self.accept(is_here.then_some(pos + literal.len()))
    }

    /// Matches a literal unit by unit, which tells CR from CRLF and takes an invalid byte for U+FFFD.
    #[inline(never)]
    pub fn at_text(&mut self, literal: &[u8]) -> bool {
        self.accept(after_literal::<F>(self.cursor.text, self.cursor.pos, literal, false))
    }

    /// Matches a literal in either case.
    #[inline(never)]
    pub fn at_any_case(&mut self, literal: &[u8]) -> bool {
        self.accept(after_literal::<F>(self.cursor.text, self.cursor.pos, literal, true))
    }

    /// `HASH_CHAR`: whether the text begins so, in either case.
    #[must_use]
    pub fn begins_with(&self, prefix: &[u8]) -> bool {
        after_literal::<F>(self.cursor.text, self.cursor.pos, prefix, true).is_some()
    }

    /// `HASH_CHARS` beyond ASCII: whether the next unit has this upper case.
    #[must_use]
    pub fn upper_case_is(&self, unit: u16) -> bool {
        Unit::at::<F>(self.cursor.text, self.cursor.pos).upper::<F>().first_half::<F>() == unit
    }

    /// False if a few spaces and tabs come next, and then printable ASCII or LF that is not among `bytes`. It spares
    /// a regex that begins with `\s*` most of its attempts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn blanks_lead_to(&self, bytes: &[u8]) -> bool {
        let Cursor { text, pos, .. } = self.cursor;
        let Some(ahead) = text.get(pos..pos.wrapping_add(32)).and_then(<[u8]>::first_chunk) else {
            return true;
        };
        let blanks = const { Class::new(b" \t") }.leading(ahead);
        let next = ahead[blanks % 32];
        (blanks == 0) | !(next.is_ascii_graphic() | (next == b'\n')) | bytes.contains(&next)
    }

    /// Matches the escape that is in force.
    pub fn at_escape(&mut self) -> bool {
        let Cursor { text, pos, .. } = self.cursor;
        // A new line can change the escape, and the fast paths pass line ends without updating it.
        let later = self.escape_of_later_lines();
        if !core::ptr::eq(self.escape, later) {
            const FEED: Class = Class::new(b"\n");
            let has_lapsed = if BARE_METAL {
                find_line_feed(text.get(..pos).unwrap_or_default(), self.escape_line) < pos
            } else {
                FEED.find(text, self.escape_line, pos) < pos
            };
            self.set_escape(if has_lapsed { later } else { self.escape });
        }
        !self.escape.is_empty()
            && self.accept(after_literal::<F>(text, pos, self.escape, self.set.ignore_case))
    }

    /// Matches a regex that takes linear time.
    #[inline]
    pub fn matches(&mut self, regex: fn(&[u8]) -> Option<usize>) -> bool {
        out_of_line_on_bare_metal(self, regex, |scan, regex| {
            let length = regex(scan.rest());
            scan.accept(length.map(|length| scan.cursor.pos + length))
        })
    }

    /// Matches a regex that needs the line's budget.
    #[inline]
    pub fn matches_within_budget(&mut self, regex: Regex) -> bool {
        out_of_line_on_bare_metal(self, regex, |scan, regex| {
            let length = regex(scan.rest(), &mut scan.budget);
            scan.accept_within_budget(length)
        })
    }

    #[inline]
    pub(super) fn accept_within_budget(&mut self, length: Option<usize>) -> bool {
        if F::BUDGET && self.budget.is_spent() {
            (self.cursor.limit_hit, self.cutoff) = (true, 0);
            return false;
        }
        self.accept(length.map(|length| self.cursor.pos + length))
    }

    #[inline]
    pub(super) fn accept(&mut self, end: Option<usize>) -> bool {
        end.map(|end| self.matched = end).is_some()
    }
}
