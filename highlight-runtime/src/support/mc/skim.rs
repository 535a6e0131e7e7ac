//! The fast way through a context, while no keyword or delimiter is pending.
//!
//! Then mc's steps come to this: a delimiter may match, or else a keyword is painted and skipped. So a skim
//! finds the bytes where a rule can start, a block at a time, and halts only for what needs the steps.

use super::{Hit, Offset, Rules, Scanner, Shape, Text, Words};
use crate::support::{BLOCK, Batch, Block, Class, Paint, find_pair};

const LINE_FEED: Class = Class::new(b"\n");

/// Where a context's rules can start. It may name more places than that.
#[derive(Clone, Copy, Debug)]
pub struct Stops {
    anywhere: &'static Class,
    word_starts: Option<(&'static Class, &'static Class)>,
    line_starts: Option<&'static Class>,
    indented: Option<(&'static Class, &'static Class)>,
}

impl Stops {
    /// At each of these bytes.
    #[must_use]
    pub const fn at(anywhere: &'static Class) -> Self {
        Self { anywhere, word_starts: None, line_starts: None, indented: None }
    }

    /// Also at a byte of `first` that follows no byte of `word`.
    #[must_use]
    pub const fn word_starts(self, first: &'static Class, word: &'static Class) -> Self {
        Self { word_starts: Some((first, word)), ..self }
    }

    /// Also at a byte of `first` that begins a line.
    #[must_use]
    pub const fn line_starts(self, first: &'static Class) -> Self {
        Self { line_starts: Some(first), ..self }
    }

    /// Also at the start of a line that has some bytes of `indentation`, which lacks LF, and then one of `next`.
    #[must_use]
    pub const fn indented(self, indentation: &'static Class, next: &'static Class) -> Self {
        Self { indented: Some((indentation, next)), ..self }
    }

    /// Bit n says whether byte n is a stop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mask(&self, block: &Block, before: u8) -> u64 {
        let after = |class: &Class| block.mask(class) << 1 | u64::from(class.contains(before));
        let mut stops = block.mask(self.anywhere);
        if let Some((first, word)) = self.word_starts {
            stops |= block.mask(first) & !(block.mask(word) << 1 | u64::from(word.contains(before)));
        }
        if self.line_starts.is_none() && self.indented.is_none() {
            return stops;
        }
        let line_starts = after(&LINE_FEED);
        if let Some(first) = self.line_starts {
            stops |= block.mask(first) & line_starts;
        }
        if let Some((indentation, next)) = self.indented {
            // Adding a bit at the start of a run of bits carries it to the end of the run.
            let indentation = block.mask(indentation);
            let starts = line_starts & indentation;
            let (ends, runs_on) = indentation.overflowing_add(starts);
            let last_start = (u64::from(runs_on) << 63) >> (starts | 1).leading_zeros();
            stops |= if ends & !indentation & block.mask(next) == 0 { last_start } else { starts };
        }
        stops
    }
}

/// The paints of keywords that are one byte long.
#[derive(Clone, Copy, Debug)]
pub struct Bytes([Paint; 256]);

impl Bytes {
    /// Each byte of a group gets the group's paint.
    #[must_use]
    pub const fn new(mut groups: &[(&[u8], Paint)]) -> Self {
        let mut paints = [Paint::NONE; 256];
        while let [(group, paint), later_groups @ ..] = groups {
            let mut bytes = *group;
            while let [byte, later @ ..] = bytes {
                paints[*byte as usize] = *paint;
                bytes = later;
            }
            groups = later_groups;
        }
        Self(paints)
    }
}

/// What a skim does after a stop.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Flow {
    /// Go on to the next.
    Continue,
    /// Leave this byte to the step logic.
    Halt,
}

/// Paints keywords for [`Scanner::skim`].
#[derive(Debug)]
pub struct Skim<'s, 't, R: Rules> {
    /// For matching.
    pub text: &'s mut Text<'t, R>,
    batch: &'s mut Batch,
    origin: usize,
    stop: Offset,
    /// Where the text that has the context's paint begins.
    painted: Offset,
    paint: Paint,
}

impl<'t, R: Rules> Skim<'_, 't, R> {
    /// Paints the word at `at` if it is in the table. Its left test has passed, and no other rule starts here.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn word(&mut self, at: Offset, words: &Words) -> Flow {
        let (end, paint) = self.text.word(at, words);
        if self.paint == Paint::NONE {
            // Without a branch, which could not be predicted.
            self.push(at, end, paint);
            self.painted = core::hint::select_unpredictable(paint == Paint::NONE, self.painted, end);
        } else if paint != Paint::NONE {
            self.paint(at, end, paint);
        }
        Flow::Continue
    }

    /// Paints the byte at `at`, where a keyword of that one byte always wins.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn byte(&mut self, at: Offset, byte: u8, paints: &Bytes) -> Flow {
        self.keyword(at, |_, at| Hit::plain(at + 1, paints.0[usize::from(byte)]))
    }

    /// Paints the keyword that `choose` finds at `at`, if any, unless there is more to it than that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn keyword(
        &mut self,
        at: Offset,
        choose: impl FnOnce(&mut Text<'t, R>, Offset) -> Option<Hit>,
    ) -> Flow {
        match choose(self.text, at) {
            // mc misses the end of a keyword that a NUL follows.
            Some(hit) if hit.shape != Shape::Plain || self.text.byte(hit.end) == 0 => return Flow::Halt,
            Some(hit) => self.paint(at, hit.end, hit.paint),
            None => {}
        }
        Flow::Continue
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn paint(&mut self, start: Offset, end: Offset, paint: Paint) {
        if self.paint != Paint::NONE {
            self.push(self.painted, start, self.paint);
        }
        self.push(start, end, paint);
        self.painted = end;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, start: Offset, end: Offset, paint: Paint) {
        self.batch.push(self.origin + start.cast_unsigned(), self.origin + end.cast_unsigned(), paint);
    }

    /// Gives the offset that it halted at.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        &mut self,
        mut base: Offset,
        stops: &Stops,
        mut visit: impl FnMut(&mut Self, Offset, u8) -> Flow,
    ) -> Offset {
        while base < self.stop {
            let block = Block::load(self.text.bytes, base.cast_unsigned());
            let mut mask = stops.mask(&block, self.text.byte(base - 1));
            if self.stop - base < BLOCK as Offset {
                mask &= (1 << (self.stop - base)) - 1;
            }
            while mask != 0 {
                let at = base + mask.trailing_zeros() as Offset;
                mask &= mask - 1;
                if at >= self.painted
                    && (!self.batch.has_room() || visit(self, at, self.text.byte(at)) == Flow::Halt)
                {
                    return at;
                }
            }
            base += BLOCK as Offset;
        }
        self.stop
    }
}

impl<'t, R: Rules> Scanner<'t, R> {
    /// Visits each stop of a context that has this `paint`, until a visit halts or the batch is full.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim(
        &mut self,
        paint: Paint,
        stops: &Stops,
        visit: impl FnMut(&mut Skim<'_, 't, R>, Offset, u8) -> Flow,
    ) {
        let (origin, stop, painted) = (self.origin, self.stop, self.token_start);
        let mut skim =
            Skim { text: &mut self.text, batch: &mut self.cursor.batch, origin, stop, painted, paint };
        self.at = skim.run(self.at, stops, visit);
        self.token_start = skim.painted;
    }

    /// Moves on to the next of these bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to(&mut self, bytes: &Class) {
        self.at =
            bytes.find(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned()).cast_signed();
    }

    /// Moves on to the next of this pair of bytes, neither of which is LF.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to_pair(&mut self, pair: [u8; 2]) {
        self.at = find_pair(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned(), pair)
            .cast_signed();
    }
}
