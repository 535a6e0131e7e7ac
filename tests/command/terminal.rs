//! A pseudo-terminal for a command to run on.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

/// Only a command that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    shown: Vec<u8>,
}

impl Terminal {
    /// Starts a command on a terminal of 24 rows. Without `input`, the terminal is its standard input too.
    pub fn start(mut command: Command, input: Option<Stdio>) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let (name, flags) =
            (pty::ptsname(&master, []).unwrap(), OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC);
        let slave = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        termios::tcsetwinsize(&slave, Winsize { ws_row: 24, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();

        let end = || Stdio::from(slave.try_clone().unwrap());
        command.env("TERM", "xterm-256color").stdin(input.unwrap_or_else(end)).stdout(end()).stderr(end());
        let (keyboard, (sender, output)) = (File::from(master), mpsc::channel());
        let mut screen = keyboard.try_clone().unwrap();
        let child = command.spawn().unwrap();
        thread::spawn(move || {
            let mut block = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut block) {
                let _ = sender.send(block[..length].to_vec());
            }
        });
        Self { child, keyboard, output, shown: Vec::new() }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !self.text().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(block) => self.shown.extend(block),
                Err(_) => panic!("no {text:?} in {:?}", self.text()),
            }
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the command to exit with `status`, and returns all that it showed.
    #[track_caller]
    pub fn finish(mut self, status: i32) -> String {
        drop(self.child.stdin.take());
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(block) => self.shown.extend(block),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it hangs after {:?}", self.text()),
            }
        }
        assert_eq!(self.child.wait().unwrap().code(), Some(status), "{:?}", self.text());
        self.text()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.shown).replace("\r\n", "\n")
    }
}
