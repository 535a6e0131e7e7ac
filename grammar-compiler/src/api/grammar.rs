//! One grammar, and the stages that it goes through.

use std::fmt;
use std::path::Path;

use highlight_runtime::support::{ThemeBits, ThemedStyle};
use highlight_runtime::{AnyStyle, Kind};

use crate::api::{Interpreter, output};
use crate::diagnostics::{Diagnostic, Error, Location, Problem, Span, Warning};
use crate::files::Files;
use crate::formats::model::Model;
use crate::formats::{Format, foreign};
use crate::model::{Compilation, GrammarInfo, Level, Options, Paint, Palette};
use crate::themes::ThemeSet;
use crate::{detect, emit};

/// A grammar that was read, with its imports, and has no errors. [`Builder::load`](crate::Builder::load) gives it.
pub struct Grammar {
    pub(crate) format: Format,
    pub(crate) info: GrammarInfo,
    pub(crate) model: Box<dyn Model>,
    /// For a TextMate grammar with themes, the style of each paint. Otherwise it is empty.
    themed_styles: Vec<&'static ThemedStyle>,
    warnings: Vec<Diagnostic>,
}

impl Grammar {
    /// Loads, reads, lowers and lints. [`Self::generate`] then analyses and emits.
    pub(crate) fn load(
        name: String,
        path: &Path,
        options: &Options,
        themes: &ThemeSet,
        files: &mut Files,
    ) -> Result<Self, Error> {
        let fail = |message: String| Error::unplaced(Problem::error(message));
        let bytes =
            files.read(path).map_err(|cause| fail(format!("cannot read `{}`: {cause}", path.display())))?;
        let Some(format) = Format::of(path) else {
            return Err(fail(format!(
                "`{}` does not end in .json, .tmLanguage, .plist, .xml, .syntax or .syn",
                path.display()
            )));
        };
        foreign::check(path, &bytes, format).map_err(Error::unplaced)?;

        let own_options = options.by_grammar.get(&name).cloned().unwrap_or_default();
        let mut compilation = Compilation::new(options, files, Palette::new(own_options.kinds));
        let model = format.load(path, bytes, themes, &mut compilation).filter(|_| !compilation.has_faults());
        if let Some(model) = &model {
            detect::describe(&name, path, format, &mut compilation);
            compilation.palette.problems(&name).into_iter().for_each(|problem| compilation.report(problem));
            if Warning::ALL.iter().any(|warning| options.levels.get(warning) != Some(&Level::Allow)) {
                model.lint(&mut compilation);
            }
        }

        let model = model.filter(|_| !compilation.has_errors());
        let warnings = compilation.take_diagnostics();
        let Some(model) = model else { return Err(Error(warnings)) };
        let Compilation { sources, palette, about, .. } = compilation;
        let (editor, knows_crlf, options) = (format.editor(), format.knows_crlf(), options.clone());
        let info = GrammarInfo { name, editor, knows_crlf, options, sources, palette, about };
        let paints = info.palette.paints.iter().filter(|_| format == Format::TextMate && !themes.is_empty());
        let themed_styles = paints.map(|&(style, _)| themes.style(&info.palette.styles[style].0)).collect();
        Ok(Self { format, info, model, themed_styles, warnings })
    }

    /// The style and the kind of a token that has this paint, and these looks in the themes.
    pub(crate) fn style(&self, paint: Paint, looks: u128) -> (AnyStyle<'_>, Kind) {
        let (plain, kind) = self.info.palette.resolve(paint);
        let themed = self.themed_styles.get(usize::from(paint.0));
        (
            themed.map_or(plain, |style| AnyStyle::with_themes(style).with_theme_bits(ThemeBits::new(looks))),
            kind,
        )
    }

    /// The name that it was added under.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The warnings and lints that are not silenced, in the order of the source.
    #[must_use]
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The Rust that [`Builder::compile`](crate::Builder::compile) would write.
    ///
    /// It can be committed as a module, and then needs only `highlight-runtime`.
    ///
    /// # Errors
    ///
    /// If the code for a pattern, or all of it, would be over a limit.
    pub fn generate(&self) -> Result<String, Error> {
        self.emit().map(|file| file.code)
    }

    /// Writes the [generated](Self::generate) code to a file, unless that already holds it.
    ///
    /// # Errors
    ///
    /// If generating or writing fails. The file then stays as it was.
    pub fn generate_to(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::write(path.as_ref(), &self.generate()?)
    }

    /// Checks that a file holds the [generated](Self::generate) code. Its lines may end in CRLF.
    ///
    /// # Errors
    ///
    /// If generating fails, or the file is missing or stale.
    pub fn check_generated(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::check(path.as_ref(), &self.generate()?)
    }

    /// Runs the grammar without generating code: the same colours, much more slowly.
    #[must_use]
    pub fn interpreter(&self) -> Interpreter<'_> {
        Interpreter::new(self)
    }

    pub(crate) fn emit(&self) -> Result<emit::File, Error> {
        let mut out = emit::Output::new(&self.info);
        let file = self.model.emit(&mut out).and_then(|()| emit::file(out));
        file.map_err(|problem| Error(vec![problem.resolve(&self.info.sources, true)]))
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        Location::new(self.info.sources.get(span.file), span.range().start)
    }
}

impl fmt::Debug for Grammar {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Grammar")
            .field("name", &self.info.name)
            .field("format", &self.format)
            .finish_non_exhaustive()
    }
}
