//! What pushing a scope changes.
//!
//! Stacks of scopes are endless, so nothing lists them. Instead each stack has a *shade*: the little about it that
//! matters, which is its style and the selector paths that it satisfies. A shade follows from that of the stack
//! beneath and the *effect* of the scope on top.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use highlight_runtime::Kind;
use highlight_runtime::support::textmate::Zone;

use super::kinds;
use super::name::Name;
use super::selector::covers;
use super::syntax::Injection;
use crate::model::{Compilation, Paint};
use crate::themes::ThemeSet;

#[derive(Debug)]
pub(super) struct Shades {
    /// The conventions that the grammar's scopes can meet, by pattern.
    styles: HashMap<&'static str, StyleChange>,
    /// Every start of a path in an injection's selector: `a` and `a b` for `a b`. Each is one bit of a shade.
    pub(super) paths: Vec<Vec<String>>,
    /// The themes whose looks a shade has too.
    pub(super) themes: ThemeSet,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct StyleChange {
    pub(super) paint: Paint,
    /// The innermost zone in which it applies.
    pub(super) reach: Zone,
    /// The zone that the text is in afterwards.
    pub(super) zone: Zone,
}

#[derive(Clone, Debug, Default, Eq, Hash, PartialEq)]
pub(super) struct Effect {
    pub(super) style: Option<StyleChange>,
    /// The paths that end in a pattern that covers the scope, each with the path that must be satisfied before it.
    pub(super) paths: Vec<(usize, Option<usize>)>,
}

impl Shades {
    pub(super) fn new<'a>(
        names: impl Iterator<Item = &'a Name>,
        injections: &[Injection],
        compilation: &mut Compilation,
    ) -> Self {
        let conventions: BTreeMap<_, _> = kinds::conventions().map(|each| (each.pattern, each)).collect();
        let mut used = BTreeSet::new();
        for name in names {
            // Text from a group can make any scope.
            if !name.parts().is_empty() {
                used.extend(conventions.keys().copied());
                break;
            }
            let longest = |scope| prefixes(scope).find_map(|prefix| conventions.get(prefix));
            used.extend(name.as_str().split(' ').filter_map(longest).map(|convention| convention.pattern));
        }

        let palette = &mut compilation.palette;
        palette.set_default(kinds::DEFAULT_STYLE, None);
        let change = |pattern| {
            let convention = conventions[pattern];
            let paint = if convention.kind == Kind::Text {
                Paint::NONE
            } else {
                palette.paint(pattern, None, convention.kind)
            };
            (pattern, StyleChange { paint, reach: convention.reach, zone: convention.zone() })
        };
        let styles = used.into_iter().map(change).collect();

        let whole_paths = injections.iter().flat_map(|injection| injection.selector.paths());
        let paths: BTreeSet<_> =
            whole_paths.flat_map(|path| (1..=path.len()).map(|length| path[..length].to_vec())).collect();
        Self { styles, paths: paths.into_iter().collect(), themes: ThemeSet::default() }
    }

    pub(super) fn style_change(&self, scope: &str) -> Option<StyleChange> {
        prefixes(scope).find_map(|prefix| self.styles.get(prefix)).copied()
    }

    pub(super) fn effect(&self, scope: &str) -> Effect {
        let ends_here = |path: &[String]| path.last().is_some_and(|pattern| covers(pattern, scope));
        let paths = self.paths.iter().enumerate().filter(|(_, path)| ends_here(path));
        let paths = paths.map(|(bit, path)| (bit, self.bit(&path[..path.len() - 1])));
        Effect { style: self.style_change(scope), paths: paths.collect() }
    }

    /// The bit that says whether a stack satisfies `path`.
    pub(super) fn bit(&self, path: &[String]) -> Option<usize> {
        self.paths.binary_search_by(|known| known.as_slice().cmp(path)).ok()
    }

    /// Every pattern that an effect depends on, sorted. A scope has the effect of the longest one that covers it.
    pub(super) fn patterns(&self) -> BTreeSet<&str> {
        self.styles.keys().copied().chain(self.paths.iter().flatten().map(String::as_str)).collect()
    }

    /// The paint of text that has only the scopes of `name`.
    pub(super) fn paint_of(&self, name: Option<&Name>) -> Paint {
        let scopes = name.into_iter().flat_map(|name| name.as_str().split(' '));
        scopes.fold((Paint::NONE, Zone::Plain), |style, scope| self.restyle(style, scope)).0
    }

    /// The paint and zone after pushing `scope`.
    pub(super) fn restyle(&self, (paint, zone): (Paint, Zone), scope: &str) -> (Paint, Zone) {
        let change = self.style_change(scope).filter(|change| zone <= change.reach);
        change.map_or((paint, zone), |change| (change.paint, change.zone))
    }
}

/// The patterns that cover a scope, longest first.
pub(super) fn prefixes(scope: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(scope), |prefix| Some(prefix.rsplit_once('.')?.0))
}
