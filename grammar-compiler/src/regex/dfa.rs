//! A deterministic automaton that finds the match which backtracking would find first.
//!
//! A state is a list of places in a program, in order of preference. What cannot be told from the next
//! character, such as `\b` or a look-around, is left to a *guard* that generated code tests on the spot.

use std::collections::{BTreeMap, BTreeSet};

use super::class::{ANY, Class, LAST};
use super::next::Next;
use super::program::{Instruction, Program};
use super::tree::{GroupWidths, MANY, Node, TextSource};

/// The most guards that one state may depend on.
const MOST_GUARDS: usize = 4;
/// A class with more ranges than this beyond ASCII is tested by a guard, which keeps patterns short.
const MOST_WIDE_RANGES: usize = 6;

#[derive(Debug)]
pub struct Dfa {
    /// Disjoint classes whose members all have the same effect.
    pub alphabet: Vec<Class>,
    pub guards: Vec<Node>,
    /// The first is the start.
    pub states: Vec<State>,
}

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub struct State {
    /// Whether a match ends here. A later one is preferred to it.
    pub accepts: Decision<bool>,
    /// The next state, for each class of the alphabet.
    pub moves: Vec<Decision<Option<usize>>>,
}

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Decision<T> {
    Sure(T),
    /// A guard, what follows if it holds, and what if not.
    If(usize, Box<[Decision<T>; 2]>),
}

/// Guards, and whether each holds.
pub type Conditions = Vec<(usize, bool)>;

impl<T> Decision<T> {
    /// Each outcome with its conditions. The one for which no guard holds is the last.
    pub fn outcomes(&self) -> Vec<(Conditions, &T)> {
        match self {
            Self::Sure(value) => vec![(Vec::new(), value)],
            Self::If(guard, sides) => {
                let sides = sides.iter().zip([true, false]);
                let each = sides.flat_map(|(side, holds)| {
                    let outcomes = side.outcomes().into_iter();
                    outcomes.map(move |(rest, value)| ([vec![(*guard, holds)], rest].concat(), value))
                });
                each.collect()
            }
        }
    }

    /// Changes the outcomes, and drops the guards that cannot hold or no longer matter.
    fn map<U: PartialEq>(
        &self,
        can_hold: &impl Fn(usize) -> bool,
        change: &mut impl FnMut(&T) -> U,
    ) -> Decision<U> {
        match self {
            Self::Sure(value) => Decision::Sure(change(value)),
            Self::If(guard, sides) if !can_hold(*guard) => sides[1].map(can_hold, change),
            Self::If(guard, sides) => {
                let (yes, no) = (sides[0].map(can_hold, change), sides[1].map(can_hold, change));
                if yes == no { yes } else { Decision::If(*guard, Box::new([yes, no])) }
            }
        }
    }
}

impl Dfa {
    /// The automaton for a part of a regex, unless it has none or that would take too many states or too much fuel.
    pub fn new(part: &Node, widths: &GroupWidths, most_states: usize, fuel: &mut usize) -> Option<Self> {
        let part = stepwise(part, widths)?;
        burn(fuel, part.size(true))?;
        let program = Program::for_automaton(&part);
        if program.register_count > u64::BITS as usize {
            return None;
        }
        let mut builder = Builder { program: &program, guards: Vec::new(), fuel };
        let alphabet = builder.alphabet()?;
        let states = builder.states(&alphabet, most_states * 2)?;
        let guards = builder.guards.iter().map(|guard| guard.0.clone()).collect();
        let states = minimal(&states, fuel)?;
        let moves = states.iter().flat_map(|state| &state.moves).any(|next| *next != Decision::Sure(None));
        let accepts = states.iter().any(|state| state.accepts != Decision::Sure(false));
        (moves && accepts && states.len() <= most_states).then_some(Self { alphabet, guards, states })
    }
}

fn burn(fuel: &mut usize, amount: usize) -> Option<()> {
    *fuel = fuel.saturating_sub(amount);
    (*fuel > 0).then_some(())
}

/// `node` in terms of single characters and guards.
fn stepwise(node: &Node, widths: &GroupWidths) -> Option<Node> {
    let each = |nodes: &[Node]| nodes.iter().map(|node| stepwise(node, widths)).collect::<Option<Vec<_>>>();
    let guarded = |width: usize| {
        let any =
            Node::Repeat { body: Box::new(Node::Char(ANY.clone())), min: width, max: width, greedy: true };
        Node::Concat(vec![Node::look(node.clone(), false, false), any])
    };
    Some(match node {
        Node::Char(class)
            if class.ranges().iter().filter(|range| range.1 > 0x7F).count() > MOST_WIDE_RANGES =>
        {
            let beyond_ascii = Class::new(vec![(0x80, LAST)]);
            let wide = Node::look(Node::Char(class.intersection(&beyond_ascii)), false, false);
            let ascii = Node::Char(class.intersection(&beyond_ascii.complement()));
            Node::Either(vec![ascii, Node::Concat(vec![wide, Node::Char(beyond_ascii)])])
        }
        Node::Char(_) | Node::Assert(_) => node.clone(),
        Node::Look { .. } if !node.has_group() => node.clone(),
        Node::Concat(items) => Node::Concat(each(items)?),
        Node::Either(branches) => Node::Either(each(branches)?),
        &Node::Repeat { ref body, min, max, greedy } => {
            Node::Repeat { body: Box::new(stepwise(body, widths)?), min, max, greedy }
        }
        Node::Atomic(run, _) => match &**run {
            Node::Repeat { body, max: MANY, greedy: true, .. } if matches!(**body, Node::Char(_)) => {
                Node::Concat(vec![stepwise(run, widths)?, Node::look((**body).clone(), false, true)])
            }
            _ => return None,
        },
        Node::Text { source: TextSource::SlotMember(_), .. } => guarded(1),
        Node::Text { source: TextSource::Group(group), .. } => {
            guarded(widths.get(group).filter(|(least, most)| least == most)?.0)
        }
        Node::Text { .. } | Node::Group(..) | Node::Look { .. } | Node::Routines(_) | Node::Call(_) => {
            return None;
        }
    })
}

/// What a state can do before it reads a character.
struct Closure {
    /// The instructions that want a character, in order of preference.
    readers: Vec<usize>,
    accepts: bool,
}

struct Builder<'a> {
    program: &'a Program,
    guards: Vec<(&'a Node, Next)>,
    fuel: &'a mut usize,
}

impl<'a> Builder<'a> {
    fn class_at(&self, pc: usize) -> Option<&'a Class> {
        if let Instruction::Match(Node::Char(class)) = &self.program.instructions[pc] {
            Some(class)
        } else {
            None
        }
    }

    fn alphabet(&mut self) -> Option<Vec<Class>> {
        let classes = (0..self.program.instructions.len()).filter_map(|pc| self.class_at(pc));
        let classes: BTreeMap<_, _> = classes.map(|class| (class.ranges(), class)).collect();
        let edges = classes.keys().copied().flatten().flat_map(|&(first, last)| [first, last + 1]);
        let edges = Vec::from_iter(edges.collect::<BTreeSet<_>>());
        burn(self.fuel, edges.len() * classes.len())?;
        let mut by_membership = BTreeMap::<Vec<bool>, Vec<_>>::new();
        for pair in edges.windows(2) {
            let membership = classes.values().map(|class| class.contains(pair[0])).collect();
            by_membership.entry(membership).or_default().push((pair[0], pair[1] - 1));
        }
        by_membership.retain(|membership, _| membership.contains(&true));
        let mut alphabet: Vec<_> = by_membership.into_values().map(Class::new).collect();
        alphabet.retain(|class| !class.char_ranges().is_empty());
        alphabet.sort_by_key(|class| class.ranges()[0]);
        Some(alphabet)
    }

    fn states(&mut self, alphabet: &[Class], most: usize) -> Option<Vec<State>> {
        let mut places = vec![vec![0]];
        let mut numbers = BTreeMap::from([(vec![0], 0)]);
        let mut states = Vec::new();
        while let Some(current) = places.get(states.len()) {
            let closure = self.decide(current, &mut Vec::new())?;
            let readers: usize =
                closure.outcomes().iter().map(|(_, closure)| closure.readers.len() + 1).sum();
            burn(self.fuel, readers * alphabet.len())?;
            let mut moves = Vec::new();
            for class in alphabet {
                let can_hold = |guard: usize| self.guards[guard].1.bytes.intersects(class.first_bytes());
                moves.push(closure.map(&can_hold, &mut |closure| {
                    let next = self.advance(closure, class.ranges()[0].0);
                    (!next.is_empty()).then(|| {
                        *numbers.entry(next).or_insert_with_key(|next| {
                            places.push(next.clone());
                            places.len() - 1
                        })
                    })
                }));
            }
            states.push(State { accepts: closure.map(&|_| true, &mut |closure| closure.accepts), moves });
            if places.len() > most {
                return None;
            }
        }
        Some(states)
    }

    /// The places after reading the character `code`.
    fn advance(&self, closure: &Closure, code: u32) -> Vec<usize> {
        let mut next = Vec::new();
        for &reader in &closure.readers {
            if self.class_at(reader).is_some_and(|class| class.contains(code)) {
                let mut pc = reader + 1;
                while let Instruction::Jump(target) = self.program.instructions[pc] {
                    pc = target;
                }
                if next.last() != Some(&pc) {
                    next.push(pc);
                }
            }
        }
        next
    }

    /// Follows all that reads nothing from `places`, splitting on each guard that is not `known`.
    fn decide(&mut self, places: &[usize], known: &mut Conditions) -> Option<Decision<Closure>> {
        // With each place go the loops whose iteration has been empty so far, one bit for each.
        let mut pending: Vec<(usize, u64)> = places.iter().rev().map(|&pc| (pc, 0)).collect();
        let (mut seen, mut readers) = (BTreeSet::new(), Vec::new());
        while let Some((pc, empty)) = pending.pop() {
            burn(self.fuel, 4)?;
            if !seen.insert((pc, if self.class_at(pc).is_some() { 0 } else { empty })) {
                continue;
            }
            match self.program.instructions[pc] {
                Instruction::Match(Node::Char(_)) => readers.push(pc),
                Instruction::Match(ref node) => {
                    let guard = self.guard(node)?;
                    match known.iter().find(|condition| condition.0 == guard) {
                        Some((_, true)) => pending.push((pc + 1, empty)),
                        Some((_, false)) => {}
                        None => return self.split(places, known, guard),
                    }
                }
                Instruction::Fork { first, second, .. } => pending.extend([(second, empty), (first, empty)]),
                Instruction::Jump(target) => pending.push((target, empty)),
                Instruction::Mark(register) => pending.push((pc + 1, empty | 1 << register)),
                Instruction::ExitIfEmpty { register, exit } => {
                    let next = if empty >> register & 1 == 1 { exit } else { pc + 1 };
                    pending.push((next, empty & !(1 << register)));
                }
                Instruction::Accept => return Some(Decision::Sure(Closure { readers, accepts: true })),
                _ => return None,
            }
        }
        Some(Decision::Sure(Closure { readers, accepts: false }))
    }

    fn split(&mut self, places: &[usize], known: &mut Conditions, guard: usize) -> Option<Decision<Closure>> {
        if known.len() == MOST_GUARDS {
            return None;
        }
        let [yes, no] = [true, false].map(|holds| {
            known.push((guard, holds));
            let side = self.decide(places, known);
            known.pop();
            side
        });
        Some(Decision::If(guard, Box::new([yes?, no?])))
    }

    fn guard(&mut self, node: &'a Node) -> Option<usize> {
        burn(self.fuel, self.guards.len() + node.size(false))?;
        Some(self.guards.iter().position(|guard| guard.0 == node).unwrap_or_else(|| {
            self.guards.push((node, Next::of(node, Next::UNKNOWN)));
            self.guards.len() - 1
        }))
    }
}

/// Merges the states that no text tells apart.
fn minimal(states: &[State], fuel: &mut usize) -> Option<Vec<State>> {
    let mut numbers = vec![0; states.len()];
    loop {
        let (mut distinct, mut merged, mut finer) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (state, &number) in states.iter().zip(&numbers) {
            burn(fuel, state.moves.len() + 1)?;
            let renumbered = |next: &Decision<Option<usize>>| {
                next.map(&|_| true, &mut |next| next.map(|next| numbers[next]))
            };
            let row =
                State { accepts: state.accepts.clone(), moves: state.moves.iter().map(renumbered).collect() };
            finer.push(*distinct.entry((number, row)).or_insert_with_key(|(_, row)| {
                merged.push(row.clone());
                merged.len() - 1
            }));
        }
        if finer == numbers {
            return Some(merged);
        }
        numbers = finer;
    }
}
