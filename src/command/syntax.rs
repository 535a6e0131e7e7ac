//! What colours a text.

use grammar_compiler::{Builder, Grammar};

use crate::failure::Result;

/// The grammar of a builder that was given exactly one.
pub fn load_one(builder: &Builder) -> Result<Grammar> {
    Ok(builder.load()?.remove(0))
}
