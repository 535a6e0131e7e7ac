//! Rewrites a tree into a smaller one that matches the same.

use super::class::Class;
use super::next::Next;
use super::start::last_bytes;
use super::tree::{InnerGroups, Node, TextSource};
use crate::scan::ByteSet;

/// Flattens `node`, and renumbers the groups in `kept` by their place there. Other groups stop capturing.
pub fn simplify(node: &Node, kept: &[usize]) -> Node {
    let index_of = |number: &usize| kept.iter().position(|kept| kept == number);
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
        // Nothing outside can see the groups of a negative look-around.
        Node::Look { body, behind, negated: true, groups: InnerGroups::Undone }
            if body.referenced_groups().is_empty() =>
        {
            look(simplify(body, &[]), *behind, true, InnerGroups::Undone)
        }
        Node::Look { body, behind, negated, groups } => {
            look(simplify(body, kept), *behind, *negated, *groups)
        }
        Node::Routines(routines) => {
            let routines: Vec<_> = routines.iter().map(|routine| simplify(routine, kept)).collect();
            let firsts: Vec<_> = routines.iter().map(|routine| Next::of(routine, Next::UNKNOWN)).collect();
            let mut tree = Node::Routines(routines);
            guard_calls(&mut tree, &firsts);
            tree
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

/// Puts a test of the next character before each call, so that analyses need not follow calls.
fn guard_calls(node: &mut Node, firsts: &[Next]) {
    match node {
        Node::Call(routine) if !firsts[*routine].at_end => {
            *node =
                Node::Concat(vec![Node::look(char_with(firsts[*routine].bytes), false, false), node.clone()]);
        }
        _ => node.children_mut().iter_mut().for_each(|child| guard_calls(child, firsts)),
    }
}

fn char_with(bytes: ByteSet) -> Node {
    Node::Char(Class::covering(bytes))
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
    let flat: Vec<_> = neighbouring_chars.map(union).collect();
    // Of several tests that hold at one place, the later ones would only lead to the same failure again.
    let is_test = |node: &Node| matches!(node, Node::Assert(_) | Node::Look { .. }) && !node.has_group();
    let mut merged = Vec::new();
    for row in flat.chunk_by(|a, b| is_test(a) && is_test(b)) {
        if (2..flat.len()).contains(&row.len()) {
            merged.push(Node::look(Node::Either(row.to_vec()), false, false));
        } else {
            merged.extend_from_slice(row);
        }
    }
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

/// A look-around. One that looks behind by an uneven length is slow, so its branches are split up, and each that is
/// still uneven is tried only after a character that it can end with.
fn look(body: Node, behind: bool, negated: bool, groups: InnerGroups) -> Node {
    let is_uneven = behind && body.fixed_width().is_none() && !body.has_group();
    let body = if is_uneven { distribute(body) } else { body };
    let last = is_uneven.then(|| last_bytes(&body)).flatten();
    let parts = match (body, last) {
        (Node::Either(branches), _) if is_uneven => {
            Node::Either(branches.into_iter().map(|branch| look(branch, true, false, groups)).collect())
        }
        (Node::Concat(mut items), _)
            if is_uneven && items.last().is_some_and(|last| last.fixed_width() > Some(0)) =>
        {
            let even = items.iter().rev().take_while(|item| item.fixed_width().is_some()).count();
            let tail = items.split_off(items.len() - even);
            let head = look(Node::concat(items), true, false, groups);
            return Node::look(concat([head].into_iter().chain(tail)), true, negated);
        }
        (body, Some(last)) => {
            Node::Concat([char_with(last), body].map(|part| Node::look(part, true, false)).into())
        }
        (body, _) if !behind && !body.has_group() => shortest(body),
        (body, _) => return Node::Look { body: Box::new(body), behind, negated, groups },
    };
    if parts == Node::EMPTY && !negated { parts } else { Node::look(parts, false, negated) }
}

/// `a(b|cd)` as `ab|acd`, and `ab?` as `ab|a`, if that stays small. Only for a test, as it may change the order.
fn distribute(node: Node) -> Node {
    const LARGEST: usize = 24;
    let Some((last, head)) = node.items().split_last().filter(|_| node.size(false) <= LARGEST) else {
        return node;
    };
    let endings = match last {
        Node::Either(branches) if last.fixed_width().is_none() => branches.clone(),
        Node::Repeat { body, min: 0, max: 1, .. } => vec![(**body).clone(), Node::EMPTY],
        _ => return node,
    };
    Node::Either(endings.into_iter().map(|ending| concat(head.iter().cloned().chain([ending]))).collect())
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
