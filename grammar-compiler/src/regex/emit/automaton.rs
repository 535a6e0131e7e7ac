//! Prints an automaton as a loop around a `match`.

use std::collections::BTreeMap;

use super::block::{Block, Piece, match_on, match_state};
use super::fragment::{Fragment, Leaf, all_of, any_of, at, code, in_order, none, number, some};
use super::steps::Printer;
use crate::regex::class::{ANY, Class, LAST};
use crate::regex::dfa::{Conditions, Decision, State};
use crate::regex::plan::{Automaton, Step};

impl Printer<'_> {
    /// A call of the automaton's function.
    pub fn automaton(&mut self, automaton: &Automaton) -> Fragment {
        let dfa = &automaton.dfa;
        let tests = automaton
            .guards
            .iter()
            .map(|guard| (self.tested(guard), matches!(guard, Step::Look { negated: true, .. })));
        let remembers =
            !dfa.states.iter().all(|state| state.accepts == Decision::Sure(false) || is_final(state));
        let states = States {
            stop: if remembers { code!(=> return found) } else { code!(=> return None) },
            alphabet: &dfa.alphabet,
            tests: tests.collect(),
            reads_bytes: dfa.alphabet.iter().all(Class::is_ascii),
        };
        let step = match_state(dfa.states.iter().map(|state| states.arm(state)), &states.stop);
        let (tick, at) = (in_order(self.charges.then(|| self.tick())), at());
        let round = if states.reads_bytes {
            let next = self.piece("peek", []);
            code!(next, step, at => let here = #next; state = #step; #at += 1;)
        } else {
            let next = self.piece("next", []);
            code!(next, step, at => let (here, after) = #next; state = #step; #at = after;)
        };
        let start = if remembers {
            code!(=> let (mut state, mut found) = (0_u8, None);)
        } else {
            code!(=> let mut state = 0_u8;)
        };
        let block =
            Block(vec![Piece::Statement(start), Piece::Loop(code!(tick, round => loop { #tick #round }))]);
        self.helper("automaton", self.notation(&automaton.replaces), &block)
    }
}

struct States<'a> {
    /// What ends the search.
    stop: Fragment,
    alphabet: &'a [Class],
    /// For each guard an `Option`, and whether the guard holds when that is `None`.
    tests: Vec<(Fragment, bool)>,
    reads_bytes: bool,
}

/// A condition, and whether it needs brackets to be one side of an `&&`.
struct Condition(Fragment, bool);

impl States<'_> {
    fn arm(&self, state: &State) -> Fragment {
        let (moves, stop, at) = (self.moves(state), &self.stop, at());
        let note = code!(at => found = Some(#at););
        let accept = match &state.accepts {
            Decision::Sure(false) => return moves.unwrap_or_else(|| stop.clone()),
            Decision::Sure(true) if is_final(state) => return code!(at => return Some(#at)),
            Decision::Sure(true) => note,
            decision => {
                let Condition(condition, _) = self.holds(decision);
                code!(condition, note => if #condition { #note })
            }
        };
        let moves = moves.unwrap_or_else(|| code!(stop => #stop;));
        code!(accept, moves => { #accept #moves })
    }

    /// The next state, unless there is never one.
    fn moves(&self, state: &State) -> Option<Fragment> {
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
            return None;
        }
        let guarded = guarded.iter().map(|((conditions, next), class)| {
            let (pattern, condition) = (self.pattern(class), self.all(conditions));
            (code!(pattern, condition => #pattern if #condition), number(*next))
        });
        let mut arms: Vec<_> = guarded.collect();
        let stops = plain.values().fold(Class::empty(), |all, class| all.union(class)).complement();
        let widest = plain.iter().find(|(_, class)| class.contains(LAST)).map(|(&next, _)| next);
        let mut listed: Vec<_> = plain.iter().filter(|(next, _)| Some(**next) != widest).collect();
        listed.sort_by_key(|(_, class)| class.ranges()[0]);
        arms.extend(listed.iter().map(|(next, class)| (self.pattern(class), number(**next))));
        if widest.is_some() {
            let others = (!stops.char_ranges().is_empty()).then(|| self.pattern(&stops));
            arms.push((
                others.map_or_else(none, |others| code!(others => None | #others)),
                self.stop.clone(),
            ));
        }
        Some(match_on(&code!(=> here), arms, &widest.map_or_else(|| self.stop.clone(), number)))
    }

    fn pattern(&self, class: &Class) -> Fragment {
        some(&match class {
            _ if self.reads_bytes => Leaf::BytePattern(class.first_bytes()).into(),
            _ if *class == *ANY => code!(=> _),
            _ => Leaf::CharPattern(class.char_ranges()).into(),
        })
    }

    fn test(&self, guard: usize, holds: bool) -> Fragment {
        let (option, is_negated) = &self.tests[guard];
        option.method(if holds == *is_negated { "is_none" } else { "is_some" }, [])
    }

    fn all(&self, conditions: &Conditions) -> Fragment {
        all_of(conditions.iter().map(|&(guard, holds)| self.test(guard, holds)))
    }

    /// The condition for a decision.
    fn holds(&self, decision: &Decision<bool>) -> Condition {
        let Decision::If(guard, sides) = decision else {
            return Condition(Leaf::Bool(*decision == Decision::Sure(true)).into(), false);
        };
        let (yes, no) = (self.test(*guard, true), self.test(*guard, false));
        let both = |test, side| match self.holds(side) {
            Condition(sum, true) => all_of([test, code!(sum => (#sum))]),
            Condition(product, false) => all_of([test, product]),
        };
        match &**sides {
            [Decision::Sure(true), Decision::Sure(_)] => Condition(yes, false),
            [Decision::Sure(false), Decision::Sure(_)] => Condition(no, false),
            [Decision::Sure(true), other] => Condition(any_of([yes, self.holds(other).0]), true),
            [other, Decision::Sure(true)] => Condition(any_of([no, self.holds(other).0]), true),
            [other, Decision::Sure(false)] => Condition(both(yes, other), false),
            [Decision::Sure(false), other] => Condition(both(no, other), false),
            [one, other] => Condition(any_of([both(yes, one), both(no, other)]), true),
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
