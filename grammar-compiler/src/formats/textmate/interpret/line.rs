//! The steps of one line: first the `while` rules, and then one search after another.

use std::borrow::Cow;

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;

use super::search::{Candidate, Found, Searcher};
use super::stack::{Frame, Scopes};
use crate::diagnostics::Span;
use crate::formats::textmate::name::Name;
use crate::formats::textmate::syntax::{Body, Closing, Delimiter, Rule, Syntax};
use crate::model::{Piece, Trace};

pub(super) struct Line<'l, 's, 'd> {
    pub(super) syntax: &'s Syntax,
    pub(super) searcher: &'l mut Searcher<'s>,
    pub(super) frames: &'l mut Vec<Frame<'s>>,
    /// The line, with an LF in place of its terminator. All offsets count from its start.
    pub(super) text: &'l [u8],
    /// Where the line starts in the whole text.
    pub(super) start: usize,
    /// How far it has been painted. Painting never goes back.
    pub(super) painted: usize,
    pub(super) budget: Budget,
    /// How many captures with patterns are being tokenized inside one another.
    pub(super) nesting: usize,
    pub(super) trace: &'l mut Trace<'d>,
}

/// A search through the line, or through a capture that has patterns.
pub(super) struct Scan<'t> {
    pub(super) subject: Subject<'t>,
    pub(super) pos: usize,
    /// The frames that were open before it began, and its own first one.
    pub(super) floor: usize,
}

impl Scan<'_> {
    /// Goes on after a match. `\G` holds there after a `begin` or a `while`.
    fn advance(&mut self, end: usize, anchors: bool) {
        self.subject.is_first_line &= end <= self.pos;
        self.pos = self.pos.max(end);
        self.subject.anchor = anchors.then_some(self.pos);
    }
}

/// Why a scan ends early. The rest of it is painted in these scopes.
type Stop = Scopes;

impl<'l, 's> Line<'l, 's, '_> {
    pub(super) fn run(&mut self, is_first_line: bool) {
        let anchor = self.top().consumed_line_feed.then_some(0);
        let text = &self.text[..self.text.len() - 1];
        let mut scan =
            Scan { subject: Subject { text, has_line_feed: true, anchor, is_first_line }, pos: 0, floor: 1 };
        self.check_while_rules(&mut scan);
        self.scan(scan);
        self.trace.limit_hit |= self.budget.is_spent();
    }

    fn check_while_rules(&mut self, scan: &mut Scan<'l>) {
        for index in 1..self.frames.len() {
            let frame = &self.frames[index];
            let Some((_, body)) = frame.opener.filter(|opener| opener.1.closing == Closing::While) else {
                continue;
            };
            let found = self.searcher.search_while(frame, &scan.subject, scan.pos, &mut self.budget);
            let Some(found) = found else { return self.frames.truncate(index) };
            let (inner, opener) = (frame.inner.clone(), frame.opener.map(|opener| opener.0.opener.span));
            self.paint(found.range.start, &inner, opener);
            self.paint_match(&body.closer, &found, &inner, scan, None);
            scan.advance(found.range.end, true);
        }
    }

    pub(super) fn scan(&mut self, mut scan: Scan<'l>) {
        let rest = loop {
            if let Err(rest) = self.step(&mut scan) {
                break rest;
            }
        };
        self.paint(scan.subject.end(), &rest, self.top().opener.map(|opener| opener.0.opener.span));
    }

    fn step(&mut self, scan: &mut Scan<'l>) -> Result<(), Stop> {
        let top = self.frames.last().expect("the root's frame stays");
        let winner = self.searcher.search(top, &scan.subject, scan.pos, &mut self.budget);
        let (candidate, found) = winner.ok_or_else(|| top.inner.clone())?;
        if let Some(probe) = &mut self.trace.probe
            && found.range.contains(&probe.offset.wrapping_sub(self.start))
        {
            probe.losers = self.searcher.losers(top, &scan.subject, found.range.start);
        }
        self.paint_body(found.range.start);
        match candidate {
            Candidate::Closer(closer) => self.close(closer, &found, scan),
            Candidate::Rule(rule @ Rule { body: Some(body), .. }) => self.open(rule, body, &found, scan),
            Candidate::Rule(rule) => self.pass(rule, &found, scan),
        }
    }

    /// A `match` rule.
    fn pass(&mut self, rule: &'s Rule, found: &Found, scan: &mut Scan<'l>) -> Result<(), Stop> {
        let scopes = self.top().inner.with(self.syntax, self.expand(&rule.name, found));
        self.paint_match(&rule.opener, found, &scopes, scan, Some(scan.pos));
        if found.range.end > scan.pos {
            scan.advance(found.range.end, false);
            return Ok(());
        }
        // The editor's guard against an endless loop: it closes the innermost frame, and gives up on the line.
        if self.frames.len() == scan.floor {
            return Err(self.top().outer.clone());
        }
        self.frames.pop();
        Err(self.top().inner.clone())
    }

    /// A `begin`.
    fn open(
        &mut self,
        rule: &'s Rule,
        body: &'s Body,
        found: &Found,
        scan: &mut Scan<'l>,
    ) -> Result<(), Stop> {
        let has_moved = found.range.end > scan.pos;
        let mut entered_here = self.frames.iter().rev().take_while(|frame| frame.entry == Some(scan.pos));
        let is_repeat =
            entered_here.any(|frame| frame.opener.is_some_and(|opener| std::ptr::eq(opener.0, rule)));

        let frame = self.frame_for(rule, body, found, scan);
        let fits = self.has_room_for(&frame);
        let outer = frame.outer.clone();
        self.frames.push(frame);
        self.paint_match(&rule.opener, found, &outer, scan, None);
        if !fits || (is_repeat && !has_moved) {
            self.frames.pop();
            if !has_moved {
                return Err(self.top().inner.clone());
            }
        }
        scan.advance(found.range.end, fits);
        Ok(())
    }

    fn frame_for(&self, rule: &'s Rule, body: &'s Body, found: &Found, scan: &Scan<'l>) -> Frame<'s> {
        let outer = self.top().inner.with(self.syntax, self.expand(&rule.name, found));
        let inner = outer.with(self.syntax, self.expand(&body.content_name, found));
        let text = |group| found.text(group, self.text).unwrap_or_default();
        let slots = self.syntax.regex(&body.closer).map_or(&[][..], |closer| closer.slots());
        let kept_bytes: usize =
            self.syntax.kept_groups(rule).into_iter().map(|group| 1 + text(group).len()).sum();
        Frame {
            opener: Some((rule, body)),
            outer,
            slots: slots.iter().map(|slot| text(slot.group).to_vec()).collect(),
            kept_bytes: self.top().kept_bytes + kept_bytes,
            entry: Some(scan.pos),
            consumed_line_feed: found.range.end == self.text.len(),
            ..Frame::bare(self.syntax, body.list, inner)
        }
    }

    pub(super) fn has_room_for(&mut self, frame: &Frame<'s>) -> bool {
        let fits =
            self.frames.len() <= self.syntax.most_frames && frame.kept_bytes <= self.syntax.most_kept_bytes;
        self.trace.limit_hit |= !fits;
        fits
    }

    /// An `end`.
    fn close(&mut self, closer: &'s Delimiter, found: &Found, scan: &mut Scan<'l>) -> Result<(), Stop> {
        let outer = self.top().outer.clone();
        self.paint_match(closer, found, &outer, scan, None);
        if found.range.end <= scan.pos && self.top().entry == Some(scan.pos) {
            // The editor's guard against opening and closing a frame for ever: the frame stays open.
            let top = self.frames.len() - 1;
            self.frames[top].drop_content_name(self.syntax);
            return Err(outer);
        }
        self.frames.pop();
        scan.advance(found.range.end, false);
        Ok(())
    }

    pub(super) fn top(&self) -> &Frame<'s> {
        self.frames.last().expect("the root's frame stays")
    }

    pub(super) fn expand(&self, name: &'s Option<Name>, found: &Found) -> Option<Cow<'s, str>> {
        name.as_ref().map(|name| name.expand(|group| found.text(group, self.text)))
    }

    fn paint_body(&mut self, end: usize) {
        let (scopes, opener) = (self.top().inner.clone(), self.top().opener);
        self.paint(end, &scopes, opener.map(|opener| opener.0.opener.span));
    }

    /// Gives scopes to the text from where painting stands to `end`.
    pub(super) fn paint(&mut self, end: usize, scopes: &Scopes, rule: Option<Span>) {
        let end = end.min(self.text.len() - 1);
        if end <= self.painted {
            return;
        }
        let range = self.start + std::mem::replace(&mut self.painted, end)..self.start + end;
        if let Some(probe) = self.trace.probe.as_mut().filter(|probe| range.contains(&probe.offset)) {
            let describe = |frame: &Frame<'_>| match frame.opener {
                Some((rule, _)) => (rule.title().to_owned(), Some(rule.opener.span)),
                None => (self.syntax.lists[frame.list].title.clone(), None),
            };
            probe.stack = self.frames.iter().map(describe).collect();
        }
        self.trace.push(Piece { range, paint: scopes.paint, rule });
        self.trace.scopes.push(scopes.stack.clone());
        self.trace.looks.push(scopes.looks);
    }
}
