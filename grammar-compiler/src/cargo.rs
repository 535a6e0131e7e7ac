//! Being a good build script: what Cargo tells us, what we tell it, and writing the output.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use crate::diagnostic::Problem;
use crate::{Error, Grammar, Optimize, emit, output};

pub(crate) fn out_dir() -> Result<PathBuf, Error> {
    env::var_os("OUT_DIR").map(PathBuf::from).ok_or_else(|| {
        let problem = Problem::error("`OUT_DIR` is not set");
        Error::unplaced(problem.help("call `compile` from build.rs, or choose a folder with `out_dir`"))
    })
}

pub(crate) fn optimize() -> Option<Optimize> {
    matches!(env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")).then_some(Optimize::Size)
}

pub(crate) fn watch(paths: &BTreeSet<PathBuf>, out_dir: &Path) {
    // Cargo watches a folder recursively, so one that holds the build's own output would never be fresh.
    let out_dir = out_dir.canonicalize().unwrap_or_else(|_| out_dir.to_owned());
    let holds_output = |path: &Path| path.canonicalize().is_ok_and(|path| out_dir.starts_with(path));
    for path in paths.iter().filter(|path| !holds_output(path)) {
        if let Some(path) = path.to_str().filter(|path| !path.contains(['\n', '\r'])) {
            println!("cargo::rerun-if-changed={path}");
        }
    }
}

/// Writes nothing unless every grammar generates.
pub(crate) fn write_all(grammars: &[Grammar], out_dir: &Path) -> Result<(), Error> {
    let mut outputs = vec![(out_dir.join("rubricate.rs"), emit::index(grammars))];
    let mut errors = Vec::new();
    for grammar in grammars {
        for warning in grammar.warnings() {
            warning.to_string().lines().for_each(|line| println!("cargo::warning={line}"));
        }
        match grammar.generate() {
            Ok(code) => {
                outputs.push((out_dir.join("rubricate").join(format!("{}.rs", grammar.name())), code))
            }
            Err(error) => errors.extend(error.0),
        }
    }
    if !errors.is_empty() {
        return Err(Error(errors));
    }
    outputs.iter().try_for_each(|(path, code)| output::write(path, code))
}
