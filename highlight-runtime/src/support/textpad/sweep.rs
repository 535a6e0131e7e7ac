//! Takes the simple tokens of 64 bytes at once, from bit masks, so that their order costs no branches.

use super::{Scanner, has_room};
use crate::support::class::padded;
use crate::support::{BLOCK, Batch, Block, Class, Cursor, Keywords, Paint};

/// A block, and enough after it to load any of its words as one number.
const WINDOW: usize = BLOCK + Keywords::PADDING;
/// The small batches of bare metal do not hold a block's tokens.
const PAYS: bool = Batch::CAPACITY >= BLOCK;
/// In a block's copy, this bit and a paint replace the first byte of a keyword.
const KEYWORD: u8 = 0x80;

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
    /// The keywords, and a class that holds the first byte of each that is a word.
    pub keywords: Option<(&'static Keywords, Class)>,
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
    /// Gives the listed ASCII bytes their paints.
    #[must_use]
    pub const fn new(mut groups: &[(&[u8], Paint)]) -> Self {
        let (mut paints, mut byte) = ([Paint::NONE; 256], KEYWORD as usize);
        while byte < paints.len() {
            paints[byte] = Paint(byte as u8 ^ KEYWORD);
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
    /// Where each number and single byte begins.
    starts: u64,
    /// The byte after each.
    ends: u64,
    /// Where each word begins that may be a keyword.
    words: u64,
    word_bytes: u64,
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
        let words = match &self.keywords {
            Some((_, first_bytes)) => word_starts & !digits & block.mask(first_bytes) & covered,
            None => 0,
        };
        let (starts, ends) = ((singles | numbers) & covered, singles << 1 | number_ends);
        Tokens { starts, ends, words, word_bytes, length, is_stopped: stops & reached != 0 || length == 0 }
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
            let (rest, spare) = (text.get(pos..).unwrap_or_default(), &mut None);
            let window = rest.first_chunk().unwrap_or_else(|| spare.insert(padded(rest)));
            let mut tokens = simple.tokens(&Block::load(window, 0), end - pos);
            let mut first_bytes = *window.first_chunk().unwrap_or(&[0; BLOCK]);
            if let Some((keywords, _)) = simple.keywords {
                add_keywords(&mut tokens, keywords, window, &mut first_bytes);
            }

            let Tokens { mut starts, mut ends, .. } = tokens;
            batch.fill_with(|| {
                let start = pop(&mut starts)?;
                let end = ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                Some((pos + start..pos + end, simple.paints.0[usize::from(first_bytes[start])]))
            });
            pos += pop(&mut starts).unwrap_or(tokens.length);
            is_stopped = tokens.is_stopped;
        }
        self.cursor.pos = pos;
        self.goes_on()
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn add_keywords(
    tokens: &mut Tokens,
    keywords: &Keywords,
    window: &[u8; WINDOW],
    first_bytes: &mut [u8; BLOCK],
) {
    // Every candidate counts as a token, so that the loop over tokens need not wait for the lookups.
    tokens.starts |= tokens.words;
    tokens.ends |= tokens.word_bytes.wrapping_add(tokens.words) & !tokens.word_bytes;
    while let Some(start) = pop(&mut tokens.words) {
        let length = (!tokens.word_bytes >> start).trailing_zeros() as usize;
        let rest = window.get(start..).unwrap_or_default();
        let paint = match rest.first_chunk() {
            Some(chunk) if length <= Keywords::PADDING => keywords.get_short(chunk, length),
            _ => keywords.get_word(rest.get(..length).unwrap_or_default()),
        };
        first_bytes[start] = KEYWORD | paint.0;
    }
}

/// Clears the lowest bit and returns its place.
#[inline(always)]
fn pop(mask: &mut u64) -> Option<usize> {
    let place = core::num::NonZero::new(*mask)?.trailing_zeros();
    *mask &= *mask - 1;
    Some(place as usize)
}
