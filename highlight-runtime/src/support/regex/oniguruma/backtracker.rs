//! Runs the parts of regexes that need a stack of choices: recursion, loops whose rounds can match in several
//! ways, and look-behind of uneven length.
//!
//! A *frame* notes where a group, a round, a look-around or an atomic group began, or where a call returns to.
//! Frames are on the same stack as choices and are linked to the frame around them, so recursion needs nothing more.

use super::{Attempt, CharSet, back, literal};
use crate::support::regex::Place;

/// Clearing a stack takes time, so a match begins on a small one and moves to the next when that is full.
const SMALL: usize = 8;
const MEDIUM: usize = 128;
/// This one takes 32 KiB, and is not used without an operating system.
const LARGE: usize = 1024;

/// Compiled code that matches a part of a regex.
type Piece = fn(&mut Attempt<'_>, usize) -> Option<usize>;

/// One instruction of a program. A target is an index in the program.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// Matches text that holds no LF.
    Literal(&'static [u8]),
    /// Matches one character of a set.
    One(&'static CharSet),
    /// Matches all characters of a set that are there, and gives none back.
    All(&'static CharSet),
    /// Matches a part that leaves no choice behind and sets no group.
    Match(Piece),
    /// Goes on from the offset that the piece gives, and if that fails from each character between there and here,
    /// the rightmost first. The offset is to the left for a look-behind.
    Between(Piece),
    /// Goes on, and to the target if that fails.
    Fork(u32),
    /// The same, where the target can match only at a character of the set, or at the end.
    ForkAt(&'static CharSet, u32),
    /// Goes to the target if there is a next character and it is not in the set.
    Unless(&'static CharSet, u32),
    /// Goes to the target.
    Jump(u32),
    /// Begins a frame here.
    Begin,
    /// Ends the frame, and records it as the group with this index.
    Close(u32),
    /// Ends the frame, and goes to the target if it matched empty text.
    LeaveIfEmpty(u32),
    /// Ends the frame, and forgets the choices since it began.
    Commit,
    /// Goes back to where the frame began.
    Rewind,
    /// Fails unless this is where the frame began.
    Arrive,
    /// Begins a frame, and goes to the routine at the target.
    Call(u32),
    /// Ends the frame of a call, and goes on after that call.
    Return,
    /// Takes up the latest choice.
    Fail,
    /// Tries the rest of the regex, and takes up the latest choice if that fails.
    Accept,
}

/// Runs a program from `at`, and tries `rest` after each of its matches in turn.
///
/// If the stack overflows, the budget is exhausted.
#[inline(never)]
pub fn backtrack(attempt: &mut Attempt<'_>, at: usize, program: &[Op], rest: Piece) -> Option<usize> {
    let stack = &mut [Entry::UNUSED; SMALL];
    Machine { program, rest, stack, len: 0, frame: 0 }.run(attempt, 0, at)
}

#[derive(Clone, Copy)]
enum Entry {
    /// Go on from `target` at `at`, and after that at each earlier character down to `floor`.
    Choice { target: u32, frame: u16, at: usize, floor: usize },
    /// `value` is an offset, or for a call the instruction to return to.
    Frame { value: usize, outer: u16 },
    /// What a group held before the choices below were passed.
    Restore { group: u32, place: Place },
}

impl Entry {
    const UNUSED: Self = Self::Frame { value: 0, outer: 0 };
}

struct Machine<'m> {
    program: &'m [Op],
    rest: Piece,
    stack: &'m mut [Entry],
    len: usize,
    /// The index of the innermost frame.
    frame: u16,
}

impl Machine<'_> {
    fn run(&mut self, attempt: &mut Attempt<'_>, mut pc: u32, mut at: usize) -> Option<usize> {
        // No instruction adds more than one entry.
        while self.len < self.stack.len() {
            let next = match self.program.get(pc as usize)? {
                Op::Accept => match (self.rest)(attempt, at) {
                    None => None,
                    end => return end,
                },
                op => self.step(attempt, op, pc.wrapping_add(1), at),
            };
            (pc, at) = next.or_else(|| self.resume(attempt))?;
        }
        match self.len {
            SMALL => self.run_on::<MEDIUM>(attempt, pc, at),
            MEDIUM if !crate::BARE_METAL => self.run_on::<LARGE>(attempt, pc, at),
            _ => {
                attempt.budget.exhaust();
                None
            }
        }
    }

    /// Goes on with a stack of `N` entries.
    #[cold]
    #[inline(never)]
    fn run_on<const N: usize>(&self, attempt: &mut Attempt<'_>, pc: u32, at: usize) -> Option<usize> {
        let stack = &mut [Entry::UNUSED; N];
        stack.iter_mut().zip(&*self.stack).for_each(|(free, &entry)| *free = entry);
        Machine { stack, ..*self }.run(attempt, pc, at)
    }

    /// Runs one instruction. Gives the next one and its offset, or `None` to take up the latest choice.
    #[inline]
    fn step(
        &mut self,
        attempt: &mut Attempt<'_>,
        op: &Op,
        mut next: u32,
        mut at: usize,
    ) -> Option<(u32, usize)> {
        match *op {
            Op::Literal(wanted) => at = literal(attempt, at, wanted)?,
            Op::One(set) => at = set.after_member(attempt, at)?,
            Op::All(set) => at = super::charge(at, Some(set.after_members(attempt, at)), attempt)?,
            Op::Match(piece) => at = piece(attempt, at)?,
            Op::Between(piece) => {
                let other = piece(attempt, at)?;
                attempt.budget.spend(other.abs_diff(at))?;
                let floor = at.min(other);
                at = at.max(other);
                if at > floor {
                    self.push(Entry::Choice {
                        target: next,
                        frame: self.frame,
                        at: back(attempt, at, 1)?,
                        floor,
                    });
                }
            }
            Op::ForkAt(set, _) if set.rules_out(attempt, at) => {}
            Op::Fork(target) | Op::ForkAt(_, target) => self.fork(target, at),
            Op::Unless(set, target) => next = if set.rules_out(attempt, at) { target } else { next },
            Op::Jump(target) => next = attempt.budget.spend(1).and(Some(target))?,
            Op::Begin => self.begin(at),
            Op::Close(group) => {
                let place = Some((self.leave()?, at));
                self.keep(group, core::mem::replace(attempt.groups.get_mut(group as usize)?, place));
            }
            Op::LeaveIfEmpty(target) => next = if self.leave()? == at { target } else { next },
            Op::Commit => self.commit()?,
            Op::Rewind => at = self.innermost()?.0,
            Op::Arrive if self.innermost()?.0 == at => {}
            Op::Call(target) => {
                attempt.budget.spend(1)?;
                self.begin(next as usize);
                next = target;
            }
            Op::Return => next = self.leave()? as u32,
            Op::Arrive | Op::Fail | Op::Accept => return None,
        }
        Some((next, at))
    }

    /// The instruction and offset of the latest choice, or `None` if there is none or the budget is spent.
    fn resume(&mut self, attempt: &mut Attempt<'_>) -> Option<(u32, usize)> {
        loop {
            self.len = self.len.checked_sub(1)?;
            match *self.stack.get(self.len)? {
                Entry::Choice { target, frame, at, floor } => {
                    attempt.budget.spend(1)?;
                    self.frame = frame;
                    if at > floor {
                        self.push(Entry::Choice { target, frame, at: back(attempt, at, 1)?, floor });
                    }
                    return Some((target, at));
                }
                Entry::Frame { .. } => {}
                Entry::Restore { group, place } => *attempt.groups.get_mut(group as usize)? = place,
            }
        }
    }

    #[inline]
    fn fork(&mut self, to: u32, here: usize) {
        match self.stack.get_mut(self.len.wrapping_sub(1)) {
            // The rounds of a loop that take one byte each share an entry.
            Some(Entry::Choice { target, frame, at, .. })
                if (*target, *frame, at.wrapping_add(1)) == (to, self.frame, here) =>
            {
                *at = here;
            }
            _ => self.push(Entry::Choice { target: to, frame: self.frame, at: here, floor: here }),
        }
    }

    #[inline]
    fn begin(&mut self, value: usize) {
        let outer = core::mem::replace(&mut self.frame, self.len as u16);
        self.push(Entry::Frame { value, outer });
    }

    /// The value of the innermost frame, and the frame around it.
    #[inline]
    fn innermost(&self) -> Option<(usize, u16)> {
        let &Entry::Frame { value, outer } = self.stack.get(usize::from(self.frame))? else { return None };
        Some((value, outer))
    }

    /// Ends the innermost frame, and gives its value. It stays on the stack if a choice can lead back into it.
    fn leave(&mut self) -> Option<usize> {
        let (value, outer) = self.innermost()?;
        let inside = self.stack.get(usize::from(self.frame)..self.len)?;
        if inside.iter().rev().any(|entry| matches!(entry, Entry::Choice { .. })) {
            self.frame = outer;
        } else {
            self.commit()?;
        }
        Some(value)
    }

    /// Ends the innermost frame, and keeps of all that is above it only what restores groups.
    fn commit(&mut self) -> Option<()> {
        let inside = usize::from(self.frame).wrapping_add(1)..self.len;
        (self.len, self.frame) = (usize::from(self.frame), self.innermost()?.1);
        for index in inside {
            if let Entry::Restore { group, place } = *self.stack.get(index)? {
                self.keep(group, place);
            }
        }
        Some(())
    }

    /// Notes what a group held, unless no choice will ask for that or an older note will overrule it.
    fn keep(&mut self, changed: u32, place: Place) {
        let is_needed = self.stack.iter().take(self.len).rev().find_map(|entry| match *entry {
            Entry::Choice { .. } => Some(true),
            Entry::Restore { group, .. } if group == changed => Some(false),
            _ => None,
        });
        if is_needed == Some(true) {
            self.push(Entry::Restore { group: changed, place });
        }
    }

    #[inline]
    fn push(&mut self, entry: Entry) {
        if let Some(free) = self.stack.get_mut(self.len) {
            *free = entry;
            self.len += 1;
        }
    }
}
