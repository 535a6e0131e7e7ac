//! Finds a mode's file from its name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::diagnostics::Problem;
use crate::documents::xml;
use crate::model::Compilation;

/// The grammar's own folder, then the search folders.
pub(super) struct Folders {
    top: PathBuf,
    folders: Vec<Folder>,
}

struct Folder {
    path: PathBuf,
    /// The file for each name in its `catalog`, once that was needed.
    catalog: Option<HashMap<String, PathBuf>>,
}

impl Folders {
    pub(super) fn new(top: &Path, search_dirs: &[PathBuf]) -> Self {
        let paths = top.parent().into_iter().chain(search_dirs.iter().map(PathBuf::as_path));
        let folders = paths.map(|path| Folder { path: path.to_owned(), catalog: None }).collect();
        Self { top: top.to_owned(), folders }
    }

    pub(super) fn find(&mut self, mode: &str, compilation: &mut Compilation) -> Option<PathBuf> {
        self.folders.iter_mut().find_map(|folder| {
            let catalog =
                folder.catalog.get_or_insert_with(|| read(&folder.path, compilation).unwrap_or_default());
            if let Some(listed) = catalog.get(mode) {
                return Some(listed.clone());
            }
            if self.top.file_stem().is_some_and(|stem| stem == mode) {
                return Some(self.top.clone());
            }
            // A name is not a path, and must not lead out of the folder.
            let extensions = if mode.contains(['/', '\\', ':']) { &[][..] } else { &["xml", "XML"] };
            let mut paths =
                extensions.iter().map(|extension| folder.path.join(format!("{mode}.{extension}")));
            paths.find(|path| compilation.files.exists(path))
        })
    }

    /// What to do about a mode that was not found.
    pub(super) fn advice(&self, mode: &str) -> String {
        let shown = |folder: &Folder| match folder.path.display().to_string() {
            path if path.is_empty() => "`.`".to_owned(),
            path => format!("`{path}`"),
        };
        format!(
            "there is no `{mode}.xml`, and no `catalog` that lists `{mode}`, in {}; \
             add the folder that has it with `search_dir` or `--search-dir`",
            self.folders.iter().map(shown).collect::<Vec<_>>().join(" or "),
        )
    }
}

fn read(folder: &Path, compilation: &mut Compilation) -> Option<HashMap<String, PathBuf>> {
    let path = folder.join("catalog");
    if !compilation.files.exists(&path) {
        return None;
    }
    let unreadable = |cause| Problem::error(format!("cannot read `{}`: {cause}", path.display()));
    let bytes = compilation.files.read(&path).map_err(|cause| compilation.report(unreadable(cause))).ok()?;
    let document = xml::read(&path, &bytes, compilation)?;
    let entries = document.root.children_named("MODE").filter_map(|entry| {
        Some((entry.attribute("NAME")?.value.clone(), folder.join(&entry.attribute("FILE")?.value)))
    });
    Some(entries.collect())
}
