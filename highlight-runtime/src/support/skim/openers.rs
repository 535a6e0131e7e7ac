//! The stops that skimming gets past by itself: tokens of several bytes, and comments and strings with nothing
//! inside that needs a rule. Leaving the skim for each of those would cost more than all the text between them.

use core::ops::Range;

use super::window::padded_window_at;
use crate::support::Paint;
use crate::support::class::for_each_listed;
use crate::support::vector::{BLOCK, ByteSets, Classifier, fetch_ahead};

/// Text of one to four bytes at a stop, and what begins with it. Its first byte is no word byte.
#[derive(Clone, Copy, Debug)]
pub struct Opener {
    text: &'static [u8],
    /// [`Paint::NONE`] if the rules must take over.
    pub(in crate::support) paint: Paint,
    pub(in crate::support) pass: Option<&'static Pass>,
    /// The bytes of a word before it that make it need the rules. `None` stands for all.
    word_stops: Option<&'static [u8]>,
}

impl Opener {
    /// The most bytes in its text.
    pub const LONGEST: usize = 4;
    /// The most that a `Skim` can have.
    pub const MOST: usize = BLOCK / Self::LONGEST;

    /// The text is a token.
    #[must_use]
    pub const fn token(text: &'static [u8], paint: Paint) -> Self {
        Self { text, paint, pass: None, word_stops: Some(b"") }
    }

    /// The text begins a span, all of which has one paint.
    #[must_use]
    pub const fn span(text: &'static [u8], paint: Paint, pass: &'static Pass) -> Self {
        Self { pass: Some(pass), ..Self::token(text, paint) }
    }

    /// The text needs the rules, although a later opener matches it too.
    #[must_use]
    pub const fn stop(text: &'static [u8]) -> Self {
        Self::token(text, Paint::NONE)
    }

    /// It needs the rules if a word comes right before it.
    #[must_use]
    pub const fn unless_after_word(self) -> Self {
        Self { word_stops: None, ..self }
    }

    /// The same, but only if that word holds one of these very bytes, such as the `L` that may begin `L"wide"`.
    #[must_use]
    pub const fn unless_after_word_with(self, bytes: &'static [u8]) -> Self {
        Self { word_stops: Some(bytes), ..self }
    }

    /// Whether it needs no rule after any word at all.
    #[inline(always)]
    pub(in crate::support) fn may_follow_any_word(&self) -> bool {
        self.word_stops.is_some_and(<[u8]>::is_empty)
    }

    /// Whether it needs no rule after this word.
    #[cold]
    pub(super) fn may_follow(&self, word: &[u8]) -> bool {
        self.word_stops.is_some_and(|stops| word.iter().all(|byte| stops.iter().all(|stop| stop != byte)))
    }

    /// Where the token or the span ends that begins with this at `start`. `None` if the rules are needed, or if it
    /// does not end by `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::support) fn end(
        &self,
        classifier: impl Classifier,
        text: &[u8],
        start: usize,
        to: usize,
    ) -> Option<usize> {
        let body = start + self.text.len();
        match self.pass {
            Some(pass) => pass.end(classifier, text, body, to),
            None => (self.paint != Paint::NONE && body <= to).then_some(body),
        }
    }
}

/// A list of openers, laid out so that all are compared at once.
#[derive(Clone, Copy, Debug)]
pub(in crate::support) struct Openers {
    list: &'static [Opener],
    /// [`Opener::LONGEST`] bytes for each opener.
    texts: [u8; BLOCK],
    /// A bit for each of those bytes that is past the end of its opener.
    unused: u64,
}

impl Openers {
    pub const fn new(list: &'static [Opener]) -> Self {
        let (mut texts, mut unused, mut at) = ([0; BLOCK], 0, 0);
        while at < list.len() * Opener::LONGEST {
            let (text, offset) = (list[at / Opener::LONGEST].text, at % Opener::LONGEST);
            if offset < text.len() {
                texts[at] = text[offset];
            } else {
                unused |= 1 << at;
            }
            at += 1;
        }
        Self { list, texts, unused }
    }

    /// The first that matches at `start`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn find(&self, classifier: impl Classifier, text: &[u8], start: usize) -> Option<&'static Opener> {
        if self.list.is_empty() {
            return None;
        }
        let ahead: [u8; Opener::LONGEST] = *text.split_at_checked(start)?.1.first_chunk()?;
        let mut differences = self.texts;
        for chunk in differences.as_chunks_mut().0 {
            *chunk = (u32::from_ne_bytes(*chunk) ^ u32::from_ne_bytes(ahead)).to_ne_bytes();
        }
        let same = classifier.equal(&classifier.load(&differences, &ByteSets::<0>::EMPTY), 0) | self.unused;
        let same = same & same >> 1;
        let matching = same & same >> 2 & 0x1111_1111_1111_1111;
        self.list.get(matching.trailing_zeros() as usize / Opener::LONGEST)
    }
}

/// How to pass over the rest of a span: search for its end, and give up at anything else that a rule cares about.
#[derive(Debug)]
pub struct Pass {
    /// The bytes to give up at, and a closer of one byte. All are ASCII.
    sought: ByteSets<1>,
    /// The start of a longer closer.
    pair: [u8; 2],
    /// The closer as a little-endian number, and a mask of its bytes.
    closer: u32,
    closer_mask: u32,
    /// How many of those bytes belong to the span.
    closer_length: u8,
    escape: u8,
}

impl Pass {
    /// A span that ends after this ASCII text of up to [`Opener::LONGEST`] bytes.
    #[must_use]
    pub const fn until(mut closer: &[u8]) -> Self {
        // NUL stands for no pair and no escape. In a text that has it, giving up needlessly does no harm.
        let (sought, closer_length) = (ByteSets::EMPTY, closer.len() as u8);
        let mut pass = Self { sought, pair: [0; 2], closer: 0, closer_mask: 0, closer_length, escape: 0 };
        match *closer {
            [only] => pass.sought.insert(0, only as usize),
            [first, second, ..] => pass.pair = [first, second],
            [] => {}
        }
        while let [rest @ .., last] = closer {
            (pass.closer, pass.closer_mask) = (pass.closer << 8 | *last as u32, pass.closer_mask << 8 | 0xff);
            closer = rest;
        }
        pass
    }

    /// A span that ends with its line.
    #[must_use]
    pub const fn until_line_end() -> Self {
        Self { closer_length: 0, ..Self::until(b"\n") }
    }

    /// Gives up at these ASCII bytes, which are listed as for `Class::new`. But an LF among them ends the span.
    #[must_use]
    pub const fn unless(mut self, bytes: &[u8]) -> Self {
        for_each_listed!(byte in bytes, { self.sought.insert(0, byte) });
        self
    }

    /// Gives up at a closer that comes right after this byte. An escape anywhere else changes no colour.
    #[must_use]
    pub const fn unless_escaped_by(self, escape: u8) -> Self {
        Self { escape, ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(&self, classifier: impl Classifier, text: &[u8], body: usize, to: usize) -> Option<usize> {
        let stop = seek(classifier, text, body..to, &self.sought, self.pair);
        let [before, ahead @ ..] =
            *text.get(stop - 1..stop + Opener::LONGEST)?.first_chunk::<{ Opener::LONGEST + 1 }>()?;
        let end = stop + usize::from(self.closer_length);
        if u32::from_le_bytes(ahead) & self.closer_mask == self.closer && before != self.escape && end <= to {
            return Some(end);
        }
        (ahead[0] == b'\n' && self.sought.contains(0, b'\n') && stop <= to).then_some(stop)
    }
}

/// The first byte from the start of `range` on that is in a set of ASCII bytes, or that begins a pair. If the range
/// has none, the result is at or after its end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::support) fn seek(
    classifier: impl Classifier,
    text: &[u8],
    Range { start: mut at, end }: Range<usize>,
    set: &ByteSets<1>,
    pair: [u8; 2],
) -> usize {
    let mut spare = None;
    loop {
        let window = padded_window_at(text, at, &mut spare);
        fetch_ahead(window);
        let hits = classifier.seek(window, set, pair);
        if hits != 0 {
            return at + hits.trailing_zeros() as usize;
        }
        at += BLOCK;
        if at > end {
            return at;
        }
    }
}
