//! What Cargo tells a build script, and what the script tells Cargo.
//!
//! Instructions start with `cargo:`. Cargo refuses the newer `cargo::` in a crate whose `rust-version` is under 1.77.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use crate::api::output;
use crate::diagnostics::{Diagnostic, Error, Problem};
use crate::model::Optimize;

pub(crate) fn out_dir() -> Result<PathBuf, Error> {
    env::var_os("OUT_DIR").map(PathBuf::from).ok_or_else(|| {
        let problem = Problem::error("`OUT_DIR` is not set");
        Error::unplaced(problem.help("call `compile` from build.rs, or choose a folder with `out_dir`"))
    })
}

pub(crate) fn optimize() -> Option<Optimize> {
    matches!(env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")).then_some(Optimize::Size)
}

/// Asks Cargo to run the script again when one of these files or folders changes.
pub(crate) fn watch(paths: &BTreeSet<PathBuf>) {
    // Watching what the build writes, or a folder that holds it, would make every build stale.
    let out_dir = out_dir().ok().and_then(|path| path.canonicalize().ok());
    let is_output = |path: &Path| {
        let both = out_dir.as_ref().zip(path.canonicalize().ok());
        both.is_some_and(|(out_dir, path)| out_dir.starts_with(&path) || path.starts_with(out_dir))
    };
    for path in paths.iter().filter(|path| !is_output(path) && (path.is_file() || is_worth_watching(path))) {
        if let Some(path) = path.to_str().filter(|path| !path.contains(['\n', '\r'])) {
            println!("cargo:rerun-if-changed={path}");
        }
    }
}

/// Cargo looks at everything under a watched folder in every build. So the folder must not be huge, and must not
/// hold a target folder, which with `build.build-dir` is somewhere other than `OUT_DIR`.
fn is_worth_watching(folder: &Path) -> bool {
    const MOST_ENTRIES: usize = 10_000;
    const SIGNS_OF_BUILD_OUTPUT: [&str; 2] = ["CACHEDIR.TAG", ".cargo-lock"];
    let (mut unread, mut entries) = (vec![folder.to_owned()], 0);
    while let Some(folder) = unread.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            entries += 1;
            if entries > MOST_ENTRIES || SIGNS_OF_BUILD_OUTPUT.iter().any(|sign| entry.file_name() == *sign) {
                return false;
            }
            // Cargo follows links too. A loop of them ends at the limit.
            unread.extend(Some(entry.path()).filter(|path| path.is_dir()));
        }
    }
    true
}

pub(crate) fn warn<'d>(warnings: impl Iterator<Item = &'d Diagnostic>) {
    let mut seen = HashSet::new();
    for warning in warnings.map(ToString::to_string) {
        if seen.insert(warning.clone()) {
            warning.lines().for_each(|line| println!("cargo:warning={line}"));
        }
    }
}

/// Writes the index of the grammars of all this build script's builders, and removes the modules of grammars that
/// only an earlier run had.
pub(crate) fn write_index(grammars: Vec<String>, themes: Vec<String>, out_dir: &Path) -> Result<(), Error> {
    static COMPILED: Mutex<BTreeMap<PathBuf, [Vec<String>; 2]>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let [names, theme_names] = compiled.entry(out_dir.to_owned()).or_default();
    names.retain(|name| !grammars.contains(name));
    names.extend(grammars);
    theme_names.extend(themes);
    output::remove_other_modules(names, &out_dir.join(output::GRAMMARS));
    output::remove_other_modules(theme_names, &out_dir.join(output::THEMES));
    output::write_index(names, out_dir)
}
