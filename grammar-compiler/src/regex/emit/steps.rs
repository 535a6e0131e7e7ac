//! Prints steps as calls of the runtime's pieces. An open step calls what follows it.

use std::slice;

use super::block::{Block, Piece, braced, first_of};
use super::module::{Module, Parameters};
use crate::emit::text_literal as literal;
use crate::regex::Literal;
use crate::regex::class::Class;
use crate::regex::plan::{Direction, Edge, Manner, Repeat, Step};
use crate::regex::program::GROUP_REGISTERS;
use crate::regex::tree::{Assertion, MANY, TextSource};

pub const TICK: &str = "budget.spend(1)?;";

/// Prints the parts of one regex.
pub struct Printer<'a> {
    pub module: &'a mut Module,
    /// Of the regex's function. Helpers are named after it.
    pub name: &'a str,
    /// The number in the source of each group that is kept.
    pub kept: &'a [usize],
    /// Whether work that may be in vain is charged to the budget.
    pub charges: bool,
    /// Whether the failure of a scan says anything about later attempts on the line.
    pub remembers: bool,
    /// Whether size counts for more than speed.
    pub is_small: bool,
    /// Whether groups are in a `Backtracker`.
    pub has_stack: bool,
}

/// What follows an open choice, which each of its branches ends in.
pub struct Sequel {
    pub call: String,
    notation: String,
}

impl Printer<'_> {
    /// The code for `steps`, and then for `sequel`.
    pub fn sequence(&mut self, steps: &[Step], sequel: Option<&Sequel>) -> Block {
        self.sequence_remembering_from(0, steps, sequel)
    }

    fn sequence_remembering_from(&mut self, first: usize, steps: &[Step], sequel: Option<&Sequel>) -> Block {
        let mut block = Block::default();
        for (index, step) in steps.iter().enumerate() {
            let rest = &steps[index + 1..];
            let can_fail_later = !rest.is_empty() || sequel.is_some();
            let run = self.memorable_run(step).filter(|_| index >= first && can_fail_later);
            let ending = match (step, run) {
                (_, Some(class)) => self.remembered(&class, &steps[index..], sequel),
                (Step::Choice(choice), _) if choice.is_open => {
                    let sequel = self.sequel(rest, sequel);
                    vec![self.choice(choice, Some(&sequel))]
                }
                (Step::Repeat(repeat), _) if step.is_open() => self.open_repeat(repeat, rest, sequel),
                (Step::Atomic(body), _) if !can_fail_later => self.sequence(body, None).0,
                _ => {
                    block.push(self.closed(step));
                    continue;
                }
            };
            block.0.extend(ending);
            return block;
        }
        block.0.extend(sequel.map(|sequel| Piece::Try(sequel.call.clone())));
        block
    }

    /// The same as one expression, which calls a helper named for its `role` if need be.
    pub fn expression(&mut self, steps: &[Step], sequel: Option<&Sequel>, role: &str) -> String {
        let block = self.sequence(steps, sequel);
        block.expression().unwrap_or_else(|| self.helper(role, self.notation_with(steps, sequel), &block))
    }

    /// Defines a function of `at`, and gives a call of it.
    pub fn helper(&mut self, role: &str, comment: String, block: &Block) -> String {
        let (binding, body) = block.body();
        let parameters = Parameters::used_by(&body);
        let signature =
            format!("({}) -> Option<usize>", parameters.declare(Some((binding, self.kept.len()))));
        let name = format!("{}_{role}", self.name.trim_end_matches('_'));
        format!("{}({})", self.module.helper(&name, &comment, &signature, &body), parameters.pass())
    }

    /// Where the group with this number in the source is, after a match that ends at `at`.
    pub fn place(&self, number: usize) -> String {
        match self.kept.binary_search(&number) {
            Ok(index) if self.has_stack => format!("memory.range({})", index * GROUP_REGISTERS),
            Ok(index) => format!("groups.range({index})"),
            Err(_) if number == 0 => "Some(0..at)".to_owned(),
            Err(_) => "None".to_owned(),
        }
    }

    fn notation_with(&self, steps: &[Step], sequel: Option<&Sequel>) -> String {
        self.notation(steps) + sequel.map_or("", |sequel| &sequel.notation)
    }

    /// The class of a run whose failure from one place means failure from each later place in it.
    fn memorable_run(&self, step: &Step) -> Option<Class> {
        let Step::Repeat(repeat) = step else { return None };
        repeat
            .class()
            .filter(|_| self.remembers && self.charges && repeat.max == MANY && repeat.rescans.get())
    }

    /// The code for steps that begin with such a run.
    fn remembered(&mut self, class: &Class, steps: &[Step], sequel: Option<&Sequel>) -> Vec<Piece> {
        let block = self.sequence_remembering_from(1, steps, sequel);
        let call = self.helper("scan", self.notation_with(steps, sequel), &block);
        let number = literal::number(self.module.scan_number(&call));
        let note = format!("budget.remember({number}, text, at, {})", self.run(class, 0, MANY));
        vec![
            Piece::Statement(format!("budget.recall({number}, text, at)?;")),
            Piece::Try(first_of(&[call, note])),
        ]
    }

    fn sequel(&mut self, rest: &[Step], outer: Option<&Sequel>) -> Sequel {
        /// What is longer is not written out in each branch.
        const SHORT_CALL: usize = 48;
        let mut block = self.sequence(rest, outer);
        let notation = self.notation_with(rest, outer);
        let call = match block.expression() {
            Some(call)
                if call.len() <= SHORT_CALL && block.0.len() == 1 && !rest.iter().any(Step::is_open) =>
            {
                call
            }
            _ => {
                // Choices in a row multiply, even if none of them scans.
                if self.charges && (outer.is_some() || rest.iter().any(Step::is_open)) {
                    block.0.insert(0, Piece::Statement(TICK.to_owned()));
                }
                self.helper("rest", notation.clone(), &block)
            }
        };
        Sequel { call, notation }
    }

    fn open_repeat(&mut self, repeat: &Repeat, rest: &[Step], sequel: Option<&Sequel>) -> Vec<Piece> {
        if repeat.manner == Manner::Greedy {
            let longest = self.possessive(repeat, self.charges);
            let rest = self.sequence(rest, sequel);
            let rest = ticking_if_charged(rest).closure();
            return vec![
                Piece::Statement(format!("let longest = {longest}?;")),
                Piece::Try(format!("give_back(text, at, longest, {rest})")),
            ];
        }
        let rest = self.expression(rest, sequel, "rest");
        let attempt = format!("if let Some(found) = {rest} {}", braced("return Some(found);"));
        let advance = format!("at = {}?;", self.expression(&repeat.body, None, "item"));
        let round = self.charges.then(|| TICK.to_owned()).into_iter().chain([attempt, advance]);
        let round = braced(&round.collect::<Vec<_>>().join("\n"));
        vec![Piece::Loop(match repeat.max {
            MANY => format!("loop {round}"),
            max => format!("for _ in 0..={max} {round}\nNone"),
        })]
    }

    /// The code for a step that is not open.
    pub fn closed(&mut self, step: &Step) -> Piece {
        Piece::Try(match step {
            Step::Literal(Literal { text, ignore_case }) => {
                let function = if *ignore_case { "caseless" } else { "literal" };
                format!("{function}(text, at, {})", literal::bytes(text.as_bytes()))
            }
            Step::Char(class) => self.run(class, 1, 1),
            Step::Assert(assertion) => {
                let function = match assertion {
                    Assertion::Start => "start",
                    Assertion::End => "end",
                    Assertion::LineEnd => "line_end",
                    Assertion::WordBoundary => "word_boundary",
                    Assertion::NoWordBoundary => "no_word_boundary",
                    _ => unreachable!("Java has no other assertion"),
                };
                format!("{function}(text, at)")
            }
            &Step::Text { source, ignore_case, is_long } => self.text(source, ignore_case, is_long),
            Step::Group(edge, group) => {
                let method = match edge {
                    Edge::Open => "open",
                    Edge::Close => "close",
                    Edge::Clear => "clear",
                };
                return Piece::Note(format!("groups.{method}({group}, at)"));
            }
            Step::Choice(choice) => return self.choice(choice, None),
            Step::Repeat(repeat) => {
                self.possessive(repeat, self.charges && repeat.scan.is_some() && !repeat.is_kept)
            }
            Step::Atomic(body) => self.expression(body, None, "part"),
            Step::Look { negated, .. } => {
                format!("{}(at, {})", if *negated { "unless" } else { "only_if" }, self.tested(step))
            }
            Step::Automaton(automaton) => self.automaton(automaton),
        })
    }

    /// An `Option` that is `Some` where an assertion holds, or where the body of a look-around matches.
    pub fn tested(&mut self, step: &Step) -> String {
        match step {
            Step::Look { body, direction: Direction::Behind(width @ 1..), .. } => {
                let body = self.expression(body, None, "behind");
                format!("back(text, at, {}).and_then(|at| {body})", literal::number(*width))
            }
            Step::Look { body, .. } => self.expression(body, None, "ahead"),
            _ => self.expression(slice::from_ref(step), None, "test"),
        }
    }

    fn possessive(&mut self, repeat: &Repeat, is_charged: bool) -> String {
        if let Some(class) = repeat.class() {
            let run = self.run(&class, repeat.min, repeat.max);
            return if is_charged { format!("charge(at, {run}, budget)") } else { run };
        }
        let mut body = self.sequence(&repeat.body, None);
        if is_charged {
            body.0.insert(0, Piece::Statement(TICK.to_owned()));
        } else {
            body = ticking_if_charged(body);
        }
        format!("repeat(at, {}, {})", count(repeat.min, repeat.max), body.closure())
    }

    fn text(&self, source: TextSource, ignore_case: bool, is_long: bool) -> String {
        let wanted = match source {
            TextSource::Group(group) => {
                let place = self.place(self.kept[group]);
                let place =
                    if is_long && self.charges { format!("charge_group({place}, budget)") } else { place };
                return format!("{}_group(text, at, {place})", if ignore_case { "caseless" } else { "same" });
            }
            TextSource::Slot(index) => format!("slot(slots, {index})"),
            TextSource::SlotHead(index) => format!("slot_head(slots, {index})"),
            TextSource::SlotLast(index) => format!("slot_last(slots, {index})"),
            TextSource::SlotMember(index) => {
                return format!("one_of(text, at, slot(slots, {index}), {ignore_case})");
            }
        };
        format!("{}(text, at, {wanted})", if ignore_case { "same_caseless" } else { "same" })
    }
}

/// A scan is charged after it is made, so code that runs many times must first see that the budget lasts.
fn ticking_if_charged(mut block: Block) -> Block {
    if Parameters::used_by(&block.body().1).budget {
        block.0.insert(0, Piece::Statement(TICK.to_owned()));
    }
    block
}

/// How often, as a range.
pub fn count(min: usize, max: usize) -> String {
    let least = if min == 0 { String::new() } else { min.to_string() };
    if max == MANY { format!("{least}..") } else { format!("{least}..={max}") }
}
