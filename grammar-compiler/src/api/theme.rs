//! One VS Code theme, to use at once or to generate code for.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use highlight_runtime::Theme;

use crate::api::output;
use crate::diagnostics::{Diagnostic, Error, Problem};
use crate::files::Files;
use crate::model::{Compilation, Options, Palette};
use crate::themes::ColorTheme;

/// A VS Code theme that was read and has no errors. [`Builder::load_themes`](crate::Builder::load_themes) gives it.
pub struct LoadedTheme {
    name: String,
    pub(crate) colors: Arc<ColorTheme>,
    warnings: Vec<Diagnostic>,
}

impl LoadedTheme {
    /// Loads every theme that the options name.
    pub(crate) fn load_all(options: &Options, files: &mut Files) -> Result<Vec<Self>, Error> {
        let (mut themes, mut errors, mut taken) = (Vec::new(), Vec::new(), BTreeMap::new());
        let rename = |message: String| {
            Err(Error::unplaced(Problem::error(message).help("choose another name with `theme_as`")))
        };
        for (name, path) in &options.themes {
            // A name becomes a file's, and some file systems ignore case.
            let outcome = match taken.insert(name.to_lowercase(), path) {
                Some(other) => rename(format!(
                    "two themes have the name `{name}`: `{}` and `{}`",
                    other.display(),
                    path.display()
                )),
                None if output::is_file_name(name) => Self::load(name.clone(), path, options, files),
                None => rename(format!("`{name}` cannot be the name of the theme `{}`", path.display())),
            };
            match outcome {
                Ok(theme) => themes.push(theme),
                Err(error) => errors.extend(error.0),
            }
        }
        if errors.is_empty() { Ok(themes) } else { Err(Error(errors)) }
    }

    fn load(name: String, path: &Path, options: &Options, files: &mut Files) -> Result<Self, Error> {
        let mut compilation = Compilation::new(options, files, Palette::default());
        let colors = ColorTheme::load(path, &mut compilation).map_err(|problem| compilation.report(problem));
        let colors = colors.ok().filter(|_| !compilation.has_errors());
        let warnings = compilation.take_diagnostics();
        match colors {
            Some(colors) => Ok(Self { name, colors: Arc::new(colors), warnings }),
            None => Err(Error(warnings)),
        }
    }

    /// The name that it was added under.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The warnings that are not silenced, in the order of the source.
    #[must_use]
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The theme for the renderers, equal to what `include_theme!` would give.
    ///
    /// It is exact for the [interpreter](crate::Grammar::interpreter) of a TextMate grammar from a Builder that has
    /// this theme. Each distinct theme keeps a few hundred bytes allocated until the program ends.
    #[must_use]
    pub fn theme(&self) -> Theme {
        self.colors.to_runtime()
    }

    /// The Rust that [`Builder::compile`](crate::Builder::compile) would write.
    ///
    /// It can be committed as a module, which defines the constant `THEME` and needs only `highlight-runtime`.
    #[must_use]
    pub fn generate(&self) -> String {
        self.colors.generate()
    }

    /// Writes the [generated](Self::generate) code to a file, unless that already holds it.
    ///
    /// # Errors
    ///
    /// If writing fails. The file then stays as it was.
    pub fn generate_to(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::write(path.as_ref(), &self.generate())
    }

    /// Checks that a file holds the [generated](Self::generate) code. Its lines may end in CRLF.
    ///
    /// # Errors
    ///
    /// If the file is missing or stale.
    pub fn check_generated(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::check(path.as_ref(), &self.generate())
    }
}

impl fmt::Debug for LoadedTheme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("LoadedTheme").field("name", &self.name).finish_non_exhaustive()
    }
}
