//! Finds the leftmost match among the candidates of a frame.

use super::engine::{Engine, Frame};
use super::filter::{Member, Surroundings};
use super::{Bytes, Closing, Definition, Delimiter, List, Syntax, is_tried_at_search_start};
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
struct Search<'a> {
    attempt: Attempt<'a>,
    /// Where it began.
    pos: usize,
    /// Where the latest word or run of blanks ends.
    run_end: &'a mut usize,
}

/// One place of a search.
struct Place {
    at: usize,
    /// `None` where the subject ends.
    byte: Option<u8>,
    around: Surroundings,
}

impl<S: Syntax> Engine<'_, S> {
    #[inline]
    fn search_in(&mut self, frame: &Frame<S>) -> Option<Search<'_>> {
        let attempt = Attempt {
            failures: Failures::default(),
            subject: self.scan.subject,
            budget: &mut self.budget,
            slots: Slots(self.kept.as_slice().get(frame.kept.into()..)?),
            groups: self.groups.as_mut().get_mut(self.scan.groups.into()..)?,
        };
        Some(Search { attempt, pos: self.scan.pos, run_end: &mut self.scan.run_end })
    }

    /// The leftmost match of the frame's rules, its `end` and the injections that apply in it.
    #[inline]
    pub(super) fn search(&mut self, frame: &Frame<S>) -> Option<Found<S>> {
        let (list, closing) = (frame.body.list, &frame.body.closing);
        let mut stops = list.stops;
        if let Closing::End(_, bytes) | Closing::EndLast(_, bytes) = closing {
            stops.add(bytes);
        }
        let (mut injected, paths) = (0_u64, self.layers.get(frame.inner.into())?.shade.paths);
        for (index, injection) in S::INJECTIONS.iter().enumerate() {
            if (injection.accepts)(paths.as_ref()) {
                injected |= 1 << (index % 64);
                stops.add(&injection.list.stops);
            }
        }

        self.search_in(frame)?.leftmost(&stops, |search, place| {
            let mut found = search.injections(injected, true, place);
            if let (None, Closing::End(end, bytes)) = (&found, closing) {
                found = search.closer(end, bytes, place);
            }
            found = found.or_else(|| search.list(list, place));
            if let (None, Closing::EndLast(end, bytes)) = (&found, closing) {
                found = search.closer(end, bytes, place);
            }
            found.or_else(|| search.injections(injected, false, place))
        })
    }

    /// The leftmost match of a frame's `while`.
    pub(super) fn search_while(&mut self, frame: &Frame<S>) -> Option<Found<S>> {
        let Closing::While(closer, bytes) = &frame.body.closing else { return None };
        let found =
            self.search_in(frame)?.leftmost(bytes, |search, place| search.closer(closer, bytes, place));
        // If it found nothing, the next search begins to the left of where this one ended.
        self.scan.run_end = 0;
        found
    }
}

impl Search<'_> {
    /// Tries `candidates` where the search begins, at each of the `stops`, at the LF, and where the subject ends.
    #[inline(always)]
    fn leftmost<S: Syntax>(
        &mut self,
        stops: &Bytes,
        candidates: impl Fn(&mut Self, &Place) -> Option<Found<S>>,
    ) -> Option<Found<S>> {
        let (text, end) = (self.attempt.subject.text, self.attempt.subject.end());
        let mut at = self.pos;
        loop {
            let byte = text.get(at).copied().or((at < end).then_some(b'\n'));
            let place = Place { at, byte, around: Surroundings::new(text, at, at > self.pos, self.run_end) };
            let found = candidates(self, &place);
            // Once the budget is spent, what a regex reports means nothing.
            self.attempt.budget.spend(1)?;
            if found.is_some() || at >= end {
                return found;
            }
            at += 1;
            let is_passed = |&byte: &u8| !stops.has(Member::new(byte)) || matches!(byte, 0x80..=0xBF);
            while text.get(at).is_some_and(is_passed) {
                at += 1;
            }
        }
    }

    #[inline(always)]
    fn injections<S: Syntax>(&mut self, injected: u64, comes_first: bool, place: &Place) -> Option<Found<S>> {
        if S::INJECTIONS.is_empty() || injected == 0 {
            return None;
        }
        let applying =
            S::INJECTIONS.iter().enumerate().filter(|(index, _)| injected >> (index % 64) & 1 != 0);
        let mut in_turn = applying.filter(|(_, injection)| injection.comes_first == comes_first);
        in_turn.find_map(|(_, injection)| self.list(injection.list, place))
    }

    #[inline(always)]
    fn list<S: Syntax>(&mut self, list: &List<S>, place: &Place) -> Option<Found<S>> {
        for rule in place.byte.map_or(list.at_end, list.at_byte) {
            let (number, definition) = (rule.number(), *S::RULES.get(usize::from(rule.number()))?);
            if let Some(found) = self.delimiter(&definition.opener, place) {
                return Some(Found { rule: Some((number, definition)), ..found });
            }
        }
        None
    }

    #[inline(always)]
    fn closer<S: Syntax>(
        &mut self,
        closer: &'static Delimiter<S>,
        bytes: &Bytes,
        place: &Place,
    ) -> Option<Found<S>> {
        // `bytes` leaves out where it can match only at the start of a search.
        let can_start = place.at == self.pos || place.byte.is_none_or(|byte| bytes.has(Member::new(byte)));
        if can_start { self.delimiter(closer, place) } else { None }
    }

    #[inline(always)]
    fn delimiter<S: Syntax>(&mut self, delimiter: &'static Delimiter<S>, place: &Place) -> Option<Found<S>> {
        // Filters know nothing of the places at and after the LF.
        if place.at < self.attempt.subject.text.len() && !delimiter.filter.passes(&place.around) {
            return None;
        }
        if delimiter.needs_search_start
            && !is_tried_at_search_start(&self.attempt.subject, self.pos, place.at)
        {
            return None;
        }
        let end = (delimiter.pattern)(&mut self.attempt, place.at)?;
        let start = match (delimiter.groups, &*self.attempt.groups) {
            ([0, ..], [Some((start, _)), ..]) => *start,
            _ => place.at,
        };
        Some(Found { rule: None, delimiter, start, end })
    }
}
