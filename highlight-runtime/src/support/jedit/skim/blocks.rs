//! Going through blocks with a [`Skim`].

use core::ops::Range;

use super::{BEGINS_NUMBER, Entry, NEEDS_INDENT, NEEDS_WORD, Skim};
use crate::support::class::padded;
use crate::support::jedit::skip::start_of_blanks;
use crate::support::jedit::{Features, Scan, Set};
use crate::support::{BLOCK, Batch, Block, Cursor, Paint};

/// A block and the byte after it.
const WINDOW: usize = BLOCK + 1;

/// What is left of a block, as a bit for each piece's start and one for its end.
struct Pieces<'w> {
    window: &'w [u8; WINDOW],
    /// Where the block is in the text.
    base: usize,
    starts: u64,
    ends: u64,
}

impl Pieces<'_> {
    /// The places in the window where the next one starts and ends.
    #[inline(always)]
    const fn next(&self) -> (usize, usize) {
        (self.starts.trailing_zeros() as usize, self.ends.trailing_zeros() as usize)
    }
}

impl Skim {
    /// The place of the first stop inside a word, or else [`BLOCK`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn first_inner_stop(&self, block: &Block, window: &[u8; WINDOW]) -> usize {
        let mut candidates = match &self.inner {
            Some(inner) => block.mask(inner),
            None => 0,
        };
        while candidates != 0 {
            let at = candidates.trailing_zeros() as usize;
            if self.entry(window[at]).stops_anywhere & self.entry(window[at + 1]).follows != 0 {
                break;
            }
            candidates &= candidates - 1;
        }
        candidates.trailing_zeros() as usize
    }
}

impl<F: Features> Scan<'_, F> {
    /// Colours text up to the next place where a rule may be needed, and returns [`Self::byte`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim(&mut self, set: &Set<F>, skim: &Skim) -> u8 {
        let Cursor { text, pos: from, .. } = self.cursor;
        if self.word == from && self.may_hurry(skim.spares_indent) {
            let to = if skim.by_line || self.span.no_line_break { self.line_end() } else { self.last };
            // Often the rules are needed again at once, as between two comments.
            let first = skim.blanks.skip(text, from, to).max(from);
            let (mut word, mut pos) = (first, first);
            if first < to && skim.entry_at(text, first).stops & skim.entry_at(text, first + 1).follows == 0 {
                let mut candidates = 0;
                (word, pos) = self.skim_blocks(set.default, skim, first..to, &mut candidates);
                self.look_up_candidates(set, skim, candidates);
            }
            // Any other byte ends the word and the indent, whatever the rules make of it.
            if skim.entry_at(text, pos).follows & NEEDS_INDENT != 0 || !self.cursor.batch.has_room() {
                self.catch_up_indent(from, word);
            }
            if set.default != Paint::NONE {
                self.paint_up_to(word, set.default);
            }
            self.blank &= word == pos;
            (self.word, self.cursor.pos) = (word, pos);
        }
        self.byte()
    }

    /// Returns where the unpainted word begins and where the rules take over. The range ends with a line.
    ///
    /// Words are not looked up here, which would be a branch that no processor can predict. Each gets a
    /// token for the time being, whose place gets a bit in `candidates` if it is worth a lookup.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn skim_blocks(
        &mut self,
        default: Paint,
        skim: &Skim,
        range: Range<usize>,
        candidates: &mut u64,
    ) -> (usize, usize) {
        let (text, Range { start: mut base, end: to }) = (self.cursor.text, range);
        let mut spare = None;
        'blocks: loop {
            let (window, in_reach) = match text.get(..to).and_then(|lines| lines.get(base..)?.first_chunk()) {
                Some(window) => (window, u64::MAX),
                None if base >= to => break (to, to),
                None => {
                    (last_window(text, base, &mut spare), u64::MAX >> (BLOCK - 1).saturating_sub(to - base))
                }
            };
            let block = Block::load(window, 0);
            let (word, solid) = (block.mask(&skim.word), !block.mask(&skim.blanks));
            let inner_stop = skim.first_inner_stop(&block, window);
            let mut pieces = Pieces {
                window,
                base,
                starts: solid & !(word << 1) & in_reach,
                ends: !word & (solid | word << 1) & in_reach,
            };
            while pieces.ends != 0 {
                self.take_pieces(default, skim, &mut pieces, inner_stop, candidates);
                if pieces.ends == 0 {
                    break;
                }
                let (start, end) = pieces.next();
                let piece = base + start..base + end;
                if !self.cursor.batch.has_room()
                    || skim.inner.is_some() && inner_stop < end
                    || skim.stops_at_words
                        && self.needs_rules(
                            skim.entry(window[start]),
                            skim.entry_at(window, start + 1),
                            piece.start,
                        )
                {
                    break 'blocks (piece.start, piece.start);
                }
                let (mut entry, next) = (skim.entry(window[end]), skim.entry_at(window, end + 1));
                if entry.stops & next.follows != 0 {
                    let is_stop = entry.stops_anywhere & next.follows != 0;
                    match (if is_stop { None } else { self.begins_line(piece.start) }, &skim.label) {
                        (Some(false), _) => {}
                        (Some(true), Some((byte, label))) if window[end] == *byte => entry = label,
                        _ if entry.follows & NEEDS_WORD == 0 => break 'blocks (piece.start, piece.end),
                        _ => break 'blocks (piece.start, piece.start),
                    }
                }
                let count =
                    self.take_piece(default, skim, &mut pieces, entry, self.cursor.batch.len(), candidates);
                self.cursor.batch.set_len(count);
            }
            // A word that the block cuts starts the next one, unless it fills this one.
            if pieces.starts == 1 {
                break (base, base);
            }
            base += pieces.starts.trailing_zeros() as usize;
        }
    }

    /// Takes pieces up to one that needs a closer look. This is the hottest loop: with nothing else in it, all
    /// that it needs stays in registers.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_pieces(
        &mut self,
        default: Paint,
        skim: &Skim,
        pieces: &mut Pieces<'_>,
        inner_stop: usize,
        candidates: &mut u64,
    ) {
        let (window, mut count) = (pieces.window, self.cursor.batch.len());
        while pieces.ends != 0 && count <= Batch::CAPACITY - Batch::ROOM {
            let (start, end) = pieces.next();
            let entry = skim.entry(window[end]);
            if entry.stops & skim.entry_at(window, end + 1).follows != 0
                || skim.inner.is_some() && inner_stop < end
                || skim.stops_at_words
                    && skim.entry(window[start]).stops & skim.entry_at(window, start + 1).follows != 0
            {
                break;
            }
            count = self.take_piece(default, skim, pieces, entry, count, candidates);
        }
        self.cursor.batch.set_len(count);
    }

    /// Writes the next piece's tokens after the first `count`, and returns how many there are then.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_piece(
        &mut self,
        default: Paint,
        skim: &Skim,
        pieces: &mut Pieces<'_>,
        entry: &Entry,
        mut count: usize,
        candidates: &mut u64,
    ) -> usize {
        let (start, end) = pieces.next();
        let piece = pieces.base + start..pieces.base + end;
        let is_candidate = skim.lengths[usize::from(pieces.window[start])] >> ((end - start) % 32) & 1;
        let (has_word, has_byte) = (start != end, entry.paint != default);
        if default == Paint::NONE || is_candidate != 0 || has_byte || has_word && entry.before != default {
            let batch = &mut self.cursor.batch;
            if default != Paint::NONE {
                batch.put(count, self.word..piece.start, default);
                count += usize::from(self.word < piece.start);
                self.word = piece.end + usize::from(has_byte);
            }
            *candidates |= u64::from(is_candidate) << (count % Batch::CAPACITY);
            batch.put(count, piece.clone(), entry.before);
            count += usize::from(has_word);
            batch.put(count, piece.end..piece.end + 1, entry.paint);
            count += usize::from(has_byte);
        }
        pieces.starts &= pieces.starts.wrapping_sub(1);
        pieces.ends &= pieces.ends.wrapping_sub(1);
        count
    }

    #[inline(always)]
    fn needs_rules(&self, entry: &Entry, next: &Entry, piece: usize) -> bool {
        entry.stops & next.follows != 0
            && (entry.stops_anywhere & next.follows != 0 || self.begins_line(piece) != Some(false))
    }

    /// Whether only white space comes before a piece on its line, if that is plain to see.
    #[inline(always)]
    fn begins_line(&self, piece: usize) -> Option<bool> {
        let Cursor { text, pos: from, .. } = self.cursor;
        let blanks = start_of_blanks(text, from, piece);
        match text.get(blanks.wrapping_sub(1)) {
            _ if blanks == from && (piece == self.indent || self.blank && piece > from) => Some(true),
            _ if blanks == from => (!self.blank).then_some(false),
            Some(b'\n') => Some(true),
            Some(b'!'..) => Some(false),
            _ => None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn look_up_candidates(&mut self, set: &Set<F>, skim: &Skim, mut candidates: u64) {
        let Cursor { text, ref mut batch, ref mut limit_hit, .. } = self.cursor;
        while candidates != 0 {
            let index = candidates.trailing_zeros() as usize;
            candidates &= candidates - 1;
            let (word, otherwise) = batch.get(index);
            let length = word.end.wrapping_sub(word.start);
            let found = match (set.fast_keywords(), text.get(word.start..).and_then(<[u8]>::first_chunk)) {
                (Some(keywords), Some(chunk))
                    if length <= chunk.len() && skim.entry(chunk[0]).follows & BEGINS_NUMBER == 0 =>
                {
                    keywords.get_short_or(chunk, length, otherwise)
                }
                (_, Some(chunk)) if length == 1 && chunk[0].is_ascii_digit() && set.digits != Paint::NONE => {
                    set.digits
                }
                _ => Some(set.lookup(text, word, limit_hit))
                    .filter(|&found| found != Paint::NONE)
                    .unwrap_or(otherwise),
            };
            batch.repaint(index, found);
        }
    }
}

/// The window at `at`, filled up with LF past the end of the text.
#[inline(never)]
fn last_window<'a>(text: &'a [u8], at: usize, spare: &'a mut Option<[u8; WINDOW]>) -> &'a [u8; WINDOW] {
    let rest = text.get(at..).unwrap_or_default();
    rest.first_chunk().unwrap_or_else(|| spare.insert(padded(rest)))
}
