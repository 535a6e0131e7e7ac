//! Styles of any grammar, and how text can look.

use core::fmt::Display;

use crate::Color;
use crate::theme::css;

/// One of a grammar's styles, without the grammar's own `Style` type.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct AnyStyle<'a> {
    name: &'a str,
    look: Option<Look>,
}

impl<'a> AnyStyle<'a> {
    /// A style of this name, with the colours that its grammar gives it, if any.
    #[must_use]
    pub const fn new(name: &'a str, look: Option<Look>) -> Self {
        Self { name, look }
    }

    /// The name as the editor spells it: `KEYWORD1`, `black/white`, `Keyword1`.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.name
    }

    /// The grammar's own colours. Only Midnight Commander's grammars have any.
    #[inline]
    #[must_use]
    pub const fn look(self) -> Option<Look> {
        self.look
    }
}

impl From<&Self> for AnyStyle<'_> {
    #[inline]
    fn from(style: &Self) -> Self {
        *style
    }
}

/// Colours and attributes for a piece of text.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The colour of the text, or `None` for that of its surroundings.
    pub foreground: Option<Color>,
    /// The colour behind the text, or `None` for that of its surroundings.
    pub background: Option<Color>,
    /// Bold, italic and so on.
    pub attributes: Attributes,
}

impl Look {
    /// No colour and no attribute.
    pub const PLAIN: Self = Self { foreground: None, background: None, attributes: Attributes::NONE };

    /// This look with another text colour.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { foreground: Some(color), ..self }
    }

    /// This look on another background.
    #[must_use]
    pub const fn on(self, color: Color) -> Self {
        Self { background: Some(color), ..self }
    }

    /// This look with further attributes.
    #[must_use]
    pub const fn with(self, attributes: Attributes) -> Self {
        Self { attributes: Attributes(self.attributes.0 | attributes.0), ..self }
    }

    /// This look as CSS declarations, such as `color:#c22a3e;font-weight:bold;`.
    #[must_use]
    pub fn css(self) -> impl Display {
        css::Declarations(self)
    }
}

/// A set of text attributes.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Attributes(u8);

impl Attributes {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Bold.
    pub const BOLD: Self = Self(1);
    /// Italic.
    pub const ITALIC: Self = Self(2);
    /// Underlined.
    pub const UNDERLINE: Self = Self(4);
    /// With foreground and background swapped.
    pub const REVERSE: Self = Self(8);
    /// Blinking.
    pub const BLINK: Self = Self(16);

    /// Whether all of `other` are in this set.
    #[must_use]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
