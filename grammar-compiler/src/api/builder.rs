//! The entry point for build scripts.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use highlight_runtime::Kind;

use crate::api::{Grammar, LoadedTheme, cargo, output};
use crate::diagnostics::{Error, Problem, Warning, limits};
use crate::emit::ident;
use crate::files::Files;
use crate::formats;
use crate::model::{GrammarOptions, Level, Optimize, Options};
use crate::themes::ThemeSet;

/// Lists grammars and options, then [compiles](Self::compile) or [loads](Self::load) them.
///
/// A grammar's extension, in any case, gives its format: `.json`, `.tmLanguage` and `.plist` are TextMate's, `.xml` is
/// jEdit's, `.syntax` Midnight Commander's and `.syn` TextPad's. Relative paths start at the working folder, which in a build script is the package's.
#[derive(Clone, Debug, Default)]
#[must_use = "nothing happens until `compile` or `load` is called"]
pub struct Builder {
    requests: Vec<Request>,
    pub(crate) memory: Vec<(PathBuf, Vec<u8>)>,
    pub(crate) options: Options,
    out_dir: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Request {
    File { name: String, path: PathBuf },
    Folder(PathBuf),
}

impl Builder {
    /// A builder with no grammars and the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a grammar, named after its file: `cuda` for `grammars/cuda.xml`, and `rust` for
    /// `rust.tmLanguage.json`.
    pub fn grammar(self, path: impl AsRef<Path>) -> Self {
        self.grammar_as(formats::grammar_name(path.as_ref()), path)
    }

    /// Adds a grammar under another name.
    pub fn grammar_as(mut self, name: impl Into<String>, path: impl AsRef<Path>) -> Self {
        self.requests.push(Request::File { name: name.into(), path: path.as_ref().to_owned() });
        self
    }

    /// Adds every `.xml`, `.syntax` and `.syn` file of a folder, each named after its file. TextMate grammars are
    /// taken only [on request](Self::textmate_in_dirs).
    pub fn grammar_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.requests.push(Request::Folder(folder.as_ref().to_owned()));
        self
    }

    /// Whether [`grammar_dir`](Self::grammar_dir) also takes TextMate grammars: the `.json`, `.tmLanguage` and
    /// `.plist` files that have a `scopeName`. Off by default.
    pub fn textmate_in_dirs(mut self, yes: bool) -> Self {
        self.options.textmate_in_dirs = yes;
        self
    }

    /// Adds a grammar from memory, as if it were the file `path`, which gives its name and format.
    pub fn grammar_bytes(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.memory.push((path.as_ref().to_owned(), bytes.into()));
        self.grammar(path)
    }

    /// Adds a VS Code theme, in JSON or as a `.tmTheme`, named after its file: `dusk` for `themes/dusk.json`.
    ///
    /// `include_theme!` gives it to the crate. It colours this builder's TextMate grammars exactly as the editor
    /// does, and any other language by the kinds of its tokens.
    pub fn theme(self, path: impl AsRef<Path>) -> Self {
        self.theme_as(path.as_ref().file_stem().unwrap_or_default().to_string_lossy(), &path)
    }

    /// Adds a theme under another name.
    pub fn theme_as(mut self, name: impl Into<String>, path: impl AsRef<Path>) -> Self {
        self.options.themes.push((name.into(), path.as_ref().to_owned()));
        self
    }

    /// Adds a theme from memory, as if it were the file `path`, which gives its name and format.
    pub fn theme_bytes(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.memory.push((path.as_ref().to_owned(), bytes.into()));
        self.theme(path)
    }

    /// Adds a folder in which imports are sought, after the grammar's own folder and those added before.
    pub fn search_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.options.search_dirs.push(folder.as_ref().to_owned());
        self
    }

    /// Injects a grammar into each of this builder's TextMate grammars, wherever its `injectionSelector` says.
    pub fn inject(mut self, path: impl AsRef<Path>) -> Self {
        self.options.injections.push(path.as_ref().to_owned());
        self
    }

    /// Follows a TextMate grammar's includes of these scopes only, such as `source.css`. By default every include
    /// that is found is followed, which for Markdown means dozens of languages. Further calls add to the list.
    pub fn follow_only(mut self, scopes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.options.followed_scopes.get_or_insert_default().extend(scopes.into_iter().map(Into::into));
        self
    }

    /// Chooses between speed and size. By default [`compile`](Self::compile) picks size at opt-level `s` or
    /// `z`, and everything else picks speed.
    pub fn optimize(mut self, optimize: Optimize) -> Self {
        self.options.optimize = Some(optimize);
        self
    }

    /// How many spans may be open at once in a jEdit or TextMate grammar that nests without limit: 64 by default,
    /// at most 255.
    pub fn stack_depth(mut self, spans: usize) -> Self {
        self.options.stack_depth = spans;
        self
    }

    /// How many bytes `State` keeps for captured text that a later line needs, such as the word that ends a
    /// here-document. The most is 255. The default is 64 for a jEdit grammar, and 255 for a TextMate grammar.
    pub fn capture_bytes(mut self, bytes: usize) -> Self {
        self.options.capture_bytes = Some(bytes);
        self
    }

    /// Silences a warning.
    pub fn allow(mut self, warning: Warning) -> Self {
        self.options.levels.insert(warning, Level::Allow);
        self
    }

    /// Makes a warning an error.
    pub fn deny(mut self, warning: Warning) -> Self {
        self.options.levels.insert(warning, Level::Deny);
        self
    }

    /// Whether every warning is an error, unless it is [allowed](Self::allow) or is
    /// [advice](Warning::is_advice). Off by default.
    pub fn deny_warnings(mut self, yes: bool) -> Self {
        self.options.deny_warnings = yes;
        self
    }

    /// Whether every character past ASCII counts as a letter with no case. Off by default.
    ///
    /// No Unicode table is linked then, which saves 2 to 7 KiB of flash for a jEdit grammar. ASCII text gets the
    /// same colours. Other text may not: `—` no longer ends a word, and `É` no longer matches `é` in any case.
    pub fn ascii_only(mut self, yes: bool) -> Self {
        self.options.ascii_only = yes;
        self
    }

    /// Whether lints also cover files that are merely imported. Off by default.
    pub fn lint_imports(mut self, yes: bool) -> Self {
        self.options.lint_imports = yes;
        self
    }

    /// Gives all tokens of one of a grammar's styles this kind, in place of the inferred ones.
    pub fn kind(mut self, grammar: &str, style: impl Into<String>, kind: Kind) -> Self {
        self.options_of(grammar).kinds.insert(style.into(), kind);
        self
    }

    /// Gives a grammar's `LANGUAGE` another name to be found by.
    pub fn alias(mut self, grammar: &str, alias: impl Into<String>) -> Self {
        self.options_of(grammar).aliases.push(alias.into());
        self
    }

    /// Makes a grammar's `LANGUAGE` claim file names that match a glob in jEdit's syntax: `*.{cu,cuh}`.
    pub fn file_glob(mut self, grammar: &str, glob: impl Into<String>) -> Self {
        self.options_of(grammar).file_globs.push(glob.into());
        self
    }

    /// Makes a grammar's `LANGUAGE` claim texts whose first line matches a glob in jEdit's syntax: `#!*lua*`.
    pub fn first_line_glob(mut self, grammar: &str, glob: impl Into<String>) -> Self {
        self.options_of(grammar).first_line_globs.push(glob.into());
        self
    }

    /// Makes [`compile`](Self::compile) write under this folder, and not under Cargo's `OUT_DIR`.
    pub fn out_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.out_dir = Some(folder.as_ref().to_owned());
        self
    }

    /// Writes code where `include_grammar!` and `include_theme!` find it, and tells Cargo which files to watch
    /// and which warnings to show. A file whose contents would not change is left untouched.
    ///
    /// # Errors
    ///
    /// All problems of all grammars, if any is an error, or a failure to write.
    pub fn compile(&self) -> Result<(), Error> {
        let out_dir = self.out_dir.clone().map_or_else(cargo::out_dir, Ok)?;
        let mut options = self.options.clone();
        options.optimize = options.optimize.or_else(cargo::optimize);
        let mut files = Files::new(self.memory.clone());
        let loaded = self.load_with(&options, &mut files);
        cargo::watch(&files.watched);
        let (grammars, themes) = loaded?;
        cargo::warn(
            grammars.iter().flat_map(Grammar::warnings).chain(themes.iter().flat_map(LoadedTheme::warnings)),
        );
        let names = output::write_modules(&grammars, &out_dir)?;
        let themes = output::write_themes(&themes, &out_dir)?;
        match self.out_dir {
            Some(_) => output::write_index(&names, &out_dir),
            None => cargo::write_index(names, themes, &out_dir),
        }
    }

    /// Reads and checks the grammars, in the order added, without writing or printing anything.
    ///
    /// # Errors
    ///
    /// All problems of all grammars, if any is an error.
    pub fn load(&self) -> Result<Vec<Grammar>, Error> {
        self.load_with(&self.options, &mut Files::new(self.memory.clone())).map(|(grammars, _)| grammars)
    }

    /// Reads and checks the themes, in the order added, without writing or printing anything.
    ///
    /// # Errors
    ///
    /// All problems of all themes, if any is an error.
    pub fn load_themes(&self) -> Result<Vec<LoadedTheme>, Error> {
        LoadedTheme::load_all(&self.options, &mut Files::new(self.memory.clone()))
    }

    fn load_with(
        &self,
        options: &Options,
        files: &mut Files,
    ) -> Result<(Vec<Grammar>, Vec<LoadedTheme>), Error> {
        let mut problems = Vec::new();
        let named = self.named_files(files, &mut problems);
        self.check_options(&named, &mut problems);
        let mut failed = !problems.is_empty();
        let mut diagnostics: Vec<_> =
            problems.into_iter().flat_map(|problem| Error::unplaced(problem).0).collect();
        let themes = LoadedTheme::load_all(options, files).unwrap_or_else(|error| {
            diagnostics.extend(error.0);
            failed = true;
            Vec::new()
        });
        let theme_set = ThemeSet::new(themes.iter().map(|theme| theme.colors.clone()));
        let mut grammars = Vec::new();
        for (name, path) in named {
            match Grammar::load(name, &path, options, &theme_set, files) {
                Ok(grammar) => {
                    diagnostics.extend_from_slice(grammar.warnings());
                    grammars.push(grammar);
                }
                Err(error) => {
                    diagnostics.extend(error.0);
                    failed = true;
                }
            }
        }
        if !failed {
            return Ok((grammars, themes));
        }
        // Several grammars may import one faulty file.
        let mut seen = HashSet::new();
        diagnostics.retain(|diagnostic| seen.insert(diagnostic.to_string()));
        Err(Error(diagnostics))
    }

    fn named_files(&self, files: &mut Files, problems: &mut Vec<Problem>) -> Vec<(String, PathBuf)> {
        let mut named = Vec::new();
        for request in &self.requests {
            match request {
                Request::File { name, path } => named.push((name.clone(), path.clone())),
                Request::Folder(folder) => {
                    match formats::grammars_in(folder, self.options.textmate_in_dirs, files) {
                        Ok(paths) => {
                            named.extend(paths.into_iter().map(|path| (formats::grammar_name(&path), path)))
                        }
                        Err(cause) => {
                            let message =
                                format!("cannot take grammars from `{}`: {cause}", folder.display());
                            problems.push(Problem::error(message));
                        }
                    }
                }
            }
        }
        named
    }

    fn check_options(&self, named: &[(String, PathBuf)], problems: &mut Vec<Problem>) {
        const RENAME: &str = "choose another name with `grammar_as`";
        // Names must differ as modules, and as files where the file system ignores case.
        let mut modules = BTreeMap::new();
        for (name, path) in named {
            if !output::is_file_name(name) {
                let message = format!("`{name}` cannot be the name of the grammar `{}`", path.display());
                problems.push(Problem::error(message).help(RENAME));
            } else if let Some(other) = modules.insert(ident::module(name), path) {
                let (first, second) = (other.display(), path.display());
                let message = format!("two grammars have the name `{name}`: `{first}` and `{second}`");
                problems.push(Problem::error(message).help(RENAME));
            }
        }
        for name in self.options.by_grammar.keys().filter(|&name| named.iter().all(|entry| entry.0 != *name))
        {
            problems
                .push(Problem::error(format!("an option names the grammar `{name}`, which was not added")));
        }
        let (most, options) = (limits::STATE_CAPACITY, &self.options);
        for (option, value) in
            [("stack depth", options.stack_depth), ("capture size", options.capture_bytes.unwrap_or(most))]
        {
            if !(1..=most).contains(&value) {
                problems
                    .push(Problem::error(format!("the {option} is {value}, but must be from 1 to {most}")));
            }
        }
    }

    fn options_of(&mut self, grammar: &str) -> &mut GrammarOptions {
        self.options.by_grammar.entry(grammar.to_owned()).or_default()
    }
}
