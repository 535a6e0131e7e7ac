//! Writes what each scope does to a token's look in the Builder's themes.
//!
//! A selector such as `meta.tag > string` depends on the scopes beneath. The engine never walks down its stack
//! to find out. It keeps a bit for each *path*, which is any outer part of a selector's parents, and updates those
//! bits on every push.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::diagnostics::{Problem, limits};
use crate::emit::{Output, layout, literal};
use crate::formats::textmate::shades::prefixes;
use crate::formats::textmate::syntax::Syntax;
use crate::themes::{Change, Parent, ThemeSet};

pub(super) struct LookWriter<'s> {
    themes: &'s ThemeSet,
    /// The paths that the grammar can satisfy. Those that end in `>` come first.
    paths: Vec<Vec<Parent>>,
    /// The bit of the first path. Those of injections come before it.
    first_bit: usize,
    bits: HashMap<Vec<Parent>, usize>,
    /// The indices of the paths that end in each pattern.
    by_last_pattern: HashMap<String, Vec<usize>>,
    /// The lines of `CHOICES`, how many entries they hold, and where each distinct list of them is.
    rows: Vec<String>,
    count: usize,
    places: HashMap<Vec<Choice>, Range<usize>>,
}

/// The runtime's `Choice`.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct Choice {
    /// The bit of the path that must be satisfied, and the bits of the theme that this then decides.
    condition: Option<(usize, u128)>,
    change: Change,
}

impl<'s> LookWriter<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Result<Self, Problem> {
        let (themes, first_bit) = (&syntax.shades.themes, syntax.shades.paths.len());
        let mut paths = BTreeSet::new();
        let possible = if themes.is_empty() { None } else { possible_patterns(syntax) };
        let is_possible = |pattern: &str| possible.as_ref().is_none_or(|possible| possible.contains(pattern));
        for (target, parents) in themes.parent_selectors() {
            if is_possible(target) && parents.iter().all(|parent| is_possible(&parent.pattern)) {
                paths.extend((1..=parents.len()).map(|length| parents[..length].to_vec()));
            }
            if paths.len() > limits::THEME_PATHS {
                let message = format!(
                    "the themes are over the limit of {} distinct parent selectors",
                    limits::THEME_PATHS
                );
                return Err(Problem::error(message).help("compile fewer themes with the grammar"));
            }
        }
        let mut paths: Vec<Vec<Parent>> = paths.into_iter().collect();
        paths.sort_by_key(|path| !is_direct(path));
        let bits = paths.iter().cloned().zip(first_bit..).collect();
        let mut by_last_pattern: HashMap<_, Vec<_>> = HashMap::new();
        for (index, last) in paths.iter().filter_map(|path| path.last()).enumerate() {
            by_last_pattern.entry(last.pattern.clone()).or_default().push(index);
        }
        Ok(Self {
            themes,
            paths,
            first_bit,
            bits,
            by_last_pattern,
            rows: Vec::new(),
            count: 0,
            places: HashMap::new(),
        })
    }

    /// How many bits the paths of injections and of themes take.
    pub(super) fn path_bits(&self) -> usize {
        self.first_bit + self.paths.len()
    }

    /// Whether a path ends in `>`. Then even a scope with no effect must be pushed, since it comes between.
    pub(super) fn has_direct_paths(&self) -> bool {
        self.paths.first().is_some_and(|path| is_direct(path))
    }

    /// Every pattern that a scope is compared with.
    pub(super) fn patterns(&self) -> impl Iterator<Item = String> {
        self.themes.targets().into_iter().map(str::to_owned).chain(self.by_last_pattern.keys().cloned())
    }

    /// The bits of the paths whose last pattern covers a scope, each with that of the path without that pattern.
    pub(super) fn completed_paths(&self, scope: &str) -> impl Iterator<Item = (usize, Option<usize>)> {
        let indices = prefixes(scope).filter_map(|pattern| self.by_last_pattern.get(pattern)).flatten();
        indices.map(|&index| {
            let path = &self.paths[index];
            (self.first_bit + index, self.bits.get(&path[..path.len() - 1]).copied())
        })
    }

    /// A path as a selector writes it.
    pub(super) fn path_text(&self, bit: usize) -> String {
        let word =
            |parent: &Parent| format!("{}{}", parent.pattern, if parent.is_direct { " >" } else { "" });
        self.paths[bit - self.first_bit].iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Each theme's choices that have parents, best first, and then all themes' choices that have none, as one.
    pub(super) fn choices(&self, scope: &str) -> Vec<Choice> {
        let (mut all, mut otherwise) = (Vec::new(), Change::default());
        for (mut choices, theme) in self.themes.choices(scope).into_iter().zip(self.themes.masks()) {
            let plain = choices.pop().map(|last| last.change).unwrap_or_default();
            choices.retain(|choice| self.bits.contains_key(&choice.parents));
            while choices.pop_if(|last| last.change == plain).is_some() {}
            all.extend(choices.iter().map(|choice| Choice {
                condition: Some((self.bits[&choice.parents], theme)),
                change: choice.change,
            }));
            otherwise = Change { clear: otherwise.clear | plain.clear, set: otherwise.set | plain.set };
        }
        all.extend((otherwise.clear != 0).then_some(Choice { condition: None, change: otherwise }));
        all
    }

    /// The call that gives an `Effect` these choices, which are added to the table if they are new.
    pub(super) fn call(&mut self, pattern: &str, choices: &[Choice]) -> TokenStream {
        if choices.is_empty() {
            return TokenStream::new();
        }
        if !self.places.contains_key(choices) {
            self.rows.extend(layout::comment_lines(&format!("{}: {pattern}", self.count)));
            for &Choice { condition, change } in choices {
                let [clear, set] = [change.clear, change.set].map(literal::hex);
                let row = match condition {
                    None => format!("Choice::always({clear}, {set}),"),
                    Some((bit, theme)) => {
                        let why =
                            layout::comment_lines(&format!("in {}", self.path_text(bit))).swap_remove(0);
                        format!("Choice::inside({bit}, {}, {clear}, {set}), {why}", literal::hex(theme))
                    }
                };
                self.rows.push(row);
            }
            self.places.insert(choices.to_vec(), self.count..self.count + choices.len());
            self.count += choices.len();
        }
        let [start, end] = [self.places[choices].start, self.places[choices].end].map(literal::number);
        quote!(.chooses(#start, #end))
    }

    /// The items of `impl Syntax` that are about themes.
    pub(super) fn syntax_items(&self) -> TokenStream {
        let looks = self.integer();
        if self.themes.is_empty() {
            return quote!(type Looks = #looks;);
        }
        let direct =
            self.first_bit..self.first_bit + self.paths.iter().filter(|path| is_direct(path)).count();
        let [start, end] = [direct.start, direct.end].map(literal::number);
        let direct = self
            .has_direct_paths()
            .then(|| quote!(const DIRECT_PATHS: core::ops::Range<u16> = #start..#end;));
        quote! {
            type Looks = #looks;
            const CHOICES: &'static [Choice<#looks>] = &CHOICES;
            #direct
        }
    }

    /// The narrowest type that holds a look in every theme.
    fn integer(&self) -> proc_macro2::Ident {
        format_ident!("u{}", self.themes.width().next_power_of_two().max(8))
    }

    pub(super) fn finish(self, out: &mut Output<'_>) -> Result<(), Problem> {
        out.carry_looks(self.integer(), self.themes.layouts());
        if self.themes.is_empty() {
            return Ok(());
        } else if self.count > limits::THEME_CHOICES {
            let message = format!(
                "the themes make over the limit of {} choices for the grammar's scopes",
                limits::THEME_CHOICES
            );
            return Err(Problem::error(message).help("compile fewer themes with the grammar"));
        }
        out.import("textmate::Choice");
        out.heading("Themes");
        out.note(GUIDE);
        let (looks, count, rows) = (self.integer(), literal::number(self.count), layout::rows(&self.rows));
        out.item(quote!(static CHOICES: [Choice<#looks>; #count] = [#rows];));
        Ok(())
    }
}

const GUIDE: &str = "\
    A token's looks are one integer, which holds indices into each theme's palette. Pushing a scope goes through its
    range of `CHOICES`. Each gives the bits to clear and to set, perhaps only if a path holds, and for each theme the
    first that applies is taken.";

fn is_direct(path: &[Parent]) -> bool {
    path.last().is_some_and(|last| last.is_direct)
}

/// The patterns that cover some scope of the grammar. `None` if a name takes text from a group, and so could make
/// any scope.
fn possible_patterns(syntax: &Syntax) -> Option<BTreeSet<&str>> {
    let mut patterns = BTreeSet::new();
    for name in syntax.rules.iter().flat_map(|rule| rule.names()).chain([&syntax.scope]) {
        if !name.parts().is_empty() {
            return None;
        }
        patterns.extend(name.as_str().split(' ').flat_map(prefixes));
    }
    Some(patterns)
}
