//! Planning where a scan must stop, and what it may colour on the way there.
//!
//! Each format fills in a [`Skim`] from its own rules, `emit::skim` prints it, and the runtime's `Skim` runs it.
//! A needless stop costs only time, so a format that is unsure about a rule adds one.

use std::collections::BTreeMap;

use super::{ByteSet, group_bytes};
use crate::model::Paint;

/// The bytes at which some rule can start, each with the bytes that can come next in a match.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stops(BTreeMap<u8, ByteSet>);

impl Stops {
    /// Adds a rule that starts at one of `first` before one of `next`, which is all bytes if it is not known.
    pub(crate) fn add(&mut self, first: ByteSet, next: ByteSet) {
        first.iter().filter(|_| !next.is_empty()).for_each(|byte| *self.0.entry(byte).or_default() |= next);
    }

    pub(crate) fn bytes(&self) -> ByteSet {
        self.0.keys().copied().collect()
    }

    /// The first bytes whose next bytes pass a test.
    pub(crate) fn matching(&self, test: impl Fn(ByteSet) -> bool) -> ByteSet {
        self.0.iter().filter(|(_, next)| test(**next)).map(|(&byte, _)| byte).collect()
    }

    /// The bytes that can come after any of `first`.
    pub(crate) fn after(&self, first: ByteSet) -> ByteSet {
        first.iter().filter_map(|byte| self.0.get(&byte).copied()).fold(ByteSet::EMPTY, ByteSet::union)
    }

    /// Roughly how often they occur in source text, on the scale of [`frequency`].
    pub(crate) fn frequency(&self) -> usize {
        let weighted = self.0.iter().map(|(&first, next)| frequency([first]) * frequency(next.iter()));
        weighted.sum::<usize>() / frequency(0..=u8::MAX)
    }

    /// First bytes, gathered by the bytes that can follow them.
    pub(crate) fn pairs(&self) -> Vec<(ByteSet, ByteSet)> {
        group_bytes(self.0.iter().map(|(&byte, &next)| (byte, next)))
    }
}

/// The simple tokens of one context, and its stops. Each field is a method of the runtime's `Skim`.
#[derive(Debug, Default)]
pub(crate) struct Skim {
    /// For text that is no token.
    pub(crate) default: Paint,
    /// The bytes that words are made of.
    pub(crate) word: ByteSet,
    /// For words that are no keywords, unless they have the default paint.
    pub(crate) word_paint: Option<Paint>,
    /// Bytes that are each a token. None is a word byte.
    pub(crate) paints: BTreeMap<u8, Paint>,
    /// Those of them of which a run is one token.
    pub(crate) merged: ByteSet,
    /// Bytes that give the word before them a paint.
    pub(crate) marks: BTreeMap<u8, Paint>,
    /// Bytes that do so only for the first word of a line, and that paint.
    pub(crate) label: Option<(ByteSet, Paint)>,
    /// For words of digits alone.
    pub(crate) integers: Option<Paint>,
    /// The first bytes of words that the format's step logic must test for being numbers.
    pub(crate) numbers: ByteSet,
    /// At a word byte, they hold only at the start of a word.
    pub(crate) stops: Stops,
    /// What the skim can colour by itself at its stops, in the order in which the rules are tried.
    pub(crate) openers: Vec<Opener>,
    /// Word bytes whose stops hold in the middle of a word too.
    pub(crate) inner_stops: ByteSet,
    /// Stops that are moved back to the start of a word that comes right before them.
    pub(crate) stops_with_word: ByteSet,
    /// Bytes that make a stop of the word before them.
    pub(crate) joiners: ByteSet,
    /// Stops that hold only at the start of a line.
    pub(crate) line_stops: Stops,
    /// Whether those also hold after the indentation, and right after the first word.
    pub(crate) after_indentation: bool,
    /// Ordinary stops that stand in for such stops.
    pub(crate) indented_stops: ByteSet,
    pub(crate) stops_at_line_end: bool,
}

/// The arguments of the runtime's `Opener`.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Opener {
    pub(crate) text: Vec<u8>,
    pub(crate) opens: Opens,
    /// The bytes of a word before it that make it need the rules.
    pub(crate) word_stops: ByteSet,
}

impl Opener {
    /// Orders the lists of several first bytes, since a skim has room for only a few. Spans save the most.
    pub(crate) fn sort_by_worth(lists: &mut [Vec<Self>]) {
        lists.sort_by_key(|list| (!list.iter().any(|it| matches!(it.opens, Opens::Span(..))), list.len()));
    }
}

#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Opens {
    Token(Paint),
    Span(Paint, Pass),
    /// Something that needs the rules.
    Stop,
}

/// The arguments of the runtime's `Pass`.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Pass {
    /// Empty if the span ends only with its line.
    pub(crate) closer: Vec<u8>,
    /// The bytes at which a rule may apply inside the span. All are ASCII.
    pub(crate) stops: ByteSet,
    pub(crate) escape: Option<u8>,
}

impl Skim {
    /// Makes each of `bytes` a token, unless an earlier rule has.
    pub(crate) fn paint(&mut self, bytes: ByteSet, paint: Paint) {
        bytes.iter().for_each(|byte| _ = self.paints.entry(byte).or_insert(paint));
    }

    /// Makes one token of each run, such as `));`, of the commonest paint. Call this once all stops are known.
    pub(crate) fn merge_runs(&mut self) {
        // With fewer bytes than this, runs are too rare to repay the search for them.
        const FEWEST: usize = 8;
        let stops = self.stops.bytes() | self.stops_with_word | self.joiners | self.line_stops.bytes();
        let plain = self.paints.iter().filter(|(byte, _)| byte.is_ascii_graphic() && !stops.contains(**byte));
        let groups = group_bytes(plain.map(|(&byte, &paint)| (byte, paint)));
        let painted =
            groups.into_iter().filter(|(bytes, paint)| *paint != Paint::NONE && bytes.len() >= FEWEST);
        self.merged = painted.map(|(bytes, _)| bytes).max_by_key(ByteSet::len).unwrap_or_default();
    }

    /// Makes the stops for the start of a line hold anywhere, if their bytes are rare elsewhere since they are neither
    /// tokens nor in words. That saves finding where lines start. Call this once all stops are known.
    pub(crate) fn widen_rare_line_stops(&mut self) {
        const MOST_FREQUENT: usize = 2;
        let bytes = self.line_stops.bytes();
        let is_rare = |byte: u8| {
            byte.is_ascii_graphic() && !self.word.contains(byte) && !self.paints.contains_key(&byte)
        };
        if bytes.iter().all(is_rare) && frequency(bytes.iter()) <= MOST_FREQUENT {
            std::mem::take(&mut self.line_stops)
                .pairs()
                .into_iter()
                .for_each(|(first, next)| self.stops.add(first, next));
            self.indented_stops = if self.after_indentation { bytes } else { ByteSet::EMPTY };
        }
    }

    /// Adds the stops for a rule that can start anywhere, even in the middle of a word.
    pub(crate) fn stop_anywhere(&mut self, first: ByteSet, next: ByteSet) {
        self.stops.add(first, next);
        self.inner_stops |= first & self.word;
    }
}

/// Roughly how common some bytes are in source text. A lower-case letter counts 5.
pub(crate) fn frequency(bytes: impl IntoIterator<Item = u8>) -> usize {
    let weight = |byte: u8| match byte {
        b' ' => 50,
        b'\n' | b'\t' | b'a'..=b'z' => 5,
        _ => usize::from(byte.is_ascii_graphic()),
    };
    bytes.into_iter().map(weight).sum()
}

/// A superset of `bytes` that is cheap to search for. Each range of a set costs a few vector instructions, so the
/// rarest gaps between its ranges are filled in until few are left.
pub(crate) fn cheap_superset(mut bytes: ByteSet) -> ByteSet {
    const MOST_RANGES: usize = 10;
    let ranges = bytes.ranges();
    let mut gaps: Vec<_> = ranges.windows(2).map(|pair| pair[0].end() + 1..*pair[1].start()).collect();
    gaps.sort_by_key(|gap| frequency(gap.clone()));
    gaps.into_iter()
        .take(ranges.len().saturating_sub(MOST_RANGES))
        .flatten()
        .for_each(|byte| bytes.insert(byte));
    bytes
}
