//! Dynamic ENDs, which hold `$n` or `~n`: what the start of such a span must store for its END.

use proc_macro2::TokenStream;
use quote::quote;

use super::pattern::{Test, group_texts};
use super::program::{OpenedSpan, Program};
use crate::emit::literal;
use crate::formats::jedit::mode::Part;

/// How the runtime puts an END together from the groups of the start.
#[derive(Default)]
pub(super) struct EndRecipe {
    /// The groups that the start must report.
    pub(super) groups: Vec<usize>,
    /// Values of the runtime's `Part`.
    pub(super) parts: Vec<TokenStream>,
    /// How many texts the parts make: one for a literal END, and one for each `$n` or `~n` in a regex.
    pub(super) texts: usize,
}

impl EndRecipe {
    /// `None` unless the span's END is dynamic.
    pub(super) fn of(span: &OpenedSpan<'_>) -> Option<Self> {
        let mut recipe = Self { texts: 1, ..Self::default() };
        match &span.end.as_ref()?.test {
            Test::DynamicLiteral { parts, .. } => parts.iter().for_each(|part| match part {
                Part::Text(text) => {
                    let text = literal::bytes(text.as_bytes());
                    recipe.parts.push(quote!(Part::Text(#text)));
                }
                Part::Group(group) => recipe.add_group(&quote!(Part::Group), *group),
                Part::Mirrored(group) => recipe.add_group(&quote!(Part::Mirrored), *group),
            }),
            Test::DynamicRegex(regex, _) => {
                for slot in regex.slots() {
                    recipe.parts.extend((!recipe.parts.is_empty()).then(|| quote!(Part::Next)));
                    let variant = if slot.mirrored { quote!(Part::Mirrored) } else { quote!(Part::Quoted) };
                    recipe.add_group(&variant, slot.group);
                }
                recipe.texts = regex.slots().len();
            }
            _ => return None,
        }
        Some(recipe)
    }

    fn add_group(&mut self, variant: &TokenStream, group: usize) {
        let index = self.groups.iter().position(|&known| known == group).unwrap_or(self.groups.len());
        self.groups.extend((index == self.groups.len()).then_some(group));
        let index = literal::number(index);
        self.parts.push(quote!(#variant(#index)));
    }
}

/// The bytes of `State` to keep for the texts of dynamic ENDs, with `depth` spans open. That is `capture_bytes`
/// and a terminator, unless the grammar cannot need so many.
pub(super) fn room(program: &Program<'_>, depth: usize) -> usize {
    let each = program.spans.iter().try_fold(0, |most: usize, span| Some(most.max(longest(span)?)));
    each.map_or(usize::MAX, |each| each * (depth + 1)).min(program.mode.capture_bytes + 1)
}

/// The most bytes that one span stores, with the terminator, if that is known.
fn longest(span: &OpenedSpan<'_>) -> Option<usize> {
    match span.end.as_ref().map(|end| &end.test) {
        Some(Test::DynamicLiteral { start, parts, .. }) => parts.iter().try_fold(1, |sum, part| match part {
            Part::Text(text) => Some(sum + text.len()),
            Part::Group(group) => Some(sum + group_texts(start, *group)?.iter().map(String::len).max()?),
            Part::Mirrored(_) => Some(sum + char::REPLACEMENT_CHARACTER.len_utf8()),
        }),
        Some(Test::DynamicRegex(..)) => None,
        _ => Some(0),
    }
}
