//! What a token is, in terms that all grammars share.

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $number:literal => $name:literal,)*) => {
        /// What a token is, whichever grammar it came from. Themes are keyed by this.
        #[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum Kind {
            #[default]
            $($(#[$doc])* $variant = $number,)*
        }

        impl Kind {
            /// Every kind, in the order of their [numbers](Self::number).
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The dotted name, broad part first: `comment`, `comment.doc`, `string.escape`.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// Firmware and files keep these numbers, so a new kind goes at the end and none is ever removed.
kinds! {
    /// Text with no particular meaning.
    Text = 0 => "text",
    /// A comment.
    Comment = 1 => "comment",
    /// A documentation comment.
    CommentDoc = 2 => "comment.doc",
    /// A string literal.
    String = 3 => "string",
    /// A character literal.
    StringChar = 4 => "string.char",
    /// An escape or a placeholder inside a string.
    StringEscape = 5 => "string.escape",
    /// A regular expression literal.
    StringRegex = 6 => "string.regex",
    /// A number.
    Number = 7 => "number",
    /// A named value, such as `true` or `NULL`.
    Constant = 8 => "constant",
    /// A reserved word.
    Keyword = 9 => "keyword",
    /// A preprocessor directive, an import or the like.
    KeywordDirective = 10 => "keyword.directive",
    /// The name of a type.
    Type = 11 => "type",
    /// A name that the language or its library defines.
    Builtin = 12 => "builtin",
    /// The name of a function or a macro.
    Function = 13 => "function",
    /// A variable or a parameter, such as `count` or `$HOME`.
    Variable = 14 => "variable",
    /// A key or a field name.
    Property = 15 => "property",
    /// A label, a target or a lifetime.
    Label = 16 => "label",
    /// An attribute, an annotation or a decorator.
    Attribute = 17 => "attribute",
    /// A tag of a markup language.
    Tag = 18 => "tag",
    /// An operator.
    Operator = 19 => "operator",
    /// A bracket or a separator.
    Punctuation = 20 => "punctuation",
    /// A heading.
    MarkupHeading = 21 => "markup.heading",
    /// Emphasised text.
    MarkupEmphasis = 22 => "markup.emphasis",
    /// Strongly emphasised text.
    MarkupStrong = 23 => "markup.strong",
    /// A link.
    MarkupLink = 24 => "markup.link",
    /// Code inside prose.
    MarkupCode = 25 => "markup.code",
    /// A quotation.
    MarkupQuote = 26 => "markup.quote",
    /// An added line of a diff.
    DiffInserted = 27 => "diff.inserted",
    /// A removed line of a diff.
    DiffDeleted = 28 => "diff.deleted",
    /// A file or hunk header of a diff.
    DiffHeader = 29 => "diff.header",
    /// Text that the grammar marks as wrong.
    Invalid = 30 => "invalid",
    /// An unquoted argument of a command, such as `install` in `cargo install`.
    Argument = 31 => "argument",
    /// The bullet or the number of a list item.
    MarkupList = 32 => "markup.list",
}

impl Kind {
    /// The kind that has this [name](Self::name).
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Its number, for use outside Rust. No release changes the number of a kind.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The kind that has this [number](Self::number).
    #[must_use]
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// The broader kind that this one refines: [`Kind::Comment`] for [`Kind::CommentDoc`].
    #[must_use]
    pub const fn parent(self) -> Option<Self> {
        match self {
            Self::CommentDoc => Some(Self::Comment),
            Self::StringChar | Self::StringEscape | Self::StringRegex => Some(Self::String),
            Self::KeywordDirective => Some(Self::Keyword),
            Self::MarkupList => Some(Self::Operator),
            _ => None,
        }
    }
}

impl core::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::Kind;

    #[test]
    fn kinds_keep_their_numbers() {
        let in_order = "text comment comment.doc string string.char string.escape string.regex number constant \
            keyword keyword.directive type builtin function variable property label attribute tag \
            operator punctuation markup.heading markup.emphasis markup.strong markup.link markup.code \
            markup.quote diff.inserted diff.deleted diff.header invalid argument markup.list";
        for (number, name) in (0..).zip(in_order.split(' ')) {
            assert_eq!(Kind::from_name(name).map(Kind::number), Some(number));
        }
        assert!(Kind::ALL.iter().all(|&kind| Kind::from_number(kind.number()) == Some(kind)));
    }
}
