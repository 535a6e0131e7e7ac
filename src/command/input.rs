//! Reading a file or standard input a few lines at a time, as they come.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};

const READ_BYTES: usize = 64 << 10;

pub struct Input {
    path: PathBuf,
    source: Box<dyn Read + Send>,
    /// Its first `filled` bytes are text.
    buffer: Vec<u8>,
    filled: usize,
    /// How much of the buffer the previous call handed out.
    taken: usize,
    ended: bool,
    needs_next_byte: bool,
    longest_line: usize,
}

/// Whole lines in `text[..end]`, then whatever has been read of the next.
pub struct Lines<'a> {
    pub text: &'a [u8],
    pub end: usize,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let source: Box<dyn Read + Send> = match is_standard(path) {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).map_err(|cause| unreadable(path, &cause))?),
        };
        Ok(Self {
            path: path.to_owned(),
            source,
            buffer: Vec::new(),
            filled: 0,
            taken: 0,
            ended: false,
            needs_next_byte: false,
            longest_line: usize::MAX,
        })
    }

    /// Drops a byte-order mark and decodes the UTF-16 that it may announce. Other bytes stay as they are.
    pub fn decoded(self) -> Self {
        let mut source = BufReader::new(self.source);
        // The decoder waits for three bytes, which would hold back a short first line.
        if source.fill_buf().is_ok_and(|start| start.len() < 3 && start.is_ascii()) {
            return Self { source: Box::new(source), ..self };
        }
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { source: Box::new(decoder), ..self }
    }

    /// Hands out a line that is longer than this in pieces, so that memory stays bounded.
    pub fn cut_lines_at(self, bytes: usize) -> Self {
        Self { longest_line: bytes, ..self }
    }

    /// Holds each line back until the byte after it has come, or until a pipe has fallen silent.
    pub fn wait_for_next_byte(&mut self) {
        self.needs_next_byte = true;
        if is_standard(&self.path) || !self.path.is_file() {
            self.source = Box::new(Impatient::new(mem::replace(&mut self.source, Box::new(io::empty()))));
        }
    }

    /// The first line, without taking it.
    pub fn first_line(&mut self) -> Result<&[u8]> {
        self.next()?;
        self.taken = 0;
        Ok(self.buffer[..self.filled].split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default())
    }

    /// Waits for at least one more line.
    pub fn next(&mut self) -> Result<Option<Lines<'_>>> {
        self.buffer.copy_within(self.taken..self.filled, 0);
        self.filled -= self.taken;
        let (mut searched, mut is_silent) = (0, false);
        self.taken = loop {
            let held = usize::from(self.needs_next_byte && !is_silent);
            let ready = self.filled.saturating_sub(held).max(searched);
            if self.ended {
                break self.filled;
            } else if let Some(last) = self.buffer[searched..ready].iter().rposition(|&byte| byte == b'\n') {
                break searched + last + 1;
            } else if self.filled > self.longest_line {
                // Not inside a character, nor between CR and LF.
                let starts_character =
                    |&at: &usize| self.buffer[at] & 0xc0 != 0x80 && self.buffer[at] != b'\n';
                break (self.filled - 4..self.filled).rfind(starts_character).unwrap_or(self.filled);
            }
            searched = ready;
            is_silent = !self.read()?;
        };
        let text = &self.buffer[..self.filled];
        // A piece of a line must not seem to go on.
        let text = if text[..self.taken].ends_with(b"\n") { text } else { &text[..self.taken] };
        Ok((self.taken > 0).then_some(Lines { text, end: self.taken }))
    }

    /// Reads all that is left, without taking it.
    pub fn read_to_end(&mut self) -> Result<&[u8]> {
        while !self.ended {
            self.read()?;
        }
        Ok(&self.buffer[self.taken..self.filled])
    }

    /// Whatever has come, be it only part of a line. It is empty at the end.
    pub fn next_bytes(&mut self) -> Result<&[u8]> {
        self.filled = 0;
        self.read()?;
        Ok(&self.buffer[..self.filled])
    }

    /// Returns false if the source has fallen silent.
    fn read(&mut self) -> Result<bool> {
        self.buffer.resize(self.buffer.len().max(self.filled + READ_BYTES), 0);
        loop {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(bytes) => {
                    (self.filled, self.ended) = (self.filled + bytes, bytes == 0);
                    return Ok(true);
                }
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) if cause.get_ref().is_some_and(|inner| inner.is::<RecvTimeoutError>()) => {
                    return Ok(false);
                }
                Err(cause) => return Err(unreadable(&self.path, &cause)),
            }
        }
    }
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

fn unreadable(path: &Path, cause: &io::Error) -> Failure {
    Failure::Message(format!("cannot read `{}`: {cause}", path.display()))
}

/// A reader that fails with a [`RecvTimeoutError`] when nothing has come for a moment.
struct Impatient {
    blocks: Receiver<io::Result<Vec<u8>>>,
}

impl Impatient {
    const PATIENCE: Duration = Duration::from_millis(200);

    fn new(mut source: Box<dyn Read + Send>) -> Self {
        let (sender, blocks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            loop {
                let mut block = vec![0; READ_BYTES];
                let read = source.read(&mut block).map(|bytes| block[..bytes].to_vec());
                if read.as_ref().is_ok_and(Vec::is_empty) || sender.send(read).is_err() {
                    break;
                }
            }
        });
        Self { blocks }
    }
}

impl Read for Impatient {
    /// `buffer` must have room for `READ_BYTES`.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.blocks.recv_timeout(Self::PATIENCE) {
            Ok(block) => block?.as_slice().read(buffer),
            Err(RecvTimeoutError::Disconnected) => Ok(0),
            Err(silence) => Err(io::Error::other(silence)),
        }
    }
}
