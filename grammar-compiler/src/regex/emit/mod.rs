//! Prints regexes as Rust functions, in a module of their own.

use super::Regex;
use crate::Optimize;
use crate::diagnostic::Problem;
use crate::emit::Output;

/// Collects the regexes of one grammar.
pub(crate) struct Emitter {
    optimize: Optimize,
}

/// The function for one regex. It is written only if [`Self::call`] was used.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    name: String,
}

impl Emitter {
    pub(crate) fn new(optimize: Optimize) -> Self {
        Self { optimize }
    }

    /// The function that matches `regex` and reports the `wanted` groups. `name` is any text, used if it is new.
    pub(crate) fn add(&mut self, name: &str, _regex: &Regex, _wanted: &[usize]) -> Function {
        Function { name: name.to_owned() }
    }

    /// Appends the functions to `out.code`.
    pub(crate) fn finish(self, _out: &mut Output<'_>) -> Result<(), Problem> {
        Err(Problem::error("regexes cannot be compiled yet"))
    }
}

impl Function {
    /// A call, given expressions of types `&[u8]`, `&mut Budget` and `&[&[u8]]`. Those that it does not need
    /// are left out. Its type is `Option<usize>`, or `Option<(usize, [Option<Range<usize>>; N])>` if `N` groups
    /// are wanted.
    pub(crate) fn call(&self, subject: &str, budget: &str, _slots: &str) -> String {
        format!("patterns::{}({subject}, {budget})", self.name)
    }

    /// Whether it takes the budget. Then it fails, or gives a result to be ignored, once that is spent.
    pub(crate) fn uses_budget(&self) -> bool {
        true
    }

    /// Whether it takes the slots.
    pub(crate) fn uses_slots(&self) -> bool {
        false
    }
}
