//! Reads the few bytes ahead of a place that a [`Sieve`](super::Sieve) asks about.
//!
//! From any place, the text ahead is seen as blanks, a *lexeme*, more blanks, and the rest. A lexeme is a word of
//! ASCII letters, digits and `_`, or else one byte. Either run of blanks can be empty.

use crate::BARE_METAL;
use crate::support::{Block, Budget, Class};

const WORD: Class = Class::new(b"0-9A-Z_a-z");
const BLANKS: Class = Class::new(b"\t ");

/// Stands for itself and for every byte beyond ASCII.
pub(super) const BEYOND_ASCII: u8 = 0x7f;
/// Words of this many bytes or more are not told apart by their length.
pub const LONG_WORD: usize = 15;

#[inline]
pub(super) const fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

#[inline]
pub(super) const fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

/// The text ahead of one place. Past the end of the subject, every byte is an LF.
///
/// All its bytes are ASCII.
#[derive(Clone, Copy)]
pub(super) struct Ahead {
    /// How many blanks come before the lexeme.
    pub(super) indent: usize,
    /// The lexeme's first byte, and the two bytes after that.
    pub(super) first: u8,
    pub(super) second: u8,
    pub(super) third: u8,
    /// The length of the lexeme if it is a word, or else 0.
    pub(super) length: u8,
    /// Whether blanks come after the lexeme.
    pub(super) is_spaced: bool,
    /// The first two bytes of the rest.
    pub(super) next: u8,
    pub(super) after_next: u8,
}

impl Ahead {
    /// Only the first byte, which is no blank. The other values let every regex pass.
    #[inline(always)]
    pub(super) fn only(first: u8) -> Self {
        let (first, [second, third, next, after_next]) = (first.min(BEYOND_ASCII), [BEYOND_ASCII; 4]);
        Self { indent: 0, first, second, third, length: 0, is_spaced: false, next, after_next }
    }
}

/// Where the parts of the text ahead of a place begin and end.
#[derive(Clone, Copy, Default)]
struct Edges {
    lexeme: usize,
    /// The same as `lexeme`, unless that is a word.
    word_end: usize,
    rest: usize,
}

impl Edges {
    /// What is ahead of `at`, in the text whose bytes `byte` gives.
    #[inline(always)]
    fn read(self, at: usize, byte: impl Fn(usize) -> u8) -> Ahead {
        Ahead {
            indent: self.lexeme.wrapping_sub(at),
            first: byte(self.lexeme),
            second: byte(self.lexeme.wrapping_add(1)),
            third: byte(self.lexeme.wrapping_add(2)),
            length: self.word_end.wrapping_sub(self.lexeme).min(LONG_WORD) as u8,
            is_spaced: self.rest > self.word_end.max(self.lexeme.wrapping_add(1)),
            next: byte(self.rest),
            after_next: byte(self.rest.wrapping_add(1)),
        }
    }
}

/// A copy of some of the subject, in which words and blanks are found with no loop.
#[derive(Clone, Copy)]
struct Window {
    /// Where it starts in the subject.
    start: usize,
    /// How many of its first bytes are ASCII, and can be used. At most `WINDOW - 1`.
    usable: usize,
    /// A bit for each byte that is no part of a word, and for each that is no blank. The last bit is set in both.
    word_ends: u64,
    blank_ends: u64,
    /// With room for the LFs that are read past the end of the subject.
    bytes: [u8; WINDOW + PAST_END],
}

const WINDOW: usize = u64::BITS as usize;
const PAST_END: usize = 4;
/// Without an operating system there are no vector instructions to fill one with.
const WINDOWS: usize = if BARE_METAL { 0 } else { 1 };

impl Window {
    const EMPTY: Self =
        Self { start: 0, usable: 0, word_ends: 0, blank_ends: 0, bytes: [0; WINDOW + PAST_END] };

    /// Moves to `start`, in a subject that is the first `end` bytes of `text`.
    #[inline(never)]
    fn fill(&mut self, text: &[u8], start: usize, end: usize) {
        const NOT_ASCII: Class = Class::new(b"\x80-\xff");
        const LAST: u64 = 1 << (WINDOW - 1);
        let (block, length) = (Block::load(text, start), end.saturating_sub(start));
        let past_end = if length < WINDOW { u64::MAX << length } else { 0 };
        self.start = start;
        self.usable = (block.mask(&NOT_ASCII) & !past_end | LAST).trailing_zeros() as usize;
        self.word_ends = !block.mask(&WORD) | past_end | LAST;
        self.blank_ends = !block.mask(&BLANKS) | past_end | LAST;
        self.bytes[..WINDOW].copy_from_slice(&block.0);
        self.bytes[length.min(WINDOW)..][..PAST_END].fill(b'\n');
    }

    /// Fails unless all that is asked about is in the usable part.
    #[inline(always)]
    fn ahead(&self, at: usize) -> Option<Ahead> {
        let at = Some(at.wrapping_sub(self.start)).filter(|&at| at < self.usable)?;
        let run_end = |ends: u64, from: usize| from + (ends >> (from % WINDOW)).trailing_zeros() as usize;
        let lexeme = run_end(self.blank_ends, at);
        let word_end = run_end(self.word_ends, lexeme);
        let rest = run_end(self.blank_ends, word_end.max(lexeme + 1));
        (rest + 1 < self.usable)
            .then(|| Edges { lexeme, word_end, rest }.read(at, |at| self.bytes[at % WINDOW]))
    }
}

/// Reads what is ahead of the places in one line.
pub(super) struct Lookout<'t> {
    /// The text from the start of the line on. It goes on past the line's end, so that a window is one load.
    pub(super) text: &'t [u8],
    line_length: usize,
    window: [Window; WINDOWS],
    /// The latest edges that were found byte by byte, and the place that they were sought from. So a long word or run
    /// of blanks is not read again from each place in it.
    known: (usize, Edges),
}

impl<'t> Lookout<'t> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { text: &[], line_length: 0, window: [Window::EMPTY; WINDOWS], known: Default::default() }
    }

    #[inline]
    pub(super) fn begin_line(&mut self, text: &'t [u8], line_length: usize) {
        (self.text, self.line_length, self.known.1.word_end) = (text, line_length, 0);
        self.change_subject();
    }

    /// Must be called when the subject gets another end.
    #[inline]
    pub(super) fn change_subject(&mut self) {
        self.window.iter_mut().for_each(|window| window.usable = 0);
    }

    /// What is ahead of `at`, in a subject that ends at `end`.
    #[inline(always)]
    pub(super) fn ahead(&mut self, at: usize, end: usize, budget: &mut Budget) -> Ahead {
        if let Some(window) = self.window.first_mut() {
            loop {
                if let Some(ahead) = window.ahead(at) {
                    return ahead;
                } else if window.start == at && window.usable > 0 {
                    break;
                }
                window.fill(self.text, at, end);
                if window.usable == 0 {
                    break;
                }
            }
        }
        self.ahead_by_bytes(at, end, budget)
    }

    #[cold]
    #[inline(never)]
    fn ahead_by_bytes(&mut self, at: usize, end: usize, budget: &mut Budget) -> Ahead {
        if !(self.known.0..self.known.1.word_end).contains(&at) {
            let run_end = |is_member: fn(u8) -> bool, from: usize| {
                let rest = self.text.get(from..self.line_length).unwrap_or_default();
                from.wrapping_add(rest.iter().take_while(|&&byte| is_member(byte)).count())
            };
            let lexeme = run_end(is_blank, at);
            let word_end = run_end(is_word, lexeme);
            let rest = run_end(is_blank, word_end.max(lexeme.wrapping_add(1)));
            // Captures can take the search back and forth between two long runs.
            budget.spend(rest.wrapping_sub(at));
            self.known = (at, Edges { lexeme, word_end, rest });
        }
        let (known, subject) = (self.known.1, self.text.get(..end).unwrap_or_default());
        let edges = Edges {
            lexeme: known.lexeme.max(at).min(end),
            word_end: known.word_end.min(end),
            rest: known.rest.min(end),
        };
        let ahead = edges.read(at, |at| subject.get(at).copied().unwrap_or(b'\n'));
        // The compiler counts one byte for each character.
        let is_ascii = (ahead.first | ahead.second | ahead.third | ahead.next | ahead.after_next).is_ascii();
        if is_ascii { ahead } else { Ahead { indent: ahead.indent, ..Ahead::only(ahead.first) } }
    }
}
