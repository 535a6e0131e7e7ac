//! mc's steps, numbered as in `docs/mc.md`, and the choice of where to take them.

use super::{Carried, Edge, Hit, NEVER, Offset, Rules, Shape, Text, WidePaint};
use crate::support::{self, Cursor};

/// Colours lines as mc does.
#[derive(Debug)]
pub struct Scanner<'t, R: Rules> {
    pub(super) cursor: Cursor<'t>,
    pub(super) text: Text<'t, R>,
    /// Where offset 0 is in the cursor's text.
    pub(super) origin: usize,
    /// The next position to take the steps for.
    pub(super) at: Offset,
    /// The end of the lines, less the LFs that may have to be held back.
    pub(super) stop: Offset,
    /// The first held LF, if the byte before it was no LF.
    mid_line: Offset,

    pub(super) context: R,
    keyword: Option<WidePaint>,
    /// Whether `keyword` is sure to last until `end`, and no longer.
    keyword_is_plain: bool,
    /// The context whose opener matched last. Only an opening edge keeps it from line to line.
    last: R,
    last_ends_line: bool,
    edge: Edge,
    /// Where the latest match ends, whether of a keyword or of a delimiter.
    end: Offset,

    /// The token that is being painted, and is not in the batch yet.
    token_start: Offset,
    token_paint: WidePaint,
}

/// What the steps for one byte hand on to each other.
struct Step {
    byte: u8,
    /// The delimiter that ends at this byte, until it is passed.
    passing: Edge,
    /// The end of the keyword that was chosen here.
    reach: Offset,
    /// Whether a closer matched here.
    has_closed: bool,
    /// Whether a keyword was dropped or a context entered here.
    has_switched: bool,
}

impl<'t, R: Rules> support::Scanner<'t> for Scanner<'t, R> {
    type Carried = Carried<R>;

    #[inline]
    fn new(cursor: Cursor<'t>, carried: Carried<R>) -> Self {
        let held = if R::MOST_HELD == 0 { 0 } else { Offset::from(carried.held) };
        let is_start = R::SEES_START && !carried.begun;
        let at = -held - Offset::from(is_start);
        let bytes = cursor.text.get(cursor.pos..).unwrap_or_default();
        let text = Text::new(bytes, if is_start { -held } else { NEVER });
        let lines_end = cursor.end.saturating_sub(cursor.pos).cast_signed();
        let mut stop = lines_end;
        while lines_end - stop < Offset::from(R::MOST_HELD) && stop > at && text.byte(stop - 1) == b'\n' {
            stop -= 1;
        }
        Self {
            origin: cursor.pos,
            cursor,
            text,
            at,
            stop,
            mid_line: if carried.held_mid_line { at } else { NEVER },
            context: carried.context,
            keyword: carried.keyword.map(|bytes| WidePaint(u16::from_le_bytes(bytes))),
            keyword_is_plain: false,
            last: carried.last,
            last_ends_line: carried.last_ends_line,
            edge: carried.edge,
            end: (at - 1).wrapping_add_unsigned(carried.ahead as usize),
            token_start: 0,
            token_paint: WidePaint::NONE,
        }
    }

    #[inline]
    fn cursor(&self) -> &Cursor<'t> {
        &self.cursor
    }

    #[inline]
    fn cursor_mut(&mut self) -> &mut Cursor<'t> {
        &mut self.cursor
    }

    fn carried(&self) -> Carried<R> {
        let (mut context, mut keyword, mut edge) = (self.context, self.keyword, self.edge);
        let mut last_ends_line = self.last_ends_line;
        let is_start = self.at < self.text.zero;
        let held = self.lines_end() - self.at - Offset::from(is_start);

        // Part of the next step is the same whatever byte begins the next line. Taking that part now makes more
        // states equal. It cannot be taken before a NUL, at which mc takes no step.
        if self.is_after_line_feed() && self.text.byte(self.at) != 0 {
            let is_due = self.end == self.at;
            if is_due && let Some(settled) = self.context_after_end() {
                (context, edge) = (settled, Edge::None);
            }
            keyword = keyword.filter(|_| is_due && edge == Edge::Closing && context != R::default());
            last_ends_line &= R::SEES_LAST || context != R::default() || edge != Edge::None;
        }
        let awaits_end = self.end >= self.at && (keyword.is_some() || edge != Edge::None);
        Carried {
            context,
            edge,
            last: if edge == Edge::Opening { self.last } else { R::default() },
            last_ends_line,
            keyword: keyword.map(|paint| paint.0.to_le_bytes()),
            ahead: if awaits_end { u32::try_from(self.end.abs_diff(self.at - 1)).unwrap_or(0) } else { 0 },
            held: u8::try_from(held).unwrap_or(0).min(R::MOST_HELD),
            held_mid_line: held > 0 && !self.is_after_line_feed(),
            begun: R::SEES_START && !is_start,
        }
    }
}

impl<R: Rules> Scanner<'_, R> {
    /// Scans until the batch is short of room or the lines are used up; returns whether any are left.
    #[inline]
    pub fn fill(&mut self) -> bool {
        while self.at < self.stop && self.cursor.batch.has_room() {
            if self.can_skim() {
                self.paint(self.context.facts().paint);
                self.context.skim(self);
            } else {
                self.advance();
            }
        }
        let is_done = self.at >= self.stop && self.cursor.batch.has_room();
        if is_done {
            self.paint(WidePaint::NONE);
            while R::MOST_HELD > 0 && self.at < self.lines_end() && !self.must_hold() {
                self.step();
                self.at += 1;
            }
        }
        self.cursor.pos = self.absolute(self.at.max(0));
        self.cursor.limit_hit |= self.text.run_was_cut;
        !is_done
    }

    /// Takes the steps, paints the byte, and moves on to where they can next do anything.
    #[inline(never)]
    pub(super) fn advance(&mut self) {
        self.step();
        self.paint(self.keyword.unwrap_or(self.context.facts().paint));
        self.at = self.next_stop().min(self.stop);
        if R::FAST && self.at == self.end && self.at < self.stop {
            self.settle();
        }
    }

    /// [`Self::advance`] for when nothing is pending. Where no delimiter matches, the steps come down to choosing a
    /// keyword, and a plain one can be passed at once.
    #[inline(never)]
    pub(super) fn advance_idle(&mut self) {
        let byte = self.text.byte(self.at);
        let is_default = self.context == R::default();
        if byte == 0
            || if is_default {
                R::opener(&mut self.text, self.at, NEVER).is_some()
            } else {
                self.closer(byte).is_some()
            }
        {
            return self.advance();
        }
        let (paint, end) = match self.context.keyword(&mut self.text, self.at) {
            None => (self.context.facts().paint, self.at + 1),
            Some(Hit { end, paint, shape: Shape::Plain }) if self.text.byte(end) != 0 => (paint, end),
            Some(_) => return self.advance(),
        };
        self.paint(paint);
        self.at = end;
    }

    /// A shortcut at the end of a match: if the steps would only drop the keyword or switch context, does just that.
    #[inline]
    fn settle(&mut self) {
        let byte = self.text.byte(self.at);
        let enters = |scan: &mut Self| {
            let last = scan.last.facts();
            last.exclusive && !last.starts.contains(byte) && scan.opener(byte, NEVER).is_none()
        };
        if byte == 0 {
            return;
        } else if let Some(context) = self.context_after_end() {
            self.context = context;
        } else if self.edge == Edge::Opening && self.context == R::default() && enters(self) {
            self.context = self.last;
        } else {
            return;
        }
        (self.keyword, self.edge) = (None, Edge::None);
    }

    /// The context at the end of the latest match, if any byte but NUL would find nothing else pending there.
    #[inline]
    fn context_after_end(&self) -> Option<R> {
        match (self.edge, self.context == R::default()) {
            (Edge::None, _) => Some(self.context),
            // An exclusive closer that matches right here would still enter `last`.
            (Edge::Opening, false) => (!self.context.facts().exclusive).then_some(self.context),
            (Edge::Opening, true) => None,
            (Edge::Closing, true) => (!R::SEES_CLOSING).then(R::default),
            (Edge::Closing, false) => self.keyword.is_none().then(R::default),
        }
    }

    #[inline]
    pub(super) fn absolute(&self, at: Offset) -> usize {
        self.origin + at.cast_unsigned()
    }

    #[inline]
    pub(super) fn can_skim(&self) -> bool {
        R::FAST && self.keyword.is_none() && self.edge == Edge::None && self.at >= 0
    }

    fn must_hold(&self) -> bool {
        self.context.facts().holds || (self.edge == Edge::Opening && self.last.facts().holds)
    }

    fn lines_end(&self) -> Offset {
        self.cursor.end.saturating_sub(self.origin).cast_signed()
    }

    #[inline]
    fn is_after_line_feed(&self) -> bool {
        self.text.byte(self.at - 1) == b'\n' && (R::MOST_HELD == 0 || self.at != self.mid_line)
    }

    /// Gives the text from here on this paint. Equal neighbours merge, so that no step splits a character.
    #[inline]
    pub(super) fn paint(&mut self, paint: WidePaint) {
        if paint != self.token_paint {
            let at = self.at.max(0);
            let (start, end) = (self.absolute(self.token_start), self.absolute(at));
            self.token_paint.push::<R>(&mut self.cursor.batch, start, end);
            (self.token_start, self.token_paint) = (at, paint);
        }
    }

    /// The next position at which the steps can do anything.
    #[inline]
    fn next_stop(&self) -> Offset {
        let mut at = self.at + 1;
        let due = if self.end >= at { self.end.min(self.stop) } else { self.stop };
        if self.keyword.is_some() {
            return if self.keyword_is_plain { due } else { due.min(self.text.line_feed(self.at, due) + 1) };
        }
        if !self.can_skim() {
            let starts = self.context.facts().starts;
            while at < due && !starts.contains(self.text.byte(at)) {
                at += 1;
            }
        }
        at
    }

    /// Takes mc's steps for one byte.
    #[inline]
    fn step(&mut self) {
        let (byte, is_due) = (self.text.byte(self.at), self.end == self.at);
        if byte == 0 {
            self.keyword_is_plain = false;
            return;
        }
        // 1. Retire the keyword. While one runs on, no other step does anything.
        if self.keyword.is_some() && !is_due && !self.is_after_line_feed() {
            return;
        }
        let keyword_ends_here = self.keyword.take().is_some() && is_due;

        let passing = if is_due { self.edge } else { Edge::None };
        let mut step = Step { byte, passing, reach: NEVER, has_closed: false, has_switched: false };
        if self.context != R::default() {
            self.seek_closer(&mut step, keyword_ends_here);
        }
        let has_keyword = self.seek_keyword(&mut step);
        if self.context != R::default() {
            return;
        }
        self.pass_delimiter(&mut step);
        if !step.has_closed {
            self.seek_opener(&mut step);
        }
        // 5. Choose a keyword again after a switch.
        if step.has_switched && self.keyword.is_none() && (self.context != R::default() || has_keyword) {
            self.choose(byte);
        }
    }

    /// 2. Outside the default context: seek the closer, or pass the end of a delimiter.
    #[inline(always)]
    fn seek_closer(&mut self, step: &mut Step, keyword_ends_here: bool) {
        if self.edge != Edge::Closing
            && let Some(end) = self.closer(step.byte)
        {
            (self.end, self.edge, step.has_closed) = (end, Edge::Closing, true);
            if self.context.facts().exclusive {
                self.context = R::default();
            }
        } else if step.passing != Edge::None {
            if step.passing == Edge::Closing && !keyword_ends_here {
                self.context = R::default();
            }
            (self.edge, step.passing) = (Edge::None, Edge::None);
        }
    }

    /// 3. Choose a keyword. Returns whether there was one.
    #[inline(always)]
    fn seek_keyword(&mut self, step: &mut Step) -> bool {
        let Some(hit) = self.choose(step.byte) else { return false };
        let leaves_line_feed = hit.shape == Shape::EndsLine && self.last_ends_line && hit.end > self.at + 1;
        self.end -= Offset::from(leaves_line_feed);
        step.reach = self.end;
        true
    }

    /// 4a. In the default context: pass the end of a closer, or of an exclusive opener, whose context is entered.
    #[inline(always)]
    fn pass_delimiter(&mut self, step: &mut Step) {
        if step.passing == Edge::None {
            return;
        }
        self.edge = Edge::None;
        if step.passing == Edge::Closing {
            (self.keyword, step.has_switched) = (None, true);
        } else if self.last.facts().exclusive {
            (self.context, self.keyword, step.has_switched) = (self.last, None, true);
            if let Some(end) = self.closer(step.byte).filter(|&end| end >= step.reach) {
                (self.end, self.edge, self.context, step.has_closed) =
                    (end, Edge::Closing, R::default(), true);
            }
        }
    }

    /// 4b. Seek an opener that reaches as far as the keyword did.
    #[inline(always)]
    fn seek_opener(&mut self, step: &mut Step) {
        let Some((context, end)) = self.opener(step.byte, step.reach) else { return };
        self.keyword_is_plain &= end == self.end;
        (self.end, self.edge, self.last) = (end, Edge::Opening, context);
        self.last_ends_line = context.facts().ends_line;
        if !context.facts().exclusive && self.keyword.is_none() {
            (self.context, step.has_switched) = (context, true);
        }
    }

    #[inline]
    fn opener(&mut self, byte: u8, reach: Offset) -> Option<(R, Offset)> {
        if R::default().facts().starts.contains(byte) {
            R::opener(&mut self.text, self.at, reach)
        } else {
            None
        }
    }

    #[inline]
    fn closer(&mut self, byte: u8) -> Option<Offset> {
        if self.context.facts().starts.contains(byte) {
            self.context.closer(&mut self.text, self.at)
        } else {
            None
        }
    }

    #[inline]
    fn choose(&mut self, byte: u8) -> Option<Hit> {
        if self.context.facts().starts.contains(byte) { self.start_keyword() } else { None }
    }

    fn start_keyword(&mut self) -> Option<Hit> {
        let hit = self.context.keyword(&mut self.text, self.at)?;
        (self.keyword, self.end, self.keyword_is_plain) =
            (Some(hit.paint), hit.end, hit.shape == Shape::Plain);
        Some(hit)
    }
}
