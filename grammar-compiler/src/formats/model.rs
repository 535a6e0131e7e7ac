//! What the rest of the compiler asks of a format, once a grammar is lowered.

use std::fmt::Debug;

use crate::diagnostics::Problem;
use crate::emit::Output;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret};

/// A lowered grammar. Each format has its own step logic, and so its own model.
pub(crate) trait Model: Debug + Send + Sync {
    /// Reports legal rules that cannot do what was meant.
    fn lint(&self, compilation: &mut Compilation);

    /// Writes the grammar's scanner: the types `Carried` and `Scanner<'t>`, and
    /// `fn fill(scan: &mut Scanner<'_>) -> bool`, as `highlight_runtime::Grammar` describes them.
    fn emit(&self, out: &mut Output) -> Result<(), Problem>;

    /// A reference interpreter at the start of a text.
    fn interpreter(&self) -> Box<dyn Interpret + '_>;

    /// The contexts and rules in their effective order.
    fn outline(&self) -> Outline;

    /// Appends a few lines of random text made from the grammar's own delimiters, keywords and patterns,
    /// so that over many calls every rule that can fire does. `random(n)` gives a number below `n`.
    fn sample(&self, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>);
}
