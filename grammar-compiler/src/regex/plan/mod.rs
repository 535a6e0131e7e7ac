//! Decides how each part of a regex is matched: once and for good wherever no other way could succeed.
//!
//! Steps that are planned for a given `rest` promise this much. If the part has a match after which the rest
//! matches, they give the first such. If not, they fail or end where the rest fails.

mod step;

use std::cell::Cell;
use std::rc::Rc;

pub use step::{Automaton, Branch, Choice, Direction, Edge, Manner, Repeat, Step, is_direct};

use super::analysis::{always_sets, leading_literal};
use super::class::WORD;
use super::cost::Cost;
use super::dfa::Dfa;
use super::next::Next;
use super::tree::{Assertion, Case, GroupWidths, MANY, Node, TextSource};
use crate::scan::ByteSet;

/// A part that can match more characters than this counts as a scan.
const SHORT: usize = 256;
/// A regex with more groups that matter is left to a stack of choices.
pub const MOST_GROUPS: usize = 16;
/// The most states for an automaton that saves time, and for one that saves a stack of choices.
const STATES_FOR_SPEED: usize = 48;
const STATES_FOR_DEPTH: usize = 256;

/// The steps of a simplified tree. Ambiguous parts become automata for as long as `fuel` lasts.
pub fn plan(tree: &Node, fuel: &mut usize) -> Vec<Step> {
    Planner { widths: tree.group_widths(), fuel }.sequence(
        without_idle_assertions(tree.items()),
        Next::ACCEPT,
        true,
    )
}

/// The steps of nodes that hold no others.
pub fn leaves(nodes: &[Node]) -> Vec<Step> {
    Planner { widths: GroupWidths::new(), fuel: &mut 0 }.sequence(nodes, Next::ACCEPT, false)
}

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
fn without_idle_assertions(mut items: &[Node]) -> &[Node] {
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

struct Planner<'a> {
    widths: GroupWidths,
    fuel: &'a mut usize,
}

impl Planner<'_> {
    /// `kept` says that the text will be part of the match if `rest` matches after it.
    fn sequence(&mut self, items: &[Node], rest: Next, kept: bool) -> Vec<Step> {
        *self.fuel = self.fuel.saturating_sub(items.len());
        let mut rests = vec![rest; items.len()];
        for index in (1..items.len()).rev() {
            rests[index - 1] = Next::of(&items[index], rests[index]);
        }
        let (mut steps, mut index) = (Vec::new(), 0);
        // The first item and step that are still open.
        let mut open = None;
        while index < items.len() {
            let (start, planned) = (index, steps.len());
            let (literal, used) = leading_literal(&items[index..]);
            if used > 0 {
                steps.push(Step::Literal(literal));
            } else {
                steps.extend(self.item(&items[index], rests[index], kept));
            }
            index += used.max(1);
            if open.is_none() && steps[planned..].iter().any(Step::is_open) {
                open = Some((start, planned));
            }
            if let Some((first_item, first_step)) = open.take_if(|_| rests[index - 1].always) {
                let stretch = steps.split_off(first_step);
                steps.push(self.close(&items[first_item..index], stretch));
            }
        }
        steps
    }

    /// One step for open steps after which nothing can fail.
    fn close(&mut self, items: &[Node], steps: Vec<Step>) -> Step {
        let is_direct = is_direct(&steps);
        if *self.fuel == 0 || (is_direct && Cost::of_steps(&steps) < Cost::Backtracks) {
            return Step::Atomic(steps);
        }
        let node = Node::Concat(items.to_vec());
        let most_states = if is_direct { STATES_FOR_SPEED } else { STATES_FOR_DEPTH };
        let Some(dfa) = Dfa::new(&node, &self.widths, most_states, self.fuel) else {
            return Step::Atomic(steps);
        };
        let guards = dfa.guards.iter().flat_map(|guard| self.item(guard, Next::UNKNOWN, false)).collect();
        Step::Automaton(Rc::new(Automaton { dfa, guards, replaces: steps, scan: scan(&node) }))
    }

    fn item(&mut self, node: &Node, rest: Next, kept: bool) -> Vec<Step> {
        vec![match node {
            Node::Char(class) => Step::Char(class.clone()),
            Node::Assert(assertion) => Step::Assert(*assertion),
            Node::Routines(_) | Node::Call(_) => unreachable!("a recursive regex needs a stack of choices"),
            &Node::Text { source, case, .. } => {
                Step::Text { source, ignore_case: case != Case::Exact, is_long: self.is_long_text(source) }
            }
            Node::Concat(items) => return self.sequence(items, rest, kept),
            Node::Group(group, body) => {
                let mut steps = vec![Step::Group(Edge::Open, *group)];
                steps.extend(self.sequence(body.items(), rest, kept));
                steps.push(Step::Group(Edge::Close, *group));
                return steps;
            }
            // What follows is tried at the same place whichever branch matches.
            Node::Either(branches) if node.fixed_width().is_some() && !node.has_group() => {
                self.choice(branches, Next::ACCEPT, kept && rest.always)
            }
            Node::Either(branches) => self.choice(branches, rest, kept),
            Node::Repeat { body, min: 0, max: 1, greedy } => {
                let mut branches = [(**body).clone(), Node::EMPTY];
                branches.rotate_left(usize::from(!greedy));
                self.choice(&branches, rest, kept)
            }
            &Node::Repeat { ref body, min, max, greedy } => {
                let max = if !greedy && rest.always { min } else { max };
                return self.repeat(body, (min, max), greedy, rest, kept);
            }
            Node::Atomic(body, _) => return self.sequence(body.items(), Next::ACCEPT, kept && rest.always),
            &Node::Look { ref body, behind, negated, .. } => {
                let direction = match body.fixed_width() {
                    _ if !behind => Direction::Ahead,
                    Some(width) => Direction::Behind(width),
                    None => Direction::BehindUnevenly,
                };
                Step::Look { body: self.sequence(body.items(), Next::ACCEPT, false), direction, negated }
            }
        }]
    }

    fn choice(&mut self, nodes: &[Node], rest: Next, kept: bool) -> Step {
        let groups: Vec<_> = nodes.iter().flat_map(Node::groups).collect();
        let mut branches = Vec::new();
        for node in nodes {
            let own = node.groups();
            let others = groups.iter().filter(|group| !own.contains(group));
            let mut steps: Vec<_> = others.map(|&group| Step::Group(Edge::Clear, group)).collect();
            steps.extend(self.sequence(node.items(), rest, kept));
            branches.push(Branch { steps, first: Next::of(node, Next::UNKNOWN) });
        }
        let rivals = rivals(nodes, &branches, rest);
        let is_open = (rivals > 1 && !rest.always)
            || branches.iter().any(|branch| branch.steps.iter().any(Step::is_open));
        Step::Choice(Choice { branches, rivals, is_open })
    }

    fn repeat(
        &mut self,
        node: &Node,
        (min, max): (usize, usize),
        greedy: bool,
        rest: Next,
        kept: bool,
    ) -> Vec<Step> {
        let mut steps: Vec<_> =
            node.groups().into_iter().map(|group| Step::Group(Edge::Clear, group)).collect();
        if max == 0 {
            return steps;
        }
        let first = Next::of(node, Next::UNKNOWN);
        let again = Next { always: rest.always && min <= 1, ..first.or(rest) };
        let body = self.sequence(node.items(), again, kept);
        let ends_word = greedy && min > 0 && matches!(node, Node::Char(_)) && !rest.can_split(first.bytes);
        let is_exclusive = min == max || !first.overlaps(rest) || ends_word;
        // A group can be left as the last iteration set it only if it closes last and no iteration is undone.
        let has_inner_group = if let Node::Group(_, inner) = node { inner } else { node }.has_group();
        let tangled = Manner::Tangled { is_lazy: !greedy };
        let manner = if node.can_be_empty() || has_inner_group || body.iter().any(Step::is_open) {
            tangled
        } else if is_exclusive || rest.always {
            Manner::Possessive
        } else if node.has_group() {
            tangled
        } else if !greedy {
            Manner::Lazy
        } else if node.fixed_width() == Some(1) {
            Manner::Greedy
        } else {
            tangled
        };
        // A failure to reach a small count wastes little.
        let is_kept = kept && rest.always && min.saturating_sub(1).saturating_mul(node.width().1) <= SHORT;
        let times = |min, max, manner| {
            let scan = scan(&Node::Repeat { body: Box::new(node.clone()), min, max, greedy });
            Step::Repeat(Repeat {
                body: body.clone(),
                min,
                max,
                manner,
                scan,
                is_kept,
                is_exclusive,
                rescans: Cell::new(false),
            })
        };
        match (manner, min) {
            (Manner::Possessive | Manner::Tangled { .. }, _) | (_, 0) => steps.push(times(min, max, manner)),
            _ => {
                steps.extend(if min == 1 { body.clone() } else { vec![times(min, min, Manner::Possessive)] });
                steps.push(times(0, if max == MANY { MANY } else { max - min }, manner));
            }
        }
        steps
    }

    /// A slot is no longer than the tokenizer's state can hold.
    fn is_long_text(&self, source: TextSource) -> bool {
        let TextSource::Group(group) = source else { return false };
        self.widths.get(&group).is_none_or(|width| width.1 > SHORT)
    }
}

/// The bytes that `node` can read, if it can match a long stretch.
fn scan(node: &Node) -> Option<ByteSet> {
    fn bytes(node: &Node) -> ByteSet {
        match node {
            Node::Char(class) => class.first_bytes(),
            Node::Text { .. } => ByteSet::ALL,
            _ => node.children().iter().fold(ByteSet::EMPTY, |all, child| all | bytes(child)),
        }
    }
    (node.width().1 > SHORT).then(|| bytes(node))
}

/// One more than the number of branches whose match does not rule out that a later one leads further.
fn rivals(nodes: &[Node], branches: &[Branch], rest: Next) -> usize {
    /// Beyond this many branches, comparing each pair takes too long.
    const MOST_COMPARED: usize = 300;
    let onward: Vec<_> = nodes.iter().map(|node| Next::of(node, rest)).collect();
    let (mut count, mut later) = (1, Next::NEVER);
    for (index, (node, branch)) in nodes.iter().zip(branches).enumerate().rev() {
        let is_rival = |(other, next): (&Node, &Next)| branch.first.overlaps(*next) && !diverge(node, other);
        let has_rival = branch.first.overlaps(later)
            && (nodes.len() > MOST_COMPARED || nodes.iter().zip(&onward).skip(index + 1).any(is_rival));
        count += usize::from(has_rival);
        later = later.or(onward[index]);
    }
    count
}

/// Whether the characters that two nodes begin with cannot be the same.
fn diverge(one: &Node, other: &Node) -> bool {
    let pairs = one.items().iter().zip(other.items());
    let mut apart = pairs.map_while(|pair| match pair {
        (Node::Char(one), Node::Char(other)) => Some(!one.first_bytes().intersects(other.first_bytes())),
        _ => None,
    });
    apart.any(|is_apart| is_apart)
}
