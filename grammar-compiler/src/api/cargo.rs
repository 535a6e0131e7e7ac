//! Being a good build script: what Cargo tells us, and what we tell it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::api::{Grammar, output};
use crate::diagnostics::{Error, Problem};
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

pub(crate) fn watch(paths: &BTreeSet<PathBuf>) {
    // What the build itself writes would never be fresh, nor would a folder that holds it, at any depth.
    let out_dir = out_dir().ok().and_then(|path| path.canonicalize().ok());
    let is_output = |path: &Path| {
        let both = out_dir.as_ref().zip(path.canonicalize().ok());
        both.is_some_and(|(out_dir, path)| out_dir.starts_with(&path) || path.starts_with(out_dir))
    };
    for path in paths.iter().filter(|path| !is_output(path)) {
        if let Some(path) = path.to_str().filter(|path| !path.contains(['\n', '\r'])) {
            println!("cargo::rerun-if-changed={path}");
        }
    }
}

pub(crate) fn warn(grammars: &[Grammar]) {
    let mut seen = HashSet::new();
    for warning in grammars.iter().flat_map(Grammar::warnings).map(ToString::to_string) {
        if seen.insert(warning.clone()) {
            warning.lines().for_each(|line| println!("cargo::warning={line}"));
        }
    }
}

/// Lists the grammars of all this build script's builders, and removes what an earlier run left of others.
pub(crate) fn write_index(added: Vec<String>, out_dir: &Path) -> Result<(), Error> {
    static COMPILED: Mutex<BTreeMap<PathBuf, Vec<String>>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let names = compiled.entry(out_dir.to_owned()).or_default();
    names.retain(|name| !added.contains(name));
    names.extend(added);
    output::remove_other_modules(names, out_dir);
    output::write_index(names, out_dir)
}
