//! Finding a theme by name, without loading it.

use std::path::{Path, PathBuf};

use crate::documents;
use crate::files::{self, Files};

/// A theme's file, and the names that it goes by.
#[derive(Clone, Debug)]
pub struct ThemeEntry {
    /// Its file.
    pub path: PathBuf,
    /// Each in the form that [`simplified`] gives. The last is that of the file.
    names: Vec<String>,
}

impl ThemeEntry {
    pub(super) fn new<'t>(titles: impl Iterator<Item = &'t str>, path: PathBuf) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut names: Vec<String> = titles.map(simplified).filter(|name| !name.is_empty()).collect();
        names.push(simplified(&stem));
        Self { path, names }
    }

    /// The themes that lie in a folder as plain files, each named after its file.
    #[must_use]
    pub fn in_folder(folder: &Path) -> Vec<Self> {
        let is_theme = |path: &PathBuf| match path.extension().map(|extension| extension.to_ascii_lowercase())
        {
            Some(extension) if extension == "json" => {
                matches!(documents::skim(path, ["tokenColors", "scopeName"]), [Some(_), None])
            }
            extension => extension.is_some_and(|extension| extension == "tmtheme"),
        };
        let paths = Files::default().list(folder).unwrap_or_default().into_iter();
        paths
            .filter(|path| !files::is_hidden(path) && is_theme(path))
            .map(|path| Self::new([].into_iter(), path))
            .collect()
    }

    /// The name to show, which needs no quotes in a shell: `dark-plus` for "Dark+".
    #[must_use]
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// The theme that is shown under this name, or else one that has it as its id or its file's name. Case and
    /// punctuation make no difference.
    #[must_use]
    pub fn find<'t>(themes: &'t [Self], name: &str) -> Option<&'t Self> {
        let name = simplified(name);
        let shown = themes.iter().find(|theme| theme.name() == name);
        shown.or_else(|| themes.iter().find(|theme| theme.names.contains(&name)))
    }
}

/// The words of a title in lower case, with hyphens between them.
fn simplified(title: &str) -> String {
    let title = title.to_lowercase().replace('+', " plus ").replace('\'', "");
    let words = title.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
