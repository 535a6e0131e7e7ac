//! Colouring words, blanks and one-byte rules a block at a time, without the rules' `match`.
//!
//! A block is cut into pieces: a word, perhaps empty, and the byte that ends it. Two bitmasks give where all
//! pieces start and end, and a table says what to do with each.

mod blocks;

use crate::support::class::for_each_listed;
use crate::support::{Class, Keywords, Paint};

/// The bit of [`Entry::follows`] that every byte has.
const ANY: u16 = 1;
/// Bits of [`Entry::follows`] that say what the rules need at a stop here: the word before, and the indent.
const NEEDS_WORD: u16 = 1 << 15;
const NEEDS_INDENT: u16 = 1 << 14;
/// One more, for the first bytes of words.
const BEGINS_NUMBER: u16 = 1 << 13;

/// What a byte means to a set.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
struct Entry {
    paint: Paint,
    /// For the word before it, if that is no number or keyword.
    before: Paint,
    /// The rules are needed if this shares a bit with the next byte's `follows`.
    stops: u16,
    /// Those of `stops` that hold outside the first piece of a line too.
    stops_anywhere: u16,
    follows: u16,
}

/// What the compiler has proved about a set's bytes. Lists of bytes are written as for [`Class::new`].
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    word: Class,
    blanks: Class,
    /// Word bytes at which a rule can start in the middle of a word.
    inner: Option<Class>,
    entries: [Entry; 256],
    /// By a word's first byte, a bit for each length (modulo 32) at which it is worth looking up.
    lengths: [u32; 256],
    /// The byte that makes a label of the first word on a line, and its entry when it does.
    label: Option<(u8, Entry)>,
    next_bit: u16,
    stops_at_words: bool,
    spares_indent: bool,
    by_line: bool,
}

impl Skim {
    /// How many times [`Self::stop_before`] and [`Self::stop_first_on_line_before`] may be used in all.
    pub const PAIRS: usize = 12;

    /// Words are made of `word`, and no rule starts at one of `blanks`. It stops at all that is not ASCII.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8], blanks: &[u8]) -> Self {
        let entry = Entry { paint: default, before: default, stops: 0, stops_anywhere: 0, follows: ANY };
        let mut skim = Self {
            word: Class::new(word),
            blanks: Class::new(blanks),
            inner: None,
            entries: [entry; 256],
            lengths: [0; 256],
            label: None,
            next_bit: ANY << 1,
            stops_at_words: false,
            spares_indent: false,
            by_line: false,
        };
        for_each_listed!(byte in word, { skim.entries[byte].follows |= NEEDS_INDENT; });
        for_each_listed!(byte in b"\0- ", { skim.entries[byte].follows |= NEEDS_INDENT; });
        let wide =
            Entry { stops: ANY, stops_anywhere: ANY, follows: ANY | NEEDS_WORD | NEEDS_INDENT, ..entry };
        for_each_listed!(byte in b"\x80-\xff", { skim.entries[byte] = wide });
        skim
    }

    /// `SEQ`s of one byte.
    #[must_use]
    pub const fn seq(mut self, bytes: &[u8], paint: Paint) -> Self {
        for_each_listed!(byte in bytes, { self.entries[byte].paint = paint; });
        self
    }

    /// `MARK_PREVIOUS`es of one byte.
    #[must_use]
    pub const fn mark_previous(mut self, bytes: &[u8], paint: Paint, mark: Paint) -> Self {
        for_each_listed!(byte in bytes, { (self.entries[byte].before, self.entries[byte].paint) = (paint, mark); });
        self
    }

    /// A `MARK_PREVIOUS` of one byte with `AT_WHITESPACE_END`, where no other rule minds the start of a line.
    #[must_use]
    pub const fn mark_first_on_line(mut self, byte: u8, paint: Paint, mark: Paint) -> Self {
        self.label = Some((byte, Entry { before: paint, paint: mark, ..*self.entry(byte) }));
        self.stop_first_on_line(&[byte])
    }

    /// Words that begin with these word bytes may be in `keywords`.
    #[must_use]
    pub const fn keywords(self, bytes: &[u8], keywords: &Keywords) -> Self {
        self.look_up(bytes, &keywords.lengths_by_byte())
    }

    /// Words that begin with these may be numbers.
    #[must_use]
    pub const fn numbers(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.entries[byte].follows |= BEGINS_NUMBER; });
        self.look_up(bytes, &[u32::MAX; 256])
    }

    const fn look_up(mut self, bytes: &[u8], lengths: &[u32; 256]) -> Self {
        for_each_listed!(byte in bytes, { self.lengths[byte] |= lengths[byte] });
        self
    }

    /// The rules are needed at these bytes; at word bytes, where they begin a word.
    #[must_use]
    pub const fn stop(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, ANY, 0)
    }

    /// Likewise, but only before one of `next`.
    #[must_use]
    pub const fn stop_before(mut self, bytes: &[u8], next: &[u8]) -> Self {
        let bit = self.bit_for(next);
        self.add_stops(bytes, bit, 0)
    }

    /// The rules are needed at these bytes if at most one word comes before them on the line.
    #[must_use]
    pub const fn stop_first_on_line(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, 0, ANY)
    }

    /// Likewise, but only before one of `next`.
    #[must_use]
    pub const fn stop_first_on_line_before(mut self, bytes: &[u8], next: &[u8]) -> Self {
        let bit = self.bit_for(next);
        self.add_stops(bytes, 0, bit)
    }

    /// The rules are needed at these bytes, and for all of a word that they end.
    #[must_use]
    pub const fn stop_for_word(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.entries[byte].follows |= NEEDS_WORD | NEEDS_INDENT; });
        self.stop(bytes)
    }

    /// The stops at these word bytes hold inside words too.
    #[must_use]
    pub const fn inside_words(self, bytes: &[u8]) -> Self {
        Self { inner: Some(Class::new(bytes)), ..self }
    }

    /// Stops at the end of each line.
    #[must_use]
    pub const fn by_line(self) -> Self {
        Self { by_line: true, ..self }
    }

    /// Leaves the start of each line to the rules.
    #[must_use]
    pub const fn sparing_indent(self) -> Self {
        Self { spares_indent: true, ..self.by_line() }
    }

    const fn bit_for(&mut self, next: &[u8]) -> u16 {
        let bit = self.next_bit;
        self.next_bit <<= 1;
        for_each_listed!(byte in next, { self.entries[byte].follows |= bit; });
        bit
    }

    const fn add_stops(mut self, bytes: &[u8], anywhere: u16, first: u16) -> Self {
        for_each_listed!(byte in bytes, {
            self.entries[byte].stops |= anywhere | first;
            self.entries[byte].stops_anywhere |= anywhere;
            self.entries[byte].follows |= if first == 0 { 0 } else { NEEDS_INDENT };
            self.stops_at_words |= self.word.contains(byte as u8);
        });
        self
    }

    #[inline(always)]
    const fn entry(&self, byte: u8) -> &Entry {
        &self.entries[byte as usize]
    }

    #[inline(always)]
    fn entry_at(&self, text: &[u8], at: usize) -> &Entry {
        self.entry(text.get(at).copied().unwrap_or(b'\n'))
    }
}
