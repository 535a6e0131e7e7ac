//! Rewrites a tree into a smaller one that matches the same.

use super::class::Class;
use super::tree::{InnerGroups, Node, TextSource};

/// Flattens `node`, and renumbers the groups in `kept` by their place there. Other groups stop capturing.
pub fn simplify(node: &Node, kept: &[usize]) -> Node {
    let index_of = |number: &usize| kept.binary_search(number).ok();
    match node {
        Node::Concat(items) => concat(items.iter().map(|item| simplify(item, kept))),
        Node::Either(branches) => either(branches.iter().map(|branch| simplify(branch, kept))),
        Node::Repeat { body, min, max, greedy } => match (simplify(body, kept), *min, *max) {
            (_, _, 0) => Node::EMPTY,
            (body, 1, 1) => body,
            (body, ..) if body == Node::EMPTY => body,
            (body, min, max) => {
                Node::Repeat { body: Box::new(body), min, max, greedy: *greedy || min == max }
            }
        },
        Node::Group(number, body) => match (index_of(number), simplify(body, kept)) {
            (Some(index), body) => Node::Group(index, Box::new(body)),
            (None, body) => body,
        },
        Node::Atomic(body, groups) => match simplify(body, kept) {
            body if body.fixed_width().is_some() && !body.has_group() && !has_choice(&body) => body,
            body => Node::Atomic(Box::new(body), *groups),
        },
        Node::Look { body, behind, negated, groups } => {
            look(simplify(body, kept), *behind, *negated, *groups)
        }
        Node::Routines(routines) => {
            Node::Routines(routines.iter().map(|routine| simplify(routine, kept)).collect())
        }
        Node::Text { source: TextSource::Group(number), case, skips_spaces } => {
            index_of(number).map_or_else(Node::never, |index| Node::Text {
                source: TextSource::Group(index),
                case: *case,
                skips_spaces: *skips_spaces,
            })
        }
        Node::Char(_) | Node::Assert(_) | Node::Text { .. } | Node::Call(_) => node.clone(),
    }
}

fn has_choice(node: &Node) -> bool {
    node.any(&|node| matches!(node, Node::Either(_)))
}

fn concat(items: impl Iterator<Item = Node>) -> Node {
    let mut flat = Vec::new();
    for item in items {
        match item {
            Node::Concat(inner) => flat.extend(inner),
            item => flat.push(item),
        }
    }
    if flat.len() == 1 { flat.remove(0) } else { Node::Concat(flat) }
}

fn either(branches: impl Iterator<Item = Node>) -> Node {
    let mut flat = Vec::new();
    for branch in branches {
        match branch {
            Node::Either(inner) => flat.extend(inner),
            branch => flat.push(branch),
        }
    }
    let neighbouring_chars = flat.chunk_by(|a, b| matches!((a, b), (Node::Char(_), Node::Char(_))));
    let mut merged: Vec<_> = neighbouring_chars.map(union).collect();
    if merged.len() == 1 { merged.remove(0) } else { Node::Either(merged) }
}

/// One class for several, or else the one node that there is.
fn union(nodes: &[Node]) -> Node {
    if let [node] = nodes {
        return node.clone();
    }
    let ranges =
        nodes.iter().flat_map(|node| if let Node::Char(class) = node { class.ranges() } else { &[] });
    Node::Char(Class::new(ranges.copied().collect()))
}

/// Splits a look-behind into one for each branch where that gives each a fixed width.
fn look(body: Node, behind: bool, negated: bool, groups: InnerGroups) -> Node {
    let splits = behind && body.fixed_width().is_none() && !body.has_group();
    match body {
        Node::Either(branches) if splits && branches.iter().all(|branch| branch.fixed_width().is_some()) => {
            let each = branches.into_iter().map(|branch| Node::look(branch, true, false));
            Node::look(Node::Either(each.collect()), false, negated)
        }
        body if !behind && !body.has_group() => Node::look(shortest(body), behind, negated),
        body => Node::Look { body: Box::new(body), behind, negated, groups },
    }
}

/// What matches wherever `node` does, but stops as soon as that is sure.
fn shortest(node: Node) -> Node {
    match node {
        Node::Repeat { min: 0, .. } => Node::EMPTY,
        Node::Repeat { body, min: 1, .. } => shortest(*body),
        Node::Either(branches) => either(branches.into_iter().map(shortest)),
        Node::Concat(mut items) => {
            let last = std::iter::from_fn(|| items.pop().map(shortest)).find(|last| *last != Node::EMPTY);
            concat(items.into_iter().chain(last))
        }
        node => node,
    }
}
