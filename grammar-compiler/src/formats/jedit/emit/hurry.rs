//! Proves where a body needs none of its arms, so that text can be passed over many bytes at a time.

use std::collections::{BTreeMap, BTreeSet};

use highlight_runtime::support::jedit;

use super::arms::{Arm, Effect, SpanId};
use super::pattern::{Literal, Test};
use super::program::{Body, Program, whitespace};
use crate::formats::jedit::mode::Anchor;
use crate::model::Paint;
use crate::scan::ByteSet;

/// A set of up to this many bytes is taken to be rare in text.
const FEW: usize = 4;
/// Where this many lower-case letters need the rules, nearly every word does.
const MOST_LETTERS: usize = 20;

pub(super) enum Hurry {
    Skip(Skip),
    Skim(Box<Skim>),
}

/// The arguments of the runtime's `Skip`.
pub(super) struct Skip {
    pub(super) stops: ByteSet,
    pub(super) pair: (ByteSet, ByteSet),
    pub(super) word_stops: Option<ByteSet>,
    pub(super) minds_lines: bool,
    pub(super) minds_indent: bool,
    pub(super) spares_indent: bool,
}

/// The arguments of the runtime's `Skim`.
#[derive(Default)]
pub(super) struct Skim {
    pub(super) word: ByteSet,
    pub(super) blanks: ByteSet,
    pub(super) seqs: Vec<(ByteSet, Paint)>,
    pub(super) marks: Vec<(ByteSet, Paint, Paint)>,
    pub(super) label: Option<(u8, Paint, Paint)>,
    pub(super) keywords: ByteSet,
    pub(super) numbers: ByteSet,
    pub(super) stops: Stops,
    pub(super) stops_first: Stops,
    pub(super) word_stops: ByteSet,
    pub(super) inner: ByteSet,
    pub(super) by_line: bool,
    pub(super) spares_indent: bool,
}

/// Bytes at which an arm may apply, each with the bytes that must follow, if that is known.
#[derive(Default)]
pub(super) struct Stops(BTreeMap<u8, Option<ByteSet>>);

impl Stops {
    fn add(&mut self, arm: &Arm<'_>, bytes: ByteSet) {
        for byte in bytes.iter() {
            let next = self.0.entry(byte).or_insert(Some(ByteSet::EMPTY));
            *next = next.and_then(|known| Some(known | arm.second_bytes(byte)?));
        }
    }

    fn matching(&self, test: impl Fn(Option<ByteSet>) -> bool) -> ByteSet {
        self.0.iter().filter(|stop| test(*stop.1)).map(|stop| *stop.0).collect()
    }

    fn all(&self) -> ByteSet {
        self.matching(|_| true)
    }

    pub(super) fn before_anything(&self) -> ByteSet {
        self.matching(|next| next.is_none())
    }

    /// The others, as at most `most` pairs of first and second bytes.
    pub(super) fn pairs(&self, most: usize) -> Vec<(ByteSet, ByteSet)> {
        let mut pairs: Vec<(ByteSet, ByteSet)> = Vec::new();
        for (byte, next) in self.0.iter().filter_map(|(&byte, &next)| Some((byte, next?))) {
            match pairs.iter_mut().find(|pair| pair.1 == next) {
                Some(pair) => pair.0.insert(byte),
                None => pairs.push((ByteSet::of(&[byte]), next)),
            }
        }
        // Merging two pairs adds the stops that cross them, so take the two with the fewest.
        while pairs.len() > most {
            pairs.sort_by_key(|pair| std::cmp::Reverse(pair.0.len() * pair.1.len()));
            if let (Some(last), Some(other)) = (pairs.pop(), pairs.pop()) {
                pairs.push((last.0 | other.0, last.1 | other.1));
            }
        }
        pairs
    }
}

impl Skim {
    /// How many of the runtime's pairs go to stops that hold only in the first piece of a line.
    pub(super) const FIRST_PAIRS: usize = 3;
    pub(super) const PAIRS: usize = jedit::Skim::PAIRS - Self::FIRST_PAIRS;
}

pub(super) fn plan(program: &Program<'_>, id: usize) -> Option<Hurry> {
    let body = &program.bodies[id];
    let is_only_in_words =
        body.spans.iter().all(|span| span.is_some_and(|span| program.spans[span].no_word_break));
    if is_only_in_words || program.mode.sets.iter().any(|set| set.terminate.is_some()) {
        return None;
    }
    let by_line = program.mode.context_insensitive && id != 0;
    let ends_with_line =
        |span: &Option<usize>| by_line || span.is_some_and(|span| program.spans[span].no_line_break);
    let skip = skip(body, body.spans.iter().all(ends_with_line), body.spans.iter().any(ends_with_line));
    skip.map(Hurry::Skip).or_else(|| Some(Hurry::Skim(Box::new(skim(body, by_line)?))))
}

/// The spans that are opened somewhere, and need not be entered if their end is the first stop of a `Skip`.
pub(super) fn passable(program: &Program<'_>, hurries: &[Option<Hurry>]) -> BTreeSet<SpanId> {
    let is_passable = |&id: &SpanId| {
        let span = &program.spans[id];
        let escape = program.bodies[span.body].arms.iter().find(|arm| arm.effect == Effect::SkipEscape);
        let is_plain = |end: &Arm<'_>| match end.test {
            Test::Literal(Literal { text, ignore_case: false }) if end.anchor.is_none() => {
                text.bytes().all(|byte| byte.is_ascii_graphic())
                    && !escape.is_some_and(|escape| escape.bytes.intersects(end.bytes))
            }
            _ => false,
        };
        matches!(hurries[span.body], Some(Hurry::Skip(_)))
            && !span.no_word_break
            && span.end.as_ref().map_or(span.no_line_break, is_plain)
    };
    let effects = program.bodies.iter().flat_map(|body| &body.arms).map(|arm| arm.effect);
    let opened: BTreeSet<SpanId> = effects
        .filter_map(|effect| if let Effect::Open(span) = effect { Some(span) } else { None })
        .collect();
    opened.into_iter().filter(is_passable).collect()
}

/// The bytes at which no arm applies after a word byte. The word is painted before a separator is tried.
pub(super) fn quiet(body: &Body<'_>) -> ByteSet {
    let word = body.word_bytes();
    let loud = body.arms.iter().map(|arm| match arm.own_anchor() {
        None => arm.bytes,
        Some(Anchor::WordStart) => arm.bytes - word,
        Some(_) => ByteSet::EMPTY,
    });
    let line_ends = if body.minds_words() { ByteSet::EMPTY } else { ByteSet::of(b"\r\n") };
    loud.fold(ByteSet::ASCII - line_ends, |quiet, loud| quiet - loud)
}

/// A stop at some bytes beyond ASCII could fall inside a character, so it becomes a stop at all of them.
fn whole_characters(bytes: ByteSet) -> ByteSet {
    if bytes.is_subset(ByteSet::ASCII) { bytes } else { bytes | !ByteSet::ASCII }
}

fn alphanumeric() -> ByteSet {
    ByteSet::matching(|byte| byte.is_ascii_alphanumeric())
}

fn is_at_start_of_line(anchor: Option<Anchor>) -> bool {
    matches!(anchor, Some(Anchor::LineStart | Anchor::WhitespaceEnd))
}

/// Whether an arm for the start of a line applies at any of `bytes`.
fn starts_lines_at(body: &Body<'_>, bytes: ByteSet) -> bool {
    body.arms.iter().any(|arm| is_at_start_of_line(arm.own_anchor()) && arm.bytes.intersects(bytes))
}

/// The bytes of an arm that does no more than paint them, and perhaps the word before.
fn simple_bytes(arm: &Arm<'_>) -> ByteSet {
    let is_simple = arm.is_sure() && matches!(arm.effect, Effect::Seq(_) | Effect::MarkPrevious { .. });
    if is_simple { arm.bytes - whitespace() } else { ByteSet::EMPTY }
}

fn keyword_starts(body: &Body<'_>) -> ByteSet {
    let Some(set) = body.set else { return ByteSet::EMPTY };
    let firsts: BTreeSet<&str> =
        set.keywords.iter().filter_map(|keyword| keyword.word.split_inclusive(|_| true).next()).collect();
    firsts
        .into_iter()
        .fold(ByteSet::EMPTY, |all, first| all | Literal::new(first, set.ignore_case).first_bytes())
}

fn skip(body: &Body<'_>, always_by_line: bool, ever_by_line: bool) -> Option<Skip> {
    let keyword_starts = keyword_starts(body);
    if body.set.is_some_and(|set| set.digits.is_some()) || keyword_starts.intersects(alphanumeric()) {
        return None;
    }
    let spares_indent = starts_lines_at(body, whitespace() | alphanumeric());
    let (mut stops, mut painted) = (Stops::default(), ByteSet::EMPTY);
    for arm in body.arms.iter().filter(|arm| !(spares_indent && is_at_start_of_line(arm.own_anchor()))) {
        // A byte that a rule gives the default paint is a separator like any other.
        let unseen = if arm.effect == Effect::Seq(body.default) { simple_bytes(arm) } else { ByteSet::EMPTY };
        stops.add(arm, arm.bytes - unseen);
        painted |= simple_bytes(arm) - unseen;
    }
    let paired = stops.matching(|next| next.is_some_and(|next| next.len() <= FEW)) - keyword_starts;
    let alone = whole_characters((stops.all() - paired) | keyword_starts);
    if painted.len() > FEW || (alone & alphanumeric()).len() > FEW || alone.contains(b' ') {
        return None;
    }
    let seconds = paired.iter().filter_map(|byte| stops.0[&byte]).fold(ByteSet::EMPTY, ByteSet::union);
    let needs_indent = |arm: &Arm<'_>| {
        arm.anchor == Some(Anchor::WhitespaceEnd) || arm.effect == Effect::Close && arm.test.can_match_empty()
    };
    // At any other stop the word ends, and it has the default paint wherever it began.
    let needs_word =
        |arm: &&Arm<'_>| arm.marks_previous() || arm.anchor.is_some() || arm.effect == Effect::SkipEscape;
    let word_stops = body.arms.iter().filter(needs_word).fold(body.word_bytes(), |all, arm| all | arm.bytes);
    let by_line = always_by_line || spares_indent;
    let minds_lines = ever_by_line && !by_line;
    Some(Skip {
        stops: if by_line { alone | ByteSet::of(b"\n") } else { alone },
        pair: (paired, seconds),
        word_stops: body.minds_words().then_some(
            word_stops
                & ByteSet::ASCII
                & (alone | paired | ByteSet::matching(|byte| byte == 0 && minds_lines)),
        ),
        minds_lines,
        minds_indent: !spares_indent && body.arms.iter().any(needs_indent),
        spares_indent,
    })
}

fn skim(body: &Body<'_>, by_line: bool) -> Option<Skim> {
    let (word, spares_indent) = (body.word_bytes(), starts_lines_at(body, whitespace()));
    let mut skim = Skim { word, by_line, spares_indent, ..Skim::default() };
    let mut painted = ByteSet::EMPTY;
    for arm in body.arms.iter().filter(|arm| !(spares_indent && is_at_start_of_line(arm.own_anchor()))) {
        let simple = simple_bytes(arm);
        painted |= simple;
        match arm.effect {
            _ if simple.is_empty() => {}
            Effect::MarkPrevious { paint, mark } => skim.marks.push((simple, paint, mark)),
            Effect::Seq(paint) if paint != body.default => skim.seqs.push((simple, paint)),
            _ => {}
        }
        let bytes = (arm.bytes & ByteSet::ASCII) - simple;
        // After these the line may still be blank, which only a stop for the word finds out.
        if arm.effect == Effect::SkipEscape || arm.effect == Effect::Close && arm.test.can_match_empty() {
            skim.word_stops |= bytes - word;
        }
        if is_at_start_of_line(arm.anchor) {
            skim.stops_first.add(arm, if arm.marks_previous() { bytes - word } else { bytes });
        } else {
            skim.stops.add(arm, bytes - word);
        }
        if bytes.intersects(word) && !is_at_start_of_line(arm.own_anchor()) {
            skim.add_start_in_word(arm, bytes & word);
        }
    }
    skim.label = body.arms.iter().find_map(|arm| label(body, arm).filter(|label| !word.contains(label.0)));
    skim.keywords = keyword_starts(body) & word;
    skim.blanks = ByteSet::matching(|byte| byte <= b' ')
        - word
        - painted
        - skim.word_stops
        - skim.stops.all()
        - skim.stops_first.all();
    if let Some(digits) = body.set.and_then(|set| set.digits.as_ref()) {
        let by_regex = digits.regex.as_ref().map_or(ByteSet::EMPTY, |regex| regex.0.first_bytes());
        skim.numbers = (by_regex | ByteSet::matching(|byte| byte.is_ascii_digit())) & word;
    }
    let lower_case = ByteSet::matching(|byte| byte.is_ascii_lowercase());
    let frequent =
        skim.stops.matching(|next| next.is_none_or(|next| (next & lower_case).len() >= MOST_LETTERS));
    ((frequent & lower_case).len() < MOST_LETTERS).then_some(skim)
}

/// The byte and the paints of an arm that does no more than mark the first word on a line.
fn label(body: &Body<'_>, arm: &Arm<'_>) -> Option<(u8, Paint, Paint)> {
    let (Effect::MarkPrevious { paint, mark }, Some(Anchor::WhitespaceEnd)) = (arm.effect, arm.anchor) else {
        return None;
    };
    let byte = arm.bytes.iter().next().filter(|byte| byte.is_ascii_punctuation() && arm.bytes.len() == 1)?;
    let is_rival = |other: &Arm<'_>| is_at_start_of_line(other.anchor) || other.is_sure();
    let mut rivals = body.arms.iter().filter(|other| other.bytes.contains(byte) && is_rival(other));
    let is_first = rivals.next().is_some_and(|first| std::ptr::eq(first, arm));
    (is_first && Arm { anchor: None, ..arm.clone() }.is_sure()).then_some((byte, paint, mark))
}

impl Skim {
    /// An arm that starts at word bytes is best noticed at the byte that ends the word, if that is a rare one.
    fn add_start_in_word(&mut self, arm: &Arm<'_>, bytes: ByteSet) {
        let endings = arm.test.word_endings(self.word);
        match endings.filter(|endings| endings.len() <= FEW && !endings.intersects(whitespace())) {
            Some(endings) => self.word_stops |= endings,
            None => {
                self.stops.add(arm, bytes);
                if arm.own_anchor().is_none() {
                    self.inner |= bytes;
                }
            }
        }
    }
}
