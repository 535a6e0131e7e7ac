//! What the engine remembers: the open frames, the scopes that they give, and where it is on the line.

use core::fmt;
use core::ops::Range;

use super::groups::Matched;
use super::lookout::Lookout;
use super::name::Captured;
use super::shade::Shade;
use super::stack::Stack;
use super::{Array, Body, Closing, Definition, Name, Part, Syntax, without_terminator};
use crate::support::regex::{Slots, Subject};
use crate::support::{Budget, after_line};
use crate::target::out_of_line_on_bare_metal;

/// Where painted text goes.
pub(super) trait Sink<S: Syntax> {
    /// Whether it can take the ranges of one more step, which paints at most three.
    fn has_room(&self) -> bool;

    /// Takes a range of the text that has the scopes of one of the engine's layers.
    fn put(&mut self, range: Range<usize>, engine: &Engine<'_, S>, layer: LayerId);
}

/// An index into `Engine::layers`. It stands for a stack of scopes: that layer's name on top of its parent's stack.
pub(super) type LayerId = u16;

#[derive(Clone, Copy)]
pub(super) struct Layer<S: Syntax> {
    /// For the layer of a group, where that group ends.
    pub(super) until: usize,
    pub(super) name: &'static Name,
    pub(super) shade: Shade<S>,
    /// The first layer is its own parent.
    pub(super) parent: LayerId,
    /// Where the texts in its name start: in `Engine::kept` for a frame's name, else in `Engine::groups`.
    pub(super) texts: u16,
}

/// An open rule, the top level, or a capture that is being tokenized.
#[derive(Clone, Copy)]
pub(super) struct Frame<S: Syntax> {
    pub(super) body: &'static Body<S>,
    /// Where the search that found its `begin` started, or [`NO_ENTRY`] if that was on an earlier line.
    pub(super) entry: usize,
    /// The number of the rule that opened it, or [`NO_RULE`].
    pub(super) rule: u16,
    /// The scopes of its delimiters.
    pub(super) outer: LayerId,
    /// The scopes of its body.
    pub(super) inner: LayerId,
    /// How many layers there were before it opened.
    pub(super) layers: LayerId,
    /// Where its texts start in `Engine::kept`.
    pub(super) kept: u8,
    /// Whether its `begin` consumed the LF, which makes `\G` hold at the start of each later line.
    pub(super) consumed_line_feed: bool,
    /// Whether the guard against endless loops has taken away its `contentName`.
    pub(super) lost_content_name: bool,
    /// Whether it or a frame below it has a `while`.
    pub(super) is_in_while: bool,
}

pub(super) const NO_ENTRY: usize = usize::MAX;
pub(super) const ALL_CHECKED: usize = usize::MAX;
pub(super) const NO_RULE: u16 = u16::MAX;

/// A search through the line, or through a capture that has patterns.
#[derive(Clone, Copy)]
pub(super) struct Scan<'t, S: Syntax> {
    pub(super) subject: Subject<'t>,
    pub(super) pos: usize,
    /// How many frames were open before it began, with its own first one.
    pub(super) floor: usize,
    /// Where its matches keep their groups in `Engine::groups`.
    pub(super) groups: u16,
    /// The match whose groups are being painted.
    pub(super) matched: Option<Matched<S>>,
}

impl<'t, S: Syntax> Scan<'t, S> {
    #[inline]
    pub(super) const fn new(subject: Subject<'t>, pos: usize, floor: usize, groups: u16) -> Self {
        Self { subject, pos, floor, groups, matched: None }
    }
}

pub(super) struct Engine<'t, S: Syntax> {
    pub(super) frames: Stack<Frame<S>, S::Frames<Frame<S>>>,
    pub(super) layers: Stack<Layer<S>, S::Layers<Layer<S>>>,
    /// The captured texts of the open frames, as [`Slots`] stores them.
    pub(super) kept: Stack<u8, S::Kept>,
    pub(super) groups: S::Groups,
    pub(super) scan: Scan<'t, S>,
    /// The scans that wait for the current one, outermost first.
    pub(super) waiting: Stack<Scan<'t, S>, S::Scans<Scan<'t, S>>>,
    /// The line, without its terminator. Offsets count from its start.
    pub(super) line: &'t [u8],
    pub(super) lookout: Lookout<'t>,
    /// Where the line starts in the text.
    line_start: usize,
    /// How far the line has been painted. Painting never goes back.
    painted: usize,
    /// The next frame whose `while` is to be checked on this line, or [`ALL_CHECKED`].
    pub(super) unchecked: usize,
    pub(super) budget: Budget,
    /// Whether a line has been begun, so that `\A` no longer holds on the next.
    pub(super) has_begun: bool,
    pub(super) is_in_line: bool,
    pub(super) limit_hit: bool,
}

impl<'t, S: Syntax> Engine<'t, S> {
    /// An engine at the start of a text.
    #[inline]
    pub(super) fn new() -> Self {
        let mut layer = Layer { until: 0, name: S::SCOPE, shade: Shade::new(), parent: 0, texts: 0 };
        S::SCOPE.apply(&mut layer.shade, |_| (&[], false));
        let frame = Frame {
            body: S::TOP,
            entry: NO_ENTRY,
            rule: NO_RULE,
            outer: 0,
            inner: 0,
            layers: 1,
            kept: 0,
            consumed_line_feed: false,
            lost_content_name: false,
            is_in_while: false,
        };
        let scan = Scan::new(
            Subject { text: &[], has_line_feed: true, anchor: None, is_first_line: false },
            0,
            1,
            0,
        );
        let mut engine = Self {
            frames: Stack::new(frame),
            layers: Stack::new(layer),
            kept: Stack::new(0),
            groups: S::Groups::filled(None),
            scan,
            waiting: Stack::new(scan),
            line: &[],
            lookout: Lookout::new(),
            line_start: 0,
            painted: 0,
            unchecked: 0,
            budget: Budget::new(0),
            has_begun: false,
            is_in_line: false,
            limit_hit: false,
        };
        engine.frames.push(frame);
        engine.layers.push(layer);
        engine
    }

    /// Starts on the line at `start`, and returns where the one after it begins.
    #[inline]
    pub(super) fn begin_line(&mut self, whole: &'t [u8], start: usize) -> usize {
        let end = after_line(whole, start);
        let text = without_terminator(whole.get(start..end).unwrap_or_default());
        self.lookout.begin_line(whole.get(start..).unwrap_or_default(), text.len());
        let anchor = self.frames.top().is_some_and(|top| top.consumed_line_feed).then_some(0);
        self.scan =
            Scan::new(Subject { text, has_line_feed: true, anchor, is_first_line: !self.has_begun }, 0, 1, 0);
        (self.line, self.line_start, self.painted) = (text, start, 0);
        self.unchecked = if self.frames.top().is_some_and(|top| top.is_in_while) { 1 } else { ALL_CHECKED };
        (self.budget, self.has_begun, self.is_in_line) = (super::line_budget(text.len()), true, true);
        let opened_on_last_line =
            self.frames.as_mut_slice().iter_mut().rev().take_while(|frame| frame.entry != NO_ENTRY);
        opened_on_last_line.for_each(|frame| frame.entry = NO_ENTRY);
        end
    }

    /// Gives a layer's scopes to the text from where painting stands to `end`.
    #[inline]
    pub(super) fn paint(&mut self, end: usize, layer: LayerId, sink: &mut impl Sink<S>) {
        let (start, end) = (self.painted, end.min(self.line.len()));
        if start < end {
            self.painted = end;
            sink.put(self.line_start.wrapping_add(start)..self.line_start.wrapping_add(end), self, layer);
        }
    }

    /// The layer that has the scopes of `name` on top of those of `parent`. With no name, that is `parent`.
    #[inline(always)]
    pub(super) fn push_name(
        &mut self,
        name: Option<&'static Name>,
        parent: LayerId,
        texts: u16,
        until: usize,
    ) -> LayerId {
        out_of_line_on_bare_metal(
            self,
            name,
            #[inline(always)]
            |engine, name| {
                let (Some(name), Some(below)) = (name, engine.layers.get(parent.into())) else {
                    return parent;
                };
                let mut shade = below.shade;
                name.apply(&mut shade, |part| engine.captured(part, texts));
                let id = engine.layers.len() as LayerId;
                if engine.layers.push(Layer { until, name, shade, parent, texts }).is_none() {
                    engine.limit_hit = true;
                    return parent;
                }
                id
            },
        )
    }

    /// Opens a frame for a `begin` rule, whose texts are already in `kept` from that offset on.
    #[inline(always)]
    pub(super) fn push_frame(
        &mut self,
        rule: u16,
        definition: &'static Definition<S>,
        kept: u8,
    ) -> Option<&mut Frame<S>> {
        let (body, layers, top) = (definition.body?, self.layers.len() as LayerId, self.frames.top()?);
        let (below, is_in_while) = (top.inner, top.is_in_while || matches!(body.closing, Closing::While(..)));
        let outer = self.push_name(definition.name, below, kept.into(), 0);
        let inner = self.push_name(body.content_name, outer, kept.into(), 0);
        let (entry, consumed_line_feed, lost_content_name) = (NO_ENTRY, false, false);
        self.frames.push(Frame {
            body,
            entry,
            rule,
            outer,
            inner,
            layers,
            kept,
            consumed_line_feed,
            lost_content_name,
            is_in_while,
        })?;
        self.frames.as_mut_slice().last_mut()
    }

    /// Closes the frame at `index` and those above it.
    #[inline]
    pub(super) fn close_from(&mut self, index: usize) {
        if let Some(frame) = self.frames.as_slice().get(index) {
            self.layers.truncate(frame.layers.into());
            self.kept.truncate(frame.kept.into());
            self.frames.truncate(index);
        }
    }

    /// The text at some place of the line.
    #[inline]
    pub(super) fn text_at(&self, (start, end): (usize, usize)) -> Captured<'t> {
        let line_end = self.line.len();
        (self.line.get(start..end.min(line_end)).unwrap_or_default(), start <= line_end && line_end < end)
    }

    fn captured(&self, part: &Part, texts: u16) -> Captured<'_> {
        let found = match *part {
            Part::Text(_) => None,
            Part::Reported(index, _) => {
                let place = self.groups.as_ref().get(usize::from(texts) + usize::from(index));
                place.copied().flatten().map(|place| self.text_at(place))
            }
            Part::Kept(index, _) => {
                let slots = self.kept.as_slice().get(texts.into()..).map(Slots);
                slots.and_then(|slots| slots.get(index.into())).map(|text| (text, false))
            }
        };
        found.unwrap_or_default()
    }

    /// Writes the scopes of a layer, outermost first.
    pub(super) fn write_scopes(&self, top: LayerId, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parent = |&id: &LayerId| Some(self.layers.get(id.into())?.parent).filter(|&parent| parent < id);
        let inwards = || core::iter::successors(Some(top), parent);
        let mut result = Ok(());
        for id in (0..inwards().count()).rev().filter_map(|height| inwards().nth(height)) {
            let Some(layer) = self.layers.get(id.into()) else { continue };
            let put = &mut |piece: &str| result = result.and_then(|()| formatter.write_str(piece));
            put(if id == 0 { "" } else { " " });
            layer.name.spell(&|part| self.captured(part, layer.texts), put);
        }
        result
    }
}
