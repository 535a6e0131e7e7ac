//! The grammars that the bundled languages were generated from.

use std::path::Path;

use grammar_compiler::{Builder, Grammar, internal};
use highlight_runtime::Language;

use crate::failure::Result;
use crate::syntax::load_one;

// `SOURCES`, each file's name and bytes, and `FILE_OF`, each language's name and file.
include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub fn load(language: &Language, builder: Builder) -> Result<Grammar> {
    let folder = Path::new("<bundled>");
    let builder = SOURCES
        .iter()
        .fold(builder, |builder, (file, bytes)| internal::with_file(builder, folder.join(file), bytes));
    let own = FILE_OF.iter().filter(|entry| entry.0 == language.name());
    load_one(&own.fold(builder, |builder, (name, file)| builder.grammar_as(*name, folder.join(file))))
}
