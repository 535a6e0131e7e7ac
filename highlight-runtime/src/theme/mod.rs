//! How each kind of token looks.

mod builtin;
pub(crate) mod css;

use core::fmt::Display;

use crate::{AnyStyle, Kind, Look, Token};

/// A [`Look`] for each [`Kind`], as constant data. Start from [`Theme::PLAIN`] or change a built-in one.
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
    pub(crate) grammar_colors: bool,
}

impl Theme {
    /// No colours at all.
    pub const PLAIN: Self = Self {
        looks: [None; Kind::ALL.len()],
        page: Look::PLAIN,
        line_numbers: Look::PLAIN,
        grammar_colors: false,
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

    /// The look of a token: that of its kind, unless the theme uses the grammar's colours and there are some.
    #[must_use]
    pub fn look_of<'s>(&self, token: Token<impl Copy + Into<AnyStyle<'s>>>) -> Look {
        let own = token.style().into().look().filter(|_| self.grammar_colors);
        own.unwrap_or_else(|| self.look(token.kind()))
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

    /// A style sheet for the output of [`Renderer::html`](crate::Renderer::html) inside `<pre class="hl">`.
    #[must_use]
    pub fn css(&self) -> impl Display {
        css::Sheet(self)
    }
}
