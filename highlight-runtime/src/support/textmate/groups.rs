//! Paints a match, group by group.

use super::engine::{Engine, Frame, LayerId, NO_ENTRY, NO_RULE, Scan, Sink};
use super::search::Found;
use super::steps::Outcome;
use super::{Body, Capture, Delimiter, Syntax};
use crate::support::regex::{Place, Subject};

/// A match that is being painted.
#[derive(Clone, Copy)]
pub(super) struct Matched<S: Syntax> {
    delimiter: &'static Delimiter<S>,
    start: usize,
    pub(super) end: usize,
    pub(super) outcome: Outcome,
    /// The scopes of the match as a whole.
    pub(super) base: LayerId,
    /// The scopes of the innermost group that has begun and not ended, or else `base`.
    open: LayerId,
    /// How many layers stay once it is painted.
    pub(super) layers: LayerId,
    /// The index of the next capture.
    next: u16,
    /// How many of the reported groups come before that capture's, as far as is known.
    passed: u16,
}

impl<S: Syntax> Matched<S> {
    #[inline]
    pub(super) const fn new(found: &Found<S>, outcome: Outcome, base: LayerId, layers: usize) -> Self {
        let Found { delimiter, start, end, .. } = *found;
        Self {
            delimiter,
            start,
            end,
            outcome,
            base,
            open: base,
            layers: layers as LayerId,
            next: 0,
            passed: 0,
        }
    }
}

impl<S: Syntax> Engine<'_, S> {
    /// Where a group of the current scan's latest match is. `whole` is that match.
    #[inline]
    pub(super) fn place_of(&self, group: u16, delimiter: &Delimiter<S>, whole: (usize, usize)) -> Place {
        if group == 0 {
            return Some(whole);
        }
        let index = delimiter.groups.iter().position(|&reported| reported == group)?;
        *self.groups.as_ref().get(usize::from(self.scan.groups) + index)?
    }

    /// Goes on until the match is painted, a capture with patterns begins, or the sink is full.
    #[inline(always)]
    pub(super) fn paint_groups(&mut self, mut matched: Matched<S>, sink: &mut impl Sink<S>) -> Option<()> {
        while !matched.delimiter.captures.is_empty() {
            if !sink.has_room() {
                self.scan.matched = Some(matched);
                return Some(());
            }
            let next = self.next_capture(&mut matched);
            let open = self.layers.get(matched.open.into())?;
            if matched.open != matched.base && next.is_none_or(|(_, (start, _))| open.until <= start) {
                let (until, parent) = (open.until, open.parent);
                self.paint(until, matched.open, sink);
                self.layers.truncate(matched.open.into());
                matched.open = parent;
                continue;
            }
            let Some((capture, (start, end))) = next else { break };
            self.paint(start, matched.open, sink);
            matched.next += 1;
            match capture.body {
                None => matched.open = self.push_name(capture.name, matched.open, self.scan.groups, end),
                Some(body) => {
                    self.scan.matched = Some(matched);
                    self.scan_group(capture, body, (start, end), matched, sink);
                    return Some(());
                }
            }
        }
        self.finish_match(&matched, sink)
    }

    /// The next capture whose group has some text, unless that starts beyond the match.
    #[inline]
    fn next_capture(&self, matched: &mut Matched<S>) -> Option<(&'static Capture<S>, (usize, usize))> {
        loop {
            let Delimiter { captures, groups, .. } = matched.delimiter;
            let capture = captures.get(usize::from(matched.next))?;
            let place = if capture.group == 0 {
                Some((matched.start, matched.end))
            } else {
                while *groups.get(usize::from(matched.passed))? < capture.group {
                    matched.passed += 1;
                }
                *self.groups.as_ref().get(usize::from(self.scan.groups) + usize::from(matched.passed))?
            };
            match place {
                Some((start, end)) if start < end => {
                    return (start <= matched.end).then_some((capture, (start, end)));
                }
                _ => matched.next += 1,
            }
        }
    }

    /// Begins to tokenize a group again, as if the line ended with it.
    #[inline(never)]
    fn scan_group(
        &mut self,
        capture: &Capture<S>,
        body: &'static Body<S>,
        (start, end): (usize, usize),
        matched: Matched<S>,
        sink: &mut impl Sink<S>,
    ) {
        let (around, layers) = (self.scan, self.layers.len());
        let named = self.push_name(capture.name, matched.base, around.groups, 0);
        let inner = self.push_name(body.content_name, named, around.groups, 0);
        let groups = usize::from(around.groups) + matched.delimiter.groups.len();
        let fits = self.frames.room() > 1 && groups + S::MOST_GROUPS <= self.groups.as_ref().len();
        if !fits || self.waiting.push(around).is_none() {
            self.limit_hit = true;
            self.paint(end, inner, sink);
            return self.layers.truncate(layers);
        }
        // The guard against endless loops looks through this frame only if nothing moved before it.
        let has_moved = matches!(matched.outcome, Outcome::Pass) && around.pos != start;
        self.frames.push(Frame {
            body,
            entry: if has_moved { NO_ENTRY } else { start },
            rule: NO_RULE,
            outer: matched.base,
            inner,
            layers: layers as LayerId,
            kept: self.kept.len() as u8,
            consumed_line_feed: false,
            lost_content_name: false,
            is_in_while: false,
        });
        let subject = Subject {
            text: self.line.get(..end).unwrap_or(self.line),
            has_line_feed: end > self.line.len(),
            anchor: None,
            is_first_line: around.subject.is_first_line && start == 0,
        };
        self.lookout.change_subject();
        self.scan = Scan::new(subject, start, self.frames.len(), groups as u16);
    }
}
