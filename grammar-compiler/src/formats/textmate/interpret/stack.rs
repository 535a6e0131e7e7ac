//! The interpreter's stacks of scopes and of frames.

use highlight_runtime::support::textmate::Zone;

use crate::formats::textmate::syntax::{Body, Injection, ListId, Rule, Syntax};
use crate::model::{Paint, ScopeStack};

/// A stack of scopes, with the style that it gives.
#[derive(Clone)]
pub(super) struct Scopes {
    pub(super) stack: ScopeStack,
    pub(super) paint: Paint,
    zone: Zone,
    /// Its look in each theme.
    pub(super) looks: u128,
}

impl Scopes {
    pub(super) fn root(syntax: &Syntax) -> Self {
        let empty = Self { stack: ScopeStack::default(), paint: Paint::NONE, zone: Zone::Plain, looks: 0 };
        empty.with(syntax, Some(syntax.scope.as_str()))
    }

    /// These scopes and those of `name`.
    pub(super) fn with(&self, syntax: &Syntax, name: Option<impl AsRef<str>>) -> Self {
        let scopes = name.iter().flat_map(|name| name.as_ref().split(' '));
        scopes.fold(self.clone(), |below, scope| {
            let (paint, zone) = syntax.shades.restyle((below.paint, below.zone), scope);
            let looks = syntax.shades.themes.push(below.looks, scope, below.stack.outwards());
            Self { stack: below.stack.with(scope), paint, zone, looks }
        })
    }
}

#[derive(Clone)]
pub(super) struct Frame<'s> {
    /// The rule that opened it. The root's frame has none, nor has that of a capture with patterns.
    pub(super) opener: Option<(&'s Rule, &'s Body)>,
    pub(super) list: ListId,
    /// The scopes of its delimiters.
    pub(super) outer: Scopes,
    /// The scopes of its body.
    pub(super) inner: Scopes,
    /// The injections whose selectors accept `inner`.
    pub(super) injections: Vec<&'s Injection>,
    /// The texts of `begin` that are pasted into its `end` or `while`.
    pub(super) slots: Vec<Vec<u8>>,
    /// How many bytes of captured text generated code would keep for it and the frames beneath.
    pub(super) kept_bytes: usize,
    /// Where the search that found its `begin` started, if that was on this line.
    pub(super) entry: Option<usize>,
    /// Whether its `begin` consumed the LF, which makes `\G` hold at the start of each later line.
    pub(super) consumed_line_feed: bool,
}

impl<'s> Frame<'s> {
    /// A frame that has only a list and scopes.
    pub(super) fn bare(syntax: &'s Syntax, list: ListId, scopes: Scopes) -> Self {
        Self {
            opener: None,
            list,
            injections: injections_for(syntax, &scopes),
            outer: scopes.clone(),
            inner: scopes,
            slots: Vec::new(),
            kept_bytes: 0,
            entry: None,
            consumed_line_feed: false,
        }
    }

    pub(super) fn drop_content_name(&mut self, syntax: &'s Syntax) {
        self.inner = self.outer.clone();
        self.injections = injections_for(syntax, &self.inner);
    }
}

fn injections_for<'s>(syntax: &'s Syntax, scopes: &Scopes) -> Vec<&'s Injection> {
    if syntax.injections.is_empty() {
        return Vec::new();
    }
    let stack = scopes.stack.to_vec();
    syntax.injections.iter().filter(|injection| injection.selector.accepts(&stack)).collect()
}
