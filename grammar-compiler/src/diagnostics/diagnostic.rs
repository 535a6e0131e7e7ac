//! Problems with a grammar, and how they are printed.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::diagnostics::{Source, Sources, Span, Warning};

/// What a stage found wrong. [`Compilation::report`](crate::model::Compilation::report) takes it.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Problem {
    pub(crate) warning: Option<Warning>,
    message: String,
    /// The first is the offending text; the others explain it.
    labels: Vec<(Span, String)>,
    help: Option<String>,
}

impl Problem {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        Self { warning: None, message: message.into(), labels: Vec::new(), help: None }
    }

    pub(crate) fn warning(warning: Warning, message: impl Into<String>) -> Self {
        Self { warning: Some(warning), ..Self::error(message) }
    }

    /// Points at the offending text or, when called again, at another place that bears on it.
    pub(crate) fn at(mut self, span: Span, label: impl Into<String>) -> Self {
        self.labels.push((span, label.into()));
        self
    }

    /// Says what to do.
    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.0)
    }

    pub(crate) fn resolve(self, sources: &Sources, is_error: bool) -> Diagnostic {
        let label = |(span, text): (Span, String)| Label {
            source: Arc::clone(sources.get(span.file)),
            range: span.range(),
            text: printable(&text),
        };
        Diagnostic {
            is_error,
            warning: self.warning,
            message: printable(&self.message),
            labels: self.labels.into_iter().map(label).collect(),
            help: self.help.as_deref().map(printable),
        }
    }
}

/// An error or a warning about a grammar. It displays as rustc's do, and with `{:#}` in colour.
#[derive(Clone)]
pub struct Diagnostic {
    is_error: bool,
    warning: Option<Warning>,
    message: String,
    labels: Vec<Label>,
    help: Option<String>,
}

impl Diagnostic {
    /// Whether it stops the grammar from compiling. A denied warning does.
    #[must_use]
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// Which warning it is, unless it is an error by nature.
    #[must_use]
    pub fn warning(&self) -> Option<Warning> {
        self.warning
    }

    /// What is wrong, in one line.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the offending text begins, unless the problem is with a file as a whole.
    #[must_use]
    pub fn location(&self) -> Option<Location> {
        self.labels.first().map(|label| Location::new(&label.source, label.range.start))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut title = level.primary_title(&self.message);
        if let Some(warning) = self.warning {
            title = title.id(warning.name());
        }
        let kind = |index| if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        let snippets = self.labels.iter().enumerate().map(|(index, label)| label.snippet(kind(index)));
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let renderer = if formatter.alternate() { Renderer::styled() } else { Renderer::plain() };
        formatter.write_str(&renderer.render(&[Group::with_title(title).elements(snippets).elements(help)]))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self}")
    }
}

#[derive(Clone)]
struct Label {
    source: Arc<Source>,
    range: Range<usize>,
    text: String,
}

impl Label {
    /// Of a line longer than this on either side of the label, only a part is shown.
    const CONTEXT_BYTES: usize = 2000;

    /// The first line of the labelled text.
    fn snippet(&self, kind: AnnotationKind) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        let number = self.source.line_number(self.range.start);
        let line = self.source.line_range(number);
        let start = self.range.start.min(line.end);
        let line = line.start.max(start.saturating_sub(Self::CONTEXT_BYTES))
            ..line.end.min(start + Self::CONTEXT_BYTES);
        let end = self.range.end.clamp(start, line.end);
        let [before, marked, after] = [line.start..start, start..end, end..line.end].map(|part| {
            // One character for one, so that the column stays right.
            let hidden = |character: char| character.is_control() && !character.is_ascii();
            String::from_utf8_lossy(&self.source.text[part]).replace(hidden, "\u{fffd}")
        });
        let annotation = kind.span(before.len()..before.len() + marked.len());
        Snippet::source(before + &marked + &after)
            .line_start(number)
            .path(printable(&self.source.path.to_string_lossy()))
            .annotation(annotation.label((!self.text.is_empty()).then_some(self.text.as_str())))
    }
}

/// Grammar text in a message must not reach a terminal, or Cargo, as a command.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A place in a grammar file. It displays as `path:line:column`.
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Location {
    path: PathBuf,
    line: usize,
    column: usize,
}

impl Location {
    pub(crate) fn new(source: &Source, offset: usize) -> Self {
        let line = source.line_number(offset);
        let before = &source.text[source.line_range(line).start..offset.min(source.text.len())];
        Self { path: source.path.clone(), line, column: String::from_utf8_lossy(before).chars().count() + 1 }
    }

    /// The file, by the path that it was found under.
    #[must_use]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line, counted from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}:{}", printable(&self.path.to_string_lossy()), self.line, self.column)
    }
}

/// Why grammars did not compile: every problem that was found.
///
/// `Debug` prints the same as `Display`, so `unwrap` in a build script gives a readable report.
#[derive(Clone)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    /// The errors, at least one, and the warnings that were found with them.
    #[must_use]
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// For a problem that points at no source text.
    pub(crate) fn unplaced(problem: Problem) -> Self {
        Self(vec![problem.resolve(&Sources::default(), true)])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, diagnostic) in self.0.iter().enumerate() {
            formatter.write_str(if index == 0 { "" } else { "\n\n" })?;
            fmt::Display::fmt(diagnostic, formatter)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n\n{self}\n")
    }
}

impl std::error::Error for Error {}
