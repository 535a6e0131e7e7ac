//! Styles of any grammar, and how text can look.

use core::fmt::Display;

use crate::Color;
use crate::theme::{ThemeBits, Themed, ThemedStyle, css};

/// One of a grammar's styles, without the grammar's own `Style` type.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct AnyStyle<'a>(Style<'a>);

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
enum Style<'a> {
    Plain {
        name: &'a str,
        look: Option<Look>,
    },
    /// The fields of a [`Themed`], side by side so that they leave room for the discriminant.
    Themed {
        style: &'static ThemedStyle,
        bits: ThemeBits,
    },
}

impl<'a> AnyStyle<'a> {
    /// A style of this name, with the colours that its grammar gives it, if any.
    #[must_use]
    pub const fn new(name: &'a str, look: Option<Look>) -> Self {
        Self(Style::Plain { name, look })
    }

    /// A style of a TextMate grammar, with the default look in each of the grammar's themes.
    #[doc(hidden)]
    #[must_use]
    pub const fn with_themes(style: &'static ThemedStyle) -> Self {
        Self(Style::Themed { style, bits: ThemeBits::DEFAULT })
    }

    /// This style with other looks in its themes, if it has any.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn with_theme_bits(self, bits: ThemeBits) -> Self {
        match self.0 {
            Style::Plain { .. } => self,
            Style::Themed { style, .. } => Self(Style::Themed { style, bits }),
        }
    }

    /// The name as the editor spells it: `KEYWORD1`, `black/white`, `Keyword1`.
    #[must_use]
    pub const fn name(self) -> &'a str {
        match self.0 {
            Style::Plain { name, .. } => name,
            Style::Themed { style, .. } => style.name,
        }
    }

    /// The grammar's own colours. Only Midnight Commander's grammars have any.
    #[inline]
    #[must_use]
    pub const fn look(self) -> Option<Look> {
        match self.0 {
            Style::Plain { look, .. } => look,
            Style::Themed { .. } => None,
        }
    }

    #[inline]
    pub(crate) const fn themed(self) -> Option<Themed> {
        match self.0 {
            Style::Plain { .. } => None,
            Style::Themed { style, bits } => Some(Themed { style, bits }),
        }
    }
}

// Every style of every grammar is one of these in flash, so themes must not make it larger.
const _: () = assert!(size_of::<AnyStyle>() <= size_of::<(&str, Option<Look>)>() || usize::BITS < 32);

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
        Self { attributes: self.attributes.union(attributes), ..self }
    }

    /// This look as CSS declarations, such as `color:#c22a3e;font-weight:bold;`.
    #[must_use]
    pub fn css(self) -> impl Display {
        css::Declarations(self)
    }
}

/// A set of text attributes.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Attributes(pub(crate) u8);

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
    /// Struck through.
    pub const STRIKETHROUGH: Self = Self(32);

    /// The attributes that are in either set.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether all of `other` are in this set.
    #[must_use]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
