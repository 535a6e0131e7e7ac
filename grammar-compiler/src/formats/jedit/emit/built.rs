//! What a span's start must store for an END that is built from its groups.

use super::pattern::{Test, group_texts};
use super::program::{Opened, Program};
use crate::emit::text_literal as literal;
use crate::formats::jedit::mode::Part;

/// How an END is put together, in the runtime's terms.
#[derive(Default)]
pub(super) struct Recipe {
    /// The groups that the start must report.
    pub(super) groups: Vec<usize>,
    /// The runtime's `Part`s.
    pub(super) parts: Vec<String>,
    /// How many texts they make.
    pub(super) texts: usize,
}

impl Recipe {
    pub(super) fn of(span: &Opened<'_>) -> Option<Self> {
        let mut recipe = Self { texts: 1, ..Self::default() };
        match &span.end.as_ref()?.test {
            Test::Built { parts, .. } => parts.iter().for_each(|part| match part {
                Part::Text(text) => {
                    recipe.parts.push(format!("Part::Text({})", literal::bytes(text.as_bytes())))
                }
                Part::Group(group) => recipe.add("Group", *group),
                Part::Mirrored(group) => recipe.add("Mirrored", *group),
            }),
            Test::BuiltRegex(regex) => {
                for slot in regex.slots() {
                    recipe.parts.extend((!recipe.parts.is_empty()).then(|| "Part::Next".to_owned()));
                    recipe.add(if slot.mirrored { "Mirrored" } else { "Quoted" }, slot.group);
                }
                recipe.texts = regex.slots().len();
            }
            _ => return None,
        }
        Some(recipe)
    }

    fn add(&mut self, variant: &str, group: usize) {
        let index = self.groups.iter().position(|&known| known == group).unwrap_or(self.groups.len());
        self.groups.extend((index == self.groups.len()).then_some(group));
        self.parts.push(format!("Part::{variant}({index})"));
    }
}

/// The room to keep for built ENDs: `allowed` bytes and a terminator, or less if they cannot need that much.
pub(super) fn room(program: &Program<'_>, depth: usize, allowed: usize) -> usize {
    let each = program.spans.iter().try_fold(0, |most: usize, span| Some(most.max(longest(span)?)));
    each.map_or(usize::MAX, |each| each * (depth + 1)).min(allowed + 1)
}

/// The most that one span stores, if that is known.
fn longest(span: &Opened<'_>) -> Option<usize> {
    match span.end.as_ref().map(|end| &end.test) {
        Some(Test::Built { start, parts, .. }) => parts.iter().try_fold(1, |sum, part| match part {
            Part::Text(text) => Some(sum + text.len()),
            Part::Group(group) => Some(sum + group_texts(start, *group)?.iter().map(String::len).max()?),
            Part::Mirrored(_) => Some(sum + char::REPLACEMENT_CHARACTER.len_utf8()),
        }),
        Some(Test::BuiltRegex(_)) => None,
        _ => Some(0),
    }
}
