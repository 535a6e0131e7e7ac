//! The steps of VS Code's TextMate engine, for generated code.
//!
//! Generated code gives the rules, a function for each regex, and [`Sieve`]s that say where each is worth trying.
//! The [`Scanner`] keeps a stack of open rules. It seeks the leftmost place where a rule of the innermost one
//! matches, paints that match group by group, and opens or closes a frame.

mod carried;
mod engine;
mod groups;
mod lookout;
mod looks;
mod name;
mod rules;
mod scanner;
mod search;
mod shade;
mod sieve;
mod stack;
mod steps;
mod stops;

pub use carried::Carried;
pub use lookout::LONG_WORD;
pub use looks::{Choice, Looks};
pub use name::{Case, Name, Part};
pub use rules::{Body, Capture, Closing, Definition, Delimiter, Injection, List, Syntax};
pub use scanner::{Scanner, scopes};
pub use shade::{Effect, Path, Zone, satisfies};
pub use sieve::{Candidates, Needs, Onward, Sieve, Table};
pub use stack::Array;
pub use stops::Stops;

use super::Budget;
use super::regex::Subject;

/// How many captures with patterns can be tokenized inside one another.
pub const MOST_NESTING: usize = 8;

/// How many rules a grammar's code can have. `State` keeps a rule's number and two flags in two bytes.
pub const MOST_RULES: usize = (1 << 14) - 1;

/// The work that a line of `length` bytes may cost.
///
/// Real grammars have many regexes that start with `\s*`, and each is tried at every blank. So a deeply indented
/// line gets steps by the square of its length. The cap on that keeps time linear in the text.
#[inline]
#[must_use]
pub const fn line_budget(length: usize) -> Budget {
    /// Enough for minified JavaScript at 20,000 characters a line, beyond which VS Code colours nothing.
    const STEPS_PER_BYTE: usize = 512;
    const LONGEST_SQUARED: usize = 256;
    const STEPS_PER_SQUARE: usize = 32;
    let side = if length < LONGEST_SQUARED { length } else { LONGEST_SQUARED };
    let base = Budget::BASE + STEPS_PER_SQUARE * side * side;
    Budget::new(length.saturating_mul(STEPS_PER_BYTE).saturating_add(base))
}

/// A line less its LF or CRLF.
#[inline]
#[must_use]
pub const fn without_terminator(line: &[u8]) -> &[u8] {
    match line {
        [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text => text,
    }
}

/// Whether a regex that needs the start of a search is tried at `at`, in a search that began at `pos`.
#[inline]
#[must_use]
pub const fn is_tried_at_search_start(subject: &Subject<'_>, pos: usize, at: usize) -> bool {
    /// From this length on, VS Code searches in another way, which tries such a regex everywhere.
    const LONG_SUBJECT: usize = 1000;
    at == pos || at > subject.text.len() || subject.end() >= LONG_SUBJECT
}
