//! What holds only for Java's regexes, whose subject begins where they are tried.

use crate::regex::analysis::always_sets;
use crate::regex::class::WORD;
use crate::regex::next::Next;
use crate::regex::tree::{Assertion, Node, TextSource};
use crate::scan::ByteSet;

/// A regex with more groups that matter is left to a stack of choices.
pub const MOST_GROUPS: usize = 16;

/// Whether the groups come out as in Java if they are overwritten and cleared, but never restored.
pub fn has_plain_groups(tree: &Node) -> bool {
    fn check(node: &Node, tree: &Node, closed: &mut Vec<usize>) -> bool {
        let is_plain = match node {
            Node::Text { source: TextSource::Group(group), .. } => closed.contains(group),
            // Java never undoes these, so an abandoned attempt would show unless they are set anew.
            Node::Atomic(body, _) | Node::Look { body, .. } => {
                body.groups().iter().all(|&group| always_sets(tree, group))
            }
            _ => true,
        };
        let is_plain = is_plain && node.children().iter().all(|child| check(child, tree, closed));
        if let Node::Group(group, _) = node {
            closed.push(*group);
        }
        is_plain
    }
    tree.groups().len() <= MOST_GROUPS && check(tree, tree, &mut Vec::new())
}

/// Whether each part matches at a place of a line in the same way, wherever the subject begins.
pub fn ignores_start(tree: &Node) -> bool {
    let is_boundary =
        |node: &Node| matches!(node, Node::Assert(Assertion::WordBoundary | Assertion::NoWordBoundary));
    let looks_back = |node: &Node| {
        matches!(node, Node::Assert(Assertion::Start) | Node::Look { behind: true, .. } | Node::Text { .. })
    };
    let items = without_idle_assertions(tree.items());
    // `\b` looks back no further than to an ASCII character.
    let begins_with_ascii = items.first().is_some_and(|first| {
        !first.can_be_empty()
            && !first.any(&is_boundary)
            && Next::of(first, Next::UNKNOWN).bytes.is_subset(ByteSet::ASCII)
    });
    !items.iter().any(|item| item.any(&looks_back) || (!begins_with_ascii && item.any(&is_boundary)))
}

/// A subject begins where the regex is tried, so `^` holds there, and so does `\b` before a word.
pub fn without_idle_assertions(mut items: &[Node]) -> &[Node] {
    loop {
        items = match items {
            [Node::Assert(Assertion::Start), rest @ ..] => rest,
            [Node::Assert(Assertion::WordBoundary), rest @ ..] if begins_word(rest) => rest,
            _ => return items,
        };
    }
}

fn begins_word(items: &[Node]) -> bool {
    let leading = items.iter().position(|item| !item.can_be_empty()).map_or(items, |last| &items[..=last]);
    let next = leading.iter().rev().fold(Next::UNKNOWN, |rest, item| Next::of(item, rest));
    !next.at_end && next.bytes.is_subset(WORD.first_bytes())
}
