//! The names by which a file's language is looked up.

use std::path::{self, Component, Path, PathBuf};

/// What editors, package managers and people add to the name of a copy or a template.
const COPY_EXTENSIONS: &str = "bak backup old orig new save tmp default dist example sample template in local \
    dpkg-dist dpkg-new dpkg-old dpkg-tmp ucf-dist ucf-new ucf-old rpmnew rpmorig rpmsave pacnew pacsave";

/// The file's absolute path, then the paths of what it may be a copy of: `/src/a.rs.bak`, then `/src/a.rs`.
pub fn candidates(path: &Path) -> impl Iterator<Item = PathBuf> {
    std::iter::successors(Some(absolute(path)), |path| original(path))
}

fn original(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_string_lossy();
    if let Some(name) = name.strip_suffix('~').filter(|name| !name.is_empty()) {
        return Some(path.with_file_name(name));
    }
    let extension = path.extension()?;
    // A dotfile's variants may be called anything: `.env.production`, `.bashrc.laptop`.
    let is_copy = name.starts_with('.')
        || COPY_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known));
    is_copy
        .then(|| path.with_extension(""))
        .filter(|shorter| shorter.as_os_str().len() < path.as_os_str().len())
}

/// Editors match their patterns against the absolute path, without `..` and with links left as they are.
fn absolute(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path::absolute(path).as_deref().unwrap_or(path).components() {
        if component != Component::ParentDir || !normal.pop() {
            normal.push(component);
        }
    }
    normal
}
