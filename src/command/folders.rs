//! Folders of grammars: the user's, and those of installed editors.

use std::env;
use std::path::PathBuf;

use crate::failure::warn;

/// Those of `--search-dir`, then those of `RUBRICATE_PATH`.
pub fn named(search_dirs: &[PathBuf]) -> Vec<PathBuf> {
    for missing in search_dirs.iter().filter(|folder| !folder.is_dir()) {
        warn(&format!("`{}` is not a folder", missing.display()));
    }
    let mut folders = [search_dirs.to_vec(), paths_in("RUBRICATE_PATH").unwrap_or_default()].concat();
    folders.retain(|folder| folder.is_dir());
    folders
}

/// jEdit's and then Midnight Commander's, the user's own before the system's.
pub fn installed() -> Vec<PathBuf> {
    let in_home = |path| Vec::from_iter(env::home_dir().map(|home| home.join(path)));
    let system = || ["/usr/local/share", "/usr/share", "/opt/homebrew/share"].map(PathBuf::from).into();
    let own = paths_in("XDG_DATA_HOME").unwrap_or_else(|| in_home(".local/share"));
    let data = [own, paths_in("XDG_DATA_DIRS").unwrap_or_else(system)].concat();
    let in_data = |path| data.iter().map(|folder| folder.join(path)).collect();
    let mut folders = [in_home(".jedit/modes"), in_data("jedit/modes"), in_data("mc/syntax")].concat();
    folders.retain(|folder| folder.is_dir());
    folders
}

fn paths_in(variable: &str) -> Option<Vec<PathBuf>> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(|value| env::split_paths(&value).collect())
}
