//! Choosing among the grammars of an installed editor, without loading them.

use std::path::{Path, PathBuf};

use highlight_runtime::support::detect;

use super::index;
use super::pattern::Pattern;
use crate::files::Files;
use crate::formats::Format;

/// The grammars of a folder. They are ranked for a file as `highlight_runtime::Languages` ranks languages.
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
    /// Whether the file globs came from mc's regexes, which are matched against a whole path.
    is_from_mc: bool,
}

impl Catalog {
    /// The grammars that a folder's `catalog` and `Syntax` list, and then its other grammar files, which only have a
    /// name. An index that cannot be read is skipped here; loading a grammar beside it gives a warning.
    #[must_use]
    pub fn read(folder: &Path) -> Self {
        Self::read_with_includes_from(folder, &[])
    }

    /// Like [`Self::read`], but a file that `Syntax` includes and the folder lacks is looked for in `others`.
    #[must_use]
    pub fn read_with_includes_from(folder: &Path, others: &[PathBuf]) -> Self {
        let mut files = Files::default();
        let mut entries = Vec::new();
        for format in [Format::Jedit, Format::Mc] {
            let listings =
                index::path(folder, format).and_then(|index| index::read(&index, format, &mut files).ok());
            let globs = |pattern: Option<Pattern>| {
                pattern.and_then(|pattern| pattern.globs().ok()).unwrap_or_default()
            };
            let is_from_mc = format == Format::Mc;
            entries.extend(listings.into_iter().flatten().filter_map(|listing| {
                let included = listing.path.strip_prefix(folder).ok().filter(|_| is_from_mc);
                let elsewhere = others.iter().filter_map(|other| Some(other.join(included?)));
                Some(Entry {
                    path: std::iter::once(listing.path.clone())
                        .chain(elsewhere)
                        .find(|path| path.is_file())?,
                    name: listing.name,
                    file_globs: globs(listing.file_names),
                    first_line_globs: globs(listing.first_lines),
                    is_from_mc,
                })
            }));
        }
        for path in crate::formats::grammars_in(folder, false, &mut files).unwrap_or_default() {
            if entries.iter().all(|entry| entry.path != path) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                entries.push(Entry {
                    name,
                    path,
                    file_globs: Vec::new(),
                    first_line_globs: Vec::new(),
                    is_from_mc: false,
                });
            }
        }
        Self(entries)
    }

    /// Every grammar of the folder.
    #[must_use]
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The grammar that has this name, or else this file extension.
    #[must_use]
    pub fn by_name(&self, name: &str) -> Option<&Entry> {
        detect::best(&self.0, |entry| detect::rank_name(&entry.name, &[], &entry.file_globs, name))
    }

    /// The grammar for a file, given its path, which may be empty, and the start of its text.
    #[must_use]
    pub fn detect(&self, path: &[u8], text: &[u8]) -> Option<&Entry> {
        detect::best(&self.0, |entry| {
            detect::rank_file(&entry.file_globs, &entry.first_line_globs, Some(path), Some(text))
        })
        .or_else(|| {
            // mc's `.*` also crosses folders, so `notes.*txt` claims `/notes/a.txt`. A glob with no slash is only
            // shown the file's name, so here the whole path is passed as one name.
            let as_one_name: Vec<u8> = path.iter().map(|&byte| if byte == b'/' { 0 } else { byte }).collect();
            self.0
                .iter()
                .filter(|entry| entry.is_from_mc)
                .find(|entry| detect::rank_file(&entry.file_globs, &[], Some(&as_one_name), None).is_some())
        })
    }
}
