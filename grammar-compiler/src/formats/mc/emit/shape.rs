//! What the text of a match looks like, roughly: enough to tell where a pattern cannot match.

use crate::formats::mc::pattern::{Pattern, Plus, Step};
use crate::scan::ByteSet;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// Exactly one of these bytes.
    One(ByteSet),
    /// Any number of these bytes, or none.
    Many(ByteSet),
}

impl Piece {
    pub(super) fn bytes(self) -> ByteSet {
        let (Self::One(bytes) | Self::Many(bytes)) = self;
        bytes
    }
}

/// Every match of a pattern fits its shape. Text that fits need not match.
pub(super) struct Shape {
    pub(super) pieces: Vec<Piece>,
    /// The bytes that can come after a match.
    after: ByteSet,
}

impl Shape {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let one = |byte: u8| Piece::One(pattern.set(&[byte]));
        let mut pieces = Vec::new();
        for step in &pattern.steps {
            let many = || Piece::Many(pattern.taken_by(step));
            match *step {
                Step::Literal(ref bytes) => pieces.extend(bytes.iter().copied().map(one)),
                Step::One(set) => pieces.push(Piece::One(set)),
                Step::Run { .. } | Step::FinalPlus(_) | Step::FinalStar(_) => pieces.push(many()),
                Step::Star { stop, .. } => pieces.extend([many(), one(stop)]),
                Step::Plus(Plus { stop, .. }) => pieces.extend([many(), one(stop), many()]),
            }
        }
        Self { pieces, after: !pattern.right.unwrap_or(ByteSet::EMPTY) }
    }

    /// The bytes that can be this far from the start of a match, inside it or after it.
    pub(super) fn byte_at(&self, offset: usize) -> ByteSet {
        match self.pieces.split_at_checked(offset) {
            Some((before, rest)) if before.iter().all(|piece| matches!(piece, Piece::One(_))) => {
                self.first_of(rest)
            }
            _ => ByteSet::ALL,
        }
    }

    /// Whether there may be a match where the text begins with these bytes.
    pub(super) fn may_begin(&self, text: &[u8]) -> bool {
        text.iter().enumerate().all(|(offset, &byte)| self.byte_at(offset).contains(byte))
    }

    /// The first two bytes at the start of a match are in one of these pairs of sets.
    pub(super) fn openings(&self) -> Vec<(ByteSet, ByteSet)> {
        let (mut openings, mut pieces) = (Vec::new(), &self.pieces[..]);
        // Each run may be empty. A few are followed, which bounds the work for a long pattern.
        while let [Piece::Many(first), rest @ ..] = pieces
            && openings.len() < 4
        {
            openings.push((*first, *first | self.first_of(rest)));
            pieces = rest;
        }
        openings.push(match pieces {
            [Piece::One(first), rest @ ..] => (*first, self.first_of(rest)),
            _ => (self.first_of(pieces), ByteSet::ALL),
        });
        openings
    }

    /// The bytes that can be at the place where these pieces are left.
    fn first_of(&self, pieces: &[Piece]) -> ByteSet {
        let mut first = ByteSet::EMPTY;
        for piece in pieces {
            first |= piece.bytes();
            if let Piece::One(_) = piece {
                return first;
            }
        }
        first | self.after
    }
}
