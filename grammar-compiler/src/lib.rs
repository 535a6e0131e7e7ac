//! Compiles jEdit, Midnight Commander and TextPad syntax definitions to Rust, from `build.rs`.
#![allow(dead_code)]

mod builder;
mod byte_set;
mod cargo;
mod compilation;
mod coverage;
mod detect;
mod diagnostic;
mod emit;
mod files;
mod foreign;
mod format;
mod grammar;
mod ident;
mod interpreter;
mod limits;
mod model;
mod options;
mod outline;
mod output;
mod palette;
mod perfect_hash;
mod regex;
mod source;
mod suggest;
mod warning;

mod jedit;

mod mc;

mod textpad;

#[doc(hidden)]
pub mod internal;

pub use builder::Builder;
pub use diagnostic::{Diagnostic, Error, Location};
pub use grammar::Grammar;
pub use highlight_runtime::Kind;
pub use interpreter::{InterpretedLine, Interpreter};
pub use options::Optimize;
pub use warning::Warning;
