//! Choosing among the grammars of an installed editor, without loading them.

use std::path::{Path, PathBuf};

use highlight_runtime::support::regex::Subject;
use highlight_runtime::support::{Budget, detect};

use super::index;
use super::pattern::{Pattern, literal_glob};
use crate::documents::{self, Value};
use crate::files::{Files, is_hidden};
use crate::formats::{self, Format};
use crate::regex::{Matcher, Regex};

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
    pub(super) aliases: Vec<String>,
    pub(super) file_globs: Vec<String>,
    pub(super) first_line_globs: Vec<String>,
    /// For a TextMate grammar, a regex to be found in the first line.
    pub(super) first_line: Option<String>,
    /// Whether the file globs came from mc's regexes, which are matched against a whole path.
    pub(super) is_from_mc: bool,
}

impl Entry {
    /// An entry that claims no file.
    pub(super) fn named(name: String, path: PathBuf) -> Self {
        let (aliases, file_globs, first_line_globs) = Default::default();
        Self { name, path, aliases, file_globs, first_line_globs, first_line: None, is_from_mc: false }
    }

    /// The entry for a file that is a TextMate grammar, with the files that the grammar itself claims.
    fn textmate(path: PathBuf) -> Option<Self> {
        let [scope, file_types, first_line] =
            documents::skim(&path, ["scopeName", "fileTypes", "firstLineMatch"]);
        scope?;
        // Each is an extension or a whole name.
        let globs = |file_type: &str| {
            let name = literal_glob(file_type);
            [format!("*.{}", name.trim_start_matches('.')), name]
        };
        Some(Self {
            file_globs: file_types
                .iter()
                .flat_map(Value::items)
                .filter_map(Value::as_str)
                .flat_map(globs)
                .collect(),
            first_line: first_line.as_ref().and_then(Value::as_str).map(str::to_owned),
            ..Self::named(formats::grammar_name(&path), path)
        })
    }

    fn has_first_line(&self, text: &[u8]) -> bool {
        // Enough for any `#!` or mode line. It also bounds the work.
        const LONGEST: usize = 1000;
        let Some(Ok(regex)) =
            self.first_line.as_deref().filter(|regex| !regex.is_empty()).map(Regex::oniguruma)
        else {
            return false;
        };
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let length = text.iter().take(LONGEST).take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
        let subject =
            Subject { text: &text[..length], has_line_feed: false, anchor: None, is_first_line: true };
        let (mut matcher, mut budget) = (Matcher::default(), Budget::for_line(length));
        (0..length).any(|at| matcher.run(&regex, &subject, at, &[], &mut budget).is_some())
    }
}

impl Catalog {
    /// The grammars that a folder's `catalog` and `Syntax` list, and then its other grammar files, named after their
    /// files. Of those, only a TextMate grammar can say which files it is for. An index that cannot be read is skipped here; loading a grammar beside it gives a warning.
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
                let path =
                    std::iter::once(listing.path.clone()).chain(elsewhere).find(|path| path.is_file())?;
                Some(Entry {
                    file_globs: globs(listing.file_names),
                    first_line_globs: globs(listing.first_lines),
                    is_from_mc,
                    ..Entry::named(listing.name, path)
                })
            }));
        }
        let others = files.list(folder).unwrap_or_default().into_iter();
        let others = others.filter(|path| !is_hidden(path) && !path.ends_with("package.json"));
        let (textmate, others): (Vec<_>, Vec<_>) =
            others.partition(|path| Format::of(path) == Some(Format::TextMate));
        for path in others.into_iter().filter(|path| Format::of(path).is_some()) {
            if entries.iter().all(|entry| entry.path != path) {
                entries.push(Entry::named(formats::grammar_name(&path), path));
            }
        }
        entries.extend(textmate.into_iter().filter_map(Entry::textmate));
        Self(entries)
    }

    pub(super) fn of(entries: Vec<Entry>) -> Self {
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
        detect::best(&self.0, |entry| detect::rank_name(&entry.name, &entry.aliases, &entry.file_globs, name))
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
        .or_else(|| self.0.iter().find(|entry| entry.has_first_line(text)))
    }
}
