//! The scanner's state, and the loop that takes it from line to line.

use core::fmt;

use super::stack::Frame;
use super::units::{Unit, is_line_end};
use super::{AllFeatures, Features, Mode, Set, Span, Stack};
use crate::BARE_METAL;
use crate::support::{self, Budget, Cursor, Paint, find_line_feed, rarely};

/// A scanner whose stack is of any size, which is what the steps take.
pub type Scan<'t, F = AllFeatures> = Scanner<'t, [u8], F>;

/// A place in the text, with all that jEdit remembers there.
///
/// The order of the fields is fixed, for the sake of small processors. A Cortex-M0 reaches only the first 32 bytes
/// and the first 32 words with one instruction. And with no padding before it, the stack is set up without `memcpy`.
#[repr(C)]
pub struct Scanner<'t, Bytes: ?Sized, F: Features = AllFeatures> {
    /// The TYPE of a MARK_FOLLOWING in progress.
    pub(super) following: Option<Paint>,
    /// Whether the line has held only white space so far.
    pub(super) blank: bool,
    /// Whether a step has ever stopped between the halves of a character.
    pub(super) has_split: bool,
    /// Whether the latest guard stored captures.
    pub(super) has_captures: bool,
    main_has_escape: bool,
    phase: Phase,
    pub(super) mode: &'static Mode<F>,
    /// The set and the span of the top frame.
    pub(super) set: &'static Set<F>,
    pub(super) span: &'static Span<F>,
    /// Where the text begins that has no paint yet.
    pub(super) word: usize,
    /// Where the text ends that the latest guard matched.
    pub(super) matched: usize,
    /// The place from which no rule is tried on this line, because of TERMINATE or a spent budget.
    pub(super) cutoff: usize,
    pub(super) cursor: Cursor<'t>,
    /// Where the first line begins, and where the text of the last one ends.
    pub(super) first: usize,
    pub(super) last: usize,
    /// The escape in force, and a place in the line where it was set. It holds for that line only.
    pub(super) escape: &'static [u8],
    pub(super) escape_line: usize,
    /// Where the line's leading white space ends.
    pub(super) indent: usize,
    /// Where the line ends and the next begins. They are found only when needed, and so may be out of date.
    line_end: usize,
    next_line: usize,
    /// The place after the last word start at which no arm applied, and the set whose arms those were.
    pub(super) unmatched: (usize, usize),
    pub(super) budget: Budget,
    pub(super) stack: Stack<Bytes>,
}

#[derive(Clone, Copy, Eq, PartialEq)]
enum Phase {
    Fresh,
    Running,
    Done,
}

impl<'t, const N: usize, F: Features> support::Scanner<'t> for Scanner<'t, [u8; N], F> {
    type Carried = Stack<[u8; N]>;

    #[inline]
    fn new(cursor: Cursor<'t>, stack: Self::Carried) -> Self {
        let ends_in_feed = cursor.text.get(cursor.end.wrapping_sub(1)) == Some(&b'\n');
        Self {
            mode: &Mode { sets: &[], spans: &[], depth: 0, context_insensitive: false },
            set: &Set::PLAIN,
            span: &Span::BARE,
            first: cursor.pos,
            last: cursor.end - usize::from(ends_in_feed),
            word: 0,
            matched: 0,
            indent: 0,
            blank: true,
            following: None,
            escape: b"",
            escape_line: 0,
            line_end: 0,
            next_line: 0,
            unmatched: (0, 0),
            budget: Budget::new(0),
            cutoff: 0,
            has_split: false,
            has_captures: false,
            main_has_escape: false,
            phase: Phase::Fresh,
            cursor,
            stack,
        }
    }

    #[inline]
    fn cursor(&self) -> &Cursor<'t> {
        &self.cursor
    }

    #[inline]
    fn cursor_mut(&mut self) -> &mut Cursor<'t> {
        &mut self.cursor
    }

    #[inline]
    fn carried(&self) -> Self::Carried {
        self.stack
    }
}

impl<'t, F: Features> Scan<'t, F> {
    /// Takes steps until the batch is short of room or the lines are used up; returns whether any are left.
    pub fn run(&mut self, mode: &'static Mode<F>) -> bool {
        if self.phase == Phase::Fresh {
            (self.mode, self.phase) = (mode, Phase::Running);
            self.main_has_escape =
                F::ESCAPES && mode.sets.first().is_some_and(|main| !main.escape.is_empty());
            self.enter(self.stack.top());
            self.start_line();
        }
        while self.cursor.batch.has_room() {
            if self.cursor.pos < self.cutoff {
                (self.set.rules)(self);
            } else if self.phase == Phase::Done || !(F::TERMINATE || F::BUDGET) {
                return false;
            } else {
                self.cut_line();
            }
        }
        self.phase != Phase::Done
    }

    /// The next byte, or LF at the end of a line. It is also LF if the batch is full, since no arm takes that.
    #[inline]
    pub fn byte(&mut self) -> u8 {
        let Cursor { text, pos, ref batch, .. } = self.cursor;
        self.matched = pos + 1;
        match text.get(pos) {
            _ if !batch.has_room() => b'\n',
            Some(b'\r') => {
                rarely();
                if is_line_end(text, pos) { b'\n' } else { b'\r' }
            }
            Some(&byte) => byte,
            None => {
                rarely();
                b'\n'
            }
        }
    }

    /// The byte after the next, or LF at the end of the text.
    #[inline]
    #[must_use]
    pub fn second_byte(&self) -> u8 {
        self.cursor.text.get(self.cursor.pos + 1).copied().unwrap_or(b'\n')
    }

    /// The rest of the line. The first call on a line also grants its budget.
    #[inline]
    pub(super) fn rest(&mut self) -> &'t [u8] {
        let end = self.line_end();
        self.cursor.text.get(self.cursor.pos..end).unwrap_or_default()
    }

    #[inline]
    pub(super) fn line_end(&mut self) -> usize {
        if self.cursor.pos >= self.next_line {
            self.measure_line();
        }
        self.line_end
    }

    #[inline(never)]
    fn measure_line(&mut self) {
        let Cursor { text, pos, .. } = self.cursor;
        let feed = find_line_feed(text, pos);
        self.line_end = feed - usize::from(feed > pos && is_line_end(text, feed - 1));
        self.next_line = feed + 1;
        if F::BUDGET {
            self.budget = Budget::for_line(feed - pos);
        }
    }

    #[inline]
    pub(super) fn enter(&mut self, top: Frame) {
        self.set = self.mode.sets.get(usize::from(top.set)).unwrap_or(&&Set::PLAIN);
        if F::SPANS {
            self.span = self.mode.spans.get(usize::from(top.span).wrapping_sub(1)).unwrap_or(&&Span::BARE);
        }
    }

    /// The escape that a line starts with, unless it is the first.
    #[inline]
    pub(super) fn escape_of_later_lines(&self) -> &'static [u8] {
        if self.is_context_insensitive() { self.set.escape } else { self.span.escape }
    }

    #[inline(always)]
    fn is_context_insensitive(&self) -> bool {
        F::CONTEXT_INSENSITIVE && self.mode.context_insensitive
    }

    fn start_line(&mut self) {
        let pos = self.cursor.pos;
        (self.word, self.indent, self.blank) = (pos, pos, true);
        let is_first = !self.stack.past_first_line && self.stack.depth == 0 && self.set.number == 0;
        self.set_escape(if is_first { self.set.escape } else { self.escape_of_later_lines() });
        self.cutoff = match self.set.terminate {
            Some(column) if F::TERMINATE => self.column_offset(column),
            _ => usize::MAX,
        };
    }

    /// Where the line has had `column` UTF-16 units, or else its end.
    #[cold]
    fn column_offset(&self, column: usize) -> usize {
        let (text, mut pos, mut units) = (self.cursor.text, self.cursor.pos, 0);
        while units < column && !is_line_end(text, pos) {
            let length = Unit::at::<F>(text, pos).length;
            units += if length == 4 { 2 } else { 1 };
            pos += length;
        }
        pos
    }

    /// Gives the rest of the line the default paint, because of TERMINATE or a spent budget.
    #[cold]
    fn cut_line(&mut self) {
        let end = self.line_end();
        if self.cursor.pos < end {
            (self.cursor.pos, self.following) = (end, None);
            self.paint_pending(self.set.default);
            while F::TERMINATE && self.stack.depth > 0 && !(F::BUDGET && self.budget.is_spent()) {
                self.pop();
            }
        }
        self.end_line();
    }

    pub(super) fn end_line(&mut self) {
        if BARE_METAL || !self.may_pass_words() || self.set.minds_words && self.word != self.cursor.pos {
            self.break_word();
        } else if self.word != self.cursor.pos {
            self.paint_pending(self.set.default);
        }
        while F::SPANS && self.span.no_line_break && self.stack.depth > 0 {
            self.pop();
        }
        if self.is_context_insensitive() {
            self.restart();
        } else if F::ESCAPES {
            self.stack.past_first_line = self.main_has_escape;
        }
        let Cursor { text, pos, end, .. } = self.cursor;
        self.cursor.pos = end.min(pos + 1 + usize::from(text.get(pos) == Some(&b'\r')));
        if self.cursor.pos < end {
            self.start_line();
        } else {
            (self.phase, self.cutoff) = (Phase::Done, 0);
        }
    }

    /// Every span of a context-insensitive mode ends with the line, so only the set is left to forget.
    fn restart(&mut self) {
        self.stack.set_top(Frame::default());
        self.enter(Frame::default());
    }
}

impl<Bytes: ?Sized, F: Features> fmt::Debug for Scanner<'_, Bytes, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Scanner").field("pos", &self.cursor.pos).finish_non_exhaustive()
    }
}
