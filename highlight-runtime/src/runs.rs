//! Turning tokens into runs that cover every byte.

use core::iter::{Fuse, FusedIterator};
use core::ops::Range;

use crate::{Kind, Token, utf8};

/// Tokens that cover every byte of a range: gaps get the default style and [`Kind::Text`], and neighbours of
/// one style and kind are merged.
///
/// No edge falls inside a character, so the ranges are safe to slice a `str` with. A character that tokens
/// split goes to the run in which it begins.
#[derive(Clone, Debug)]
pub struct Runs<'t, S, I> {
    text: &'t [u8],
    left: Range<usize>,
    default: S,
    tokens: Fuse<I>,
    /// The first token that is not yet covered, with its edges put right.
    ahead: Option<Token<S>>,
}

impl<'t, S: Copy + Eq, I: Iterator<Item = Token<S>>> Runs<'t, S, I> {
    /// The runs of `text[range]`, from any tokens that are in order. What lies outside the range is ignored.
    ///
    /// [`Tokens::runs`](crate::Tokens::runs) and [`Line::runs`](crate::Line::runs) are shorter ways to call this.
    pub fn new(
        text: &'t [u8],
        range: Range<usize>,
        default: S,
        tokens: impl IntoIterator<IntoIter = I>,
    ) -> Self {
        let left = utf8::boundary(text, range.start)..utf8::boundary(text, range.end);
        Self { text, left, default, tokens: tokens.into_iter().fuse(), ahead: None }
    }

    /// The gap or token at the start of what is left, which is not empty.
    #[inline]
    fn peek(&mut self) -> Token<S> {
        let Range { start: from, end: to } = self.left;
        if self.ahead.is_none_or(|token| token.range().end <= from) {
            let edge = |at: usize| utf8::boundary(self.text, at).max(from).min(to);
            self.ahead = self.tokens.find_map(|token| {
                let range = edge(token.range().start)..edge(token.range().end);
                (!range.is_empty()).then(|| Token::new(range, token.style(), token.kind()))
            });
        }
        match self.ahead {
            Some(token) if token.range().start == from => token,
            next => Token::new(from..next.map_or(to, |token| token.range().start), self.default, Kind::Text),
        }
    }
}

impl<S: Copy + Eq, I: Iterator<Item = Token<S>>> Iterator for Runs<'_, S, I> {
    type Item = Token<S>;

    #[inline]
    fn next(&mut self) -> Option<Token<S>> {
        let (start, mut paint) = (self.left.start, None);
        while !self.left.is_empty() {
            let piece = self.peek();
            if *paint.get_or_insert((piece.style(), piece.kind())) != (piece.style(), piece.kind()) {
                break;
            }
            self.left.start = piece.range().end;
        }
        paint.map(|(style, kind)| Token::new(start..self.left.start, style, kind))
    }
}

impl<S: Copy + Eq, I: Iterator<Item = Token<S>>> FusedIterator for Runs<'_, S, I> {}
