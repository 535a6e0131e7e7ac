//! Why a regex was refused.

use std::fmt;
use std::ops::Range;

/// A regex that cannot be used.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Error {
    /// Whose fault it is.
    pub kind: ErrorKind,
    /// The offending bytes of the source.
    pub range: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub advice: String,
    /// The steps that parsing took before it failed, as [`Regex::weight`](super::Regex::weight) counts them.
    pub weight: usize,
}

/// The three reasons for an [`Error`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum ErrorKind {
    /// The dialect's own engine refuses it too.
    Invalid,
    /// That engine takes it, but we could not give it the same meaning.
    Unsupported,
    /// It is past one of the stated limits.
    Limit,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, range: Range<usize>, message: &str, advice: &str) -> Self {
        Self { kind, range, message: message.to_owned(), advice: advice.to_owned(), weight: 0 }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
