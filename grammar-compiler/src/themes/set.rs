//! All the themes of one Builder, as a TextMate tokenizer sees them.
//!
//! The look of a stack of scopes is one integer, which holds each theme's indices side by side: the runtime's
//! `ThemeBits`. It is 0 for the empty stack, and pushing a scope overwrites some of its fields.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use highlight_runtime::support::{ThemeBits, ThemeLayout, ThemedStyle};

use super::palette::Indices;
use super::{ColorTheme, Parent};
use crate::diagnostics::Problem;

#[derive(Clone, Debug, Default)]
pub(crate) struct ThemeSet {
    themes: Vec<Arc<ColorTheme>>,
    /// The choices of the scopes that an interpreter has pushed lately.
    known: Arc<Mutex<HashMap<String, Vec<Vec<Choice>>>>>,
}

/// Overwrites the bits of `clear` with those of `set`.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Change {
    pub(crate) clear: u128,
    pub(crate) set: u128,
}

/// What one theme does to a scope, if `parents` hold beneath it.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Choice {
    /// Outermost first.
    pub(crate) parents: Vec<Parent>,
    pub(crate) change: Change,
}

impl ThemeSet {
    /// Themes with the same content count once.
    pub(crate) fn new(themes: impl IntoIterator<Item = Arc<ColorTheme>>) -> Self {
        let mut ids = BTreeSet::new();
        Self {
            themes: themes.into_iter().filter(|theme| ids.insert(theme.id.clone())).collect(),
            known: Arc::default(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.themes.is_empty()
    }

    /// Each theme's id, and the widths of its three indices.
    pub(crate) fn layouts(&self) -> impl Iterator<Item = (&str, [u8; 3])> {
        self.themes.iter().map(|theme| (theme.id.as_str(), theme.palette.widths()))
    }

    /// How many bits a look takes.
    pub(crate) fn width(&self) -> u32 {
        self.layouts().flat_map(|(_, widths)| widths).map(u32::from).sum()
    }

    /// The methods below may be called only if this passes.
    pub(crate) fn check_width(&self) -> Result<(), Problem> {
        let (count, width, most) = (self.themes.len(), self.width(), ThemeBits::CAPACITY);
        if width <= most {
            return Ok(());
        }
        let message =
            format!("the {count} themes need {width} bits in each TextMate token, over the limit of {most}");
        Err(Problem::error(message).help("compile fewer themes with the grammar: about a dozen fit"))
    }

    /// For each theme, what it may do to a scope. The first choice whose parents hold applies, and the last has none.
    pub(crate) fn choices(&self, scope: &str) -> Vec<Vec<Choice>> {
        let mut shift = 0;
        let of_theme = |theme: &Arc<ColorTheme>| {
            let (lowest, widths) = (shift, theme.palette.widths());
            shift += widths.into_iter().map(u32::from).sum::<u32>();
            let entries = theme.rules.entries(scope).into_iter();
            entries
                .filter_map(|entry| {
                    Some(Choice { parents: entry.parents()?, change: pack(entry.sets, widths, lowest) })
                })
                .collect()
        };
        self.themes.iter().map(of_theme).collect()
    }

    /// The looks after pushing `scope` on a stack that has `looks`, and whose scopes are `below`, innermost first.
    pub(crate) fn push<'s>(
        &self,
        looks: u128,
        scope: &str,
        below: impl Iterator<Item = &'s str> + Clone,
    ) -> u128 {
        /// Captured text can make any number of scopes.
        const MOST_KNOWN: usize = 4096;
        if self.is_empty() {
            return looks;
        }
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(scope) {
            if known.len() == MOST_KNOWN {
                known.clear();
            }
            known.insert(scope.to_owned(), self.choices(scope));
        }
        let holds = |choice: &&Choice| Parent::all_hold(&choice.parents, below.clone());
        let taken = known[scope].iter().filter_map(|choices| choices.iter().find(holds));
        taken.fold(looks, |looks, Choice { change, .. }| looks & !change.clear | change.set)
    }

    /// For each theme, the bits that are its own.
    pub(crate) fn masks(&self) -> impl Iterator<Item = u128> {
        self.layouts().scan(0, |shift, (_, widths)| {
            let mask = pack([Some(0); 3], widths, *shift).clear;
            *shift += widths.into_iter().map(u32::from).sum::<u32>();
            Some(mask)
        })
    }

    /// The target and the parents of each selector that has parents.
    pub(crate) fn parent_selectors(&self) -> impl Iterator<Item = (&str, Vec<Parent>)> {
        self.themes.iter().flat_map(|theme| theme.rules.parent_selectors())
    }

    /// The last words of all selectors. A scope has the choices of the longest one that covers it.
    pub(crate) fn targets(&self) -> BTreeSet<&str> {
        self.themes.iter().flat_map(|theme| theme.rules.targets()).collect()
    }

    /// The runtime's style of this name for these themes. It borrows nothing, so each distinct one is leaked once.
    pub(crate) fn style(&self, name: &str) -> &'static ThemedStyle {
        type Styles = (&'static [ThemeLayout], BTreeMap<String, &'static ThemedStyle>);
        static LEAKED: Mutex<BTreeMap<String, Styles>> = Mutex::new(BTreeMap::new());
        let mut leaked = LEAKED.lock().unwrap_or_else(PoisonError::into_inner);
        let (themes, styles) =
            leaked.entry(self.layouts().map(|(id, _)| id).collect()).or_insert_with(|| {
                let layouts =
                    self.layouts().map(|(id, widths)| ThemeLayout { id: id.to_owned().leak(), widths });
                (layouts.collect::<Vec<_>>().leak(), BTreeMap::new())
            });
        styles
            .entry(name.to_owned())
            .or_insert_with(|| Box::leak(Box::new(ThemedStyle { name: name.to_owned().leak(), themes })))
    }
}

/// The change that writes `indices` into fields of these widths, of which the first starts at bit `shift`.
fn pack(indices: Indices, widths: [u8; 3], mut shift: u32) -> Change {
    let mut change = Change::default();
    for (index, width) in indices.into_iter().zip(widths) {
        if let Some(index) = index {
            change.clear |= ((1 << width) - 1) << shift;
            change.set |= u128::from(index) << shift;
        }
        shift += u32::from(width);
    }
    change
}
