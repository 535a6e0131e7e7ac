//! Removing the formatting that other programs write for a terminal: git's colours, and man's bold and underline.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthChar;

use crate::input::LONGEST_LINE;
use crate::syntax::content;

const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1b;

/// A reader that drops escape sequences and overstruck characters.
///
/// It takes each line alone, so that a sequence that is never closed cannot swallow the rest of the text.
pub(super) struct Stripped<R> {
    source: BufReader<R>,
    ready: VecDeque<u8>,
}

impl<R: Read> Stripped<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source: BufReader::new(source), ready: VecDeque::new() }
    }
}

impl<R: Read> Read for Stripped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut line = Vec::new();
        // Wait for one line at most, but take all that have come.
        while self.ready.is_empty()
            || (self.ready.len() < buffer.len() && self.source.buffer().contains(&b'\n'))
        {
            line.clear();
            if self.source.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            strip_line(&line, &mut self.ready);
        }
        self.ready.read(buffer)
    }
}

fn strip_line(line: &[u8], out: &mut VecDeque<u8>) {
    if !line.contains(&ESCAPE) && !line.contains(&BACKSPACE) {
        return out.extend(line);
    }
    let (text, ending) = line.split_at(content(line).len());
    for chunk in text.utf8_chunks() {
        strip_str(&without_overstrikes(chunk.valid())).for_each(|piece| out.extend(piece.as_bytes()));
        out.extend(chunk.invalid());
    }
    out.extend(ending);
}

/// Keeps the last character that is struck in each place: `N␈N` is a bold `N`, and `_␈N` an underlined one.
fn without_overstrikes(text: &str) -> String {
    let mut kept = String::new();
    let mut columns_back = 0_usize;
    for character in text.chars() {
        if character == char::from(BACKSPACE) {
            columns_back += 1;
            continue;
        }
        while columns_back > 0 {
            columns_back =
                kept.pop().map_or(0, |erased| columns_back.saturating_sub(erased.width().unwrap_or(1)));
        }
        kept.push(character);
    }
    kept
}
