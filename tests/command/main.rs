//! The `rubricate` command, run as its users run it.

mod authoring;
mod finding;
mod highlighting;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod paging;
mod reading;
#[cfg(target_os = "linux")]
mod recipes;
mod shell;
mod snapshots;
mod streaming;
#[cfg(unix)]
mod terminal;
mod textmate;
mod themes;
mod viewing;
