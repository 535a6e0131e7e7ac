//! Choosing among the grammars of an installed editor, without loading them.

use std::path::{Path, PathBuf};

use highlight_runtime::support::detect;

use super::index;
use super::pattern::Pattern;
use crate::files::Files;
use crate::formats::Format;

/// The grammars of a folder, to be chosen among as `highlight_runtime::Languages` does.
#[derive(Debug, Default)]
pub struct Catalog(Vec<Entry>);

/// One grammar of a [`Catalog`]. A file that its index lists twice has two.
#[derive(Debug)]
pub struct Entry {
    /// The name that its index gives it, or else that of its file.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    file_globs: Vec<String>,
    first_line_globs: Vec<String>,
}

impl Catalog {
    /// What a folder's `catalog` and `Syntax` list, and then its other grammar files, which only have a name.
    /// Whatever cannot be read is left out, and reported if a grammar beside it is loaded.
    #[must_use]
    pub fn read(folder: &Path) -> Self {
        let mut files = Files::default();
        let mut entries = Vec::new();
        for format in [Format::Jedit, Format::Mc] {
            let listings =
                index::path(folder, format).and_then(|index| index::read(&index, format, &mut files).ok());
            let globs = |pattern: Option<Pattern>| {
                pattern.and_then(|pattern| pattern.globs().ok()).unwrap_or_default()
            };
            entries.extend(listings.into_iter().flatten().filter(|listing| listing.path.is_file()).map(
                |listing| Entry {
                    name: listing.name,
                    path: listing.path,
                    file_globs: globs(listing.file_names),
                    first_line_globs: globs(listing.first_lines),
                },
            ));
        }
        for path in crate::formats::grammars_in(folder, &mut files).unwrap_or_default() {
            if entries.iter().all(|entry| entry.path != path) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                entries.push(Entry { name, path, file_globs: Vec::new(), first_line_globs: Vec::new() });
            }
        }
        Self(entries)
    }

    /// All of them.
    #[must_use]
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The one with this name, else this file extension.
    #[must_use]
    pub fn by_name(&self, name: &str) -> Option<&Entry> {
        detect::best(&self.0, |entry| detect::rank_name(&entry.name, &[], &entry.file_globs, name))
    }

    /// The one for a file with this path, which may be empty, and this start of its text.
    #[must_use]
    pub fn detect(&self, path: &[u8], text: &[u8]) -> Option<&Entry> {
        detect::best(&self.0, |entry| {
            detect::rank_file(&entry.file_globs, &entry.first_line_globs, Some(path), Some(text))
        })
    }
}
