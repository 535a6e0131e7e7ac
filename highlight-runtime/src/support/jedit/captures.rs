//! Dynamic ENDs, which are built from text that the start of their span captured.
//!
//! When such a span opens, the texts that its END needs are stored on the stack, each with an LF after it.

use core::ops::Range;

use super::units::after_literal;
use super::{Features, Scan, Stack};
use crate::support::{Budget, unicode};

/// A regex that gives the length of its match and some of its groups.
type Capturing<const N: usize> = fn(&[u8], &mut Budget) -> Option<(usize, [Option<Range<usize>>; N])>;
/// A regex with slots for captured texts.
type Slotted = fn(&[u8], &mut Budget, &[&[u8]]) -> Option<usize>;

/// A piece of a built end. A number is an index into the groups that the start reports.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// Fixed text.
    Text(&'static [u8]),
    /// `$n` in a literal.
    Group(usize),
    /// `$n` in a regex.
    Quoted(usize),
    /// `~n`
    Mirrored(usize),
    /// Begins the next slot of a regex.
    Next,
}

/// Each bracket is next to its partner.
const BRACKETS: &str = "()[]{}<>«»‹›⟨⟩⌈⌉⌊⌋⦇⦈⟦⟧⦃⦄";

/// What `~n` makes of a group.
#[must_use]
pub fn partner(group: &[u8]) -> &[u8] {
    if !unicode::decode(group).is_some_and(|(_, length)| length == group.len() && length < 4) {
        return b"~";
    }
    let mut rest = BRACKETS.as_bytes();
    while let Some((_, length)) = unicode::decode(rest)
        && let Some((left, after)) = rest.split_at_checked(length)
        && let Some((right, after)) = after.split_at_checked(length)
    {
        if group == left || group == right {
            return if group == left { right } else { left };
        }
        rest = after;
    }
    group
}

impl<F: Features> Scan<'_, F> {
    /// Matches the start of a span, and stores what its end is built from.
    #[inline(never)]
    pub fn captures<const N: usize>(&mut self, regex: Capturing<N>, parts: &[Part]) -> bool {
        let subject = self.rest();
        let found = regex(subject, &mut self.budget);
        let accepted = self.accept_within_budget(found.as_ref().map(|found| found.0));
        if accepted && let Some((_, groups)) = found {
            self.store(subject, &groups, parts);
        }
        accepted
    }

    /// Matches the literal end that was built for the innermost span.
    pub fn at_built_end(&mut self, ignore_case: bool) -> bool {
        let end = self.stack.slots(self.mode.depth).and_then(|[literal]| {
            after_literal::<F>(self.cursor.text, self.cursor.pos, literal, ignore_case)
        });
        self.accept(end)
    }

    /// Matches a regex end with the `N` texts that were stored for the innermost span.
    pub fn matches_built_end<const N: usize>(&mut self, regex: Slotted) -> bool {
        let subject = self.rest();
        let Some(slots) = self.stack.slots::<N>(self.mode.depth) else { return false };
        let length = regex(subject, &mut self.budget, &slots);
        self.accept_within_budget(length)
    }

    #[inline(never)]
    fn store(&mut self, subject: &[u8], groups: &[Option<Range<usize>>], parts: &[Part]) {
        let before = self.stack.captured;
        // A last `Next` ends the last text.
        self.has_captures = parts.iter().chain([&Part::Next]).all(|&part| {
            let group = |index: usize| subject.get(groups.get(index)?.clone()?);
            let text = match part {
                Part::Text(text) => Some(text),
                Part::Group(index) => group(index).or(Some(b"null")),
                // jEdit quotes with `\Q` and `\E`, and gives up on text that breaks out of them.
                Part::Quoted(index) => group(index).filter(|text| !holds_end_of_quote(text)),
                Part::Mirrored(index) => group(index).map(partner),
                Part::Next => Some(&b"\n"[..]),
            };
            text.is_some_and(|text| {
                let fits = self.stack.append(self.mode.depth, text);
                self.cursor.limit_hit |= !fits;
                fits
            })
        });
        if !self.has_captures {
            self.stack.truncate(self.mode.depth, before.into());
        }
    }

    /// Forgets the last `count` stored texts.
    #[cold]
    #[inline(never)]
    pub(super) fn drop_captures(&mut self, count: usize) {
        let kept =
            (0..count).fold(self.stack.captures(self.mode.depth), |texts, _| split_last(texts).0).len();
        self.stack.truncate(self.mode.depth, kept);
    }
}

fn holds_end_of_quote(text: &[u8]) -> bool {
    text.iter().zip(text.iter().skip(1)).any(|pair| pair == (&b'\\', &b'E'))
}

/// Captures begin after room for `depth` open spans.
impl Stack<[u8]> {
    #[inline]
    fn used(&self, depth: usize) -> Range<usize> {
        let start = (depth + 1) * Self::FRAME_BYTES;
        start..start + usize::from(self.captured)
    }

    #[inline]
    fn captures(&self, depth: usize) -> &[u8] {
        self.bytes.get(self.used(depth)).unwrap_or_default()
    }

    #[inline]
    fn slots<const N: usize>(&self, depth: usize) -> Option<[&[u8]; N]> {
        let (mut texts, mut slots) = (self.captures(depth), [&[][..]; N]);
        for slot in slots.iter_mut().rev() {
            (texts, *slot) = split_last(texts);
        }
        self.top().has_captures.then_some(slots)
    }

    fn append(&mut self, depth: usize, text: &[u8]) -> bool {
        let end = self.used(depth).end;
        let Some(room) = self.bytes.get_mut(end..end + text.len()) else { return false };
        room.iter_mut().zip(text).for_each(|(slot, &byte)| *slot = byte);
        self.captured = self.captured.wrapping_add(text.len() as u16);
        true
    }

    fn truncate(&mut self, depth: usize, length: usize) {
        let used = self.used(depth);
        self.bytes.get_mut(used.start + length..used.end).unwrap_or_default().fill(0);
        self.captured = length as u16;
    }
}

/// The stored texts before the last, and the last without its LF.
#[inline]
fn split_last(texts: &[u8]) -> (&[u8], &[u8]) {
    let texts = texts.split_last().map_or(texts, |(_, before)| before);
    let start = texts.iter().rposition(|&byte| byte == b'\n').map_or(0, |feed| feed + 1);
    texts.split_at_checked(start).unwrap_or_default()
}
