//! Plans the skim of a rule set: which arms only paint a byte, and where the others can apply.

use super::arms::{Arm, Effect};
use super::openers;
use super::pattern::{Literal, Test};
use super::program::{Body, Program, whitespace};
use crate::formats::jedit::mode::Anchor;
use crate::model::Paint;
use crate::scan::{self, ByteSet, Stops};

/// A set of up to this many bytes is taken to be rare in text.
pub(super) const FEW: usize = 4;
/// With stops of a higher [`scan::frequency`] than this, walking is faster.
const MOST_FREQUENT: usize = 100;

pub(super) struct Skim {
    pub(super) plan: scan::Skim,
    /// Whether the arms must see the indentation of each line.
    pub(super) spares_indent: bool,
}

/// `None` if nearly every word would be a stop.
pub(super) fn plan(program: &Program<'_>, body: &Body<'_>, by_line: bool) -> Option<Skim> {
    let spares_indent = starts_lines_at(body, whitespace());
    let mut skim = scan::Skim {
        default: body.default,
        word: body.word_bytes(),
        // The steps know which characters past ASCII belong to words.
        stops_with_word: !ByteSet::ASCII,
        after_indentation: true,
        stops_at_line_end: by_line || spares_indent,
        ..scan::Skim::default()
    };
    let plain_blanks = plain_blanks(body);
    let spelled_out = spelled_out_seqs(body);
    for arm in arms_past_indent(body, spares_indent) {
        if spelled_out.iter().any(|&other| std::ptr::eq(arm, other)) {
            continue;
        }
        if let Some(label) = label(body, arm).filter(|_| skim.label.is_none() && !has_undecided_paint(body)) {
            skim.label = Some(label);
            continue;
        }
        if skim.integers.is_none()
            && let Some((paint, joiners)) = integers(body, arm)
        {
            (skim.integers, skim.stops_with_word) = (Some(paint), skim.stops_with_word | joiners);
            add_arm(&mut skim, arm, (arm.bytes & ByteSet::ASCII) - digits());
            continue;
        }
        let simple = simple_bytes(arm);
        add_simple_tokens(&mut skim, arm, simple);
        let passed = if arm.is_sure() { plain_blanks } else { ByteSet::EMPTY };
        add_arm(&mut skim, arm, (arm.bytes & ByteSet::ASCII) - simple - passed);
    }
    if !plain_blanks.is_empty() {
        // The blanks are the text between tokens, so all that has the set's own paint must be a token.
        (skim.default, skim.word_paint) = (Paint::NONE, Some(body.default));
        skim.paint(ByteSet::ASCII - skim.word - plain_blanks - ByteSet::of(b"\n"), body.default);
    }
    skim.paints.retain(|_, paint| *paint != skim.default);
    skim.widen_rare_line_stops();
    skim.openers = plan_openers(program, body, &skim);
    skim.merge_runs();
    if let Some(digits) = body.set.and_then(|set| set.digits.as_ref()) {
        let by_regex = digits.regex.as_ref().map_or(ByteSet::EMPTY, |regex| regex.0.first_bytes());
        skim.numbers = (by_regex | self::digits()) & skim.word;
    }
    (skim.stops.frequency() <= MOST_FREQUENT).then_some(Skim { plan: skim, spares_indent })
}

fn plan_openers(program: &Program<'_>, body: &Body<'_>, skim: &scan::Skim) -> Vec<scan::Opener> {
    let marks = skim.marks.keys().copied().collect::<ByteSet>() | skim.label.unwrap_or_default().0;
    let starts_in_words = body.arms.iter().fold(ByteSet::EMPTY, |all, arm| all | arm.bytes) & skim.word;
    let stops = (skim.stops.bytes() | skim.stops_with_word) - skim.word - skim.indented_stops;
    openers::plan(program, &body.arms, stops, |byte| match byte {
        _ if marks.contains(byte) => ByteSet::ALL,
        _ if skim.stops_with_word.contains(byte) => starts_in_words,
        _ => ByteSet::EMPTY,
    })
}

/// The paint of an arm that takes each plain integer whole, and the bytes after which it may take more. The
/// runtime stops for a word byte or a `.` there by itself.
fn integers(body: &Body<'_>, arm: &Arm<'_>) -> Option<(Paint, ByteSet)> {
    let (Test::Regex(regex), Effect::Seq(paint)) = (&arm.test, arm.effect) else { return None };
    let is_plain = arm.anchor == Some(Anchor::WordStart) && arm.prefix.is_none() && paint != Paint::NONE;
    let looks_up_digits = body.set.is_some_and(|set| set.digits.is_some());
    let is_for_digits = digits().is_subset(arm.bytes & body.word_bytes());
    let after = (is_plain && is_for_digits && !looks_up_digits && body.default == Paint::NONE)
        .then(|| regex.after_integers())??;
    let joiners = (after & ByteSet::ASCII) - body.word_bytes() - ByteSet::of(b".");
    (joiners.len() <= 1 && !joiners.intersects(whitespace())).then_some((paint, joiners))
}

fn digits() -> ByteSet {
    ByteSet::matching(|byte| byte.is_ascii_digit())
}

/// The bytes and the paint of an arm that marks the first word of a line, if that is all the difference it makes.
fn label(body: &Body<'_>, arm: &Arm<'_>) -> Option<(ByteSet, Paint)> {
    let Effect::MarkPrevious { paint, mark } = arm.effect else { return None };
    let is_plain = arm.anchor == Some(Anchor::WhitespaceEnd) && arm.test_after_first_byte().is_none();
    let mut later = body.arms.iter().skip_while(|&other| !std::ptr::eq(arm, other)).skip(1);
    let next = later.find(|other| other.bytes.intersects(arm.bytes))?;
    let is_same_token = next.effect == Effect::Seq(mark) && arm.bytes.is_subset(simple_bytes(next));
    // A word that turns out to be no label is left without a paint.
    let has_no_color = body.default == Paint::NONE;
    (is_plain && is_same_token && has_no_color && paint != Paint::NONE).then_some((arm.bytes, paint))
}

/// Whether a keyword has the paint that the runtime gives to words that may be labels. Only the 256th paint is that.
fn has_undecided_paint(body: &Body<'_>) -> bool {
    body.set.is_some_and(|set| set.keywords.iter().any(|keyword| !keyword.paint.is_narrow()))
}

/// The SEQs, such as `<=`, that need no stop because each of their bytes gets the same paint as a token by itself.
///
/// Such a SEQ could still hide the start of another rule. So no arm but these may start after its first byte.
fn spelled_out_seqs<'b, 'm>(body: &'b Body<'m>) -> Vec<&'b Arm<'m>> {
    let singles = |effect| {
        body.arms
            .iter()
            .filter(|arm| arm.effect == effect)
            .fold(ByteSet::EMPTY, |all, arm| all | simple_bytes(arm))
    };
    let text_of = |arm: &Arm<'m>| match (&arm.test, arm.effect) {
        (&Test::Literal(Literal { text, ignore_case: false }), Effect::Seq(_)) if arm.anchor.is_none() => {
            Some(text.as_bytes()).filter(|text| ByteSet::of(text).is_subset(singles(arm.effect)))
        }
        _ => None,
    };
    let guarded = body.arms.iter().filter(|arm| !arm.is_sure());
    let (mut seqs, mut others): (Vec<_>, Vec<_>) = guarded.partition(|arm| text_of(arm).is_some());
    others.retain(|arm| !is_for_line_start(arm.anchor));
    while !others.is_empty() {
        let starts = others.iter().fold(ByteSet::EMPTY, |all, arm| all | arm.bytes);
        let hides_nothing =
            |arm: &&Arm<'m>| text_of(arm).is_some_and(|text| !ByteSet::of(&text[1..]).intersects(starts));
        (seqs, others) = seqs.into_iter().partition(hides_nothing);
    }
    seqs
}

pub(super) fn sees_indent(arm: &Arm<'_>) -> bool {
    arm.anchor == Some(Anchor::WhitespaceEnd) || may_close_empty(arm)
}

/// The blanks that a rule makes default text, in a set that has a colour of its own.
///
/// Such a rule also ends the line's indentation, which a skim does not, so no arm may be able to tell.
fn plain_blanks(body: &Body<'_>) -> ByteSet {
    if body.default == Paint::NONE || body.arms.iter().any(sees_indent) {
        return ByteSet::EMPTY;
    }
    let plain = body.arms.iter().filter(|arm| arm.is_sure() && arm.effect == Effect::Seq(Paint::NONE));
    plain.fold(ByteSet::EMPTY, |all, arm| all | arm.bytes) & ByteSet::of(b" \t")
}

fn add_simple_tokens(skim: &mut scan::Skim, arm: &Arm<'_>, bytes: ByteSet) {
    match arm.effect {
        Effect::Seq(paint) => skim.paint(bytes, paint),
        Effect::MarkPrevious { paint, mark } => {
            skim.paint(bytes, mark);
            skim.marks.extend(bytes.iter().map(|byte| (byte, paint)));
        }
        _ => {}
    }
}

/// Adds the stops for an arm at these of its bytes.
fn add_arm(skim: &mut scan::Skim, arm: &Arm<'_>, bytes: ByteSet) {
    let (in_words, separators) = (bytes & skim.word, bytes - skim.word);
    // After these the line may still be blank, which only a stop with the word finds out.
    if arm.effect == Effect::SkipEscape || may_close_empty(arm) {
        skim.stops_with_word |= separators;
    }
    if is_for_line_start(arm.anchor) {
        add_stops(&mut skim.line_stops, arm, if arm.marks_previous() { separators } else { bytes });
    } else {
        add_stops(&mut skim.stops, arm, separators);
    }
    if in_words.is_empty() || is_for_line_start(arm.own_anchor()) {
        return;
    }
    // An arm that starts at word bytes is best noticed at the byte that ends the word, if that is a rare one.
    match arm.test.word_endings(skim.word).filter(|ends| ends.len() <= FEW && !ends.intersects(whitespace()))
    {
        Some(endings) => skim.stops_with_word |= endings,
        None => {
            add_stops(&mut skim.stops, arm, in_words);
            if arm.own_anchor().is_none() {
                skim.inner_stops |= in_words;
            }
        }
    }
}

pub(super) fn add_stops(stops: &mut Stops, arm: &Arm<'_>, bytes: ByteSet) {
    for byte in bytes.iter() {
        stops.add(ByteSet::of(&[byte]), arm.second_bytes(byte).unwrap_or(ByteSet::ALL));
    }
}

/// The arms that a fast path must stop for. If it leaves each line's indentation to the arms, those for the start
/// of a line are not among them.
pub(super) fn arms_past_indent<'b, 'm>(
    body: &'b Body<'m>,
    spares_indent: bool,
) -> impl Iterator<Item = &'b Arm<'m>> {
    body.arms.iter().filter(move |arm| !(spares_indent && is_for_line_start(arm.own_anchor())))
}

/// Whether an arm may end a span without taking any text, so that the outer set's rules are tried at the same place.
pub(super) fn may_close_empty(arm: &Arm<'_>) -> bool {
    arm.effect == Effect::Close && arm.test.can_match_empty()
}

pub(super) fn is_for_line_start(anchor: Option<Anchor>) -> bool {
    matches!(anchor, Some(Anchor::LineStart | Anchor::WhitespaceEnd))
}

/// Whether an arm for the start of a line applies at any of `bytes`.
pub(super) fn starts_lines_at(body: &Body<'_>, bytes: ByteSet) -> bool {
    body.arms.iter().any(|arm| is_for_line_start(arm.own_anchor()) && arm.bytes.intersects(bytes))
}

/// The bytes of an arm that does no more than paint them, and perhaps the word before.
pub(super) fn simple_bytes(arm: &Arm<'_>) -> ByteSet {
    let is_simple = arm.is_sure() && matches!(arm.effect, Effect::Seq(_) | Effect::MarkPrevious { .. });
    if is_simple { arm.bytes - whitespace() } else { ByteSet::EMPTY }
}
