//! Where a match of one of Oniguruma's regexes can start, so that a tokenizer need not try it elsewhere.
//! Every answer may be too wide, never too narrow.

use std::ops::{BitAnd, BitOr};

use super::Regex;
use super::class::{Class, WORD};
use super::next::Next;
use super::tree::{Assertion, MANY, Node};
use crate::scan::ByteSet;

/// What holds wherever a regex matches. The LF at the end of a subject counts as a byte.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Start {
    /// The bytes at which it can match.
    pub bytes: ByteSet,
    /// Whether it can match at the very end of the subject.
    pub at_end: bool,
    /// The places at which it can match.
    pub anywhere: Places,
    /// The same where `\G` does not hold.
    pub unanchored: Places,
    /// If it matches just after one of these bytes, then it also matches at that byte. So a search for the leftmost
    /// match need not try it there, unless the search begins there.
    pub skips_after: ByteSet,
}

impl Regex {
    /// What holds wherever it matches.
    pub(crate) fn start(&self) -> Start {
        let next = Next::of(self.plain(), Next::ACCEPT);
        let [unanchored, anywhere] =
            [false, true].map(|at_anchor| Assumption { next, at_anchor }.ahead(self.plain()).either());
        Start {
            bytes: next.bytes,
            at_end: next.at_end,
            anywhere,
            unanchored,
            skips_after: leading_run(self.plain()) & ByteSet::ASCII,
        }
    }
}

/// The bytes that a match of `node` can end with, unless it can be empty.
pub(super) fn last_bytes(node: &Node) -> Option<ByteSet> {
    let ways = Assumption { next: Next::UNKNOWN, at_anchor: true }.behind(node);
    (ways.empty == Places::NONE).then_some(ways.consuming.after)
}

/// Places in a line, told apart by what is to their left.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Places {
    pub after: ByteSet,
    pub at_line_start: bool,
}

impl Places {
    const NONE: Self = Self::after(ByteSet::EMPTY);
    const ALL: Self = Self { after: ByteSet::ALL, at_line_start: true };
    const LINE_START: Self = Self { after: ByteSet::EMPTY, at_line_start: true };

    const fn after(bytes: ByteSet) -> Self {
        Self { after: bytes, at_line_start: false }
    }

    fn not_after(bytes: ByteSet) -> Self {
        Self { after: !bytes, at_line_start: true }
    }

    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { after: self.after | other.after, at_line_start: self.at_line_start || other.at_line_start }
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { after: self.after & other.after, at_line_start: self.at_line_start && other.at_line_start }
    }
}

/// The places at which a part can match.
#[derive(Clone, Copy)]
struct Ways {
    consuming: Places,
    empty: Places,
}

impl Ways {
    fn consuming(places: Places) -> Self {
        Self { consuming: places, empty: Places::NONE }
    }

    fn empty(places: Places) -> Self {
        Self { consuming: Places::NONE, empty: places }
    }

    fn either(self) -> Places {
        self.consuming | self.empty
    }

    /// For parts in a row, the nearest first. It asks for no more of them than can be reached without consuming.
    fn in_a_row(mut parts: impl Iterator<Item = Self>) -> Self {
        let mut all = Self::empty(Places::ALL);
        while all.empty != Places::NONE
            && let Some(part) = parts.next()
        {
            all = Self {
                consuming: all.consuming | (all.empty & part.consuming),
                empty: all.empty & part.empty,
            };
        }
        all
    }
}

/// What is assumed of the place at which a match starts.
#[derive(Clone, Copy)]
struct Assumption {
    next: Next,
    at_anchor: bool,
}

impl Assumption {
    /// For a node that begins at the place.
    fn ahead(self, node: &Node) -> Ways {
        match node {
            Node::Char(class) => {
                Ways::consuming(Places::ALL.only_if(Next::of_class(class).overlaps(self.next)))
            }
            Node::Concat(items) => Ways::in_a_row(items.iter().map(|item| self.ahead(item))),
            _ => self.either_way(node, Self::ahead),
        }
    }

    /// For a node that ends at the place.
    fn behind(self, node: &Node) -> Ways {
        match node {
            Node::Char(class) if class.is_ascii() => Ways::consuming(Places::after(class.first_bytes())),
            Node::Char(class) => Ways::consuming(Places::after(class.first_bytes() | !ByteSet::ASCII)),
            Node::Concat(items) => Ways::in_a_row(items.iter().rev().map(|item| self.behind(item))),
            _ => self.either_way(node, Self::behind),
        }
    }

    fn either_way(self, node: &Node, inner: fn(Self, &Node) -> Ways) -> Ways {
        match node {
            Node::Either(branches) => branches.iter().map(|branch| inner(self, branch)).fold(
                Ways::empty(Places::NONE),
                |all, one| Ways { consuming: all.consuming | one.consuming, empty: all.empty | one.empty },
            ),
            Node::Repeat { body, min: 0, .. } => Ways { empty: Places::ALL, ..inner(self, body) },
            Node::Repeat { body, .. } | Node::Group(_, body) | Node::Atomic(body, _) => inner(self, body),
            Node::Routines(routines) => inner(self, &routines[0]),
            Node::Look { body, behind: false, negated: false, .. } => Ways::empty(self.ahead(body).either()),
            Node::Look { body, behind: true, negated: false, .. } => Ways::empty(self.behind(body).either()),
            Node::Look { body, behind, .. } => Ways::empty(Places::not_after(sure_after(body, *behind))),
            Node::Assert(assertion) => Ways::empty(self.assertion(*assertion)),
            _ => Ways { consuming: Places::ALL, empty: Places::ALL },
        }
    }

    fn assertion(self, assertion: Assertion) -> Places {
        let word = WORD.first_bytes();
        let (after_word, after_other) = (Places::after(word | !ByteSet::ASCII), Places::not_after(word));
        let can_be_word = self.next.bytes.intersects(word) || self.next.can_be_beyond_ascii();
        let sides = |before_word: Places, before_other: Places| {
            before_word.only_if(can_be_word) | before_other.only_if(!self.next.is_word())
        };
        match assertion {
            Assertion::Start | Assertion::FileStart => Places::LINE_START,
            Assertion::Anchor => Places::ALL.only_if(self.at_anchor),
            Assertion::End => Places::ALL.only_if(self.next.at_end),
            Assertion::EndOrLineFeed => {
                Places::ALL.only_if(self.next.at_end || self.next.bytes.contains(b'\n'))
            }
            Assertion::UnicodeWordBoundary | Assertion::ByteWordBoundary => sides(after_other, after_word),
            Assertion::NoUnicodeWordBoundary | Assertion::NoByteWordBoundary => {
                sides(after_word, after_other)
            }
            _ => Places::ALL,
        }
    }
}

/// The bytes after which the body of a look-around is sure to match.
fn sure_after(body: &Node, behind: bool) -> ByteSet {
    match body {
        Node::Char(class) if behind => class.first_bytes() & ByteSet::ASCII,
        Node::Either(branches) => {
            branches.iter().fold(ByteSet::EMPTY, |all, branch| all | sure_after(branch, behind))
        }
        Node::Look { body, behind: true, negated: false, .. } => sure_after(body, true),
        _ => ByteSet::EMPTY,
    }
}

/// The bytes that `node` would take in too, if one stood just before a match.
fn leading_run(node: &Node) -> ByteSet {
    fn run(node: &Node) -> Option<(&Class, usize)> {
        let node = if let Node::Atomic(body, _) = node { body } else { node };
        let Node::Repeat { body, min, max: MANY, .. } = node else { return None };
        if let Node::Char(class) = &**body { Some((class, *min)) } else { None }
    }
    match (node, node.items()) {
        (Node::Either(branches), _) => {
            branches.iter().fold(ByteSet::ALL, |all, branch| all & leading_run(branch))
        }
        (Node::Look { body, behind: false, negated: false, .. }, _) => leading_run(body),
        (Node::Routines(routines), _) => leading_run(&routines[0]),
        (_, [Node::Char(first), second, ..]) => match run(second) {
            Some((others, _)) if first.is_subset(others) => first.first_bytes(),
            _ => ByteSet::EMPTY,
        },
        (_, [first, ..]) => run(first).map_or(ByteSet::EMPTY, |(class, _)| class.first_bytes()),
        _ => ByteSet::EMPTY,
    }
}
