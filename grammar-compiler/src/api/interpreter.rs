//! The public face of the formats' reference interpreters.

use std::ops::Range;
use std::{fmt, iter};

use highlight_runtime::support::after_line;
use highlight_runtime::{AnyStyle, Scopes, Token};

use crate::api::Grammar;
use crate::model::{Interpret, Paint, Trace};

/// Colours one text line by line, straight from a [`Grammar`].
pub struct Interpreter<'g> {
    grammar: &'g Grammar,
    machine: Box<dyn Interpret + 'g>,
}

/// What [`Interpreter::line`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InterpretedLine<'g> {
    /// In order, never empty and never overlapping. Bytes in none have [`Interpreter::default_style`].
    pub tokens: Vec<Token<AnyStyle<'g>>>,
    /// Where the next line begins.
    pub end: usize,
    /// Whether the line met a bound, so that its colours and later ones may differ from the editor's.
    pub limit_hit: bool,
}

impl<'g> Interpreter<'g> {
    pub(crate) fn new(grammar: &'g Grammar) -> Self {
        Self { grammar, machine: grammar.model.interpreter() }
    }

    /// The style of bytes in no token.
    #[must_use]
    pub fn default_style(&self) -> AnyStyle<'g> {
        self.grammar.style(Paint::NONE, 0).0
    }

    /// Colours the line that begins at `start`, taking it to follow the line of the previous call.
    ///
    /// As for generated code, `text` need hold only that line and the byte after it.
    pub fn line(&mut self, text: &[u8], start: usize) -> InterpretedLine<'g> {
        let mut trace = Trace::default();
        let end = self.trace_line(text, start, &mut trace);
        self.resolve(trace, end)
    }

    /// Like [`line`](Self::line), and calls `visit` with each range of the line and its stack of scopes, in order.
    ///
    /// Only a TextMate grammar has scopes. With any other, `visit` is not called.
    pub fn line_with_scopes(
        &mut self,
        text: &[u8],
        start: usize,
        mut visit: impl FnMut(Range<usize>, Scopes<'_>),
    ) -> InterpretedLine<'g> {
        let mut trace = Trace::default();
        let end = self.trace_line(text, start, &mut trace);
        for (piece, stack) in trace.pieces.iter().zip(&trace.scopes) {
            visit(piece.range.clone(), Scopes::new(stack));
        }
        self.resolve(trace, end)
    }

    /// Like [`line`](Self::line), but calls `visit` with each token as it is found, and holds only a few. Some may
    /// have the default style. A TextMate grammar's come with their scopes. Returns whether the line hit a limit.
    pub(crate) fn stream_line(
        &mut self,
        text: &[u8],
        start: usize,
        mut visit: impl FnMut(Token<AnyStyle<'g>>, Option<Scopes<'_>>),
    ) -> bool {
        let grammar = self.grammar;
        let mut drain = |trace: &Trace<'_>| {
            for (index, piece) in trace.pieces.iter().enumerate() {
                let (style, kind) = grammar.style(piece.paint, trace.looks.get(index).copied().unwrap_or(0));
                let scopes = trace.scopes.get(index).map(|stack| Scopes::new(stack));
                visit(Token::new(piece.range.clone(), style, kind), scopes);
            }
        };
        let mut trace = Trace { drain: Some(&mut drain), ..Trace::default() };
        self.trace_line(text, start, &mut trace);
        trace.flush();
        trace.limit_hit
    }

    pub(crate) fn resolve(&self, trace: Trace, end: usize) -> InterpretedLine<'g> {
        let pieces = trace.pieces.into_iter().zip(trace.looks.into_iter().chain(iter::repeat(0)));
        let shown = pieces
            .filter(|(piece, looks)| (piece.paint != Paint::NONE || *looks != 0) && !piece.range.is_empty());
        let tokens = shown.map(|(piece, looks)| {
            let (style, kind) = self.grammar.style(piece.paint, looks);
            Token::new(piece.range, style, kind)
        });
        InterpretedLine { tokens: tokens.collect(), end, limit_hit: trace.limit_hit }
    }

    /// Returns where the next line begins.
    pub(crate) fn trace_line(&mut self, text: &[u8], start: usize, trace: &mut Trace) -> usize {
        let end = after_line(text, start);
        if start < end {
            self.machine.line(text, start..end, trace);
        }
        end
    }
}

impl fmt::Debug for Interpreter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Interpreter").field("grammar", &self.grammar.name()).finish_non_exhaustive()
    }
}
