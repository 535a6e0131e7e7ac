//! The stops that a skim gets past by itself: operators of several bytes, and whole comments and strings.
//!
//! Each is worked out from the first few bytes of the text. It is given to the skim only if mc's steps, which
//! `docs/mc.md` numbers, are sure to colour it as one token and then to have nothing pending.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use highlight_runtime::support::Opener as Limits;

use super::oddities::Oddities;
use super::shape::Shape;
use crate::formats::mc::pattern::Pattern;
use crate::formats::mc::{Context, DEFAULT, Syntax};
use crate::model::Paint;
use crate::scan::{self, ByteSet, Opener, Opens, Pass, Skim};

/// A byte at which more rules than this start is left to the steps, which bounds the work here.
const MOST_RULES: usize = 64;
/// A span is not worth trying if the bytes that need a rule inside it have this [`scan::frequency`].
const FREQUENT: usize = 15;

/// A keyword or a delimiter that is tried in the context.
struct Rule<'s> {
    pattern: &'s Pattern,
    shape: Shape,
    /// The bytes that every match begins with, as far as an opener can hold them.
    start: Vec<u8>,
    effect: Effect<'s>,
}

#[derive(Clone, Copy)]
enum Effect<'s> {
    Paints(Paint),
    Enters(&'s Context),
    Closes,
}

impl<'s> Rule<'s> {
    fn new(pattern: &'s Pattern, effect: Effect<'s>) -> Self {
        let shape = Shape::of(pattern);
        let only = |bytes: ByteSet| bytes.iter().next().filter(|_| bytes.len() == 1);
        let start = (0..Limits::LONGEST).map_while(|offset| only(shape.byte_at(offset))).collect();
        Self { pattern, shape, start, effect }
    }

    /// Whether it matches exactly this text, wherever that is.
    fn is(&self, text: &[u8]) -> bool {
        plain_text(self.pattern) == Some(text)
    }
}

pub(super) struct Planner<'s> {
    skim: &'s Skim,
    oddities: &'s Oddities,
    /// The keywords in order, then the delimiters.
    rules: Vec<Rule<'s>>,
}

impl<'s> Planner<'s> {
    /// `is_left_out` tells the keywords that cannot match where the skim runs.
    pub(super) fn new(
        syntax: &'s Syntax,
        oddities: &'s Oddities,
        context: usize,
        skim: &'s Skim,
        is_left_out: impl Fn(&Pattern) -> bool,
    ) -> Self {
        let keywords =
            syntax.contexts[context].live_keywords().filter(|keyword| !is_left_out(&keyword.pattern));
        let mut rules: Vec<_> =
            keywords.map(|keyword| Rule::new(&keyword.pattern, Effect::Paints(keyword.paint))).collect();
        if context == DEFAULT {
            let openers = syntax.openable();
            rules.extend(
                openers.map(|(index, it)| Rule::new(&it.opener, Effect::Enters(&syntax.contexts[index]))),
            );
        } else {
            rules.extend(syntax.exits(context).into_iter().map(|closer| Rule::new(closer, Effect::Closes)));
        }
        Self { skim, oddities, rules }
    }

    /// As many as a skim can hold, those of bytes that begin a span first.
    pub(super) fn openers(&self) -> Vec<Opener> {
        // At some stops a rule may have begun earlier, in the indentation.
        let firsts = self.skim.stops.bytes() - self.skim.word - self.skim.indented_stops;
        let mut lists: Vec<_> = firsts.iter().map(|first| self.openers_at(first)).collect();
        Opener::sort_by_worth(&mut lists);
        let mut openers = Vec::new();
        for list in lists {
            if openers.len() + list.len() <= Limits::MOST {
                openers.extend(list);
            }
        }
        openers
    }

    /// The longest comes first, so that each need not think of the rules whose start is longer.
    fn openers_at(&self, first: u8) -> Vec<Opener> {
        let rules: Vec<_> = self.rules.iter().filter(|rule| rule.shape.may_begin(&[first])).collect();
        if rules.len() > MOST_RULES {
            return Vec::new();
        }
        let mut found = BTreeMap::new();
        for text in rules.iter().map(|rule| &rule.start).filter(|text| !text.is_empty()) {
            let is_longer = |rule: &Rule<'_>| rule.start.len() > text.len() && rule.start.starts_with(text);
            let rivals: Vec<_> =
                rules.iter().copied().filter(|rule| rule.shape.may_begin(text) && !is_longer(rule)).collect();
            let (opens, exceptions) = self.outcome(text, &rivals).unwrap_or((Opens::Stop, Vec::new()));
            found.insert(text.clone(), opens);
            for mut exception in exceptions {
                exception.truncate(Limits::LONGEST);
                found.entry(exception).or_insert(Opens::Stop);
            }
        }
        // A stop is needed only to hide a shorter opener.
        let hides = |text: &[u8]| {
            (1..text.len())
                .any(|length| found.get(&text[..length]).is_some_and(|opens| *opens != Opens::Stop))
        };
        let needed = found.iter().filter(|(text, opens)| **opens != Opens::Stop || hides(text));
        let mut openers: Vec<_> = needed
            .map(|(text, opens)| Opener {
                text: text.clone(),
                opens: opens.clone(),
                word_stops: ByteSet::EMPTY,
            })
            .collect();
        openers.sort_by_key(|opener| Reverse(opener.text.len()));
        openers
    }

    /// What begins with `text`, where only `rivals` may match; and the longer texts for which that does not hold.
    fn outcome(&self, text: &[u8], rivals: &[&Rule<'_>]) -> Option<(Opens, Vec<Vec<u8>>)> {
        let delimiter = rivals.iter().find(|rule| !matches!(rule.effect, Effect::Paints(_)));
        let winner = rivals.first().filter(|rule| rule.is(text))?;
        let (paint, context) = match (winner.effect, delimiter.map(|rule| (rule.is(text), rule.effect))) {
            (Effect::Paints(paint), None) => {
                let is_token = text.len() > 1 && self.can_end_token(text) && self.shows(paint);
                return is_token.then(|| (Opens::Token(paint), Vec::new()));
            }
            (Effect::Paints(paint), Some((true, Effect::Enters(context)))) => (Some(paint), context),
            (Effect::Enters(context), _) => (None, context),
            _ => return None,
        };
        let delimiters = context.delimiters.as_ref()?;
        let closer = plain_text(&delimiters.closer).filter(|closer| closer.len() <= Limits::LONGEST)?;
        let inner: Vec<_> = context.live_keywords().map(|keyword| Shape::of(&keyword.pattern)).collect();
        let stops = inner.iter().fold(ByteSet::of(b"\0"), |stops, shape| stops | shape.byte_at(0));
        let is_passable = self.shows(context.paint)
            && (closer == b"\n" || self.can_end_token(closer))
            && text.iter().all(u8::is_ascii_graphic)
            && stops.is_subset(ByteSet::ASCII)
            && scan::frequency(stops.iter()) < FREQUENT
            // A skim does not record which context opened last, and goes on at the LF that ends a span.
            && !self.oddities.sees_last
            && !self.oddities.starts_at_line_feed;
        let exceptions = match (delimiters.exclusive, paint) {
            _ if !is_passable => return None,
            (false, None) => inclusive_exceptions(text, closer, &inner)?,
            (true, Some(paint)) if paint == context.paint => {
                self.exclusive_exceptions(text, closer, paint)?
            }
            _ => return None,
        };
        let closer = if closer == b"\n" { Vec::new() } else { closer.to_vec() };
        let span = Opens::Span(context.paint, Pass { closer, stops, escape: None });
        (exceptions.is_empty() || text.len() < Limits::LONGEST).then_some((span, exceptions))
    }

    /// An exclusive context is one token if keywords give its delimiters the same paint. Another opener right after
    /// its own is an exception, since step 4b takes that too.
    fn exclusive_exceptions(&self, opener: &[u8], closer: &[u8], paint: Paint) -> Option<Vec<Vec<u8>>> {
        let at_closer = self.rules.iter().find(|rule| rule.shape.may_begin(closer));
        let paints_closer =
            |rule: &Rule<'_>| rule.is(closer) && matches!(rule.effect, Effect::Paints(own) if own == paint);
        if self.oddities.sees_closing || !(closer == b"\n" || at_closer.is_some_and(paints_closer)) {
            return None;
        }
        let openers = self
            .rules
            .iter()
            .filter(|rule| matches!(rule.effect, Effect::Enters(_)) && !rule.pattern.line_start);
        let starts = openers.flat_map(|rule| match &rule.start[..] {
            [] => rule.shape.byte_at(0).iter().map(|byte| vec![byte]).collect(),
            start => vec![start.to_vec()],
        });
        Some(starts.map(|start| [opener, &start].concat()).collect())
    }

    /// The skim takes what follows a token for the start of a word, and not for the start of a line.
    fn can_end_token(&self, text: &[u8]) -> bool {
        text.iter().all(u8::is_ascii_graphic)
            && text.last().is_some_and(|&last| !self.skim.word.contains(last))
    }

    fn shows(&self, paint: Paint) -> bool {
        paint != Paint::NONE && paint != self.skim.default
    }
}

/// Inside the delimiters of a context that is not exclusive, its keywords are tried and its closer is sought.
/// A closer that begins inside the opener, as in `/*/`, is an exception.
fn inclusive_exceptions(opener: &[u8], closer: &[u8], keywords: &[Shape]) -> Option<Vec<Vec<u8>>> {
    let has_keyword =
        |text: &[u8]| (0..text.len()).any(|at| keywords.iter().any(|shape| shape.may_begin(&text[at..])));
    if has_keyword(opener)
        || has_keyword(closer)
        || (1..opener.len()).any(|at| opener[at..].starts_with(closer))
    {
        return None;
    }
    let overlaps = (1..opener.len()).filter(|&at| closer.starts_with(&opener[at..]));
    Some(overlaps.map(|at| [&opener[..at], closer].concat()).collect())
}

/// The one text that a pattern matches, if it matches that wherever it is.
fn plain_text(pattern: &Pattern) -> Option<&[u8]> {
    let is_tested = pattern.line_start || pattern.left.is_some() || pattern.right.is_some();
    pattern.literal().filter(|text| pattern.is_live() && !is_tested && pattern.set(text) == ByteSet::of(text))
}
