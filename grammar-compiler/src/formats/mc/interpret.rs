//! mc's colouring, one byte at a time. The steps are numbered as in `docs/mc.md`.

use std::ops::Range;

use highlight_runtime::support::Budget;

use super::matcher::Window;
use super::words::is_marker;
use super::{DEFAULT, Delimiters, Keyword, Syntax, lookahead};
use crate::diagnostics::Span;
use crate::model::{Interpret, Piece, Probe, Trace};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Edge {
    Opening,
    Closing,
}

pub(super) struct Machine<'s> {
    syntax: &'s Syntax,
    /// For each context and byte, the keywords that mc tries there. Filled in as it is needed.
    candidates: Vec<Vec<Option<Vec<&'s Keyword>>>>,
    /// How many LFs at the end of a line wait for the next, because a pattern that starts there can read it.
    most_held: i64,

    /// The next offset to take the steps for.
    at: i64,
    /// The offset of the next line, in the text that all lines so far add up to.
    next_line: i64,
    /// The latest byte of those lines that is no LF.
    earlier: Option<(i64, u8)>,

    context: usize,
    keyword: Option<&'s Keyword>,
    /// The context whose opener matched last.
    last: usize,
    edge: Option<Edge>,
    /// Where the latest match ends, whether of a keyword or of a delimiter.
    end: i64,
}

impl Interpret for Machine<'_> {
    fn line(&mut self, text: &[u8], line: Range<usize>, trace: &mut Trace) {
        let origin = self.next_line;
        self.next_line += line.len() as i64;
        let mut window = Window::new(&text[line.start..], origin, Budget::for_line(line.len()));
        window.earlier = self.earlier;
        let body = text[line.clone()].strip_suffix(b"\n").unwrap_or(&text[line.clone()]);
        let body_end = origin + body.len() as i64;
        self.earlier = body.last().map(|&byte| (body_end - 1, byte)).or(self.earlier);
        let stop = if body.is_empty() { self.next_line - self.most_held } else { body_end };

        let mut matched = None;
        while self.at < stop {
            if window.budget.is_spent() {
                (self.keyword, self.edge) = (None, None);
            } else if window.byte(self.at) != 0 {
                let (context, fired) = (self.context, trace.fired.len());
                self.step(&mut window, &mut trace.fired);
                if trace.fired.len() > fired {
                    matched = Some((self.at, context));
                }
            }
            if let Ok(column) = usize::try_from(self.at - origin) {
                self.paint(line.start + column, trace);
                if let Some(probe) = trace.probe.as_mut().filter(|probe| probe.offset == line.start + column)
                {
                    self.answer(probe, matched, &mut window);
                }
            }
            self.at += 1;
        }
        if let Some(probe) = &mut trace.probe
            && (line.start + body.len()..line.end).contains(&probe.offset)
        {
            self.answer(probe, None, &mut window);
        }
        trace.limit_hit |= window.budget.is_spent() || window.run_was_cut;
    }
}

impl<'s> Machine<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Self {
        let patterns = syntax.reachable().flat_map(|context| syntax.patterns(context));
        Self {
            syntax,
            candidates: vec![Vec::new(); syntax.contexts.len()],
            most_held: patterns.map(lookahead::leading_line_feeds).fold(1, usize::max) as i64,
            at: -1,
            next_line: 0,
            earlier: None,
            context: DEFAULT,
            keyword: None,
            last: DEFAULT,
            edge: None,
            end: 0,
        }
    }

    fn step(&mut self, window: &mut Window<'_>, fired: &mut Vec<Span>) {
        let (at, due, was) = (self.at, self.end == self.at, self.edge);
        let (mut closed, mut cleared, mut switched) = (false, false, false);

        // 1. Retire the keyword.
        let keyword_was_due = due && self.keyword.is_some();
        if due || window.byte(at - 1) == b'\n' {
            self.keyword = None;
        }
        let keyword_runs_on = self.keyword.is_some();

        // 2. Seek the closer, or pass the end of a delimiter.
        if let (Some(delimiters), None) = (self.delimiters(self.context), self.keyword) {
            if was != Some(Edge::Closing)
                && let Some(end) = window.find_end(&delimiters.closer, at).filter(|&end| end > 0)
            {
                (self.end, self.edge, closed) = (end, Some(Edge::Closing), true);
                if delimiters.exclusive {
                    self.context = DEFAULT;
                }
            } else if due && was.is_some() {
                (self.edge, cleared) = (None, true);
                if was == Some(Edge::Closing) && !keyword_was_due {
                    self.context = DEFAULT;
                }
            }
        }

        // 3. Choose a keyword.
        let mut reach = 0;
        if self.keyword.is_none()
            && let Some((keyword, end)) = self.choose(window)
        {
            let last_ends_line =
                self.delimiters(self.last).is_some_and(|last| last.closer.ends_in_line_feed());
            reach = end - i64::from(end > at + 1 && keyword.pattern.ends_in_line_feed() && last_ends_line);
            (self.keyword, self.end) = (Some(keyword), reach);
        }

        if self.context == DEFAULT {
            // 4a. Pass the end of a delimiter.
            if due && was.is_some() && !cleared {
                self.edge = None;
                if was == Some(Edge::Closing) {
                    (self.keyword, switched) = (None, true);
                } else if let Some(last) = self.delimiters(self.last).filter(|last| last.exclusive) {
                    (self.context, self.keyword, switched) = (self.last, None, true);
                    if let Some(end) = window.find_end(&last.closer, at).filter(|&end| end >= reach) {
                        (self.end, self.edge, self.context, closed) =
                            (end, Some(Edge::Closing), DEFAULT, true);
                    }
                }
            }

            // 4b. Seek an opener.
            let mut openers = self.syntax.openable().filter_map(|(index, delimiters)| {
                let end = window.find_end(&delimiters.opener, at).filter(|&end| end >= reach)?;
                Some((index, delimiters.exclusive, end))
            });
            if !closed
                && !keyword_runs_on
                && let Some((index, exclusive, end)) = openers.next()
            {
                (self.end, self.last, self.edge) = (end, index, Some(Edge::Opening));
                fired.push(self.syntax.contexts[index].span);
                if !exclusive && self.keyword.is_none() {
                    (self.context, switched) = (index, true);
                }
            }
        }

        // 5. Choose a keyword again after a switch.
        if switched
            && self.keyword.is_none()
            && let Some((keyword, end)) = self.choose(window)
        {
            (self.keyword, self.end) = (Some(keyword), end);
        }
        fired.extend(self.keyword.filter(|_| !keyword_runs_on).map(|keyword| keyword.span));
    }

    fn delimiters(&self, context: usize) -> Option<&'s Delimiters> {
        self.syntax.contexts[context].delimiters.as_ref()
    }

    /// The context's first keyword that matches here, and where it ends.
    fn choose(&mut self, window: &mut Window<'_>) -> Option<(&'s Keyword, i64)> {
        let byte = window.byte(self.at);
        let seen = if self.syntax.ignore_case { byte.to_ascii_lowercase() } else { byte };
        let is_tried =
            |keyword: &&Keyword| keyword.pattern.written[0] == seen || is_marker(keyword.pattern.written[0]);
        let by_byte = &mut self.candidates[self.context];
        by_byte.resize(256, None);
        let candidates = by_byte[usize::from(seen)].get_or_insert_with(|| {
            self.syntax.contexts[self.context].keywords.iter().filter(is_tried).collect()
        });
        candidates.iter().find_map(|&keyword| {
            window.find_end(&keyword.pattern, self.at).filter(|&end| end > 0).map(|end| (keyword, end))
        })
    }

    fn paint(&self, offset: usize, trace: &mut Trace) {
        let context = &self.syntax.contexts[self.context];
        let (paint, rule) = match self.keyword {
            Some(keyword) => (keyword.paint, keyword.span),
            None if self.context == DEFAULT => return,
            None => (context.paint, context.span),
        };
        match trace.pieces.last_mut() {
            Some(piece) if piece.range.end == offset && piece.rule == Some(rule) => piece.range.end += 1,
            _ => trace.push(Piece { range: offset..offset + 1, paint, rule: Some(rule) }),
        }
    }

    /// `matched` is where a rule last fired on this line, and the context that was open before it did.
    fn answer(&self, probe: &mut Probe, matched: Option<(i64, usize)>, window: &mut Window<'_>) {
        let contexts = &self.syntax.contexts;
        let open = &contexts[self.context];
        probe.stack = vec![(contexts[DEFAULT].name.clone(), None)];
        probe.stack.extend((self.context != DEFAULT).then(|| (open.name.clone(), Some(open.span))));

        let is_in_match = self.keyword.is_some() || (self.edge == Some(Edge::Opening) && self.at < self.end);
        let Some((start, before)) = matched.filter(|_| is_in_match) else { return };
        let keywords = open.keywords.iter().map(|keyword| (keyword.span, &keyword.pattern));
        let openers = self.syntax.openable().filter(|_| before == DEFAULT || self.context == DEFAULT);
        let rivals =
            keywords.chain(openers.map(|(index, delimiters)| (contexts[index].span, &delimiters.opener)));
        let opened = contexts[self.last].span;
        let has_opened = self.edge == Some(Edge::Opening)
            && self.delimiters(self.last).is_some_and(|last| last.exclusive || self.context == self.last);
        let winners = [self.keyword.map(|keyword| keyword.span), has_opened.then_some(opened)];
        let budget = window.budget;
        probe.losers = rivals
            .filter(|(span, pattern)| {
                !winners.contains(&Some(*span)) && window.find_end(pattern, start).is_some()
            })
            .map(|(span, _)| span)
            .collect();
        window.budget = budget;
    }
}
