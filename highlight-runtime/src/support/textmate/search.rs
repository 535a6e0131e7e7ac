//! Finds the leftmost match among the candidates of a frame.

use super::engine::Engine;
use super::lookout::{Ahead, Lookout};
use super::sieve::{Arrival, Place};
use super::stops::{AT_EDGE, AT_START, CROWDED, INDENTED, INDENTED_AT_EDGE, context_after};
use super::{
    Body, Candidates, Closing, Definition, Delimiter, List, Stops, Syntax, is_tried_at_search_start,
};
use crate::support::regex::oniguruma::Failures;
use crate::support::regex::{Attempt, Slots};

/// What won a search.
pub(super) struct Found<S: Syntax> {
    /// The rule with its number, or `None` for the frame's `end` or `while`.
    pub(super) rule: Option<(u16, &'static Definition<S>)>,
    pub(super) delimiter: &'static Delimiter<S>,
    pub(super) start: usize,
    pub(super) end: usize,
}

/// One search, which goes from place to place.
struct Search<'a, 't> {
    attempt: Attempt<'a>,
    /// Where it began.
    pos: usize,
    lookout: &'a mut Lookout<'t>,
}

impl<'t, S: Syntax> Engine<'t, S> {
    /// A search in a frame whose texts start at the offset `kept`.
    #[inline(always)]
    fn begin_search(&mut self, kept: u8) -> Option<Search<'_, 't>> {
        let attempt = Attempt {
            failures: Failures::default(),
            subject: self.scan.subject,
            budget: &mut self.budget,
            slots: Slots(self.kept.as_slice().get(kept.into()..)?),
            groups: self.groups.as_mut().get_mut(self.scan.groups.into()..)?,
        };
        Some(Search { attempt, pos: self.scan.pos, lookout: &mut self.lookout })
    }

    /// The leftmost match of the innermost frame's rules, its `end` and the injections that apply in it.
    #[inline(always)]
    pub(super) fn search(&mut self) -> Option<Found<S>> {
        let frame = self.frames.top()?;
        let (Body { list, closing, stops, .. }, kept) = (frame.body, frame.kept);
        let (mut injected, paths) = (0_u64, self.layers.get(frame.inner.into())?.shade.paths);
        for (index, injection) in S::INJECTIONS.iter().enumerate() {
            injected |= u64::from((injection.accepts)(paths.as_ref())) << (index % 64);
        }
        let more_stops = (injected != 0).then_some(S::INJECTED_STOPS);

        self.begin_search(kept)?.leftmost(
            stops,
            more_stops,
            #[inline(always)]
            |search, place| {
                let mut found = search.injections(injected, true, place);
                if let (None, Closing::End(end, candidates)) = (&found, closing) {
                    found = search.closer(end, candidates, place);
                }
                if found.is_none() {
                    found = search.list(list, place);
                }
                if let (None, Closing::EndLast(end, candidates)) = (&found, closing) {
                    found = search.closer(end, candidates, place);
                }
                if found.is_none() { search.injections(injected, false, place) } else { found }
            },
        )
    }

    /// The leftmost match of the `while` of a frame.
    pub(super) fn search_while(&mut self, body: &Body<S>, kept: u8) -> Option<Found<S>> {
        let Closing::While(closer, candidates, stops) = &body.closing else { return None };
        self.begin_search(kept)?
            .leftmost(stops, None, |search, place| search.closer(closer, candidates, place))
    }
}

impl Search<'_, '_> {
    /// Calls `try_at` at each place that is among the `stops` or `more_stops`, until it finds a match.
    #[inline(always)]
    fn leftmost<S: Syntax>(
        &mut self,
        stops: &Stops,
        more_stops: Option<&Stops>,
        try_at: impl Fn(&mut Self, &Place) -> Option<Found<S>>,
    ) -> Option<Found<S>> {
        let is_stop =
            |byte, context| (stops.at(byte) | more_stops.map_or(0, |more| more.at(byte))) & context != 0;
        let (text, mut at) = (self.attempt.subject.text, self.pos);
        let is_anchored = self.attempt.subject.anchor == Some(at);
        let mut context = if is_anchored || at == 0 { AT_EDGE } else { AT_START };
        let are_few = stops.are_few() && more_stops.is_none_or(Stops::are_few);
        loop {
            while let Some(&byte) = text.get(at)
                && !is_stop(byte, context)
            {
                (at, context) = (at + 1, context_after(byte));
                if are_few {
                    at = next_needle(stops, more_stops, self.lookout.text, at, text.len());
                    context = context_after(*text.get(at - 1)?);
                }
            }
            if at >= text.len() && (at > self.attempt.subject.end() || !is_stop(b'\n', context)) {
                return None;
            }
            let indented = if context == AT_EDGE { INDENTED_AT_EDGE } else { INDENTED };
            // A single space is common enough for a short way to do what the test of the indent does below.
            if let Some(&[b' ', next @ b'!'..=b'~', ..]) = text.get(at..)
                && !is_stop(next, indented)
            {
                (at, context) = (at + 1, context_after(b' '));
                continue;
            }
            // Nothing is ahead of the place after the LF, just as if it were the place before it.
            let byte = |at: usize| text.get(at).copied().unwrap_or(b'\n');
            let ahead = if is_stop(byte(at), CROWDED) {
                self.lookout.ahead(at.min(text.len()), text.len(), self.attempt.budget)
            } else {
                Ahead::only(byte(at))
            };
            if ahead.indent > 0 && !is_stop(ahead.first, indented) {
                (at, context) = (at + ahead.indent, context_after(b' '));
                continue;
            }
            // In the table for later places an LF is the real one, and not the start of the line.
            let arrival = match (at > self.pos || at > text.len(), is_anchored) {
                (true, _) => Arrival::Later,
                (false, true) => Arrival::Anchored,
                (false, false) => Arrival::Starting,
            };
            let found = try_at(self, &Place::new(at, arrival, byte(at.wrapping_sub(1)), &ahead));
            // Once the budget is spent, what a regex reports means nothing.
            self.attempt.budget.spend(1)?;
            if found.is_some() {
                return found;
            }
            (at, context) = (at + 1, context_after(byte(at)));
        }
    }

    #[inline(always)]
    fn injections<S: Syntax>(&mut self, injected: u64, comes_first: bool, place: &Place) -> Option<Found<S>> {
        if S::INJECTIONS.is_empty() || injected == 0 {
            return None;
        }
        let applying =
            S::INJECTIONS.iter().enumerate().filter(|(index, _)| injected >> (index % 64) & 1 != 0);
        for (_, injection) in applying {
            if injection.comes_first == comes_first
                && let Some(found) = self.list(injection.list, place)
            {
                return Some(found);
            }
        }
        None
    }

    #[inline(always)]
    fn list<S: Syntax>(&mut self, list: &List<S>, place: &Place) -> Option<Found<S>> {
        for candidates in list {
            let mut passing = candidates.passing(place);
            while passing != 0 {
                let number = candidates.0.rules.get(passing.trailing_zeros() as usize)?.number();
                let definition = *S::RULES.get(usize::from(number))?;
                if let Some(found) = self.delimiter(&definition.opener, place.at) {
                    return Some(Found { rule: Some((number, definition)), ..found });
                }
                passing &= passing - 1;
            }
        }
        None
    }

    #[inline(always)]
    fn closer<S: Syntax>(
        &mut self,
        closer: &'static Delimiter<S>,
        candidates: &Candidates<S>,
        place: &Place,
    ) -> Option<Found<S>> {
        if candidates.passing(place) == 0 { None } else { self.delimiter(closer, place.at) }
    }

    #[inline(always)]
    fn delimiter<S: Syntax>(&mut self, delimiter: &'static Delimiter<S>, at: usize) -> Option<Found<S>> {
        if delimiter.needs_search_start && !is_tried_at_search_start(&self.attempt.subject, self.pos, at) {
            return None;
        }
        let end = (delimiter.pattern)(&mut self.attempt, at)?;
        let start = match (delimiter.groups, &*self.attempt.groups) {
            ([0, ..], [Some((start, _)), ..]) => *start,
            _ => at,
        };
        Some(Found { rule: None, delimiter, start, end })
    }
}

/// An offset from `at` up to `end` before which none of the few stops is. `text` may go on after `end`.
#[inline(always)]
fn next_needle(stops: &Stops, more_stops: Option<&Stops>, text: &[u8], mut at: usize, end: usize) -> usize {
    while at < end
        && let Some(chunk) = text.get(at..).and_then(<[u8]>::first_chunk)
    {
        let hits = stops.needles_in(chunk) | more_stops.map_or(0, |more| more.needles_in(chunk));
        if hits != 0 {
            return end.min(at + hits.trailing_zeros() as usize);
        }
        at += chunk.len();
    }
    at.min(end)
}
