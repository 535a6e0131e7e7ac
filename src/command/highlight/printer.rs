//! Printing the lines of one text as they come.

use std::io::{self, Write};
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use highlight_runtime::Renderer;

use super::line_ranges;
use super::tabs::TabExpander;
use crate::failure::{Result, warn};
use crate::input::{Input, LONGEST_LINE, count_lines};
use crate::languages::Finder;
use crate::markdown::Markdown;
use crate::syntax::{Syntax, lines};

/// How every text is printed.
pub(super) struct Printer<'a> {
    /// Without one, the bytes of the text are written as they are.
    pub(super) renderer: Option<Renderer<'a>>,
    /// The lines to print. No range means all of them.
    pub(super) ranges: &'a [RangeInclusive<usize>],
    /// The distance between tab stops, or 0 to keep tabs.
    pub(super) tabs: u8,
}

impl Printer<'_> {
    /// Returns whether the output ends with a whole line.
    pub(super) fn print(
        &self,
        name: &Path,
        mut input: Input,
        syntax: Syntax,
        finder: &mut Finder,
        out: &mut dyn Write,
    ) -> Result<bool> {
        if syntax.reads_ahead() {
            input.wait_for_next_byte();
        }
        let (mut renderer, mut markdown, mut lexer) =
            (self.renderer.clone(), Markdown::new(syntax), syntax.lexer());
        let mut write =
            |text: &[u8], range: Range<usize>, out: &mut dyn Write| match (&mut renderer, &mut markdown) {
                (Some(renderer), Some(markdown)) => markdown.render(text, range, finder, renderer, out),
                (Some(renderer), None) => lexer.render(text, range, renderer, out),
                (None, _) => out.write_all(&text[range]),
            };

        let last_wanted = self.ranges.iter().map(|range| *range.end()).max().unwrap_or(usize::MAX);
        let (mut number, mut ends_line, mut colours_are_sure) = (1, true, !matches!(syntax, Syntax::Plain));
        while number <= last_wanted
            && let Some(read) = input.next()?
        {
            for (range, is_shown) in self.stretches(&read.text[..read.end], number) {
                if is_shown {
                    let text = &read.text[range.clone()];
                    write(read.text, range, &mut TabExpander::new(text, self.tabs, out))?;
                    ends_line = text.ends_with(b"\n");
                } else {
                    // A hidden line still counts, and can open a comment that goes on into the lines shown.
                    write(read.text, range, &mut io::sink())?;
                }
            }
            out.flush()?;
            number += count_lines(&read.text[..read.end]);
            if read.is_cut && std::mem::take(&mut colours_are_sure) {
                let (name, limit) = (name.display(), LONGEST_LINE >> 20);
                warn(&format!(
                    "{name}:{number}: line {number} is over the limit of {limit} MiB and is coloured in pieces, \
                     so colours may be wrong from here on"
                ));
            }
        }
        Ok(ends_line)
    }

    /// Splits lines, of which the first has the number `first`, into stretches that are all shown or all hidden.
    fn stretches(&self, text: &[u8], first: usize) -> Vec<(Range<usize>, bool)> {
        if self.ranges.is_empty() {
            return vec![(0..text.len(), true)];
        }
        let mut stretches: Vec<(Range<usize>, bool)> = Vec::new();
        for (number, line) in (first..).zip(lines(text, 0..text.len())) {
            let is_shown = line_ranges::contain(self.ranges, number);
            match stretches.last_mut() {
                Some(last) if last.1 == is_shown => last.0.end = line.end,
                _ => stretches.push((line, is_shown)),
            }
        }
        stretches
    }
}
