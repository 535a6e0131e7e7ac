//! One line as jEdit sees it, in UTF-16 units.

use std::ops::Range;

use highlight_runtime::support::unicode;

use crate::formats::jedit::alphabet::Alphabet;

pub(super) struct Line<'t> {
    alphabet: Alphabet,
    /// Without the terminator.
    bytes: &'t [u8],
    /// Where it begins in the text.
    start: usize,
    pub(super) units: Vec<u16>,
    /// The offset in `bytes` of each unit, and of the end. The second half of a surrogate pair has the last
    /// byte of its character, so that a regex that starts there sees one character that is no letter.
    offsets: Vec<usize>,
}

impl<'t> Line<'t> {
    pub(super) fn new(text: &'t [u8], range: Range<usize>, alphabet: Alphabet) -> Self {
        let (start, bytes) = (range.start, &text[range]);
        let bytes = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(bytes);
        let (mut units, mut offsets, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some((character, length)) = unicode::decode(&bytes[at..]) {
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            offsets.extend_from_slice(&[at, at + length - 1][..character.len_utf16()]);
            at += length;
        }
        offsets.push(at);
        Self { alphabet, bytes, start, units, offsets }
    }

    pub(super) fn len(&self) -> usize {
        self.units.len()
    }

    pub(super) fn bytes(&self, units: Range<usize>) -> &'t [u8] {
        &self.bytes[self.offsets[units.start]..self.offsets[units.end]]
    }

    /// How many units one step takes at `pos`. With `ascii_only`, no step ends inside a character.
    pub(super) fn step(&self, pos: usize) -> usize {
        let is_first_half = matches!(self.units.get(pos), Some(0xD800..=0xDBFF));
        1 + usize::from(is_first_half && self.alphabet == Alphabet::AsciiOnly)
    }

    /// How many units from `pos` take up `length` bytes.
    pub(super) fn units_in(&self, pos: usize, length: usize) -> usize {
        self.offsets[pos..].partition_point(|&offset| offset < self.offsets[pos] + length)
    }

    /// Where a token that ends before the unit `pos` ends in the text: never inside a character.
    pub(super) fn edge(&self, pos: usize) -> usize {
        let is_second_half = matches!(self.units.get(pos), Some(0xDC00..=0xDFFF));
        self.start + self.offsets[pos + usize::from(is_second_half)]
    }

    /// The length in units of `literal`, if it stands at `pos`.
    pub(super) fn literal(&self, pos: usize, literal: &str, ignore_case: bool) -> Option<usize> {
        literal.encode_utf16().try_fold(0, |length, wanted| {
            let &found = self.units.get(pos + length)?;
            (found == wanted || (ignore_case && self.alphabet.upper(found) == self.alphabet.upper(wanted)))
                .then_some(length + 1)
        })
    }

    /// Whether the text at `pos`, put in upper case, begins with `prefix`.
    pub(super) fn has_upper_prefix(&self, pos: usize, prefix: &str) -> bool {
        let mut found = self.units[pos..].iter().map(|&found| self.alphabet.upper(found));
        prefix.encode_utf16().all(|wanted| found.next() == Some(wanted))
    }
}
