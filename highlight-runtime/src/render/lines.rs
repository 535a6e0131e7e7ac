//! Counting lines, in order to number them and to mark some.

use core::panic::RefUnwindSafe;

use super::writer::Writer;

/// Says whether the line with a number is marked.
pub(super) type Marks<'t> = &'t (dyn Fn(usize) -> bool + Sync + RefUnwindSafe);

#[derive(Clone, Copy)]
pub(super) struct Lines<'t> {
    /// The number of a text's first line.
    pub(super) first: usize,
    /// The number of the line that begins next.
    pub(super) next: usize,
    /// Whether nothing of the current line has been written.
    pub(super) at_start: bool,
    /// Writes a line's number, if numbers are shown. Through a pointer, only programs that show them link it.
    pub(super) write_number: Option<fn(&mut Writer<'_, '_>, usize)>,
    /// The fewest columns that a number takes, without the space after it.
    pub(super) number_width: usize,
    pub(super) marks: Option<Marks<'t>>,
    /// Whether the current line is marked.
    pub(super) is_marked: bool,
}

impl Lines<'_> {
    pub(super) const PLAIN: Self = Self {
        first: 1,
        next: 1,
        at_start: true,
        write_number: None,
        number_width: 4,
        marks: None,
        is_marked: false,
    };

    /// Whether the output depends on where lines begin.
    pub(super) const fn are_counted(&self) -> bool {
        self.write_number.is_some() || self.marks.is_some()
    }

    /// Begins the next line, and gives its number.
    pub(super) fn begin(&mut self) -> usize {
        let number = self.next;
        (self.next, self.at_start) = (number.saturating_add(1), false);
        self.is_marked = self.marks.is_some_and(|is_marked| is_marked(number));
        number
    }
}
