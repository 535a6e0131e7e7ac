//! Sets of bytes, and searching text for them many bytes at a time.
//!
//! These functions are inlined into callers that pass a constant class, where they fold into a few vector
//! instructions. Debug builds do not inline them, which keeps their frames small.

use core::ops::Range;

use super::vector::{BLOCK, Vector, WIDTH, fetch_ahead};

/// Beyond this many ranges, each byte is tested alone, which is then faster than a vector. Bare metal keeps room for
/// fewer, since a grammar has dozens of classes and each takes flash.
const MAX_RANGES: usize = if crate::BARE_METAL { 4 } else { 16 };
const CASE_BIT: u8 = 0x20;

/// Runs a block for each byte, as a `usize`, of a list that is written as for [`Class::new`]. Works in a `const fn`.
macro_rules! for_each_listed {
    ($byte:ident in $list:expr, $body:block) => {{
        let mut list: &[u8] = $list;
        while let [first, after @ ..] = list {
            let (mut $byte, mut last) = (*first as usize, *first as usize);
            list = after;
            if let [b'-', end, rest @ ..] = after {
                (last, list) = (*end as usize, rest);
            }
            while $byte <= last {
                $body
                $byte += 1;
            }
        }
    }};
}
pub(super) use for_each_listed;

/// A constant set of bytes.
#[derive(Clone, Copy, Debug)]
pub struct Class {
    members: [u8; 32],
    /// The members as inclusive ranges, less the ASCII letters if `letters` is set.
    ranges: [(u8, u8); MAX_RANGES],
    range_count: usize,
    letters: bool,
}

impl Class {
    /// The class written as in a regex, without brackets or escapes: `b"0-9A-Z_a-z"`.
    /// A `-` that is not between two bytes stands for itself.
    #[must_use]
    pub const fn new(list: &[u8]) -> Self {
        let mut members = [0; 32];
        for_each_listed!(byte in list, { members[byte / 8] |= 1 << (byte % 8) });
        Self::from_members(members)
    }

    const fn from_members(members: [u8; 32]) -> Self {
        let (plain, folded) = (Self::with_ranges(members, false), Self::with_ranges(members, true));
        let mut letter = b'a';
        while letter <= b'z' && plain.contains(letter) && plain.contains(letter ^ CASE_BIT) {
            letter += 1;
        }
        if letter > b'z' && folded.range_count + 1 < plain.range_count { folded } else { plain }
    }

    const fn with_ranges(members: [u8; 32], letters: bool) -> Self {
        let mut class = Self { members, ranges: [(0, 0); MAX_RANGES], range_count: 0, letters };
        let (mut byte, mut open) = (0_u8, false);
        loop {
            let listed = class.contains(byte) && !(class.letters && byte.is_ascii_alphabetic());
            if listed {
                class.range_count += !open as usize;
                if class.range_count <= MAX_RANGES {
                    let range = &mut class.ranges[class.range_count - 1];
                    *range = (if open { range.0 } else { byte }, byte);
                }
            }
            if byte == u8::MAX {
                return class;
            }
            (byte, open) = (byte + 1, listed);
        }
    }

    /// Whether `byte` is a member.
    #[inline]
    #[must_use]
    pub const fn contains(&self, byte: u8) -> bool {
        self.members[byte as usize / 8] >> (byte % 8) & 1 != 0
    }

    /// The offset of the first member in `from..to`, or else `to`. It may look at `text` beyond `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn find(&self, text: &[u8], from: usize, to: usize) -> usize {
        self.search::<true>(text, from, to)
    }

    /// The offset of the first byte in `from..to` that is no member, or else `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn skip(&self, text: &[u8], from: usize, to: usize) -> usize {
        self.search::<false>(text, from, to)
    }

    /// How many of the first 16 bytes are members before one is not, found without a branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn leading(&self, bytes: &[u8; 32]) -> usize {
        let mut members = 0;
        for (index, chunk) in bytes.as_chunks().0.iter().take(16_usize.div_ceil(WIDTH)).enumerate() {
            members |= self.bits(chunk) << (index * WIDTH);
        }
        (members & 0xffff).trailing_ones() as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn search<const MEMBER: bool>(&self, text: &[u8], from: usize, to: usize) -> usize {
        let mut at = from;
        while at < to
            && let Some(chunk) = chunk_at(text, at)
        {
            let hits = self.bits(chunk) ^ if MEMBER { 0 } else { (1 << WIDTH) - 1 };
            if hits != 0 {
                return to.min(at + hits.trailing_zeros() as usize);
            }
            at += WIDTH;
        }
        while at < to && text.get(at).is_some_and(|&byte| self.contains(byte) != MEMBER) {
            at += 1;
        }
        at.min(to)
    }

    /// The offset in `from..to` of the first member, `extra` byte, or member of `first` before one of `second`;
    /// or else `to`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find_or_pair(
        &self,
        text: &[u8],
        range: Range<usize>,
        extra: Option<u8>,
        pair: Option<&(Self, Self)>,
    ) -> usize {
        const STEP: usize = if WIDTH < 16 { WIDTH } else { 32 };
        let Range { start: mut at, end: to } = range;
        let mut rest = text.get(at..text.len().min(to + STEP)).unwrap_or_default();
        while let Some(window) = rest.first_chunk::<{ STEP + 1 }>() {
            fetch_ahead(window);
            let mut bits = 0;
            let next_chunks = window.get(1..).unwrap_or_default().as_chunks().0;
            for (index, (chunk, next)) in window.as_chunks().0.iter().zip(next_chunks).enumerate() {
                let mut hits = self.hits(chunk);
                if let Some(extra) = extra {
                    hits = hits.or(Vector::load(chunk).equals(extra));
                }
                if let Some((first, second)) = pair {
                    hits = hits.or(first.hits(chunk).and(second.hits(next)));
                }
                bits |= hits.bits() << (index * WIDTH);
            }
            if bits != 0 {
                return to.min(at + bits.trailing_zeros() as usize);
            }
            (at, rest) = (at + STEP, rest.get(STEP..).unwrap_or_default());
        }
        self.find_or_pair_at_end(text, at..to, extra, pair)
    }

    #[cold]
    fn find_or_pair_at_end(
        &self,
        text: &[u8],
        mut range: Range<usize>,
        extra: Option<u8>,
        pair: Option<&(Self, Self)>,
    ) -> usize {
        let is_in = |class: &Self, at: usize| text.get(at).is_some_and(|&byte| class.contains(byte));
        let is_pair = |at| pair.is_some_and(|(first, second)| is_in(first, at) && is_in(second, at + 1));
        range
            .find(|&at| is_in(self, at) || text.get(at).copied() == extra || is_pair(at))
            .unwrap_or(range.end)
    }

    /// Bit n says whether byte n is a member.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(&self, chunk: &[u8; WIDTH]) -> u64 {
        self.hits(chunk).bits()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hits(&self, chunk: &[u8; WIDTH]) -> Vector {
        if self.range_count > MAX_RANGES {
            return Vector::load(&chunk.map(|byte| if self.contains(byte) { u8::MAX } else { 0 }));
        }
        let bytes = Vector::load(chunk);
        let mut hits = Vector::splat(0);
        if self.letters {
            hits = bytes.or(Vector::splat(CASE_BIT)).within(b'a', b'z');
        }
        // Spelled out, because the optimiser does not reliably unroll a loop over the constant.
        macro_rules! add_ranges {
            ($($index:literal)*) => {$(
                if $index < self.range_count && let Some(&(low, high)) = self.ranges.get($index) {
                    hits = hits.or(if low == high { bytes.equals(low) } else { bytes.within(low, high) });
                }
            )*};
        }
        add_ranges!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        hits
    }
}

/// The next [`BLOCK`] bytes of a text, to be classified at once.
#[derive(Clone, Copy, Debug)]
pub struct Block(pub(super) [u8; BLOCK]);

impl Block {
    /// The bytes from `at` on, padded with LF past the end of the text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn load(text: &[u8], at: usize) -> Self {
        let rest = text.get(at..).unwrap_or_default();
        fetch_ahead(rest);
        match rest.first_chunk() {
            Some(bytes) => Self(*bytes),
            None => Self(padded(rest)),
        }
    }

    /// Bit n says whether byte n is in `class`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn mask(&self, class: &Class) -> u64 {
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        if let [a, b, c, d] = self.0.as_chunks().0 {
            return Vector::bits_of_four([class.hits(a), class.hits(b), class.hits(c), class.hits(d)]);
        }
        let mut mask = 0;
        for (index, chunk) in self.0.as_chunks().0.iter().enumerate() {
            mask |= class.bits(chunk) << (index * WIDTH);
        }
        mask
    }
}

/// The end of a text, with LF after it.
#[cold]
pub(super) fn padded<const LENGTH: usize>(rest: &[u8]) -> [u8; LENGTH] {
    let mut bytes = [b'\n'; LENGTH];
    bytes.iter_mut().zip(rest).for_each(|(slot, &byte)| *slot = byte);
    bytes
}

/// The offset of the first `pair` that starts in `from..to`, or else `to`.
#[cfg_attr(not(debug_assertions), inline(always))]
#[must_use]
pub fn find_pair(text: &[u8], from: usize, to: usize, pair: [u8; 2]) -> usize {
    let mut at = from;
    while at < to
        && let (Some(first), Some(second)) = (chunk_at(text, at), chunk_at(text, at + 1))
    {
        let hits = Vector::load(first).equals(pair[0]).and(Vector::load(second).equals(pair[1])).bits();
        if hits != 0 {
            return to.min(at + hits.trailing_zeros() as usize);
        }
        at += WIDTH;
    }
    while at < to && text.get(at..).and_then(<[u8]>::first_chunk) != Some(&pair) {
        at += 1;
    }
    at.min(to)
}

/// The offset of the first LF from `from` on, or else the length of the text.
#[inline]
#[must_use]
pub fn find_line_feed(text: &[u8], from: usize) -> usize {
    let mut at = from;
    // Without a vector unit or unaligned loads, the plain loop is as fast and much smaller.
    while !crate::BARE_METAL
        && let Some(chunk) = chunk_at(text, at)
    {
        let hits = Vector::load(chunk).equals(b'\n').bits();
        if hits != 0 {
            return at + hits.trailing_zeros() as usize;
        }
        at += WIDTH;
    }
    while text.get(at).is_some_and(|&byte| byte != b'\n') {
        at += 1;
    }
    at.min(text.len())
}

/// Where the line after the one that holds `from` begins, or else the length of the text.
#[inline]
#[must_use]
pub fn after_line(text: &[u8], from: usize) -> usize {
    text.len().min(find_line_feed(text, from) + 1)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn chunk_at(text: &[u8], at: usize) -> Option<&[u8; WIDTH]> {
    text.get(at..)?.first_chunk()
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn lists_are_read_as_in_a_regex() {
        let members = |list| (0..=255).filter(|&byte| Class::new(list).contains(byte)).collect::<Vec<u8>>();
        assert_eq!(members(b"a-c_"), b"_abc");
        assert_eq!(members(b"-+"), b"+-");
        assert_eq!(members(b"+-"), b"+-");
        assert_eq!(members(b"\xfe-\xff\0"), b"\0\xfe\xff");
    }

    #[test]
    fn masks_agree_with_membership_for_every_range() {
        let text: Vec<u8> = (0..=255).collect();
        let ranges =
            (0..=255).step_by(3).flat_map(|low| (low..=255).map(move |high| [low, b'-', high].to_vec()));
        let others = [&b"0-9A-Z_a-z\x80-\xff"[..], b"", b"acegikmoqsuwyACEGIKMO", b"\0-\xff"];
        for list in ranges.chain(others.map(<[u8]>::to_vec)) {
            let class = Class::new(&list);
            for base in (0..256).step_by(BLOCK) {
                let expected = (0..BLOCK).map(|bit| u64::from(class.contains(text[base + bit])) << bit).sum();
                assert_eq!(Block::load(&text, base).mask(&class), expected, "{list:?} at {base}");
            }
        }
    }

    #[test]
    fn searches_stop_at_the_first_hit_or_the_bound() {
        for length in 0..70 {
            for hit in 0..length {
                let mut text = std::vec![b'x'; length];
                text[hit] = b'\n';
                for to in [hit / 2, hit, length] {
                    assert_eq!(Class::new(b"\n").find(&text, 0, to), hit.min(to));
                    assert_eq!(Class::new(b"a-z").skip(&text, 0, to), hit.min(to));
                    assert_eq!(
                        find_pair(&text, 0, to, *b"\nx"),
                        if hit + 1 < length { hit.min(to) } else { to }
                    );
                }
                assert_eq!(after_line(&text, 0), hit + 1);
                assert_eq!(after_line(&text, hit + 1), length);
            }
        }
    }
}
