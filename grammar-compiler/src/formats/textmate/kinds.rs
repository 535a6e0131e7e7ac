//! The conventional scope names, and the style and kind that each stands for. docs/textmate.md lists them.

use highlight_runtime::Kind;
use highlight_runtime::support::textmate::Zone;

/// What a scope does to the style of the text under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Convention {
    /// The pattern that covers the scope, which is also the name of the style.
    pub(super) pattern: &'static str,
    pub(super) kind: Kind,
    /// The innermost zone in which it applies. It also applies in those before it.
    pub(super) reach: Zone,
}

/// The style of text that no convention applies to.
pub(super) const DEFAULT_STYLE: &str = "text";

/// These apply only to text that has no style yet. So the quotes of a string are part of it, as is the `$` of a
/// variable.
const WEAK: &[(Kind, &str)] = &[
    (Kind::Punctuation, "punctuation.definition meta.brace"),
    (Kind::String, "punctuation.definition.string"),
    (Kind::Variable, "punctuation.definition.variable"),
    (Kind::Tag, "punctuation.definition.tag"),
];

/// These apply anywhere but in strings and comments.
const IN_CODE: &[(Kind, &str)] = &[
    (Kind::Number, "constant.numeric keyword.other.unit"),
    (Kind::StringChar, "constant.character"),
    (
        Kind::Constant,
        "constant constant.language support.constant variable.other.constant variable.other.enummember",
    ),
    (Kind::Keyword, "keyword keyword.control storage storage.modifier storage.type variable.language"),
    (Kind::Keyword, "keyword.operator.word keyword.operator.expression keyword.operator.new"),
    (Kind::KeywordDirective, "keyword.control.directive keyword.control.import keyword.preprocessor"),
    (Kind::Operator, "keyword.operator"),
    (Kind::Type, "entity.name entity.name.type entity.other.inherited-class support.type support.class"),
    (Kind::Type, "storage.type.built-in storage.type.primitive storage.type.numeric"),
    (Kind::Builtin, "support support.function support.variable"),
    (Kind::Function, "entity.name.function entity.name.command variable.function"),
    (Kind::Property, "variable.other.property variable.other.member variable.other.object.property"),
    (Kind::Property, "meta.object-literal.key"),
    (Kind::Label, "entity.name.label entity.name.type.lifetime"),
    (Kind::Attribute, "entity.other.attribute-name entity.name.function.decorator storage.type.annotation"),
    (Kind::Punctuation, "punctuation"),
    (Kind::MarkupHeading, "markup.heading entity.name.section"),
    (Kind::MarkupEmphasis, "markup.italic"),
    (Kind::MarkupStrong, "markup.bold"),
    (Kind::MarkupLink, "markup.underline.link string.other.link"),
    (Kind::MarkupCode, "markup.raw markup.inline.raw markup.fenced_code"),
    (Kind::MarkupQuote, "markup.quote"),
    (Kind::DiffInserted, "markup.inserted"),
    (Kind::DiffDeleted, "markup.deleted"),
    (Kind::DiffHeader, "meta.diff.header meta.diff.range meta.diff.index"),
];

/// These apply in strings too.
const IN_STRINGS: &[(Kind, &str)] = &[
    (Kind::Comment, "comment comment.line comment.block punctuation.definition.comment"),
    (Kind::CommentDoc, "comment.block.documentation comment.line.documentation comment.documentation"),
    (Kind::String, "string string.quoted string.unquoted"),
    (Kind::StringRegex, "string.regexp"),
    (Kind::StringEscape, "constant.character.escape constant.other.placeholder constant.character.format"),
    (Kind::StringEscape, "punctuation.definition.template-expression punctuation.definition.interpolation"),
    (Kind::Variable, "variable variable.parameter entity.name.variable"),
    (Kind::Property, "support.type.property-name"),
    (Kind::Tag, "entity.name.tag"),
    (Kind::Invalid, "invalid"),
    (Kind::Text, "meta.template.expression"),
];

/// These apply everywhere: embedded code starts afresh, even in a comment.
const EVERYWHERE: &[(Kind, &str)] = &[(Kind::Text, "meta.embedded source")];

pub(super) fn conventions() -> impl Iterator<Item = Convention> {
    let tables =
        [(Zone::Plain, WEAK), (Zone::Code, IN_CODE), (Zone::String, IN_STRINGS), (Zone::Comment, EVERYWHERE)];
    tables.into_iter().flat_map(|(reach, table)| {
        table.iter().flat_map(move |&(kind, patterns)| {
            patterns.split(' ').map(move |pattern| Convention { pattern, kind, reach })
        })
    })
}

impl Convention {
    /// The zone that text is in once the convention has applied.
    pub(super) fn zone(self) -> Zone {
        match self.kind {
            Kind::Text => Zone::Plain,
            Kind::String | Kind::StringRegex | Kind::StringEscape => Zone::String,
            Kind::Comment | Kind::CommentDoc => Zone::Comment,
            _ => Zone::Code,
        }
    }
}
