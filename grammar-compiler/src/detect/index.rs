//! Reads the files that tell an editor which grammar is for which file: jEdit's `catalog` and mc's `Syntax`.

use std::path::{Path, PathBuf};

use super::pattern::Pattern;
use crate::documents::xml;
use crate::files::Files;
use crate::formats::Format;
use crate::model::{Compilation, Options, Palette};

/// What an index says about one grammar file.
#[derive(Debug)]
pub(super) struct Listing {
    pub(super) name: String,
    pub(super) path: PathBuf,
    pub(super) file_names: Option<Pattern>,
    pub(super) first_lines: Option<Pattern>,
}

/// Where a folder's index for grammars of this format would be.
pub(super) fn path(folder: &Path, format: Format) -> Option<PathBuf> {
    match format {
        Format::Jedit => Some(folder.join("catalog")),
        Format::Mc => Some(folder.join("Syntax")),
        Format::TextPad | Format::TextMate => None,
    }
}

/// The listings of an index, in the order in which the editor prefers them. An absent file has none.
pub(super) fn read(index: &Path, format: Format, files: &mut Files) -> Result<Vec<Listing>, String> {
    if !files.exists(index) {
        return Ok(Vec::new());
    }
    let bytes = files.read(index).map_err(|cause| cause.to_string())?;
    let folder = index.parent().unwrap_or(index);
    if format == Format::Mc { Ok(syntax(folder, &bytes)) } else { catalog(folder, index, &bytes, files) }
}

fn catalog(folder: &Path, index: &Path, bytes: &[u8], files: &mut Files) -> Result<Vec<Listing>, String> {
    let options = Options::default();
    let mut compilation = Compilation::new(&options, files, Palette::default());
    let Some(document) = xml::read(index, bytes, &mut compilation) else {
        let error = compilation.take_diagnostics().into_iter().find(|diagnostic| diagnostic.is_error());
        return Err(error.map_or_else(String::new, |error| match error.location() {
            Some(location) => format!("line {}: {}", location.line(), error.message()),
            None => error.message().to_owned(),
        }));
    };
    let mut listings = Vec::<Listing>::new();
    for mode in document.root.children_named("MODE") {
        let value = |name| mode.attribute(name).map(|attribute| attribute.value.clone());
        let glob = |name| value(name).filter(|glob| !glob.is_empty()).map(Pattern::Jedit);
        if let (Some(name), Some(file)) = (value("NAME"), value("FILE")) {
            let (file_names, first_lines) = (glob("FILE_NAME_GLOB"), glob("FIRST_LINE_GLOB"));
            listings.push(Listing { name, path: folder.join(file), file_names, first_lines });
        }
    }
    // A later entry replaces an earlier one of its name.
    listings.reverse();
    let mut seen = std::collections::HashSet::new();
    listings.retain(|listing| seen.insert(listing.name.clone()));
    Ok(listings)
}

fn syntax(folder: &Path, bytes: &[u8]) -> Vec<Listing> {
    let text = String::from_utf8_lossy(bytes);
    let (mut listings, mut patterns) = (Vec::new(), None);
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        match line.split_ascii_whitespace().map(unescape).collect::<Vec<_>>().as_slice() {
            [file, paths, _title, first_line @ ..] if file == "file" => {
                patterns =
                    Some((Pattern::McPath(paths.clone()), first_line.first().cloned().map(Pattern::McLine)));
            }
            [include, file] if include == "include" => {
                if let Some((file_names, first_lines)) = patterns.take() {
                    let path = folder.join(file);
                    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                    listings.push(Listing { name, path, file_names: Some(file_names), first_lines });
                }
            }
            _ => {}
        }
    }
    listings
}

/// Removes one level of backslashes, as mc does before it reads a word as a regex. mc also turns a bare `*` or `+`
/// into a marker that matches nothing. We leave those as they are, which is what their author meant.
fn unescape(word: &str) -> String {
    let mut characters = word.chars();
    let next = || match characters.next()? {
        '\\' => characters.next().map(|escaped| match escaped {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            's' => ' ',
            other => other,
        }),
        plain => Some(plain),
    };
    std::iter::from_fn(next).collect()
}
