//! Plans the skip of a body that is nearly all one colour, such as a comment: a search for the next byte that matters.

use std::collections::BTreeSet;

use super::arms::{Arm, Effect, SpanId};
use super::fast_paths::{FastPath, Plan};
use super::pattern::{Literal, Test};
use super::program::{Body, Program, whitespace};
use super::skim::{FEW, add_stops, arms_past_indent, sees_indent, simple_bytes, starts_lines_at};
use crate::scan::{ByteSet, Stops};

/// The arguments of the runtime's `Skip`.
pub(super) struct Skip {
    pub(super) stops: ByteSet,
    /// First bytes and second bytes, which are a stop together.
    pub(super) pair: (ByteSet, ByteSet),
    pub(super) word_stops: Option<ByteSet>,
    pub(super) minds_lines: bool,
    pub(super) minds_indent: bool,
    pub(super) spares_indent: bool,
}

/// In which of the spans that use a body the end of a line is the end of the body.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum EndsWithLine {
    Never,
    Sometimes,
    Always,
}

/// `None` if the body has so many stops that skimming is faster.
pub(super) fn plan(body: &Body<'_>, ends_with_line: EndsWithLine) -> Option<Skip> {
    let keyword_starts = keyword_starts(body);
    if body.set.is_some_and(|set| set.digits.is_some()) || keyword_starts.intersects(alphanumeric()) {
        return None;
    }
    let spares_indent = starts_lines_at(body, whitespace() | alphanumeric());
    let (stops, painted) = stops_and_painted(body, spares_indent);
    // The search for a pair does not take the end of the text for an LF.
    let paired = stops.matching(|next| next.len() <= FEW && !next.contains(b'\n')) - keyword_starts;
    let alone = whole_characters((stops.bytes() - paired) | keyword_starts);
    if painted.len() > FEW || (alone & alphanumeric()).len() > FEW || alone.contains(b' ') {
        return None;
    }

    let by_line = ends_with_line == EndsWithLine::Always || spares_indent;
    let minds_lines = ends_with_line == EndsWithLine::Sometimes && !by_line;
    // The runtime seeks NUL in place of LF in a span that goes on past the line.
    let sought = alone | paired | ByteSet::of(if minds_lines { b"\0" } else { b"" });
    Some(Skip {
        stops: alone | ByteSet::of(if by_line { b"\n" } else { b"" }),
        pair: (paired, stops.after(paired)),
        word_stops: body.minds_words().then(|| bytes_that_need_word(body) & sought),
        minds_lines,
        minds_indent: !spares_indent && body.arms.iter().any(sees_indent),
        spares_indent,
    })
}

/// The bytes at which a body's own rules or keywords may give text another paint, or `None` if they are common.
pub(super) fn stops_of_rules(body: &Body<'_>) -> Option<ByteSet> {
    let rules = body.arms.iter().filter(|arm| !matches!(arm.effect, Effect::Close | Effect::SkipEscape));
    let stops = rules.fold(keyword_starts(body), |all, arm| all | (arm.bytes - unseen_bytes(body, arm)));
    let has_numbers = body.set.is_some_and(|set| set.digits.is_some());
    (!has_numbers && (stops & alphanumeric()).len() <= FEW && !stops.contains(b' ')).then_some(stops)
}

/// The bytes that an arm only gives the default paint. Each is a separator like any other.
fn unseen_bytes(body: &Body<'_>, arm: &Arm<'_>) -> ByteSet {
    if arm.effect == Effect::Seq(body.default) { simple_bytes(arm) } else { ByteSet::EMPTY }
}

/// Where the arms may apply, and the bytes among those that an arm only paints.
fn stops_and_painted(body: &Body<'_>, spares_indent: bool) -> (Stops, ByteSet) {
    let (mut stops, mut painted) = (Stops::default(), ByteSet::EMPTY);
    for arm in arms_past_indent(body, spares_indent) {
        let unseen = unseen_bytes(body, arm);
        add_stops(&mut stops, arm, arm.bytes - unseen);
        painted |= simple_bytes(arm) - unseen;
    }
    (stops, painted)
}

/// The bytes at which it matters where the word began. At any other the word ends, and has the default paint.
fn bytes_that_need_word(body: &Body<'_>) -> ByteSet {
    let needs_word =
        |arm: &&Arm<'_>| arm.marks_previous() || arm.anchor.is_some() || arm.effect == Effect::SkipEscape;
    body.arms.iter().filter(needs_word).fold(body.word_bytes(), |all, arm| all | arm.bytes) & ByteSet::ASCII
}

pub(super) fn keyword_starts(body: &Body<'_>) -> ByteSet {
    let Some(set) = body.set else { return ByteSet::EMPTY };
    let firsts: BTreeSet<&str> =
        set.keywords.iter().filter_map(|keyword| keyword.word.split_inclusive(|_| true).next()).collect();
    firsts
        .into_iter()
        .fold(ByteSet::EMPTY, |all, first| all | Literal::new(first, set.ignore_case).first_bytes())
}

/// A stop at some bytes beyond ASCII could fall inside a character, so it becomes a stop at all of them.
fn whole_characters(bytes: ByteSet) -> ByteSet {
    if bytes.is_subset(ByteSet::ASCII) { bytes } else { bytes | !ByteSet::ASCII }
}

fn alphanumeric() -> ByteSet {
    ByteSet::matching(|byte| byte.is_ascii_alphanumeric())
}

/// The spans that are opened somewhere, and need not be entered if their end is the first stop of a `Skip`.
pub(super) fn passable(program: &Program<'_>, paths: &[Plan]) -> BTreeSet<SpanId> {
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
        matches!(paths[span.body].path, Some(FastPath::Skip(_, None)))
            && !paths[span.body].except_inside.contains(&id)
            && !span.no_word_break
            && span.end.as_ref().map_or(span.no_line_break, is_plain)
    };
    let effects = program.bodies.iter().flat_map(|body| &body.arms).map(|arm| arm.effect);
    let opened: BTreeSet<SpanId> = effects
        .filter_map(|effect| if let Effect::Open(span) = effect { Some(span) } else { None })
        .collect();
    opened.into_iter().filter(is_passable).collect()
}
