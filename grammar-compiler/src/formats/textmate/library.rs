//! Finds and reads the grammars that one grammar includes.
//!
//! The editor loads a grammar only if an include of it can be reached through `patterns` and `injections`. One
//! that is named only in a table of captures counts as missing, so the walk here must be the same.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use aho_corasick::AhoCorasick;

use super::read::{self, GrammarFile, WrittenId};
use crate::diagnostics::{Problem, limits};
use crate::documents;
use crate::files::Files;
use crate::model::Compilation;

/// An index into [`Library::files`].
pub(super) type GrammarId = usize;

/// The grammar that the user named.
pub(super) const ROOT: GrammarId = 0;

#[derive(Debug)]
pub(super) struct Library {
    pub(super) files: Vec<GrammarFile>,
    /// The grammars that the Builder injects into the root.
    pub(super) injected: Vec<GrammarId>,
    /// Each scope that was sought, and the grammar that has it.
    by_scope: HashMap<String, Option<GrammarId>>,
}

/// What the value of an `include` names.
pub(super) enum Include<'a> {
    /// `$self`
    Own,
    /// `$base`
    Base,
    /// `#entry`
    Entry(&'a str),
    /// `scope` or `scope#entry`
    Foreign { scope: &'a str, entry: Option<&'a str> },
}

impl<'a> Include<'a> {
    pub(super) fn parse(value: &'a str) -> Self {
        match value.split_once('#') {
            None if value == "$self" => Self::Own,
            None if value == "$base" => Self::Base,
            None => Self::Foreign { scope: value, entry: None },
            Some(("", entry)) => Self::Entry(entry),
            Some((scope, entry)) => {
                Self::Foreign { scope, entry: Some(entry).filter(|entry| !entry.is_empty()) }
            }
        }
    }
}

impl Library {
    pub(super) fn load(path: &Path, bytes: Vec<u8>, compilation: &mut Compilation) -> Result<Self, Problem> {
        let own_folder = path.parent().unwrap_or(Path::new(""));
        let folders =
            [own_folder].into_iter().chain(compilation.options.search_dirs.iter().map(PathBuf::as_path));
        let mut loader = Loader {
            library: Self { files: Vec::new(), injected: Vec::new(), by_scope: HashMap::new() },
            folders: folders.map(|folder| (folder.to_owned(), None)).collect(),
            loaded_bytes: 0,
            compilation,
        };
        loader.add(path, bytes)?;
        for path in &loader.compilation.options.injections {
            loader.inject(path)?;
        }
        loader.walk()?;
        Ok(loader.library)
    }

    /// The loaded grammar that has this `scopeName`.
    pub(super) fn find(&self, scope: &str) -> Option<GrammarId> {
        *self.by_scope.get(scope)?
    }
}

/// Whether a file's name is that of a TextMate grammar.
pub(crate) fn has_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["json", "tmLanguage", "plist"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a file has a `scopeName`, which sets a grammar apart from the other JSON files in its folder.
pub(crate) fn is_grammar(path: &Path, files: &mut Files) -> bool {
    !declared_scopes(&scope_key_finder(), path, files).is_empty()
}

fn scope_key_finder() -> AhoCorasick {
    AhoCorasick::new(["\"scopeName\"", "<key>scopeName</key>"])
        .expect("two short patterns are within its limits")
}

/// The scopes that a file may have, found without parsing it. A folder can hold hundreds of large grammars, and
/// few of them are wanted.
fn declared_scopes(finder: &AhoCorasick, path: &Path, files: &mut Files) -> Vec<String> {
    const LOOKAHEAD: usize = 400;
    // An extension's manifest names the scopes of its grammars, and is not one itself.
    let is_candidate = has_extension(path) && !path.ends_with("package.json");
    let bytes = &if is_candidate { files.read(path).unwrap_or_default() } else { Vec::new() };
    let following =
        finder.find_iter(bytes).map(|key| &bytes[key.end()..bytes.len().min(key.end() + LOOKAHEAD)]);
    let value = |following: &[u8]| {
        documents::value_after_key(path, &String::from_utf8_lossy(following))?.as_str().map(str::to_owned)
    };
    following.filter_map(value).collect()
}

/// The files of one folder, by the scopes that they may have, in the order of their names.
type Index = HashMap<String, Vec<PathBuf>>;

struct Loader<'l, 'c> {
    library: Library,
    /// Where scopes are sought, in order. A folder is read when a scope is first sought in it.
    folders: Vec<(PathBuf, Option<Index>)>,
    loaded_bytes: usize,
    compilation: &'l mut Compilation<'c>,
}

/// A rule that the walk has yet to visit.
struct Pending {
    grammar: GrammarId,
    rule: WrittenId,
    /// The rules whose repositories are in force, outermost first, apart from the grammar's own.
    repositories: Vec<WrittenId>,
}

impl Loader<'_, '_> {
    fn add(&mut self, path: &Path, bytes: Vec<u8>) -> Result<GrammarId, Problem> {
        self.loaded_bytes += bytes.len();
        if self.loaded_bytes > limits::LOADED_BYTES {
            let (path, limit) = (path.display(), limits::LOADED_BYTES >> 20);
            let message =
                format!("with `{path}`, the grammar and its includes are over the limit of {limit} MiB");
            return Err(Problem::error(message).help("name the scopes to follow with `follow_only`"));
        }
        let file = read::read(path, bytes, self.compilation)?;
        let id = self.library.files.len();
        self.library.by_scope.entry(file.scope.value.clone()).or_default().get_or_insert(id);
        self.library.files.push(file);
        Ok(id)
    }

    fn add_file(&mut self, path: &Path) -> Result<GrammarId, Problem> {
        let bytes = self.compilation.files.read(path);
        self.add(
            path,
            bytes.map_err(|cause| Problem::error(format!("cannot read `{}`: {cause}", path.display())))?,
        )
    }

    fn inject(&mut self, path: &Path) -> Result<(), Problem> {
        let id = self.add_file(path)?;
        let file = &self.library.files[id];
        if file.injection_selector.is_none() {
            let message =
                format!("`{}` cannot be injected, as it has no `injectionSelector`", path.display());
            return Err(Problem::error(message)
                .at(file.scope.span, "")
                .help("add one, such as \"L:comment\""));
        }
        self.library.injected.push(id);
        Ok(())
    }

    /// Loads every grammar that can be reached.
    fn walk(&mut self) -> Result<(), Problem> {
        let starts = [ROOT].into_iter().chain(self.library.injected.iter().copied());
        let mut pending: Vec<Pending> = starts.map(|grammar| self.top_of(grammar)).collect();
        let mut visited = HashSet::new();
        while let Some(Pending { grammar, rule: id, mut repositories }) = pending.pop() {
            if !visited.insert((grammar, id)) {
                continue;
            }
            let file = &self.library.files[grammar];
            let rule = &file.rules[id];
            let mut inside = rule.patterns.clone().unwrap_or_default();
            if id == file.top {
                inside.extend(file.injections.iter().map(|injection| injection.1));
            } else if !rule.repository.is_empty() && repositories.len() < limits::IMPORT_DEPTH {
                repositories.push(id);
            }
            if let Some(include) = rule.include.clone() {
                pending.extend(self.follow(&include.value, grammar, &repositories)?);
            }
            let visit = |rule| Pending { grammar, rule, repositories: repositories.clone() };
            pending.extend(inside.into_iter().rev().map(visit));
        }
        Ok(())
    }

    fn top_of(&self, grammar: GrammarId) -> Pending {
        Pending { grammar, rule: self.library.files[grammar].top, repositories: Vec::new() }
    }

    fn entry_of(&self, grammar: GrammarId, entry: &str, repositories: &[WrittenId]) -> Option<Pending> {
        let file = &self.library.files[grammar];
        let mut owners = repositories.iter().rev().chain([&file.top]);
        let rule = *owners.find_map(|&owner| file.rules[owner].repository.get(entry))?;
        Some(Pending { grammar, rule, repositories: repositories.to_vec() })
    }

    fn follow(
        &mut self,
        include: &str,
        from: GrammarId,
        repositories: &[WrittenId],
    ) -> Result<Option<Pending>, Problem> {
        Ok(match Include::parse(include) {
            Include::Own => Some(self.top_of(from)),
            Include::Base => None,
            Include::Entry(entry) => self.entry_of(from, entry, repositories),
            Include::Foreign { scope, entry } => self.seek(scope)?.and_then(|grammar| match entry {
                Some(entry) => self.entry_of(grammar, entry, &[]),
                None => Some(self.top_of(grammar)),
            }),
        })
    }

    /// The grammar for a scope, which is loaded unless it was before.
    fn seek(&mut self, scope: &str) -> Result<Option<GrammarId>, Problem> {
        if self.library.by_scope.contains_key(scope) || !self.compilation.options.follows(scope) {
            return Ok(self.library.find(scope));
        }
        self.library.by_scope.insert(scope.to_owned(), None);
        let listed = self.compilation.options.scope_files.get(scope).cloned();
        if let Some(path) = listed {
            let id = self.add_file(&path)?;
            self.library.by_scope.insert(scope.to_owned(), Some(id));
            return Ok(Some(id));
        }
        for folder in 0..self.folders.len() {
            for path in self.index(folder).get(scope).cloned().unwrap_or_default() {
                self.add_file(&path)?;
                if let Some(found) = self.library.find(scope) {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    fn index(&mut self, folder: usize) -> &Index {
        let ((folder, index), files) = (&mut self.folders[folder], &mut *self.compilation.files);
        index.get_or_insert_with(|| {
            let (finder, mut index) = (scope_key_finder(), Index::new());
            for path in files.list_with_memory(folder) {
                for scope in declared_scopes(&finder, &path, files) {
                    index.entry(scope).or_default().push(path.clone());
                }
            }
            index
        })
    }
}
