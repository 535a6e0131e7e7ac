//! The iterators over a text and over one line.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::support::{Cursor, Places, Scanner, after_line};
use crate::{Grammar, Runs, State, Token};

/// The tokens of a text: in order, never empty and never overlapping.
///
/// Bytes in no token have the default style. Neighbours may share a style, and a token may span lines.
pub struct Tokens<'t, G: Grammar> {
    scanner: G::Scanner<'t>,
    /// The part of the scanner's batch that has not been handed out.
    unread: Places,
    more: bool,
    start: usize,
}

impl<'t, G: Grammar> Tokens<'t, G> {
    #[inline]
    pub(crate) fn new(text: &'t [u8], lines: Range<usize>, state: State<G>) -> Self {
        let (more, start) = (!lines.is_empty(), lines.start);
        Self { scanner: Scanner::new(Cursor::new(text, lines), state.carried), unread: 0, more, start }
    }

    /// Whether the text scanned so far met a stack, capture or work bound.
    ///
    /// Scanning runs a little ahead of the tokens. [`State::limit_hit`] tells which line it was.
    pub fn limit_hit(&self) -> bool {
        self.scanner.cursor().limit_hit
    }

    /// The same text as [`Runs`], which cover every byte.
    #[must_use]
    pub fn runs(self) -> Runs<'t, G::Style, Self> {
        let cursor = self.scanner.cursor();
        Runs::new(cursor.text, self.start..cursor.end, G::Style::default(), self)
    }

    /// Scans what is left, and gives the state after it.
    #[inline]
    pub(crate) fn finish(&mut self) -> State<G> {
        while self.more {
            self.refill();
        }
        State { carried: self.scanner.carried(), limit_hit: self.limit_hit() }
    }

    /// Scans on to the next batch that has tokens to hand out, and returns their places. None is the end.
    #[inline(never)]
    fn refill(&mut self) -> Places {
        while self.more {
            self.scanner.cursor_mut().batch.clear();
            self.more = G::fill(&mut self.scanner);
            let painted = self.scanner.cursor().batch.painted();
            if painted != 0 {
                return painted;
            }
        }
        0
    }
}

impl<G: Grammar> Iterator for Tokens<'_, G> {
    type Item = Token<G::Style>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut unread = self.unread;
        if unread == 0 {
            unread = self.refill();
            if unread == 0 {
                return None;
            }
        }
        self.unread = unread & (unread - 1);
        let index = unread.trailing_zeros() as usize;
        let (range, paint) = self.scanner.cursor().batch.get(index);
        let (style, kind) = G::resolve(&self.scanner, index, paint);
        Some(Token::new(range, style, kind))
    }
}

impl<G: Grammar> FusedIterator for Tokens<'_, G> {}

impl<G: Grammar> fmt::Debug for Tokens<'_, G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tokens").field("scanned", &self.scanner.cursor().pos).finish_non_exhaustive()
    }
}

/// The tokens of one line, with offsets in the whole text. [`Line::finish`] leads to the next line.
pub struct Line<'t, G: Grammar>(Tokens<'t, G>);

impl<'t, G: Grammar> Line<'t, G> {
    #[inline]
    pub(crate) fn new(text: &'t [u8], start: usize, state: State<G>) -> Self {
        let start = start.min(text.len());
        Self(Tokens::new(text, start..after_line(text, start), state))
    }

    /// The same line as [`Runs`], which cover every byte of it, its ending too.
    #[must_use]
    pub fn runs(&mut self) -> Runs<'t, G::Style, &mut Self> {
        let cursor = self.0.scanner.cursor();
        Runs::new(cursor.text, self.0.start..cursor.end, G::Style::default(), self)
    }

    /// Where the next line begins, and its state. Tokens that were not taken are skipped.
    #[inline]
    #[must_use]
    pub fn finish(mut self) -> (usize, State<G>) {
        let state = self.0.finish();
        (self.0.scanner.cursor().end, state)
    }
}

impl<G: Grammar> Iterator for Line<'_, G> {
    type Item = Token<G::Style>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<G: Grammar> FusedIterator for Line<'_, G> {}

impl<G: Grammar> fmt::Debug for Line<'_, G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Line").field("end", &self.0.scanner.cursor().end).finish_non_exhaustive()
    }
}
