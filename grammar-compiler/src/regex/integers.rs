//! Whether a regex for numbers takes a plain integer whole, so that a tokenizer can colour those without running it.

use std::collections::BTreeSet;

use super::Regex;
use super::class::DIGIT;
use super::dfa::{Decision, Dfa};
use crate::scan::ByteSet;

/// These bound the work on a regex that turns out to be for something else.
const MOST_STATES: usize = 24;
const FUEL: usize = 20_000;

impl Regex {
    /// If it matches exactly the digits of any subject that begins with ASCII digits, unless one of some bytes
    /// follows them, this gives those bytes.
    pub(crate) fn after_integers(&self) -> Option<ByteSet> {
        let dfa = Dfa::new(self.plain(), &self.0.tree.group_widths(), MOST_STATES, &mut { FUEL })?;
        let (mut pending, mut seen, mut goes_on) = (vec![0], BTreeSet::new(), ByteSet::EMPTY);
        let digits = DIGIT.first_bytes();
        while let Some(state) = pending.pop() {
            let moves = dfa.alphabet.iter().zip(&dfa.states[state].moves);
            let mut taken = ByteSet::EMPTY;
            for (class, decision) in moves.filter(|(class, _)| class.first_bytes().intersects(digits)) {
                let &Decision::Sure(Some(next)) = decision else { return None };
                taken |= class.first_bytes();
                pending.extend(seen.insert(next).then_some(next));
            }
            digits.is_subset(taken).then_some(())?;
        }
        for state in seen.into_iter().map(|state| &dfa.states[state]) {
            (state.accepts == Decision::Sure(true)).then_some(())?;
            let moves =
                dfa.alphabet.iter().zip(&state.moves).filter(|(_, next)| **next != Decision::Sure(None));
            goes_on = moves.fold(goes_on, |all, (class, _)| all | class.first_bytes());
        }
        Some(goes_on - digits)
    }
}
