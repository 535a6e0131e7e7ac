//! What every format's scanner is built round: a position in the text and a batch of tokens.
//!
//! A scanner does not return tokens one at a time. It writes up to 64 into a batch, which the iterator then hands
//! out. That spares it a return and a fresh start for each token, and lets one step make several.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::Range;

use super::vector::{ByteSets, Classifier};
use super::{Block, Class};

/// A style together with a kind, as an index into the grammar's `PAINTS`.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Paint(pub u8);

impl Paint {
    /// Default text, for which no token is made.
    pub const NONE: Self = Self(0);

    /// This paint or, if it is [`Self::NONE`], the other.
    #[inline(always)]
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::NONE { other } else { self }
    }
}

/// The part of `State` that a format defines. Equal situations must have equal values.
pub trait Carried: Copy + Debug + Default + Eq + Hash + Send + Sync {
    /// Writes the value as a few bytes, for the state of a type-erased language.
    fn save(&self, put: &mut dyn FnMut(u8));

    /// Reads what `save` wrote. All zeros give the default, and no bytes may make scanning misbehave.
    fn restore(take: &mut dyn FnMut() -> u8) -> Self;
}

/// A format's step logic, with all that it must remember in the middle of a line.
pub trait Scanner<'t> {
    /// What it hands from line to line.
    type Carried;

    /// A scanner at the start of the cursor's first line.
    fn new(cursor: Cursor<'t>, carried: Self::Carried) -> Self;
    /// Its cursor.
    fn cursor(&self) -> &Cursor<'t>;
    /// Its cursor.
    fn cursor_mut(&mut self) -> &mut Cursor<'t>;
    /// What to hand on, once the lines are used up.
    fn carried(&self) -> Self::Carried;
}

/// The lines being scanned, and the tokens found in them.
#[derive(Debug)]
pub struct Cursor<'t> {
    /// The whole text, which may go on before and after the lines.
    pub text: &'t [u8],
    /// The next byte to scan.
    pub pos: usize,
    /// Where the lines end: after an LF, or at the end of the text.
    pub end: usize,
    /// Whether a stack, capture or work bound was met.
    pub limit_hit: bool,
    /// The tokens found since the last batch was handed out.
    pub batch: Batch,
}

impl<'t> Cursor<'t> {
    /// A cursor at the start of `lines`.
    #[inline]
    #[must_use]
    pub const fn new(text: &'t [u8], lines: Range<usize>) -> Self {
        Self { text, pos: lines.start, end: lines.end, limit_hit: false, batch: Batch::EMPTY }
    }
}

/// A set of places in a batch, as one bit for each.
pub(crate) type Places = crate::target::BatchBits;

/// A few tokens, in order. Those of default text are not handed out.
#[derive(Debug)]
pub struct Batch {
    starts: [usize; Self::CAPACITY],
    ends: [usize; Self::CAPACITY],
    paints: [Paint; Self::CAPACITY],
    len: usize,
}

impl Batch {
    /// Small on bare metal, where stack is scarce. A power of two.
    pub const CAPACITY: usize = Places::BITS as usize;
    /// How many tokens may be pushed after [`Self::has_room`] said yes.
    pub const ROOM: usize = 4;

    const EMPTY: Self = Self {
        starts: [0; Self::CAPACITY],
        ends: [0; Self::CAPACITY],
        paints: [Paint::NONE; Self::CAPACITY],
        len: 0,
    };

    /// Whether [`Self::ROOM`] more tokens fit.
    #[inline]
    #[must_use]
    pub const fn has_room(&self) -> bool {
        self.len <= Self::CAPACITY - Self::ROOM
    }

    /// Adds a token, unless it is empty or default text.
    #[inline]
    pub fn push(&mut self, start: usize, end: usize, paint: Paint) {
        debug_assert!(self.len < Self::CAPACITY, "a step pushed more tokens than it had room for");
        let index = self.len % Self::CAPACITY;
        self.starts[index] = start;
        self.ends[index] = end;
        self.paints[index] = paint;
        self.len += usize::from((start < end) & (paint != Paint::NONE));
    }

    /// Adds a token that is not empty.
    #[inline(always)]
    pub(super) const fn append(&mut self, range: Range<usize>, paint: Paint) {
        self.put(self.len, range, paint);
        self.len += 1;
    }

    /// Writes a token without counting it, for loops that keep the length in a register.
    #[inline(always)]
    pub(super) const fn put(&mut self, index: usize, range: Range<usize>, paint: Paint) {
        let index = index % Self::CAPACITY;
        (self.starts[index], self.ends[index], self.paints[index]) = (range.start, range.end, paint);
    }

    #[inline(always)]
    pub(super) const fn repaint(&mut self, index: usize, paint: Paint) {
        self.paints[index % Self::CAPACITY] = paint;
    }

    /// A bit for each token that is not default text.
    #[inline]
    pub(crate) fn painted(&self) -> Places {
        const PAINTED: Class = Class::new(b"\x01-\xff");
        if crate::BARE_METAL {
            // A class would cost more flash than this loop.
            let paints = self.paints.iter().take(self.len).rev();
            return paints.fold(0, |bits, &paint| bits << 1 | Places::from(paint != Paint::NONE));
        }
        self.places(&PAINTED)
    }

    /// A bit for each token from `first` on that has this paint. The batch must not be full.
    #[inline(always)]
    pub(super) fn places_of(&self, paint: Paint, first: usize, classifier: impl Classifier) -> Places {
        let wanted = (1 as Places)
            .wrapping_shl(self.len as u32)
            .wrapping_sub((1 as Places).wrapping_shl(first as u32));
        let paints = self.paints.map(|paint| paint.0);
        wanted
            & match paints.first_chunk() {
                Some(block) => {
                    classifier.equal(&classifier.load(block, &ByteSets::<0>::EMPTY), paint.0) as Places
                }
                None => {
                    paints.iter().rev().fold(0, |bits, &other| bits << 1 | Places::from(other == paint.0))
                }
            }
    }

    /// A bit for each token whose paint's number is in `class`.
    #[inline(always)]
    pub(super) fn places(&self, class: &Class) -> Places {
        let all = Places::MAX.checked_shl(self.len as u32).map_or(Places::MAX, |beyond| !beyond);
        let paints = self.paints.map(|paint| paint.0);
        all & match paints.first_chunk() {
            Some(&block) => Block(block).mask(class) as Places,
            None => {
                paints.iter().rev().fold(0, |bits, &paint| bits << 1 | Places::from(class.contains(paint)))
            }
        }
    }

    #[inline(always)]
    pub(super) const fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    #[inline]
    pub(crate) const fn get(&self, index: usize) -> (Range<usize>, Paint) {
        let index = index % Self::CAPACITY;
        (self.starts[index]..self.ends[index], self.paints[index])
    }

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) const fn clear(&mut self) {
        self.len = 0;
    }
}
