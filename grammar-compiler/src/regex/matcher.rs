//! The reference matcher: plain backtracking, with its choices on the heap.

use std::collections::HashSet;
use std::ops::Range;

use highlight_runtime::support::{Budget, regex};

use super::program::{GROUP_REGISTERS, Instruction, Program};
use super::tree::{Assertion, Case, Node, TextSource};

/// A match at the start of a subject.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Match {
    len: usize,
    groups: Vec<Option<Range<usize>>>,
}

impl Match {
    /// Its length in bytes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The place of a group, if it exists and took part. Group 0 is the whole match.
    pub fn group(&self, number: usize) -> Option<Range<usize>> {
        if number == 0 { Some(0..self.len) } else { self.groups.get(number)?.clone() }
    }
}

pub fn run(program: &Program, text: &[u8], slots: &[&[u8]], budget: &mut Budget) -> Option<Match> {
    let mut matcher = Matcher {
        program,
        text,
        slots,
        budget,
        stack: Vec::new(),
        registers: vec![None; program.register_count],
        visited: HashSet::new(),
    };
    let (mut pc, mut at) = (0, 0);
    while !matches!(program.instructions[pc], Instruction::Accept) {
        (pc, at) = matcher.step(pc, at).or_else(|| matcher.resume())?;
    }
    let groups = (0..program.group_count).map(|group| matcher.group(group)).collect();
    (!matcher.budget.is_spent()).then_some(Match { len: at, groups })
}

struct Matcher<'a> {
    program: &'a Program,
    text: &'a [u8],
    slots: &'a [&'a [u8]],
    budget: &'a mut Budget,
    stack: Vec<Entry>,
    registers: Vec<Option<usize>>,
    /// Loops that were tried, by instruction, offset and the registers that back-references can see.
    /// Java remembers these too, and real grammars would take exponential time without it.
    visited: HashSet<(usize, usize, Vec<Option<usize>>)>,
}

enum Entry {
    /// Go on from `pc` at `at`, and after that at each earlier character down to `floor`.
    Choice {
        pc: usize,
        at: usize,
        floor: usize,
    },
    Barrier {
        at: usize,
    },
    Restore {
        register: usize,
        value: Option<usize>,
    },
}

impl Matcher<'_> {
    /// Runs one instruction. `None` means to take up the latest choice.
    fn step(&mut self, pc: usize, mut at: usize) -> Option<(usize, usize)> {
        let text = self.text;
        match self.program.instructions[pc] {
            Instruction::Match(ref node) => at = self.leaf(node, at)?,
            Instruction::Run { ref class, min, max } => {
                let is_member = |c: char| class.contains(c.into());
                let floor = regex::chars(text, at, min..=min, is_member)?;
                at = regex::charge(at, regex::chars(text, at, min..=max, is_member), self.budget)?;
                if at > floor {
                    self.stack.push(Entry::Choice { pc: pc + 1, at: regex::back(text, at, 1)?, floor });
                }
            }
            Instruction::Fork { first, second, once } => {
                self.budget.spend(1)?;
                if once && !self.visited.insert((pc, at, self.referenced_registers())) {
                    return None;
                }
                self.stack.push(Entry::Choice { pc: second, at, floor: at });
                return Some((first, at));
            }
            Instruction::Jump(target) => return Some((target, at)),
            Instruction::Mark(register) => self.set(register, Some(at)),
            Instruction::ExitIfEmpty { register, exit } if self.registers[register] == Some(at) => {
                return Some((exit, at));
            }
            Instruction::ExitIfEmpty { .. } | Instruction::Accept => {}
            Instruction::Close(first) => {
                self.set(first + 1, self.registers[first]);
                self.set(first + 2, Some(at));
            }
            Instruction::Enter => self.stack.push(Entry::Barrier { at }),
            Instruction::Call { .. } | Instruction::Return => unreachable!("Java has no calls"),
            Instruction::Commit(_) => self.stack.truncate(self.barrier()?.0),
            Instruction::Rewind => at = self.barrier()?.1,
            Instruction::Behind { min, max } => {
                let floor = if max < at { regex::back(text, at, max).unwrap_or(0) } else { 0 };
                self.stack.push(Entry::Choice { pc: pc + 1, at: regex::back(text, at, min)?, floor });
                return None;
            }
            Instruction::Arrive if self.barrier()?.1 == at => {}
            Instruction::Arrive | Instruction::Fail => return None,
        }
        Some((pc + 1, at))
    }

    fn resume(&mut self) -> Option<(usize, usize)> {
        loop {
            match self.stack.pop()? {
                Entry::Choice { pc, at, floor } => {
                    self.budget.spend(1)?;
                    if at > floor {
                        self.stack.push(Entry::Choice { pc, at: regex::back(self.text, at, 1)?, floor });
                    }
                    return Some((pc, at));
                }
                Entry::Barrier { .. } => {}
                Entry::Restore { register, value } => self.registers[register] = value,
            }
        }
    }

    fn leaf(&mut self, node: &Node, at: usize) -> Option<usize> {
        let (text, slots) = (self.text, self.slots);
        match *node {
            Node::Char(ref class) => regex::char(text, at, |c| class.contains(c.into())),
            Node::Assert(Assertion::Start) => regex::start(text, at),
            Node::Assert(Assertion::End) => regex::end(text, at),
            Node::Assert(Assertion::LineEnd) => regex::line_end(text, at),
            Node::Assert(Assertion::WordBoundary) => regex::word_boundary(text, at),
            Node::Assert(Assertion::NoWordBoundary) => regex::no_word_boundary(text, at),
            Node::Text { source, case, .. } => {
                let ignore_case = case != Case::Exact;
                let wanted = match source {
                    TextSource::Group(group) => {
                        let same = if ignore_case { regex::caseless_group } else { regex::same_group };
                        return same(text, at, regex::charge_group(self.group(group), self.budget));
                    }
                    TextSource::Slot(index) => regex::slot(slots, index),
                    TextSource::SlotHead(index) => regex::slot_head(slots, index),
                    TextSource::SlotLast(index) => regex::slot_last(slots, index),
                    TextSource::SlotMember(index) => {
                        return regex::one_of(text, at, regex::slot(slots, index), ignore_case);
                    }
                };
                if ignore_case {
                    regex::same_caseless(text, at, wanted)
                } else {
                    regex::same(text, at, wanted)
                }
            }
            _ => unreachable!("a backtracking program matches only leaves"),
        }
    }

    fn set(&mut self, register: usize, value: Option<usize>) {
        let value = std::mem::replace(&mut self.registers[register], value);
        self.stack.push(Entry::Restore { register, value });
    }

    /// The place on the stack and the offset of the innermost `Enter`.
    fn barrier(&self) -> Option<(usize, usize)> {
        let mut entries = self.stack.iter().enumerate().rev();
        entries.find_map(
            |(index, entry)| if let Entry::Barrier { at } = *entry { Some((index, at)) } else { None },
        )
    }

    /// The registers of a group. A back-reference may name one that does not exist.
    fn registers_of(&self, group: usize) -> &[Option<usize>] {
        if group < self.program.group_count {
            &self.registers[group * GROUP_REGISTERS..][..GROUP_REGISTERS]
        } else {
            &[]
        }
    }

    fn group(&self, group: usize) -> Option<Range<usize>> {
        let &[_, start, end] = self.registers_of(group) else { return None };
        Some(start?..end?)
    }

    fn referenced_registers(&self) -> Vec<Option<usize>> {
        self.program.referenced_groups.iter().flat_map(|&group| self.registers_of(group)).copied().collect()
    }
}
