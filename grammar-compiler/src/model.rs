//! What the rest of the compiler asks of a format, once a grammar is lowered.

use std::fmt::Debug;
use std::ops::Range;

use highlight_runtime::support::Paint;

use crate::compilation::Compilation;
use crate::diagnostic::Problem;
use crate::emit::Output;
use crate::outline::Outline;
use crate::source::{FileId, Span};

/// A lowered grammar. Each format has its own step logic, and so its own model.
pub(crate) trait Model: Debug + Send + Sync {
    /// Reports legal rules that cannot do what was meant.
    fn lint(&self, unit: &mut Compilation);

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

/// Runs a model directly and plainly, sharing no optimisation with generated code.
pub(crate) trait Interpret {
    /// Colours the line `text[line]`, which includes its LF if it has one, and moves on to the next.
    /// `text` may be a different buffer each time, and holds at least one byte of the next line, if any.
    fn line(&mut self, text: &[u8], line: Range<usize>, trace: &mut Trace);
}

/// What an interpreter did on one line.
#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// In order, within the line and not overlapping. Default text may be left out unless a rule coloured it.
    pub(crate) pieces: Vec<Piece>,
    /// Every rule and keyword that matched and took effect, whether or not it coloured anything.
    pub(crate) fired: Vec<Span>,
    pub(crate) limit_hit: bool,
    /// If set, the interpreter fills it in.
    pub(crate) probe: Option<Probe>,
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) range: Range<usize>,
    pub(crate) paint: Paint,
    /// The rule or keyword that coloured it; for the body of a span or context, the rule that opened that.
    pub(crate) rule: Option<Span>,
}

/// A question about one byte of the text, and its answer.
#[derive(Debug, Default)]
pub(crate) struct Probe {
    pub(crate) offset: usize,
    /// The contexts open there, outermost first, each with the rule that opened it.
    pub(crate) stack: Vec<(String, Option<Span>)>,
    /// Rules and keywords that matched where the winner did, and lost.
    pub(crate) losers: Vec<Span>,
}

/// What a grammar says about itself and its language, apart from rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct About {
    /// Each grammar file that rules came from, with its comments about authorship, copyright and licence.
    pub(crate) notices: Vec<(FileId, Vec<String>)>,
    pub(crate) aliases: Vec<String>,
    /// In the syntax of `highlight_runtime::Languages`.
    pub(crate) file_globs: Vec<String>,
    pub(crate) first_line_globs: Vec<String>,
    pub(crate) line_comment: Option<String>,
    pub(crate) block_comment: Option<(String, String)>,
}
