//! Java 17's regexes, as jEdit uses them: anchored at the start of a subject that is the rest of a line.
//!
//! `parse` gives a tree. `matcher` runs it plainly, by way of a `program`. For generated code, `simplify`
//! drops what no caller can observe, `plan` proves what needs no backtracking, `dfa` takes on ambiguous
//! loops, and `emit` prints the result. `analysis` tells the rest of the compiler what it may skip.

mod analysis;
mod class;
mod cost;
mod dfa;
mod dialects;
mod emit;
mod error;
mod matcher;
mod next;
mod plan;
mod program;
mod sample;
mod simplify;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use highlight_runtime::support::Budget;

pub(crate) use cost::Cost;
use dialects::Parsed;
pub(crate) use emit::{Emitter, Function};
pub(crate) use error::{Error, ErrorKind};
pub(crate) use matcher::Match;
use program::Program;
use tree::{Assertion, Node};

/// A parsed regex. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Regex(Arc<Inner>);

struct Inner {
    source: String,
    ignore_case: bool,
    /// Whether it must match all of the subject.
    whole: bool,
    tree: Node,
    group_count: usize,
    slots: Vec<Slot>,
    start_group: Option<usize>,
    /// The tree with only the groups that back-references need, for analysis.
    plain: OnceLock<Node>,
    cost: OnceLock<Cost>,
    program: OnceLock<Program>,
}

/// A `$n` or `~n` in a dynamic END.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Slot {
    /// The group of BEGIN that fills it.
    pub group: usize,
    /// Whether it is `~n`, which the caller fills with the partner of a bracket.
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
    fn new(source: &str, ignore_case: bool, whole: bool, parsed: Parsed) -> Self {
        Self(Arc::new(Inner {
            source: source.to_owned(),
            ignore_case,
            whole,
            tree: parsed.tree,
            group_count: parsed.group_count,
            slots: parsed.slots,
            start_group: parsed.start_group,
            plain: OnceLock::new(),
            cost: OnceLock::new(),
            program: OnceLock::new(),
        }))
    }

    /// The same regex, matching only all of the subject.
    #[must_use]
    pub(crate) fn whole(&self) -> Self {
        let tree = Node::Concat(vec![self.0.tree.clone(), Node::Assert(Assertion::End)]);
        let parsed = Parsed {
            tree,
            group_count: self.group_count(),
            slots: self.slots().to_vec(),
            start_group: self.start_group(),
        };
        Self::new(self.source(), self.ignore_case(), true, parsed)
    }

    /// The text that was parsed.
    pub(crate) fn source(&self) -> &str {
        &self.0.source
    }

    /// Whether it was parsed to ignore case.
    pub(crate) fn ignore_case(&self) -> bool {
        self.0.ignore_case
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
        self.0.tree.size(false) + self.0.tree.range_count() / 8
    }

    /// Matches at the start of `subject`, which holds no line feed. Fails once `budget` is spent.
    pub(crate) fn match_start(&self, subject: &[u8], slots: &[&[u8]], budget: &mut Budget) -> Option<Match> {
        let program =
            self.0.program.get_or_init(|| Program::backtracking(&self.0.tree, self.group_count() + 1));
        matcher::run(program, subject, slots, budget)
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

    fn identity(&self) -> (&str, bool, bool, &[Slot]) {
        (self.source(), self.ignore_case(), self.0.whole, self.slots())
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
