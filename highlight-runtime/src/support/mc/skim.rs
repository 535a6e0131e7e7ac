//! The fast way through a context, while no keyword or delimiter is pending.
//!
//! A skim finds the bytes where a rule can start, a block at a time. The commonest keywords need none of mc's
//! steps: those of one byte, and whole words. It paints those itself, and takes the steps for the rest.

use core::hint::select_unpredictable;

use super::{Offset, Rules, Scanner, Words};
use crate::support::{BLOCK, Batch, Block, Class, Paint, find_pair};

const LINE_FEED: Class = Class::new(b"\n");
/// A word of at most this many bytes is looked up in place.
const SHORT_WORD: usize = 16;
/// A block, and enough after it to read a vector behind any of its bytes.
const WINDOW: usize = BLOCK + 32;

#[derive(Clone, Copy, Debug)]
enum Action {
    /// Take the steps.
    Step,
    /// Paint this byte, or with `Paint::NONE` look up the word if one starts here.
    Paint(Paint),
}

/// Where a context's rules can start, and which of them are simple. It may stop in more places than it must.
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    paint: Paint,
    anywhere: &'static Class,
    word_starts: Option<(&'static Class, &'static Class)>,
    line_starts: Option<&'static Class>,
    indented: Option<&'static Class>,
    words: Option<&'static Words>,
    actions: [Action; 256],
}

impl Skim {
    /// For a context of this paint. It stops at each byte of `anywhere`.
    #[must_use]
    pub const fn new(paint: Paint, anywhere: &'static Class) -> Self {
        let actions = [Action::Paint(Paint::NONE); 256];
        Self { paint, anywhere, word_starts: None, line_starts: None, indented: None, words: None, actions }
    }

    /// It also stops at a byte of `first` that follows no byte of `word`.
    #[must_use]
    pub const fn stop_at_word_starts(self, first: &'static Class, word: &'static Class) -> Self {
        Self { word_starts: Some((first, word)), ..self }
    }

    /// It also stops at a byte of `first` that begins a line.
    #[must_use]
    pub const fn stop_at_line_starts(self, first: &'static Class) -> Self {
        Self { line_starts: Some(first), ..self }
    }

    /// It also takes the steps at the start of a line that has blanks and then a byte of `next`. That byte is
    /// one of `anywhere`, and one to take the steps at.
    #[must_use]
    pub const fn stop_at_indented(self, next: &'static Class) -> Self {
        Self { indented: Some(next), ..self }
    }

    /// Where it stops at one of these bytes, a keyword of that one byte always wins.
    #[must_use]
    pub const fn paint_bytes(self, bytes: &[u8], paint: Paint) -> Self {
        self.with(bytes, Action::Paint(paint))
    }

    /// Where it stops at one of these bytes, it takes the steps.
    #[must_use]
    pub const fn step_at(self, bytes: &[u8]) -> Self {
        self.with(bytes, Action::Step)
    }

    /// Where it stops at any other word start, only a word of this table can match.
    #[must_use]
    pub const fn paint_words(self, words: &'static Words) -> Self {
        Self { words: Some(words), ..self }
    }

    const fn with(mut self, mut bytes: &[u8], action: Action) -> Self {
        while let [byte, later @ ..] = bytes {
            self.actions[*byte as usize] = action;
            bytes = later;
        }
        self
    }

    /// A bit for each byte of the block that is a stop, and one for each that is so only as a word start.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stops(&self, block: &Block, before: u8) -> (u64, u64) {
        let mut stops = block.mask(self.anywhere);
        if let Some(first) = self.line_starts {
            stops |= block.mask(first) & (block.mask(&LINE_FEED) << 1 | u64::from(before == b'\n'));
        }
        let Some((first, word)) = self.word_starts else { return (stops, 0) };
        let word_starts = block.mask(first) & !(block.mask(word) << 1 | u64::from(word.contains(before)));
        (stops | word_starts, word_starts & !stops)
    }

    /// The length and the paint of a keyword at `window[bit]`, unless the steps must be taken to find it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keyword(
        &self,
        window: &[u8; WINDOW],
        bit: usize,
        is_word: bool,
        before: impl FnOnce() -> u8,
    ) -> Option<(usize, Paint)> {
        let rest = window.get(bit % BLOCK..)?;
        let [byte, next] = *rest.first_chunk()?;
        match (self.words.filter(|_| is_word), self.actions[usize::from(byte)]) {
            (Some(words), Action::Paint(_)) => {
                let length = 1 + words.right.leading(rest.get(1..)?.first_chunk()?);
                if length > SHORT_WORD && words.longest > SHORT_WORD {
                    None
                } else if !words.table.may_hold(byte, length) || words.left.contains(before()) {
                    Some((length, Paint::NONE))
                } else {
                    Some((length, words.table.get_short(rest.first_chunk()?, length)))
                }
            }
            // mc misses the end of a keyword that a NUL follows.
            (None, Action::Paint(paint)) if next != 0 => Some((1, paint)),
            _ => None,
        }
    }
}

/// A skim's progress, which it keeps in registers. Offsets are in the cursor's text.
struct Painter {
    context: Paint,
    /// How many tokens the batch has.
    tokens: usize,
    /// Where the text that has the context's paint begins.
    gap: usize,
    /// The stops before this are dealt with.
    floor: usize,
}

impl Painter {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn paint(&mut self, start: usize, end: usize, paint: Paint, batch: &mut Batch) {
        let is_keyword = paint != Paint::NONE;
        // Whether a word is a keyword cannot be predicted, so nothing here branches on that.
        if self.context != Paint::NONE {
            batch.put(self.tokens, self.gap..start, self.context);
            self.tokens += usize::from(is_keyword & (self.gap < start));
            self.gap = select_unpredictable(is_keyword, end, self.gap);
        }
        batch.put(self.tokens, start..end, paint);
        self.tokens += usize::from(is_keyword);
        self.floor = select_unpredictable(is_keyword, end, self.floor);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_room(&self) -> bool {
        self.tokens <= Batch::CAPACITY - Batch::ROOM
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// Goes on until the batch is short of room, something is pending or the context changes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skim(&mut self, skim: &Skim) {
        let (text, context, stop) = (self.cursor.text, self.context, self.absolute(self.stop));
        let mut painter = self.painter(skim);
        let (mut base, mut padded) = (painter.floor, None);
        while base < stop {
            let rest = text.get(base..).unwrap_or_default();
            let window = rest.first_chunk().unwrap_or_else(|| padded.insert(pad(rest)));
            let (mut stops, words) =
                skim.stops(&Block::load(window, 0), self.text.byte(self.relative(base) - 1));
            if stop - base < BLOCK {
                stops &= (1 << (stop - base)) - 1;
            }
            while stops != 0 {
                let bit = stops.trailing_zeros() as usize;
                let at = base + bit;
                if at < painter.floor {
                    stops &= stops - 1;
                } else if !painter.has_room() {
                    return self.resume(&painter, painter.floor);
                } else if let Some((length, paint)) =
                    skim.keyword(window, bit, words >> bit & 1 != 0, || self.text.byte(self.relative(at) - 1))
                {
                    painter.paint(at, at + length, paint, &mut self.cursor.batch);
                    stops &= stops - 1;
                } else {
                    self.resume(&painter, at);
                    if skim.indented.is_some_and(|next| next.contains(window[bit % BLOCK])) {
                        self.back_to_line_start(self.relative(painter.floor));
                    }
                    self.advance();
                    if self.context != context || !self.can_skim() {
                        return;
                    }
                    self.paint(skim.paint);
                    painter = self.painter(skim);
                }
            }
            base += BLOCK;
        }
        self.resume(&painter, stop);
    }

    /// Takes the steps at the next of these bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to(&mut self, bytes: &Class) {
        self.advance_from(bytes.find(self.text.bytes, self.at.cast_unsigned(), self.stop.cast_unsigned()));
    }

    /// Takes the steps at the next of this pair of bytes, neither of which is LF.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn skip_to_pair(&mut self, pair: [u8; 2]) {
        self.advance_from(find_pair(
            self.text.bytes,
            self.at.cast_unsigned(),
            self.stop.cast_unsigned(),
            pair,
        ));
    }

    #[inline]
    fn advance_from(&mut self, at: usize) {
        self.at = at.cast_signed();
        if self.at < self.stop {
            self.advance();
        }
    }

    /// Does nothing unless only blanks lie between, and the line starts no sooner than `floor`.
    fn back_to_line_start(&mut self, floor: Offset) {
        let mut at = self.at;
        while at > floor && matches!(self.text.byte(at - 1), b' ' | b'\t') {
            at -= 1;
        }
        self.at = self.text.line_start(at).unwrap_or(self.at);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn painter(&self, skim: &Skim) -> Painter {
        let (gap, floor) = (self.absolute(self.token_start), self.absolute(self.at));
        Painter { context: skim.paint, tokens: self.cursor.batch.len(), gap, floor }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resume(&mut self, painter: &Painter, at: usize) {
        self.cursor.batch.set_len(painter.tokens);
        self.at = self.relative(at);
        if painter.context != Paint::NONE {
            self.token_start = self.relative(painter.gap);
        }
    }

    #[inline]
    fn relative(&self, at: usize) -> Offset {
        at.wrapping_sub(self.origin).cast_signed()
    }
}

#[cold]
fn pad(rest: &[u8]) -> [u8; WINDOW] {
    let mut window = [b'\n'; WINDOW];
    window.iter_mut().zip(rest).for_each(|(slot, &byte)| *slot = byte);
    window
}
