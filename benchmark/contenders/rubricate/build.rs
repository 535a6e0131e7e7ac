//! Compiles the grammars that `BENCHMARK_GRAMMARS` lists, or else the bundled CUDA.

use std::path::PathBuf;
use std::{env, fs};

use grammar_compiler::Builder;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-env-changed=BENCHMARK_GRAMMARS");
    let paths = env::var_os("BENCHMARK_GRAMMARS").unwrap_or("../../../grammars/cuda.xml".into());
    println!("cargo::rerun-if-env-changed=BENCHMARK_SEARCH_DIR");
    let mut builder = env::var_os("BENCHMARK_SEARCH_DIR").iter().fold(Builder::new(), Builder::search_dir);
    let mut modules = String::new();
    for (index, path) in env::split_paths(&paths).enumerate() {
        builder = builder.grammar_as(format!("grammar{index}"), path);
        modules += &format!("grammar{index} ");
    }
    builder.compile()?;
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out_dir.join("tokenizers.rs"), format!("tokenizers![{modules}]"))?)
}
