//! Which byte must come next for a pattern to match. Every answer may be too wide, never too narrow.

use super::class::{LINE_BREAK, WORD};
use super::tree::{Assertion, Node};
use crate::scan::ByteSet;

/// What is known of the places at which the rest of a pattern matches.
#[derive(Clone, Copy, Debug)]
pub struct Next {
    /// It can match only before one of these bytes...
    pub bytes: ByteSet,
    /// ...or, if this is set, at the end of the subject.
    pub at_end: bool,
    /// It matches everywhere.
    pub always: bool,
    /// It can match only at a word boundary.
    pub at_boundary: bool,
}

impl Next {
    /// The end of a pattern.
    pub const ACCEPT: Self = Self { always: true, ..Self::UNKNOWN };
    pub const UNKNOWN: Self = Self { bytes: ByteSet::ALL, at_end: true, always: false, at_boundary: false };
    pub const NEVER: Self = Self { bytes: ByteSet::EMPTY, at_end: false, always: false, at_boundary: true };

    /// For `node` followed by `rest`.
    pub fn of(node: &Node, rest: Self) -> Self {
        Self::skipping(node, ByteSet::EMPTY, rest)
    }

    /// Like [`Next::of`], but of the first byte that is not in `skipped`.
    fn skipping(node: &Node, skipped: ByteSet, rest: Self) -> Self {
        match node {
            Node::Char(class) => {
                let bytes = all_bytes(class.first_bytes(), skipped);
                let here = Self::before(bytes - skipped);
                if !bytes.intersects(skipped) { here } else { here.or(rest.uncertain()) }
            }
            Node::Concat(items) => {
                items.iter().rev().fold(rest, |rest, item| Self::skipping(item, skipped, rest))
            }
            Node::Either(branches) => {
                branches.iter().fold(Self::NEVER, |all, branch| all.or(Self::skipping(branch, skipped, rest)))
            }
            Node::Repeat { body, min: 0, .. } => Self::skipping(body, skipped, rest).or(rest),
            Node::Repeat { body, .. } | Node::Group(_, body) => Self::skipping(body, skipped, rest),
            Node::Atomic(body, _) => Self::skipping(body, skipped, rest).uncertain(),
            Node::Look { body, behind: false, negated: false, .. } => {
                rest.and(Self::skipping(body, skipped, Self::ACCEPT))
            }
            Node::Look { body, behind: false, negated: true, .. } => match &**body {
                Node::Char(class) if skipped.is_empty() => {
                    Self { bytes: rest.bytes - class.sure_bytes(), ..rest.uncertain() }
                }
                _ => rest.uncertain(),
            },
            Node::Assert(Assertion::End) => rest.and(Self { at_end: true, ..Self::before(ByteSet::EMPTY) }),
            Node::Assert(Assertion::LineEnd) if skipped.is_empty() => {
                rest.and(Self { at_end: true, ..Self::before(LINE_BREAK.first_bytes()) })
            }
            Node::Assert(Assertion::WordBoundary) => Self { at_boundary: true, ..rest.uncertain() },
            Node::Look { .. } | Node::Assert(_) => rest.uncertain(),
            Node::Routines(routines) => Self::skipping(&routines[0], skipped, rest),
            Node::Text { .. } | Node::Call(_) => Self::UNKNOWN,
        }
    }

    /// Of the first byte not in `skipped` that follows the subject's first byte, which is in `first`.
    pub fn after_first(node: &Node, first: ByteSet, skipped: ByteSet) -> Self {
        AfterFirst { first, skipped }.of(node, Self::ACCEPT, Self::ACCEPT)
    }

    /// Whether both might match at one place.
    pub fn overlaps(self, other: Self) -> bool {
        (self.at_end && other.at_end) || self.bytes.intersects(other.bytes)
    }

    /// Whether it might match between two characters that begin with `bytes`.
    pub fn can_split(self, bytes: ByteSet) -> bool {
        !self.at_boundary || !bytes.is_subset(WORD.first_bytes())
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.union(other.bytes),
            at_end: self.at_end || other.at_end,
            always: self.always || other.always,
            at_boundary: self.at_boundary && other.at_boundary,
        }
    }

    pub fn uncertain(self) -> Self {
        Self { always: false, ..self }
    }

    fn and(self, other: Self) -> Self {
        Self {
            bytes: self.bytes & other.bytes,
            at_end: self.at_end && other.at_end,
            always: false,
            at_boundary: self.at_boundary || other.at_boundary,
        }
    }

    fn before(bytes: ByteSet) -> Self {
        Self { bytes, at_end: false, always: false, at_boundary: false }
    }
}

/// The bytes of characters that begin with `first`, as far as skipping can reach them.
fn all_bytes(first: ByteSet, skipped: ByteSet) -> ByteSet {
    if (first & skipped).is_subset(ByteSet::ASCII) { first } else { first | !ByteSet::ASCII }
}

struct AfterFirst {
    first: ByteSet,
    skipped: ByteSet,
}

impl AfterFirst {
    /// `rest` describes what follows `node` once the first byte is consumed, and `rest_at_start` until then.
    fn of(&self, node: &Node, rest: Next, rest_at_start: Next) -> Next {
        match node {
            Node::Char(class) => {
                let bytes = class.first_bytes() & self.first;
                if bytes.is_empty() {
                    Next::NEVER
                } else if bytes.is_subset(ByteSet::ASCII) {
                    rest
                } else {
                    rest.or(Next::before(!ByteSet::ASCII - self.skipped))
                }
            }
            Node::Concat(items) => {
                let (mut rest, mut rest_at_start) = (rest, rest_at_start);
                let leading = items.iter().position(|item| !item.can_be_empty()).unwrap_or(items.len());
                for (index, item) in items.iter().enumerate().rev() {
                    if index <= leading {
                        rest_at_start = self.of(item, rest, rest_at_start);
                    }
                    rest = Next::skipping(item, self.skipped, rest);
                }
                rest_at_start
            }
            Node::Either(branches) => {
                branches.iter().fold(Next::NEVER, |all, branch| all.or(self.of(branch, rest, rest_at_start)))
            }
            Node::Repeat { body, min, max, .. } => {
                let again = if *max > 1 { rest.or(Next::skipping(body, self.skipped, rest)) } else { rest };
                let entered = self.of(body, again, rest_at_start);
                if *min == 0 { entered.or(rest_at_start) } else { entered }
            }
            Node::Group(_, body) | Node::Atomic(body, _) => self.of(body, rest, rest_at_start),
            Node::Look { body, behind: false, negated: false, .. } => {
                rest_at_start.and(self.of(body, Next::ACCEPT, Next::ACCEPT))
            }
            Node::Look { .. } | Node::Assert(_) => rest_at_start,
            Node::Routines(routines) => self.of(&routines[0], rest, rest_at_start),
            Node::Text { .. } | Node::Call(_) => Next::UNKNOWN,
        }
    }
}
