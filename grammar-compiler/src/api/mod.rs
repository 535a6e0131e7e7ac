//! The public types, and how they deal with Cargo.

mod builder;
mod cargo;
mod grammar;
mod interpreter;
mod output;
pub(crate) mod samples;
mod snapshots;
mod theme;

pub use builder::Builder;
pub use grammar::Grammar;
pub use interpreter::{InterpretedLine, Interpreter};
pub use samples::SnapshotError;
pub use snapshots::Snapshots;
pub use theme::LoadedTheme;
