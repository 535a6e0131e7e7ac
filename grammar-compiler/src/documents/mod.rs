//! Readers of general file formats. They keep the place of every part, and know nothing of grammars.

mod json;
mod plist;
#[cfg(test)]
mod tests;
mod value;
pub(crate) mod xml;

use std::path::Path;

pub(crate) use value::{Data, Member, Value};

use crate::diagnostics::{FileId, Problem, Sources, Span, limits};
use crate::files::Files;

/// Adds a file to `sources` and reads it: as JSON if its name ends in `.json`, else as an XML property list.
pub(crate) fn read(path: &Path, bytes: Vec<u8>, sources: &mut Sources) -> Result<Value, Problem> {
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let file = sources.add(path, text.as_bytes().to_vec());
    if is_json(path) { json::parse(file, &text) } else { plist::parse(file, &text) }
}

/// The value after the first place where a file has each key, at any depth. This is for choosing among many large
/// files, since it parses only those values. Their spans mean nothing.
pub(crate) fn skim<const N: usize>(path: &Path, keys: [&str; N]) -> [Option<Value>; N] {
    const MOST_TRIES: usize = 8;
    let bytes = Files::default().read(path).unwrap_or_default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    keys.map(|key| {
        let written = if is_json(path) { format!("\"{key}\"") } else { format!("<key>{key}</key>") };
        // In JSON the same text can be a value, with no colon after it. Few tries keep a hostile file cheap.
        let mut places = text.match_indices(&written).take(MOST_TRIES);
        places.find_map(|(at, _)| value_after_key(path, &text[at + written.len()..]))
    })
}

/// The value in `rest`, which is a part of the file `path` that begins right after a key. Its span means nothing.
pub(crate) fn value_after_key(path: &Path, rest: &str) -> Option<Value> {
    let parse = if is_json(path) { json::parse_after_key } else { plist::parse_start };
    parse(FileId::TOP, rest.trim_start()).ok()
}

fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["json", "jsonc"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

fn too_deep(span: Span) -> Problem {
    let message = format!("values are nested deeper than the limit of {}", limits::DOCUMENT_NESTING);
    Problem::error(message).at(span, "the limit is reached here")
}
