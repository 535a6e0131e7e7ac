//! The public types, and how they deal with Cargo.

mod builder;
mod cargo;
mod grammar;
mod interpreter;
mod output;

pub use builder::Builder;
pub use grammar::Grammar;
pub use interpreter::{InterpretedLine, Interpreter};
