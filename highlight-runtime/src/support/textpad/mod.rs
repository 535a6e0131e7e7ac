//! The steps that TextPad's scanners are made of.
//!
//! A generated `match` looks at the next byte and calls one of these to take a token. Lengths are counted
//! from that byte. No marker or keyword holds a CR or an LF, so none can match across the end of a line.

mod longest;
mod pair;

pub use longest::{Longest, Vocabulary};
pub use pair::Pair;

pub use super::format_1::textpad::{FirstBytes, Simple};
use super::skim::{self, Request, Skimmer};
use super::vector::Classifier;
use super::{Batch, Class, Cursor, KeywordTable, Paint, Skim, find_line_feed, find_pair};

/// A state of the zone that `SyntaxStart` and `SyntaxEnd` enclose. A text starts in number 0.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Context(pub u8);

/// What a line leaves open.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub enum Open {
    /// No comment or string.
    #[default]
    Nothing,
    /// What `CommentStart` began.
    Comment,
    /// What `CommentStartAlt` began.
    CommentAlt,
    /// What `StringStart` began.
    String,
    /// What `StringAlt` began.
    StringAlt,
}

/// What one line hands on to the next.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Carried {
    context: Context,
    open: Open,
}

impl super::Carried for Carried {
    fn save(&self, put: &mut dyn FnMut(u8)) {
        put(self.context.0);
        put(self.open as u8);
    }

    fn restore(take: &mut dyn FnMut() -> u8) -> Self {
        const OPEN: [Open; 5] =
            [Open::Nothing, Open::Comment, Open::CommentAlt, Open::String, Open::StringAlt];
        Self { context: Context(take()), open: OPEN.get(usize::from(take())).copied().unwrap_or_default() }
    }
}

/// A place in a text, and what is known there.
#[derive(Debug)]
pub struct Scanner<'t> {
    pub(super) cursor: Cursor<'t>,
    /// The state of the zone.
    pub context: Context,
    open: Open,
    /// Where the first line begins. Rules that care about columns look back, so lines need no tracking.
    first: usize,
    /// The end of the last line that began with `PreprocStart`.
    pub(super) directive_end: usize,
    failed_numbers: longest::Failures,
    failed_pairs: pair::Failures,
}

impl<'t> super::Scanner<'t> for Scanner<'t> {
    type Carried = Carried;

    #[inline]
    fn new(cursor: Cursor<'t>, Carried { context, open }: Carried) -> Self {
        let (failed_numbers, failed_pairs) = Default::default();
        Self { first: cursor.pos, cursor, context, open, directive_end: 0, failed_numbers, failed_pairs }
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
    fn carried(&self) -> Carried {
        Carried { context: self.context, open: self.open }
    }
}

/// Looking at the text.
impl<'t> Scanner<'t> {
    /// Whether any text is left.
    #[inline]
    #[must_use]
    pub const fn has_more(&self) -> bool {
        self.cursor.pos < self.cursor.end
    }

    /// Whether any text is left, and there is room for its next token.
    #[inline]
    #[must_use]
    pub const fn goes_on(&self) -> bool {
        self.has_more() && has_room(&self.cursor.batch)
    }

    /// The next byte.
    #[inline]
    #[must_use]
    pub fn byte(&self) -> u8 {
        self.cursor.text.get(self.cursor.pos).copied().unwrap_or(b'\n')
    }

    /// What is left after the next `length` bytes.
    #[inline]
    #[must_use]
    pub fn ahead(&self, length: usize) -> &'t [u8] {
        self.cursor.text.get(self.cursor.pos + length..self.cursor.end).unwrap_or_default()
    }

    /// Whether `marker` follows the next `length` bytes.
    #[inline]
    #[must_use]
    pub fn sees(&self, length: usize, marker: &[u8]) -> bool {
        self.ahead(length).starts_with(marker)
    }

    /// The same, with ASCII letters in either case.
    #[inline]
    #[must_use]
    pub fn sees_in_any_case(&self, length: usize, marker: &[u8]) -> bool {
        self.ahead(length).get(..marker.len()).is_some_and(|start| start.eq_ignore_ascii_case(marker))
    }

    /// Whether the next `length` bytes do not end in the middle of a word.
    #[inline]
    #[must_use]
    pub fn ends_cleanly(&self, length: usize, word: &Class) -> bool {
        !matches!(self.ahead(length - 1), [last, next, ..] if word.contains(*last) && word.contains(*next))
    }

    /// Whether the next byte is the first non-blank of its line.
    #[inline]
    #[must_use]
    pub fn is_leading(&self) -> bool {
        self.behind().iter().rfind(|&&byte| !is_blank(byte)).is_none_or(|&byte| byte == b'\n')
    }

    /// Whether the next byte is in this column, counted from 1.
    #[inline]
    #[must_use]
    pub fn is_in_column(&self, column: usize) -> bool {
        let behind = self.behind();
        let parts = behind.len().checked_sub(column - 1).and_then(|start| behind.split_at_checked(start));
        // In this order each line is searched at most once.
        parts.is_some_and(|(above, line)| {
            matches!(above, [] | [.., b'\n']) && line.iter().all(|&byte| byte != b'\n')
        })
    }

    #[inline]
    fn behind(&self) -> &'t [u8] {
        self.cursor.text.get(self.first..self.cursor.pos).unwrap_or_default()
    }

    /// How far ahead the first of `stops` is, from `length` on, or else the end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn find(&self, length: usize, stops: &Class) -> usize {
        let Cursor { text, pos, end, .. } = self.cursor;
        stops.find(text, pos + length, end) - pos
    }

    /// The same for two bytes in a row.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn find_pair(&self, length: usize, pair: [u8; 2]) -> usize {
        let Cursor { text, pos, end, .. } = self.cursor;
        find_pair(text, pos + length, end, pair) - pos
    }
}

/// Moving on.
impl Scanner<'_> {
    /// Takes simple tokens while there is room, and says whether to go on with one that is not simple.
    #[inline(always)]
    pub fn skim_with<'s>(&mut self, skim: impl Fn() -> &'s Skim) -> bool {
        let is_stopped = matches!(self.ahead(0), [first, second, ..] if skim().is_stop(*first, *second));
        // On a directive's line other keywords count.
        if !is_stopped && self.cursor.pos >= self.directive_end {
            skim::skim(self, skim);
        }
        self.goes_on()
    }

    /// Passes over plain text.
    #[inline]
    pub const fn skip(&mut self, length: usize) {
        self.cursor.pos += length;
    }

    /// Passes over all that is left.
    #[inline]
    pub const fn skip_all(&mut self) {
        self.cursor.pos = self.cursor.end;
    }

    /// Takes a token.
    #[inline]
    pub fn take(&mut self, length: usize, paint: Paint) {
        let start = self.cursor.pos;
        self.cursor.pos += length;
        self.cursor.batch.push(start, start + length, paint);
    }

    /// Takes a token that changes the zone.
    #[inline]
    pub fn enter(&mut self, context: Context, length: usize, paint: Paint) {
        self.context = context;
        self.take(length, paint);
    }

    /// Takes `length` bytes and the rest of the line that they end in, without its terminator.
    #[inline]
    pub fn take_line(&mut self, length: usize, paint: Paint) {
        let Cursor { text, pos, .. } = self.cursor;
        let end = find_line_feed(text, pos + length);
        let has_return = matches!(text.get(pos..=end), Some([.., b'\r', b'\n']));
        self.take(end - pos - usize::from(has_return), paint);
    }

    /// Takes all that is left as a comment or string that goes on.
    #[inline]
    pub fn leave_open(&mut self, open: Open, paint: Paint) {
        self.open = open;
        self.take(self.ahead(0).len(), paint);
    }

    /// Whether the line before left this open. If so, the caller now goes on with it.
    #[inline]
    pub fn resumes(&mut self, open: Open) -> bool {
        let resumes = self.open == open;
        if resumes {
            self.open = Open::Nothing;
        }
        resumes
    }

    /// Marks the line as a directive's. If blanks and one of `names` follow the next `length` bytes, takes all that.
    #[inline]
    pub fn take_directive(
        &mut self,
        length: usize,
        names: &Vocabulary<impl KeywordTable>,
        word: &Class,
    ) -> bool {
        self.directive_end = find_line_feed(self.cursor.text, self.cursor.pos);
        let length = length + run(self.ahead(length), is_blank);
        let (name, paint) = names.find(self.ahead(length), word);
        if name > 0 {
            self.take(length + name, paint);
        }
        name > 0
    }
}

impl Skimmer for Scanner<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_using(&mut self, skim: &Skim, classifier: impl Classifier) {
        let Cursor { pos: from, end: to, .. } = self.cursor;
        let request = Request { from, to, is_line_start: false, leaves_word: false, may_pass: true };
        self.cursor.pos = skim.run(classifier, &mut self.cursor, request).word;
    }
}

/// A step takes one token, but skimming is not worth starting with room for only a few.
#[inline]
pub(super) const fn has_room(batch: &Batch) -> bool {
    batch.len() <= Batch::CAPACITY - Batch::CAPACITY / 4
}

/// How many bytes at the start of `text` pass the test.
#[inline]
fn run(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().position(|&byte| !test(byte)).unwrap_or(text.len())
}

#[inline]
const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
