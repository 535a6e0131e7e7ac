//! Source files and places in them, the problems found there, and the limits that a grammar must keep to.

mod diagnostic;
pub(crate) mod limits;
pub(crate) mod lints;
mod source;
pub(crate) mod suggest;
mod warning;

pub use diagnostic::{Diagnostic, Error, Location};
pub(crate) use diagnostic::{Problem, printable};
pub(crate) use source::{FileId, Source, Sources, Span};
pub use warning::Warning;
