//! The places at which a search stops to ask the sieves. It passes all others in a tight loop.

use super::lookout::{BEYOND_ASCII, is_blank, is_word};
use crate::BARE_METAL;
use crate::support::class::for_each_listed;
use crate::support::vector::{Vector, WIDTH};

/// Without an operating system flash counts for more than speed, so there bytes beyond ASCII share an entry.
const ENTRIES: usize = if BARE_METAL { 128 } else { 256 };

/// What is to the left of a place. Each is a bit in a byte's entry, which is set if the search must stop there.
pub(super) type Context = u8;
const AFTER_WORD: Context = 1;
const AFTER_BLANK: Context = 2;
const AFTER_OTHER: Context = 4;
/// Any of those three: the search has passed some text.
const LATER: Context = AFTER_WORD | AFTER_BLANK | AFTER_OTHER;
/// The search begins here, within the line and where `\G` does not hold.
pub(super) const AT_START: Context = 8;
/// The search begins here, at the start of the line or where `\G` holds.
pub(super) const AT_EDGE: Context = 16;
/// Blanks come before the byte, and a match may start at one of those that is in one of the first four contexts.
pub(super) const INDENTED: Context = 32;
/// The same for a blank that is [`AT_EDGE`].
pub(super) const INDENTED_AT_EDGE: Context = 64;
/// Not a context: the regexes that can start at the byte are too many or too slow to try without looking ahead.
pub(super) const CROWDED: Context = 128;

/// The context of the place after `byte`.
#[inline(always)]
pub(super) fn context_after(byte: u8) -> Context {
    const fn of(byte: u8) -> Context {
        if is_word(byte) {
            AFTER_WORD
        } else if is_blank(byte) {
            AFTER_BLANK
        } else {
            AFTER_OTHER
        }
    }
    static ALL: [Context; 256] = {
        let (mut all, mut byte) = ([0; 256], 0);
        while byte < all.len() {
            all[byte] = of(byte as u8);
            byte += 1;
        }
        all
    };
    if BARE_METAL { of(byte) } else { ALL[usize::from(byte)] }
}

/// The bytes at which some regex can start, for each thing that can be to their left.
///
/// They are listed as in a regex's class, without brackets or escapes. `0x7f` also stands for every byte beyond ASCII,
/// and an LF for the end of the subject.
#[derive(Debug)]
pub struct Stops {
    entries: [u8; ENTRIES],
    /// The first few bytes that are stops further on in a search. An LF fills the unused places.
    needles: [u8; NEEDLES],
    /// How many such bytes there are. One beyond ASCII counts as too many.
    needle_count: usize,
}

/// Up to this many bytes are sought with vector instructions.
const NEEDLES: usize = 4;

impl Stops {
    /// None at all.
    pub const NONE: Self =
        Self { entries: [0; ENTRIES], needles: [b'\n'; NEEDLES], needle_count: 0 }.crowded(b"\t 0-9A-Z_a-z");

    /// Adds stops for any place.
    #[must_use]
    pub const fn anywhere(self, list: &[u8]) -> Self {
        self.with(list, LATER | AT_START | AT_EDGE)
    }

    /// Adds stops for after an ASCII letter, a digit or `_`, and for where a search begins.
    #[must_use]
    pub const fn after_word(self, list: &[u8]) -> Self {
        self.with(list, AFTER_WORD | AT_START | AT_EDGE)
    }

    /// Adds stops for after a space or a tab, and for where a search begins.
    #[must_use]
    pub const fn after_blank(self, list: &[u8]) -> Self {
        self.with(list, AFTER_BLANK | AT_START | AT_EDGE)
    }

    /// Adds stops for after any other byte, and for where a search begins.
    #[must_use]
    pub const fn after_other(self, list: &[u8]) -> Self {
        self.with(list, AFTER_OTHER | AT_START | AT_EDGE)
    }

    /// Adds stops for where a search begins.
    #[must_use]
    pub const fn at_start(self, list: &[u8]) -> Self {
        self.with(list, AT_START | AT_EDGE)
    }

    /// Adds stops for the start of a line, and for where `\G` holds.
    #[must_use]
    pub const fn at_edge(self, list: &[u8]) -> Self {
        self.with(list, AT_EDGE)
    }

    /// Keeps a blank as a stop only if the first byte after its run is one of these, or if it is at an edge and that
    /// byte is in `at_edge`.
    #[must_use]
    pub const fn blanks_before(self, list: &[u8], at_edge: &[u8]) -> Self {
        self.with(list, INDENTED | INDENTED_AT_EDGE).with(at_edge, INDENTED_AT_EDGE)
    }

    /// Says at which bytes, beside blanks and those of words, it pays to ask the sieves about the text further ahead.
    #[must_use]
    pub const fn crowded(self, list: &[u8]) -> Self {
        self.with(list, CROWDED)
    }

    const fn with(mut self, list: &[u8], contexts: Context) -> Self {
        for_each_listed!(byte in list, {
            if contexts & LATER != 0 && self.entries[byte] & LATER == 0 && byte != b'\n' as usize {
                self.needles[self.needle_count % NEEDLES] = byte as u8;
                self.needle_count += if byte == BEYOND_ASCII as usize { NEEDLES + 1 } else { 1 };
            }
            self.entries[byte] |= contexts;
        });
        let (shared, mut byte) = (self.entries[BEYOND_ASCII as usize], 128);
        while byte < ENTRIES && self.entries[ENTRIES - 1] != shared {
            self.entries[byte] = beyond_ascii(shared, byte as u8);
            byte += 1;
        }
        self
    }

    /// Whether so few bytes are stops that [`Self::needles_in`] finds them all, apart from where a search begins.
    #[inline(always)]
    pub(super) const fn are_few(&self) -> bool {
        !BARE_METAL && self.needle_count <= NEEDLES
    }

    /// A bit for each byte of `chunk` that is one of those few, or perhaps an LF.
    #[inline(always)]
    pub(super) fn needles_in(&self, chunk: &[u8; WIDTH]) -> u64 {
        let (chunk, [a, b, c, d]) = (Vector::load(chunk), self.needles);
        chunk.equals(a).or(chunk.equals(b)).or(chunk.equals(c)).or(chunk.equals(d)).bits()
    }

    /// The contexts in which to stop at `byte`.
    #[inline(always)]
    pub(super) fn at(&self, byte: u8) -> Context {
        let entry = self.entries.get(usize::from(byte)).copied();
        entry.unwrap_or_else(|| beyond_ascii(self.entries[usize::from(BEYOND_ASCII)], byte))
    }
}

/// A search can begin inside a character, but does not otherwise stop there.
#[inline]
const fn beyond_ascii(shared: u8, byte: u8) -> u8 {
    if byte < 0xC0 { shared & !LATER } else { shared }
}
