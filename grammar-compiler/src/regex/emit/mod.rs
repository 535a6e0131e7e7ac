//! Prints regexes as Rust functions, in a module of their own.
//!
//! Both dialects go through the same printer. They differ in what a function is given. One for Java takes the rest of
//! a line, and the budget and slots only if it needs them. One for Oniguruma takes an `Attempt` and an offset.

mod automaton;
mod backtracker;
mod block;
mod choice;
mod class;
mod fragment;
mod groups;
mod leaves;
mod module;
mod notation;
mod program;
mod steps;
mod tables;

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use block::{Block, Piece};
use fragment::{Fragment, Variable, at, call, code, commas, none, number, runtime};
use module::{Module, Parameters};
use proc_macro2::TokenStream;
use quote::quote;
use steps::Printer;

use super::plan::{self, Edge, Plan, Step};
use super::required::worth_seeking;
use super::simplify::simplify;
use super::tree::{Assertion, Case, Node, TextSource};
use super::{Cost, Dialect, Regex};
use crate::diagnostics::{Problem, limits};
use crate::emit::{Code, Output};
use crate::model::Optimize;

/// An Oniguruma regex with more steps, or more open steps in a row, is one program. That bounds the time that rustc
/// takes for it, and the tokenizer's stack.
const MOST_COMPILED_STEPS: usize = 4000;
const MOST_NESTED_CALLS: usize = 64;

/// Collects the regexes of one grammar, which are all of one dialect.
pub(crate) struct Emitter {
    optimize: Optimize,
    module: Module,
    functions: HashMap<(Regex, Vec<usize>), Function>,
    /// The work that automata may still take to build.
    fuel: usize,
    most_groups: usize,
}

/// The function for one regex. It is written only if [`Self::path`] or [`Self::call`] was used.
#[derive(Clone)]
pub(crate) struct Function {
    name: Fragment,
    parameters: Parameters,
    is_program: bool,
    is_called: Rc<Cell<bool>>,
}

impl Emitter {
    pub(crate) fn new(optimize: Optimize) -> Self {
        Self {
            optimize,
            module: Module::new(),
            functions: HashMap::new(),
            fuel: limits::AUTOMATA_WORK,
            most_groups: 0,
        }
    }

    /// The function that matches `regex` and reports the `wanted` groups. `name` is any text, used if it is new.
    ///
    /// For Oniguruma `wanted` must rise. After a match, entry i of the attempt's groups is the place of `wanted[i]`.
    pub(crate) fn add(&mut self, name: &str, regex: &Regex, wanted: &[usize]) -> Function {
        let key = (regex.clone(), wanted.to_vec());
        if let Some(function) = self.functions.get(&key) {
            return function.clone();
        }
        let name = self.module.claim(name);
        let (block, is_program) = match regex.dialect() {
            // `finish` will fail. Going on would only take time and memory.
            _ if self.is_full() => (Block::from(none()), false),
            Dialect::Java => self.java(&name, regex, wanted),
            Dialect::Oniguruma => self.oniguruma(&name, regex, wanted),
        };
        let (binding, body) = block.body();
        let parameters = Parameters::used_by(&body);
        let (list, found, count) = (parameters.declare(None), runtime("Found"), number(wanted.len()));
        let function = match regex.dialect() {
            Dialect::Java if wanted.is_empty() => code!(list, body => (#list) -> Option<usize> { #body }),
            Dialect::Java => code!(list, found, count, body => (#list) -> Option<#found<#count>> { #body }),
            Dialect::Oniguruma => module::attempt_function(&binding, &body),
        };
        let case =
            if regex.ignore_case() && regex.source().contains(char::is_alphabetic) { "(?i)" } else { "" };
        let extent = if regex.0.whole { "All of the text: " } else { "" };
        let comment = format!("{extent}{case}{}", regex.source());
        let name =
            self.module.define(&name, comment, |name| code!(name, function => pub(super) fn #name #function));
        let function = Function { name, parameters, is_program, is_called: Rc::default() };
        self.functions.insert(key, function.clone());
        function
    }

    /// How many entries the groups of an `Attempt` must have. Those that only a back-reference reads need room too.
    pub(crate) fn most_groups(&self) -> usize {
        self.most_groups
    }

    /// Appends the functions to `out`.
    pub(crate) fn finish(self, out: &mut Output<'_>) -> Result<(), Problem> {
        if self.is_full() {
            return Err(out.too_large());
        }
        if self.functions.values().any(|function| function.is_called.get()) {
            out.heading("Regexes");
            self.print(&mut out.code);
        }
        out.check_size()
    }

    /// Adds the module `patterns` to `code`, unless no function is called.
    pub(super) fn print(&self, code: &mut Code) {
        let called: Vec<_> = self.functions.iter().filter(|(_, function)| function.is_called.get()).collect();
        if let Some(((regex, _), _)) = called.first() {
            self.module.print(
                called.iter().map(|(_, function)| &function.name).collect(),
                regex.dialect(),
                code,
            );
        }
    }

    fn is_full(&self) -> bool {
        self.module.width() > limits::GENERATED_BYTES
    }

    /// The body of a Java regex's function, and whether it keeps a stack of choices.
    fn java(&mut self, name: &str, regex: &Regex, wanted: &[usize]) -> (Block, bool) {
        let kept = regex.kept_groups(wanted);
        let tree = simplify(&regex.0.tree, &kept);
        let granted = self.fuel.min(limits::AUTOMATON_WORK);
        let mut fuel = granted;
        let plan = plan::has_plain_groups(&tree).then(|| Plan::new(&tree, Dialect::Java, &mut fuel));
        self.fuel -= granted - fuel;
        let plan = plan.filter(|plan| plan::is_direct(&plan.steps));
        let (has_stack, plan) = (plan.is_none(), plan.unwrap_or_default());

        let mut printer = self.printer(name, regex, &kept, &plan);
        printer.remembers = !regex.0.whole && plan::ignores_start(&tree);
        printer.has_stack = has_stack;
        printer.charges |= has_stack;
        let mut block =
            if has_stack { printer.backtracker(&tree) } else { direct_java(&mut printer, wanted) };
        // The END of a here-document would otherwise read each line again from every place in it.
        if printer.charges
            && let [
                _,
                ..,
                Node::Text { source: source @ TextSource::Slot(_), case: Case::Exact, .. },
                Node::Assert(Assertion::LineEnd),
            ] = tree.items()
        {
            let test = call("ends_line", [printer.subject(), leaves::slot(*source, Variable::Slots, None)]);
            block.begin_with(code!(test => #test?;));
        }
        if !wanted.is_empty() {
            let (at, places) = (at(), commas(wanted.iter().map(|&number| printer.place(number))));
            block.push(Piece::Try(code!(at, places => Some((#at, [#places])))));
        }
        (block, has_stack)
    }

    /// The body of an Oniguruma regex's function, and whether some of it runs as a program.
    fn oniguruma(&mut self, name: &str, regex: &Regex, wanted: &[usize]) -> (Block, bool) {
        let kept = kept_in_attempt(regex, wanted);
        self.most_groups = self.most_groups.max(kept.len());
        // The whole match is a group that begins at the start, and again at each `\K`. It is closed at the end.
        let wants_whole = wanted.first() == Some(&0);
        let mut tree = simplify(&regex.0.tree, &kept);
        if wants_whole {
            let main = if let Node::Routines(routines) = &mut tree { &mut routines[0] } else { &mut tree };
            *main = Node::Concat([&[Node::Group(0, Box::new(Node::EMPTY))], main.items()].concat());
        }
        let mut plan = Plan::new(&tree, Dialect::Oniguruma, &mut 0);
        if plan.steps.iter().map(Step::size).sum::<usize>() > MOST_COMPILED_STEPS
            || plan::nested_calls(&plan.steps) > MOST_NESTED_CALLS
        {
            plan.steps = vec![Step::Atomic(vec![Step::Tangle(plan.steps)])];
        }
        plan.steps.extend(wants_whole.then_some(Step::Group(Edge::Close, 0)));

        let mut printer = self.printer(name, regex, &kept, &plan);
        printer.remembers = tree.referenced_groups().is_empty();
        let (set_once, _) = printer.groups_of(&plan.steps);
        let searches = if printer.is_small { Vec::new() } else { worth_seeking(&tree) };
        let mut block = Block(searches.iter().map(|required| printer.search(required)).collect());
        block.0.extend(printer.clear((0..kept.len()).filter(|group| !set_once.contains(group))));
        let steps = printer.sequence(&plan.steps, None);
        block.0.extend(if steps.0.is_empty() { Block::from(fragment::some(&at())).0 } else { steps.0 });
        (block, printer.has_stack)
    }

    fn printer<'a>(
        &'a mut self,
        name: &'a str,
        regex: &Regex,
        kept: &'a [usize],
        plan: &'a Plan,
    ) -> Printer<'a> {
        let needs_stack = plan.steps.iter().any(|step| step.any(&Step::needs_stack));
        Printer {
            module: &mut self.module,
            dialect: regex.dialect(),
            name,
            kept,
            plan,
            charges: regex.cost_of(&plan.steps) > Cost::Linear || needs_stack,
            remembers: false,
            is_small: self.optimize == Optimize::Size,
            has_stack: false,
            group_state: groups::GroupState::default(),
        }
    }
}

/// The code for a Java regex that needs no stack.
fn direct_java(printer: &mut Printer<'_>, wanted: &[usize]) -> Block {
    let steps = &printer.plan.steps;
    let mut block = printer.sequence(steps, None);
    if block.0.is_empty() {
        block = printer.piece("start", []).into();
    } else if block.ends_in_loop() && !wanted.is_empty() {
        block = printer.helper("body", printer.notation(steps), &block).into();
    }
    block.start_at_zero();
    if !printer.kept.is_empty() {
        let (kind, count) = (runtime("Groups"), number(printer.kept.len()));
        block.begin_with(code!(kind, count => let groups = &mut #kind::<#count>::default();));
    }
    block
}

/// The number in the tree of the group for each entry of an attempt's groups: those that are wanted, and then those
/// that back-references read.
fn kept_in_attempt(regex: &Regex, wanted: &[usize]) -> Vec<usize> {
    let in_tree = |&number: &usize| match number {
        0 => regex.start_group().unwrap_or(0),
        // Hidden groups have the numbers after the last that was written.
        _ if number > regex.group_count() => usize::MAX,
        _ => number,
    };
    let mut kept: Vec<_> = wanted.iter().map(in_tree).collect();
    let referenced = BTreeSet::from_iter(regex.0.tree.referenced_groups());
    kept.extend(Vec::from_iter(referenced.into_iter().filter(|number| !kept.contains(number))));
    kept
}

impl Function {
    /// Its path. For Oniguruma it is a `fn(&mut Attempt<'_>, usize) -> Option<usize>`.
    pub(crate) fn path(&self) -> TokenStream {
        self.is_called.set(true);
        let name = &self.name;
        quote!(patterns::#name)
    }

    /// A call for Java, given expressions of types `&[u8]`, `&mut Budget` and `&[&[u8]]`. Those that it does not need
    /// are left out. Its type is `Option<usize>`, or `Option<(usize, [Option<Range<usize>>; N])>` if `N` groups
    /// are wanted.
    pub(crate) fn call(&self, subject: TokenStream, budget: TokenStream, slots: TokenStream) -> TokenStream {
        let arguments =
            [Some(subject), self.uses_budget().then_some(budget), self.uses_slots().then_some(slots)];
        let (path, arguments) = (self.path(), arguments.into_iter().flatten());
        quote!(#path(#(#arguments),*))
    }

    /// Whether a Java regex takes the budget. Then it fails, or gives a result to be ignored, once that is spent.
    pub(crate) fn uses_budget(&self) -> bool {
        self.parameters.budget
    }

    /// Whether a Java regex takes the slots.
    pub(crate) fn uses_slots(&self) -> bool {
        self.parameters.slots
    }

    /// Whether some part of it needs a stack of choices, and so runs on the runtime's backtracker.
    pub(crate) fn is_program(&self) -> bool {
        self.is_program
    }
}
