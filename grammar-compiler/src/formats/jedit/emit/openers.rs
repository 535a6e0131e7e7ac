//! Finds the arms that a skim or a sift can take by itself: short literals, and spans that are often all one colour.

use highlight_runtime::support::{self, Budget};

use super::arms::{Arm, Effect};
use super::pattern::{Literal, Test};
use super::program::{OpenedSpan, Program};
use super::skim::{FEW, is_for_line_start};
use super::skip;
use crate::formats::jedit::interpret::ResolvedEnd;
use crate::formats::jedit::mode::{Action, Anchor};
use crate::model::Paint;
use crate::regex::Regex;
use crate::scan::{ByteSet, Opener, Opens, Pass};

const LONGEST: usize = support::Opener::LONGEST;
const MOST: usize = support::Opener::MOST;

/// The openers at some stops, none of which is a word byte. `word_stops` gives the bytes of a word
/// before a stop that make it need the rules.
pub(super) fn plan(
    program: &Program<'_>,
    arms: &[Arm<'_>],
    stops: ByteSet,
    word_stops: impl Fn(u8) -> ByteSet,
) -> Vec<Opener> {
    let mut groups: Vec<Vec<Opener>> = stops
        .iter()
        .filter(u8::is_ascii_graphic)
        .map(|byte| {
            let openers = at_byte(program, arms, byte).into_iter();
            openers
                .map(|opener| Opener { word_stops: opener.word_stops | word_stops(byte), ..opener })
                .collect()
        })
        .collect();
    Opener::sort_by_worth(&mut groups);
    // A byte's list may be cut short anywhere.
    let mut openers = groups.concat();
    openers.truncate(MOST);
    without_last_stops(openers)
}

/// The openers that begin with `byte`, up to the first arm that could match anything there.
fn at_byte(program: &Program<'_>, arms: &[Arm<'_>], byte: u8) -> Vec<Opener> {
    let mut openers: Vec<Opener> = Vec::new();
    // Where an arm for the start of a line may apply, the skim stops before it looks at the openers.
    for arm in arms.iter().filter(|arm| arm.bytes.contains(byte) && !is_for_line_start(arm.anchor)) {
        for opener in of_arm(program, arm, byte).unwrap_or_else(|| stops_for(arm, byte)) {
            if !openers.iter().any(|earlier| opener.text.starts_with(&earlier.text)) {
                openers.push(opener);
            }
        }
        if openers.len() > MOST || openers.iter().any(|opener| opener.text.len() == 1) {
            break;
        }
    }
    without_last_stops(openers)
}

/// Where no opener matches, the skim stops anyway.
fn without_last_stops(mut openers: Vec<Opener>) -> Vec<Opener> {
    while openers.pop_if(|last| last.opens == Opens::Stop).is_some() {}
    openers
}

/// Openers that leave to the rules all text at which the arm may apply.
fn stops_for(arm: &Arm<'_>, byte: u8) -> Vec<Opener> {
    let texts = match (&arm.test, arm.second_bytes(byte)) {
        (Test::Literal(Literal { text, ignore_case: false }), _) if is_printable(text) => {
            vec![text.bytes().take(LONGEST).collect()]
        }
        (_, Some(next)) if next.len() <= FEW => next.iter().map(|next| vec![byte, next]).collect(),
        _ => vec![vec![byte]],
    };
    texts.into_iter().map(|text| Opener { text, opens: Opens::Stop, word_stops: ByteSet::EMPTY }).collect()
}

/// `None` unless the arm applies at just a few short texts, and a skim can do what it does.
fn of_arm(program: &Program<'_>, arm: &Arm<'_>, byte: u8) -> Option<Vec<Opener>> {
    let texts = match arm.test {
        _ if !arm.within.is_empty() || arm.prefix.is_some() => return None,
        Test::Literal(Literal { ignore_case: false, .. }) if arm.test_after_first_byte().is_none() => {
            vec![char::from(byte).into()]
        }
        Test::Literal(Literal { text, ignore_case: false }) => vec![text.to_owned()],
        Test::Regex(regex) => texts_of(regex, byte)?,
        _ => return None,
    };
    let opener = |text: String| {
        let opens = match arm.effect {
            _ if text.len() > LONGEST || !is_printable(&text) => return None,
            Effect::Seq(paint) if paint != Paint::NONE => Opens::Token(paint),
            Effect::Open(span) => span_opened_by(program, &program.spans[span], &arm.test, &text)?,
            _ => return None,
        };
        let word_stops = if arm.anchor == Some(Anchor::WordStart) { ByteSet::ALL } else { ByteSet::EMPTY };
        Some(Opener { text: text.into(), opens, word_stops })
    };
    texts.into_iter().map(opener).collect()
}

/// The texts that a regex can match at `byte`, if they are few and the text at hand alone decides among them.
fn texts_of(regex: &Regex, byte: u8) -> Option<Vec<String>> {
    let all = regex.ignores_surroundings().then(|| regex.finite_values(0, MOST))??;
    let texts: Vec<String> = all
        .into_iter()
        .flatten()
        .filter(|text| text.bytes().next().is_none_or(|first| first == byte))
        .collect();
    // They are sorted, so one that begins another comes right before it.
    let are_distinct = texts.windows(2).all(|pair| !pair[1].starts_with(&pair[0]));
    (are_distinct && !texts.iter().any(String::is_empty)).then_some(texts)
}

fn span_opened_by(
    program: &Program<'_>,
    span: &OpenedSpan<'_>,
    start: &Test<'_>,
    text: &str,
) -> Option<Opens> {
    let body = &program.bodies[span.body];
    let closer = closer(span, start, text)?;
    let escape = match body.arms.iter().find(|arm| arm.effect == Effect::SkipEscape).map(|arm| &arm.test) {
        None => None,
        Some(Test::Escape(escapes)) => match escapes[..] {
            [Literal { text, ignore_case: false }] if text.len() == 1 && !closer.starts_with(text) => {
                text.bytes().next()
            }
            _ => return None,
        },
        Some(_) => return None,
    };
    let is_one_color = span.delimiters == body.default && body.default != Paint::NONE;
    let has_end = span.no_line_break || !closer.is_empty();
    let stops = skip::stops_of_rules(body).filter(|_| is_one_color && has_end && !span.no_word_break)?;
    let escape = escape.filter(|_| !closer.is_empty());
    let stops = stops | ByteSet::of(if span.no_line_break && !closer.is_empty() { b"\n" } else { b"" });
    stops
        .is_subset(ByteSet::ASCII)
        .then(|| Opens::Span(body.default, Pass { closer: closer.into(), stops, escape }))
}

/// The END of a span that `start` has opened with `text`, if it is a short literal. Empty if the span has no END.
fn closer(span: &OpenedSpan<'_>, start: &Test<'_>, text: &str) -> Option<String> {
    let Some(end) = &span.end else { return Some(String::new()) };
    let (closer, ignore_case) = match (&end.test, start, &span.rule.action) {
        (Test::Literal(literal), ..) => (literal.text.to_owned(), literal.ignore_case),
        (Test::DynamicLiteral { ignore_case, .. }, Test::Regex(regex), Action::Open(inside)) => {
            let found = regex.match_start(text.as_bytes(), &[], &mut Budget::for_line(0))?;
            let group = |number| text.as_bytes().get(found.group(number)?);
            let ResolvedEnd::Literal(closer) = ResolvedEnd::new(&inside.end.as_ref()?.pattern, group)? else {
                return None;
            };
            (closer.into_owned(), *ignore_case)
        }
        _ => return None,
    };
    let is_plain =
        closer.bytes().all(|byte| byte.is_ascii_graphic()) && !Literal::new(&closer, ignore_case).ignore_case;
    (is_plain && end.anchor.is_none() && (1..=LONGEST).contains(&closer.len())).then_some(closer)
}

fn is_printable(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
