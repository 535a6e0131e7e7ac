//! Tables that let the matcher pass over the ways through a program that must fail at the next byte.

use std::ops::Range;

use super::leaves::NO_BYTE;
use crate::regex::program::{Instruction, Program};
use crate::regex::tree::{Assertion, Node};
use crate::scan::ByteSet;

/// An alternation with this many branches gets a list of them for each byte.
const MANY_BRANCHES: usize = 6;
/// The lists of one program may hold this many branches in all.
const MOST_LISTED: usize = 500_000;

/// A set of bytes that can also hold [`NO_BYTE`], the end of the subject.
#[derive(Clone, Copy, Default, Eq, PartialEq)]
struct Next([u64; 5]);

impl Next {
    const ANY: Self = Self([u64::MAX; 5]);
    const END: Self = Self([0, 0, 0, 0, 1]);

    fn of(bytes: ByteSet) -> Self {
        let mut next = Self::default();
        bytes.iter().for_each(|byte| next.0[usize::from(byte / 64)] |= 1 << (byte % 64));
        next
    }

    #[inline(always)]
    fn contains(&self, byte: usize) -> bool {
        self.0[byte / 64] >> (byte % 64) & 1 != 0
    }

    fn or(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3], a[4] | b[4]])
    }

    fn and(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3], a[4] & b[4]])
    }

    fn members(self) -> impl Iterator<Item = usize> {
        let bits = |word: u64| {
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
        };
        let all = (0..5).flat_map(move |index| {
            bits(self.0[index]).map(move |rest| index * 64 + rest.trailing_zeros() as usize)
        });
        all.take_while(|&byte| byte <= NO_BYTE)
    }
}

/// What is known about one instruction.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The bytes before which it can lead to a match.
    next: Next,
    /// For a run, whether what follows can match where the run could have taken another character.
    gives_back: bool,
    /// For the first fork of a long alternation, where its lists are in [`Shortcuts::list_starts`].
    lists: Option<u32>,
}

/// A branch in the list for a byte.
struct Branch {
    start: u32,
    /// Whether that byte is all that the first instruction consumes, so that the next one tells the byte after it.
    takes_one_byte: bool,
}

pub struct Shortcuts {
    known: Vec<Known>,
    /// For each long alternation and each byte, where the list of the branches that can begin with that byte starts
    /// in `branches`. It ends where the next list starts.
    list_starts: Vec<u32>,
    branches: Vec<Branch>,
}

impl Shortcuts {
    pub fn new(program: &Program) -> Self {
        let instructions = &program.instructions;
        let mut shortcuts = Self {
            known: vec![Known::default(); instructions.len()],
            list_starts: Vec::new(),
            branches: Vec::new(),
        };
        shortcuts.find_next_bytes(instructions);
        let mut is_listed = vec![false; instructions.len()];
        for pc in 0..instructions.len() {
            if !is_listed[pc] && shortcuts.branches.len() < MOST_LISTED {
                let forks = alternation(instructions, pc);
                forks.iter().for_each(|&fork| is_listed[fork] = true);
                if forks.len() + 1 >= MANY_BRANCHES {
                    shortcuts.list_branches(instructions, &forks);
                }
            }
        }
        shortcuts
    }

    /// Whether the program can lead from `pc` to a match if `byte` is next.
    #[inline(always)]
    pub fn can_go_on(&self, pc: usize, byte: usize) -> bool {
        self.known[pc].next.contains(byte)
    }

    /// Whether it can be of use for the run at `pc` to give characters back.
    #[inline(always)]
    pub fn gives_back(&self, pc: usize) -> bool {
        self.known[pc].gives_back
    }

    /// If a long alternation begins at `pc`, the indexes of its branches that can begin with `byte`.
    #[inline(always)]
    pub fn branches_for(&self, pc: usize, byte: usize) -> Option<Range<usize>> {
        let list = self.known[pc].lists? as usize + byte;
        Some(self.list_starts[list] as usize..self.list_starts[list + 1] as usize)
    }

    /// The first of these branches that `second_byte` does not rule out.
    pub fn first_branch(&self, mut indexes: Range<usize>, second_byte: usize) -> Option<usize> {
        indexes.find(|&index| {
            let branch = &self.branches[index];
            !branch.takes_one_byte || self.can_go_on(branch.start as usize + 1, second_byte)
        })
    }

    pub fn branch_start(&self, index: usize) -> usize {
        self.branches[index].start as usize
    }

    /// Works backwards from the end. Loops and calls lead to earlier instructions, so it repeats until nothing changes.
    fn find_next_bytes(&mut self, instructions: &[Instruction]) {
        let own: Vec<_> = instructions.iter().map(own_bytes).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (pc, instruction) in instructions.iter().enumerate().rev() {
                let at = |pc: usize| self.known[pc].next;
                let next = match *instruction {
                    Instruction::Match(Node::Assert(_) | Node::Look { .. }) => own[pc].and(at(pc + 1)),
                    Instruction::Run { min: 0, .. } => own[pc].or(at(pc + 1)),
                    Instruction::Fork { first, second, .. } => at(first).or(at(second)),
                    Instruction::Jump(target) | Instruction::Call { target, .. } => at(target),
                    Instruction::ExitIfEmpty { exit, .. } => at(exit).or(at(pc + 1)),
                    Instruction::Mark(_) | Instruction::Close(_) | Instruction::Enter => at(pc + 1),
                    _ => own[pc],
                };
                if let Instruction::Run { .. } = instruction {
                    self.known[pc].gives_back = own[pc].and(self.known[pc + 1].next) != Next::default();
                }
                has_changed |= std::mem::replace(&mut self.known[pc].next, next) != next;
            }
        }
    }

    fn list_branches(&mut self, instructions: &[Instruction], forks: &[usize]) {
        let Some(&Instruction::Fork { second: last, .. }) = forks.last().map(|&fork| &instructions[fork])
        else {
            return;
        };
        let mut lists: Vec<Vec<Branch>> = (0..=NO_BYTE).map(|_| Vec::new()).collect();
        for start in forks.iter().map(|fork| fork + 1).chain([last]) {
            let is_char = matches!(instructions[start], Instruction::Match(Node::Char(_)));
            for byte in self.known[start].next.members() {
                lists[byte].push(Branch { start: start as u32, takes_one_byte: is_char && byte < 0x80 });
            }
        }
        self.known[forks[0]].lists = Some(self.list_starts.len() as u32);
        for list in lists {
            self.list_starts.push(self.branches.len() as u32);
            self.branches.extend(list);
        }
        self.list_starts.push(self.branches.len() as u32);
    }
}

/// The bytes before which an instruction can succeed, whatever follows it.
///
/// The end of an atomic group or a look-around allows any. Reaching it drops the other choices, so a way to it must
/// be taken even if what follows is sure to fail.
fn own_bytes(instruction: &Instruction) -> Next {
    match instruction {
        Instruction::Match(Node::Char(class)) | Instruction::Run { class, .. } => {
            Next::of(class.first_bytes())
        }
        Instruction::Match(Node::Assert(Assertion::End)) => Next::END,
        Instruction::Match(Node::Assert(Assertion::EndOrLineFeed)) => {
            Next::END.or(Next::of(ByteSet::of(b"\n")))
        }
        Instruction::Match(Node::Look { body, behind: false, negated: false, .. }) => match &**body {
            Node::Char(class) => Next::of(class.first_bytes()),
            _ => Next::ANY,
        },
        _ => Next::ANY,
    }
}

/// The forks from `pc` on of which each tries the instruction after it, and then goes to the next.
fn alternation(instructions: &[Instruction], mut pc: usize) -> Vec<usize> {
    let mut forks = Vec::new();
    while let Instruction::Fork { first, second, once: false } = instructions[pc]
        && first == pc + 1
        && second > pc
    {
        forks.push(pc);
        pc = second;
    }
    forks
}
