//! From text or tokens to ANSI escape sequences or HTML.

mod buffer;
mod canvas;
mod escape;
mod lines;
mod markup;
mod normalize;
mod output;
mod small;
mod tags;
mod visible;
mod writer;

use core::fmt;
use core::ops::Range;
use core::panic::RefUnwindSafe;

use buffer::Buffer;
use canvas::Canvas;
use lines::Lines;
use markup::{Format, Markup, PreAttribute};
#[cfg(feature = "embedded-io")]
pub use output::EmbeddedIo;
#[cfg(feature = "std")]
pub use output::Io;
pub use output::Output;
pub use small::AnsiEscapes;
use tags::Tags;
use writer::Writer;

use crate::support::after_line;
use crate::theme::css::ClassPrefix;
use crate::{AnyState, AnyStyle, ColorDepth, Language, Theme, Token};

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
/// Reuse a renderer if you can, since it caches the tags that it has worked out. That makes it some 14 KiB
/// large, except on bare metal, where it has no cache.
#[derive(Clone)]
pub struct Renderer<'t> {
    tags: Tags<'t>,
    lines: Lines<'t>,
    /// Room for the canvas to work in. It is kept here so that each call need not clear it.
    copy: canvas::Layer,
}

impl<'t> Renderer<'t> {
    /// ANSI escape sequences, with the theme's colours brought down to the terminal's depth.
    #[must_use]
    pub const fn ansi(theme: &'t Theme, depth: ColorDepth) -> Self {
        Self::new(&markup::ANSI, theme, depth)
    }

    /// HTML with a class for each kind, such as `hl-keyword` or `hl-comment-doc`. A token of a TextMate grammar
    /// also gets classes for its look in each theme that the grammar was compiled with.
    ///
    /// Put it inside `<pre class="hl"><code>`, and [`Theme::css`] or your own rules in the page.
    #[must_use]
    pub const fn html() -> Self {
        Self::new(&markup::HTML_CLASSES, &Theme::PLAIN, ColorDepth::TrueColor)
    }

    /// HTML with inline styles, for mail, feeds and the grammar's own colours.
    ///
    /// Put it inside `<pre><code>`, and give the `<pre>` the [attribute](Self::pre_attribute) that it needs.
    #[must_use]
    pub const fn html_inline(theme: &'t Theme) -> Self {
        Self::new(&markup::HTML_INLINE, theme, ColorDepth::TrueColor)
    }

    const fn new(format: &'static Format, theme: &'t Theme, depth: ColorDepth) -> Self {
        let markup = Markup { format, theme, depth, prefix: ClassPrefix::DEFAULT };
        Self { tags: Tags::new(markup), lines: Lines::PLAIN, copy: canvas::BLANK }
    }

    /// Numbers the lines, from `first`. In a browser the numbers are left out of what is copied.
    #[must_use]
    pub const fn line_numbers(mut self, first: usize) -> Self {
        self.lines.first = first;
        self.lines.write_number = Some(writer::write_line_number);
        self.set_line_number(first);
        self
    }

    /// Pads line numbers to this many columns, up to 20, in place of 4. A space follows them, so a width of 7
    /// leaves a terminal's tab stops where they were.
    #[must_use]
    pub const fn line_number_width(mut self, columns: usize) -> Self {
        self.lines.number_width = columns;
        self
    }

    /// Gives the [look of a marked line](Theme::marked_line) to each line whose number `is_marked` accepts.
    /// Lines count from 1, unless [`line_numbers`](Self::line_numbers) says otherwise.
    ///
    /// In HTML a marked line is wrapped in a span of the class `hl-marked`. Write all of such a line in one call.
    #[must_use]
    pub const fn marked_lines(
        mut self,
        is_marked: &'t (dyn Fn(usize) -> bool + Sync + RefUnwindSafe),
    ) -> Self {
        self.lines.marks = Some(is_marked);
        self
    }

    /// Begins each class with `prefix` in place of `hl-`. Give the [style sheet](crate::StyleSheet::class_prefix)
    /// the same. Anything in it but ASCII letters, digits and `-` is written as `_`.
    #[must_use]
    pub const fn class_prefix(self, prefix: &'t str) -> Self {
        Self { tags: Tags::new(Markup { prefix: ClassPrefix(prefix), ..self.tags.markup }), ..self }
    }

    /// Says that the next text begins the line with this number, for when some lines are skipped.
    pub const fn set_line_number(&mut self, number: usize) {
        (self.lines.next, self.lines.at_start) = (number, true);
    }

    /// The attribute that the `<pre>` around HTML output needs: `class="hl"`, or for inline styles a `style`
    /// with the colours of the [page](Theme::page).
    #[must_use]
    pub fn pre_attribute(&self) -> impl fmt::Display + use<'t> {
        PreAttribute(self.tags.markup)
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
        self.set_line_number(self.lines.first);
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
        self.write(text, lines.clone(), language.default_style(), out, |canvas| {
            normalize::write(canvas, language, text, lines, state);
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
        let default = AnyStyle::new("", None);
        self.write(text.as_ref(), range, default, out, |canvas| canvas.paint_tokens(0, tokens.into_iter()))
    }

    fn write<O: Output>(
        &mut self,
        text: &[u8],
        range: Range<usize>,
        default: AnyStyle<'_>,
        mut out: O,
        draw: impl FnOnce(&mut Canvas<'_, '_, 't>),
    ) -> Result<(), O::Error> {
        let mut result = Ok(());
        let mut sink = |piece: &str| {
            result = out.put(piece);
            result.is_ok()
        };
        buffer::with_storage(range.len(), |storage| {
            let mut writer = Writer::new(self, text, range, default, Buffer::new(storage, &mut sink));
            let mut canvas = Canvas::new(&mut writer);
            draw(&mut canvas);
            canvas.finish();
        });
        result
    }
}

impl fmt::Debug for Renderer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Renderer").field("next_line", &self.lines.next).finish_non_exhaustive()
    }
}
