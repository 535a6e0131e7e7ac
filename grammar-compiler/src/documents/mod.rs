//! Readers of general file formats. They keep the place of every part, and know nothing of grammars.

mod json;
mod plist;
#[cfg(test)]
mod tests;
mod value;
pub(crate) mod xml;

use std::path::Path;

pub(crate) use value::{Data, Member, Value};

use crate::diagnostics::{Problem, Sources, Span, limits};

/// Adds a file to `sources` and reads it: as JSON if its name ends in `.json`, else as an XML property list.
pub(crate) fn read(path: &Path, bytes: Vec<u8>, sources: &mut Sources) -> Result<Value, Problem> {
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let file = sources.add(path, text.as_bytes().to_vec());
    let is_json =
        |extension: &std::ffi::OsStr| ["json", "jsonc"].iter().any(|it| extension.eq_ignore_ascii_case(it));
    if path.extension().is_some_and(is_json) { json::parse(file, &text) } else { plist::parse(file, &text) }
}

fn too_deep(span: Span) -> Problem {
    let message = format!("values are nested deeper than the limit of {}", limits::DOCUMENT_NESTING);
    Problem::error(message).at(span, "the limit is reached here")
}
