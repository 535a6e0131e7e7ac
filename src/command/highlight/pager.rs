//! Where the output goes: to standard output, or through a pager.

use std::env;
use std::ffi::OsStr;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anstream::AutoStream;
use clap::ValueEnum;

use crate::failure::{self, Result, warn};
use crate::input::Input;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Paging {
    Auto,
    Always,
    Never,
}

/// Standard output, or a pager in front of it. Dropping this waits for the user to leave the pager.
pub(super) struct Destination {
    /// Becomes `Never` at the first write, which starts the pager. So a failure to read opens no empty pager.
    paging: Paging,
    pager: Option<Child>,
    stdout: AutoStream<StdoutLock<'static>>,
}

impl Destination {
    pub(super) fn new(paging: Paging) -> Self {
        let paging = if io::stdout().is_terminal() { paging } else { Paging::Never };
        Self { paging, pager: None, stdout: AutoStream::always(io::stdout().lock()) }
    }

    /// Gives up automatic paging for a text that comes slowly, since `less` shows nothing until it has a screenful.
    pub(super) fn adapt_to(&mut self, input: &mut Input) -> Result {
        if self.paging == Paging::Auto {
            let rows = terminal_size::terminal_size().map_or(24, |(_, height)| height.0);
            if input.pauses_within(rows.into())? {
                self.paging = Paging::Never;
            }
        }
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        if self.paging != Paging::Never {
            self.pager = start(std::mem::replace(&mut self.paging, Paging::Never));
        }
        match self.pager.as_mut().and_then(|pager| pager.stdin.as_mut()) {
            Some(pipe) => pipe,
            None => &mut self.stdout,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    /// The pipe to a pager has no buffer of ours.
    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Drop for Destination {
    fn drop(&mut self) {
        if let Some(mut pager) = self.pager.take() {
            // `wait` first closes the pipe. A pager that fails says so itself.
            let _ = pager.wait();
            failure::release_messages();
        }
    }
}

/// Starts `PAGER`, or else `less`. Without a pager, the text is still printed.
fn start(paging: Paging) -> Option<Child> {
    let setting = env::var_os("PAGER").map(|pager| pager.to_string_lossy().into_owned());
    let started = command(setting.as_deref(), paging).and_then(|command| {
        // A script in PAGER may run us again, and must not then be started again.
        let spawn = |mut command: Command| command.env_remove("PAGER").stdin(Stdio::piped()).spawn();
        command.map(spawn).transpose()
    });
    if let (Err(cause), Some(setting)) = (&started, setting) {
        warn(&format!("cannot start the pager `{setting}`, which PAGER names: {cause}"));
    }
    started.ok().flatten().inspect(|_| failure::hold_messages())
}

/// `None` if `PAGER` is empty.
fn command(setting: Option<&str>, paging: Paging) -> io::Result<Option<Command>> {
    let words = shell_words::split(setting.unwrap_or("less")).map_err(io::Error::other)?;
    let Some((program, arguments)) = words.split_first() else { return Ok(None) };
    let name = Path::new(program).file_stem().and_then(OsStr::to_str);
    if name == Some(env!("CARGO_BIN_NAME")) {
        return command(None, paging);
    }
    let mut command = Command::new(program);
    if name == Some("less") {
        // Show colours, leave on Ctrl-C as we do, and with `auto` leave at once if the text fits on the screen.
        command.args(["-R", "-K"]).args((paging == Paging::Auto).then_some("-F"));
    }
    command.args(arguments);
    Ok(Some(command))
}
