//! Paints a match, group by group.

use std::ops::Range;

use highlight_runtime::support::regex::Subject;
use highlight_runtime::support::textmate::MOST_NESTING;

use super::line::{Line, Scan};
use super::search::Found;
use super::stack::{Frame, Scopes};
use crate::formats::textmate::syntax::Delimiter;

impl<'l, 's> Line<'l, 's, '_> {
    /// Paints a match in `base`, and its groups on top of that. For a `match` rule, which has no frame,
    /// `searched_from` is where its search started.
    pub(super) fn paint_match(
        &mut self,
        delimiter: &'s Delimiter,
        found: &Found,
        base: &Scopes,
        scan: &Scan<'l>,
        searched_from: Option<usize>,
    ) {
        let rule = Some(delimiter.span);
        self.trace.fired.extend(rule);
        // The groups that have begun and not ended, innermost last, each with its end.
        let mut open: Vec<(Scopes, usize)> = Vec::new();
        for capture in &delimiter.captures {
            let Some(group) = found.place(capture.group).filter(|group| !group.is_empty()) else { continue };
            if group.start > found.range.end {
                break;
            }
            while let Some((scopes, end)) = open.pop_if(|innermost| innermost.1 <= group.start) {
                self.paint(end, &scopes, rule);
            }
            let around = open.last().map_or(base, |innermost| &innermost.0);
            self.paint(group.start, around, rule);
            let name = self.expand(&capture.name, found);
            if let Some(list) = capture.list {
                let inner =
                    base.with(self.syntax, name).with(self.syntax, self.expand(&capture.content_name, found));
                // The guard against endless loops looks through this frame only if nothing moved before it.
                let entry = searched_from.is_none_or(|pos| pos == group.start).then_some(group.start);
                let (outer, kept_bytes) = (base.clone(), self.top().kept_bytes);
                let frame = Frame { outer, entry, kept_bytes, ..Frame::bare(self.syntax, list, inner) };
                self.scan_group(frame, group, scan);
            } else if name.is_some() {
                open.push((around.with(self.syntax, name), group.end));
            }
        }
        for (scopes, end) in open.iter().rev() {
            self.paint(*end, scopes, rule);
        }
        self.paint(found.range.end, base, rule);
    }

    /// Tokenizes a group again, as if the line ended with it. Frames that it leaves open are dropped.
    fn scan_group(&mut self, frame: Frame<'s>, group: Range<usize>, around: &Scan<'l>) {
        self.trace.limit_hit |= self.nesting == MOST_NESTING;
        if self.nesting == MOST_NESTING || !self.has_room_for(&frame) {
            return self.paint(group.end, &frame.inner, None);
        }
        let line_end = self.text.len() - 1;
        let subject = Subject {
            text: &self.text[..group.end.min(line_end)],
            has_line_feed: group.end > line_end,
            anchor: None,
            is_first_line: around.subject.is_first_line && group.start == 0,
        };
        let depth = self.frames.len();
        self.frames.push(frame);
        self.nesting += 1;
        self.scan(Scan { subject, pos: group.start, floor: depth + 1 });
        self.nesting -= 1;
        self.frames.truncate(depth);
    }
}
