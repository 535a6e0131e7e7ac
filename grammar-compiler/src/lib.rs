//! Compiles syntax definitions to Rust tokenizers, from `build.rs`. It reads the grammars of TextMate and VS Code
//! (`.json`, `.tmLanguage`), jEdit (`.xml`), Midnight Commander (`.syntax`) and TextPad (`.syn`), and VS Code's
//! themes. The generated code gives the editor's colours, and needs no heap and no `std`.
//!
//! # In a build script
//!
//! Add this crate to `[build-dependencies]` and `highlight-runtime` to `[dependencies]`. List the grammars in the
//! `main` of `build.rs`:
//!
//! ```no_run
//! grammar_compiler::Builder::new()
//!     .grammar("grammars/rust.tmLanguage.json")
//!     .theme("themes/github-dark.json")
//!     .compile()
//!     .unwrap(); // prints every problem with its file, line and cause
//! ```
//!
//! Then `mod rust { highlight_runtime::include_grammar!("rust"); }` gives the crate `rust::tokens`, `rust::line`
//! and the rest of what [`highlight_runtime`] describes, and `include_theme!("github-dark")` gives the theme.
//!
//! # Without one
//!
//! [`Builder::load`] gives each [`Grammar`], which can [write its code](Grammar::generate_to) for you to commit,
//! or colour text at once through an [`Interpreter`].
//!
//! ```
//! use grammar_compiler::{Builder, Kind};
//!
//! let source = "context default\n  keyword whole let yellow\ncontext # \\n brown\n";
//! let grammars = Builder::new().grammar_bytes("calc.syntax", source).load()?;
//! assert!(grammars[0].generate()?.contains("pub fn tokens"));
//!
//! let line = grammars[0].interpreter().line(b"let x # why", 0);
//! assert_eq!(line.tokens[0].range(), 0..3);
//! assert_eq!(line.tokens[0].style().name(), "yellow");
//! assert_eq!(line.tokens[1].kind(), Kind::Comment);
//! # Ok::<(), grammar_compiler::Error>(())
//! ```

// Each module imports only those above it in this list.
mod diagnostics;
mod files;

mod scan;

mod model;

mod documents;
mod emit;

mod regex;

mod themes;

mod formats;

mod detect;

mod api;

#[doc(hidden)]
#[allow(missing_docs, reason = "it is not part of the API")]
pub mod internal;
#[doc(hidden)]
pub mod testing;

pub use api::{Builder, Grammar, InterpretedLine, Interpreter, LoadedTheme, SnapshotError, Snapshots};
pub use diagnostics::{Diagnostic, Error, Location, Warning};
pub use highlight_runtime::Kind;
pub use model::Optimize;
