//! The grammar formats, one folder each, and the registry that chooses among them.

pub(crate) mod foreign;
mod jedit;
mod mc;
pub(crate) mod model;
mod registry;
mod textmate;
mod textpad;

pub use registry::grammar_name;
pub(crate) use registry::{Format, grammars_in};
