//! How a theme colours a language that has kinds and no scopes. `docs/themes.md` has the same table.

use highlight_runtime::{Kind, Look};

use super::palette::Palette;
use super::rules::Rules;

/// For each kind, the stacks of scopes that stand for it, inside the scope `source`.
const SCOPES: &[(Kind, &[&str])] = &[
    (Kind::Comment, &["comment.line"]),
    (Kind::CommentDoc, &["comment.block.documentation"]),
    (Kind::String, &["string.quoted.double"]),
    (Kind::StringChar, &["string.quoted.single"]),
    (Kind::StringEscape, &["string.quoted.double constant.character.escape"]),
    (Kind::StringRegex, &["string.regexp"]),
    (Kind::Number, &["constant.numeric"]),
    (Kind::Constant, &["constant.language"]),
    (Kind::Keyword, &["keyword.control", "storage.type"]),
    (Kind::KeywordDirective, &["keyword.control.directive"]),
    (Kind::Type, &["entity.name.type", "support.type", "storage.type"]),
    (Kind::Builtin, &["support.function"]),
    (Kind::Function, &["entity.name.function"]),
    (Kind::Variable, &["variable.other.readwrite"]),
    (Kind::Property, &["variable.other.property", "support.type.property-name"]),
    (Kind::Label, &["entity.name.label", "storage.modifier.lifetime"]),
    (Kind::Attribute, &["entity.other.attribute-name"]),
    (Kind::Tag, &["entity.name.tag"]),
    (Kind::Operator, &["keyword.operator"]),
    (Kind::Punctuation, &["punctuation"]),
    (Kind::MarkupHeading, &["markup.heading.markdown entity.name.section.markdown"]),
    (Kind::MarkupEmphasis, &["markup.italic.markdown"]),
    (Kind::MarkupStrong, &["markup.bold.markdown"]),
    (Kind::MarkupLink, &["markup.underline.link.markdown", "string.other.link"]),
    (Kind::MarkupCode, &["markup.inline.raw.string.markdown", "markup.raw"]),
    (Kind::MarkupQuote, &["markup.quote.markdown"]),
    (Kind::DiffInserted, &["markup.inserted.diff"]),
    (Kind::DiffDeleted, &["markup.deleted.diff"]),
    (Kind::DiffHeader, &["meta.diff.header", "meta.diff.range"]),
    (Kind::Invalid, &["invalid.illegal"]),
    (Kind::Argument, &["string.unquoted.argument"]),
    (Kind::MarkupList, &["punctuation.definition.list.begin.markdown", "markup.list"]),
];

/// The look of the first of a kind's stacks that the theme sets apart from plain source text.
pub(super) fn look(kind: Kind, rules: &Rules, palette: &Palette) -> Look {
    let look_of = |stack: &str| {
        let scopes: Vec<&str> = ["source"].into_iter().chain(stack.split_whitespace()).collect();
        palette.look(rules.resolve(&scopes))
    };
    let (stacks, plain) = (SCOPES.iter().filter(|row| row.0 == kind).flat_map(|row| row.1), look_of(""));
    stacks.map(|stack| look_of(stack)).find(|&look| look != plain).unwrap_or(palette.look([None; 3]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_scopes_and_the_manual_lists_them() {
        let manual =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/themes.md")).unwrap();
        for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Text) {
            let (_, stacks) =
                SCOPES.iter().find(|row| row.0 == kind).unwrap_or_else(|| panic!("{kind} has no scopes"));
            let row = format!("| `{kind}` | `{}` |", stacks.join("`, `"));
            assert!(manual.contains(&row), "docs/themes.md lacks the row {row}");
        }
    }
}
