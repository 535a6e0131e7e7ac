//! The `rubricate` command, run as its users run it.

mod authoring;
mod finding;
mod highlighting;
#[cfg(unix)]
mod manual;
mod shell;
mod streaming;
