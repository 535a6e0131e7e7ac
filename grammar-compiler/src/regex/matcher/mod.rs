//! The matcher of the interpreters, and the reference for generated code: it backtracks, with its choices on the heap.

mod leaves;
mod shortcuts;

use std::collections::HashSet;
use std::ops::Range;

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;

use super::Regex;
use super::class::Class;
use super::program::{GROUP_REGISTERS, Instruction, Program};
use super::tree::{InnerGroups, Node, TextSource};
use leaves::{back, next_byte};
pub use shortcuts::Shortcuts;

/// The value of a register that was never set.
const UNSET: usize = usize::MAX;
/// An attempt begins to remember which loops it has tried once it has gone back this often. Most never do.
const RESUMES_BEFORE_REMEMBERING: usize = 64;

/// An attempt that needs more entries than this in one of its tables gives up, as when the budget is spent.
const MOST_ENTRIES: usize = 4 << 20;

/// Runs regexes. It keeps its memory from one attempt to the next, so that an attempt need not allocate.
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    stack: Vec<Entry>,
    /// The program's registers, and then the place in `calls` of the call that is running.
    registers: Vec<usize>,
    /// For each call that was made: the place here of the call that made it, its instruction, and the values of
    /// the registers that it saves. Backtracking can go back into a call that has returned, so none is removed.
    calls: Vec<usize>,
    /// Loops that were tried, by instruction, offset and the registers that back-references can see.
    /// Java remembers these too, and real grammars would take exponential time without it.
    tried_loops: HashSet<(usize, usize, Vec<usize>)>,
    /// The place of the last match, and the number of groups of its regex.
    found: Option<(Range<usize>, usize)>,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// Go on from `pc` at `at`, and after that at each earlier character down to `floor`.
    Choice { pc: usize, at: usize, floor: usize },
    /// Try the branches from `next` up to `end` of those that [`Shortcuts`] lists at `at`.
    Branches { next: usize, end: usize, at: usize },
    /// Where an atomic group or a look-around began.
    Barrier { at: usize },
    /// The value that a register had before it was set.
    Restore { register: usize, value: usize },
}

impl Matcher {
    /// Matches `regex` at the offset `at`, and gives the end of the match. It fails once `budget` is spent.
    pub fn run(
        &mut self,
        regex: &Regex,
        subject: &Subject<'_>,
        at: usize,
        slots: &[&[u8]],
        budget: &mut Budget,
    ) -> Option<usize> {
        self.found = None;
        let (program, shortcuts) = regex.program();
        if !shortcuts.can_go_on(0, next_byte(subject, at)) {
            return None;
        }
        self.stack.clear();
        self.calls.clear();
        self.registers.clear();
        self.registers.resize(program.register_count + 1, UNSET);
        if !self.tried_loops.is_empty() {
            self.tried_loops = HashSet::new();
        }
        let end = Attempt { memory: self, program, shortcuts, subject, slots, budget, resumes: 0 }.run(at)?;
        // A `\K` in a look-ahead cannot move the start past the end.
        let start =
            regex.start_group().and_then(|group| self.place(group)).map_or(at, |place| place.start.min(end));
        self.found = Some((start..end, regex.group_count()));
        Some(end)
    }

    /// The place of a group in the last match, if it exists and took part. Group 0 is the whole match.
    pub fn group(&self, number: usize) -> Option<Range<usize>> {
        let (whole, group_count) = self.found.as_ref()?;
        match number {
            0 => Some(whole.clone()),
            _ if number <= *group_count => self.place(number),
            _ => None,
        }
    }

    fn place(&self, group: usize) -> Option<Range<usize>> {
        let &[_, start, end] = self.registers.get(group * GROUP_REGISTERS..)?.first_chunk()?;
        (end != UNSET).then_some(start..end)
    }

    fn set(&mut self, register: usize, value: usize) {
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

    /// Forgets the choices since the innermost `Enter`, and gives how many entries it had to keep.
    fn commit(&mut self, groups: InnerGroups) -> Option<usize> {
        let barrier = self.barrier()?.0;
        let mut len = barrier;
        if groups == InnerGroups::Undone {
            for index in barrier + 1..self.stack.len() {
                if let Entry::Restore { .. } = self.stack[index] {
                    self.stack[len] = self.stack[index];
                    len += 1;
                }
            }
        }
        self.stack.truncate(len);
        Some(len - barrier)
    }
}

/// One run of one regex at one offset.
struct Attempt<'a> {
    memory: &'a mut Matcher,
    program: &'a Program,
    shortcuts: &'a Shortcuts,
    subject: &'a Subject<'a>,
    slots: &'a [&'a [u8]],
    budget: &'a mut Budget,
    resumes: usize,
}

/// The next instruction and the offset at which to run it.
type Position = (usize, usize);

impl Attempt<'_> {
    fn run(&mut self, mut at: usize) -> Option<usize> {
        let mut pc = 0;
        loop {
            let instruction = &self.program.instructions[pc];
            if let Instruction::Accept = instruction {
                return (!self.budget.is_spent()).then_some(at);
            }
            (pc, at) = match self.step(instruction, pc, at) {
                Some(next) => next,
                None => self.resume()?,
            };
        }
    }

    /// Runs one instruction. `None` means to take up the latest choice.
    #[inline(always)]
    fn step(&mut self, instruction: &Instruction, pc: usize, mut at: usize) -> Option<Position> {
        match *instruction {
            Instruction::Match(Node::Char(ref class)) => at = leaves::char(self.subject, at, class)?,
            Instruction::Match(ref node) => at = self.leaf(node, at)?,
            Instruction::Run { ref class, min, max } => at = self.run_of(class, (min, max), pc + 1, at)?,
            Instruction::Fork { first, second, once } => return self.fork(pc, (first, second), once, at),
            Instruction::Jump(target) => return Some((target, at)),
            Instruction::Mark(register) => self.memory.set(register, at),
            Instruction::ExitIfEmpty { register, exit } if self.memory.registers[register] == at => {
                return Some((exit, at));
            }
            Instruction::ExitIfEmpty { .. } | Instruction::Accept => {}
            Instruction::Close(first) => {
                self.memory.set(first + 1, self.memory.registers[first]);
                self.memory.set(first + 2, at);
            }
            Instruction::Enter => self.memory.stack.push(Entry::Barrier { at }),
            Instruction::Commit(groups) => self.budget.spend(self.memory.commit(groups)? / 8)?,
            Instruction::Rewind => at = self.memory.barrier()?.1,
            Instruction::Behind { min, max } => {
                let nearest = back(self.subject, at, min)?;
                let floor = if max < at { back(self.subject, nearest, max - min).unwrap_or(0) } else { 0 };
                return Some((pc + 1, self.give_back(pc + 1, nearest, floor)?));
            }
            Instruction::Arrive if self.memory.barrier()?.1 == at => {}
            Instruction::Arrive | Instruction::Fail => return None,
            Instruction::Call { target, ref saved } => {
                return Some((self.call(pc, saved).map(|()| target)?, at));
            }
            Instruction::Return => return Some((self.return_from_call() + 1, at)),
        }
        Some((pc + 1, at))
    }

    #[inline(always)]
    fn fork(
        &mut self,
        pc: usize,
        (first, second): (usize, usize),
        once: bool,
        at: usize,
    ) -> Option<Position> {
        self.check_memory(self.memory.stack.len())?;
        let byte = next_byte(self.subject, at);
        if let Some(branches) = self.shortcuts.branches_for(pc, byte) {
            return self.branch(branches, at);
        }
        self.budget.spend(1)?;
        if once && self.resumes > RESUMES_BEFORE_REMEMBERING && !self.is_first_try(pc, at) {
            return None;
        }
        if !self.shortcuts.can_go_on(first, byte) {
            return Some((second, at));
        }
        if self.shortcuts.can_go_on(second, byte) {
            self.memory.stack.push(Entry::Choice { pc: second, at, floor: at });
        }
        Some((first, at))
    }

    /// Goes to the first of `branches` that can match, and leaves the others as a choice.
    fn branch(&mut self, branches: Range<usize>, at: usize) -> Option<Position> {
        let (end, second_byte) = (branches.end, next_byte(self.subject, at + 1));
        let index = self.shortcuts.first_branch(branches.clone(), second_byte);
        // Passing over a branch takes far less than a step.
        self.budget.spend(1 + (index.unwrap_or(end) - branches.start) / 16)?;
        let index = index?;
        if index + 1 < end {
            self.memory.stack.push(Entry::Branches { next: index + 1, end, at });
        }
        Some((self.shortcuts.branch_start(index), at))
    }

    /// Takes as many characters of `class` as the counts allow, and then gives back what `next` cannot follow.
    fn run_of(&mut self, class: &Class, (min, max): (usize, usize), next: usize, at: usize) -> Option<usize> {
        let (floor, taken) = leaves::run(self.subject, at, class, min);
        let (end, _) =
            if taken == min { leaves::run(self.subject, floor, class, max - min) } else { (floor, 0) };
        self.budget.spend(end - at).filter(|()| taken == min)?;
        if self.shortcuts.gives_back(next - 1) { self.give_back(next, end, floor) } else { Some(end) }
    }

    /// The last offset from `floor` to `at` from which `pc` can go on. The earlier ones are left as a choice.
    fn give_back(&mut self, pc: usize, mut at: usize, floor: usize) -> Option<usize> {
        let longest = at;
        while at > floor && !self.shortcuts.can_go_on(pc, next_byte(self.subject, at)) {
            at = back(self.subject, at, 1)?;
        }
        self.budget.spend(longest - at)?;
        if at > floor {
            self.memory.stack.push(Entry::Choice { pc, at: back(self.subject, at, 1)?, floor });
        }
        Some(at)
    }

    /// Takes up the latest choice, and undoes all that was done since.
    fn resume(&mut self) -> Option<Position> {
        loop {
            let position = match self.memory.stack.pop()? {
                Entry::Choice { pc, at, floor } => self.give_back(pc, at, floor).map(|at| (pc, at)),
                Entry::Branches { next, end, at } => self.branch(next..end, at),
                Entry::Barrier { .. } => continue,
                Entry::Restore { register, value } => {
                    self.memory.registers[register] = value;
                    continue;
                }
            };
            self.resumes += 1;
            self.budget.spend(1)?;
            if position.is_some() {
                return position;
            }
        }
    }

    fn leaf(&mut self, node: &Node, at: usize) -> Option<usize> {
        match *node {
            Node::Assert(assertion) => leaves::holds(assertion, self.subject, at, self.slots).then_some(at),
            Node::Look { ref body, behind, negated, .. } => {
                let Node::Char(class) = &**body else {
                    unreachable!("only a look at one character is a leaf")
                };
                let place = if behind { back(self.subject, at, 1) } else { Some(at) };
                let is_there = place.is_some_and(|place| leaves::char(self.subject, place, class).is_some());
                (is_there != negated).then_some(at)
            }
            Node::Text { source: TextSource::Group(group), case, .. } => {
                // In Java, a back-reference may name a group that does not exist.
                let place = self.memory.place(group).filter(|_| group < self.program.group_count)?;
                self.budget.spend(place.len())?;
                leaves::same_group(self.subject, at, place, case)
            }
            Node::Text { source, case, skips_spaces } => {
                leaves::slot(self.subject, at, self.slots, source, case, skips_spaces)
            }
            _ => unreachable!("every other node has instructions of its own"),
        }
    }

    fn call(&mut self, pc: usize, saved: &[usize]) -> Option<()> {
        self.check_memory(self.memory.calls.len().max(self.memory.stack.len()))?;
        self.budget.spend(1 + saved.len())?;
        let (memory, running) = (&mut *self.memory, self.program.register_count);
        let place = memory.calls.len();
        memory.calls.extend([memory.registers[running], pc]);
        memory.calls.extend(saved.iter().map(|&register| memory.registers[register]));
        memory.set(running, place);
        Some(())
    }

    /// Ends the call that is running, and gives its instruction.
    fn return_from_call(&mut self) -> usize {
        let (memory, running) = (&mut *self.memory, self.program.register_count);
        let place = memory.registers[running];
        let pc = memory.calls[place + 1];
        memory.set(running, memory.calls[place]);
        if let Instruction::Call { saved, .. } = &self.program.instructions[pc] {
            for (index, &register) in saved.iter().enumerate() {
                memory.set(register, memory.calls[place + 2 + index]);
            }
        }
        pc
    }

    /// Notes that the loop at `pc` is tried at `at`, and says whether that is new.
    fn is_first_try(&mut self, pc: usize, at: usize) -> bool {
        let groups = self.program.referenced_groups.iter().filter(|&&group| group < self.program.group_count);
        let registers =
            groups.flat_map(|group| &self.memory.registers[group * GROUP_REGISTERS..][..GROUP_REGISTERS]);
        let key = (pc, at, registers.copied().collect::<Vec<_>>());
        self.check_memory(self.memory.tried_loops.len() * (2 + key.2.len())).is_some()
            && self.memory.tried_loops.insert(key)
    }

    /// Every loop and every recursion comes through here, so no attempt can fill the memory.
    #[inline(always)]
    fn check_memory(&mut self, entries: usize) -> Option<()> {
        if entries > MOST_ENTRIES {
            self.budget.exhaust();
            return None;
        }
        Some(())
    }
}

/// A match at the start of a text.
#[derive(Clone, Debug)]
pub struct Match(Matcher);

impl Match {
    /// Its length in bytes.
    pub fn len(&self) -> usize {
        self.group(0).map_or(0, |whole| whole.end)
    }

    /// The place of a group, if it exists and took part. Group 0 is the whole match.
    pub fn group(&self, number: usize) -> Option<Range<usize>> {
        self.0.group(number)
    }
}

impl Regex {
    /// Matches at the start of `text`, which is all that the regex sees and has no line feed.
    pub(crate) fn match_start(&self, text: &[u8], slots: &[&[u8]], budget: &mut Budget) -> Option<Match> {
        let subject = Subject { text, has_line_feed: false, anchor: Some(0), is_first_line: true };
        let mut matcher = Matcher::default();
        matcher.run(self, &subject, 0, slots, budget).map(|_| Match(matcher))
    }
}
