//! Keeps groups right when parts of a match are given up.
//!
//! For Java's regexes the plan says where to clear a group. For Oniguruma's there are two rules:
//!
//! - A group that is set at most once is cleared before the choice or loop that holds it, and again when a branch
//!   that set it fails.
//! - A group that may hold something already, because it is in a loop or is [reused](crate::regex::plan::Plan::reused),
//!   gets that back when the part that overwrote it fails.

use std::collections::BTreeSet;

use super::block::{Block, Piece};
use super::fragment::{Fragment, Variable, at, call, code, commas, count, none, number};
use super::steps::{Printer, Sequel};
use crate::regex::Dialect;
use crate::regex::plan::{Edge, Manner, Repeat, Step};
use crate::regex::program::GROUP_REGISTERS;

/// What is known of the groups of the steps that are being printed.
#[derive(Clone, Copy, Default)]
pub struct GroupState {
    /// An earlier iteration may have set them.
    in_loop: bool,
    /// They were cleared, and nothing has been tried twice since.
    pub are_clear: bool,
}

impl Printer<'_> {
    /// Where the group with this number in the source is, after a match of a Java regex that ends at `at`.
    pub fn place(&self, source_number: usize) -> Fragment {
        let at = at();
        match self.kept.binary_search(&source_number) {
            Ok(index) if self.has_stack => {
                Variable::Memory.code().method("range", [number(index * GROUP_REGISTERS)])
            }
            Ok(index) => Variable::Groups.code().method("range", [number(index)]),
            Err(_) if source_number == 0 => code!(at => Some(0..#at)),
            Err(_) => none(),
        }
    }

    pub fn edge(&self, edge: Edge, group: usize) -> Fragment {
        let name = match edge {
            Edge::Open => "open",
            Edge::Close => "close",
            Edge::Clear => "clear",
        };
        match self.dialect {
            Dialect::Java => Variable::Groups.code().method(name, [number(group), at()]),
            Dialect::Oniguruma => self.piece(name, [number(group)]),
        }
    }

    /// Prints the body of a loop.
    pub fn in_loop<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        let state = self.group_state;
        self.group_state.in_loop = true;
        let printed = print(self);
        self.group_state = state;
        printed
    }

    /// Code that clears these groups.
    pub fn clear(&self, groups: impl IntoIterator<Item = usize>) -> Vec<Piece> {
        stretches(groups).map(|groups| Piece::Note(self.piece("clear", [groups]))).collect()
    }

    /// Code that clears the groups which `step` may leave out.
    pub fn clear_before(&mut self, step: &Step) -> Vec<Piece> {
        let is_optional = matches!(step, Step::Choice(_) | Step::Repeat(_)) || step.needs_stack();
        if !is_optional || self.group_state.are_clear {
            return Vec::new();
        }
        self.group_state.are_clear = true;
        self.clear(self.groups_of(std::slice::from_ref(step)).0)
    }

    /// The code for one of several branches, which leaves no trace in its groups if it fails.
    pub fn branch(&mut self, steps: &[Step], sequel: Option<&Sequel>) -> Fragment {
        let block = self.restoring(steps, sequel);
        let (set_once, _) = self.groups_of(steps);
        if set_once.is_empty() || (sequel.is_none() && self.fails_cleanly(steps)) {
            return self.one_expression(&block, steps, sequel, "branch");
        }
        let code = self.argument(&block, steps, sequel, "branch");
        stretches(set_once).fold(code, |code, groups| call("or_clear", [groups, code, self.subject()]))
    }

    /// The code for `steps` and `sequel`, which puts back what `steps` overwrote if it fails.
    pub fn restoring(&mut self, steps: &[Step], sequel: Option<&Sequel>) -> Block {
        let (_, overwritten) = self.groups_of(steps);
        if overwritten.is_empty() || (sequel.is_none() && self.fails_cleanly(steps)) {
            return self.sequence(steps, sequel);
        }
        // Most attempts fail before they reach a group, and need save nothing.
        let is_harmless = |step: &&Step| !step.is_open() && !self.sets_groups(std::slice::from_ref(step));
        let (head, tail) = steps.split_at(steps.iter().take_while(is_harmless).count());
        let mut block = Block(head.iter().map(|step| self.closed(step)).collect());
        if let [Step::Capture(_, body), ..] = tail
            && let [Step::Literal(literal)] = &body[..]
        {
            let test = self.literal(literal);
            block.push(Piece::Statement(code!(test => #test?;)));
        }
        let part = self.sequence(tail, sequel);
        let part = Block::from(self.argument(&part, tail, sequel, "part"));
        block.push(Piece::Try(self.piece("or_restore", [array(overwritten), part.attempt_closure()])));
        block
    }

    /// A loop that gives iterations back, and with them their groups.
    pub fn retrace(&self, repeat: &Repeat, round: Fragment, rest: Fragment) -> Fragment {
        let (set_once, overwritten) = self.groups_of(&repeat.body);
        let [round, rest] = [round, rest].map(|code| Block::from(code).attempt_closure());
        self.piece("retrace", [count(repeat.min, repeat.max), array(&set_once | &overwritten), round, rest])
    }

    /// The groups that `steps` may set: those that are set only once, and those that they may overwrite.
    pub fn groups_of(&self, steps: &[Step]) -> (BTreeSet<usize>, BTreeSet<usize>) {
        let (mut groups, mut pending) = (BTreeSet::new(), vec![steps]);
        while self.dialect == Dialect::Oniguruma
            && !self.kept.is_empty()
            && let Some(steps) = pending.pop()
        {
            for step in steps {
                match step {
                    Step::Group(_, group) | Step::Capture(group, _) => groups.extend([group]),
                    Step::Call(_) => groups.extend(&self.plan.reused),
                    _ => {}
                }
                pending.extend(step.parts());
            }
        }
        groups.into_iter().partition(|group| !self.group_state.in_loop && !self.plan.reused.contains(group))
    }

    pub fn sets_groups(&self, steps: &[Step]) -> bool {
        self.groups_of(steps) != Default::default()
    }

    /// Whether the code for `steps` has changed no group when it fails.
    fn fails_cleanly(&self, steps: &[Step]) -> bool {
        let Some((last, others)) = steps.split_last() else { return true };
        !self.sets_groups(others)
            && match last {
                Step::Capture(_, body) | Step::Atomic(body) => self.fails_cleanly(body),
                Step::Choice(choice) => !choice.is_open,
                Step::Repeat(Repeat { manner: Manner::Possessive, min: 0, .. }) => true,
                _ => !self.sets_groups(std::slice::from_ref(last)),
            }
    }
}

fn array(groups: BTreeSet<usize>) -> Fragment {
    let groups = commas(groups.into_iter().map(number));
    code!(groups => [#groups])
}

/// Rising numbers as ranges without gaps.
fn stretches(groups: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Fragment> {
    let groups = Vec::from_iter(groups);
    let ranges = groups.chunk_by(|one, next| one + 1 == *next).map(|row| {
        let (start, end) = (number(row[0]), number(row[0] + row.len()));
        code!(start, end => #start..#end)
    });
    Vec::from_iter(ranges).into_iter()
}
