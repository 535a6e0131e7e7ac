//! From text or tokens to ANSI escape sequences or HTML.

mod buffer;
mod clean;
mod dialect;
mod inks;
mod output;
mod pen;

use core::fmt;
use core::ops::Range;

use dialect::Dialect;
use inks::Inks;
#[cfg(feature = "embedded-io")]
pub use output::EmbeddedIo;
#[cfg(feature = "std")]
pub use output::Io;
pub use output::Output;
use pen::Pen;

use crate::support::after_line;
use crate::{AnyState, AnyStyle, ColorDepth, Language, Look, Theme, Token};

/// Writes coloured text for a terminal or a web page, as it goes and without a heap.
///
/// Markup is closed before each line ending, so any line of the output stands alone. Stripping the markup
/// gives back the text, except for what could do harm or cannot be shown:
///
/// | In the text | In the output |
/// |---|---|
/// | Invalid UTF-8 | U+FFFD, as from `String::from_utf8_lossy` |
/// | U+0000 to U+001F and U+007F, but for tab, LF and CRLF | Unicode's picture of it: `␀`, `␛`, `␍`, `␡` |
/// | U+0080 to U+009F | Its number: `‹9b›` |
///
/// Keep one for as long as you can: it remembers the markup of each kind.
#[derive(Clone)]
pub struct Renderer<'t> {
    inks: Inks<'t>,
    /// The number of a text's first line, if lines are numbered.
    first_line: Option<usize>,
    next_line: usize,
    /// Whether lines are numbered and nothing of the next has been written.
    number_due: bool,
}

impl<'t> Renderer<'t> {
    /// ANSI escape sequences, with the theme's colours brought down to the terminal's depth.
    #[must_use]
    pub const fn ansi(theme: &'t Theme, depth: ColorDepth) -> Self {
        Self::new(&dialect::ANSI, theme, depth)
    }

    /// HTML with a class for each kind, such as `hl-keyword` or `hl-comment-doc`.
    ///
    /// Put it inside `<pre class="hl">`, and [`Theme::css`] or your own rules in the page.
    #[must_use]
    pub const fn html() -> Self {
        Self::new(&dialect::HTML_CLASSES, &Theme::PLAIN, ColorDepth::TrueColor)
    }

    /// HTML with inline styles, for mail, feeds and the grammar's own colours.
    ///
    /// Put it inside a `<pre>` whose `style` is the [CSS](crate::Look::css) of [`Theme::page`].
    #[must_use]
    pub const fn html_inline(theme: &'t Theme) -> Self {
        Self::new(&dialect::HTML_INLINE, theme, ColorDepth::TrueColor)
    }

    const fn new(dialect: &'static Dialect, theme: &'t Theme, depth: ColorDepth) -> Self {
        Self { inks: Inks::new(dialect, theme, depth), first_line: None, next_line: 0, number_due: false }
    }

    /// Numbers the lines, from `first`. In a browser the numbers are left out of what is copied.
    #[must_use]
    pub const fn line_numbers(mut self, first: usize) -> Self {
        (self.first_line, self.next_line, self.number_due) = (Some(first), first, true);
        self
    }

    /// Colours and writes a whole text, numbering its lines afresh.
    ///
    /// It is coloured as if it had no byte-order mark and each CRLF were LF. Both are still written.
    ///
    /// # Errors
    ///
    /// The first error of `out`.
    pub fn highlight<O: Output>(
        &mut self,
        language: &Language,
        text: impl AsRef<[u8]>,
        out: O,
    ) -> Result<(), O::Error> {
        (self.next_line, self.number_due) = (self.first_line.unwrap_or(0), self.first_line.is_some());
        let text = text.as_ref();
        self.highlight_lines(language, text, 0..text.len(), &mut AnyState::default(), out)
    }

    /// Like [`highlight`](Self::highlight), for a text that comes a line or more at a time.
    ///
    /// It writes the lines that begin in `lines`, which starts where a line does. `state` is that before them,
    /// and becomes that after them. Line numbers go on from the last call. `text` may be another buffer each
    /// time; a few Midnight Commander grammars also want the byte after the last line in it, if there is one.
    ///
    /// # Errors
    ///
    /// The first error of `out`. The state and the line number are then unspecified.
    pub fn highlight_lines<O: Output>(
        &mut self,
        language: &Language,
        text: impl AsRef<[u8]>,
        lines: Range<usize>,
        state: &mut AnyState,
        out: O,
    ) -> Result<(), O::Error> {
        let text = text.as_ref();
        if lines.start >= lines.end.min(text.len()) {
            return Ok(());
        }
        let lines = lines.start..after_line(text, (lines.end - 1).min(text.len()));
        self.write(text, lines.clone(), language.default_style().look(), out, |pen| {
            clean::write(pen, language, text, lines, state);
        })
    }

    /// Writes `text[range]` as coloured by tokens from anywhere, in order and with offsets in `text`.
    ///
    /// Bytes in no token are [`Kind::Text`](crate::Kind::Text); pass [`Runs`](crate::Runs) if the default style
    /// has colours of its own. What lies outside the range is ignored. Line numbers go on from the last call.
    ///
    /// # Errors
    ///
    /// The first error of `out`.
    pub fn render<'s, S: Copy + Into<AnyStyle<'s>>, O: Output>(
        &mut self,
        text: impl AsRef<[u8]>,
        range: Range<usize>,
        tokens: impl IntoIterator<Item = Token<S>>,
        out: O,
    ) -> Result<(), O::Error> {
        self.write(text.as_ref(), range, None, out, |pen| pen.tokens(0, tokens.into_iter()))
    }

    fn write<O: Output>(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        default: Option<Look>,
        mut out: O,
        draw: impl FnOnce(&mut Pen<'_, 't>),
    ) -> Result<(), O::Error> {
        let mut result = Ok(());
        let mut sink = |piece: &str| {
            result = out.put(piece);
            result.is_ok()
        };
        let mut pen = Pen::new(self, text, range, default, &mut sink);
        draw(&mut pen);
        pen.finish();
        result
    }
}

impl fmt::Debug for Renderer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Renderer").field("first_line", &self.first_line).finish_non_exhaustive()
    }
}
