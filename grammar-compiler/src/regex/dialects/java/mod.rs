//! Java 17's regexes.

mod class;
mod escape;
mod globs;
mod parser;
pub mod property;
mod source;

use crate::regex::{Error, Regex};

impl Regex {
    /// Parses a Java regex, with the flag `CASE_INSENSITIVE` if `ignore_case`.
    pub(crate) fn parse(source: &str, ignore_case: bool) -> Result<Self, Error> {
        Ok(Self::new(source, ignore_case, false, parser::parse(source, ignore_case, false)?))
    }

    /// Parses a Java regex in which `$n` and `~n` are slots.
    pub(crate) fn parse_end(source: &str) -> Result<Self, Error> {
        Ok(Self::new(source, false, false, parser::parse(source, false, true)?))
    }
}
