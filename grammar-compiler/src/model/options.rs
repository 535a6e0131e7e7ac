//! What the Builder lets users choose.

use std::collections::BTreeMap;
use std::path::PathBuf;

use highlight_runtime::Kind;

use crate::diagnostics::Warning;

/// What generated code is tuned for. The colours are the same in every case.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Optimize {
    /// Speed: vector skipping and inlined keyword lookups.
    #[default]
    Speed,
    /// Flash: shared helpers and no tables but the keywords.
    Size,
    /// Nothing: each rule is tried as the editor tries it. For checking the other two.
    Off,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Level {
    Allow,
    Deny,
}

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub(crate) search_dirs: Vec<PathBuf>,
    pub(crate) optimize: Option<Optimize>,
    pub(crate) stack_depth: usize,
    pub(crate) capture_bytes: usize,
    pub(crate) levels: BTreeMap<Warning, Level>,
    pub(crate) deny_warnings: bool,
    pub(crate) lint_imports: bool,
    pub(crate) by_grammar: BTreeMap<String, GrammarOptions>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            search_dirs: Vec::new(),
            optimize: None,
            stack_depth: 64,
            capture_bytes: 64,
            levels: BTreeMap::new(),
            deny_warnings: false,
            lint_imports: false,
            by_grammar: BTreeMap::new(),
        }
    }
}

/// The options that name one grammar.
#[derive(Clone, Debug, Default)]
pub(crate) struct GrammarOptions {
    pub(crate) kinds: BTreeMap<String, Kind>,
    pub(crate) aliases: Vec<String>,
    pub(crate) file_globs: Vec<String>,
    pub(crate) first_line_globs: Vec<String>,
}
