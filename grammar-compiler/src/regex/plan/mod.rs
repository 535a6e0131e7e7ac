//! Decides how each part of a regex is matched: once and for good wherever no other way could succeed.
//!
//! Steps that are planned for a given `rest` promise this much. If the part has a match after which the rest
//! matches, they give the first such. If not, they fail or end where the rest fails.

mod java;
mod step;
mod words;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::slice;

pub use java::{MOST_GROUPS, has_plain_groups, ignores_start};
pub use step::{
    Automaton, Branch, Choice, Direction, Edge, Manner, Repeat, Step, ending_bytes, is_direct, nested_calls,
};
pub use words::WordList;

use super::Dialect;
use super::analysis::leading_literal;
use super::cost::Cost;
use super::dfa::Dfa;
use super::next::Next;
use super::tree::{GroupWidths, MANY, Node, TextSource};
use crate::scan::ByteSet;

/// A part that can match more characters than this counts as a scan.
const SHORT: usize = 256;
/// The most states for an automaton that saves time, and for one that saves a stack of choices.
const STATES_FOR_SPEED: usize = 48;
const STATES_FOR_DEPTH: usize = 256;

/// How a regex is matched.
#[derive(Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// What each [`Step::Call`] runs. The first is empty.
    pub routines: Vec<Vec<Step>>,
    /// The groups that one attempt can set in several places, or read before it sets them. Such a group is never
    /// just cleared: a part that is given up must put back what it held.
    pub reused: BTreeSet<usize>,
}

impl Plan {
    /// The plan for a simplified tree. Ambiguous parts become automata for as long as `fuel` lasts.
    pub fn new(tree: &Node, dialect: Dialect, fuel: &mut usize) -> Self {
        let routines = if let Node::Routines(routines) = tree { routines } else { slice::from_ref(tree) };
        let mut reused: BTreeSet<_> = routines[1..].iter().flat_map(Node::groups).collect();
        find_reused(tree, &mut BTreeSet::new(), &mut reused);
        let tied = reused.iter().copied().chain(tree.referenced_groups()).collect();
        let mut planner = Planner { dialect, widths: tree.group_widths(), tied, fuel };
        let items = match dialect {
            Dialect::Java => java::without_idle_assertions(routines[0].items()),
            Dialect::Oniguruma => routines[0].items(),
        };
        let steps = planner.sequence(items, Next::ACCEPT, true);
        let called =
            routines[1..].iter().map(|routine| planner.sequence(routine.items(), Next::UNKNOWN, false));
        Self { steps, routines: [Vec::new()].into_iter().chain(called).collect(), reused }
    }
}

/// The steps of nodes of a Java regex that hold no others.
pub fn leaves(nodes: &[Node]) -> Vec<Step> {
    let mut planner =
        Planner { dialect: Dialect::Java, widths: GroupWidths::new(), tied: BTreeSet::new(), fuel: &mut 0 };
    planner.sequence(nodes, Next::ACCEPT, false)
}

fn find_reused(node: &Node, closed: &mut BTreeSet<usize>, reused: &mut BTreeSet<usize>) {
    node.children().iter().for_each(|child| find_reused(child, closed, reused));
    match node {
        Node::Group(group, _) if !closed.insert(*group) => reused.extend([group]),
        Node::Text { source: TextSource::Group(group), .. } if !closed.contains(group) => {
            reused.extend([group])
        }
        Node::Look { body, negated: true, .. } => reused.extend(body.groups()),
        _ => {}
    }
}

struct Planner<'a> {
    dialect: Dialect,
    widths: GroupWidths,
    /// The groups that are reused, or that a back-reference reads.
    tied: BTreeSet<usize>,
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
            if let Some((literal, used)) = self.literal(&items[index..]) {
                steps.push(literal);
                index += used;
            } else {
                let rest = rest_of_word(&items[..=index], rests[index]);
                steps.extend(self.item(&items[index], rest, kept));
                index += 1;
            }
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

    /// The step for the literal that `items` begin with, and how many of them it covers.
    fn literal(&self, items: &[Node]) -> Option<(Step, usize)> {
        let (literal, used) = leading_literal(items);
        if self.dialect == Dialect::Oniguruma && items.len() > used {
            let folded = |item: &Node| {
                let Node::Char(class) = item else { return None };
                match class.as_literal() {
                    Some((c, false)) => {
                        Some(c).filter(|&c| c.is_ascii() && !c.is_ascii_alphabetic() && c != '\n')
                    }
                    // These two have a third case, which this class lacks.
                    Some(('k' | 's', _)) => None,
                    _ => class.as_folded_letter().map(char::from),
                }
            };
            let text: String = items.iter().map_while(folded).collect();
            if text.len() > used.max(1) {
                return Some((Step::Folded(text.clone()), text.len()));
            }
        }
        (used > 0).then_some((Step::Literal(literal), used))
    }

    /// One step for open steps after which nothing can fail.
    fn close(&mut self, items: &[Node], steps: Vec<Step>) -> Step {
        if *self.fuel == 0 {
            return Step::Atomic(steps);
        }
        let is_direct = is_direct(&steps);
        if is_direct && Cost::of_steps(&steps) < Cost::Backtracks {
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
            Node::Call(routine) => Step::Call(*routine),
            Node::Routines(_) => unreachable!("routines are only at the root"),
            &Node::Text { source, case, skips_spaces } => {
                Step::Text { source, case, skips_spaces, is_long: self.is_long_text(source) }
            }
            Node::Concat(items) => return self.sequence(items, rest, kept),
            Node::Group(group, body) => return self.group(*group, body, rest, kept),
            Node::Either(branches) => self.either(node, branches, rest, kept),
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
                    None => Direction::BehindUnevenly { most: body.width().1, bytes: bytes_read(body) },
                };
                // An uneven look-behind must go on to its next match if one ends in the wrong place.
                let is_uneven = matches!(direction, Direction::BehindUnevenly { .. });
                let rest = if is_uneven { Next::UNKNOWN } else { Next::ACCEPT };
                Step::Look { body: self.sequence(body.items(), rest, false), direction, negated }
            }
        }]
    }

    fn group(&mut self, group: usize, node: &Node, rest: Next, kept: bool) -> Vec<Step> {
        let body = self.sequence(node.items(), rest, kept);
        if self.dialect == Dialect::Oniguruma && !body.iter().any(Step::is_open) {
            return vec![Step::Capture(group, body)];
        }
        let steps =
            [vec![Step::Group(Edge::Open, group)], body, vec![Step::Group(Edge::Close, group)]].concat();
        // Opening a group overwrites it, and only a stack can keep its start somewhere else.
        let touches_group = |node: &Node| match *node {
            Node::Group(inner, _) | Node::Text { source: TextSource::Group(inner), .. } => inner == group,
            _ => matches!(node, Node::Call(_)),
        };
        if self.dialect == Dialect::Oniguruma && self.tied.contains(&group) && node.any(&touches_group) {
            return vec![Step::Tangle(steps)];
        }
        steps
    }

    fn either(&mut self, node: &Node, branches: &[Node], rest: Next, kept: bool) -> Step {
        if self.dialect == Dialect::Oniguruma && !rest.always {
            if let Some(list) = WordList::new(node, rest) {
                return Step::Words(Rc::new(list));
            }
            if let Some(gathered) = words::gather(branches, rest) {
                return self.choice(&gathered, rest, kept);
            }
        }
        if node.fixed_width().is_some() && !node.has_group() {
            // What follows is tried at the same place whichever branch matches.
            return self.choice(branches, Next::ACCEPT, kept && rest.always);
        }
        self.choice(branches, rest, kept)
    }

    /// Steps that clear groups, for Java's regexes. The code for Oniguruma's clears them without being told.
    fn clearing(&self, groups: impl IntoIterator<Item = usize>) -> Vec<Step> {
        let groups = groups.into_iter().filter(|_| self.dialect == Dialect::Java);
        groups.map(|group| Step::Group(Edge::Clear, group)).collect()
    }

    fn choice(&mut self, nodes: &[Node], rest: Next, kept: bool) -> Step {
        let groups: Vec<_> = nodes.iter().flat_map(Node::groups).collect();
        let mut branches = Vec::new();
        for node in nodes {
            let own = node.groups();
            let mut steps = self.clearing(groups.iter().copied().filter(|group| !own.contains(group)));
            steps.extend(self.sequence(node.items(), rest, kept));
            branches.push(Branch {
                steps,
                first: Next::of(node, Next::UNKNOWN),
                onward: Next::of(node, rest),
            });
        }
        let rivals = rivals(nodes, &branches);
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
        let mut steps = self.clearing(node.groups());
        if max == 0 {
            return steps;
        }
        let first = Next::of(node, Next::UNKNOWN);
        let again = Next { always: rest.always && min <= 1, ..first.or(rest) };
        let body = self.sequence(node.items(), again, kept);
        let ends_word = greedy && min > 0 && matches!(node, Node::Char(_)) && rest.ends_run(first);
        let is_exclusive = min == max || !first.overlaps(rest) || ends_word;
        let can_be_empty = node.can_be_empty();
        let is_closed = !can_be_empty && !body.iter().any(Step::is_open);
        let manner = is_closed.then(|| self.manner(node, greedy, is_exclusive || rest.always)).flatten();
        let manner = manner.unwrap_or(Manner::Tangled { is_lazy: !greedy });
        if self.dialect == Dialect::Oniguruma
            && greedy
            && (min <= 1 && max == MANY)
            && let Some(rewritten) = with_runs(node, min, manner)
        {
            return self.sequence(rewritten.items(), rest, kept);
        }
        // A failure to reach a small count wastes little.
        let is_kept = kept && rest.always && min.saturating_sub(1).saturating_mul(node.width().1) <= SHORT;
        let times = |min, max, manner| {
            let scan = scan(&Node::Repeat { body: Box::new(node.clone()), min, max, greedy });
            Step::Repeat(Repeat {
                body: body.clone(),
                min,
                max,
                manner,
                first,
                can_be_empty,
                rest,
                scan,
                is_kept,
                is_exclusive,
                rescans: Cell::new(false),
            })
        };
        match (manner, min) {
            (Manner::Possessive | Manner::Retraced | Manner::Tangled { .. }, _) | (_, 0) => {
                steps.push(times(min, max, manner))
            }
            _ => {
                steps.extend(if min == 1 { body.clone() } else { vec![times(min, min, Manner::Possessive)] });
                steps.push(times(0, if max == MANY { MANY } else { max - min }, manner));
            }
        }
        steps
    }

    /// How to run a loop whose body can match in only one way, unless it needs a stack.
    fn manner(&self, body: &Node, greedy: bool, takes_all: bool) -> Option<Manner> {
        let is_java = self.dialect == Dialect::Java;
        // Code for Java restores no group. It can only leave one as the last iteration closed it.
        let inner = if let (Node::Group(_, inner), true) = (body, takes_all) { inner } else { body };
        let is_tied = |node: &Node| match node {
            Node::Group(group, _) => self.tied.contains(group),
            _ => matches!(node, Node::Call(_)),
        };
        match () {
            () if is_java && inner.has_group() => None,
            () if takes_all => Some(Manner::Possessive),
            () if !greedy => Some(Manner::Lazy),
            () if body.fixed_width() == Some(1) && !body.has_group() && !body.any(&is_tied) => {
                Some(Manner::Greedy)
            }
            () => (!is_java && !body.any(&is_tied)).then_some(Manner::Retraced),
        }
    }

    /// A slot is no longer than the tokenizer's state can hold.
    fn is_long_text(&self, source: TextSource) -> bool {
        let TextSource::Group(group) = source else { return false };
        self.widths.get(&group).is_none_or(|width| width.1 > SHORT)
    }
}

/// A loop such as `([a-z]|\\.)*` in a form that takes the characters of its class in runs, which is much quicker.
fn with_runs(body: &Node, min: usize, manner: Manner) -> Option<Node> {
    /// The other branches are planned and written again, so they must be small.
    const LARGEST: usize = 40;
    let Node::Either(branches) = body else { return None };
    let (single @ Node::Char(class), others) = branches.split_first()? else { return None };
    if body.size(false) > LARGEST || body.has_group() {
        return None;
    }
    let (other, run) = (Node::either(others.to_vec()), |min| Node::repeat(single.clone(), min, MANY, true));
    match manner {
        _ if Next::of_class(class).overlaps(Next::of(&other, Next::UNKNOWN)) => None,
        Manner::Possessive => {
            let branches = [&[Node::atomic(run(1))], others].concat();
            Some(Node::repeat(Node::Either(branches), min, MANY, true))
        }
        Manner::Tangled { .. } => {
            let rounds = Node::repeat(Node::Concat([other.items(), &[run(0)]].concat()), 0, MANY, true);
            Some(Node::Concat((min == 1).then(|| body.clone()).into_iter().chain([run(0), rounds]).collect()))
        }
        _ => None,
    }
}

/// `rest` for the last of `items`. In `[a-z]\w*\b`, it cannot match where the run could have gone on.
fn rest_of_word(items: &[Node], mut rest: Next) -> Next {
    if let [.., Node::Char(first), Node::Repeat { body, greedy: true, .. }] = items
        && let Node::Char(others) = &**body
        && rest.ends_run(Next::of_class(first).or(Next::of_class(others)))
    {
        rest = rest.without(body);
    }
    rest
}

/// The bytes that `node` can read, if it can match a long stretch.
fn scan(node: &Node) -> Option<ByteSet> {
    (node.width().1 > SHORT).then(|| bytes_read(node))
}

/// The bytes that the characters which `node` reads can begin with.
fn bytes_read(node: &Node) -> ByteSet {
    match node {
        Node::Char(class) => class.first_bytes(),
        Node::Text { .. } | Node::Call(_) => ByteSet::ALL,
        _ => node.children().iter().fold(ByteSet::EMPTY, |all, child| all | bytes_read(child)),
    }
}

/// One more than the number of branches whose match does not rule out that a later one leads further.
fn rivals(nodes: &[Node], branches: &[Branch]) -> usize {
    /// Beyond this many branches, comparing each pair takes too long.
    const MOST_COMPARED: usize = 300;
    let (mut count, mut later) = (1, Next::NEVER);
    for (index, (node, branch)) in nodes.iter().zip(branches).enumerate().rev() {
        let is_rival =
            |(other, rival): (&Node, &Branch)| branch.first.overlaps(rival.onward) && !diverge(node, other);
        let has_rival = branch.first.overlaps(later)
            && (nodes.len() > MOST_COMPARED || nodes.iter().zip(branches).skip(index + 1).any(is_rival));
        count += usize::from(has_rival);
        later = later.or(branch.onward);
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
