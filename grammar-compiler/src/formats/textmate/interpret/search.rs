//! Finds the leftmost match among the candidates of a frame.

use std::cell::OnceCell;
use std::ops::Range;

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;
use highlight_runtime::support::textmate::{is_tried_at_search_start, line_budget};

use super::stack::Frame;
use crate::diagnostics::Span;
use crate::formats::textmate::syntax::{Closing, Delimiter, ListId, Rule, Syntax};
use crate::regex::Matcher;
use crate::scan::ByteSet;

/// A match, with the place of each group of its regex. The first is the whole match.
pub(super) struct Found {
    pub(super) range: Range<usize>,
    groups: Vec<Option<Range<usize>>>,
}

impl Found {
    pub(super) fn place(&self, group: usize) -> Option<Range<usize>> {
        self.groups.get(group)?.clone()
    }

    /// The text of a group, which is empty if it took no part, or `None` if the regex has no such group.
    pub(super) fn text<'t>(&self, group: usize, line: &'t [u8]) -> Option<&'t [u8]> {
        Some(&line[self.groups.get(group)?.clone().unwrap_or_default()])
    }
}

/// What is tried at one place.
#[derive(Clone, Copy)]
pub(super) enum Candidate<'s> {
    Rule(&'s Rule),
    /// The `end` or `while` of the frame.
    Closer(&'s Delimiter),
}

impl<'s> Candidate<'s> {
    pub(super) fn delimiter(self) -> &'s Delimiter {
        match self {
            Self::Rule(rule) => &rule.opener,
            Self::Closer(closer) => closer,
        }
    }
}

pub(super) struct Searcher<'s> {
    tables: Tables<'s>,
    matcher: Matcher,
}

/// The rules that can start at each byte. Trying only those is the interpreter's one shortcut.
struct Tables<'s> {
    syntax: &'s Syntax,
    /// For each pattern, the bytes at which it can start.
    first_bytes: Vec<OnceCell<ByteSet>>,
    /// For each list and byte, the rules that can start there.
    by_byte: Vec<OnceCell<Vec<OnceCell<Vec<&'s Rule>>>>>,
}

impl<'s> Tables<'s> {
    /// `byte` is `None` at the end of the subject, where everything is tried.
    fn can_start(&self, delimiter: &Delimiter, byte: Option<u8>) -> bool {
        let find = || self.syntax.regex(delimiter).map_or(ByteSet::EMPTY, |regex| regex.first_bytes());
        byte.is_none_or(|byte| self.first_bytes[delimiter.pattern].get_or_init(find).contains(byte))
    }

    fn rules(&self, list: ListId, byte: Option<u8>) -> impl Iterator<Item = Candidate<'s>> {
        let by_byte = self.by_byte[list].get_or_init(|| vec![OnceCell::new(); 257]);
        let rules = by_byte[byte.map_or(256, usize::from)].get_or_init(|| {
            let all = self.syntax.lists[list].rules.iter().map(|&rule| &self.syntax.rules[rule]);
            all.filter(|rule| self.can_start(&rule.opener, byte)).collect()
        });
        rules.iter().map(|&rule| Candidate::Rule(rule))
    }

    /// The candidates of a frame, in the order in which they win a tie.
    fn candidates(&self, frame: &Frame<'s>, byte: Option<u8>) -> impl Iterator<Item = Candidate<'s>> {
        let injected = move |comes_first| {
            let injections = frame.injections.iter().filter(move |each| each.comes_first == comes_first);
            injections.flat_map(move |injection| self.rules(injection.list, byte))
        };
        let end = |closing| {
            let (_, body) = frame.opener?;
            (body.closing == closing && self.can_start(&body.closer, byte))
                .then_some(Candidate::Closer(&body.closer))
        };
        let own =
            end(Closing::End).into_iter().chain(self.rules(frame.list, byte)).chain(end(Closing::EndLast));
        injected(true).chain(own).chain(injected(false))
    }
}

impl<'s> Searcher<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Self {
        let first_bytes = vec![OnceCell::new(); syntax.patterns.len()];
        let by_byte = vec![OnceCell::new(); syntax.lists.len()];
        Self { tables: Tables { syntax, first_bytes, by_byte }, matcher: Matcher::default() }
    }

    /// The first candidate of `frame` that matches at the leftmost place from `pos` on.
    pub(super) fn search(
        &mut self,
        frame: &Frame<'s>,
        subject: &Subject<'_>,
        pos: usize,
        budget: &mut Budget,
    ) -> Option<(Candidate<'s>, Found)> {
        let slots: Vec<&[u8]> = frame.slots.iter().map(Vec::as_slice).collect();
        for (at, byte) in places(subject, pos) {
            budget.spend(1)?;
            let winner = self.tables.candidates(frame, byte).find_map(|candidate| {
                let delimiter = candidate.delimiter();
                let found = attempt(
                    self.tables.syntax,
                    &mut self.matcher,
                    delimiter,
                    subject,
                    pos..at,
                    &slots,
                    budget,
                )?;
                Some((candidate, found))
            });
            if winner.is_some() {
                return winner;
            }
        }
        None
    }

    /// The leftmost match of a frame's `while`.
    pub(super) fn search_while(
        &mut self,
        frame: &Frame<'s>,
        subject: &Subject<'_>,
        pos: usize,
        budget: &mut Budget,
    ) -> Option<Found> {
        let (closer, syntax) = (&frame.opener?.1.closer, self.tables.syntax);
        let slots: Vec<&[u8]> = frame.slots.iter().map(Vec::as_slice).collect();
        let mut places = places(subject, pos).filter(|place| self.tables.can_start(closer, place.1));
        places
            .find_map(|(at, _)| attempt(syntax, &mut self.matcher, closer, subject, pos..at, &slots, budget))
    }

    /// The candidates after the winner that match at `at` too.
    pub(super) fn losers(&mut self, frame: &Frame<'s>, subject: &Subject<'_>, at: usize) -> Vec<Span> {
        let slots: Vec<&[u8]> = frame.slots.iter().map(Vec::as_slice).collect();
        let budget = &mut line_budget(subject.text.len());
        let delimiters = self.tables.candidates(frame, None).map(Candidate::delimiter);
        let matching = delimiters.filter(|delimiter| {
            attempt(self.tables.syntax, &mut self.matcher, delimiter, subject, at..at, &slots, budget)
                .is_some()
        });
        matching.skip(1).map(|delimiter| delimiter.span).collect()
    }
}

/// Each offset from `pos` on at which a character starts, with its first byte, and then the end.
fn places<'t>(subject: &Subject<'t>, pos: usize) -> impl Iterator<Item = (usize, Option<u8>)> + use<'t> {
    let (text, end) = (subject.text, subject.end());
    let each = (pos..=end).map(move |at| (at, (at < end).then(|| text.get(at).copied().unwrap_or(b'\n'))));
    each.filter(move |&(at, byte)| at == pos || !matches!(byte, Some(0x80..=0xBF)))
}

/// Tries a regex at the end of `searched`, which starts where the search did.
fn attempt(
    syntax: &Syntax,
    matcher: &mut Matcher,
    delimiter: &Delimiter,
    subject: &Subject<'_>,
    searched: Range<usize>,
    slots: &[&[u8]],
    budget: &mut Budget,
) -> Option<Found> {
    let (regex, at) = (syntax.regex(delimiter)?, searched.end);
    if regex.needs_search_start() && !is_tried_at_search_start(subject, searched.start, at) {
        return None;
    }
    let end = matcher.run(regex, subject, at, slots, budget)?;
    let groups: Vec<_> = (0..=regex.group_count()).map(|group| matcher.group(group)).collect();
    Some(Found { range: groups[0].clone().unwrap_or(at..end), groups })
}
