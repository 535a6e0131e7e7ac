//! A regex as a list of instructions: what the matcher runs, and what automata and backtrackers are made from.

use super::class::Class;
use super::tree::{InnerGroups, MANY, Node};

/// A group owns this many registers: where it was last opened, its start and its end.
pub const GROUP_REGISTERS: usize = 3;

#[derive(Debug)]
pub struct Program {
    pub instructions: Vec<Instruction>,
    /// Groups own the first registers, and loops that must notice an empty iteration own the rest.
    pub group_count: usize,
    pub register_count: usize,
    pub referenced_groups: Vec<usize>,
}

#[derive(Debug)]
pub enum Instruction {
    /// Matches a node that leaves no choice behind.
    Match(Node),
    /// Matches a class greedily, and gives characters back one by one.
    Run {
        class: Class,
        min: usize,
        max: usize,
    },
    /// Goes to `first`, and to `second` if that fails. With `once`, coming here again at the same offset and
    /// with the same groups cannot succeed.
    Fork {
        first: usize,
        second: usize,
        once: bool,
    },
    Jump(usize),
    /// Puts the offset in a register.
    Mark(usize),
    /// Jumps if the offset is still the one in a register.
    ExitIfEmpty {
        register: usize,
        exit: usize,
    },
    /// Ends the group whose registers begin here.
    Close(usize),
    /// Begins an atomic group or a look-around.
    Enter,
    /// Forgets the choices since `Enter`.
    Commit(InnerGroups),
    /// Goes back to the offset of `Enter`.
    Rewind,
    /// Steps back by each count of characters in turn.
    Behind {
        min: usize,
        max: usize,
    },
    /// Fails unless the offset is that of `Enter`.
    Arrive,
    /// Runs the routine that begins at `target`. When it returns, the registers in `saved` get back the values
    /// that they have now: they belong to the groups and loops around the call, which the routine may enter too.
    Call {
        target: usize,
        saved: Vec<usize>,
    },
    /// Goes on after the latest `Call` that has not returned.
    Return,
    Fail,
    Accept,
}

impl Program {
    /// The program of any tree whose groups are numbered below `group_count`.
    pub fn backtracking(tree: &Node, group_count: usize) -> Self {
        Self::new(tree, group_count, Purpose::Backtracker)
    }

    /// Like [`Program::backtracking`], but it keeps each look-around at a single character whole.
    pub fn for_matcher(tree: &Node, group_count: usize) -> Self {
        Self::new(tree, group_count, Purpose::Matcher)
    }

    /// A program that reads one character at a time and keeps each look-around whole.
    pub fn for_automaton(tree: &Node) -> Self {
        Self::new(tree, 0, Purpose::Automaton)
    }

    fn new(tree: &Node, group_count: usize, purpose: Purpose) -> Self {
        let program = Self {
            instructions: Vec::new(),
            group_count,
            register_count: group_count * GROUP_REGISTERS,
            referenced_groups: tree.referenced_groups(),
        };
        let mut builder = Builder { program, purpose, hidden_state: 0, open_registers: Vec::new() };
        builder.root(tree);
        builder.program
    }
}

#[derive(Clone, Copy, Eq, PartialEq)]
enum Purpose {
    Automaton,
    Backtracker,
    Matcher,
}

struct Builder {
    program: Program,
    purpose: Purpose,
    /// How many enclosing constructs make the outcome depend on more than the offset and the groups.
    hidden_state: usize,
    /// The registers in which the enclosing groups and loops have noted where they began.
    open_registers: Vec<usize>,
}

impl Builder {
    fn root(&mut self, tree: &Node) {
        let routines =
            if let Node::Routines(routines) = tree { routines } else { std::slice::from_ref(tree) };
        self.node(&routines[0]);
        self.push(Instruction::Accept);
        let mut starts = vec![0];
        for routine in &routines[1..] {
            starts.push(self.here());
            self.with_hidden_state(routine);
            self.push(Instruction::Return);
        }
        for instruction in &mut self.program.instructions {
            if let Instruction::Call { target, .. } = instruction {
                *target = starts[*target];
            }
        }
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Concat(items) => items.iter().for_each(|item| self.node(item)),
            Node::Either(branches) => self.either(branches),
            Node::Repeat { body, min, max, greedy } => match &**body {
                Node::Char(class) if *greedy && self.purpose != Purpose::Automaton => {
                    self.push(Instruction::Run { class: class.clone(), min: *min, max: *max });
                }
                body => self.repeat(body, *min, *max, *greedy),
            },
            Node::Group(group, body) => {
                self.push(Instruction::Mark(group * GROUP_REGISTERS));
                self.open_registers.push(group * GROUP_REGISTERS);
                self.node(body);
                self.open_registers.pop();
                self.push(Instruction::Close(group * GROUP_REGISTERS));
            }
            Node::Atomic(body, groups) => {
                self.push(Instruction::Enter);
                self.with_hidden_state(body);
                self.push(Instruction::Commit(*groups));
            }
            Node::Look { body, behind, negated, groups } if !self.keeps_look_whole(body) => {
                self.look(body, *behind, *negated, *groups)
            }
            // `root` puts the routine's place for its index.
            Node::Call(index) => {
                self.push(Instruction::Call { target: *index, saved: self.open_registers.clone() })
            }
            _ => {
                self.push(Instruction::Match(node.clone()));
            }
        }
    }

    fn keeps_look_whole(&self, body: &Node) -> bool {
        self.purpose == Purpose::Automaton
            || (self.purpose == Purpose::Matcher && matches!(body, Node::Char(_)))
    }

    fn either(&mut self, branches: &[Node]) {
        let Some((last, others)) = branches.split_last() else { return };
        let mut jumps = Vec::new();
        for branch in others {
            let fork = self.reserve();
            self.node(branch);
            jumps.push(self.reserve());
            self.fill(fork, Instruction::Fork { first: fork + 1, second: self.here(), once: false });
        }
        self.node(last);
        for jump in jumps {
            self.fill(jump, Instruction::Jump(self.here()));
        }
    }

    fn repeat(&mut self, body: &Node, min: usize, max: usize, greedy: bool) {
        let register = (max > 1 && body.can_be_empty()).then(|| {
            self.program.register_count += 1;
            self.program.register_count - 1
        });
        let (mut forks, mut checks) = (Vec::new(), Vec::new());
        for iteration in 0..if max == MANY { min + 1 } else { max } {
            if iteration >= min {
                forks.push(self.reserve());
            }
            if let Some(register) = register {
                self.push(Instruction::Mark(register));
                self.open_registers.push(register);
                self.with_hidden_state(body);
                self.open_registers.pop();
                checks.push((self.reserve(), register));
            } else {
                self.node(body);
            }
        }
        if max == MANY {
            self.push(Instruction::Jump(forks[0]));
        }
        let exit = self.here();
        let once = max == MANY && self.hidden_state == 0 && !matches!(body, Node::Char(_));
        for fork in forks {
            let (first, second) = if greedy { (fork + 1, exit) } else { (exit, fork + 1) };
            self.fill(fork, Instruction::Fork { first, second, once });
        }
        for (check, register) in checks {
            self.fill(check, Instruction::ExitIfEmpty { register, exit });
        }
    }

    fn look(&mut self, body: &Node, behind: bool, negated: bool, groups: InnerGroups) {
        self.push(Instruction::Enter);
        let fork = negated.then(|| self.reserve());
        if behind {
            let (min, max) = body.width();
            self.push(Instruction::Behind { min, max });
        }
        self.with_hidden_state(body);
        if behind {
            self.push(Instruction::Arrive);
        }
        if let Some(fork) = fork {
            self.push(Instruction::Commit(groups));
            self.push(Instruction::Fail);
            self.fill(fork, Instruction::Fork { first: fork + 1, second: self.here(), once: false });
        } else if !behind {
            self.push(Instruction::Rewind);
        }
        self.push(Instruction::Commit(groups));
    }

    fn with_hidden_state(&mut self, body: &Node) {
        self.hidden_state += 1;
        self.node(body);
        self.hidden_state -= 1;
    }

    fn here(&self) -> usize {
        self.program.instructions.len()
    }

    fn push(&mut self, instruction: Instruction) {
        self.program.instructions.push(instruction);
    }

    /// Leaves room for an instruction whose target is not known yet.
    fn reserve(&mut self) -> usize {
        self.push(Instruction::Fail);
        self.here() - 1
    }

    fn fill(&mut self, reserved: usize, instruction: Instruction) {
        self.program.instructions[reserved] = instruction;
    }
}
