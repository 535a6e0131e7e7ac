//! What lints and `inspect` ask about a regex, to tell its author that it is mistaken or costly.

use super::Regex;
use super::tree::{Assertion, Node};
use crate::scan::ByteSet;

/// A test of the text before the place where it stands.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum BackwardTest {
    /// `^`
    Start,
    /// `\b` or `\B`
    WordBoundary,
    LookBehind,
}

impl Regex {
    /// A test that it, or one of its alternatives, makes of the text before a match.
    pub(crate) fn leading_backward_test(&self) -> Option<BackwardTest> {
        leading_backward_test(&self.0.tree)
    }

    /// Whether it has a `\b` or `\B` that needs Unicode's tables.
    pub(crate) fn has_unicode_word_boundary(&self) -> bool {
        self.0
            .tree
            .any(&|node| matches!(node, Node::Assert(Assertion::WordBoundary | Assertion::NoWordBoundary)))
    }

    /// Whether it has no anchor and no look-around, so that what follows a match cannot prevent it.
    pub(crate) fn ignores_surroundings(&self) -> bool {
        !self.0.tree.any(&|node| matches!(node, Node::Assert(_) | Node::Look { .. } | Node::Atomic(..)))
    }

    /// The first bytes of the characters that a match can hold, if it holds only characters that begin with
    /// one of `allowed`. `None` if there is certainly no such match.
    pub(crate) fn bytes_of_matches_within(&self, allowed: ByteSet) -> Option<ByteSet> {
        bytes_within(&self.0.tree, allowed)
    }
}

fn leading_backward_test(node: &Node) -> Option<BackwardTest> {
    match node {
        Node::Assert(Assertion::Start) => Some(BackwardTest::Start),
        Node::Assert(
            Assertion::WordBoundary
            | Assertion::NoWordBoundary
            | Assertion::ByteWordBoundary
            | Assertion::NoByteWordBoundary,
        ) => Some(BackwardTest::WordBoundary),
        Node::Look { behind: true, .. } => Some(BackwardTest::LookBehind),
        Node::Concat(items) => {
            let first_with_width = items.iter().position(|item| item.width().1 > 0).unwrap_or(items.len());
            items.iter().take(first_with_width + 1).find_map(leading_backward_test)
        }
        Node::Either(_) | Node::Group(..) | Node::Atomic(..) => {
            node.children().iter().find_map(leading_backward_test)
        }
        _ => None,
    }
}

fn bytes_within(node: &Node, allowed: ByteSet) -> Option<ByteSet> {
    let mut parts = node.children().iter().map(|child| bytes_within(child, allowed));
    match node {
        Node::Char(class) => Some(class.first_bytes() & allowed).filter(|bytes| !bytes.is_empty()),
        Node::Either(_) => parts.flatten().reduce(ByteSet::union),
        Node::Repeat { min: 0, .. } => Some(parts.flatten().fold(ByteSet::EMPTY, ByteSet::union)),
        Node::Concat(_) | Node::Repeat { .. } | Node::Group(..) | Node::Atomic(..) => {
            parts.try_fold(ByteSet::EMPTY, |all, part| Some(all | part?))
        }
        Node::Look { .. } | Node::Assert(_) => Some(ByteSet::EMPTY),
        _ => Some(allowed),
    }
}
