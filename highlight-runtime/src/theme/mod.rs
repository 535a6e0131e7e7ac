//! How each kind of token looks.

mod builtin;
pub(crate) mod css;
mod palette;
mod sheet;

pub(crate) use palette::Themed;
pub use palette::{Palette, ThemeBits, ThemeLayout, ThemedStyle};
pub use sheet::StyleSheet;

use crate::{AnyStyle, Kind, Look, Token};

/// A [`Look`] for each [`Kind`], as constant data. Start from [`Theme::PLAIN`], change a built-in one, or compile
/// a VS Code theme and take it with [`include_theme!`](crate::include_theme).
///
/// ```
/// use highlight_runtime::{Attributes, Color, Kind, Look, Theme};
///
/// const QUIET: Look = Look::PLAIN.color(Color::Rgb(0x80, 0x80, 0x80));
/// const PRINT: Theme = Theme::PLAIN
///     .with(Kind::Comment, QUIET)
///     .with(Kind::Keyword, Look::PLAIN.with(Attributes::BOLD));
///
/// assert_eq!(PRINT.look(Kind::CommentDoc), QUIET);
/// assert!(PRINT.css().to_string().contains(".hl-keyword { font-weight:bold; }"));
/// ```
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct Theme {
    looks: [Option<Look>; Kind::ALL.len()],
    page: Look,
    line_numbers: Look,
    marked_line: Look,
    pub(crate) grammar_colors: bool,
    /// For a VS Code theme, the colours that TextMate tokens choose from.
    palette: Option<&'static Palette>,
}

impl Theme {
    /// No colours at all.
    pub const PLAIN: Self = Self {
        looks: [None; Kind::ALL.len()],
        page: Look::PLAIN,
        line_numbers: Look::PLAIN,
        marked_line: Look::PLAIN,
        grammar_colors: false,
        palette: None,
    };

    /// For a dark background.
    pub const DARK: Self = builtin::DARK;

    /// For a light background.
    pub const LIGHT: Self = builtin::LIGHT;

    /// The terminal's own 16 colours, so that it suits whatever scheme the user chose.
    pub const TERMINAL: Self = builtin::TERMINAL;

    /// The colours that a Midnight Commander grammar names, and [`Theme::TERMINAL`] for other grammars.
    pub const GRAMMAR: Self = builtin::TERMINAL.with_page(builtin::COMMANDER_PAGE).with_grammar_colors(true);

    /// This theme with another look for a kind, and for its refinements that have none of their own.
    ///
    /// A VS Code theme colours the TextMate grammars that it was compiled with by scope, so this leaves those alone.
    #[must_use]
    pub const fn with(mut self, kind: Kind, look: Look) -> Self {
        self.looks[kind as usize] = Some(look);
        self
    }

    /// This theme with other [page](Self::page) colours.
    #[must_use]
    pub const fn with_page(self, page: Look) -> Self {
        Self { page, ..self }
    }

    /// This theme with another look for line numbers.
    #[must_use]
    pub const fn with_line_numbers(self, line_numbers: Look) -> Self {
        Self { line_numbers, ..self }
    }

    /// This theme with another look for [marked lines](crate::Renderer::marked_lines).
    #[must_use]
    pub const fn with_marked_line(self, marked_line: Look) -> Self {
        Self { marked_line, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn with_palette(self, palette: &'static Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// This theme, with a style's [own colours](AnyStyle::look) coming before its kind's look or not.
    #[must_use]
    pub const fn with_grammar_colors(self, grammar_colors: bool) -> Self {
        Self { grammar_colors, ..self }
    }

    /// The look of a kind: its own, else its [parent](Kind::parent)'s, else plain.
    #[must_use]
    pub const fn look(&self, kind: Kind) -> Look {
        match (self.looks[kind as usize], kind.parent()) {
            (Some(look), _) => look,
            (None, Some(parent)) => self.look(parent),
            (None, None) => Look::PLAIN,
        }
    }

    /// The look of a token. It is that of the token's kind, with two exceptions: a VS Code theme gives the
    /// editor's exact look to a token of a TextMate grammar that was compiled with it, and a theme that
    /// [uses the grammar's colours](Self::with_grammar_colors) gives those.
    ///
    /// A colour of `None` is that of the [page](Self::page).
    #[must_use]
    pub fn look_of<'s>(&self, token: Token<impl Copy + Into<AnyStyle<'s>>>) -> Look {
        self.own_look(token.style().into()).unwrap_or_else(|| self.look(token.kind()))
    }

    /// The look that this theme gives to a style whatever its kind, if there is one.
    #[inline]
    pub(crate) fn own_look(&self, style: AnyStyle<'_>) -> Option<Look> {
        match (style.themed(), self.palette) {
            (Some(themed), Some(palette)) => (palette.look)(palette, themed),
            _ => style.look().filter(|_| self.grammar_colors),
        }
    }

    /// The text and background colours that the theme is made for. Its CSS sets them; a terminal keeps its own.
    #[must_use]
    pub const fn page(&self) -> Look {
        self.page
    }

    /// The look of line numbers.
    #[must_use]
    pub const fn line_numbers(&self) -> Look {
        self.line_numbers
    }

    /// What a [marked line](crate::Renderer::marked_lines) adds to the look of its text: usually a background.
    #[must_use]
    pub const fn marked_line(&self) -> Look {
        self.marked_line
    }

    /// A style sheet for the output of [`Renderer::html`](crate::Renderer::html) inside `<pre class="hl"><code>`.
    #[must_use]
    pub const fn css(&self) -> StyleSheet<'_> {
        StyleSheet::new(self)
    }
}
