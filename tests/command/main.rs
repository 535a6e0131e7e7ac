//! The `rubricate` command, run as its users run it.

mod authoring;
mod finding;
mod highlighting;
mod shell;
mod streaming;
