//! Sets of characters.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use regex_syntax::hir::{ClassUnicode, ClassUnicodeRange};

use super::kinds::Kinds;
use crate::scan::ByteSet;

/// The first and last code point of a range.
pub type CodeRange = (u32, u32);

pub const LAST: u32 = char::MAX as u32;
/// What each invalid byte of a subject is read as.
const REPLACEMENT: u32 = char::REPLACEMENT_CHARACTER as u32;

pub static ANY: LazyLock<Class> = LazyLock::new(|| Class::of(&[('\0', char::MAX)]));
pub static ASCII: LazyLock<Class> = LazyLock::new(|| Class::of(&[('\0', '\x7F')]));
pub static DIGIT: LazyLock<Class> = LazyLock::new(|| Class::of(&[('0', '9')]));
pub static WORD: LazyLock<Class> =
    LazyLock::new(|| Class::of(&[('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')]));
pub static SPACE: LazyLock<Class> = LazyLock::new(|| Class::of(&[('\t', '\r'), (' ', ' ')]));
pub static VERTICAL_SPACE: LazyLock<Class> = LazyLock::new(|| LINE_BREAK.union(&Class::of(&[('\n', '\r')])));
/// What Java takes for a line break.
pub static LINE_BREAK: LazyLock<Class> = LazyLock::new(|| {
    Class::of(&[('\n', '\n'), ('\r', '\r'), ('\u{85}', '\u{85}'), ('\u{2028}', '\u{2029}')])
});
/// Java's `.`.
pub static DOT: LazyLock<Class> = LazyLock::new(|| LINE_BREAK.complement());
/// Oniguruma's `.`.
pub static NOT_LINE_FEED: LazyLock<Class> = LazyLock::new(|| Class::single('\n').complement());

/// A set of characters. It is cheap to clone, and remembers what is asked about it most.
#[derive(Clone, Debug)]
pub struct Class(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    /// Sorted, and never touching. A range can reach across the surrogates, but does not end among them.
    ranges: Vec<CodeRange>,
    /// One bit for each ASCII character.
    ascii: [u64; 2],
    first_bytes: OnceLock<ByteSet>,
    complement: OnceLock<Class>,
    kinds: OnceLock<(Kinds, Kinds)>,
}

impl From<&ClassUnicode> for Class {
    fn from(class: &ClassUnicode) -> Self {
        let mut ranges: Vec<CodeRange> = Vec::with_capacity(class.ranges().len());
        let mut ascii = 0_u128;
        for range in class.ranges() {
            let (first, last) = (range.start() as u32, range.end() as u32);
            if first < 0x80 {
                ascii |= (u128::MAX << first) & (u128::MAX >> (0x7F - last.min(0x7F)));
            }
            match ranges.last_mut() {
                Some(before) if first == 0xE000 && before.1 == 0xD7FF => before.1 = last,
                _ => ranges.push((first, last)),
            }
        }
        let ascii = [ascii as u64, (ascii >> 64) as u64];
        Self(Arc::new(Inner {
            ranges,
            ascii,
            first_bytes: OnceLock::new(),
            complement: OnceLock::new(),
            kinds: OnceLock::new(),
        }))
    }
}

impl Class {
    /// The union of any ranges. Surrogates are left out, since no subject holds one.
    #[allow(clippy::needless_pass_by_value, reason = "callers collect their ranges for this alone")]
    pub fn new(ranges: Vec<CodeRange>) -> Self {
        Self::from(&to_hir(&ranges))
    }

    pub fn of(ranges: &[(char, char)]) -> Self {
        Self::new(ranges.iter().map(|&(first, last)| (first.into(), last.into())).collect())
    }

    pub fn single(c: char) -> Self {
        static OF_ASCII: LazyLock<Vec<Class>> =
            LazyLock::new(|| ('\0'..='\x7F').map(|c| Class::of(&[(c, c)])).collect());
        if c.is_ascii() { OF_ASCII[c as usize].clone() } else { Self::of(&[(c, c)]) }
    }

    /// The ASCII characters among `bytes`, and all others if any of `bytes` is not ASCII.
    pub fn covering(bytes: ByteSet) -> Self {
        let ascii = (bytes & ByteSet::ASCII).ranges().into_iter();
        let ascii = ascii.map(|range| (u32::from(*range.start()), u32::from(*range.end())));
        Self::new(ascii.chain((!bytes.is_subset(ByteSet::ASCII)).then_some((0x80, LAST))).collect())
    }

    pub fn empty() -> Self {
        Self::new(Vec::new())
    }

    pub fn ranges(&self) -> &[CodeRange] {
        &self.0.ranges
    }

    pub fn char_ranges(&self) -> Vec<(char, char)> {
        self.ranges().iter().filter_map(as_chars).collect()
    }

    /// The same set for regex-syntax.
    pub fn to_hir(&self) -> ClassUnicode {
        to_hir(self.ranges())
    }

    pub fn contains(&self, code: u32) -> bool {
        let index = self.ranges().partition_point(|&(_, last)| last < code);
        self.ranges().get(index).is_some_and(|&(first, _)| first <= code)
    }

    /// Whether it holds `byte`, which must be ASCII.
    #[inline(always)]
    pub fn contains_ascii(&self, byte: u8) -> bool {
        self.0.ascii[(byte / 64 % 2) as usize] >> (byte % 64) & 1 != 0
    }

    /// One bit for each of its ASCII characters.
    pub fn ascii_bits(&self) -> u128 {
        u128::from(self.0.ascii[1]) << 64 | u128::from(self.0.ascii[0])
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.ranges().iter().all(|&(first, last)| {
            let around = other.ranges().get(other.ranges().partition_point(|range| range.1 < last));
            around.is_some_and(|range| range.0 <= first)
        })
    }

    pub fn union(&self, other: &Self) -> Self {
        // Keeping the very same class keeps what it remembers.
        if self.ranges().is_empty() { other.clone() } else { self.combined(other, ClassUnicode::union) }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, ClassUnicode::intersect)
    }

    pub fn difference(&self, other: &Self) -> Self {
        self.combined(other, ClassUnicode::difference)
    }

    fn combined(&self, other: &Self, combine: fn(&mut ClassUnicode, &ClassUnicode)) -> Self {
        let mut class = self.to_hir();
        combine(&mut class, &other.to_hir());
        Self::from(&class)
    }

    pub fn complement(&self) -> Self {
        let negated = || {
            let mut class = self.to_hir();
            class.negate();
            Self::from(&class)
        };
        self.0.complement.get_or_init(negated).clone()
    }

    /// With the other case of each ASCII letter.
    pub fn with_other_ascii_cases(&self) -> Self {
        let letters = (b'A'..=b'z').filter(|&byte| byte.is_ascii_alphabetic() && self.contains_ascii(byte));
        let others = letters.map(|letter| u32::from(letter ^ 0x20)).map(|other| (other, other));
        Self::new(others.chain(self.ranges().iter().copied()).collect())
    }

    pub fn is_ascii(&self) -> bool {
        self.ranges().last().is_none_or(|&(_, last)| last < 0x80)
    }

    pub fn has_all_beyond_ascii(&self) -> bool {
        self.ranges().last().is_some_and(|&(first, last)| first <= 0x80 && last == LAST)
    }

    /// Whether it holds invalid bytes, which makes it more than a set of UTF-8 sequences.
    pub fn has_invalid_bytes(&self) -> bool {
        self.contains(REPLACEMENT)
    }

    /// Its one character, and whether that is a lower-case ASCII letter that it holds in both cases.
    pub fn as_literal(&self) -> Option<(char, bool)> {
        match *self.ranges() {
            [(code, last)] if code == last && code != REPLACEMENT => Some((char::from_u32(code)?, false)),
            [(upper @ 0x41..=0x5A, last), lower] if upper == last && lower == (upper + 32, upper + 32) => {
                Some((char::from_u32(lower.0)?, true))
            }
            _ => None,
        }
    }

    /// The lower-case ASCII letter of which it holds all cases and nothing else. Unlike [`Class::as_literal`], it
    /// allows for the long s and the Kelvin sign, which Unicode folds to `s` and `k`.
    pub fn as_folded_letter(&self) -> Option<u8> {
        match *self.ranges() {
            [(0x53, 0x53), (0x73, 0x73), (0x17F, 0x17F)] => Some(b's'),
            [(0x4B, 0x4B), (0x6B, 0x6B), (0x212A, 0x212A)] => Some(b'k'),
            _ => self.as_literal().filter(|&(_, both_cases)| both_cases).map(|(letter, _)| letter as u8),
        }
    }

    /// The bytes that its members can begin with.
    pub fn first_bytes(&self) -> ByteSet {
        *self.0.first_bytes.get_or_init(|| {
            let lead = |c: char| c.encode_utf8(&mut [0; 4]).as_bytes()[0];
            let mut bytes = ByteSet::EMPTY;
            for (first, last) in self.char_ranges() {
                (lead(first)..=lead(last)).for_each(|byte| bytes.insert(byte));
            }
            if self.has_invalid_bytes() {
                (0x80..=0xFF).for_each(|byte| bytes.insert(byte));
            }
            bytes
        })
    }

    /// Where [`Kinds`] keeps what it has found out about the class.
    pub fn kinds(&self) -> &OnceLock<(Kinds, Kinds)> {
        &self.0.kinds
    }

    /// The bytes at which a member is sure to stand.
    pub fn sure_bytes(&self) -> ByteSet {
        !self.complement().first_bytes()
    }
}

fn as_chars(&(first, last): &CodeRange) -> Option<(char, char)> {
    let (first, last) =
        (char::from_u32(first).unwrap_or('\u{E000}'), char::from_u32(last).unwrap_or('\u{D7FF}'));
    (first <= last).then_some((first, last))
}

fn to_hir(ranges: &[CodeRange]) -> ClassUnicode {
    ClassUnicode::new(
        ranges.iter().filter_map(as_chars).map(|(first, last)| ClassUnicodeRange::new(first, last)),
    )
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.ranges() == other.ranges()
    }
}

impl Eq for Class {}

impl Hash for Class {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Classes can have hundreds of ranges, and this tells nearly all of them apart.
        (self.0.ascii, self.ranges().len(), self.ranges().last()).hash(state);
    }
}
