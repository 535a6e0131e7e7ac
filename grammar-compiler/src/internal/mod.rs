//! What this crate shares with the `rubricate` command. It may change in any release.

mod coverage;
mod explanation;
mod inspection;

use std::io;
use std::path::{Path, PathBuf};

pub use coverage::{Tally, coverage};
pub use explanation::{Explanation, explain};
use highlight_runtime::{AnyStyle, Color, Scopes, Token};
pub use inspection::{InspectedContext, Inspection, Rule, Table, inspect};

pub use crate::api::samples::sample_files;
pub use crate::detect::{Catalog, Entry, Extensions, ThemeEntry};
use crate::diagnostics::Span;
pub use crate::emit::Cost;
use crate::files::Files;
pub use crate::formats::grammar_name;
use crate::formats::{self, Format};
use crate::{Builder, Grammar, Interpreter, LoadedTheme, Location};

/// A rule or a keyword as its grammar has it.
#[derive(Clone, Debug)]
pub struct Quote {
    pub location: Location,
    /// On one line, and not yet [`printable`].
    pub text: String,
}

impl Quote {
    fn new(grammar: &Grammar, span: Span) -> Self {
        Self { location: grammar.location(span), text: grammar.info.sources.excerpt(span) }
    }
}

/// Text with its control characters escaped.
#[must_use]
pub fn printable(text: &str) -> String {
    crate::diagnostics::printable(text)
}

/// The known name that a mistyped one was probably meant to be.
pub fn closest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    crate::diagnostics::suggest::closest(name, known)
}

/// The files that [`Builder::grammar_dir`] takes from a folder.
///
/// # Errors
///
/// If the folder cannot be listed, or holds no grammar.
pub fn grammar_files(folder: &Path, with_textmate: bool) -> io::Result<Vec<PathBuf>> {
    formats::grammars_in(folder, with_textmate, &mut Files::default())
}

/// Lets the builder find a file in memory, without adding it as a grammar.
pub fn with_file(mut builder: Builder, path: PathBuf, bytes: &[u8]) -> Builder {
    builder.memory.push((path, bytes.to_vec()));
    builder
}

/// Whether a line's colours can depend on the text after it.
#[must_use]
pub fn reads_ahead(grammar: &Grammar) -> bool {
    grammar.format == Format::Mc
}

/// Tells the builder which file has each TextMate scope. The first that is given for a scope counts.
pub fn with_scope_files<'a>(
    mut builder: Builder,
    files: impl Iterator<Item = (&'a str, &'a Path)>,
) -> Builder {
    for (scope, path) in files {
        builder.options.scope_files.entry(scope.to_owned()).or_insert_with(|| path.to_owned());
    }
    builder
}

/// Whether a file's name is that of a TextMate grammar.
#[must_use]
pub fn is_textmate(path: &Path) -> bool {
    Format::of(path) == Some(Format::TextMate)
}

/// The colour that a theme gives to plain text, if it gives one.
#[must_use]
pub fn written_foreground(theme: &LoadedTheme) -> Option<Color> {
    theme.colors.foreground
}

/// Whether the grammar has only its default style, as editors' grammars for plain text do.
#[must_use]
pub fn is_colourless(grammar: &Grammar) -> bool {
    grammar.info.palette.paints.len() == 1
}

/// Calls `visit` with each token of a line and any scopes that it has, in memory that does not grow with their number.
/// Returns whether the line hit a limit.
pub fn stream_line<'g>(
    interpreter: &mut Interpreter<'g>,
    text: &[u8],
    start: usize,
    visit: impl FnMut(Token<AnyStyle<'g>>, Option<Scopes<'_>>),
) -> bool {
    interpreter.stream_line(text, start, visit)
}
