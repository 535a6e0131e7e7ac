//! A styled piece of text.

use core::ops::Range;

use crate::{Kind, utf8};

/// A range of the text with its style and kind. `S` is a grammar's `Style`, or [`AnyStyle`](crate::AnyStyle).
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Token<S> {
    start: usize,
    end: usize,
    style: S,
    kind: Kind,
}

impl<S: Copy> Token<S> {
    /// A token, for feeding the renderers from a tokenizer of your own.
    #[inline]
    pub const fn new(range: Range<usize>, style: S, kind: Kind) -> Self {
        Self { start: range.start, end: range.end, style, kind }
    }

    /// The byte offsets in the text.
    #[inline]
    pub const fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Its part of the text that was tokenized. This never panics: a character that an edge falls inside goes
    /// to the token in which it begins, and what lies past the end of `text` is left out.
    #[inline]
    pub fn text<'t>(&self, text: &'t str) -> &'t str {
        let edge = |at| utf8::boundary(text.as_bytes(), at);
        text.get(edge(self.start)..edge(self.end)).unwrap_or_default()
    }

    /// The style that the grammar's editor would give it.
    #[inline]
    pub const fn style(&self) -> S {
        self.style
    }

    /// What it is, in terms that all grammars share.
    #[inline]
    pub const fn kind(&self) -> Kind {
        self.kind
    }
}
