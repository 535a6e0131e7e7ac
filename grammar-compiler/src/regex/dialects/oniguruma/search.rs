//! A shortcut in Oniguruma's search that changes what it finds.
//!
//! If `.*x` has no match at one offset of a line, it has none further on, so Oniguruma does not look there. It does
//! the same for `(?<=:).*x` and `\b.*x`, where that reasoning is wrong. Grammars are tested against that engine.

use crate::regex::Regex;
use crate::regex::class::NOT_LINE_FEED;
use crate::regex::tree::{Assertion, MANY, Node};

impl Regex {
    /// Whether VS Code tries this regex only at the offset where a search begins and after the line feed, although it
    /// could match in between. That is so only in a subject of fewer than 1,000 bytes, counting the line feed.
    pub(crate) fn needs_search_start(&self) -> bool {
        *self.0.needs_search_start.get_or_init(|| {
            let tree = if let Node::Routines(routines) = &self.0.tree { &routines[0] } else { &self.0.tree };
            start_of(tree, &tree.referenced_groups()) == Some(Start::TestThenDots)
        })
    }
}

/// How every match begins.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Start {
    /// With `.*` or `.+`, in a way for which the shortcut is right.
    Dots,
    /// With a test of the place, and then `.*` or `.+`.
    TestThenDots,
}

fn start_of(node: &Node, referenced: &[usize]) -> Option<Start> {
    match node {
        Node::Repeat { body, max: MANY, greedy: true, .. } if is_dot(body) => Some(Start::Dots),
        Node::Group(number, _) if referenced.contains(number) => None,
        Node::Repeat { body, min: 1.., .. } | Node::Group(_, body) | Node::Atomic(body, _) => {
            start_of(body, referenced)
        }
        Node::Either(branches) => {
            branches.iter().try_fold(Start::Dots, |all, branch| Some(all.max(start_of(branch, referenced)?)))
        }
        Node::Concat(items) => {
            let (tests, rest) = items.split_at(items.iter().position(|item| item.width().1 > 0)?);
            let start = start_of(&rest[0], referenced)?;
            // These hold only where a search begins.
            let is_anchor = |test: &Node| {
                matches!(test, Node::Assert(Assertion::Start | Assertion::FileStart | Assertion::Anchor))
            };
            Some(match tests {
                [] => start,
                _ if tests.iter().any(is_anchor) => Start::Dots,
                _ => Start::TestThenDots,
            })
        }
        _ => None,
    }
}

/// Whether it was written as `.` or `\N`. The class `[^\n]` is equal, but is not the same one, and gets no shortcut.
fn is_dot(node: &Node) -> bool {
    matches!(node, Node::Char(class) if std::ptr::eq(class.ranges(), NOT_LINE_FEED.ranges()))
}
