//! The memory of the few regexes that need to keep their choices on a stack.

use core::ops::Range;

use super::back;
use crate::support::Budget;

/// How many choices and overwritten registers can be pending. The same on every target, so that the
/// colours are too: 480 bytes on a 32-bit one.
const DEPTH: usize = 40;

/// The state in which a regex has matched.
pub const MATCHED: u16 = u16::MAX;

/// The value of a register that was never set.
const UNSET: usize = usize::MAX;

/// A stack of pending choices, and `N` registers that are restored when a choice is taken up again.
///
/// An entry that does not fit is dropped, and the budget is then exhausted.
#[derive(Clone, Debug)]
pub struct Backtracker<const N: usize> {
    stack: [Entry; DEPTH],
    len: usize,
    overflowed: bool,
    registers: [usize; N],
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// Go on in `state` at `at`, and after that at each earlier character down to `floor`.
    Choice {
        state: u16,
        at: usize,
        floor: usize,
    },
    /// The start of an atomic group or a look-around.
    Barrier {
        at: usize,
    },
    Restore {
        register: u16,
        value: usize,
    },
}

impl<const N: usize> Default for Backtracker<N> {
    fn default() -> Self {
        Self { stack: [Entry::Barrier { at: 0 }; DEPTH], len: 0, overflowed: false, registers: [UNSET; N] }
    }
}

impl<const N: usize> Backtracker<N> {
    /// The length of the match. Given a state and an offset, `step` gives the next ones, or `None` to take up
    /// the latest choice.
    pub fn run(
        &mut self,
        text: &[u8],
        budget: &mut Budget,
        mut step: impl FnMut(&mut Self, &mut Budget, u16, usize) -> Option<(u16, usize)>,
    ) -> Option<usize> {
        let (mut state, mut at) = (0, 0);
        while state != MATCHED {
            let next = step(self, budget, state, at);
            self.tick(budget)?;
            (state, at) = next.or_else(|| self.resume(text))?;
        }
        Some(at)
    }

    fn tick(&self, budget: &mut Budget) -> Option<()> {
        if self.overflowed {
            budget.exhaust();
        }
        budget.spend(1)
    }

    /// Remembers to try `state` at `at` if what follows fails.
    pub fn fork(&mut self, state: u16, at: usize) {
        self.push(Entry::Choice { state, at, floor: at });
    }

    /// Goes on in `state` at `longest`, and remembers to try each earlier character down to `shortest`.
    pub fn take_longest(&mut self, state: u16, text: &[u8], shortest: usize, longest: usize) -> (u16, usize) {
        if longest > shortest {
            self.fork_each(state, shortest, back(text, longest, 1).unwrap_or(shortest));
        }
        (state, longest)
    }

    fn fork_each(&mut self, state: u16, shortest: usize, longest: usize) {
        self.push(Entry::Choice { state, at: longest, floor: shortest });
    }

    /// Remembers to try `state` at each offset from `least` to `most` characters before `at`.
    pub fn fork_behind(&mut self, state: u16, text: &[u8], at: usize, least: usize, most: usize) {
        if let Some(nearest) = back(text, at, least) {
            let farthest = if most < at { back(text, at, most).unwrap_or(0) } else { 0 };
            self.fork_each(state, farthest, nearest);
        }
    }

    /// The state and offset of the latest choice, or `None` if there is none left.
    fn resume(&mut self, text: &[u8]) -> Option<(u16, usize)> {
        loop {
            match self.pop()? {
                Entry::Choice { state, at, floor } => {
                    if at > floor {
                        self.fork_each(state, floor, back(text, at, 1)?);
                    }
                    return Some((state, at));
                }
                Entry::Barrier { .. } => {}
                Entry::Restore { register, value } => *self.registers.get_mut(usize::from(register))? = value,
            }
        }
    }

    /// Begins an atomic group or a look-around.
    pub fn enter(&mut self, at: usize) {
        self.push(Entry::Barrier { at });
    }

    /// Stays at `at` if the innermost look-behind began there.
    #[must_use]
    pub fn arrive(&self, at: usize) -> Option<usize> {
        (self.rewind(at) == at).then_some(at)
    }

    /// Goes back from `at` to where the innermost look-around began.
    #[must_use]
    pub fn rewind(&self, at: usize) -> usize {
        let mut pending = self.stack.iter().take(self.len).rev();
        pending
            .find_map(|entry| if let Entry::Barrier { at } = *entry { Some(at) } else { None })
            .unwrap_or(at)
    }

    /// Ends the innermost atomic group or look-around, and forgets the choices inside it.
    pub fn commit(&mut self) {
        while !matches!(self.pop(), None | Some(Entry::Barrier { .. })) {}
    }

    /// The offset in a register.
    #[must_use]
    pub fn get(&self, register: u16) -> usize {
        self.registers.get(usize::from(register)).copied().unwrap_or(UNSET)
    }

    /// Puts an offset in a register.
    pub fn set(&mut self, register: u16, at: usize) {
        // With no choice pending, nothing will ever ask for the old value.
        if self.len > 0 {
            self.push(Entry::Restore { register, value: self.get(register) });
        }
        if let Some(value) = self.registers.get_mut(usize::from(register)) {
            *value = at;
        }
    }

    /// Ends a group. It owns three registers from `first` on: where it was last opened, its start and its end.
    pub fn close(&mut self, first: u16, at: usize) {
        self.set(first.wrapping_add(1), self.get(first));
        self.set(first.wrapping_add(2), at);
    }

    /// The place of the group whose registers begin at `first`, if it took part.
    #[must_use]
    pub fn range(&self, first: u16) -> Option<Range<usize>> {
        let end = self.get(first.wrapping_add(2));
        (end != UNSET).then(|| self.get(first.wrapping_add(1))..end)
    }

    fn push(&mut self, entry: Entry) {
        match self.stack.get_mut(self.len) {
            Some(free) => {
                *free = entry;
                self.len += 1;
            }
            None => self.overflowed = true,
        }
    }

    fn pop(&mut self) -> Option<Entry> {
        self.len = self.len.checked_sub(1)?;
        self.stack.get(self.len).copied()
    }
}
