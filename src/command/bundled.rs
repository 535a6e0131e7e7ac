//! The grammars that the bundled languages were generated from.

use std::path::{Path, PathBuf};

use grammar_compiler::{Builder, Grammar, internal};
use highlight_runtime::Language;

use crate::failure::Result;
use crate::syntax::load_one;

// `SOURCES`, each file's name and bytes, and `FILE_OF`, each language's name and file.
include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The folder that messages show for these files.
const FOLDER: &str = "<bundled>";

/// The bundled language that a `GRAMMAR` argument names. A file of that name comes first.
pub fn named_by(argument: &Path) -> Option<&'static Language> {
    rubricate::LANGUAGES.by_name(argument.to_str().filter(|_| !argument.is_file())?)
}

pub fn load(language: &Language, builder: Builder) -> Result<Grammar> {
    load_one(&with_sources(builder).grammar_as(language.name(), path(language)))
}

/// Lets the builder read every bundled grammar at its [`path`].
pub fn with_sources(builder: Builder) -> Builder {
    let add = |builder, (file, bytes): &(&str, &[u8])| {
        internal::with_file(builder, Path::new(FOLDER).join(file), bytes)
    };
    SOURCES.iter().fold(builder, add)
}

pub fn path(language: &Language) -> PathBuf {
    let file = FILE_OF.iter().find(|(name, _)| *name == language.name()).map(|(_, file)| *file);
    Path::new(FOLDER).join(file.unwrap_or_default())
}
