//! Matches one pattern at one place as mc does, with nothing remembered between tries.

use highlight_runtime::support::Budget;
use highlight_runtime::support::mc::MOST_RUN_LINES;

use super::pattern::{Pattern, Plus, Step};
use crate::scan::ByteSet;

/// A part of a text, addressed by offsets in the whole. All outside the part reads as LF, but for `earlier`.
pub(super) struct Window<'t> {
    bytes: &'t [u8],
    /// The offset of `bytes[0]`.
    origin: i64,
    /// The latest byte before the part that is no LF, and its offset.
    pub(super) earlier: Option<(i64, u8)>,
    pub(super) budget: Budget,
    /// How many bytes wildcards have looked at.
    pub(super) scanned: usize,
    /// Whether a run was cut at [`MOST_RUN_LINES`].
    pub(super) run_was_cut: bool,
}

impl<'t> Window<'t> {
    pub(super) fn new(bytes: &'t [u8], origin: i64, budget: Budget) -> Self {
        Self { bytes, origin, earlier: None, budget, scanned: 0, run_was_cut: false }
    }

    pub(super) fn byte(&self, at: i64) -> u8 {
        match (usize::try_from(at - self.origin), self.earlier) {
            (Ok(index), _) if index < self.bytes.len() => self.bytes[index],
            (_, Some((offset, byte))) if offset == at => byte,
            _ => b'\n',
        }
    }

    /// Where a match that starts at `at` ends. Nothing that scans matches once the budget is spent.
    pub(super) fn find_end(&mut self, pattern: &Pattern, mut at: i64) -> Option<i64> {
        let before = self.byte(at - 1);
        if !pattern.is_live()
            || (pattern.line_start && before != b'\n')
            || pattern.left.is_some_and(|word| word.contains(before))
        {
            return None;
        }
        for step in &pattern.steps {
            at = self.step(step, at, pattern.ignore_case)?;
        }
        (!pattern.right.is_some_and(|word| word.contains(self.byte(at)))).then_some(at)
    }

    fn step(&mut self, step: &Step, mut at: i64, ignore_case: bool) -> Option<i64> {
        let seen = |byte: u8| if ignore_case { byte.to_ascii_lowercase() } else { byte };
        match step {
            Step::Literal(bytes) => {
                for &byte in bytes {
                    if seen(self.byte(at)) != byte {
                        return None;
                    }
                    at += 1;
                }
                Some(at)
            }
            Step::One(set) => set.contains(self.byte(at)).then_some(at + 1),
            Step::Run { set, give_back } => {
                let end = self.run(set, at)?;
                Some(end - i64::from(end > at && *give_back == Some(seen(self.byte(end - 1)))))
            }
            Step::Star { stop, barriers } => loop {
                match self.scan(at)? {
                    byte if seen(byte) == *stop => return Some(at + 1),
                    byte if barriers.contains(byte) => return None,
                    _ => at += 1,
                }
            },
            Step::FinalStar(word) => loop {
                match self.scan(at)? {
                    byte if !word.contains(byte) => return Some(at + 1),
                    b'\n' => return None,
                    _ => at += 1,
                }
            },
            Step::Plus(Plus { stop, ends, barriers }) => {
                let mut last_stop = None;
                loop {
                    let byte = self.scan(at)?;
                    // mc remembers the stop as an offset, with 0 for none.
                    if seen(byte) == *stop {
                        last_stop = Some(at).filter(|&at| at != 0);
                    }
                    if last_stop.is_some() && ends.contains(byte) {
                        return Some(at + 1);
                    } else if barriers.contains(byte) {
                        return Some(last_stop? + 1);
                    }
                    at += 1;
                }
            }
            Step::FinalPlus(set) => self.run(set, at),
        }
    }

    /// Where mc would run for ever, at the end of the text, this stops.
    fn run(&mut self, set: &ByteSet, mut at: i64) -> Option<i64> {
        let mut lines = 0;
        while at - self.origin < self.bytes.len() as i64 && set.contains(self.scan(at)?) {
            lines += usize::from(self.byte(at) == b'\n');
            if lines > MOST_RUN_LINES {
                self.run_was_cut = true;
                break;
            }
            at += 1;
        }
        Some(at)
    }

    fn scan(&mut self, at: i64) -> Option<u8> {
        self.scanned += 1;
        self.budget.spend(1).map(|()| self.byte(at))
    }
}
