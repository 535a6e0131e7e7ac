//! Java 17's regexes.

mod class;
mod escape;
mod globs;
mod parser;
pub mod property;
mod source;

use super::{Dialect, Result, Syntax};
use crate::regex::Regex;
pub(super) use parser::parse;

impl Regex {
    /// Parses a Java regex, with the flag `CASE_INSENSITIVE` if `ignore_case`.
    pub(crate) fn parse(source: &str, ignore_case: bool) -> Result<Self> {
        Self::new(source, Syntax { ignore_case, ..Syntax::of(Dialect::Java) })
    }

    /// Parses a Java regex in which `$n` and `~n` are slots.
    pub(crate) fn parse_end(source: &str) -> Result<Self> {
        Self::new(source, Syntax { has_slots: true, ..Syntax::of(Dialect::Java) })
    }
}
