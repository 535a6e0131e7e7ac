//! Which parts of the step logic a grammar needs.

use crate::support::{KeywordTable, Keywords};

/// What a grammar uses. The steps test these constants, so the code and tables for all else are never linked.
///
/// Generated code implements this for its `Grammar`, and sets the constants that are true.
pub trait Features: Sized + 'static {
    /// The form of its keyword tables.
    type Table: KeywordTable;

    /// Every character past ASCII is a letter with no case, and one step takes all of it.
    const ASCII_ONLY: bool = false;
    /// Some colour depends on where a word begins or ends, so letters must be told from separators.
    const WORDS: bool = false;
    /// A set has `KEYWORDS`.
    const KEYWORDS: bool = false;
    /// A set that ignores case has `KEYWORDS`.
    const KEYWORDS_IN_ANY_CASE: bool = false;
    /// Text past ASCII is compared in any case, which takes Unicode's table of upper cases.
    const UNICODE_CASE: bool = false;
    /// A set has `HIGHLIGHT_DIGITS`.
    const NUMBERS: bool = false;
    /// There is a `SPAN` or an `EOL_SPAN`.
    const SPANS: bool = false;
    /// An `END` holds `$n` or `~n`.
    const CAPTURES: bool = false;
    /// A span has `NO_WORD_BREAK`.
    const NO_WORD_BREAK: bool = false;
    /// There is a `MARK_FOLLOWING`.
    const MARK_FOLLOWING: bool = false;
    /// A set or a span has an `ESCAPE`.
    const ESCAPES: bool = false;
    /// A rule has `AT_LINE_START` or `AT_WHITESPACE_END`.
    const INDENT: bool = false;
    /// A set has a `TERMINATE`.
    const TERMINATE: bool = false;
    /// The mode may be `contextInsensitive`.
    const CONTEXT_INSENSITIVE: bool = false;
    /// A rule's regex is charged to the line's budget.
    const BUDGET: bool = false;
}

/// The features of code that does not list its own: all that format 1 could use.
#[derive(Clone, Copy, Debug)]
pub struct AllFeatures;

impl Features for AllFeatures {
    type Table = &'static Keywords;

    const WORDS: bool = true;
    const KEYWORDS: bool = true;
    const KEYWORDS_IN_ANY_CASE: bool = true;
    const UNICODE_CASE: bool = true;
    const NUMBERS: bool = true;
    const SPANS: bool = true;
    const CAPTURES: bool = true;
    const NO_WORD_BREAK: bool = true;
    const MARK_FOLLOWING: bool = true;
    const ESCAPES: bool = true;
    const INDENT: bool = true;
    const TERMINATE: bool = true;
    const CONTEXT_INSENSITIVE: bool = true;
    const BUDGET: bool = true;
}
