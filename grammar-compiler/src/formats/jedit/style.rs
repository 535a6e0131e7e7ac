//! jEdit's styles, and the kind that each stands for.

use highlight_runtime::Kind;

const STYLES: [(&str, Kind); 19] = [
    ("NULL", Kind::Text),
    ("INVALID", Kind::Invalid),
    ("DIGIT", Kind::Number),
    ("COMMENT1", Kind::Comment),
    ("COMMENT2", Kind::Comment),
    ("COMMENT3", Kind::CommentDoc),
    ("COMMENT4", Kind::CommentDoc),
    ("FUNCTION", Kind::Function),
    ("KEYWORD1", Kind::Keyword),
    ("KEYWORD2", Kind::KeywordDirective),
    ("KEYWORD3", Kind::Type),
    ("KEYWORD4", Kind::Builtin),
    ("LABEL", Kind::Label),
    ("LITERAL1", Kind::String),
    ("LITERAL2", Kind::String),
    ("LITERAL3", Kind::String),
    ("LITERAL4", Kind::String),
    ("MARKUP", Kind::Tag),
    ("OPERATOR", Kind::Operator),
];

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct Style(usize);

impl Style {
    pub(super) const NULL: Self = Self(0);
    pub(super) const INVALID: Self = Self(1);
    pub(super) const DIGIT: Self = Self(2);

    pub(super) fn from_name(name: &str) -> Option<Self> {
        STYLES.iter().position(|style| style.0 == name).map(Self)
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        STYLES.iter().map(|style| style.0)
    }

    pub(super) fn name(self) -> &'static str {
        STYLES[self.0].0
    }
}

/// A style, and the kind that one file gives it. Lowering makes a paint of it, if its rule can be reached.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct Coloring {
    pub(super) style: Style,
    pub(super) kind: Kind,
}

/// The kinds that one file chooses for its styles.
#[derive(Default)]
pub(super) struct Kinds([Option<Kind>; STYLES.len()]);

impl Kinds {
    pub(super) fn choose(&mut self, style: Style, kind: Kind) {
        self.0[style.0] = Some(kind);
    }

    pub(super) fn of_rule(&self, style: Style) -> Coloring {
        Coloring { style, kind: self.0[style.0].unwrap_or(STYLES[style.0].1) }
    }

    /// A keyword in a literal's style is a value such as `true`, not a string.
    pub(super) fn of_keyword(&self, style: Style) -> Coloring {
        match STYLES[style.0].1 {
            Kind::String => Coloring { style, kind: self.0[style.0].unwrap_or(Kind::Constant) },
            _ => self.of_rule(style),
        }
    }
}
