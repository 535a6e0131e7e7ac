//! Prints the few regexes that need a stack of choices: a `match` with an arm for each place to go on from.

use std::collections::{BTreeMap, BTreeSet};

use super::block::{Block, Piece, braced, match_on};
use super::module::identifiers;
use super::steps::Printer;
use crate::emit::text_literal as literal;
use crate::regex::plan;
use crate::regex::program::{Instruction, Program};
use crate::regex::tree::{MANY, Node};

impl Printer<'_> {
    /// Code that gives the length of the match, and leaves the groups in `memory`.
    pub fn backtracker(&mut self, tree: &Node) -> Block {
        let program = Program::backtracking(tree, self.kept.len());
        let states: BTreeMap<_, _> = entries(&program).into_iter().zip(0..).collect();
        let arms = states.iter().map(|(&pc, state)| {
            let body = self.state(&program, &states, pc).body().1;
            (state.to_string(), if body.contains('\n') { braced(&body) } else { body })
        });
        let step = match_on("state", arms.chain([("_".to_owned(), "None".to_owned())]));
        let [memory, budget, at] = ["memory", "budget", "at"].map(|parameter| {
            if identifiers(&step).any(|(_, name)| name == parameter) { parameter } else { "_" }
        });
        Block(vec![
            Piece::Statement(format!(
                "let mut memory = Backtracker::<{}>::default();",
                program.register_count
            )),
            Piece::Try(format!("memory.run(text, budget, |{memory}, {budget}, state, {at}| {step})")),
        ])
    }

    /// The code from `pc` up to where the next state begins.
    fn state(&mut self, program: &Program, states: &BTreeMap<usize, usize>, mut pc: usize) -> Block {
        let mut block = Block::default();
        let go = |pc: usize| format!("Some(({}, at))", states[&pc]);
        let leaving = loop {
            let mut leaves = Vec::new();
            while let Instruction::Match(node) = &program.instructions[pc]
                && (leaves.is_empty() || !states.contains_key(&pc))
            {
                leaves.push(node.clone());
                pc += 1;
            }
            block.0.extend(plan::leaves(&leaves).iter().map(|step| self.closed(step)));
            if !leaves.is_empty() && states.contains_key(&pc) {
                break go(pc);
            }
            let mut say = |statement: String| block.push(Piece::Statement(statement));
            match program.instructions[pc] {
                Instruction::Run { ref class, min, max } => {
                    if min > 0 {
                        say(format!("let at = {}?;", self.run(class, min, min)));
                    }
                    if max > min {
                        let run = self.run(class, 0, if max == MANY { MANY } else { max - min });
                        say(format!("let longest = charge(at, {run}, budget)?;"));
                        break format!("Some(memory.take_longest({}, text, at, longest))", states[&(pc + 1)]);
                    }
                }
                Instruction::Fork { first, second, .. } => {
                    say(format!("memory.fork({}, at);", states[&second]));
                    if first != pc + 1 {
                        break go(first);
                    }
                }
                Instruction::Jump(target) => break go(target),
                Instruction::Mark(register) => say(format!("memory.set({register}, at);")),
                Instruction::ExitIfEmpty { register, exit } => {
                    say(format!(
                        "if memory.get({register}) == at {}",
                        braced(&format!("return {};", go(exit)))
                    ));
                }
                Instruction::Close(first) => say(format!("memory.close({first}, at);")),
                Instruction::Enter => say("memory.enter(at);".to_owned()),
                Instruction::Call { .. } | Instruction::Return => unreachable!("Java has no calls"),
                Instruction::Commit(_) => say("memory.commit();".to_owned()),
                Instruction::Rewind => say("let at = memory.rewind(at);".to_owned()),
                Instruction::Behind { min, max } => {
                    let most = if max == MANY { "usize::MAX".to_owned() } else { literal::number(max) };
                    let least = literal::number(min);
                    say(format!("memory.fork_behind({}, text, at, {least}, {most});", states[&(pc + 1)]));
                    break "None".to_owned();
                }
                Instruction::Arrive => say("let at = memory.arrive(at)?;".to_owned()),
                Instruction::Fail => {
                    // Where the body of a negative look-around ended is of no use.
                    if let Some(last) =
                        block.0.iter_mut().rfind(|piece| piece.statement().starts_with("let at "))
                    {
                        *last = Piece::Statement(last.statement().replacen("let at", "let _", 1));
                    }
                    break "None".to_owned();
                }
                Instruction::Accept => break "Some((MATCHED, at))".to_owned(),
                Instruction::Match(_) => unreachable!("leaves were taken above"),
            }
            pc += 1;
            if states.contains_key(&pc) {
                break go(pc);
            }
        };
        block.push(Piece::Try(leaving));
        block
    }
}

/// The instructions at which a state begins.
fn entries(program: &Program) -> BTreeSet<usize> {
    let mut entries = BTreeSet::from([0]);
    for (pc, instruction) in program.instructions.iter().enumerate() {
        match *instruction {
            Instruction::Fork { first, second, .. } => {
                entries.insert(second);
                entries.extend((first != pc + 1).then_some(first));
            }
            Instruction::Run { min, max, .. } if min == max => {}
            Instruction::Run { .. } | Instruction::Behind { .. } => entries.extend([pc + 1]),
            Instruction::Jump(target) | Instruction::ExitIfEmpty { exit: target, .. } => {
                entries.extend([target])
            }
            _ => {}
        }
    }
    entries
}
