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
    let bytes = Files::default().read(path).unwrap_or_default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    keys.map(|key| {
        let written = if is_json(path) { format!("\"{key}\"") } else { format!("<key>{key}</key>") };
        let mut following =
            text.match_indices(&written).map(|(at, _)| text[at + written.len()..].trim_start());
        match is_json(path) {
            true => json::parse_start(FileId::TOP, following.find_map(|rest| rest.strip_prefix(':'))?).ok(),
            false => plist::parse_start(FileId::TOP, following.next()?).ok(),
        }
    })
}

fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["json", "jsonc"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

fn too_deep(span: Span) -> Problem {
    let message = format!("values are nested deeper than the limit of {}", limits::DOCUMENT_NESTING);
    Problem::error(message).at(span, "the limit is reached here")
}
