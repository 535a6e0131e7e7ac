//! What the Builder lets users choose.

use std::collections::{BTreeMap, BTreeSet};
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
    /// Flash: shared helpers, and compact keyword tables.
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
    /// Each format has a default of its own.
    pub(crate) capture_bytes: Option<usize>,
    /// Whether `Builder::grammar_dir` takes TextMate grammars.
    pub(crate) textmate_in_dirs: bool,
    /// Grammars that are injected into every TextMate grammar.
    pub(crate) injections: Vec<PathBuf>,
    /// The only scopes whose includes are followed, if the user named any.
    pub(crate) followed_scopes: Option<BTreeSet<String>>,
    /// Where the grammars of some scopes are, as an editor's extensions say. These come before any folder.
    pub(crate) scope_files: BTreeMap<String, PathBuf>,
    /// Each theme's name and file.
    pub(crate) themes: Vec<(String, PathBuf)>,
    pub(crate) ascii_only: bool,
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
            capture_bytes: None,
            textmate_in_dirs: false,
            injections: Vec::new(),
            followed_scopes: None,
            scope_files: BTreeMap::new(),
            themes: Vec::new(),
            ascii_only: false,
            levels: BTreeMap::new(),
            deny_warnings: false,
            lint_imports: false,
            by_grammar: BTreeMap::new(),
        }
    }
}

impl Options {
    /// Whether an include of another TextMate grammar is followed.
    pub(crate) fn follows(&self, scope: &str) -> bool {
        self.followed_scopes.as_ref().is_none_or(|followed| followed.contains(scope))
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
