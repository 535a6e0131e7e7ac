//! What the failure of a Java regex at one place proves about the places after it.

use super::Regex;
use super::class::Class;
use super::tree::{Assertion, MANY, Node};
use crate::scan::ByteSet;

impl Regex {
    /// Two sets of ASCII bytes. If it fails at one of the first, it also fails at each byte of the run of the second
    /// that follows, since it would have matched earlier by reading more of that run.
    pub(crate) fn futile_run(&self) -> Option<(ByteSet, ByteSet)> {
        let tree = self.plain();
        // These can tell where the subject began, or what the run held.
        let looks_back = |node: &Node| match node {
            Node::Assert(assertion) => !matches!(assertion, Assertion::End | Assertion::LineEnd),
            Node::Look { behind, .. } => *behind,
            _ => matches!(node, Node::Text { .. }),
        };
        let items = tree.items().strip_prefix(&[Node::Assert(Assertion::Start)]).unwrap_or(tree.items());
        if items.iter().any(|item| item.any(&looks_back)) {
            return None;
        }
        let (first, rest) = match items {
            [Node::Repeat { body, min: 2.., .. }] => (class(body)?, class(body)?),
            // Nothing else of one step can fail at a byte that it reads.
            [_] => return None,
            [Node::Char(first), second, ..] => {
                (first, unbounded_run(second).filter(|rest| first.is_subset(rest))?)
            }
            [first, ..] => (unbounded_run(first)?, unbounded_run(first)?),
            [] => return None,
        };
        let ascii = |class: &Class| ByteSet::matching(|byte| byte.is_ascii() && class.contains_ascii(byte));
        Some((ascii(first), ascii(rest)))
    }
}

fn class(node: &Node) -> Option<&Class> {
    if let Node::Char(class) = node { Some(class) } else { None }
}

fn unbounded_run(node: &Node) -> Option<&Class> {
    match node {
        Node::Repeat { body, max: MANY, .. } => class(body),
        Node::Atomic(body, _) if matches!(**body, Node::Repeat { greedy: true, .. }) => unbounded_run(body),
        _ => None,
    }
}
