//! Prints the few Java regexes that need a stack of choices: a `match` with an arm for each place to go on from.

use std::collections::{BTreeMap, BTreeSet};

use super::block::{Block, Piece, match_state};
use super::fragment::{Fragment, Variable, at, call, code, none, number, runtime, some};
use super::steps::Printer;
use crate::regex::plan;
use crate::regex::program::{Instruction, Program};
use crate::regex::tree::{MANY, Node};

impl Printer<'_> {
    /// Code that gives the length of the match, and leaves the groups in `memory`.
    pub fn backtracker(&mut self, tree: &Node) -> Block {
        let program = Program::backtracking(tree, self.kept.len());
        let states: BTreeMap<_, _> = entries(&program).into_iter().zip(0..).collect();
        let step =
            match_state(states.keys().map(|&pc| self.state(&program, &states, pc).as_one().1), &none());
        let [own_memory, budget, at] =
            [Variable::Memory, Variable::Budget, Variable::At].map(|variable| variable.parameter_of(&step));
        let step = code!(own_memory, budget, at, step => |#own_memory, #budget, state, #at| #step);
        let (kind, registers) = (runtime("Backtracker"), number(program.register_count));
        Block(vec![
            Piece::Statement(code!(kind, registers => let mut memory = #kind::<#registers>::default();)),
            Piece::Try(memory("run", [self.subject(), Variable::Budget.code(), step])),
        ])
    }

    /// The code from `pc` up to where the next state begins.
    fn state(&mut self, program: &Program, states: &BTreeMap<usize, usize>, mut pc: usize) -> Block {
        let mut block = Block::default();
        let state = |pc: usize| number(states[&pc]);
        let go = |state: Fragment| {
            let at = at();
            code!(state, at => Some((#state, #at)))
        };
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
                break go(state(pc));
            }
            match program.instructions[pc] {
                Instruction::Run { ref class, min, max } => {
                    if min > 0 {
                        block.push(Piece::Try(self.run(class, min, min)));
                    }
                    if max > min {
                        let run = self.run(class, 0, if max == MANY { MANY } else { max - min });
                        let longest = call("charge", [at(), run, Variable::Budget.code()]);
                        block.push(Piece::Statement(code!(longest => let longest = #longest?;)));
                        break some(&memory(
                            "take_longest",
                            [state(pc + 1), self.subject(), at(), code!(=> longest)],
                        ));
                    }
                }
                Instruction::Fork { first, second, .. } => {
                    block.push(Piece::Note(memory("fork", [state(second), at()])));
                    if first != pc + 1 {
                        break go(state(first));
                    }
                }
                Instruction::Jump(target) => break go(state(target)),
                Instruction::Mark(register) => {
                    block.push(Piece::Note(memory("set", [number(register), at()])))
                }
                Instruction::ExitIfEmpty { register, exit } => {
                    let (start, at, exit) = (memory("get", [number(register)]), at(), go(state(exit)));
                    block
                        .push(Piece::Statement(code!(start, at, exit => if #start == #at { return #exit; })));
                }
                Instruction::Close(first) => block.push(Piece::Note(memory("close", [number(first), at()]))),
                Instruction::Enter => block.push(Piece::Note(memory("enter", [at()]))),
                Instruction::Commit(_) => block.push(Piece::Note(memory("commit", []))),
                Instruction::Rewind => block.push(Piece::Move(memory("rewind", [at()]))),
                Instruction::Behind { min, max } => {
                    let arguments = [state(pc + 1), self.subject(), at(), number(min), number(max)];
                    block.push(Piece::Note(memory("fork_behind", arguments)));
                    break none();
                }
                Instruction::Arrive => block.push(Piece::Try(memory("arrive", [at()]))),
                Instruction::Fail => {
                    // Where the body of a negative look-around ended is of no use.
                    if let Some((offset, last)) =
                        block.0.iter_mut().rev().find_map(|piece| Some((piece.offset()?, piece)))
                    {
                        *last = Piece::Statement(code!(offset => let _ = #offset;));
                    }
                    break none();
                }
                Instruction::Accept => break go(runtime("MATCHED")),
                _ => unreachable!("leaves were taken above, and Java has no calls"),
            }
            pc += 1;
            if states.contains_key(&pc) {
                break go(state(pc));
            }
        };
        block.push(Piece::Try(leaving));
        block
    }
}

fn memory(method: &'static str, arguments: impl IntoIterator<Item = Fragment>) -> Fragment {
    Variable::Memory.code().method(method, arguments)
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
