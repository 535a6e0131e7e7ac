//! Skimming: colouring the simple tokens of a text 64 bytes at a time, without running the rules.
//!
//! Most of a program is words, blanks and one-byte operators, whose colours depend on nothing around them. The
//! compiler lists those in a [`Skim`], together with the *stops*: the places where some other rule may match.
//! Skimming colours the text up to the next stop. Unless an [`Opener`] tells it how to go on, the format's own step
//! logic takes over there. A needless stop costs only time. Every format uses this one implementation.

mod blocks;
mod entry;
mod lookup;
mod masks;
mod openers;
mod stops;
mod window;

pub(super) use blocks::{Request, Stop};
use entry::Entry;
pub use openers::{Opener, Pass};
pub(super) use openers::{Openers, seek};
pub(super) use window::padded_window_at;

use super::class::for_each_listed;
use super::pairs::PairSets;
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
/// The first bytes of the words that may be numbers.
const NUMBER_START: usize = 5;
/// One-byte tokens of which a run is one token.
const MERGED: usize = 6;
/// Bytes that give the word before them a paint, if it is the first on its line.
const LABEL_MARK: usize = 7;
const SETS: usize = 8;

// The sets in `Skim::stops`.

/// Stops at the start of any token.
const ANYWHERE: usize = 0;
const AT_LINE_START: usize = 1;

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
    /// By a token's first byte, a bit for each [`Keywords::shape`] with which [`Self::by_first`] holds for it.
    /// Any other token is a plain word, for which [`Self::by_next`] does.
    shapes: [u64; 256],
    by_first: [Entry; 256],
    /// By the byte after a word.
    by_next: [Entry; 256],
    /// The paint that [`LABEL_MARK`] gives.
    pub(super) label: Paint,
    stops: PairSets<2>,
    openers: Openers,
    line_start: LineStart,
    minds_indentation: bool,
    // With these, the optimiser drops the work that a context does not need.
    has_runs: bool,
    has_marks: bool,
    /// Whether many of the words that are looked at are no keywords, so that their shapes are worth testing.
    has_plain_words: bool,
    has_undecided: bool,
    has_inner_stops: bool,
    has_joiners: bool,
    pub(super) has_integers: bool,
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
    /// The paint that a word has while it may be a number or a label. Where there are labels, no keyword has it.
    pub(super) const UNDECIDED: Paint = Paint(u8::MAX);

    /// A context whose plain text has the `default` paint, and whose words are made of `word`, which holds no LF.
    #[must_use]
    pub const fn new(default: Paint, word: &[u8]) -> Self {
        let mut empty = Self {
            default,
            word_paint: default,
            keywords: &Keywords::EMPTY,
            sets: ByteSets::EMPTY,
            shapes: [u64::MAX; 256],
            by_first: [Entry::new(default, default); 256],
            by_next: [Entry::new(default, default); 256],
            label: Paint::NONE,
            stops: PairSets::EMPTY,
            openers: Openers::new(&[]),
            line_start: LineStart::Nothing,
            minds_indentation: false,
            has_runs: false,
            has_marks: false,
            has_plain_words: false,
            has_undecided: false,
            has_inner_stops: false,
            has_joiners: false,
            has_integers: false,
            is_by_line: false,
        };
        for_each_listed!(byte in word, { (empty.shapes[byte], empty.by_first[byte]) = (0, Entry::TO_LOOK_UP) });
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
        for_each_listed!(byte in bytes, { (self.by_first[byte], self.shapes[byte]) = (Entry::new(paint, self.default), u64::MAX) });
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
        (self.word_paint, self.by_next) = (paint, [Entry::new(paint, self.default); 256]);
        self.look_up(&[0; 256], true)
    }

    /// A word that is no keyword has this paint if one of `marks` comes right after it.
    #[must_use]
    pub const fn paint_word_before(mut self, marks: &[u8], paint: Paint) -> Self {
        for_each_listed!(byte in marks, { self.by_next[byte] = Entry::new(paint, self.default) });
        Self { has_marks: true, ..self.look_up(&[0; 256], true) }
    }

    /// The same, but only for a word that begins where its line's indentation ends. Only jEdit's step logic heeds
    /// this. A `Skim` has one such paint at most.
    #[must_use]
    pub const fn paint_first_word_before(mut self, marks: &[u8], paint: Paint) -> Self {
        for_each_listed!(byte in marks, { self.by_next[byte] = Entry::UNDECIDED });
        Self {
            has_marks: true,
            has_undecided: true,
            label: paint,
            ..self.look_up(&[0; 256], true).with(LABEL_MARK, marks).minding_indentation(marks)
        }
    }

    /// Words are looked up in this table.
    #[must_use]
    pub const fn keywords(self, keywords: &'static Keywords) -> Self {
        Self { keywords, ..self }.look_up(&keywords.shapes(), false)
    }

    /// A word of digits alone has this paint. Digits that a letter or a `.` follows are a stop.
    #[must_use]
    pub const fn integers(self, paint: Paint) -> Self {
        Self { has_integers: true, ..self.paint(b"0-9", paint) }
    }

    /// Words that begin with these bytes may be numbers, so the format's step logic chooses their paint.
    #[must_use]
    pub const fn numbers(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { (self.by_first[byte], self.shapes[byte]) = (Entry::UNDECIDED, u64::MAX) });
        Self { has_undecided: true, ..self.with(NOTABLE, bytes).with(NUMBER_START, bytes) }
    }

    /// At a stop, skimming goes on if the first of these that matches is a token, or a span that can be passed.
    #[must_use]
    pub const fn openers(self, openers: &'static [Opener]) -> Self {
        Self { openers: Openers::new(openers), ..self }
    }

    /// Words of these shapes are looked up. Unless `every_word` may have a paint, no others are looked at.
    const fn look_up(mut self, shapes: &[u64; 256], every_word: bool) -> Self {
        const FEW_LETTERS: usize = 2;
        let mut lower_case = 0;
        for_each_listed!(byte in b"\0-\xff", {
            if (every_word || shapes[byte] != 0) && self.is_word_byte(byte as u8) {
                self.shapes[byte] |= shapes[byte];
                lower_case += (byte as u8).is_ascii_lowercase() as usize;
                self.sets.insert(NOTABLE, byte);
            }
        });
        Self { has_plain_words: self.has_plain_words || every_word || lower_case > FEW_LETTERS, ..self }
    }

    const fn with(mut self, set: usize, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.sets.insert(set, byte) });
        self
    }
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
        self.sets.contains(LINE_STOP, byte) & self.minds_indentation
    }

    #[inline(always)]
    pub(super) const fn may_start_number(&self, byte: u8) -> bool {
        self.sets.contains(NUMBER_START, byte)
    }

    /// The paint of a word before this byte, if it is no keyword, number or label.
    #[inline(always)]
    pub(super) const fn plain_word_paint(&self, next: u8) -> Paint {
        if self.marks_label(next) { self.word_paint } else { self.by_next[next as usize].paint() }
    }

    #[inline(always)]
    pub(super) const fn marks_label(&self, byte: u8) -> bool {
        self.label.0 != Paint::NONE.0 && self.sets.contains(LABEL_MARK, byte)
    }

    /// Whether a token that begins with these two bytes is a stop.
    #[inline(always)]
    pub(super) const fn is_stop(&self, first: u8, second: u8) -> bool {
        self.stops.contains(ANYWHERE, first, second)
    }

    /// Whether these bytes are a space that is no token, and a stop.
    #[inline(always)]
    pub(super) const fn is_space_before_stop(&self, first: u8, second: u8, third: u8) -> bool {
        let is_plain = self.default.0 == Paint::NONE.0
            && !self.sets.contains(NOTABLE, b' ')
            && !self.sets.contains(LINE_STOP, b' ');
        is_plain & (first == b' ') & self.is_stop(second, third)
    }

    /// Whether these two bytes are a stop in the middle of a word.
    #[inline(always)]
    pub(super) const fn is_inner_stop(&self, first: u8, second: u8) -> bool {
        self.sets.contains(INNER_STOP, first) && self.is_stop(first, second)
    }

    #[inline(always)]
    const fn is_line_stop(&self, first: u8, second: u8) -> bool {
        self.stops.contains(AT_LINE_START, first, second)
    }
}
