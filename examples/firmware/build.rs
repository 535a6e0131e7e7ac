//! Compiles `GRAMMAR`, with imports from `SEARCH_DIRS`, and chooses the `TEXT` to colour. Relative paths start in
//! this folder. If `ASCII_ONLY` is set, so is that option.

use std::env;
use std::path::Path;

use grammar_compiler::{Builder, Error};

fn main() -> Result<(), Error> {
    // The probes share this script, so the package's folder is not always its own.
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let here = package.ancestors().find(|folder| folder.join("memory.x").exists()).unwrap_or(package);
    println!("cargo::rustc-link-search={}\ncargo::rustc-link-arg=-Tlink.x", here.display());

    let setting = |name: &str| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name)
    };
    let path = |name, default: &str| here.join(setting(name).unwrap_or(default.into()));
    println!("cargo::rustc-env=TEXT={}", path("TEXT", "../../samples/sample.cu").display());
    let folders = setting("SEARCH_DIRS");
    let builder = folders.iter().flat_map(env::split_paths).fold(Builder::new(), Builder::search_dir);
    let builder = builder.ascii_only(setting("ASCII_ONLY").is_some());
    builder.grammar_as("grammar", path("GRAMMAR", "../../grammars/cuda.xml")).compile()
}
