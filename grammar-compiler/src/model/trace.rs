//! What an interpreter reports about a line.

use std::ops::Range;

use super::{Paint, ScopeStack};
use crate::diagnostics::Span;

/// Runs a model directly and plainly, sharing no optimisation with generated code.
pub(crate) trait Interpret {
    /// Colours the line `text[line]`, which includes its LF if it has one, and moves on to the next.
    /// `text` may be a different buffer each time, and holds at least one byte of the next line, if any.
    fn line(&mut self, text: &[u8], line: Range<usize>, trace: &mut Trace);
}

/// What an interpreter did on one line.
#[derive(Default)]
pub(crate) struct Trace<'d> {
    /// In order, within the line and not overlapping. Default text may be left out unless a rule coloured it.
    pub(crate) pieces: Vec<Piece>,
    /// For a TextMate grammar, the scopes of each piece.
    pub(crate) scopes: Vec<ScopeStack>,
    /// For a TextMate grammar, each piece's look in the Builder's themes.
    pub(crate) looks: Vec<u128>,
    /// Every rule and keyword that matched and took effect, whether or not it coloured anything.
    pub(crate) fired: Vec<Span>,
    pub(crate) limit_hit: bool,
    /// If set, the interpreter fills it in.
    pub(crate) probe: Option<Probe>,
    /// If set, the lists above are shown to this and emptied whenever they grow long, so that memory stays bounded.
    pub(crate) drain: Option<Drain<'d>>,
}

type Drain<'d> = &'d mut dyn FnMut(&Trace<'_>);

impl Trace<'_> {
    /// Adds a piece. Those before it can no longer change.
    pub(crate) fn push(&mut self, piece: Piece) {
        const MOST_HELD: usize = 1024;
        if self.pieces.len() >= MOST_HELD {
            self.flush();
        }
        self.pieces.push(piece);
    }

    /// Hands the lists to the drain, if there is one.
    pub(crate) fn flush(&mut self) {
        if let Some(drain) = self.drain.take() {
            drain(self);
            *self = Self {
                limit_hit: self.limit_hit,
                probe: self.probe.take(),
                drain: Some(drain),
                ..Self::default()
            };
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) range: Range<usize>,
    pub(crate) paint: Paint,
    /// The rule or keyword that coloured it; for the body of a span or context, the rule that opened that.
    pub(crate) rule: Option<Span>,
}

/// A question about one byte of the text, and its answer.
#[derive(Debug, Default)]
pub(crate) struct Probe {
    pub(crate) offset: usize,
    /// The contexts open there, outermost first, each with the rule that opened it.
    pub(crate) stack: Vec<(String, Option<Span>)>,
    /// Rules and keywords that matched where the winner did, and lost.
    pub(crate) losers: Vec<Span>,
    /// The word there, if it was looked up in vain.
    pub(crate) lookup: Option<Lookup>,
}

/// A word that turned out to be neither a number nor a keyword.
#[derive(Debug)]
pub(crate) struct Lookup {
    pub(crate) word: String,
    pub(crate) refusals: Vec<Refusal>,
}

/// Why a number rule or a set of keywords did not take a word.
#[derive(Debug)]
pub(crate) struct Refusal {
    /// A clause about the word: `it has no digit`.
    pub(crate) reason: String,
    /// The part of the grammar to show with it.
    pub(crate) source: Option<Span>,
}
