//! Prints a grammar as Rust. Each format writes its own rules into an [`Output`], and the rest of the file is
//! written here.
//!
//! Code is built with `quote!`, parsed by syn and printed by prettyplease. Text from a grammar enters only as a
//! [`layout::comment`], a [`literal`] or an [`ident`], so it cannot become code.

mod code;
mod costs;
mod file;
pub(crate) mod flags;
pub(crate) mod ident;
mod keywords;
pub(crate) mod layout;
pub(crate) mod literal;
mod output;
mod skim;
pub(crate) mod styles;
mod surface;
mod themed;

pub(crate) use code::Code;
pub use costs::Cost;
pub(crate) use file::{File, file, index};
pub(crate) use keywords::{Words, word_set};
pub(crate) use output::Output;
