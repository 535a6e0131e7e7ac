//! The steps of one line: first the `while` rules, and then one search after another.
//!
//! A match can have any number of tokens, and a sink takes only a few at a time. So nothing here recurses or
//! loops over tokens: each step does a little, and leaves in the engine what the next one needs.

use super::engine::{ALL_CHECKED, Engine, Frame, LayerId, Sink};
use super::groups::Matched;
use super::search::Found;
use super::{Closing, Definition, Delimiter, Name, Syntax};
use crate::BARE_METAL;

/// What a match does once it is painted.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// A `match` rule.
    Pass,
    /// A `begin` whose frame stays open.
    Open,
    /// A `begin` whose frame is dropped again, since it does not fit or would be opened for ever.
    Refuse,
    /// An `end`.
    Close,
    /// A `while`.
    Continue,
}

impl<S: Syntax> Engine<'_, S> {
    /// Takes steps until the line is done or the sink is full.
    #[inline]
    pub(super) fn run(&mut self, sink: &mut impl Sink<S>) {
        while self.is_in_line && sink.has_room() {
            // Only the root's frame going missing could fail a step.
            self.is_in_line &= self.step(sink).is_some();
        }
        self.limit_hit |= self.budget.is_spent();
    }

    #[inline(always)]
    fn step(&mut self, sink: &mut impl Sink<S>) -> Option<()> {
        let matched = if let Some(matched) = self.scan.matched {
            self.scan.matched = None;
            matched
        } else if self.unchecked != ALL_CHECKED && self.waiting.len() == 0 {
            self.check_while_rules(sink);
            return Some(());
        } else if let Some(found) = self.search() {
            if let Some((_, Definition { name, body: None, .. })) = found.rule
                && !BARE_METAL
                && found.delimiter.captures.is_empty()
                && found.end > self.scan.pos
            {
                return self.paint_plain_match(&found, *name, sink);
            }
            self.begin_match(&found, sink)?
        } else {
            self.end_scan(self.frames.top()?.inner, sink);
            return Some(());
        };
        self.paint_groups(matched, sink)
    }

    /// The short way for the commonest step: a `match` rule with no captures, which moves the search on.
    #[inline(always)]
    fn paint_plain_match(
        &mut self,
        found: &Found<S>,
        name: Option<&'static Name>,
        sink: &mut impl Sink<S>,
    ) -> Option<()> {
        let (inner, layers) = (self.frames.top()?.inner, self.layers.len());
        self.paint(found.start, inner, sink);
        let named = self.push_name(name, inner, self.scan.groups, 0);
        self.paint(found.end, named, sink);
        self.layers.truncate(layers);
        self.advance(found.end, false);
        Some(())
    }

    /// Paints the text before a match, and pushes the scopes or the frame of its rule.
    #[inline(always)]
    fn begin_match(&mut self, found: &Found<S>, sink: &mut impl Sink<S>) -> Option<Matched<S>> {
        let top = *self.frames.top()?;
        self.paint(found.start, top.inner, sink);
        let (outcome, base, layers) = match found.rule {
            None => (Outcome::Close, top.outer, self.layers.len()),
            Some((_, Definition { name, body: None, .. })) => {
                let layers = self.layers.len();
                (Outcome::Pass, self.push_name(*name, top.inner, self.scan.groups, 0), layers)
            }
            Some((number, definition)) => {
                let (outcome, outer) = self.open(number, definition, found)?;
                (outcome, outer, self.layers.len())
            }
        };
        Some(Matched::new(found, outcome, base, layers))
    }

    /// Goes on to the next frame that has a `while`. If that is not found on this line, the frame closes.
    #[inline(never)]
    fn check_while_rules(&mut self, sink: &mut impl Sink<S>) {
        let has_while = |frame: &Frame<S>| matches!(frame.body.closing, Closing::While(..));
        let mut unchecked = self.frames.as_slice().iter().enumerate().skip(self.unchecked);
        let Some((index, &frame)) = unchecked.find(|(_, frame)| has_while(frame)) else {
            self.unchecked = ALL_CHECKED;
            return;
        };
        self.unchecked = if index + 1 < self.frames.len() { index + 1 } else { ALL_CHECKED };
        let Some(found) = self.search_while(frame.body, frame.kept) else { return self.close_from(index) };
        self.paint(found.start, frame.inner, sink);
        self.scan.matched = Some(Matched::new(&found, Outcome::Continue, frame.inner, self.layers.len()));
    }

    /// Pushes the frame of a `begin`, and gives the scopes of its delimiters.
    #[inline(always)]
    fn open(
        &mut self,
        number: u16,
        definition: &'static Definition<S>,
        found: &Found<S>,
    ) -> Option<(Outcome, LayerId)> {
        let (pos, kept, line_end) = (self.scan.pos, self.kept.len() as u8, self.line.len());
        // The editor's guard against endless loops: one rule cannot open twice at one place without moving.
        let mut entered_here = self.frames.as_slice().iter().rev().take_while(|frame| frame.entry == pos);
        let is_repeat = found.end <= pos && entered_here.any(|frame| frame.rule == number);
        let groups = definition.body?.kept;
        let fits = (groups.is_empty()
            || self.keep_texts(groups, found.delimiter, (found.start, found.end)).is_some())
            && self.frames.room() > 1;
        self.limit_hit |= !fits;
        let frame = self.push_frame(number, definition, kept)?;
        (frame.entry, frame.consumed_line_feed) = (pos, found.end > line_end);
        Some((if fits && !is_repeat { Outcome::Open } else { Outcome::Refuse }, frame.outer))
    }

    /// Copies the texts of some groups of a `begin`, which its frame will need on later lines.
    #[inline(never)]
    fn keep_texts(&mut self, groups: &[u16], delimiter: &Delimiter<S>, whole: (usize, usize)) -> Option<()> {
        for &group in groups {
            let place = self.place_of(group, delimiter, whole);
            let (text, has_line_feed) = place.map(|place| self.text_at(place)).unwrap_or_default();
            self.kept.push(u8::try_from(text.len().wrapping_add(has_line_feed.into())).ok()?)?;
            text.iter()
                .copied()
                .chain(has_line_feed.then_some(b'\n'))
                .try_for_each(|byte| self.kept.push(byte))?;
        }
        Some(())
    }

    /// Paints the rest of a match, and does what its rule says.
    #[inline(always)]
    pub(super) fn finish_match(&mut self, matched: &Matched<S>, sink: &mut impl Sink<S>) -> Option<()> {
        self.paint(matched.end, matched.base, sink);
        self.layers.truncate(matched.layers.into());
        let (has_moved, top_index) = (matched.end > self.scan.pos, self.frames.len().wrapping_sub(1));
        match matched.outcome {
            Outcome::Open | Outcome::Continue => self.advance(matched.end, true),
            Outcome::Pass if has_moved => self.advance(matched.end, false),
            // What follows are the editor's guards against endless loops. An empty match closes the innermost
            // frame, and gives up on the line.
            Outcome::Pass if self.frames.len() == self.scan.floor => {
                self.end_scan(self.frames.top()?.outer, sink)
            }
            Outcome::Pass | Outcome::Refuse if !has_moved => {
                self.close_from(top_index);
                self.end_scan(self.frames.top()?.inner, sink);
            }
            // A frame that would close where it opened stays open.
            Outcome::Close if !has_moved && self.frames.top()?.entry == self.scan.pos => {
                self.frames.as_mut_slice().last_mut()?.lose_content_name();
                self.end_scan(matched.base, sink);
            }
            Outcome::Pass | Outcome::Refuse | Outcome::Close => {
                self.close_from(top_index);
                self.advance(matched.end, false);
            }
        }
        Some(())
    }

    /// Goes on after a match. `\G` holds there after a `begin` or a `while`.
    #[inline]
    fn advance(&mut self, end: usize, anchors: bool) {
        let scan = &mut self.scan;
        scan.subject.is_first_line &= end <= scan.pos;
        scan.pos = scan.pos.max(end);
        scan.subject.anchor = anchors.then_some(scan.pos);
    }

    /// Paints the rest of the line or capture, and goes back to the scan that waits for it, if one does.
    #[inline]
    fn end_scan(&mut self, layer: LayerId, sink: &mut impl Sink<S>) {
        self.paint(self.scan.subject.end(), layer, sink);
        match self.waiting.pop() {
            Some(waiting) => {
                self.close_from(self.scan.floor.wrapping_sub(1));
                self.lookout.change_subject();
                self.scan = waiting;
            }
            None => self.is_in_line = false,
        }
    }
}

impl<S: Syntax> Frame<S> {
    pub(super) const fn lose_content_name(&mut self) {
        self.lost_content_name = self.body.content_name.is_some();
        self.inner = self.outer;
    }
}
