//! The fast ways through a context, while no keyword or delimiter is pending.
//!
//! A context with few rules *skips* to the next byte at which one can start. A context with many is *skimmed*:
//! its whole words and one-byte keywords need none of mc's steps.

use super::{Offset, Rules, Scanner, Slot, WidePaint};
use crate::support::skim::{self, Request, Skimmer, Stop};
use crate::support::vector::Classifier;
use crate::support::{Class, Skim, find_pair};

/// Rare bytes without which some rules cannot match, as `+()` cannot without its bracket. Those rules could start
/// at any word, so a skim leaves them out and keeps away from their anchors.
#[derive(Clone, Copy, Debug)]
pub struct Anchors {
    /// Each of these is an anchor.
    pub bytes: &'static Class,
    /// So is a byte of the first set before one of the second.
    pub pairs: Option<&'static (Class, Class)>,
    /// The bytes that a match can have before its anchor, and the skim's word bytes. LF is not among them.
    pub before: &'static Class,
    /// Where the next anchor is remembered.
    pub slot: Slot,
}

impl<R: Rules> Skimmer for Scanner<'_, R> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_using(&mut self, skim: &Skim, classifier: impl Classifier) {
        let context = self.context;
        loop {
            self.skim_once(skim, classifier);
            if self.context != context
                || !self.can_skim()
                || self.at >= self.stop
                || !self.cursor.batch.has_room()
            {
                return;
            }
            self.paint(context.facts().paint);
        }
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// Skims to the next stop, and takes the steps there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_once(&mut self, skim: &Skim, classifier: impl Classifier) {
        if !self.pass_rest_of_word(skim) {
            return self.advance_from(self.at);
        }
        // The skim paints the context's own text too.
        self.paint(WidePaint::NONE);
        let (floor, is_line_start) = (self.at, self.text.byte(self.at - 1) == b'\n');
        let (from, to) = (self.absolute(self.at), self.absolute(self.stop));
        let request = Request { from, to, is_line_start, leaves_word: false, may_pass: true };
        let first = self.cursor.batch.len();
        let Stop { word, at, .. } = skim.run(classifier, &mut self.cursor, request);
        let [word, at] = [word, at].map(|place| place.wrapping_sub(self.origin).cast_signed());

        self.at = word;
        if self.text.byte(word) == 0 || self.text.byte(word + 1) == 0 {
            self.take_back_token(first);
        }
        if self.at == word && skim.follows_indentation(self.text.byte(word)) {
            self.back_to_line_start(floor);
        }
        if !self.cursor.batch.has_room() {
            return;
        }
        let (context, is_at_word) = (self.context, self.at == word && word < at);
        self.advance_from(self.at);
        // If nothing matched at the start of the word, nothing can before the stop.
        if is_at_word && self.at < at && self.context == context && self.can_skim() {
            self.paint(context.facts().paint);
            self.advance_from(at);
        }
    }

    /// Colours simple keywords up to the next place where another rule may match, and takes the steps there.
    #[inline(always)]
    pub fn skim_with<'s>(&mut self, skim: impl Fn() -> &'s Skim) {
        skim::skim(self, skim);
    }

    /// The same for a skim that leaves out the rules of `anchors`. Where those may match, it takes the steps.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim_between<'s>(&mut self, anchors: &Anchors, skim: impl Fn() -> &'s Skim) {
        let (at, stop) = (self.at, self.stop);
        let safe_until = self.text.remembered(
            at,
            anchors.slot,
            #[inline(always)]
            |text| {
                let lines = at.cast_unsigned()..stop.cast_unsigned();
                let anchor = anchors.bytes.find_or_pair(text.bytes, lines, None, anchors.pairs).cast_signed();
                let mut start = anchor;
                while anchor < stop && start > at && anchors.before.contains(text.byte(start - 1)) {
                    start -= 1;
                }
                (anchor, start)
            },
        );
        if at >= safe_until {
            return self.advance_idle();
        }
        self.stop = safe_until;
        self.skim_with(skim);
        self.stop = stop;
    }

    /// Moves out of a word or a character that the steps left in the middle. False if a rule may match before its end.
    #[inline(always)]
    fn pass_rest_of_word(&mut self, skim: &Skim) -> bool {
        if skim.is_word_byte(self.text.byte(self.at - 1)) {
            while skim.is_word_byte(self.text.byte(self.at)) {
                if skim.is_inner_stop(self.text.byte(self.at), self.text.byte(self.at + 1)) {
                    return false;
                }
                self.at += 1;
            }
        }
        self.context == R::default() || !matches!(self.text.byte(self.at), 0x80..=0xbf)
    }

    /// mc takes no step at a NUL, and so misses the end of a match that comes right before one. This leaves such a
    /// token to the steps, if it is in the batch from `first` on. A comment's token ends before its closing LF.
    #[cold]
    fn take_back_token(&mut self, first: usize) {
        let (reached, own) = (self.absolute(self.at), self.context.facts().paint);
        let batch = &mut self.cursor.batch;
        let last = (first..batch.len()).rfind(|&index| WidePaint::from(batch.get(index).1) != own);
        if let Some(index) = last
            && let (token, _) = batch.get(index)
            && token.end + 1 >= reached
        {
            batch.set_len(index);
            self.at = token.start.wrapping_sub(self.origin).cast_signed();
        }
    }

    /// Moves back over a line's indentation, where a rule such as `linestart \[\s\]#` starts.
    /// It does nothing if the line starts before `floor`, where the steps have been taken.
    fn back_to_line_start(&mut self, floor: Offset) {
        let mut at = self.at;
        while at > floor && matches!(self.text.byte(at - 1), b' ' | b'\t') {
            at -= 1;
        }
        self.at = self.text.line_start(at).unwrap_or(self.at);
    }

    /// Takes the steps at the next of these bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to(&mut self, bytes: &Class) {
        let found = bytes.find(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned());
        self.advance_from(found.cast_signed());
    }

    /// Takes the steps at the next of this pair of bytes, neither of which is LF.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to_pair(&mut self, pair: [u8; 2]) {
        let found = find_pair(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned(), pair);
        self.advance_from(found.cast_signed());
    }

    #[inline]
    fn advance_from(&mut self, at: Offset) {
        self.at = at;
        if self.at < self.stop {
            self.advance_idle();
        }
    }
}
