//! What the `rubricate` command shares with this crate. It may change in any release.

use std::io;
use std::path::{Path, PathBuf};

pub use crate::coverage::{Coverage, sample};
pub use crate::detect::{Catalog, Entry};
use crate::files::Files;

/// Text with its control characters escaped.
#[must_use]
pub fn printable(text: &str) -> String {
    crate::diagnostic::printable(text)
}

/// The files that [`Builder::grammar_dir`](crate::Builder::grammar_dir) takes from a folder.
///
/// # Errors
///
/// If the folder cannot be listed, or holds no grammar.
pub fn grammar_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Files::default().grammars_in(folder)
}
