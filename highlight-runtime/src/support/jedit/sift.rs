//! Sifting: a skip that colours the keywords and the simple spans that it meets, such as the tags in a doc comment.

use super::{Features, Scan, Skip};
use crate::support::class::for_each_listed;
use crate::support::keywords::SHORT;
use crate::support::skim::{Openers, padded_window_at, seek};
use crate::support::vector::{ByTable, ByteSets, Classifier, Shuffle};
use crate::support::{Cursor, Keywords, Opener, Paint};

// The sets in `Sift::words`.
const KEYWORD_START: usize = 0;
const QUIET: usize = 1;

/// What a set's [`Skip`] stops at, and what can be coloured there without the rules. Bytes are listed as for
/// [`Class::new`](crate::support::Class::new), and are all ASCII.
#[derive(Clone, Copy, Debug)]
pub struct Sift {
    stops: ByteSets<1>,
    pair: [u8; 2],
    words: ByteSets<2>,
    keywords: &'static Keywords,
    openers: Openers,
}

impl Sift {
    /// Stops at each of these bytes.
    #[must_use]
    pub const fn to(stops: &[u8]) -> Self {
        let (empty, words) = (ByteSets::EMPTY, ByteSets::EMPTY);
        let mut sift = Self {
            stops: empty,
            pair: [0; 2],
            words,
            keywords: &Keywords::EMPTY,
            openers: Openers::new(&[]),
        };
        for_each_listed!(byte in stops, { sift.stops.insert(0, byte) });
        sift
    }

    /// Also stops at these two bytes.
    #[must_use]
    pub const fn or_pair(self, pair: [u8; 2]) -> Self {
        Self { pair, ..self }
    }

    /// Looks up the words that begin with one of `starts` and go on with `quiet`, at none of which a rule can apply.
    #[must_use]
    pub const fn keywords(mut self, keywords: &'static Keywords, starts: &[u8], quiet: &[u8]) -> Self {
        for_each_listed!(byte in starts, { self.words.insert(KEYWORD_START, byte) });
        for_each_listed!(byte in quiet, { self.words.insert(QUIET, byte) });
        Self { keywords, ..self }
    }

    /// At a stop, it goes on if the first of these that matches is a token, or a span that can be passed.
    #[must_use]
    pub const fn openers(self, openers: &'static [Opener]) -> Self {
        Self { openers: Openers::new(openers), ..self }
    }
}

impl<F: Features> Scan<'_, F> {
    /// [`Self::skip`], which goes on past what a `Sift` can colour. Like a skim, each closure gets code of its own.
    #[inline(always)]
    pub fn sift<'s>(&mut self, skip: &Skip, sift: impl Fn() -> &'s Sift) -> u8 {
        if self.may_skip(skip) {
            let stop = match Shuffle::detect() {
                Some(shuffle) => shuffle.enable(
                    #[inline(always)]
                    || self.sift_using(sift(), shuffle),
                ),
                None => self.sift_by_table(sift()),
            };
            self.skip_to(skip, stop);
        }
        self.byte()
    }

    #[inline(never)]
    fn sift_by_table(&mut self, sift: &Sift) -> usize {
        self.sift_using(sift, ByTable)
    }

    /// Moves to the end of the last token that it could colour, and returns the stop after that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sift_using(&mut self, sift: &Sift, classifier: impl Classifier) -> usize {
        let Cursor { text, pos: mut from, .. } = self.cursor;
        let to = if self.span.no_line_break { self.line_end() } else { self.last };
        let may_color = self.has_depth() && !self.has_split;
        loop {
            let stop = seek(classifier, text, from..to, &sift.stops, sift.pair);
            let Some(&[before, first]) =
                text.get(stop.wrapping_sub(1)..stop.wrapping_add(1)).filter(|_| stop < to)
            else {
                return stop.min(to);
            };
            let follows_word = stop > self.word && (self.set.word.contains(before) | !before.is_ascii());
            let token = if !(may_color && self.cursor.batch.has_room()) {
                None
            } else if sift.words.contains(KEYWORD_START, first) {
                self.keyword_at(sift, classifier, stop).filter(|_| !follows_word)
            } else {
                self.opener_at(sift, classifier, stop, to, follows_word)
            };
            let Some((end, paint)) = token else { return stop };
            self.cursor.batch.push(self.word, stop, self.set.default);
            self.cursor.batch.append(stop..end, paint);
            (self.word, self.cursor.pos, self.blank, from) = (end, end, false, end);
        }
    }

    /// The end and the paint of the word at `start`, unless a rule may apply in it or right after it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keyword_at(&self, sift: &Sift, classifier: impl Classifier, start: usize) -> Option<(usize, Paint)> {
        let mut spare = None;
        let [block @ .., _] = padded_window_at(self.cursor.text, start, &mut spare);
        let quiet = classifier.members::<QUIET, 2>(&classifier.load(block, &sift.words), &sift.words);
        let length = (quiet as u16 | 1).trailing_ones() as usize;
        let next = block[length % (2 * SHORT)];
        let is_over = next.is_ascii()
            & !self.set.word.contains(next)
            & !sift.stops.contains(0, next)
            & (next != sift.pair[0]);
        // An escape by itself would take the next byte into the word.
        let chunk = block.first_chunk().filter(|_| is_over & (length > 1))?;
        Some((start + length, sift.keywords.get_short_or(chunk, length, self.set.default)))
    }

    /// The end and the paint of the token or span that begins at `start`, unless it needs the rules.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn opener_at(
        &mut self,
        sift: &Sift,
        classifier: impl Classifier,
        start: usize,
        to: usize,
        follows_word: bool,
    ) -> Option<(usize, Paint)> {
        let text = self.cursor.text;
        let opener = sift
            .openers
            .find(classifier, text, start)
            .filter(|opener| opener.may_follow_any_word() | !follows_word)?;
        let end = opener.end(classifier, text, start, to)?;
        if F::ESCAPES && opener.pass.is_some() {
            (self.escape, self.escape_line) = (self.set.escape, end);
        }
        Some((end, opener.paint))
    }
}
