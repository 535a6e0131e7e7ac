//! The reference interpreter: the editor's steps, on the heap and with the scopes as strings.

mod captures;
mod line;
mod search;
mod stack;

use std::ops::Range;

use highlight_runtime::support::textmate::{line_budget, without_terminator};

use self::line::Line;
use self::search::Searcher;
use self::stack::{Frame, Scopes};
use super::syntax::Syntax;
use crate::model::{Interpret, Trace};

pub(super) struct Interpreter<'s> {
    syntax: &'s Syntax,
    searcher: Searcher<'s>,
    /// The first is the root's, which is never removed.
    frames: Vec<Frame<'s>>,
    is_first_line: bool,
}

impl<'s> Interpreter<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Self {
        let root = Frame::bare(syntax, Syntax::TOP, Scopes::root(syntax));
        Self { syntax, searcher: Searcher::new(syntax), frames: vec![root], is_first_line: true }
    }
}

impl Interpret for Interpreter<'_> {
    fn line(&mut self, text: &[u8], line: Range<usize>, trace: &mut Trace) {
        let (start, text) = (line.start, without_terminator(&text[line]));
        let with_line_feed = [text, b"\n"].concat();
        self.frames.iter_mut().for_each(|frame| frame.entry = None);
        let mut line = Line {
            syntax: self.syntax,
            searcher: &mut self.searcher,
            frames: &mut self.frames,
            text: &with_line_feed,
            start,
            painted: 0,
            budget: line_budget(text.len()),
            nesting: 0,
            trace,
        };
        line.run(std::mem::take(&mut self.is_first_line));
    }
}
