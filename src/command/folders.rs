//! Folders of grammars and themes: those that the user names, and those of installed editors.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, iter, slice};

use grammar_compiler::Builder;
use grammar_compiler::internal::{self, Catalog, Extensions, ThemeEntry};

use crate::failure::warn;
use crate::vscode;

/// Where a grammar can come from, apart from the bundle.
#[derive(Clone, Copy)]
pub enum Origin {
    /// `--search-dir` and `RUBRICATE_PATH`.
    Named,
    /// An installed VS Code or VSCodium.
    VsCode,
    /// An installed jEdit or Midnight Commander.
    OlderEditors,
}

impl Origin {
    /// The preferred ones first.
    pub const ALL: [Self; 3] = [Self::Named, Self::VsCode, Self::OlderEditors];
}

/// The folders that exist. Their indexes are read on first use, so that a bundled language does not pay for them.
pub struct Folders {
    /// Those of `--search-dir`, then those of `RUBRICATE_PATH`.
    named: Vec<PathBuf>,
    /// The user's own before the system's, here and in `mc`.
    jedit: Vec<PathBuf>,
    mc: Vec<PathBuf>,
    /// For each named folder, the grammars that lie in it and the VS Code extensions that it holds.
    named_contents: OnceCell<Vec<(Catalog, Extensions)>>,
    vscode: OnceCell<Extensions>,
    older_editors: OnceCell<Vec<Catalog>>,
}

impl Folders {
    pub fn new(search_dirs: &[PathBuf]) -> Self {
        for missing in search_dirs.iter().filter(|folder| !folder.is_dir()) {
            warn(&format!("`{}` is not a folder", missing.display()));
        }
        let data = data_folders();
        let in_data = |path| data.iter().map(move |folder| folder.join(path));
        Self {
            named: existing(search_dirs.iter().cloned().chain(paths_in("RUBRICATE_PATH"))),
            jedit: existing(in_home(".jedit/modes").into_iter().chain(in_data("jedit/modes"))),
            mc: existing(in_data("mc/syntax")),
            named_contents: OnceCell::new(),
            vscode: OnceCell::new(),
            older_editors: OnceCell::new(),
        }
    }

    pub fn catalogs(&self, origin: Origin) -> Vec<&Catalog> {
        match origin {
            Origin::Named => self
                .named_contents()
                .iter()
                .flat_map(|(own, extensions)| [own, &extensions.catalog])
                .collect(),
            Origin::VsCode => vec![&self.vscode().catalog],
            Origin::OlderEditors => {
                let folders = self.jedit.iter().chain(&self.mc);
                self.older_editors
                    .get_or_init(|| folders.map(|folder| self.catalog(folder)).collect())
                    .iter()
                    .collect()
            }
        }
    }

    /// The themes of the named folders, and then those of VS Code.
    pub fn themes(&self) -> Vec<ThemeEntry> {
        let in_named = |folder: &PathBuf| {
            [Extensions::read(slice::from_ref(folder)).themes, ThemeEntry::in_folder(folder)].concat()
        };
        self.named.iter().flat_map(in_named).chain(self.vscode().themes.iter().cloned()).collect()
    }

    /// Adds a grammar that one of the catalogs lists. It may import from any folder. If it is an extension's, it
    /// may include the grammars of any extension, and gets the injections that the editor would give it.
    pub fn add_grammar(&self, builder: Builder, path: &Path) -> Builder {
        let folders = self.named.iter().chain(&self.jedit).chain(&self.mc);
        let builder = folders.fold(builder, Builder::search_dir).grammar(path);
        let named = || self.named_contents().iter().map(|(_, extensions)| extensions);
        let extensions = || named().chain(iter::once_with(|| self.vscode()));
        let scope = internal::is_textmate(path).then(|| extensions().find_map(|each| each.scope_of(path)));
        let Some(scope) = scope.flatten() else { return with_scopes(builder, named()) };

        let mut seen = HashSet::new();
        let injections =
            extensions().flat_map(|each| each.injections(scope)).filter(|(scope, _)| seen.insert(*scope));
        with_scopes(injections.fold(builder, |builder, (_, file)| builder.inject(file)), extensions())
    }

    fn named_contents(&self) -> &[(Catalog, Extensions)] {
        let read = |folder: &PathBuf| (self.catalog(folder), Extensions::read(slice::from_ref(folder)));
        self.named_contents.get_or_init(|| self.named.iter().map(read).collect())
    }

    fn vscode(&self) -> &Extensions {
        self.vscode.get_or_init(|| {
            Extensions::read(&existing(vscode::extension_folders(&data_folders()).into_iter()))
        })
    }

    /// As in mc, a `Syntax` may include a file that only another of mc's folders has.
    fn catalog(&self, folder: &Path) -> Catalog {
        Catalog::read_with_includes_from(folder, &self.mc)
    }
}

/// Tells a builder which file has each scope of these extensions. The first that has a scope gives it.
pub fn with_scopes<'e>(builder: Builder, extensions: impl IntoIterator<Item = &'e Extensions>) -> Builder {
    internal::with_scope_files(builder, extensions.into_iter().flat_map(Extensions::scopes))
}

/// The data folders of the XDG specification, which says to ignore relative paths.
fn data_folders() -> Vec<PathBuf> {
    let absolute_or = |variable, default: Vec<PathBuf>| {
        let paths: Vec<_> = paths_in(variable).into_iter().filter(|path| path.is_absolute()).collect();
        if paths.is_empty() { default } else { paths }
    };
    let own = Vec::from_iter(in_home(".local/share"));
    let system = ["/usr/local/share", "/usr/share", "/opt/homebrew/share"].map(PathBuf::from).into();
    [absolute_or("XDG_DATA_HOME", own), absolute_or("XDG_DATA_DIRS", system)].concat()
}

fn in_home(path: &str) -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(path))
}

fn paths_in(variable: &str) -> Vec<PathBuf> {
    env::var_os(variable).map(|value| env::split_paths(&value).collect()).unwrap_or_default()
}

fn existing(folders: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    folders.filter(|folder| folder.is_dir()).collect()
}
