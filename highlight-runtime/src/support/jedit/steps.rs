//! What happens when a rule applies, and when none does.

use super::stack::Frame;
use super::units::{Unit, is_line_end, split_character};
use super::{Scan, Set, Span};
use crate::support::{Cursor, Paint, unicode};

impl Scan<'_> {
    /// `SEQ`
    pub fn seq(&mut self, paint: Paint) {
        self.start(paint);
    }

    /// `SEQ` with a `DELEGATE`, which replaces the current set.
    pub fn seq_into(&mut self, paint: Paint, set: &'static Set) {
        self.seq(paint);
        self.stack.set_top(Frame { set: set.number, ..self.stack.top() });
        self.set = set;
        self.set_escape(set.escape);
    }

    /// The start of a `SPAN` or `EOL_SPAN`. On a full stack it is coloured, and its body is not.
    pub fn open(&mut self, span: &'static Span) {
        self.start(span.delimiters);
        let has_captures = core::mem::take(&mut self.has_captures);
        if usize::from(self.stack.depth) >= self.mode.depth {
            self.cursor.limit_hit = true;
            return self.drop_captures(if has_captures { span.captures } else { 0 });
        }
        self.stack.depth += 1;
        self.stack.set_top(Frame { span: span.number, set: span.body.number, has_captures });
        (self.span, self.set) = (span, span.body);
        self.set_escape(if span.delegates { span.body.escape } else { span.escape });
    }

    /// The `END` of the innermost span.
    pub fn close(&mut self) {
        self.settle();
        (self.cursor.pos, self.blank) = (self.matched, false);
        self.paint_pending(self.span.delimiters);
        self.pop();
    }

    /// `MARK_FOLLOWING`
    pub fn mark_following(&mut self, paint: Paint, mark: Paint) {
        self.seq(mark);
        self.following = Some(paint);
        self.set_escape(self.set.escape);
    }

    /// `MARK_PREVIOUS`
    pub fn mark_previous(&mut self, paint: Paint, mark: Paint) {
        self.unfollow();
        self.flush(paint);
        self.take_start(mark);
    }

    /// Adds the escape and the unit after it to the word.
    pub fn skip_escape(&mut self) {
        self.cursor.pos = self.matched;
        if !is_line_end(self.cursor.text, self.cursor.pos) {
            self.take_unit();
        }
    }

    /// No rule applies: the line ends, or the next unit joins the word or ends it.
    pub fn other(&mut self) {
        let Cursor { text, pos, .. } = self.cursor;
        let byte = self.byte();
        if byte == b'\n' {
            if self.cursor.batch.has_room() {
                self.end_line();
            }
        } else if self.set.word.contains(byte) || !byte.is_ascii() && self.set.joins(Unit::at(text, pos)) {
            self.blank = false;
            self.take_unit();
            self.take_quiet();
        } else {
            self.break_word();
            let unit = self.take_unit();
            if self.blank && unit.is_whitespace() {
                self.indent = self.cursor.pos;
            } else {
                self.blank = false;
            }
            self.paint_pending(self.set.default);
        }
    }

    /// Takes the rest of a word, and paints it if no rule can start at the separator that follows.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn take_quiet(&mut self) {
        let Cursor { text, mut pos, .. } = self.cursor;
        let text = text.get(..self.cutoff).unwrap_or(text);
        let (may_hurry, Set { quiet, word, minds_words, .. }) = (self.may_hurry(false), self.set);
        let joining = if may_hurry && !minds_words { quiet } else { word };
        while text.get(pos).is_some_and(|&byte| quiet.contains(byte) & joining.contains(byte)) {
            pos += 1;
        }
        self.cursor.pos = pos;
        if may_hurry && text.get(pos).is_some_and(|&byte| quiet.contains(byte)) {
            self.flush(self.set.default);
        }
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn take_unit(&mut self) -> Unit {
        let Cursor { text, pos, .. } = self.cursor;
        let unit = match text.get(pos) {
            Some(&byte) if byte.is_ascii() => Unit { value: byte.into(), length: 1 },
            _ => Unit::at(text, pos),
        };
        self.has_split |= unit.is_high_half();
        self.cursor.pos += unit.length;
        unit
    }

    /// Paints all that comes before a rule's start, and then the start.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn start(&mut self, paint: Paint) {
        self.settle();
        self.take_start(paint);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn settle(&mut self) {
        if self.following.is_some() || self.word != self.cursor.pos {
            self.unfollow();
            self.flush(self.set.default);
        }
    }

    /// Paints what a rule's start matched. An empty match takes one unit.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn take_start(&mut self, paint: Paint) {
        if self.matched == self.cursor.pos {
            self.take_unit();
        } else {
            self.cursor.pos = self.matched;
        }
        self.blank = false;
        self.paint_pending(paint);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn unfollow(&mut self) {
        if let Some(paint) = self.following {
            self.following = None;
            self.paint_pending(paint);
            self.set_escape(self.set.escape);
        }
    }

    /// Paints the word as a number or a keyword, or else with `otherwise`.
    #[cfg_attr(not(target_os = "none"), inline)]
    fn flush(&mut self, otherwise: Paint) {
        if self.word == self.cursor.pos {
            return;
        }
        let mut paint = Paint::NONE;
        if !self.set.keywords.is_empty() || self.set.digits != Paint::NONE {
            paint = self.set.lookup(self.cursor.text, self.word..self.cursor.pos, &mut self.cursor.limit_hit);
        }
        self.paint_pending(if paint == Paint::NONE { otherwise } else { paint });
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn break_word(&mut self) {
        self.unfollow();
        if self.span.no_word_break {
            self.paint_pending(self.span.paint);
            self.pop();
        }
        self.flush(self.set.default);
    }

    pub(super) fn pop(&mut self) {
        if self.span.captures != 0 && self.stack.top().has_captures {
            self.drop_captures(self.span.captures);
        }
        self.stack.set_top(Frame::default());
        self.stack.depth = self.stack.depth.saturating_sub(1);
        self.load_top();
        self.set_escape(self.set.escape);
    }

    #[inline]
    pub(super) fn set_escape(&mut self, escape: &'static [u8]) {
        (self.escape, self.escape_line) = (escape, self.cursor.pos);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn paint_pending(&mut self, paint: Paint) {
        self.paint_up_to(self.cursor.pos, paint);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    pub(super) fn paint_up_to(&mut self, end: usize, paint: Paint) {
        let start = core::mem::replace(&mut self.word, end);
        if self.has_split {
            self.paint_whole_characters(start, end, paint);
        } else {
            self.cursor.batch.push(start, end, paint);
        }
    }

    /// A character has the paint of its first half.
    #[cold]
    fn paint_whole_characters(&mut self, start: usize, end: usize, paint: Paint) {
        let rounded = |at| at + usize::from(split_character(self.cursor.text, at).is_some());
        let (start, end) = (rounded(start), rounded(end));
        self.cursor.batch.push(start, end, paint);
    }
}

impl Set {
    /// Whether a unit belongs to words.
    pub(super) fn joins(&self, unit: Unit) -> bool {
        match u8::try_from(unit.value) {
            Ok(byte) if byte.is_ascii() => self.word.contains(byte),
            _ => {
                let is_listed = self.wide_word.is_none_or(|units| units.contains(&unit.value));
                !unit.is_whitespace()
                    && (is_listed || unit.character().is_some_and(unicode::is_letter_or_digit))
            }
        }
    }
}
