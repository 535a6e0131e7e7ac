//! The steps: what happens when a rule applies, and when none does.
//!
//! Text from `word` to the cursor is pending: it has no paint yet, because what follows decides whether it is a
//! keyword, a number, a marked word or default text.

use super::stack::Frame;
use super::units::{Unit, is_line_end, split_character};
use super::{Features, Scan, Set, Span};
use crate::BARE_METAL;
use crate::support::{Cursor, Paint, unicode};
use crate::target::out_of_line_on_bare_metal;

impl<F: Features> Scan<'_, F> {
    /// `SEQ`
    pub fn seq(&mut self, paint: Paint) {
        self.settle();
        self.take_match();
        self.paint_pending(paint);
    }

    /// `SEQ` with a `DELEGATE`, which replaces the current set.
    pub fn seq_into(&mut self, paint: Paint, set: &'static Set<F>) {
        self.seq(paint);
        self.stack.set_top(Frame { set: set.number, ..self.stack.top() });
        self.set = set;
        self.set_escape(set.escape);
    }

    /// The start of a `SPAN` or `EOL_SPAN`. On a full stack it is coloured, and its body is not.
    pub fn open(&mut self, span: &'static Span<F>) {
        self.settle();
        self.take_match();
        let has_depth = self.has_depth();
        if !(span.seamless && has_depth) {
            self.paint_pending(span.delimiters);
        }
        if has_depth {
            return self.push(span);
        }
        self.cursor.limit_hit = true;
        if F::CAPTURES && core::mem::take(&mut self.has_captures) {
            self.drop_captures(span.captures);
        }
    }

    /// The `END` of the innermost span.
    pub fn close(&mut self) {
        if !self.span.seamless {
            self.settle();
        }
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
        self.end_following();
        self.flush(paint);
        self.take_match();
        self.paint_pending(mark);
    }

    /// Adds the escape and the unit after it to the word.
    pub fn skip_escape(&mut self) {
        self.cursor.pos = self.matched;
        if !is_line_end(self.cursor.text, self.cursor.pos) {
            self.take_unit();
            if !BARE_METAL && self.set.minds_words {
                let escaped = self.cursor.pos;
                self.take_quiet();
                self.blank &= self.cursor.pos == escaped;
            }
        }
    }

    /// No rule applies: the line ends, or the next unit joins the word or ends it.
    pub fn other(&mut self) {
        if self.cursor.batch.has_room() {
            if is_line_end(self.cursor.text, self.cursor.pos) { self.end_line() } else { self.take_other() }
        }
    }

    fn take_other(&mut self) {
        let Cursor { text, pos, .. } = self.cursor;
        let byte = text.get(pos).copied().unwrap_or_default();
        if !BARE_METAL && self.word == pos {
            self.unmatched = (pos + 1, self.set.number.into());
            if byte == b' ' && self.set.default == Paint::NONE && self.may_pass_words() {
                // The commonest step of all has nothing to paint.
                (self.word, self.cursor.pos) = (pos + 1, pos + 1);
                self.indent = if self.blank { pos + 1 } else { self.indent };
                return;
            }
        }
        if self.set.word.contains(byte) || !byte.is_ascii() && self.set.joins(Unit::at::<F>(text, pos)) {
            self.blank = false;
            self.take_unit();
            self.take_quiet();
        } else {
            self.break_word();
            let unit = self.take_unit();
            if F::INDENT && self.blank && unit.is_whitespace::<F>() {
                self.indent = self.cursor.pos;
            } else {
                self.blank = false;
            }
            self.paint_pending(self.set.default);
        }
    }

    /// Takes the rest of a word, and paints it if no rule can start at the separator that follows.
    fn take_quiet(&mut self) {
        let Cursor { text, mut pos, .. } = self.cursor;
        let text = text.get(..self.cutoff).unwrap_or(text);
        let (may_pass, Set { quiet, word, minds_words, .. }) = (self.may_pass_words(), self.set);
        let joining = if may_pass && !minds_words { quiet } else { word };
        while text.get(pos).is_some_and(|&byte| quiet.contains(byte) & joining.contains(byte)) {
            pos += 1;
        }
        self.cursor.pos = pos;
        if may_pass && text.get(pos).is_some_and(|&byte| quiet.contains(byte)) {
            self.flush(self.set.default);
        }
    }

    fn take_unit(&mut self) -> Unit {
        let Cursor { text, pos, .. } = self.cursor;
        let unit = match text.get(pos) {
            Some(&byte) if byte.is_ascii() => Unit { value: byte.into(), length: 1 },
            _ => Unit::at::<F>(text, pos),
        };
        self.has_split |= !F::ASCII_ONLY && unit.is_high_half();
        self.cursor.pos += unit.length;
        unit
    }

    #[inline(always)]
    pub(super) fn has_depth(&self) -> bool {
        usize::from(self.stack.depth) < self.mode.depth
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        (!F::MARK_FOLLOWING || self.following.is_none()) && self.word == self.cursor.pos
    }

    /// Paints the pending text before a match.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        if !self.is_settled() {
            self.paint_before_match();
        }
    }

    #[inline(never)]
    fn paint_before_match(&mut self) {
        self.end_following();
        self.flush(self.set.default);
    }

    /// Moves past what a rule's start matched. An empty match takes one unit.
    fn take_match(&mut self) {
        if self.matched == self.cursor.pos {
            self.take_unit();
        } else {
            self.cursor.pos = self.matched;
        }
        self.blank = false;
    }

    /// Ends a MARK_FOLLOWING in progress, which paints the pending text.
    fn end_following(&mut self) {
        if F::MARK_FOLLOWING
            && let Some(paint) = self.following
        {
            self.following = None;
            self.paint_pending(paint);
            self.set_escape(self.set.escape);
        }
    }

    /// Paints the word as a number or a keyword, or else with `otherwise`.
    fn flush(&mut self, otherwise: Paint) {
        if self.word == self.cursor.pos {
            return;
        }
        let mut paint = Paint::NONE;
        if self.set.has_lookup() {
            paint = self.set.lookup(self.cursor.text, self.word..self.cursor.pos, &mut self.cursor.limit_hit);
        }
        self.paint_pending(if paint == Paint::NONE { otherwise } else { paint });
    }

    /// Ends the word at white space, a separator or the end of the line.
    pub(super) fn break_word(&mut self) {
        self.end_following();
        if F::NO_WORD_BREAK && self.span.no_word_break {
            self.paint_pending(self.span.paint);
            self.pop();
        }
        self.flush(self.set.default);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, span: &'static Span<F>) {
        let has_captures = F::CAPTURES && core::mem::take(&mut self.has_captures);
        self.stack.depth += 1;
        self.stack.set_top(Frame { span: span.number, set: span.body.number, has_captures });
        (self.span, self.set) = (span, span.body);
        self.set_escape(if span.delegates { span.body.escape } else { span.escape });
    }

    pub(super) fn pop(&mut self) {
        if F::CAPTURES && self.span.captures != 0 && self.stack.top().has_captures {
            self.drop_captures(self.span.captures);
        }
        let outer = self.stack.pop();
        self.enter(outer);
        self.set_escape(self.set.escape);
    }

    #[inline]
    pub(super) fn set_escape(&mut self, escape: &'static [u8]) {
        if F::ESCAPES {
            (self.escape, self.escape_line) = (escape, self.cursor.pos);
        }
    }

    pub(super) fn paint_pending(&mut self, paint: Paint) {
        self.paint_up_to(self.cursor.pos, paint);
    }

    #[inline]
    pub(super) fn paint_up_to(&mut self, end: usize, paint: Paint) {
        out_of_line_on_bare_metal(self, (end, paint), |scan, (end, paint)| {
            let start = core::mem::replace(&mut scan.word, end);
            if !F::ASCII_ONLY && scan.has_split {
                scan.paint_whole_characters(start, end, paint);
            } else {
                scan.cursor.batch.push(start, end, paint);
            }
        });
    }

    /// Moves token edges out of characters beyond U+FFFF, each of which has the paint of its first half.
    #[cold]
    fn paint_whole_characters(&mut self, start: usize, end: usize, paint: Paint) {
        let rounded = |at| at + usize::from(split_character(self.cursor.text, at).is_some());
        let (start, end) = (rounded(start), rounded(end));
        self.cursor.batch.push(start, end, paint);
    }
}

impl<F: Features> Set<F> {
    /// Whether a unit belongs to words.
    #[allow(clippy::manual_contains, reason = "`contains` links a large search that is made for long slices")]
    pub(super) fn joins(&self, unit: Unit) -> bool {
        match u8::try_from(unit.value) {
            Ok(byte) if byte.is_ascii() => self.word.contains(byte),
            _ if F::ASCII_ONLY => true,
            // No colour depends on whether it is a letter, so the table of letters can stay out.
            _ if !F::WORDS => !(F::INDENT && unit.is_whitespace::<F>()),
            _ => {
                let is_listed =
                    self.wide_word.is_none_or(|units| units.iter().any(|&it| it == unit.value as u16));
                !unit.is_whitespace::<F>()
                    && (is_listed || unit.character::<F>().is_some_and(unicode::is_letter_or_digit))
            }
        }
    }
}
