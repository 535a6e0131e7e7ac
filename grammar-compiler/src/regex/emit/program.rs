//! Prints the parts of an Oniguruma regex that need a stack of choices, as programs for the runtime's backtracker.
//!
//! Only the choices and the groups are instructions. A part that leaves no choice behind and sets no group stays
//! compiled code, which the program calls.

use std::collections::BTreeMap;
use std::slice;

use super::block::Block;
use super::fragment::{Fragment, Leaf, bytes, code, commas, number, runtime};
use super::steps::Printer;
use crate::regex::Literal;
use crate::regex::class::{ANY, Class};
use crate::regex::next::Next;
use crate::regex::plan::{Choice, Direction, Edge, Manner, Repeat, Step};
use crate::regex::tree::MANY;

/// A part with more steps than this is not worth its time in rustc, and becomes instructions.
const LARGEST_PIECE: usize = 24;

/// An instruction: the name of its variant, its arguments, and then the label of its target if it has one.
struct Op(&'static str, Vec<Fragment>, Option<Label>);

#[derive(Clone, Copy)]
struct Label(usize);

struct Assembler<'p, 'a> {
    printer: &'p mut Printer<'a>,
    ops: Vec<Op>,
    /// The instruction at each label.
    places: Vec<usize>,
    /// The label of each routine that is called, and those of them that are still to be written.
    routines: BTreeMap<usize, Label>,
    pending: Vec<usize>,
}

impl Printer<'_> {
    /// Runs `step` as a program, and `rest` after each of its matches.
    pub fn program(&mut self, step: &Step, rest: &Block) -> Fragment {
        self.has_stack = true;
        let plan = self.plan;
        let mut assembler = Assembler {
            printer: self,
            ops: Vec::new(),
            places: Vec::new(),
            routines: BTreeMap::new(),
            pending: Vec::new(),
        };
        assembler.instructions(step);
        assembler.op("Accept");
        while let Some(routine) = assembler.pending.pop() {
            assembler.place(assembler.routines[&routine]);
            assembler.sequence(&plan.routines[routine]);
            assembler.op("Return");
        }
        let (kind, length, ops) = (runtime("Op"), number(assembler.ops.len()), assembler.finish());
        let (name, comment) = (format!("{} program", self.name), self.notation(slice::from_ref(step)));
        let program =
            self.module.constant(&name, || comment, &code!(kind, length, ops => [#kind; #length] = [#ops]));
        self.piece("backtrack", [code!(program => &#program), rest.attempt_closure()])
    }
}

impl Assembler<'_, '_> {
    fn sequence(&mut self, mut steps: &[Step]) {
        while let Some(first) = steps.first() {
            let compiled =
                steps.iter().take(LARGEST_PIECE).take_while(|step| self.can_be_compiled(step)).count();
            match &steps[..compiled] {
                [] => self.instructions(first),
                [Step::Literal(Literal { text, ignore_case: false })] => self.with("Literal", bytes(text)),
                [Step::Char(class)] => self.with_set("One", class),
                [Step::Repeat(repeat @ Repeat { min: 0, max: MANY, .. })] if repeat.class().is_some() => {
                    repeat.class().iter().for_each(|class| self.with_set("All", class));
                }
                row => {
                    let piece = self.printer.expression(row, None, "part");
                    self.with("Match", Block::from(piece).attempt_closure());
                }
            }
            steps = &steps[compiled.max(1)..];
        }
    }

    fn can_be_compiled(&self, step: &Step) -> bool {
        !step.is_open()
            && step.size() <= LARGEST_PIECE
            && !step.any(&|step| step.needs_stack() || matches!(step, Step::Group(..) | Step::Capture(..)))
    }

    fn instructions(&mut self, step: &Step) {
        match step {
            Step::Group(Edge::Open, _) => self.op("Begin"),
            Step::Group(_, group) => self.with("Close", number(*group)),
            Step::Capture(group, body) => {
                self.op("Begin");
                self.sequence(body);
                self.with("Close", number(*group));
            }
            Step::Tangle(body) => self.sequence(body),
            Step::Atomic(body) => self.atomically(|this| this.sequence(body)),
            Step::Choice(choice) if choice.is_open => self.choice(choice),
            Step::Choice(choice) => self.atomically(|this| this.choice(choice)),
            Step::Repeat(repeat) => self.repeat(repeat),
            Step::Look { body, direction, negated } => {
                self.atomically(|this| this.look(body, *direction, *negated))
            }
            Step::Call(routine) => {
                if !self.routines.contains_key(routine) {
                    let label = self.label();
                    self.routines.insert(*routine, label);
                    self.pending.push(*routine);
                }
                self.jump("Call", self.routines[routine]);
            }
            _ => unreachable!("a step that holds no others is compiled"),
        }
    }

    fn atomically(&mut self, write: impl FnOnce(&mut Self)) {
        self.op("Begin");
        write(self);
        self.op("Commit");
    }

    fn choice(&mut self, choice: &Choice) {
        let mut later = vec![Next::NEVER; choice.branches.len()];
        for (index, branch) in choice.branches.iter().enumerate().skip(1).rev() {
            later[index - 1] = later[index].or(branch.onward);
        }
        let end = self.label();
        for (index, branch) in choice.branches.iter().enumerate() {
            if index + 1 == choice.branches.len() {
                self.sequence(&branch.steps);
                break;
            }
            let next = self.label();
            self.fork(branch.onward, later[index], next);
            self.sequence(&branch.steps);
            self.jump("Jump", end);
            self.place(next);
        }
        self.place(end);
    }

    /// Goes on where `first` can match, and else or after that to `target`, where `second` can.
    fn fork(&mut self, first: Next, second: Next, target: Label) {
        let [first_set, second_set] = [first, second].map(|next| {
            let class = Class::covering(next.narrowest_bytes());
            (class != *ANY).then(|| self.printer.set(&class))
        });
        self.ops.extend(first_set.map(|set| Op("Unless", vec![set], Some(target))));
        self.ops.push(Op(
            if second_set.is_some() { "ForkAt" } else { "Fork" },
            Vec::from_iter(second_set),
            Some(target),
        ));
    }

    fn repeat(&mut self, repeat: &Repeat) {
        if repeat.manner == Manner::Greedy && repeat.body.iter().all(|step| self.can_be_compiled(step)) {
            let longest = self.printer.possessive(repeat, false);
            return self.with("Between", Block::from(longest).attempt_closure());
        }
        let (again, exit) = (self.label(), self.label());
        let optional_rounds = if repeat.max == MANY { 1 } else { repeat.max - repeat.min };
        // A call keeps a frame on the stack for each round, so a plain `+` has its body twice.
        let copies = repeat.min + optional_rounds;
        let is_nested = copies > 1 && repeat.body.iter().map(Step::size).sum::<usize>() > LARGEST_PIECE;
        let shared = (copies > 2 || is_nested).then(|| self.subroutine(&repeat.body)).flatten();
        for _ in 0..repeat.min {
            self.round(repeat, shared, exit);
        }
        self.place(again);
        let refused = self.label();
        for _ in 0..optional_rounds {
            match repeat.manner {
                Manner::Possessive => self.atomically(|this| {
                    this.fork(repeat.first, Next::UNKNOWN, refused);
                    this.round(repeat, shared, exit);
                }),
                Manner::Lazy | Manner::Tangled { is_lazy: true } => {
                    let body = self.label();
                    self.fork(repeat.rest, repeat.first, body);
                    self.jump("Jump", exit);
                    self.place(body);
                    self.round(repeat, shared, exit);
                }
                _ => {
                    self.fork(repeat.first, repeat.rest, exit);
                    self.round(repeat, shared, exit);
                }
            }
        }
        if repeat.max == MANY {
            self.jump("Jump", again);
        }
        if repeat.manner == Manner::Possessive && optional_rounds > 0 {
            if repeat.max != MANY {
                self.jump("Jump", exit);
            }
            self.place(refused);
            self.op("Commit");
        }
        self.place(exit);
    }

    /// Writes the body of a counted loop once, to be called, unless it is short.
    fn subroutine(&mut self, body: &[Step]) -> Option<Label> {
        if body.len() <= LARGEST_PIECE && body.iter().all(|step| self.can_be_compiled(step)) {
            return None;
        }
        let (start, after) = (self.label(), self.label());
        self.jump("Jump", after);
        self.place(start);
        self.sequence(body);
        self.op("Return");
        self.place(after);
        Some(start)
    }

    fn round(&mut self, repeat: &Repeat, shared: Option<Label>, exit: Label) {
        if repeat.can_be_empty {
            self.op("Begin");
        }
        match shared {
            Some(body) => self.jump("Call", body),
            None => self.sequence(&repeat.body),
        }
        if repeat.can_be_empty {
            self.jump("LeaveIfEmpty", exit);
        }
    }

    /// A look-around, inside its frame.
    fn look(&mut self, body: &[Step], direction: Direction, negated: bool) {
        let holds = self.label();
        if negated {
            self.jump("Fork", holds);
        }
        match direction {
            Direction::Ahead => {}
            Direction::Behind(width) => {
                let back = self.printer.piece("back", [number(width)]);
                self.with("Match", Block::from(back).attempt_closure());
            }
            Direction::BehindUnevenly { most, bytes } => {
                let set = self.printer.set(&Class::covering(bytes));
                let farthest = self.printer.piece("back_over", [number(most), set]);
                self.with("Between", Block::from(farthest).attempt_closure());
            }
        }
        self.sequence(body);
        match direction {
            Direction::BehindUnevenly { .. } => self.op("Arrive"),
            Direction::Ahead if !negated => self.op("Rewind"),
            _ => {}
        }
        if negated {
            self.op("Commit");
            self.op("Fail");
        }
        self.place(holds);
    }

    fn op(&mut self, name: &'static str) {
        self.ops.push(Op(name, Vec::new(), None));
    }

    fn with(&mut self, name: &'static str, argument: Fragment) {
        self.ops.push(Op(name, vec![argument], None));
    }

    fn with_set(&mut self, name: &'static str, class: &Class) {
        let set = self.printer.set(class);
        self.with(name, set);
    }

    fn jump(&mut self, name: &'static str, target: Label) {
        self.ops.push(Op(name, Vec::new(), Some(target)));
    }

    fn label(&mut self) -> Label {
        self.places.push(0);
        Label(self.places.len() - 1)
    }

    /// Puts a label at the next instruction.
    fn place(&mut self, label: Label) {
        self.places[label.0] = self.ops.len();
    }

    /// The instructions, with a comment that gives the index of each that is a target.
    fn finish(self) -> Fragment {
        let mut is_target = vec![false; self.ops.len()];
        self.ops.iter().filter_map(|op| op.2).for_each(|label| is_target[self.places[label.0]] = true);
        commas(self.ops.into_iter().enumerate().map(|(index, Op(name, mut arguments, target))| {
            arguments.extend(target.map(|label| number(self.places[label.0])));
            let (kind, name) = (runtime("Op"), Fragment::from(Leaf::Member(name)));
            let variant = code!(kind, name => #kind::#name);
            let op = if arguments.is_empty() { variant } else { variant.call(arguments) };
            let label = Fragment::from(Leaf::Comment(format!("{index}:")));
            if is_target[index] { code!(label, op => #label #op) } else { op }
        }))
    }
}
