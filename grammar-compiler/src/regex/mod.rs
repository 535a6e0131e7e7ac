//! Regexes of both dialects: parsing them, matching them, and turning them into Rust.
//!
//! A parser in `dialects` gives a `tree`. `matcher` runs that tree for the interpreters, by way of a `program`. For
//! generated code, `simplify` drops what no caller can observe, `plan` proves what needs no backtracking, `dfa` takes
//! on ambiguous loops, and `emit` writes the result. `analysis` tells the rest of the compiler what it may skip.

mod analysis;
mod class;
mod cost;
mod dfa;
mod dialects;
mod emit;
mod error;
mod exercise;
mod futile;
mod integers;
mod kinds;
mod matcher;
mod next;
mod plan;
mod preview;
mod program;
mod required;
mod sample;
mod simplify;
mod slips;
mod start;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub(crate) use cost::Cost;
pub(crate) use dialects::Dialect;
use dialects::{Parsed, Syntax};
pub(crate) use emit::{Emitter, Function};
pub(crate) use error::{Error, ErrorKind};
pub(crate) use exercise::exercise_oniguruma;
use matcher::Shortcuts;
pub(crate) use matcher::{Match, Matcher};
pub(crate) use preview::{Onward, Preview};
use program::Program;
pub(crate) use slips::BackwardTest;
pub(crate) use start::Places;
use tree::{Assertion, Node};

/// A parsed regex. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Regex(Arc<Inner>);

struct Inner {
    source: String,
    syntax: Syntax,
    /// Whether it must match all of the subject.
    whole: bool,
    tree: Node,
    group_count: usize,
    slots: Vec<Slot>,
    start_group: Option<usize>,
    work: usize,
    /// The tree with only the groups that back-references need, for analysis.
    plain: OnceLock<Node>,
    cost: OnceLock<Cost>,
    needs_search_start: OnceLock<bool>,
    program: OnceLock<(Program, Shortcuts)>,
}

/// A place in a regex for text that another regex captured.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Slot {
    /// The group of the other regex whose text fills it.
    pub group: usize,
    /// Whether it is Java's `~n`, which the caller fills with the partner of a bracket.
    pub mirrored: bool,
}

/// Fixed text.
#[derive(Clone, Debug, Default, Eq, Hash, PartialEq)]
pub(crate) struct Literal {
    /// The text, with ASCII letters in lower case if case is ignored.
    pub text: String,
    /// Whether ASCII letters match in either case.
    pub ignore_case: bool,
}

impl Regex {
    fn new(source: &str, syntax: Syntax) -> Result<Self, Error> {
        Ok(Self::of_parsed(source, syntax, false, syntax.parse(source)?))
    }

    fn of_parsed(source: &str, syntax: Syntax, whole: bool, parsed: Parsed) -> Self {
        Self(Arc::new(Inner {
            source: source.to_owned(),
            syntax,
            whole,
            tree: parsed.tree,
            group_count: parsed.group_count,
            slots: parsed.slots,
            start_group: parsed.start_group,
            work: parsed.work,
            plain: OnceLock::new(),
            cost: OnceLock::new(),
            needs_search_start: OnceLock::new(),
            program: OnceLock::new(),
        }))
    }

    /// The same regex, matching only all of the subject.
    #[must_use]
    pub(crate) fn whole(&self) -> Self {
        let mut tree = self.0.tree.clone();
        let root = if let Node::Routines(routines) = &mut tree { &mut routines[0] } else { &mut tree };
        *root = Node::Concat(vec![std::mem::replace(root, Node::EMPTY), Node::Assert(Assertion::End)]);
        let parsed = Parsed {
            tree,
            group_count: self.group_count(),
            slots: self.slots().to_vec(),
            start_group: self.start_group(),
            work: self.0.work,
        };
        Self::of_parsed(self.source(), self.0.syntax, true, parsed)
    }

    /// The same regex for a tokenizer that has no Unicode tables: it takes every character beyond ASCII for a letter
    /// without case. Characters that are written out still match only themselves.
    #[must_use]
    pub(crate) fn ascii_only(&self) -> Self {
        // The option changes only what classes hold, so what parsed before parses again.
        let regex = Self::new(self.source(), Syntax { ascii_only: true, ..self.0.syntax })
            .unwrap_or_else(|_| self.clone());
        if self.0.whole { regex.whole() } else { regex }
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.0.syntax.dialect
    }

    /// The text that was parsed.
    pub(crate) fn source(&self) -> &str {
        &self.0.source
    }

    /// Whether it was parsed to ignore case.
    pub(crate) fn ignore_case(&self) -> bool {
        self.0.syntax.ignore_case
    }

    /// The number of capturing groups, not counting the whole match.
    pub(crate) fn group_count(&self) -> usize {
        self.0.group_count
    }

    /// The hidden group that stands for `\K`. If it takes part, the reported match begins there.
    ///
    /// Hidden groups are numbered after the `group_count` that were written.
    pub(crate) fn start_group(&self) -> Option<usize> {
        self.0.start_group
    }

    /// What each slot stands for, in the order in which matching wants their texts.
    pub(crate) fn slots(&self) -> &[Slot] {
        &self.0.slots
    }

    /// A measure of the work of compiling it.
    pub(crate) fn weight(&self) -> usize {
        self.0.tree.size(false) + self.0.work
    }

    /// What the matcher runs.
    fn program(&self) -> (&Program, &Shortcuts) {
        let (program, shortcuts) = self.0.program.get_or_init(|| {
            let last_group = self.0.tree.groups().into_iter().fold(self.group_count(), usize::max);
            let program = Program::for_matcher(&self.0.tree, last_group + 1);
            let shortcuts = Shortcuts::new(&program);
            (program, shortcuts)
        });
        (program, shortcuts)
    }

    fn plain(&self) -> &Node {
        self.0.plain.get_or_init(|| simplify::simplify(&self.0.tree, &self.kept_groups(&[])))
    }

    /// The numbers of the groups that matter to a caller who wants these, in order.
    fn kept_groups(&self, wanted: &[usize]) -> Vec<usize> {
        let mut kept = self.0.tree.referenced_groups();
        kept.extend(wanted.iter().filter(|number| (1..=self.group_count()).contains(number)));
        kept.extend(self.start_group());
        let existing = self.0.tree.group_widths();
        kept.retain(|number| *number <= self.group_count() || existing.contains_key(number));
        kept.sort_unstable();
        kept.dedup();
        kept
    }

    fn identity(&self) -> (&str, Syntax, bool) {
        (self.source(), self.0.syntax, self.0.whole)
    }
}

impl PartialEq for Regex {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Regex {}

impl Hash for Regex {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Regex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/{}/{}", self.source(), if self.ignore_case() { "i" } else { "" })
    }
}
