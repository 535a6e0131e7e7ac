//! Prints an automaton as a loop around a `match`.

use std::collections::BTreeMap;

use super::block::{Block, Piece, braced, match_on};
use super::class::char_pattern;
use super::steps::{Printer, TICK};
use crate::regex::class::{ANY, Class, LAST};
use crate::regex::dfa::{Conditions, Decision, State};
use crate::regex::plan::{Automaton, Step};

impl Printer<'_> {
    /// A call of the automaton's function.
    pub fn automaton(&mut self, automaton: &Automaton) -> String {
        let dfa = &automaton.dfa;
        let tests = automaton
            .guards
            .iter()
            .map(|guard| (self.tested(guard), matches!(guard, Step::Look { negated: true, .. })));
        let remembers =
            !dfa.states.iter().all(|state| state.accepts == Decision::Sure(false) || is_final(state));
        let states = States {
            stop: if remembers { "return found" } else { "return None" },
            alphabet: &dfa.alphabet,
            tests: tests.collect(),
            reads_bytes: dfa.alphabet.iter().all(Class::is_ascii),
        };
        let arms =
            dfa.states.iter().enumerate().map(|(number, state)| (number.to_string(), states.arm(state)));
        let step = match_on("state", arms.chain([("_".to_owned(), states.stop.to_owned())]));
        let (read, advance) = if states.reads_bytes {
            ("let here = text.get(at);", "at += 1;")
        } else {
            ("let (here, after) = next(text, at);", "at = after;")
        };
        let step = format!("state = {step};");
        let round: Vec<_> = self.charges.then_some(TICK).into_iter().chain([read, &step, advance]).collect();
        let block = Block(vec![
            Piece::Statement(format!(
                "let {};",
                if remembers { "(mut state, mut found) = (0_u8, None)" } else { "mut state = 0_u8" }
            )),
            Piece::Loop(format!("loop {}", braced(&round.join("\n")))),
        ]);
        self.helper("automaton", self.notation(&automaton.replaces), &block)
    }
}

struct States<'a> {
    /// What ends the search.
    stop: &'static str,
    alphabet: &'a [Class],
    /// For each guard an `Option`, and whether the guard holds when that is `None`.
    tests: Vec<(String, bool)>,
    reads_bytes: bool,
}

impl States<'_> {
    fn arm(&self, state: &State) -> String {
        let moves = self.moves(state);
        let accept = match &state.accepts {
            Decision::Sure(false) => return moves,
            Decision::Sure(true) if is_final(state) => return "return Some(at)".to_owned(),
            Decision::Sure(true) => "found = Some(at);".to_owned(),
            decision => format!("if {} {}", self.holds(decision), braced("found = Some(at);")),
        };
        braced(&format!("{accept}\n{moves}{}", if moves == self.stop { ";" } else { "" }))
    }

    fn moves(&self, state: &State) -> String {
        // Arms with conditions exclude each other. The others come last and take what is left.
        let (mut guarded, mut plain) = (BTreeMap::new(), BTreeMap::new());
        for (class, decision) in self.alphabet.iter().zip(&state.moves) {
            let mut outcomes = decision.outcomes();
            if outcomes.iter().all(|(_, next)| next.is_some())
                && let Some((_, &Some(next))) = outcomes.pop()
            {
                add(&mut plain, next, class);
                outcomes.retain(|outcome| *outcome.1 != Some(next));
            }
            for (conditions, next) in outcomes {
                next.iter().for_each(|&next| add(&mut guarded, (conditions.clone(), next), class));
            }
        }
        if guarded.is_empty() && plain.is_empty() {
            return self.stop.to_owned();
        }
        let guarded = guarded.iter().map(|((conditions, next), class)| {
            format!("{} if {} => {next},", self.pattern(class), self.all(conditions))
        });
        let mut arms: Vec<_> = guarded.collect();
        let stops = plain.values().fold(Class::empty(), |all, class| all.union(class)).complement();
        let widest = plain.iter().find(|(_, class)| class.contains(LAST)).map(|(&next, _)| next);
        let mut listed: Vec<_> = plain.iter().filter(|(next, _)| Some(**next) != widest).collect();
        listed.sort_by_key(|(_, class)| class.ranges()[0]);
        arms.extend(listed.iter().map(|(next, class)| format!("{} => {next},", self.pattern(class))));
        let stop = self.stop;
        match widest {
            None => arms.push(format!("_ => {stop},")),
            Some(next) if stops.char_ranges().is_empty() => {
                arms.push(format!("None => {stop},\n_ => {next},"))
            }
            Some(next) => arms.push(format!("None | {} => {stop},\n_ => {next},", self.pattern(&stops))),
        }
        format!("match here {}", braced(&arms.join("\n")))
    }

    fn pattern(&self, class: &Class) -> String {
        match class {
            _ if self.reads_bytes => format!("Some({})", class.first_bytes().pattern()),
            _ if *class == *ANY => "Some(_)".to_owned(),
            _ => format!("Some({})", char_pattern(&class.char_ranges())),
        }
    }

    fn test(&self, guard: usize, holds: bool) -> String {
        let (option, is_negated) = &self.tests[guard];
        format!("{option}.is_{}()", if holds == *is_negated { "none" } else { "some" })
    }

    fn all(&self, conditions: &Conditions) -> String {
        conditions.iter().map(|&(guard, holds)| self.test(guard, holds)).collect::<Vec<_>>().join(" && ")
    }

    /// A condition for a decision that is not sure.
    fn holds(&self, decision: &Decision<bool>) -> String {
        let Decision::If(guard, sides) = decision else {
            return (*decision == Decision::Sure(true)).to_string();
        };
        let (yes, no) = (self.test(*guard, true), self.test(*guard, false));
        let factor = |side| match self.holds(side) {
            sum if sum.contains("() || ") => format!("({sum})"),
            product => product,
        };
        match &**sides {
            [Decision::Sure(true), Decision::Sure(_)] => yes,
            [Decision::Sure(false), Decision::Sure(_)] => no,
            [Decision::Sure(true), other] => format!("{yes} || {}", self.holds(other)),
            [other, Decision::Sure(true)] => format!("{no} || {}", self.holds(other)),
            [other, Decision::Sure(false)] => format!("{yes} && {}", factor(other)),
            [Decision::Sure(false), other] => format!("{no} && {}", factor(other)),
            [one, other] => format!("{yes} && {} || {no} && {}", factor(one), factor(other)),
        }
    }
}

/// Whether a match ends in this state, and no longer one can.
fn is_final(state: &State) -> bool {
    state.accepts == Decision::Sure(true) && state.moves.iter().all(|next| *next == Decision::Sure(None))
}

fn add<K: Ord>(arms: &mut BTreeMap<K, Class>, key: K, class: &Class) {
    arms.entry(key).and_modify(|known| *known = known.union(class)).or_insert_with(|| class.clone());
}
