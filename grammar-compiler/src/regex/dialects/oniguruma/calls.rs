//! Resolves `\g<..>`. A call of a group that is not recursive becomes a copy of that group, so that later passes see
//! a plain tree. Each recursive group that is called becomes a routine.

use std::collections::{BTreeMap, BTreeSet};

use super::MOST_STEPS;
use crate::diagnostics::limits;
use crate::regex::dialects::{Result, check_size};
use crate::regex::tree::Node;
use crate::regex::{Error, ErrorKind};

/// How many groups one regex may call. The search for recursion takes time with the square of this.
const MOST_CALLED: usize = 200;
/// How deep the tree may get from copies inside copies.
const DEEPEST: usize = 4 * limits::REGEX_NESTING;

/// Replaces each [`Node::Call`] of `tree`, which holds the number of a group. Group 0 is the whole regex.
pub fn resolve(tree: &Node, source: &str) -> Result<Node> {
    let error = |kind, message: &str, advice| Error::new(kind, 0..source.len(), message, advice);
    let called = calls_in(tree);
    if called.len() > MOST_CALLED {
        let message = format!("this regex calls more groups than the limit of {MOST_CALLED}");
        return Err(error(ErrorKind::Limit, &message, "split it into several rules"));
    }
    let mut groups = BTreeMap::from([(0, tree)]);
    tree.walk(&mut |node| {
        if let Node::Group(number, _) = node {
            groups.insert(*number, node);
        }
    });
    groups.retain(|number, _| called.contains(number));

    let recursive = on_cycles(&groups.iter().map(|(&number, group)| (number, calls_in(group))).collect());
    let mut inliner = Inliner { groups: &groups, recursive: &recursive, size: 0, source };
    let roots = std::iter::once(tree).chain(recursive.iter().map(|number| groups[number]));
    let mut routines = roots.map(|root| inliner.copy(root, 0)).collect::<Result<Vec<_>>>()?;
    if routines.len() == 1 {
        return Ok(routines.remove(0));
    }
    let error = |kind, message, advice| Error { weight: inliner.size, ..error(kind, message, advice) };
    let is_recursive_look_behind =
        |node: &Node| matches!(node, Node::Look { behind: true, .. }) && !calls_in(node).is_empty();
    if routines.iter().any(|routine| routine.any(&is_recursive_look_behind)) {
        return Err(error(
            ErrorKind::Invalid,
            "a look-behind cannot be recursive",
            "move the call out of it",
        ));
    }
    if never_ends(&routines) {
        let advice = "make the group consume a character before it calls itself, and give it a way to match without the call";
        return Err(error(ErrorKind::Invalid, "this recursion never ends", advice));
    }
    Ok(Node::Routines(routines))
}

fn calls_in(tree: &Node) -> BTreeSet<usize> {
    let mut calls = BTreeSet::new();
    tree.walk(&mut |node| {
        if let Node::Call(target) = node {
            calls.insert(*target);
        }
    });
    calls
}

/// The callers that can reach themselves, in order.
fn on_cycles(callees: &BTreeMap<usize, BTreeSet<usize>>) -> Vec<usize> {
    let reaches_itself = |caller: &usize| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![*caller]);
        while let Some(next) = pending.pop().filter(|_| !reached.contains(caller)) {
            pending
                .extend(callees.get(&next).into_iter().flatten().filter(|&&callee| reached.insert(callee)));
        }
        reached.contains(caller)
    };
    callees.keys().copied().filter(reaches_itself).collect()
}

struct Inliner<'t> {
    groups: &'t BTreeMap<usize, &'t Node>,
    /// The groups that become the routines from 1 on.
    recursive: &'t [usize],
    /// How many nodes have been made.
    size: usize,
    source: &'t str,
}

impl Inliner<'_> {
    fn copy(&mut self, node: &Node, depth: usize) -> Result<Node> {
        self.size += 1;
        check_size(self.size, MOST_STEPS, self.source)?;
        if depth > DEEPEST {
            let message =
                format!("with its calls written out, this regex nests deeper than the limit of {DEEPEST}");
            return Err(Error::new(
                ErrorKind::Limit,
                0..self.source.len(),
                &message,
                "use fewer calls inside calls",
            ));
        }
        let Node::Call(number) = node else {
            return node.try_map_children(|child| self.copy(child, depth + 1));
        };
        match self.recursive.binary_search(number) {
            Ok(index) => Ok(Node::Call(index + 1)),
            Err(_) => self.copy(self.groups[number], depth + 1),
        }
    }
}

/// Whether a routine can call itself before it consumes anything, or has no way to match without recursing.
fn never_ends(routines: &[Node]) -> bool {
    let can_end = solve(routines, Way::Any);
    let can_be_empty = solve(routines, Way::Empty);
    let first_calls = routines.iter().map(|routine| {
        let mut calls = BTreeSet::new();
        add_first_calls(routine, &can_be_empty, &mut calls);
        calls
    });
    can_end.contains(&false) || !on_cycles(&first_calls.enumerate().collect()).is_empty()
}

/// A way through a routine that does not recurse for ever.
#[derive(Clone, Copy, Eq, PartialEq)]
enum Way {
    Any,
    /// One that consumes nothing.
    Empty,
}

/// For each routine, whether there is such a way through it.
fn solve(routines: &[Node], way: Way) -> Vec<bool> {
    let mut solved = vec![false; routines.len()];
    while let Some(index) =
        (0..routines.len()).find(|&index| !solved[index] && has_way(&routines[index], &solved, way))
    {
        solved[index] = true;
    }
    solved
}

fn has_way(node: &Node, solved: &[bool], way: Way) -> bool {
    match node {
        Node::Call(index) => solved[*index],
        Node::Either(branches) => branches.iter().any(|branch| has_way(branch, solved, way)),
        Node::Repeat { min: 0, .. } => true,
        Node::Look { .. } if way == Way::Empty => true,
        Node::Char(_) | Node::Text { .. } => way == Way::Any || node.can_be_empty(),
        _ => node.children().iter().all(|child| has_way(child, solved, way)),
    }
}

/// Adds the routines that `node` can call before it has consumed anything.
fn add_first_calls(node: &Node, can_be_empty: &[bool], calls: &mut BTreeSet<usize>) {
    match node {
        Node::Call(index) => _ = calls.insert(*index),
        Node::Repeat { max: 0, .. } => {}
        _ => {
            for child in node.children() {
                add_first_calls(child, can_be_empty, calls);
                if matches!(node, Node::Concat(_)) && !has_way(child, can_be_empty, Way::Empty) {
                    break;
                }
            }
        }
    }
}
