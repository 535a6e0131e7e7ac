//! Choosing among compiled grammars at run time.

mod erased;
mod list;

use core::fmt;
use core::ops::Range;

pub use erased::{AnyState, AnyTokens};
pub use list::Languages;

use crate::support::{About, after_line};
use crate::{AnyStyle, Grammar};

/// A compiled grammar as a value. Each generated module has one, called `LANGUAGE`.
///
/// Give it to a [`Renderer`](crate::Renderer), or take its tokens yourself. They are lent to a closure, since
/// each grammar's scanner has a size of its own and there is no heap to put it in.
pub struct Language {
    about: About,
    scan: erased::Scan,
    default_style: fn() -> &'static AnyStyle<'static>,
}

impl Language {
    #[doc(hidden)]
    #[must_use]
    pub const fn new<G: Grammar>(about: About) -> Self {
        Self { about, scan: erased::scan::<G>, default_style: || G::erase(G::Style::default()) }
    }

    /// The name that the grammar was given in `build.rs`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.about.name
    }

    /// Other names that it goes by.
    #[must_use]
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.about.aliases
    }

    /// The file names that it claims, such as `*.cu`. See [`Languages`] for their syntax.
    #[must_use]
    pub const fn file_globs(&self) -> &'static [&'static str] {
        self.about.file_globs
    }

    /// The first lines that it claims, such as `#!*/lua`.
    #[must_use]
    pub const fn first_line_globs(&self) -> &'static [&'static str] {
        self.about.first_line_globs
    }

    /// What begins a comment that runs to the end of the line, if the grammar says.
    #[must_use]
    pub const fn line_comment(&self) -> Option<&'static str> {
        self.about.line_comment
    }

    /// What begins and ends a block comment, if the grammar says.
    #[must_use]
    pub const fn block_comment(&self) -> Option<(&'static str, &'static str)> {
        self.about.block_comment
    }

    /// The style of bytes that are in no token.
    #[must_use]
    pub fn default_style(&self) -> AnyStyle<'static> {
        *(self.default_style)()
    }

    /// Calls `visit` with the tokens of a whole text, and returns what it does.
    pub fn with_tokens<R>(&self, text: &[u8], visit: impl FnOnce(AnyTokens<'_>) -> R) -> R {
        self.lend(text, 0..text.len(), None, visit)
    }

    /// Calls `visit` with the tokens of the line that begins at `start`, and moves `state` on past that line.
    ///
    /// Returns where the next line begins, and what `visit` does.
    pub fn with_line<R>(
        &self,
        text: &[u8],
        start: usize,
        state: &mut AnyState,
        visit: impl FnOnce(AnyTokens<'_>) -> R,
    ) -> (usize, R) {
        let start = start.min(text.len());
        let end = after_line(text, start);
        (end, self.lend(text, start..end, Some(state), visit))
    }

    fn lend<R>(
        &self,
        text: &[u8],
        lines: Range<usize>,
        mut state: Option<&mut AnyState>,
        visit: impl FnOnce(AnyTokens<'_>) -> R,
    ) -> R {
        let (mut visit, mut result) = (Some(visit), None);
        // `scan` always calls the visitor, so this loop runs once. An `unwrap` in its place would link a panic.
        loop {
            let mut once = |tokens: AnyTokens<'_>| result = visit.take().map(|visit| visit(tokens));
            (self.scan)(text, lines.clone(), state.take(), &mut once);
            if let Some(result) = result.take() {
                return result;
            }
        }
    }

    pub(crate) fn scan(
        &self,
        text: &[u8],
        lines: Range<usize>,
        state: &mut AnyState,
        visit: &mut dyn FnMut(AnyTokens<'_>),
    ) {
        (self.scan)(text, lines, Some(state), visit);
    }

    pub(crate) const fn knows_crlf(&self) -> bool {
        self.about.knows_crlf
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Language").field(&self.name()).finish()
    }
}
