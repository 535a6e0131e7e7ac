//! A description of a lowered grammar in terms that all formats share.

use crate::diagnostics::Span;
use crate::model::Paint;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// Those that can be reached. Tokenizing starts in the first.
    pub(crate) contexts: Vec<Context>,
    /// How many contexts can be open above the first, or `None` if the grammar sets no bound.
    pub(crate) depth: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) name: String,
    pub(crate) span: Option<Span>,
    /// Of text that no rule claims.
    pub(crate) paint: Paint,
    /// In the order in which they are tried, after imports.
    pub(crate) rules: Vec<Rule>,
    /// The plain words that it looks up, each with its span.
    pub(crate) keywords: Vec<(Paint, Span)>,
}

#[derive(Debug)]
pub(crate) struct Rule {
    /// The same span that the interpreter reports when the rule fires.
    pub(crate) span: Span,
    pub(crate) paint: Paint,
    /// The index of the context that it enters.
    pub(crate) enters: Option<usize>,
}
