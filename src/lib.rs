//! Syntax highlighting for 48 languages, compiled ahead of time. It needs no heap and no `std`.
//!
//! Each language is a module behind a feature. Without the default features you build only those that you name,
//! and not the `rubricate` command:
//!
//! ```toml
//! rubricate = { version = "0.1", default-features = false, features = ["json", "rust"] }
//! ```
//!
//! [`CodeBlock`] makes a finished `<pre><code>` element of a Markdown fence and its code, and [`Theme::css`] gives the
//! style sheet for it:
//!
//! ```
//! let style = rubricate::Theme::LIGHT.css();
//! let block = rubricate::CodeBlock::new("rust", "fn main() {}");
//! println!("<style>{style}</style>{block}");
//! ```
//!
//! [`LANGUAGES`] finds a language by name, file name or first line, and a [`Renderer`] writes HTML or ANSI:
//!
//! ```
//! # #[cfg(feature = "json")] {
//! use rubricate::{LANGUAGES, Renderer};
//!
//! let json = LANGUAGES.by_file_name("package.json").unwrap();
//! let mut html = String::new();
//! Renderer::html().highlight(json, "42", &mut html).unwrap();
//! assert_eq!(html, r#"<span class="hl-number">42</span>"#);
//! # }
//! ```
//!
//! A language's module gives its tokens, for a whole text or, with `line` and `State`, one line at a time:
//!
//! ```
//! # #[cfg(feature = "rust")] {
//! use rubricate::{Kind, rust};
//!
//! let text = b"let answer = 42; // at last";
//! let comment = rust::tokens(text).runs().find(|run| run.kind() == Kind::Comment).unwrap();
//! assert_eq!(&text[comment.range()], b"// at last");
//! # }
//! ```
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `c`, `cmake`, `console`, `cpp`, `csharp`, `css`, `cuda`, `diff`, `dockerfile`, `git-commit`, `git-log`, `glsl`, `go`, `hcl`, `hlsl`, `html`, `ini`, `java`, `javascript`, `json`, `kotlin`, `lua`, `makefile`, `man`, `markdown`, `nix`, `php`, `powershell`, `protobuf`, `python`, `ruby`, `rust`, `scss`, `shell`, `spirv`, `sql`, `swift`, `text`, `toml`, `typescript`, `wgsl`, `xml`, `yaml`, `zig` | That language. `ini` also gives `properties`, `sql` gives `mysql`, `postgresql` and `sqlite`, and `typescript` gives `tsx` |
//! | `all-languages` (default) | All of those |
//! | `cuda-mc` | CUDA again, from a grammar in Midnight Commander's format and with its colours |
//! | `std`, `embedded-io` | Rendering to the writers of those crates |
//! | `comrak` | The module `comrak`: a plugin that colours that Markdown parser's code blocks |
//! | `ratatui` | The module `ratatui`: coloured `Text` for that terminal toolkit. It needs a heap |
//! | `cli` (default) | The command |
//!
//! For a language of your own, call `grammar-compiler` from `build.rs`. The types here are those of
//! [`highlight_runtime`], so they serve its code too.
#![no_std]

#[cfg(feature = "ratatui")]
extern crate alloc;
#[cfg(feature = "comrak")]
extern crate std;

#[cfg(feature = "comrak")]
pub mod comrak;
#[allow(missing_docs, reason = "part of it is only for the command")]
mod fences;
#[cfg(feature = "ratatui")]
pub mod ratatui;

/// What the library shares with the command. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::fences::{Blocks, Document, NEUTRAL_PROSE, Role, write_code};
}

#[cfg(feature = "markdown")]
pub use fences::highlight_markdown;
pub use fences::{CodeBlock, Fence};
#[cfg(feature = "embedded-io")]
pub use highlight_runtime::EmbeddedIo;
#[cfg(feature = "std")]
pub use highlight_runtime::Io;
pub use highlight_runtime::{
    AnyState, AnyStyle, AnyTokens, Attributes, Color, ColorDepth, Grammar, Kind, Language, Languages, Line,
    Look, Output, Renderer, Runs, State, Theme, Token, Tokens,
};

highlight_runtime::include_grammars!();

/// Makes doctests of the manual's examples. The page is not in the published package, so only they may read it.
#[cfg(all(doctest, feature = "markdown", feature = "json"))]
#[doc = include_str!("../docs/markdown.md")]
struct Manual;
