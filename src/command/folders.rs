//! Folders of grammars: those that the user names, and those of installed editors.

use std::cell::OnceCell;
use std::env;
use std::path::{Path, PathBuf};

use grammar_compiler::internal::Catalog;

use crate::failure::warn;

/// The folders that exist. Their indexes are read on first use, so that a bundled language does not pay for them.
pub struct Folders {
    /// Those of `--search-dir`, then those of `RUBRICATE_PATH`.
    named: Vec<PathBuf>,
    /// The user's own before the system's, here and in `mc`.
    jedit: Vec<PathBuf>,
    mc: Vec<PathBuf>,
    named_catalogs: OnceCell<Vec<Catalog>>,
    installed_catalogs: OnceCell<Vec<Catalog>>,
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
            named_catalogs: OnceCell::new(),
            installed_catalogs: OnceCell::new(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.named.iter().chain(&self.jedit).chain(&self.mc)
    }

    /// The grammars of `--search-dir` and `RUBRICATE_PATH`.
    pub fn named(&self) -> &[Catalog] {
        self.named_catalogs.get_or_init(|| self.named.iter().map(|folder| self.catalog(folder)).collect())
    }

    /// The grammars of installed editors.
    pub fn installed(&self) -> &[Catalog] {
        let folders = self.jedit.iter().chain(&self.mc);
        self.installed_catalogs.get_or_init(|| folders.map(|folder| self.catalog(folder)).collect())
    }

    /// As in mc, a `Syntax` may include a file that only another of mc's folders has.
    fn catalog(&self, folder: &Path) -> Catalog {
        Catalog::read_with_includes_from(folder, &self.mc)
    }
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
