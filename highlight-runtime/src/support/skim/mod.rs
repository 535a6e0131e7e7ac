//! Skimming: colouring the simple tokens of a text 64 bytes at a time, without running the rules.
//!
//! Most of a program is words, blanks and one-byte operators, whose colours depend on nothing around them. The
//! compiler lists those in a [`Skim`], together with the *stops*: the places where some other rule may match.
//! Skimming colours the text up to the next stop, and the format's own step logic takes over there. A needless
//! stop costs only time. Every format uses this one implementation.

mod blocks;
mod lookup;

pub(super) use blocks::{Request, Stop};

use super::class::for_each_listed;
use super::vector::{ByTable, ByteSets, Classifier, Shuffle};
use super::{Keywords, Paint};

/// A format's scanner.
pub(super) trait Skimmer {
    /// Calls [`Skim::run`], with whatever the format must do before and after. It must be inlined.
    fn skim_using(&mut self, skim: &Skim, classifier: impl Classifier);
}

/// Skims in the fastest way that the processor allows.
///
/// Generated code passes its `Skim` in a closure. Each closure is a type of its own, so each gets its own copy of
/// the fast code, in which the optimiser knows the tables. That makes it a quarter faster than a shared copy.
#[inline(always)]
pub(super) fn skim<'s>(scanner: &mut (impl Skimmer + ?Sized), skim: impl Fn() -> &'s Skim) {
    match Shuffle::detect() {
        Some(shuffle) => shuffle.enable(
            #[inline(always)]
            move || scanner.skim_using(skim(), shuffle),
        ),
        None => skim_by_table(scanner, skim()),
    }
}

#[inline(never)]
fn skim_by_table(scanner: &mut (impl Skimmer + ?Sized), skim: &Skim) {
    scanner.skim_using(skim, ByTable);
}

// The sets in `Skim::sets`.

/// The bytes that words are made of.
const WORD: usize = 0;
/// Bytes at which a token may begin that has a paint, or is a stop. Other tokens are never looked at.
const NOTABLE: usize = 1;
/// Word bytes whose stops hold in the middle of a word too.
const INNER_STOP: usize = 2;
/// Bytes that are a stop at the start of a line.
const LINE_STOP: usize = 3;
/// Bytes that a rule may take together with the word before them.
const JOINER: usize = 4;
/// The first bytes of the words that the format colours itself.
const UNDECIDED: usize = 5;
/// One-byte tokens of which a run is one token.
const MERGED: usize = 6;
const SETS: usize = 7;

/// The bit of [`Skim::lengths`] that stands for a word with a mark after it. `length | MARKED` is this number.
const MARKED: u8 = 31;

/// For each byte, which of 64 bits stands for it as the second byte of a stop. Bytes that rules seldom tell apart
/// share one: the two cases of a letter, the digits, and all that is neither ASCII nor printable.
const SECOND_BYTE_BITS: [u8; 256] = {
    let (mut bits, mut next) = ([0; 256], 1);
    for_each_listed!(byte in b"\0\n !-0:-`{-~", {
        bits[byte] = next;
        next += 1;
    });
    for_each_listed!(byte in b"a-z", { bits[byte] = bits[byte - 0x20] });
    for_each_listed!(byte in b"1-9", { bits[byte] = bits[b'0' as usize] });
    assert!(next <= 64);
    bits
};

/// The simple tokens of one context, and its stops. Bytes are listed as for [`super::Class::new`].
///
/// A byte that is no word byte, has no paint and is no stop is default text.
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    default: Paint,
    /// For a word that is no keyword and has no mark after it.
    word_paint: Paint,
    keywords: &'static Keywords,
    sets: ByteSets<SETS>,
    /// By a token's first byte, its paint. A word that is still to be looked up has [`Paint::NONE`].
    paints: [Paint; 256],
    /// By a token's first byte, a bit for each length (modulo 32) at which it may differ from default text.
    lengths: [u32; 256],
    /// By the byte after a word, the word's paint if it is no keyword.
    word_paints: [Paint; 256],
    /// By the byte after a word, [`MARKED`] if that byte gives the word a paint, and else 0.
    marks: [u8; 256],
    /// By a token's first byte, a bit for each second byte before which it is a stop.
    stops: [u64; 256],
    /// The same for the start of a line, with each bit's number taken modulo 16.
    line_stops: [u16; 256],
    /// [`SECOND_BYTE_BITS`]. With a copy here, the hottest loop reaches all of its tables through one register.
    second_byte_bits: [u8; 256],
    line_start: LineStart,
    // With these, the optimiser drops the work that a context does not need.
    has_runs: bool,
    has_marks: bool,
    has_numbers: bool,
    has_inner_stops: bool,
    has_joiners: bool,
    has_integers: bool,
    /// Whether the end of each line is a stop.
    pub(super) is_by_line: bool,
}

/// How much of the start of a line its stops hold in.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum LineStart {
    /// There are no such stops.
    Nothing,
    FirstByte,
    /// The indentation, the first token after it and, if that is a word, the byte after the word.
    FirstToken,
}

/// Describing the simple tokens.
impl Skim {
    /// A context whose plain text has the `default` paint, and whose words are made of `word`, which holds no LF.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8]) -> Self {
        let empty = Self {
            default,
            word_paint: default,
            keywords: &Keywords::EMPTY,
            sets: ByteSets::EMPTY,
            paints: [Paint::NONE; 256],
            lengths: [0; 256],
            word_paints: [default; 256],
            marks: [0; 256],
            stops: [0; 256],
            line_stops: [0; 256],
            second_byte_bits: SECOND_BYTE_BITS,
            line_start: LineStart::Nothing,
            has_runs: false,
            has_marks: false,
            has_numbers: false,
            has_inner_stops: false,
            has_joiners: false,
            has_integers: false,
            is_by_line: false,
        };
        empty.with(WORD, word)
    }

    /// Each of these bytes, none of which is a word byte, is a token.
    #[must_use]
    pub const fn paint(mut self, bytes: &[u8], paint: Paint) -> Self {
        if paint.0 == self.default.0 {
            return self;
        } else if paint.0 == Paint::NONE.0 {
            // It would be taken for a word that is still to be looked up.
            return self.stop(bytes);
        }
        for_each_listed!(byte in bytes, { (self.paints[byte], self.lengths[byte]) = (paint, u32::MAX) });
        self.with(NOTABLE, bytes)
    }

    /// A run of these bytes, such as `));`, is one token. They all have the same paint, and none is ever a stop.
    #[must_use]
    pub const fn merge(self, bytes: &[u8]) -> Self {
        Self { has_runs: true, ..self.with(MERGED, bytes) }
    }

    /// A word that is no keyword has this paint. Call this before [`Self::paint_word_before`].
    #[must_use]
    pub const fn paint_words(mut self, paint: Paint) -> Self {
        (self.word_paint, self.word_paints) = (paint, [paint; 256]);
        for_each_listed!(byte in b"\0-\xff", {
            if self.is_word_byte(byte as u8) {
                self.sets.insert(NOTABLE, byte);
            }
        });
        self
    }

    /// A word that is no keyword has this paint if one of `marks` comes right after it.
    #[must_use]
    pub const fn paint_word_before(mut self, marks: &[u8], paint: Paint) -> Self {
        for_each_listed!(byte in marks, { (self.word_paints[byte], self.marks[byte]) = (paint, MARKED) });
        Self { has_marks: true, ..self.look_up(&[1 << MARKED; 256]) }
    }

    /// Words are looked up in this table.
    #[must_use]
    pub const fn keywords(self, keywords: &'static Keywords) -> Self {
        Self { keywords, ..self }.look_up(&keywords.lengths_by_byte())
    }

    /// A word of digits alone has this paint. Digits that a letter or a `.` follows are a stop.
    #[must_use]
    pub const fn integers(self, paint: Paint) -> Self {
        Self { has_integers: true, ..self.paint(b"0-9", paint) }
    }

    /// Words that begin with these bytes may be numbers, so the format's step logic chooses their paint.
    #[must_use]
    pub const fn numbers(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.lengths[byte] = u32::MAX });
        Self { has_numbers: true, ..self.with(NOTABLE, bytes).with(UNDECIDED, bytes) }
    }

    const fn look_up(mut self, lengths: &[u32; 256]) -> Self {
        for_each_listed!(byte in b"\0-\xff", {
            if lengths[byte] != 0 && self.is_word_byte(byte as u8) {
                self.lengths[byte] |= lengths[byte];
                self.sets.insert(NOTABLE, byte);
            }
        });
        self
    }

    const fn with(mut self, set: usize, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.sets.insert(set, byte) });
        self
    }
}

/// Describing the stops.
impl Skim {
    /// Stops at these bytes. A word byte counts only where it begins a word.
    #[must_use]
    pub const fn stop(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, u64::MAX)
    }

    /// The same, but only before one of `next`.
    #[must_use]
    pub const fn stop_before(self, bytes: &[u8], next: &[u8]) -> Self {
        self.add_stops(bytes, second_bytes(next))
    }

    /// The stops at these word bytes hold in the middle of a word too.
    #[must_use]
    pub const fn also_inside_words(self, bytes: &[u8]) -> Self {
        Self { has_inner_stops: true, ..self.with(INNER_STOP, bytes) }
    }

    /// Stops at a word that one of these bytes follows.
    #[must_use]
    pub const fn stop_at_word_before(self, bytes: &[u8]) -> Self {
        Self { has_joiners: true, ..self.with(JOINER, bytes) }
    }

    /// Stops at these bytes or, if a word comes right before one, at that word.
    #[must_use]
    pub const fn stop_with_word(self, bytes: &[u8]) -> Self {
        self.stop(bytes).with(JOINER, bytes)
    }

    /// Stops at these bytes where they begin a line.
    #[must_use]
    pub const fn stop_at_line_start(self, bytes: &[u8]) -> Self {
        self.add_line_stops(bytes, u64::MAX)
    }

    /// The same, but only before one of `next`.
    #[must_use]
    pub const fn stop_at_line_start_before(self, bytes: &[u8], next: &[u8]) -> Self {
        self.add_line_stops(bytes, second_bytes(next))
    }

    /// The stops for the start of a line also hold after its indentation, and right after its first word.
    #[must_use]
    pub const fn also_after_indentation(self) -> Self {
        Self { line_start: LineStart::FirstToken, ..self }
    }

    /// Stops at the end of each line. Only jEdit's step logic heeds this.
    #[must_use]
    pub const fn stop_at_line_end(self) -> Self {
        Self { is_by_line: true, ..self }
    }

    const fn add_stops(mut self, bytes: &[u8], next: u64) -> Self {
        for_each_listed!(byte in bytes, { self.stops[byte] |= next });
        self.with(NOTABLE, bytes)
    }

    const fn add_line_stops(mut self, bytes: &[u8], next: u64) -> Self {
        let next = (next | next >> 16 | next >> 32 | next >> 48) as u16;
        for_each_listed!(byte in bytes, { self.line_stops[byte] |= next });
        if matches!(self.line_start, LineStart::Nothing) {
            self.line_start = LineStart::FirstByte;
        }
        self.with(LINE_STOP, bytes)
    }
}

const fn second_bytes(bytes: &[u8]) -> u64 {
    let mut bits = 0;
    for_each_listed!(byte in bytes, { bits |= 1 << SECOND_BYTE_BITS[byte] });
    bits
}

/// What the formats ask about the place where skimming stopped.
impl Skim {
    #[inline(always)]
    pub(super) const fn is_word_byte(&self, byte: u8) -> bool {
        self.sets.contains(WORD, byte)
    }

    /// Whether a stop at this byte is for a rule that may start in the word before it.
    #[inline(always)]
    pub(super) const fn joins_word(&self, byte: u8) -> bool {
        self.is_word_byte(byte) | self.sets.contains(JOINER, byte)
    }

    /// Whether a stop at this byte may be for a rule that cares about indentation.
    #[inline(always)]
    pub(super) const fn follows_indentation(&self, byte: u8) -> bool {
        self.sets.contains(LINE_STOP, byte) & matches!(self.line_start, LineStart::FirstToken)
    }

    /// Whether a token that begins with these two bytes is a stop.
    #[inline(always)]
    pub(super) const fn is_stop(&self, first: u8, second: u8) -> bool {
        self.stops[first as usize] >> (self.second_byte_bits[second as usize] % 64) & 1 != 0
    }

    /// Whether these two bytes are a stop in the middle of a word.
    #[inline(always)]
    pub(super) const fn is_inner_stop(&self, first: u8, second: u8) -> bool {
        self.sets.contains(INNER_STOP, first) && self.is_stop(first, second)
    }

    #[inline(always)]
    const fn is_line_stop(&self, first: u8, second: u8) -> bool {
        self.line_stops[first as usize] >> (self.second_byte_bits[second as usize] % 16) & 1 != 0
    }
}
