//! The line that is being typed. It knows nothing of the board: keys go in, and bytes for the terminal come out.

use highlight_runtime::{AnsiEscapes, ColorDepth, Theme, ansi_escapes};

mod json {
    highlight_runtime::include_grammar!("json");
}

static COLORS: AnsiEscapes = ansi_escapes!(Theme::TERMINAL, ColorDepth::Ansi16);

/// With the prompt, a line fits in 80 columns, so that CR always leads back to its start.
const LONGEST_LINE: usize = 76;
const PROMPT: &[u8] = b"\r> ";
const ERASE_TO_THE_RIGHT: &[u8] = b"\x1b[K";

#[derive(Default)]
pub struct Editor {
    /// With room for the LF that ends it.
    line: heapless::Vec<u8, { LONGEST_LINE + 1 }>,
    /// The state at the start of the line, which knows of a comment that an earlier line opened.
    state: json::State,
    previous: Previous,
}

/// What the keys so far mean for the next one.
#[derive(Clone, Copy, Default)]
enum Previous {
    #[default]
    Other,
    Return,
    Escape,
    /// The middle of a sequence such as `ESC [ A`, which an arrow key sends.
    Sequence,
}

impl Editor {
    pub fn press(&mut self, key: u8, write: &mut dyn FnMut(&[u8])) {
        match (core::mem::take(&mut self.previous), key) {
            (Previous::Escape, b'[' | b'O') | (Previous::Sequence, b' '..=b'?') => {
                self.previous = Previous::Sequence;
            }
            (Previous::Sequence, b'@'..=b'~') | (Previous::Return, b'\n') => {}
            (_, 0x1b) => self.previous = Previous::Escape,
            // Terminals send a bare CR for Enter. Pasted text may have LF or CRLF.
            (_, b'\r' | b'\n') => {
                self.finish_line(write);
                self.previous = if key == b'\r' { Previous::Return } else { Previous::Other };
            }
            // Backspace is either of these. It takes all bytes of a UTF-8 character.
            (_, 0x08 | 0x7f) => while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            (_, b' '..) if self.line.len() < LONGEST_LINE => _ = self.line.push(key),
            _ => {}
        }
        self.draw(write);
    }

    /// Draws the whole line again, since one key can change the colour of all of it.
    pub fn draw(&self, write: &mut dyn FnMut(&[u8])) {
        // The line is not finished, so the state after it is thrown away.
        let mut state = self.state;
        write(PROMPT);
        COLORS.write(&self.line, &mut state, &mut *write);
        write(ERASE_TO_THE_RIGHT);
    }

    /// To a grammar only LF ends a line, so that stands in for Enter.
    fn finish_line(&mut self, write: &mut dyn FnMut(&[u8])) {
        _ = self.line.push(b'\n');
        write(PROMPT);
        COLORS.write(&self.line, &mut self.state, write);
        self.line.clear();
    }
}
