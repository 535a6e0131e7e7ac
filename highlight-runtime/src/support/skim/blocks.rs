//! Going through the text a block at a time.
//!
//! Which kind of token comes next cannot be predicted, so nothing here branches on it. Masks give where the
//! tokens start and end, each is written to the batch, and the batch's length grows only if it is worth keeping.

use core::hint::{black_box, select_unpredictable};

use super::window::{STRIDE, Window, padded_window_at, window_at};
use super::{Entry, Skim};
use crate::support::vector::{BLOCK, ByTable, Classifier, fetch_ahead};
use crate::support::{Batch, Cursor, Keywords, Paint, Places, rarely};

/// The text to skim.
#[derive(Clone, Copy)]
pub(in crate::support) struct Request {
    /// A word that begins here is taken to be whole.
    pub from: usize,
    /// The end of a line, before or after its LF, or another place that is inside no word and no merged run.
    pub to: usize,
    /// Whether the stops for the start of a line hold at `from`.
    pub is_line_start: bool,
    /// Whether a word that touches a stop is always left to the rules.
    pub leaves_word: bool,
    /// Whether openers may be passed. If not, all are left to the rules.
    pub may_pass: bool,
}

/// Where skimming ended: at a stop, at the end of the request, or when the batch was short of room.
#[derive(Clone, Copy)]
pub(in crate::support) struct Stop {
    /// All before this is coloured. If it is before `at`, only word bytes lie between the two.
    pub word: usize,
    pub at: usize,
    /// The tokens in the batch that have the paint [`Skim::UNDECIDED`].
    pub undecided: Places,
    /// The end of the last span that was passed, or 0.
    pub last_span: usize,
}

impl Skim {
    /// Adds the simple tokens up to the next stop to the cursor's batch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::support) fn run<C: Classifier>(
        &self,
        classifier: C,
        cursor: &mut Cursor<'_>,
        request: Request,
    ) -> Stop {
        if C::IS_BY_TABLE {
            self.run_by_table(cursor, request)
        } else {
            self.run_inlined(classifier, cursor, request)
        }
    }

    /// All grammars share this one copy.
    #[inline(never)]
    fn run_by_table(&self, cursor: &mut Cursor<'_>, request: Request) -> Stop {
        self.run_inlined(ByTable, cursor, request)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_inlined(&self, classifier: impl Classifier, cursor: &mut Cursor<'_>, request: Request) -> Stop {
        let Cursor { text, ref mut batch, .. } = *cursor;
        let first = batch.len();
        let mut writer =
            Writer { skim: self, batch, request, count: first, painted: request.from, last_span: 0 };
        let (word, at) = writer.skim(text, classifier);
        let last_span = writer.last_span;
        self.look_up_words(classifier, text, batch, first);
        let undecided =
            if self.has_undecided { batch.places_of(Self::UNDECIDED, first, classifier) } else { 0 };
        Stop { word, at, undecided, last_span }
    }
}

/// The start of the word that comes right before `at`, or else `at`.
#[inline(always)]
const fn start_of_word(words: u64, at: usize) -> usize {
    at - (words << 1 << (STRIDE - at)).leading_ones() as usize
}

/// Writes tokens to the batch.
struct Writer<'w> {
    skim: &'w Skim,
    batch: &'w mut Batch,
    request: Request,
    last_span: usize,
    /// The batch's length, kept here so that it stays in a register.
    count: usize,
    /// The end of the last token, if [`Self::paints_gaps`].
    painted: usize,
}

impl Writer<'_> {
    /// Whether the text between tokens needs tokens too, because the context has a colour of its own.
    #[inline(always)]
    fn paints_gaps(&self) -> bool {
        self.skim.default != Paint::NONE
    }

    /// Returns [`Stop::word`] and [`Stop::at`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim(&mut self, text: &[u8], classifier: impl Classifier) -> (usize, usize) {
        let Request { from: mut base, to, mut is_line_start, .. } = self.request;
        let (lines, mut spare) = (text.get(..to).unwrap_or_default(), None);
        let (word, at) = loop {
            // `edge` has a bit for `to`, if that is in the block.
            let (window, edge) = match window_at(lines, base) {
                Some(window) => (window, 0),
                None => {
                    let edge = 1_u64.unbounded_shl(to.saturating_sub(base) as u32);
                    (padded_window_at(text, base, &mut spare), edge)
                }
            };
            fetch_ahead(window);
            let tokens = self.skim.tokens(classifier, window, is_line_start);
            // A word that touches the limit may go on, or be part of what stops there.
            let stops = tokens.stops | edge;
            let (limit, length) = if stops == 0 {
                (STRIDE, start_of_word(tokens.words, STRIDE))
            } else {
                rarely();
                let limit = stops.trailing_zeros() as usize;
                (limit, if edge == 1 << limit { limit } else { start_of_word(tokens.words, limit) })
            };
            if let Some(at) = self.write(window, base, tokens.starts & ((1 << length) - 1), tokens.ends) {
                let (word, at) = (base + start_of_word(tokens.words, at), base + at);
                if let Some(end) = self.pass_opener(classifier, text, word, at) {
                    (base, is_line_start) = (end, false);
                    continue;
                }
                break (self.take_back_word(word, at), at);
            } else if stops != 0 {
                // The word that touches the limit was not written, so nothing has asked whether it is a stop itself.
                let is_stop = self.skim.is_stop(window[length % BLOCK], window[length % BLOCK + 1]);
                break (base + length, base + if is_stop { length } else { limit });
            } else if length == 0 {
                break (base, base);
            }
            (base, is_line_start) = (base + length, tokens.line_starts >> length & 1 != 0);
        };
        self.batch.set_len(self.count);
        if self.paints_gaps() {
            self.batch.push(self.painted, word, self.skim.default);
        }
        (word, at)
    }

    /// Writes tokens until one is a stop or the batch is short of room, and then returns where that one starts.
    /// This is the hottest loop of all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&mut self, window: &Window, base: usize, mut starts: u64, mut ends: u64) -> Option<usize> {
        // Short of registers, the optimiser would work out the address of a known table again for each token.
        let (skim, tables) = (self.skim, black_box(self.skim));
        while starts != 0 {
            let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
            let (first, second) = (window[start], window[start + 1]);
            if self.count > Batch::CAPACITY - Batch::ROOM || tables.is_stop(first, second) {
                return Some(start);
            }
            let plain_word = if skim.has_marks {
                tables.by_next[usize::from(window[end])]
            } else {
                Entry::new(skim.word_paint, skim.default)
            };
            let is_listed = !skim.has_plain_words
                || tables.shapes[usize::from(first)] >> Keywords::shape(second, end.wrapping_sub(start)) & 1
                    != 0;
            // The entry of a word's first byte is zero.
            let entry = Entry(
                tables.by_first[usize::from(first)].0 | select_unpredictable(is_listed, 0, plain_word.0),
            );
            if self.paints_gaps() {
                self.batch.put(self.count, self.painted..base + start, skim.default);
                self.count += usize::from(entry.is_kept() & (self.painted < base + start));
                self.painted = select_unpredictable(entry.is_kept(), base + end, self.painted);
            }
            self.batch.put(self.count, base + start..base + end, entry.paint());
            self.count += usize::from(entry.is_kept());
            (starts, ends) = (starts & (starts - 1), ends & ends.wrapping_sub(1));
        }
        None
    }

    /// Writes the token or the whole span that begins at a stop, if no rule is needed for it, and returns its end.
    /// `word..start` is the word before it, if any.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pass_opener(
        &mut self,
        classifier: impl Classifier,
        text: &[u8],
        word: usize,
        start: usize,
    ) -> Option<usize> {
        if self.count > Batch::CAPACITY - Batch::ROOM || !self.request.may_pass {
            return None;
        }
        let opener = self.skim.openers.find(classifier, text, start)?;
        if (word < start) & !opener.may_follow_any_word() && !opener.may_follow(text.get(word..start)?) {
            return None;
        }
        let end = opener.end(classifier, text, start, self.request.to)?;
        if self.paints_gaps() {
            self.batch.put(self.count, self.painted..start, self.skim.default);
            self.count += usize::from(self.painted < start);
            self.painted = end;
        }
        self.batch.put(self.count, start..end, opener.paint);
        self.count += 1;
        self.last_span = if opener.pass.is_some() { end } else { self.last_span };
        Some(end)
    }

    /// Removes the token of the word `word..stop` if the rules want that word. Returns where colouring has got to.
    #[inline(always)]
    fn take_back_word(&mut self, word: usize, stop: usize) -> usize {
        if !self.request.leaves_word {
            return stop;
        }
        if word < stop && self.count > self.batch.len() && self.batch.get(self.count - 1).0.start == word {
            (self.count, self.painted) = (self.count - 1, word);
        }
        word
    }
}
