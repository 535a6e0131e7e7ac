//! Cheap tests that rule out most attempts before a regex is called.

/// A set of bytes, in which `0x7f` also stands for every byte beyond ASCII.
#[derive(Clone, Copy, Debug)]
pub struct Bytes([u32; 4]);

/// One byte, ready to be sought in several sets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    word: usize,
    bit: u32,
}

impl Member {
    #[inline]
    pub(super) const fn new(byte: u8) -> Self {
        let byte = if byte < 0x7f { byte } else { 0x7f };
        Self { word: byte as usize / 32, bit: 1 << (byte % 32) }
    }
}

impl Bytes {
    /// No byte.
    pub const NONE: Self = Self([0; 4]);
    /// Every byte.
    pub const ALL: Self = Self::not(b"");

    /// The ASCII bytes that are listed as in a regex's class, without brackets or escapes: `b"0-9A-Z_a-z"`.
    #[must_use]
    pub const fn of(mut list: &[u8]) -> Self {
        let mut bits = 0_u128;
        loop {
            let (first, last);
            (first, last, list) = match list {
                [first, b'-', last, rest @ ..] => (*first, *last, rest),
                [only, rest @ ..] => (*only, *only, rest),
                [] => {
                    return Self([
                        bits as u32,
                        (bits >> 32) as u32,
                        (bits >> 64) as u32,
                        (bits >> 96) as u32,
                    ]);
                }
            };
            bits |= (u128::MAX << (first % 128)) & (u128::MAX >> (127 - last % 128));
        }
    }

    /// The bytes that are not listed.
    #[must_use]
    pub const fn not(list: &[u8]) -> Self {
        let [a, b, c, d] = Self::of(list).0;
        Self([!a, !b, !c, !d])
    }

    #[inline]
    pub(super) const fn has(&self, member: Member) -> bool {
        self.0[member.word % 4] & member.bit != 0
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

/// What must stand around a place for a regex to match there. An LF stands for either edge of the line.
#[derive(Debug)]
pub struct Filter {
    /// The byte before it, where a search begins.
    pub after: Bytes,
    /// The byte before it, further on. This can be fewer: a regex such as `\s*x` need not be tried after a space,
    /// since it would have matched one byte earlier.
    pub later_after: Bytes,
    /// The byte after its first.
    pub second: Bytes,
    /// The first byte from there on that is no ASCII letter, digit or `_`, if its first byte is one. If its first
    /// byte is a space or a tab, the first that is neither.
    pub beyond: Bytes,
}

impl Filter {
    /// Passes everywhere.
    pub const ANY: Self =
        Self { after: Bytes::ALL, later_after: Bytes::ALL, second: Bytes::ALL, beyond: Bytes::ALL };

    #[inline]
    pub(super) fn passes(&self, around: &Surroundings) -> bool {
        let after = if around.is_later { &self.later_after } else { &self.after };
        after.has(around.before) & self.second.has(around.second) & self.beyond.has(around.beyond)
    }
}

/// The bytes around one place that filters ask about.
#[derive(Debug)]
pub(super) struct Surroundings {
    is_later: bool,
    before: Member,
    second: Member,
    beyond: Member,
}

impl Surroundings {
    /// `run_end` remembers where the latest word or run of blanks ended, so that none is read twice.
    #[inline]
    pub(super) fn new(text: &[u8], at: usize, is_later: bool, run_end: &mut usize) -> Self {
        const WORD: Bytes = Bytes::of(b"0-9A-Z_a-z");
        const BLANKS: Bytes = Bytes::of(b"\t ");
        let byte = |at: usize| Member::new(text.get(at).copied().unwrap_or(b'\n'));
        if *run_end <= at {
            let run = if WORD.has(byte(at)) { &WORD } else { &BLANKS };
            *run_end = at;
            while run.has(byte(*run_end)) {
                *run_end += 1;
            }
        }
        let (before, second) = (byte(at.wrapping_sub(1)), byte(at.wrapping_add(1)));
        Self { is_later, before, second, beyond: byte(*run_end) }
    }
}
