//! Prints steps as calls of the runtime's pieces. An open step calls what follows it.

use std::slice;

use super::block::{Block, Piece, and_then, first_of};
use super::fragment::{Fragment, Variable, at, bytes, call, code, count, in_order, number};
use super::groups::GroupState;
use super::module::{Module, Parameters, attempt_function};
use super::notation;
use crate::regex::class::{Class, NOT_LINE_FEED};
use crate::regex::plan::{Direction, Manner, Plan, Repeat, Step, ending_bytes};
use crate::regex::tree::MANY;
use crate::regex::{Dialect, Literal};

/// Prints the parts of one regex.
pub struct Printer<'a> {
    pub module: &'a mut Module,
    pub dialect: Dialect,
    /// Of the regex's function. Helpers are named after it.
    pub name: &'a str,
    /// The number in the source of each group that is kept.
    pub kept: &'a [usize],
    pub plan: &'a Plan,
    /// Whether work that may be in vain is charged to the budget.
    pub charges: bool,
    /// Whether the failure of a part at an offset says anything about later attempts there.
    pub remembers: bool,
    /// Whether size counts for more than speed.
    pub is_small: bool,
    /// Whether a stack of choices is in use. For Java it holds the groups too.
    pub has_stack: bool,
    pub group_state: GroupState,
}

/// What follows an open choice, which each of its branches ends in.
pub struct Sequel {
    pub call: Fragment,
    /// Whether that call charges the budget.
    is_charged: bool,
    notation: String,
}

impl Printer<'_> {
    /// The code for `steps`, and then for `sequel`.
    pub fn sequence(&mut self, steps: &[Step], sequel: Option<&Sequel>) -> Block {
        self.sequence_remembering_from(0, steps, sequel)
    }

    fn sequence_remembering_from(&mut self, first: usize, steps: &[Step], sequel: Option<&Sequel>) -> Block {
        let (mut block, outer_state) = (Block::default(), self.group_state);
        for (index, step) in steps.iter().enumerate() {
            let rest = &steps[index + 1..];
            let can_fail_later = !rest.is_empty() || sequel.is_some();
            let run = self.memorable_run(step).filter(|_| index >= first && can_fail_later);
            block.0.extend(self.clear_before(step));
            let ending = match (step, run) {
                (_, Some(class)) => self.remembered(&class, &steps[index..], sequel),
                _ if step.is_open() && step.needs_stack() => {
                    vec![self.open_program(step, rest, sequel)]
                }
                (Step::Choice(choice), _) if choice.is_open => {
                    let sequel = can_fail_later.then(|| self.sequel(rest, sequel));
                    vec![self.choice(choice, sequel.as_ref())]
                }
                (Step::Repeat(repeat), _) if step.is_open() => self.open_repeat(repeat, rest, sequel),
                (Step::Atomic(body), _) if !can_fail_later => self.sequence(body, None).0,
                _ => {
                    block.push(self.closed(step));
                    self.group_state = outer_state;
                    continue;
                }
            };
            block.0.extend(ending);
            self.group_state = outer_state;
            return block;
        }
        block.0.extend(sequel.map(|sequel| Piece::Try(sequel.call.clone())));
        block
    }

    /// The same as one expression, which calls a helper named for its `role` if need be.
    pub fn expression(&mut self, steps: &[Step], sequel: Option<&Sequel>, role: &str) -> Fragment {
        let block = self.sequence(steps, sequel);
        self.one_expression(&block, steps, sequel, role)
    }

    /// `block`, which is the code for `steps` and `sequel`, as one expression.
    pub fn one_expression(
        &mut self,
        block: &Block,
        steps: &[Step],
        sequel: Option<&Sequel>,
        role: &str,
    ) -> Fragment {
        block.expression().unwrap_or_else(|| self.helper(role, self.notation_with(steps, sequel), block))
    }

    /// The same for the argument of a piece, which is kept short so that the call fits on a line.
    pub fn argument(
        &mut self,
        block: &Block,
        steps: &[Step],
        sequel: Option<&Sequel>,
        role: &str,
    ) -> Fragment {
        const WIDEST: usize = 52;
        let is_helper = |code: &Fragment| code.as_call().is_some_and(|(function, _)| function.is_item());
        let short = block.expression().filter(|code| code.width() <= WIDEST || is_helper(code));
        short.unwrap_or_else(|| self.helper(role, self.notation_with(steps, sequel), block))
    }

    /// Defines a function of `at`, and gives a call of it.
    pub fn helper(&mut self, role: &str, comment: String, block: &Block) -> Fragment {
        let (binding, body) = block.body();
        let (function, arguments) = match self.dialect {
            Dialect::Java => {
                let parameters = Parameters::used_by(&body);
                let list = parameters.declare(Some((&binding, self.kept.len())));
                (code!(list, body => (#list) -> Option<usize> { #body }), parameters.pass().collect())
            }
            Dialect::Oniguruma => (attempt_function(&binding, &body), vec![self.subject(), at()]),
        };
        let name = format!("{}_{role}", self.name.trim_end_matches('_'));
        self.module.function(name, || comment, &function).call(arguments)
    }

    /// What the runtime's pieces are given the line as.
    pub fn subject(&self) -> Fragment {
        match self.dialect {
            Dialect::Java => Variable::Text.code(),
            Dialect::Oniguruma => Variable::Attempt.code(),
        }
    }

    /// A call of the runtime's piece with this name, on the subject at `at`.
    pub fn piece(&self, name: &'static str, arguments: impl IntoIterator<Item = Fragment>) -> Fragment {
        call(name, [self.subject(), at()].into_iter().chain(arguments))
    }

    /// A closure for a piece that takes the subject too, and so must hand it on if it can be changed.
    pub fn callback(&self, block: &Block) -> Fragment {
        match self.dialect {
            Dialect::Java => block.closure(),
            Dialect::Oniguruma => block.attempt_closure(),
        }
    }

    /// A statement that charges one step.
    pub fn tick(&self) -> Fragment {
        let (attempt, budget) = (Variable::Attempt.code(), Variable::Budget.code());
        match self.dialect {
            Dialect::Java => code!(budget => #budget.spend(1)?;),
            Dialect::Oniguruma => code!(attempt => #attempt.budget.spend(1)?;),
        }
    }

    fn notation_with(&self, steps: &[Step], sequel: Option<&Sequel>) -> String {
        notation::shortened(self.notation(steps) + sequel.map_or("", |sequel| &sequel.notation))
    }

    /// The class of a run whose failure from one place means failure from each later place in it.
    fn memorable_run(&self, step: &Step) -> Option<Class> {
        let (Step::Repeat(repeat), Dialect::Java) = (step, self.dialect) else { return None };
        repeat
            .class()
            .filter(|_| self.remembers && self.charges && repeat.max == MANY && repeat.rescans.get())
    }

    /// The code for steps that begin with such a run.
    fn remembered(&mut self, class: &Class, steps: &[Step], sequel: Option<&Sequel>) -> Vec<Piece> {
        let block = self.sequence_remembering_from(1, steps, sequel);
        let scan = self.helper("scan", self.notation_with(steps, sequel), &block);
        let place = [number(self.module.scan_number(&scan)), self.subject(), at()];
        let recall = Variable::Budget.code().method("recall", place.clone());
        let note =
            Variable::Budget.code().method("remember", place.into_iter().chain([self.run(class, 0, MANY)]));
        vec![Piece::Statement(code!(recall => #recall?;)), Piece::Try(first_of(&[scan, note]))]
    }

    /// The code for what follows an open step, which may run many times.
    fn continuation(&mut self, rest: &[Step], sequel: Option<&Sequel>) -> Block {
        let state = self.group_state;
        self.group_state.are_clear = false;
        let block = self.restoring(rest, sequel);
        self.group_state = state;
        block
    }

    /// Whether the code for `steps` and `sequel` can charge for a scan.
    fn scans(&self, steps: &[Step], sequel: Option<&Sequel>) -> bool {
        let is_charged = |step: &Step| match step {
            Step::Repeat(repeat) => step.is_open() || (repeat.scan.is_some() && !repeat.is_kept),
            Step::Text { is_long, .. } => *is_long,
            _ => step.needs_stack() || matches!(step, Step::Automaton(_)),
        };
        self.charges
            && (sequel.is_some_and(|sequel| sequel.is_charged)
                || steps.iter().any(|step| step.any(&is_charged)))
    }

    /// A scan is charged after it is made, so code that runs many times must first see that the budget lasts.
    fn ticking_if(&self, scans: bool, mut block: Block) -> Block {
        if scans {
            block.begin_with(self.tick());
        }
        block
    }

    fn sequel(&mut self, rest: &[Step], outer: Option<&Sequel>) -> Sequel {
        /// What is longer is not written out in each branch.
        const SHORT_CALL: usize = 48;
        let block = self.continuation(rest, outer);
        let (notation, is_charged) = (self.notation_with(rest, outer), self.scans(rest, outer));
        let is_open = rest.iter().any(Step::is_open);
        match block.expression() {
            Some(call) if call.width() <= SHORT_CALL && block.0.len() == 1 && !is_open => {
                Sequel { call, is_charged, notation }
            }
            _ if self.dialect == Dialect::Oniguruma && self.remembers && self.charges && is_open => {
                let helper = self.helper("rest", notation.clone(), &block);
                let call = match u16::try_from(self.module.scan_number(&helper)) {
                    Ok(part) => self
                        .piece("unless_failed", [number(part.into()), Block::from(helper).attempt_closure()]),
                    Err(_) => self.helper("rest", notation.clone(), &self.ticking_if(true, block)),
                };
                Sequel { call, is_charged: true, notation }
            }
            _ => {
                // Choices in a row multiply, even if none of them scans.
                let ticks = self.charges && (outer.is_some() || is_open);
                let call = self.helper("rest", notation.clone(), &self.ticking_if(ticks, block));
                Sequel { call, is_charged: is_charged || ticks, notation }
            }
        }
    }

    /// A step that needs a stack of choices. A loop is not started where its body cannot begin.
    fn open_program(&mut self, step: &Step, rest: &[Step], sequel: Option<&Sequel>) -> Piece {
        let onward = self.continuation(rest, sequel);
        let onward = self.argument(&onward, rest, sequel, "rest");
        let program = self.program(step, &onward.clone().into());
        Piece::Try(match step {
            Step::Repeat(Repeat { min: 0, first, .. }) if !first.at_end && !self.is_small => {
                let starts = self.run(&Class::covering(first.narrowest_bytes()), 1, 1);
                code!(starts, program, onward => if #starts.is_some() { #program } else { #onward })
            }
            _ => program,
        })
    }

    fn open_repeat(&mut self, repeat: &Repeat, rest: &[Step], sequel: Option<&Sequel>) -> Vec<Piece> {
        let onward = self.continuation(rest, sequel);
        if repeat.manner == Manner::Lazy {
            let onward = self.one_expression(&onward, rest, sequel, "rest");
            return vec![self.lazy(repeat, &onward)];
        }
        let mut onward = self.ticking_if(self.scans(rest, sequel), onward);
        if repeat.manner == Manner::Retraced {
            let round = self.round(repeat, false);
            let round = self.argument(&round, &repeat.body, None, "round");
            let onward = self.argument(&onward, rest, sequel, "rest");
            return vec![Piece::Try(self.retrace(repeat, round, onward))];
        }
        if self.dialect == Dialect::Oniguruma {
            onward = self.argument(&onward, rest, sequel, "rest").into();
        }
        let onward = self.callback(&onward);
        if repeat.max == MANY
            && repeat.class().is_some_and(|class| class == *NOT_LINE_FEED)
            && let Some(bytes) = ending_bytes(rest).filter(|_| self.dialect == Dialect::Oniguruma)
        {
            let set = self.set(&Class::covering(bytes));
            return vec![Piece::Try(self.piece("dots_before_ending", [set, onward]))];
        }
        let longest = self.possessive(repeat, self.charges);
        vec![
            Piece::Statement(code!(longest => let longest = #longest?;)),
            Piece::Try(self.piece("give_back", [code!(=> longest), onward])),
        ]
    }

    fn lazy(&mut self, repeat: &Repeat, onward: &Fragment) -> Piece {
        let item = self.in_loop(|printer| printer.expression(&repeat.body, None, "item"));
        let (tick, at) = (in_order(self.charges.then(|| self.tick())), at());
        let round = code!(tick, onward, at, item => {
            #tick
            if let Some(found) = #onward {
                return Some(found);
            }
            #at = #item?;
        });
        let most = number(repeat.max);
        Piece::Loop(match repeat.max {
            MANY => code!(round => loop #round),
            _ => code!(most, round => for _ in 0..=#most #round None),
        })
    }

    /// The code for a step that is not open.
    pub fn closed(&mut self, step: &Step) -> Piece {
        Piece::Try(match step {
            Step::Literal(literal) => self.literal(literal),
            Step::Folded(text) => self.piece("folded", [bytes(text)]),
            Step::Words(list) => self.words(list),
            Step::Char(class) => self.run(class, 1, 1),
            Step::Assert(assertion) => self.assertion(*assertion),
            &Step::Text { source, case, skips_spaces, is_long } => match self.dialect {
                Dialect::Java => self.java_text(source, case, is_long),
                Dialect::Oniguruma => self.oniguruma_text(source, case, skips_spaces),
            },
            Step::Group(edge, group) => return Piece::Note(self.edge(*edge, *group)),
            Step::Capture(group, body) => {
                let block = self.sequence(body, None);
                call(
                    "capture",
                    [number(*group), at(), self.argument(&block, body, None, "group"), self.subject()],
                )
            }
            Step::Choice(choice) => return self.choice(choice, None),
            Step::Repeat(repeat) => {
                self.possessive(repeat, self.charges && repeat.scan.is_some() && !repeat.is_kept)
            }
            Step::Atomic(body) => self.expression(body, None, "part"),
            Step::Look { .. } if step.needs_stack() => self.program(step, &Block::default()),
            Step::Look { negated: true, .. } => call("unless", [at(), self.tested(step)]),
            Step::Look { body, .. } => match self.tested(step) {
                // These give `at` themselves.
                test if (!body.is_empty() && body.iter().all(Step::is_test))
                    || self.is_short_look_behind(step) =>
                {
                    test
                }
                test => call("only_if", [at(), test]),
            },
            Step::Automaton(automaton) => self.automaton(automaton),
            Step::Call(_) | Step::Tangle(_) => unreachable!("these are always open"),
        })
    }

    /// An `Option` that is `Some` where an assertion holds, or where the body of a look-around matches.
    pub fn tested(&mut self, step: &Step) -> Fragment {
        let Step::Look { body, direction, negated } = step else {
            return self.expression(slice::from_ref(step), None, "test");
        };
        match &body[..] {
            [Step::Char(class)] if self.is_short_look_behind(step) => {
                let set = self.set(class);
                return self.piece("follows", [set]);
            }
            [Step::Literal(Literal { text, .. })] if self.is_short_look_behind(step) => {
                return self.piece("follows_literal", [bytes(text)]);
            }
            _ => {}
        }
        let block = if *negated { self.restoring(body, None) } else { self.sequence(body, None) };
        match direction {
            Direction::Behind(width @ 1..) => and_then(
                &self.piece("back", [number(*width)]),
                &self.one_expression(&block, body, None, "behind"),
            ),
            _ => self.argument(&block, body, None, "ahead"),
        }
    }

    /// Whether one piece of the runtime is all that this step needs to look behind.
    fn is_short_look_behind(&self, step: &Step) -> bool {
        let Step::Look { body, direction: Direction::Behind(_), .. } = step else { return false };
        self.dialect == Dialect::Oniguruma
            && matches!(body[..], [Step::Char(_) | Step::Literal(Literal { ignore_case: false, .. })])
    }

    /// A loop that takes all that it can.
    pub fn possessive(&mut self, repeat: &Repeat, is_charged: bool) -> Fragment {
        // A loop that fails for too few rounds gives no end to be charged for, so it pays for each round.
        let pays_per_round = is_charged && repeat.min > 1 && repeat.class().is_none();
        let run = match repeat.class() {
            Some(class) => self.run(&class, repeat.min, repeat.max),
            None => call(
                "repeat",
                [at(), count(repeat.min, repeat.max), self.round(repeat, pays_per_round).closure()],
            ),
        };
        let payer = if self.dialect == Dialect::Java { Variable::Budget } else { Variable::Attempt };
        if is_charged && !pays_per_round { call("charge", [at(), run, payer.code()]) } else { run }
    }

    /// One iteration of a loop that goes on when an iteration fails.
    fn round(&mut self, repeat: &Repeat, is_charged: bool) -> Block {
        let block = self.in_loop(|printer| printer.restoring(&repeat.body, None));
        self.ticking_if(is_charged || self.scans(&repeat.body, None), block)
    }
}
