//! The default texts: real code from packages that Cargo fetches, and the project's dense sample.

use std::path::{Path, PathBuf};
use std::process::Command;

use checks::programs::run;
use checks::{Result, list, project, read, write};
use serde_json::Value;

use crate::scratch;

/// A short tour of CUDA's hard parts. Nearly every line has a directive, an escape or an odd literal.
pub const DENSE_SAMPLE: &str = "samples/sample.cu";

/// Each text, the package that it is joined from, and the extensions of the files in it.
const REAL: [(&str, &str, &[&str]); 2] =
    [("candle.cu", "candle-kernels", &["cu", "cuh"]), ("naga.spvasm", "naga", &["spvasm"])];

pub fn defaults() -> Result<Vec<PathBuf>> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--locked", "--format-version=1"]).current_dir(project().join("benchmark"));
    let metadata: Value = serde_json::from_str(&run(&mut cargo)?)?;
    let mut texts = Vec::new();
    for (name, package, extensions) in REAL {
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let manifest = packages.find(|it| it["name"] == package).and_then(|it| it["manifest_path"].as_str());
        let folder =
            manifest.and_then(|path| Path::new(path).parent()).ok_or(format!("Cargo has no {package}"))?;
        let path = scratch().join("real-texts").join(name);
        write(&path, joined(folder, extensions)?)?;
        texts.push(path);
    }
    texts.push(project().join(DENSE_SAMPLE));
    Ok(texts)
}

/// All files under `path` that have one of these extensions, one after the other.
fn joined(path: &Path, extensions: &[&str]) -> Result<Vec<u8>> {
    if path.is_dir() {
        return Ok(list(path)?
            .iter()
            .map(|entry| joined(entry, extensions))
            .collect::<Result<Vec<_>>>()?
            .concat());
    }
    let is_wanted = extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref()));
    if is_wanted { read(path) } else { Ok(Vec::new()) }
}
