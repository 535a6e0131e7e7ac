//! The constant data that generated code describes a grammar with.

use super::{Array, Bytes, Effect, Filter, Name};
use crate::support::regex::{Attempt, Place};

/// A grammar. Generated code implements this for an enum of its rules.
pub trait Syntax: Copy + 'static {
    /// Room for the root's frame, for as many as can be open above it, and for one that is being refused.
    type Frames<T: Copy>: Array<T>;
    /// Room for the names of the open frames and of the groups being painted.
    type Layers<T: Copy>: Array<T>;
    /// Room for the scans that wait while a capture with patterns is tokenized.
    type Scans<T: Copy>: Array<T>;
    /// Room for the groups of the latest match, and of the matches that wait.
    type Groups: Array<Place>;
    /// Room for the captured text that open frames keep.
    type Kept: Array<u8>;
    /// A bit for each path that an injection's selector asks about.
    type Paths: Array<u32>;

    /// The `scopeName`.
    const SCOPE: &'static Name;
    /// The top level.
    const TOP: &'static Body<Self>;
    /// Every rule, at its [number](Self::number).
    const RULES: &'static [&'static Definition<Self>];
    /// How many entries of [`Self::Groups`] one attempt may write.
    const MOST_GROUPS: usize;
    /// At most 64, in the order in which they are tried.
    const INJECTIONS: &'static [Injection<Self>] = &[];
    /// For names that take text from groups: every pattern that has an effect, sorted.
    const EFFECTS: &'static [(&'static str, &'static Effect)] = &[];

    /// The rule's index in [`Self::RULES`].
    fn number(self) -> u16;
}

/// A `match` rule, or a `begin` rule with its body.
#[derive(Debug)]
pub struct Definition<S: Syntax> {
    /// The scopes of the match, or of all from `begin` to `end`.
    pub name: Option<&'static Name>,
    /// The `match` or `begin`.
    pub opener: Delimiter<S>,
    /// What a `begin` opens.
    pub body: Option<&'static Body<S>>,
}

/// The function for a regex. It gives the end of the match that starts at an offset.
type Pattern = fn(&mut Attempt<'_>, usize) -> Option<usize>;

/// A regex with its captures.
#[derive(Debug)]
pub struct Delimiter<S: Syntax> {
    pub(super) pattern: Pattern,
    pub(super) filter: &'static Filter,
    pub(super) groups: &'static [u16],
    pub(super) captures: &'static [Capture<S>],
    pub(super) needs_search_start: bool,
}

impl<S: Syntax> Delimiter<S> {
    /// An invalid regex, which never matches.
    pub const NEVER: Self = Self::new(|_, _| None);

    /// A regex that reports no group.
    #[must_use]
    pub const fn new(pattern: Pattern) -> Self {
        Self { pattern, filter: &Filter::ANY, groups: &[], captures: &[], needs_search_start: false }
    }

    /// In a short line, tries the regex only where a search begins or ends. Oniguruma does that with `(?<=:).*`.
    #[must_use]
    pub const fn at_search_start(self) -> Self {
        Self { needs_search_start: true, ..self }
    }

    /// Tries the regex only where this filter passes.
    #[must_use]
    pub const fn only(self, filter: &'static Filter) -> Self {
        Self { filter, ..self }
    }

    /// Gives the numbers of the groups that the function reports, in rising order. Group 0 is among them only if
    /// a name takes its text, or `\K` moves its start.
    #[must_use]
    pub const fn reports(self, groups: &'static [u16]) -> Self {
        Self { groups, ..self }
    }

    /// Gives the table of captures, in the order of their groups.
    #[must_use]
    pub const fn captures(self, captures: &'static [Capture<S>]) -> Self {
        Self { captures, ..self }
    }
}

/// How one group of a match is painted.
#[derive(Debug)]
pub struct Capture<S: Syntax> {
    pub(super) group: u16,
    pub(super) name: Option<&'static Name>,
    pub(super) body: Option<&'static Body<S>>,
}

impl<S: Syntax> Capture<S> {
    /// A group that gets scopes.
    #[must_use]
    pub const fn named(group: u16, name: &'static Name) -> Self {
        Self { group, name: Some(name), body: None }
    }

    /// A group that gets nothing. It still counts, since painting never goes back to an earlier place.
    #[must_use]
    pub const fn unnamed(group: u16) -> Self {
        Self { group, name: None, body: None }
    }

    /// Has the group's text tokenized again, with the rules of `body`.
    #[must_use]
    pub const fn with(self, body: &'static Body<S>) -> Self {
        Self { body: Some(body), ..self }
    }
}

/// What holds inside a frame: between `begin` and `end`, in a capture with patterns, or at the top level.
#[derive(Debug)]
pub struct Body<S: Syntax> {
    pub(super) list: &'static List<S>,
    pub(super) content_name: Option<&'static Name>,
    pub(super) closing: Closing<S>,
    pub(super) kept: &'static [u16],
}

/// When a frame closes.
#[derive(Debug)]
pub enum Closing<S: Syntax> {
    /// Only with the text, or with the group that it is for.
    Never,
    /// At `end`, which is tried before the body's rules, and can start at these bytes.
    End(Delimiter<S>, Bytes),
    /// The same, but `end` is tried after the rules.
    EndLast(Delimiter<S>, Bytes),
    /// At the first line on which `while` is not found. It can start at these bytes.
    While(Delimiter<S>, Bytes),
}

impl<S: Syntax> Body<S> {
    /// A body that has only rules.
    #[must_use]
    pub const fn new(list: &'static List<S>) -> Self {
        Self { list, content_name: None, closing: Closing::Never, kept: &[] }
    }

    /// Gives the `contentName`.
    #[must_use]
    pub const fn named(self, name: &'static Name) -> Self {
        Self { content_name: Some(name), ..self }
    }

    /// Gives the `end` or `while`.
    #[must_use]
    pub const fn until(self, closing: Closing<S>) -> Self {
        Self { closing, ..self }
    }

    /// Has the frame keep the texts of these groups of `begin`: first those that are pasted into its `end` or
    /// `while`, and then those in its names.
    #[must_use]
    pub const fn keeps(self, kept: &'static [u16]) -> Self {
        Self { kept, ..self }
    }
}

/// Rules in the order in which they are tried.
#[derive(Debug)]
pub struct List<S: Syntax> {
    /// The rules that can start at a byte.
    pub at_byte: fn(u8) -> &'static [S],
    /// The rules that can match where the subject ends.
    pub at_end: &'static [S],
    /// The bytes at which some rule can start, apart from rules that match only where a search begins.
    pub stops: Bytes,
}

impl<S: Syntax> List<S> {
    /// No rules.
    pub const EMPTY: Self = Self { at_byte: |_| &[], at_end: &[], stops: Bytes::NONE };
}

/// Rules that join those of any frame whose scopes a selector accepts.
#[derive(Debug)]
pub struct Injection<S: Syntax> {
    /// The selector, given the paths that the scopes satisfy.
    pub accepts: fn(&[u32]) -> bool,
    /// Whether it beats the frame's own rules and `end` at the same place.
    pub comes_first: bool,
    /// The rules.
    pub list: &'static List<S>,
}
