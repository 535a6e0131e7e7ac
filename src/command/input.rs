//! Reading a file or standard input a few lines at a time, as they come.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;

use crate::failure::{Failure, Result};

const READ_BYTES: usize = 64 << 10;
/// How much text is held while waiting for an LF.
pub const LONGEST_LINE: usize = 16 << 20;

/// What to do with the byte-order mark of UTF-8. That of UTF-16 is always dropped.
#[derive(PartialEq)]
pub enum ByteOrderMark {
    Keep,
    Drop,
}

#[derive(Clone, Copy, PartialEq)]
enum LineEnd {
    Lf,
    /// The text has no LF, so each CR is turned into one.
    Cr,
    /// No LF has come yet.
    Unknown,
}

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
    cuts_long_lines: bool,
    line_end: LineEnd,
    /// Whether a read can wait for ever, as one from a pipe can.
    can_block: bool,
}

/// Whole lines in `text[..end]`, then whatever has been read of the next.
pub struct Lines<'a> {
    pub text: &'a [u8],
    pub end: usize,
    /// Whether the last line is only a piece of a long one.
    pub is_cut: bool,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let (handle, source): (_, Box<dyn Read + Send>) = if is_standard(path) {
            (Handle::stdin(), Box::new(io::stdin()))
        } else {
            let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
            (file.try_clone().and_then(Handle::from_file), Box::new(file))
        };
        let metadata = handle.as_ref().ok().and_then(|handle| handle.as_file().metadata().ok());
        let file_size = metadata.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        // With `rubricate a >> a`, we would read our own output until the disk is full.
        if file_size.is_some_and(|size| size > 0) && handle.ok() == Handle::stdout().ok() {
            return Err(unreadable(path, &io::Error::other("the input file is the output file")));
        }
        Ok(Self {
            path: path.to_owned(),
            source,
            buffer: Vec::new(),
            filled: 0,
            taken: 0,
            ended: false,
            needs_next_byte: false,
            cuts_long_lines: false,
            line_end: LineEnd::Lf,
            can_block: file_size.is_none(),
        })
    }

    /// Decodes UTF-16 that has a byte-order mark, and turns CR into LF in a text that has no LF. Other bytes stay as
    /// they are.
    pub fn decoded(mut self, mark: ByteOrderMark) -> Self {
        self.line_end = LineEnd::Unknown;
        let mut source = BufReader::new(self.source);
        // The decoder waits for three bytes, which would hold back a short first line.
        if source.fill_buf().is_ok_and(|start| start.len() < 3 && start.is_ascii()) {
            return Self { source: Box::new(source), ..self };
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(mark == ByteOrderMark::Drop);
        Self { source: Box::new(decoder.build(source)), ..self }
    }

    /// Passes the text through another reader.
    pub fn filtered<R: Read + Send + 'static>(self, filter: impl FnOnce(Box<dyn Read + Send>) -> R) -> Self {
        Self { source: Box::new(filter(self.source)), ..self }
    }

    /// Hands out a line that is longer than [`LONGEST_LINE`] in pieces, so that memory stays bounded.
    pub fn cutting_long_lines(self) -> Self {
        Self { cuts_long_lines: true, ..self }
    }

    /// Holds each line back until the byte after it has come, or until a pipe has fallen silent.
    pub fn wait_for_next_byte(&mut self) {
        self.needs_next_byte = true;
        self.notice_silence();
    }

    /// Whether the text pauses before it has more than `lines` lines, as that of `tail -f` does. Nothing is taken.
    pub fn pauses_within(&mut self, lines: usize) -> Result<bool> {
        self.notice_silence();
        while !self.ended && self.filled < READ_BYTES && count_lines(&self.buffer[..self.filled]) <= lines {
            if !self.read()? && self.filled > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes [`Self::read`] return when nothing has come for a moment.
    fn notice_silence(&mut self) {
        if mem::take(&mut self.can_block) {
            self.source = Box::new(Impatient::new(mem::replace(&mut self.source, Box::new(io::empty()))));
        }
    }

    /// Whether there is a NUL near the start, which is how git and grep tell a binary file. Nothing is taken.
    pub fn is_binary(&mut self) -> Result<bool> {
        const BYTES_SEARCHED: usize = 8000;
        self.first_line()?;
        Ok(self.buffer[..self.filled.min(BYTES_SEARCHED)].contains(&0))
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
        let (mut searched, mut is_silent, mut is_cut) = (0, false, false);
        self.taken = loop {
            let held = usize::from(self.needs_next_byte && !is_silent);
            let ready = self.filled.saturating_sub(held).max(searched);
            if self.ended {
                break self.filled;
            } else if let Some(last) = self.buffer[searched..ready].iter().rposition(|&byte| byte == b'\n') {
                break searched + last + 1;
            } else if self.cuts_long_lines && self.filled > LONGEST_LINE {
                is_cut = true;
                // The cut must not fall inside a character, or between CR and LF.
                let starts_character =
                    |&at: &usize| self.buffer[at] & 0xc0 != 0x80 && self.buffer[at] != b'\n';
                break (self.filled - 4..self.filled).rfind(starts_character).unwrap_or(self.filled);
            }
            let line_end = self.line_end;
            is_silent = !self.read()?;
            searched = if self.line_end == line_end { ready } else { 0 };
        };
        let text = &self.buffer[..self.filled];
        // A tokenizer would read past the cut if it could.
        let text = if text[..self.taken].ends_with(b"\n") { text } else { &text[..self.taken] };
        Ok((self.taken > 0).then_some(Lines { text, end: self.taken, is_cut }))
    }

    /// Reads all that is left, without taking it.
    pub fn read_to_end(&mut self) -> Result<&[u8]> {
        while !self.ended {
            self.read()?;
        }
        Ok(&self.buffer[self.taken..self.filled])
    }

    /// Takes the bytes that have come, even if they are only part of a line. At the end there are none.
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
                    self.settle_line_ends(self.filled - bytes);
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

    /// Finds out whether CR is the line end, and if so turns it into LF. The bytes from `new` on have just come.
    fn settle_line_ends(&mut self, mut new: usize) {
        let text = &mut self.buffer[..self.filled];
        if self.line_end == LineEnd::Unknown {
            if text[new..].contains(&b'\n') {
                self.line_end = LineEnd::Lf;
            } else if self.ended || text.len() > LONGEST_LINE {
                (self.line_end, new) = (if text.contains(&b'\r') { LineEnd::Cr } else { LineEnd::Lf }, 0);
            }
        }
        if self.line_end == LineEnd::Cr {
            text[new..].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
    }
}

/// The number of LFs.
pub fn count_lines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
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
