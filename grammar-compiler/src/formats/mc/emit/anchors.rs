//! Rules that could start almost anywhere, but need something rare further on, as `+()` needs its bracket.
//!
//! Such a rule would stop the skim at every word. So the skim leaves it out, and runs only as far as the rare
//! bytes, the *anchors*, show that it cannot match.

use std::collections::BTreeSet;

use super::shape::{Piece, Shape};
use crate::diagnostics::Span;
use crate::formats::mc::pattern::Pattern;
use crate::scan::{self, ByteSet};

/// A rule gets an anchor if its stops have at least this [`scan::frequency`].
const FREQUENT: usize = 8;
/// The most [`weight`] of an anchor of one byte.
const RARE: usize = 8;
/// The weight of all bytes together, roughly.
const ALL_BYTES: usize = 200;

/// What becomes the runtime's `Anchors`.
#[derive(Default)]
pub(super) struct Anchors {
    pub(super) bytes: ByteSet,
    pub(super) pairs: Option<(ByteSet, ByteSet)>,
    pub(super) before: ByteSet,
    /// The rules that they stand for.
    pub(super) rules: BTreeSet<Span>,
}

impl Anchors {
    /// Adds a pattern's rarest anchor, if it has a good one and would otherwise make many stops.
    pub(super) fn take(&mut self, pattern: &Pattern) -> bool {
        let shape = Shape::of(pattern);
        let frequency = |bytes: ByteSet| scan::frequency(bytes.iter());
        let stops: usize =
            shape.openings().iter().map(|&(first, next)| frequency(first) * frequency(next)).sum();
        if pattern.line_start || stops < FREQUENT * frequency(ByteSet::ALL) {
            return false;
        }
        let Some(anchor) = rarest(&shape.pieces) else { return false };
        // The steps would be taken for all of a line up to each anchor, where now they are taken at one sort of byte.
        if matches!(shape.pieces[0], Piece::One(_)) && anchor.before.len() > ByteSet::ASCII.len() {
            return false;
        }
        self.rules.insert(pattern.span);
        self.before |= anchor.before;
        match anchor.second {
            None => self.bytes |= anchor.first,
            Some(second) => {
                let (firsts, seconds) = self.pairs.get_or_insert_default();
                (*firsts, *seconds) = (*firsts | anchor.first, *seconds | second);
            }
        }
        true
    }

    /// Widens the sets, so that they are cheap to search for and no skim ends inside a word, a character or an
    /// indentation.
    pub(super) fn finish(self, word: ByteSet) -> Self {
        let mut before = self.before | word;
        for whole in [!ByteSet::ASCII, ByteSet::of(b" \t")] {
            before |= if before.intersects(whole) { whole } else { ByteSet::EMPTY };
        }
        let pairs =
            self.pairs.map(|(firsts, seconds)| (scan::cheap_superset(firsts), scan::cheap_superset(seconds)));
        Self { bytes: scan::cheap_superset(self.bytes), pairs, before, ..self }
    }
}

/// One or two bytes that every match has.
struct Anchor {
    first: ByteSet,
    second: Option<ByteSet>,
    /// The bytes that a match can have before them.
    before: ByteSet,
}

/// An anchor is on the line where its match starts, and is of visible ASCII.
fn rarest(pieces: &[Piece]) -> Option<Anchor> {
    let visible = |piece: Option<&Piece>| match piece {
        Some(&Piece::One(bytes)) if bytes.iter().all(|byte| byte.is_ascii_graphic()) => Some(bytes),
        _ => None,
    };
    let (mut anchors, mut before) = (Vec::new(), ByteSet::EMPTY);
    for (index, piece) in pieces.iter().enumerate().take_while(|(_, piece)| !piece.bytes().contains(b'\n')) {
        if let Some(first) = visible(Some(piece)) {
            let second = visible(pieces.get(index + 1));
            anchors
                .push((weight(first) * second.map_or(ALL_BYTES, weight), Anchor { first, second, before }));
        }
        before |= piece.bytes();
    }
    let (weight, anchor) = anchors.into_iter().min_by_key(|(weight, _)| *weight)?;
    (weight <= RARE * ALL_BYTES).then_some(anchor)
}

/// How common some visible bytes are. Unlike [`scan::frequency`] it tells letters apart, to choose among a word's.
fn weight(bytes: ByteSet) -> usize {
    let of_byte = |byte| match byte {
        b'e' | b't' | b'a' | b'o' | b'i' | b'n' | b's' | b'r' => 8,
        b'l' | b'c' | b'd' | b'u' | b'p' | b'm' | b'_' | b'(' | b')' | b',' | b'.' => 4,
        b'a'..=b'z' => 2,
        _ => 1,
    };
    bytes.iter().map(of_byte).sum()
}
