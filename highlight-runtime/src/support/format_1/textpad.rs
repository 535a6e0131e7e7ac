//! TextPad's skimming of format 1.
//!
//! This one cannot wrap the shared `Skim`, whose tables are built at compile time: generated code writes
//! [`Simple`] as a struct literal, so no `const fn` ever sees all of its fields.

use crate::support::class::padded;
use crate::support::textpad::{Scanner, has_room};
use crate::support::{BLOCK, Batch, Block, Class, Cursor, Keywords, Paint};

/// The small batches of bare metal do not hold a block's tokens.
const PAYS: bool = Batch::CAPACITY >= BLOCK;
/// A word has this paint until it is looked up. No grammar of TextPad's has half as many.
const PENDING: Paint = Paint(0x80);

const DIGITS: Class = Class::new(b"0-9");
const POINT: Class = Class::new(b".");
/// Reaching to the top of ASCII makes it one comparison.
const VISIBLE: Class = Class::new(b"!-\x7f");

/// The tokens of a grammar that depend on nothing around them: words, whole numbers and single bytes.
#[derive(Debug)]
pub struct Simple {
    /// The bytes that words are made of.
    pub word: Class,
    /// The paints of whole numbers and of single bytes.
    pub paints: FirstBytes,
    /// A word that begins with none of these is no keyword.
    pub keyword_starts: Option<Class>,
    /// A token that begins with one of these is not simple.
    pub stops: Class,
    /// Nor is one that begins with a byte of the first class and a byte of the second.
    pub stop_pairs: Option<[Class; 2]>,
    /// Nor is a word with one of these after it, since some keyword goes on so.
    pub joiners: Option<Class>,
}

/// A paint for each byte that begins a token.
#[derive(Debug)]
pub struct FirstBytes([Paint; 256]);

impl FirstBytes {
    /// Gives the listed bytes their paints. Any other byte of `word` begins a word.
    #[must_use]
    pub const fn new(word: &Class, mut groups: &[(&[u8], Paint)]) -> Self {
        let (mut paints, mut byte) = ([Paint::NONE; 256], 0);
        while byte < paints.len() {
            if word.contains(byte as u8) {
                paints[byte] = PENDING;
            }
            byte += 1;
        }
        while let [(bytes, paint), others @ ..] = groups {
            let mut bytes = *bytes;
            while let [byte, rest @ ..] = bytes {
                (paints[*byte as usize], bytes) = (*paint, rest);
            }
            groups = others;
        }
        Self(paints)
    }
}

/// The simple tokens at the start of a block. Bit n of a mask stands for byte n.
struct Tokens {
    /// Where each begins. Words that cannot be keywords are left out.
    starts: u64,
    /// The byte after each.
    ends: u64,
    /// How many bytes they cover.
    length: usize,
    /// Whether what follows is not simple.
    is_stopped: bool,
}

impl Simple {
    /// Finds the tokens in the first `limit` bytes. The last byte of a block only tells what follows the others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn tokens(&self, block: &Block, limit: usize) -> Tokens {
        let (word_bytes, digits, points) = (block.mask(&self.word), block.mask(&DIGITS), block.mask(&POINT));
        let inside_words = word_bytes & word_bytes << 1;
        let word_starts = word_bytes & !inside_words;
        let numbers = word_starts & digits;
        // Adding a bit to the start of a run carries it to just past the end.
        let number_ends = digits.wrapping_add(numbers) & !digits;

        let mut stops = block.mask(&self.stops) | points & digits >> 1;
        if let Some([first, second]) = &self.stop_pairs {
            stops |= block.mask(first) & block.mask(second) >> 1;
        }
        let mut joints = number_ends & (word_bytes | points);
        if let Some(joiners) = &self.joiners {
            joints |= word_bytes << 1 & block.mask(joiners);
        }
        let stops = stops & !inside_words | joints;

        // Go as far as the first stop, then back to the start of the token that it is in.
        let bounds = stops | 1 << limit.min(BLOCK - 1);
        let reached = bounds ^ (bounds - 1);
        let length = (BLOCK as u32 - 1 - (reached & !(inside_words | joints) | 1).leading_zeros()) as usize;
        let covered = (1 << length) - 1;

        let singles = block.mask(&VISIBLE) & !word_bytes;
        let words = match &self.keyword_starts {
            Some(first_bytes) => numbers | word_starts & block.mask(first_bytes),
            None => numbers,
        };
        let (starts, ends) = (singles | words, singles << 1 | word_bytes.wrapping_add(words) & !word_bytes);
        Tokens { starts: starts & covered, ends, length, is_stopped: stops & reached != 0 || length == 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stops_at(&self, text: &[u8]) -> bool {
        match (text, &self.stop_pairs) {
            ([byte, ..], _) if self.stops.contains(*byte) => true,
            ([byte, next, ..], Some([first, second])) => first.contains(*byte) && second.contains(*next),
            _ => false,
        }
    }
}

impl Scanner<'_> {
    /// Takes simple tokens while there is room, and says whether to go on with one that is not simple.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn sweep(&mut self, simple: &Simple) -> bool {
        if !PAYS || self.cursor.pos < self.directive_end || simple.stops_at(self.ahead(0)) {
            return true;
        }
        let Cursor { text, mut pos, end, ref mut batch, .. } = self.cursor;
        let mut is_stopped = false;
        while !is_stopped && pos < end && has_room(batch) {
            let spare;
            let bytes = if let Some(bytes) = text.get(pos..pos + BLOCK).and_then(<[u8]>::first_chunk) {
                bytes
            } else {
                spare = padded::<BLOCK>(text.get(pos..).unwrap_or_default());
                &spare
            };
            let mut tokens = simple.tokens(&Block::load(bytes, 0), end - pos);
            let mut count = batch.len();
            while count < Batch::CAPACITY
                && let Some(start) = pop(&mut tokens.starts)
            {
                let end = pop(&mut tokens.ends).unwrap_or(BLOCK);
                batch.put(count, pos + start..pos + end, simple.paints.0[usize::from(bytes[start])]);
                count += 1;
            }
            batch.set_len(count);
            pos += pop(&mut tokens.starts).unwrap_or(tokens.length);
            is_stopped = tokens.is_stopped;
        }
        self.cursor.pos = pos;
        self.goes_on()
    }

    /// Looks up the words that the sweeps of this batch found. In one loop, the lookups overlap each other.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn look_up_words(&mut self, keywords: &Keywords) {
        const FROM_PENDING: Class = Class::new(&[PENDING.0, b'-', u8::MAX]);
        let Cursor { text, ref mut batch, .. } = self.cursor;
        let mut pending = if PAYS { batch.places(&FROM_PENDING) } else { 0 };
        while pending != 0 {
            let index = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let (word, _) = batch.get(index);
            let length = word.end - word.start;
            let paint =
                match text.get(word.start..word.start + Keywords::PADDING).and_then(<[u8]>::first_chunk) {
                    Some(chunk) if length <= Keywords::PADDING => keywords.get_short(chunk, length),
                    _ => keywords.get_word(text.get(word).unwrap_or_default()),
                };
            batch.repaint(index, paint);
        }
    }
}

/// Clears the lowest bit and returns its place.
#[inline(always)]
fn pop(mask: &mut u64) -> Option<usize> {
    let place = core::num::NonZero::new(*mask)?.trailing_zeros();
    *mask &= *mask - 1;
    Some(place as usize)
}
