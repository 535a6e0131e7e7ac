//! What a token is, in terms that all grammars share.

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What a token is, whichever grammar it came from. Themes are keyed by this.
        #[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
        #[non_exhaustive]
        pub enum Kind {
            #[default]
            $($(#[$doc])* $variant,)*
        }

        impl Kind {
            /// Every kind, in the order of declaration.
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

kinds! {
    /// Text with no particular meaning.
    Text = "text",
    /// A comment.
    Comment = "comment",
    /// A documentation comment.
    CommentDoc = "comment.doc",
    /// A string literal.
    String = "string",
    /// A character literal.
    StringChar = "string.char",
    /// An escape or a placeholder inside a string.
    StringEscape = "string.escape",
    /// A regular expression literal.
    StringRegex = "string.regex",
    /// A number.
    Number = "number",
    /// A named value, such as `true` or `NULL`.
    Constant = "constant",
    /// A reserved word.
    Keyword = "keyword",
    /// A preprocessor directive, an import or the like.
    KeywordDirective = "keyword.directive",
    /// The name of a type.
    Type = "type",
    /// A name that the language or its library defines.
    Builtin = "builtin",
    /// The name of a function or a macro.
    Function = "function",
    /// A variable or a parameter, such as `count` or `$HOME`.
    Variable = "variable",
    /// A key or a field name.
    Property = "property",
    /// A label, a target or a lifetime.
    Label = "label",
    /// An attribute, an annotation or a decorator.
    Attribute = "attribute",
    /// A tag of a markup language.
    Tag = "tag",
    /// An operator.
    Operator = "operator",
    /// A bracket or a separator.
    Punctuation = "punctuation",
    /// A heading.
    MarkupHeading = "markup.heading",
    /// Emphasised text.
    MarkupEmphasis = "markup.emphasis",
    /// Strongly emphasised text.
    MarkupStrong = "markup.strong",
    /// A link.
    MarkupLink = "markup.link",
    /// Code inside prose.
    MarkupCode = "markup.code",
    /// A quotation.
    MarkupQuote = "markup.quote",
    /// An added line of a diff.
    DiffInserted = "diff.inserted",
    /// A removed line of a diff.
    DiffDeleted = "diff.deleted",
    /// A file or hunk header of a diff.
    DiffHeader = "diff.header",
    /// Text that the grammar marks as wrong.
    Invalid = "invalid",
    /// An unquoted argument of a command, such as `install` in `cargo install`.
    Argument = "argument",
    /// The bullet or the number of a list item.
    MarkupList = "markup.list",
}

impl Kind {
    /// The kind that has this [name](Self::name).
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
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
