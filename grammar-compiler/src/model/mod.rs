//! What all formats work with while they read and lower a grammar, and what they all produce.

mod compilation;
mod info;
mod options;
pub(crate) mod outline;
mod palette;
mod random;
mod scope_stack;
mod trace;

pub(crate) use compilation::Compilation;
pub(crate) use info::{About, GrammarInfo};
pub use options::Optimize;
pub(crate) use options::{GrammarOptions, Level, Options};
pub(crate) use palette::{Paint, Palette};
pub(crate) use random::Random;
pub(crate) use scope_stack::ScopeStack;
pub(crate) use trace::{Interpret, Lookup, Piece, Probe, Refusal, Trace};
