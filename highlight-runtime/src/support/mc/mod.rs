//! Midnight Commander's step logic. Generated code supplies the matching, through [`Rules`].
//!
//! mc takes the same few steps at every byte, and shares one end offset between keywords and delimiters. The
//! [`Scanner`] takes those steps exactly, but only at bytes where they can do something. While nothing is
//! pending, generated code [skims](Scanner::skim_with) the text and paints plain keywords without them.

mod carried;
mod scanner;
mod skim;
mod text;
mod wide;

use core::fmt::Debug;
use core::hash::Hash;

pub use carried::Carried;
pub use scanner::Scanner;
pub use skim::Anchors;
pub use text::{MOST_RUN_LINES, Memo, Memos, Slot, Text, Words};
pub use wide::WidePaint;

pub use super::format_1::mc::Skim;
use super::{Class, Paint};

/// A position, counted from the first byte to be scanned. LFs that were held back have negative ones.
pub type Offset = isize;

/// A grammar's rules, implemented by the enum of its contexts. The enum's default is the default context.
pub trait Rules: Copy + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// One [`Memo`] for each [`Slot`] that the patterns use.
    type Memos: Memos;

    /// Every context, the default one first.
    const ALL: &'static [Self];
    /// Whether patterns see the text in lower case.
    const IGNORE_CASE: bool = false;
    /// Whether to search with vectors, and to call [`Self::skim`].
    const FAST: bool = false;
    /// Whether any paint is a [`WidePaint`]. Such a grammar never calls [`Scanner::skim_with`].
    const WIDE_PAINTS: bool = false;
    /// Code of format 1 sets this, and nothing reads it.
    const WORDS: Option<&'static Words> = None;
    /// How many LFs at the end of a line may have to wait for the next, because a pattern reads on from them.
    const MOST_HELD: u8 = 0;
    /// Whether rules can tell the start of the text from the start of another line.
    const SEES_START: bool = false;
    /// Whether the default context's rules can tell that an exclusive context has only just closed.
    const SEES_CLOSING: bool = false;
    /// Whether the default context's rules can tell if the context that opened last ends in LF.
    const SEES_LAST: bool = false;

    /// What the step logic must know about this context.
    fn facts(self) -> &'static Facts;

    /// This context's first keyword that matches at `at`.
    fn keyword(self, _text: &mut Text<'_, Self>, _at: Offset) -> Option<Hit> {
        None
    }

    /// The first context whose opener matches at `at` and ends no sooner than `reach`, and that end.
    fn opener(_text: &mut Text<'_, Self>, _at: Offset, _reach: Offset) -> Option<(Self, Offset)> {
        None
    }

    /// The end of this context's closer, if it matches at `at`.
    fn closer(self, _text: &mut Text<'_, Self>, _at: Offset) -> Option<Offset> {
        None
    }

    /// Gets through some text of this context, where nothing is pending.
    fn skim(self, scan: &mut Scanner<'_, Self>) {
        scan.advance();
    }
}

/// What the step logic must know about a context.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    paint: WidePaint,
    starts: &'static Class,
    exclusive: bool,
    ends_line: bool,
    holds: bool,
}

impl Facts {
    /// A context of this paint, in which a keyword or a delimiter can begin only with one of `starts`.
    #[must_use]
    pub const fn new(paint: Paint, starts: &'static Class) -> Self {
        Self::wide(WidePaint(paint.0 as u16), starts)
    }

    /// The same, for a paint that does not fit in a byte.
    #[must_use]
    pub const fn wide(paint: WidePaint, starts: &'static Class) -> Self {
        Self { paint, starts, exclusive: false, ends_line: false, holds: false }
    }

    /// Its delimiters are text of the default context.
    #[must_use]
    pub const fn exclusive(self) -> Self {
        Self { exclusive: true, ..self }
    }

    /// Its closer ends in LF.
    #[must_use]
    pub const fn ends_line(self) -> Self {
        Self { ends_line: true, ..self }
    }

    /// A pattern that is tried at its LFs can read far into the next line.
    #[must_use]
    pub const fn holds(self) -> Self {
        Self { holds: true, ..self }
    }
}

/// A keyword that matched.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    end: Offset,
    paint: WidePaint,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Shape {
    Plain,
    Irregular,
    EndsLine,
}

impl Hit {
    /// A match that is not empty and holds no LF.
    #[inline]
    #[must_use]
    pub fn plain(end: Offset, paint: impl Into<WidePaint>) -> Option<Self> {
        Some(Self { end, paint: paint.into(), shape: Shape::Plain })
    }

    /// A match that may be empty, or hold an LF.
    #[inline]
    #[must_use]
    pub fn irregular(end: Offset, paint: impl Into<WidePaint>) -> Option<Self> {
        Some(Self { end, paint: paint.into(), shape: Shape::Irregular })
    }

    /// A match of a pattern that ends in LF, which a closer may want for itself.
    #[inline]
    #[must_use]
    pub fn line(end: Offset, paint: impl Into<WidePaint>) -> Option<Self> {
        Some(Self { end, paint: paint.into(), shape: Shape::EndsLine })
    }
}

/// Which delimiter has matched, and has not been passed yet.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
enum Edge {
    #[default]
    None,
    Opening,
    Closing,
}

/// Before every position.
const NEVER: Offset = Offset::MIN;
