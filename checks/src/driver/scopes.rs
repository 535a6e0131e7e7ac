//! Lists stacks of scopes as the TextMate oracle does.

use std::fmt;
use std::ops::Range;

use highlight_runtime::Scopes;

/// The runs of one text, each with its scopes. It displays as `START<TAB>END<TAB>SCOPES`, one run a line.
#[derive(Debug, Default)]
pub struct ScopeListing(Vec<(Range<usize>, String)>);

impl ScopeListing {
    /// Adds a range, or extends the last one if that touches it and has the same scopes.
    pub fn push(&mut self, range: Range<usize>, scopes: Scopes<'_>) {
        let scopes = scopes.to_string();
        match self.0.last_mut() {
            Some((last, same)) if last.end == range.start && *same == scopes => last.end = range.end,
            _ => self.0.push((range, scopes)),
        }
    }

    /// A scope can hold captured text. A NUL in it must not be taken for the [separator](super::SEPARATOR).
    pub fn without_nul(listing: &str) -> String {
        listing.replace('\0', "%00")
    }
}

impl fmt::Display for ScopeListing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(range, scopes)| {
            let scopes = scopes.replace('\t', "%09").replace('\n', "%0a").replace('\r', "%0d");
            writeln!(formatter, "{}\t{}\t{}", range.start, range.end, Self::without_nul(&scopes))
        })
    }
}
