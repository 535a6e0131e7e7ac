//! Plans the skim of a rule set: which arms only paint a byte, and where the others can apply.

use super::arms::{Arm, Effect};
use super::program::{Body, whitespace};
use crate::formats::jedit::mode::Anchor;
use crate::model::Paint;
use crate::scan::{self, ByteSet, Stops};

/// A set of up to this many bytes is taken to be rare in text.
pub(super) const FEW: usize = 4;
/// Where this many lower-case letters need the rules, nearly every word does.
const MOST_LETTERS: usize = 20;

pub(super) struct Skim {
    pub(super) plan: scan::Skim,
    /// Whether the arms must see the indentation of each line.
    pub(super) spares_indent: bool,
}

/// `None` if nearly every word would be a stop.
pub(super) fn plan(body: &Body<'_>, by_line: bool) -> Option<Skim> {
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
    for arm in arms_past_indent(body, spares_indent) {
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
    skim.merge_runs();
    if let Some(digits) = body.set.and_then(|set| set.digits.as_ref()) {
        let by_regex = digits.regex.as_ref().map_or(ByteSet::EMPTY, |regex| regex.0.first_bytes());
        skim.numbers = (by_regex | ByteSet::matching(|byte| byte.is_ascii_digit())) & skim.word;
    }
    let lower_case = ByteSet::matching(|byte| byte.is_ascii_lowercase());
    let frequent = skim.stops.matching(|next| (next & lower_case).len() >= MOST_LETTERS);
    ((frequent & lower_case).len() < MOST_LETTERS).then_some(Skim { plan: skim, spares_indent })
}

/// The blanks that a rule makes default text, in a set that has a colour of its own.
///
/// Such a rule also ends the line's indentation, which a skim does not, so no arm may be able to tell.
fn plain_blanks(body: &Body<'_>) -> ByteSet {
    let sees_indent = |arm: &Arm<'_>| arm.anchor == Some(Anchor::WhitespaceEnd) || may_close_empty(arm);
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

fn is_for_line_start(anchor: Option<Anchor>) -> bool {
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
