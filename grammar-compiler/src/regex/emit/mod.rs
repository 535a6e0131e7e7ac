//! Prints regexes as Rust functions, in a module of their own.

mod automaton;
mod backtracker;
mod block;
mod choice;
mod class;
mod module;
mod notation;
mod steps;

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use block::{Block, Piece};
use module::{Module, Parameters};
use steps::Printer;

use super::simplify::simplify;
use super::tree::{Assertion, Case, Node, TextSource};
use super::{Cost, Regex, plan};
use crate::diagnostics::{Problem, limits};
use crate::emit::{Code, Output};
use crate::model::Optimize;

/// Collects the regexes of one grammar.
pub(crate) struct Emitter {
    optimize: Optimize,
    module: Module,
    functions: HashMap<(Regex, Vec<usize>), Function>,
    /// The work that automata may still take to build.
    fuel: usize,
}

/// The function for one regex. It is written only if [`Self::call`] was used.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    name: String,
    parameters: Parameters,
    is_called: Rc<Cell<bool>>,
}

impl Emitter {
    pub(crate) fn new(optimize: Optimize) -> Self {
        Self { optimize, module: Module::new(), functions: HashMap::new(), fuel: limits::AUTOMATA_WORK }
    }

    /// The function that matches `regex` and reports the `wanted` groups. `name` is any text, used if it is new.
    pub(crate) fn add(&mut self, name: &str, regex: &Regex, wanted: &[usize]) -> Function {
        let key = (regex.clone(), wanted.to_vec());
        if let Some(function) = self.functions.get(&key) {
            return function.clone();
        }
        let name = self.module.claim(name);
        // Past the limit, `finish` fails. Going on would only take time and memory.
        let is_full = self.module.len() > limits::GENERATED_BYTES;
        let body = if is_full { String::new() } else { self.body(&name, regex, wanted) };
        let parameters = Parameters::used_by(&body);
        let result = match wanted.len() {
            0 => "usize".to_owned(),
            count => format!("Found<{count}>"),
        };
        let mut header = Code::default();
        let case =
            if regex.ignore_case() && regex.source().contains(char::is_alphabetic) { "(?i)" } else { "" };
        let extent = if regex.0.whole { "All of the text: " } else { "" };
        header.comment(format!("{extent}{case}{}", regex.source()));
        let signature = format!("pub(super) fn {name}({}) -> Option<{result}>", parameters.declare(None));
        self.module.define_function(&name, header, &signature, &body);
        let function = Function { name, parameters, is_called: Rc::default() };
        self.functions.insert(key, function.clone());
        function
    }

    fn body(&mut self, name: &str, regex: &Regex, wanted: &[usize]) -> String {
        let kept = regex.kept_groups(wanted);
        let tree = simplify(&regex.0.tree, &kept);
        let granted = self.fuel.min(limits::AUTOMATON_WORK);
        let mut fuel = granted;
        let steps = plan::has_plain_groups(&tree).then(|| plan::plan(&tree, &mut fuel));
        self.fuel -= granted - fuel;
        let steps = steps.filter(|steps| plan::is_direct(steps));

        let mut printer = Printer {
            module: &mut self.module,
            name,
            kept: &kept,
            charges: steps.as_ref().is_none_or(|steps| regex.cost_of(steps) > Cost::Linear),
            remembers: !regex.0.whole && plan::ignores_start(&tree),
            is_small: self.optimize == Optimize::Size,
            has_stack: steps.is_none(),
        };
        let mut block = match &steps {
            None => printer.backtracker(&tree),
            Some(steps) => {
                let mut block = printer.sequence(steps, None);
                if block.0.is_empty() {
                    block.push(Piece::Try("start(text, at)".to_owned()));
                } else if block.ends_in_loop() && !wanted.is_empty() {
                    block = Block(vec![Piece::Try(printer.helper("body", printer.notation(steps), &block))]);
                }
                block.start_at_zero();
                if !kept.is_empty() {
                    let groups = format!("let groups = &mut Groups::<{}>::default();", kept.len());
                    block.0.insert(0, Piece::Statement(groups));
                }
                block
            }
        };
        // The END of a here-document would otherwise read each line again from every place in it.
        if printer.charges
            && let [
                _,
                ..,
                Node::Text { source: TextSource::Slot(index), case: Case::Exact, .. },
                Node::Assert(Assertion::LineEnd),
            ] = tree.items()
        {
            block.0.insert(0, Piece::Statement(format!("ends_line(text, slot(slots, {index}))?;")));
        }
        if !wanted.is_empty() {
            let places: Vec<_> = wanted.iter().map(|&number| printer.place(number)).collect();
            block.push(Piece::Try(format!("Some((at, [{}]))", places.join(", "))));
        }
        block.body().1
    }

    /// Appends the functions to `out.code`.
    pub(crate) fn finish(self, out: &mut Output<'_>) -> Result<(), Problem> {
        let is_full = self.module.len() > limits::GENERATED_BYTES;
        let code = if is_full { self.module.everything() } else { self.into_code() };
        if !code.is_empty() {
            out.code.heading("Regexes");
            out.code.append(&code);
        }
        out.check_size()
    }

    /// The module `patterns`, or nothing if no function is called.
    pub(super) fn into_code(self) -> Code {
        let called = self.functions.values().filter(|function| function.is_called.get());
        self.module.print(called.map(|function| function.name.as_str()).collect())
    }
}

impl Function {
    /// A call, given expressions of types `&[u8]`, `&mut Budget` and `&[&[u8]]`. Those that it does not need
    /// are left out. Its type is `Option<usize>`, or `Option<(usize, [Option<Range<usize>>; N])>` if `N` groups
    /// are wanted.
    pub(crate) fn call(&self, subject: &str, budget: &str, slots: &str) -> String {
        self.is_called.set(true);
        let arguments =
            [Some(subject), self.uses_budget().then_some(budget), self.uses_slots().then_some(slots)];
        format!("patterns::{}({})", self.name, arguments.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// Whether it takes the budget. Then it fails, or gives a result to be ignored, once that is spent.
    pub(crate) fn uses_budget(&self) -> bool {
        self.parameters.budget
    }

    /// Whether it takes the slots.
    pub(crate) fn uses_slots(&self) -> bool {
        self.parameters.slots
    }
}
