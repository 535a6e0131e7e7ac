//! Sets of code points.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use crate::scan::ByteSet;

/// The first and last code point of a range.
pub type CodeRange = (u32, u32);

pub const LAST: u32 = char::MAX as u32;
/// What each invalid byte of a subject is read as.
const REPLACEMENT: u32 = char::REPLACEMENT_CHARACTER as u32;

pub static ANY: LazyLock<Class> = LazyLock::new(|| Class::of(&[('\0', char::MAX)]));
pub static DIGIT: LazyLock<Class> = LazyLock::new(|| Class::of(&[('0', '9')]));
pub static WORD: LazyLock<Class> =
    LazyLock::new(|| Class::of(&[('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')]));
pub static SPACE: LazyLock<Class> = LazyLock::new(|| Class::of(&[('\t', '\r'), (' ', ' ')]));
pub static LINE_BREAK: LazyLock<Class> = LazyLock::new(|| {
    Class::of(&[('\n', '\n'), ('\r', '\r'), ('\u{85}', '\u{85}'), ('\u{2028}', '\u{2029}')])
});
pub static DOT: LazyLock<Class> = LazyLock::new(|| LINE_BREAK.complement());

/// A set of code points. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Class(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    /// Sorted, and never touching.
    ranges: Vec<CodeRange>,
    first_bytes: OnceLock<ByteSet>,
}

impl Class {
    /// The union of any ranges.
    pub fn new(mut ranges: Vec<CodeRange>) -> Self {
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1 + 1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self::of_sorted(ranges)
    }

    fn of_sorted(ranges: Vec<CodeRange>) -> Self {
        Self(Arc::new(Inner { ranges, first_bytes: OnceLock::new() }))
    }

    pub fn of(ranges: &[(char, char)]) -> Self {
        Self::new(ranges.iter().map(|&(first, last)| (first.into(), last.into())).collect())
    }

    pub fn empty() -> Self {
        Self::new(Vec::new())
    }

    pub fn ranges(&self) -> &[CodeRange] {
        &self.0.ranges
    }

    /// The ranges without surrogates, which no subject holds.
    pub fn char_ranges(&self) -> Vec<(char, char)> {
        let ranges = self.ranges().iter().map(|&(first, last)| {
            (char::from_u32(first).unwrap_or('\u{E000}'), char::from_u32(last).unwrap_or('\u{D7FF}'))
        });
        ranges.filter(|(first, last)| first <= last).collect()
    }

    pub fn contains(&self, code: u32) -> bool {
        let index = self.ranges().partition_point(|&(_, last)| last < code);
        self.ranges().get(index).is_some_and(|&(first, _)| first <= code)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.ranges().iter().all(|&(first, last)| {
            let around = other.ranges().get(other.ranges().partition_point(|range| range.1 < last));
            around.is_some_and(|range| range.0 <= first)
        })
    }

    pub fn union(&self, other: &Self) -> Self {
        // Sorting is slow in a build script, and a class such as `\p{L}` has hundreds of ranges.
        self.complement().intersection(&other.complement()).complement()
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let (mut left, mut right, mut common) = (self.ranges(), other.ranges(), Vec::new());
        while let ([ours, after_ours @ ..], [theirs, after_theirs @ ..]) = (left, right) {
            if ours.0 <= theirs.1 && theirs.0 <= ours.1 {
                common.push((ours.0.max(theirs.0), ours.1.min(theirs.1)));
            }
            if ours.1 < theirs.1 { left = after_ours } else { right = after_theirs }
        }
        Self::of_sorted(common)
    }

    pub fn complement(&self) -> Self {
        let mut gaps = Vec::new();
        let mut next = 0;
        for &(first, last) in self.ranges() {
            if next < first {
                gaps.push((next, first - 1));
            }
            next = last + 1;
        }
        if next <= LAST {
            gaps.push((next, LAST));
        }
        Self::of_sorted(gaps)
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

    /// The bytes at which a member is sure to stand.
    pub fn sure_bytes(&self) -> ByteSet {
        !self.complement().first_bytes()
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.ranges() == other.ranges()
    }
}

impl Eq for Class {}

impl Hash for Class {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.ranges().hash(state);
    }
}
