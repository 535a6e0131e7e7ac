//! The reference interpreter: jEdit's steps, one UTF-16 unit at a time.

mod end;
mod line;
mod refusals;
mod scan;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

pub(super) use self::end::ResolvedEnd;
use self::line::Line;
use super::mode::{Keyword, Mode, Rule, Set, SetId, SpanRule};
use crate::model::{Interpret, Trace};

pub(super) struct Interpreter<'m> {
    mode: &'m Mode,
    root: Frame<'m>,
    spans: Vec<(OpenSpan<'m>, Frame<'m>)>,
    is_first_line: bool,
    /// For each set, its keywords by their folded text.
    keywords: Vec<OnceCell<HashMap<String, &'m Keyword>>>,
}

#[derive(Clone, Copy)]
struct Frame<'m> {
    /// `None` for the plain set of a span that has no DELEGATE.
    set: Option<SetId>,
    escape: Option<&'m str>,
}

struct OpenSpan<'m> {
    rule: &'m Rule,
    body: &'m SpanRule,
    /// The set in which it fired.
    outer: &'m Set,
    end: Option<ResolvedEnd<'m>>,
    captured_bytes: usize,
}

impl<'m> Interpreter<'m> {
    pub(super) fn new(mode: &'m Mode) -> Self {
        let (root, keywords) = (Frame::of(mode, SetId::MAIN), vec![OnceCell::new(); mode.sets.len()]);
        Self { mode, root, spans: Vec::new(), is_first_line: true, keywords }
    }

    fn frame(&self) -> Frame<'m> {
        self.spans.last().map_or(self.root, |top| top.1)
    }

    fn frame_mut(&mut self) -> &mut Frame<'m> {
        self.spans.last_mut().map_or(&mut self.root, |top| &mut top.1)
    }

    fn span(&self) -> Option<&OpenSpan<'m>> {
        self.spans.last().map(|top| &top.0)
    }

    fn pop(&mut self) {
        self.spans.pop();
        self.reset_escape();
    }

    fn reset_escape(&mut self) {
        let mode = self.mode;
        let frame = self.frame_mut();
        frame.escape = frame.set.and_then(|set| mode.set(set).escape.as_deref());
    }

    fn keyword(&self, id: SetId, word: &[u16]) -> Option<&'m Keyword> {
        let set = self.mode.set(id);
        let table = self.keywords[id.0].get_or_init(|| {
            set.keywords
                .iter()
                .map(|keyword| (self.mode.alphabet.folded(&keyword.word, set.ignore_case), keyword))
                .collect()
        });
        table.get(&self.mode.alphabet.folded(&String::from_utf16(word).ok()?, set.ignore_case)).copied()
    }
}

impl Interpret for Interpreter<'_> {
    fn line(&mut self, text: &[u8], line: Range<usize>, trace: &mut Trace) {
        if self.mode.context_insensitive {
            self.spans.clear();
            self.root = Frame::of(self.mode, SetId::MAIN);
        } else if !std::mem::take(&mut self.is_first_line) {
            self.frame_mut().escape = self.span().and_then(OpenSpan::outer_escape);
        }
        scan::scan(self, &Line::new(text, line, self.mode.alphabet), trace);
    }
}

impl<'m> Frame<'m> {
    fn of(mode: &'m Mode, set: SetId) -> Self {
        Self { set: Some(set), escape: mode.set(set).escape.as_deref() }
    }
}

impl<'m> OpenSpan<'m> {
    fn outer_escape(&self) -> Option<&'m str> {
        self.body.escape.as_deref().or(self.outer.escape.as_deref())
    }
}
