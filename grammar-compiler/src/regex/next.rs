//! Which byte must come next for a pattern to match. Every answer may be too wide, never too narrow.

use super::class::{Class, LINE_BREAK, WORD};
use super::kinds::Kinds;
use super::tree::{Assertion, Node};
use crate::scan::ByteSet;

/// What is known of the places at which the rest of a pattern matches.
#[derive(Clone, Copy, Debug)]
pub struct Next {
    /// It can match only before one of these bytes, or at the end.
    pub bytes: ByteSet,
    /// If that byte is not ASCII, the character there is of one of these kinds.
    pub kinds: Kinds,
    /// It can match at the end of the subject.
    pub at_end: bool,
    /// It matches everywhere.
    pub always: bool,
    /// It can match only where Java's `\b` holds.
    pub at_boundary: bool,
    /// It can match only where Oniguruma's `\b` holds.
    pub at_unicode_boundary: bool,
}

impl Next {
    /// The end of a pattern.
    pub const ACCEPT: Self = Self { always: true, ..Self::UNKNOWN };
    pub const UNKNOWN: Self = Self { at_end: true, ..Self::before(ByteSet::ALL) };
    pub const NEVER: Self =
        Self { at_boundary: true, at_unicode_boundary: true, ..Self::before_ascii(ByteSet::EMPTY) };

    /// For a character of `class`.
    pub fn of_class(class: &Class) -> Self {
        Self { kinds: Kinds::some_in(class), ..Self::before(class.first_bytes()) }
    }

    /// For `node` followed by `rest`.
    pub fn of(node: &Node, rest: Self) -> Self {
        Self::skipping(node, ByteSet::EMPTY, rest)
    }

    /// Like [`Next::of`], but of the first byte that is not in `skipped`.
    fn skipping(node: &Node, skipped: ByteSet, rest: Self) -> Self {
        match node {
            Node::Char(class) if skipped.is_empty() => Self::of_class(class),
            Node::Char(class) => {
                let bytes = all_bytes(class.first_bytes(), skipped);
                let here = Self::before(bytes - skipped);
                if !bytes.intersects(skipped) { here } else { here.or(rest.uncertain()) }
            }
            Node::Concat(items) => {
                let items = if skipped.is_empty() { leading(items, 1) } else { items };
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
            Node::Look { body, behind: false, negated: true, .. } if skipped.is_empty() => rest.without(body),
            Node::Assert(Assertion::End) => {
                rest.and(Self { at_end: true, ..Self::before_ascii(ByteSet::EMPTY) })
            }
            Node::Assert(Assertion::EndOrLineFeed) if !skipped.contains(b'\n') => {
                rest.and(Self { at_end: true, ..Self::before_ascii(ByteSet::of(b"\n")) })
            }
            Node::Assert(Assertion::LineEnd) if skipped.is_empty() => {
                rest.and(Self { at_end: true, ..Self::before(LINE_BREAK.first_bytes()) })
            }
            Node::Assert(Assertion::WordBoundary) => Self { at_boundary: true, ..rest.uncertain() },
            Node::Assert(Assertion::UnicodeWordBoundary | Assertion::ByteWordBoundary) => {
                Self { at_unicode_boundary: true, ..rest.uncertain() }
            }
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
        let both = self.and(other);
        both.at_end || both.bytes.intersects(ByteSet::ASCII) || both.can_be_beyond_ascii()
    }

    /// Whether it cannot match between two characters that `run` describes.
    pub fn ends_run(self, run: Self) -> bool {
        !self.overlaps(run)
            || (self.at_boundary && run.bytes.is_subset(WORD.first_bytes()))
            || (self.at_unicode_boundary && run.is_word())
    }

    /// Whether the next character is sure to be part of a word, by Oniguruma's rules.
    pub fn is_word(self) -> bool {
        !self.overlaps(Self { bytes: !WORD.first_bytes(), kinds: Kinds::ALL - Kinds::WORD, ..Self::UNKNOWN })
    }

    /// Its bytes, without those beyond ASCII if no kind of character is left for them.
    pub fn narrowest_bytes(self) -> ByteSet {
        if self.can_be_beyond_ascii() { self.bytes } else { self.bytes & ByteSet::ASCII }
    }

    pub fn can_be_beyond_ascii(self) -> bool {
        !self.kinds.is_empty() && !self.bytes.is_subset(ByteSet::ASCII)
    }

    /// Less the characters at which `node` is sure to match.
    pub fn without(self, node: &Node) -> Self {
        match node {
            Node::Char(class) => Self {
                bytes: self.bytes - class.sure_bytes(),
                kinds: self.kinds - Kinds::all_in(class),
                ..self.uncertain()
            },
            Node::Either(branches) => branches.iter().fold(self.uncertain(), Self::without),
            _ => self.uncertain(),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.union(other.bytes),
            kinds: self.kinds | other.kinds,
            at_end: self.at_end || other.at_end,
            always: self.always || other.always,
            at_boundary: self.at_boundary && other.at_boundary,
            at_unicode_boundary: self.at_unicode_boundary && other.at_unicode_boundary,
        }
    }

    pub fn uncertain(self) -> Self {
        Self { always: false, ..self }
    }

    fn and(self, other: Self) -> Self {
        Self {
            bytes: self.bytes & other.bytes,
            kinds: self.kinds & other.kinds,
            at_end: self.at_end && other.at_end,
            always: false,
            at_boundary: self.at_boundary || other.at_boundary,
            at_unicode_boundary: self.at_unicode_boundary || other.at_unicode_boundary,
        }
    }

    /// For any character that begins with one of `bytes`.
    pub const fn before(bytes: ByteSet) -> Self {
        Self { kinds: Kinds::ALL, ..Self::before_ascii(bytes) }
    }

    const fn before_ascii(bytes: ByteSet) -> Self {
        let kinds = Kinds::NONE;
        Self { bytes, kinds, at_end: false, always: false, at_boundary: false, at_unicode_boundary: false }
    }
}

/// As many of `items` as can have a part in the first `count` characters of their match.
fn leading(items: &[Node], count: usize) -> &[Node] {
    let last = items.iter().enumerate().filter(|(_, item)| must_consume(item)).nth(count - 1);
    last.map_or(items, |(last, _)| &items[..=last])
}

/// The opposite of [`Node::can_be_empty`], but it reads no more of the tree than it must.
fn must_consume(node: &Node) -> bool {
    match node {
        Node::Char(_) => true,
        Node::Concat(items) => items.iter().any(must_consume),
        Node::Either(branches) => branches.iter().all(must_consume),
        Node::Repeat { body, min: 1.., .. } | Node::Group(_, body) | Node::Atomic(body, _) => {
            must_consume(body)
        }
        _ => false,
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
                let items = if self.skipped.is_empty() { leading(items, 2) } else { items };
                let at_start = leading(items, 1).len();
                for (index, item) in items.iter().enumerate().rev() {
                    if index < at_start {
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
