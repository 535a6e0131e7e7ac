//! Compiles a few of the project's grammars, or else `GRAMMAR`, with imports from `SEARCH_DIRS`.

use std::env;

use grammar_compiler::{Builder, Error};

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-env-changed=GRAMMAR\ncargo::rerun-if-env-changed=SEARCH_DIRS");
    let grammars = env::var("GRAMMAR").map_or_else(
        |_| {
            ["rust", "javascript", "json", "python"].map(|name| format!("../../grammars/{name}.xml")).to_vec()
        },
        |grammar| vec![grammar],
    );
    let builder = env::var_os("SEARCH_DIRS")
        .iter()
        .flat_map(env::split_paths)
        .fold(Builder::new(), Builder::search_dir);
    grammars.into_iter().fold(builder, Builder::grammar).compile()
}
