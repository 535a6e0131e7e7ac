//! Passing over text that all has the default paint, such as the body of a comment.

use super::units::Unit;
use super::{Bytes, Features, Scan, Span};
use crate::BARE_METAL;
use crate::support::{Block, Class, Cursor};

/// Where a set may need its rules. All text between has the default paint.
#[derive(Clone, Copy, Debug)]
pub struct Skip {
    stops: Class,
    pairs: Option<(Class, Class)>,
    word_stops: Option<Bytes>,
    minds_lines: bool,
    minds_indent: bool,
    spares_indent: bool,
}

impl Skip {
    /// Stops at each of these bytes, listed as for [`Class::new`].
    #[must_use]
    pub const fn to(stops: &[u8]) -> Self {
        Self {
            stops: Class::new(stops),
            pairs: None,
            word_stops: None,
            minds_lines: false,
            minds_indent: false,
            spares_indent: false,
        }
    }

    /// Also stops at one of `first` that is followed by one of `second`.
    #[must_use]
    pub const fn or_pair(self, first: &[u8], second: &[u8]) -> Self {
        Self { pairs: Some((Class::new(first), Class::new(second))), ..self }
    }

    /// For a set in which words matter. At these stops, and at any past ASCII, the word before is left to the rules.
    #[must_use]
    pub const fn minding_words_at(self, stops: &[u8]) -> Self {
        Self { word_stops: Some(Bytes::new(stops)), ..self }
    }

    /// Also stops at LF, if the innermost span ends with the line.
    #[must_use]
    pub const fn minding_lines(self) -> Self {
        Self { minds_lines: true, ..self }
    }

    /// Finds out whether a stop is the first thing on its line.
    #[must_use]
    pub const fn minding_indent(self) -> Self {
        Self { minds_indent: true, ..self }
    }

    /// Leaves the start of each line to the rules. LF must be among the stops.
    #[must_use]
    pub const fn sparing_indent(self) -> Self {
        Self { spares_indent: true, ..self }
    }
}

impl<F: Features> Scan<'_, F> {
    /// Moves to the next place where a rule may apply, and returns [`Self::byte`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip(&mut self, skip: &Skip) -> u8 {
        if self.may_skip(skip) {
            self.skip_to(skip, self.next_stop(skip, self.span, self.cursor.pos));
        }
        self.byte()
    }

    #[inline(always)]
    pub(super) fn may_skip(&self, skip: &Skip) -> bool {
        self.may_pass_words()
            && !(skip.spares_indent && self.is_in_indent())
            && (skip.word_stops.is_none() || self.word == self.cursor.pos)
    }

    /// Moves to a stop, over text in which there is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn skip_to(&mut self, skip: &Skip, to: usize) {
        let Cursor { text, pos: from, .. } = self.cursor;
        let is_word_stop =
            |stops: &Bytes| text.get(to).is_some_and(|&stop| stops.contains(stop) || !stop.is_ascii());
        let word =
            if skip.word_stops.as_ref().is_some_and(is_word_stop) { self.start_of_word(to) } else { to };
        if skip.minds_indent {
            self.catch_up_indent(from, word);
        }
        if skip.word_stops.is_some() {
            self.paint_up_to(word, self.set.default);
        }
        self.blank &= (skip.minds_indent || to == from) && word == to;
        self.cursor.pos = to;
    }

    /// [`Self::open`], for a body that has this `Skip`. If the first stop in it is the span's end, as in most
    /// comments and strings, the whole span is coloured at once and never entered.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn open_or_pass(&mut self, span: &'static Span<F>, end: Option<&[u8]>, skip: &Skip) {
        self.settle();
        let (text, start, body) = (self.cursor.text, self.cursor.pos, self.matched);
        if body == start || self.has_split || self.span.no_word_break || !self.has_depth() {
            return self.open(span);
        }
        let stop = self.next_stop(skip, span, body);
        let rest = text.get(stop..).unwrap_or_default();
        let after = match (rest.first(), end) {
            (None | Some(b'\n'), _) if span.no_line_break => Some(stop),
            (_, Some(end)) if begins_with(rest, end) => Some(stop + end.len()),
            _ => None,
        };
        let batch = &mut self.cursor.batch;
        self.blank = false;
        let Some(after) = after else {
            if !span.seamless {
                batch.append(start..body, span.delimiters);
                self.word = body;
            }
            self.cursor.pos = body;
            return self.push(span);
        };
        if span.delimiters == span.body.default {
            batch.append(start..after, span.delimiters);
        } else {
            batch.append(start..body, span.delimiters);
            batch.push(body, stop, span.body.default);
            batch.push(stop, after, span.delimiters);
        }
        (self.word, self.cursor.pos) = (after, after);
        self.set_escape(self.set.escape);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_stop(&self, skip: &Skip, span: &Span<F>, from: usize) -> usize {
        // In a span that goes on past the line, seek NUL in place of LF. That spares a second copy of the search,
        // and a needless stop is harmless.
        let line_feed = skip.minds_lines.then_some(if span.no_line_break { b'\n' } else { 0 });
        skip.stops.find_or_pair(self.cursor.text, from..self.last, line_feed, skip.pairs.as_ref())
    }

    /// False where the end of a word changes the state, so that the steps must see each one.
    #[inline]
    pub(super) fn may_pass_words(&self) -> bool {
        !(F::MARK_FOLLOWING && self.following.is_some() || F::NO_WORD_BREAK && self.span.no_word_break)
    }

    /// Whether the rules for the start of a line may still apply.
    #[inline]
    pub(super) fn is_in_indent(&self) -> bool {
        self.blank | self.at_indent()
    }

    /// Where the word that reaches `end` began.
    #[inline(always)]
    fn start_of_word(&mut self, end: usize) -> usize {
        match self.cursor.text.get(end.wrapping_sub(1)) {
            Some(&byte) if byte.is_ascii() && !self.set.word.contains(byte) => end,
            _ => self.walk_back_over_word(end),
        }
    }

    #[inline(never)]
    fn walk_back_over_word(&mut self, end: usize) -> usize {
        let (text, mut start) = (self.cursor.text, end);
        while start > self.word {
            match text.get(start - 1) {
                Some(&byte) if self.set.word.contains(byte) => start -= 1,
                Some(0x80..) if self.set.joins(Unit::before::<F>(text, start)) => {
                    start -= Unit::before::<F>(text, start).length;
                    self.has_split = true;
                }
                _ => break,
            }
        }
        start
    }

    /// Updates the indent after a jump over text in which no rule saw white space.
    #[inline]
    pub(super) fn catch_up_indent(&mut self, from: usize, to: usize) {
        if F::INDENT && to > from {
            self.blank = self.is_first_on_line(from, to);
            if self.blank {
                self.indent = to;
            }
        }
    }

    /// Whether only white space comes before `at` on its line, given that `blank` holds for `from`.
    #[inline]
    pub(super) fn is_first_on_line(&self, from: usize, at: usize) -> bool {
        match self.cursor.text.get(from..at).unwrap_or_default() {
            [.., b'\n'] => true,
            [.., b'!'..=b'~'] | [.., b'!'..=b'~', b' '] => false,
            _ => self.follows_only_blanks(from, at),
        }
    }

    #[inline(never)]
    fn follows_only_blanks(&self, from: usize, mut at: usize) -> bool {
        let text = self.cursor.text;
        at = start_of_spaces(text, from, at);
        while at > from {
            at -= match text.get(at - 1) {
                Some(b' ' | b'\t') => 1,
                Some(b'\n') => return true,
                Some(b'!'..=b'~') => return false,
                _ => match Unit::before::<F>(text, at) {
                    unit if unit.is_whitespace::<F>() => unit.length,
                    _ => return false,
                },
            };
        }
        self.blank
    }
}

/// `starts_with`, without the call that costs more than comparing a short `prefix`.
#[inline(always)]
fn begins_with(text: &[u8], prefix: &[u8]) -> bool {
    prefix.iter().enumerate().all(|(index, byte)| text.get(index) == Some(byte))
}

/// Where the spaces before `at` begin, or `from` if that is later. It may stop short of that place.
#[inline(always)]
fn start_of_spaces(text: &[u8], from: usize, at: usize) -> usize {
    // The length of an indentation is hard to predict, so a loop would be slow.
    const SPACE: Class = Class::new(b" ");
    match text.get(..at).and_then(<[u8]>::last_chunk).filter(|_| !BARE_METAL) {
        Some(&block) => from.max(at - Block(block).mask(&SPACE).leading_ones() as usize),
        None => at,
    }
}
