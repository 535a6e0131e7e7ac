//! Errors and warnings, and printing them.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::builder::styling::AnsiColor;

use crate::wording::printable;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub enum Failure {
    Message(String),
    Grammar(grammar_compiler::Error),
    /// Standard output cannot be written, so there is no point in going on.
    Output(io::Error),
    /// The user has been told already.
    Reported,
}

impl Failure {
    pub fn report(&self) {
        match self {
            Self::Message(message) => say("error", AnsiColor::Red, message),
            Self::Grammar(error) => diagnose(error),
            Self::Output(cause) => say("error", AnsiColor::Red, &format!("cannot write the output: {cause}")),
            Self::Reported => {}
        }
    }

    pub fn finish(self) -> ExitCode {
        // The reader has all that it wants, as with `| head`.
        if matches!(&self, Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        self.report();
        ExitCode::FAILURE
    }
}

/// Errors in reading are given a message where they arise, so a bare one comes from writing.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Output(cause)
    }
}

impl From<grammar_compiler::Error> for Failure {
    fn from(error: grammar_compiler::Error) -> Self {
        Self::Grammar(error)
    }
}

/// Does a job for every item, even after one has failed.
pub fn for_each<T>(items: impl IntoIterator<Item = T>, mut job: impl FnMut(T) -> Result) -> Result {
    let mut outcome = Ok(());
    for item in items {
        match job(item) {
            Ok(()) => {}
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => {
                failure.report();
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

pub fn warn(message: &str) {
    say("warning", AnsiColor::Yellow, message);
}

/// Prints one or more of the compiler's diagnostics.
pub fn diagnose(diagnostics: &impl Display) {
    print(&format!("{diagnostics:#}\n\n"));
}

/// Keeps messages back until [`release_messages`], because a pager would draw over them.
pub fn hold_messages() {
    *held_messages() = Some(String::new());
}

pub fn release_messages() {
    let messages = held_messages().take();
    print(&messages.unwrap_or_default());
}

fn held_messages() -> MutexGuard<'static, Option<String>> {
    static HELD: Mutex<Option<String>> = Mutex::new(None);
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

fn say(level: &str, color: AnsiColor, message: &str) {
    let style = color.on_default().bold();
    print(&format!("{style}{level}{style:#}: {}\n", printable(message)));
}

fn print(message: &str) {
    match &mut *held_messages() {
        Some(held) => held.push_str(message),
        // If standard error is closed, there is nobody to tell.
        None => drop(anstream::stderr().write_all(message.as_bytes())),
    }
}
