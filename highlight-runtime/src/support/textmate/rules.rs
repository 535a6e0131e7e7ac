//! The constant data that generated code describes a grammar with.

use core::ops::Range;

use super::{Array, Candidates, Choice, Effect, Looks, Name, Stops};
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
    /// A bit for each path that the selector of an injection or a theme asks about.
    type Paths: Array<u32>;
    /// An integer that holds a token's look in each theme.
    type Looks: Looks;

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
    /// Where the rules of any injection can start.
    const INJECTED_STOPS: &'static Stops = &Stops::NONE;
    /// For names that take text from groups: every pattern that has an effect, sorted.
    const EFFECTS: &'static [(&'static str, &'static Effect)] = &[];

    /// What scopes do to the looks. It is empty if the grammar was compiled with no theme.
    const CHOICES: &'static [Choice<Self::Looks>] = &[];
    /// The bits of the paths that end in `>`, which hold only until the next scope is pushed.
    const DIRECT_PATHS: Range<u16> = 0..0;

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
    /// The regex.
    pub pattern: Pattern,
    /// The numbers of the groups that `pattern` reports, in rising order. Group 0 is among them only if a name takes
    /// its text, or `\K` moves its start.
    pub groups: &'static [u16],
    /// In the order of their groups.
    pub captures: &'static [Capture<S>],
    /// Whether, in a short line, it is tried only where a search begins or ends. Oniguruma does that with `(?<=:).*`.
    pub needs_search_start: bool,
}

impl<S: Syntax> Delimiter<S> {
    /// A regex that never matches, with no captures.
    pub const PLAIN: Self =
        Self { pattern: |_, _| None, groups: &[], captures: &[], needs_search_start: false };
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
    /// The rules.
    pub list: &'static List<S>,
    /// Where one of them or the `end` can start.
    pub stops: &'static Stops,
    /// The scopes of the text between the delimiters.
    pub content_name: Option<&'static Name>,
    /// The `end` or `while`.
    pub closing: Closing<S>,
    /// The groups of `begin` whose texts the frame keeps: first those that are pasted into its `end` or `while`, and
    /// then those in its names.
    pub kept: &'static [u16],
}

impl<S: Syntax> Body<S> {
    /// No rules, no name and no end.
    pub const PLAIN: Self =
        Self { list: &[], stops: &Stops::NONE, content_name: None, closing: Closing::Never, kept: &[] };
}

/// When a frame closes. Each delimiter comes with its bit of a sieve.
#[derive(Debug)]
pub enum Closing<S: Syntax> {
    /// Only with the text, or with the group that it is for.
    Never,
    /// At `end`, which is tried before the body's rules.
    End(&'static Delimiter<S>, Candidates<S>),
    /// At `end`, which is tried after them.
    EndLast(&'static Delimiter<S>, Candidates<S>),
    /// At the first line on which `while` is not found.
    While(&'static Delimiter<S>, Candidates<S>, &'static Stops),
}

/// Rules in the order in which they are tried.
pub type List<S> = [Candidates<S>];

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
