//! Compiles the grammar of each language whose feature is on.

use std::env;

use grammar_compiler::{Builder, Error, Optimize, Warning};

/// The features whose grammar is `grammars/FEATURE.xml`, under that name.
const PLAIN: &str = "c cmake console csharp css cuda diff dockerfile git-commit git-log glsl go hcl hlsl \
    html ini java javascript json kotlin lua makefile man markdown nix php powershell protobuf python ruby \
    rust scss shell sql swift text toml typescript wgsl xml yaml zig";

/// The others: feature, name and file. A feature may bring dialects of its language along.
const OTHER: [(&str, &str, &str); 8] = [
    ("cpp", "c++", "cpp.xml"),
    ("cuda-mc", "cuda-mc", "cuda.syntax"),
    ("ini", "properties", "properties.xml"),
    ("spirv", "spirv", "spirv.syn"),
    ("sql", "mysql", "mysql.xml"),
    ("sql", "postgresql", "postgresql.xml"),
    ("sql", "sqlite", "sqlite.xml"),
    ("typescript", "tsx", "tsx.xml"),
];

fn main() -> Result<(), Error> {
    let features = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let is_on = |feature| features.split(',').any(|on| on == feature);

    let plain = PLAIN.split(' ').map(|feature| (feature, feature, format!("{feature}.xml")));
    let other = OTHER.map(|(feature, name, file)| (feature, name, file.to_owned()));
    let mut languages: Vec<_> = plain.chain(other).filter(|language| is_on(language.0)).collect();
    languages.sort_by_key(|language| language.1);

    // Our tests lint these grammars, so users' builds need not.
    let mut builder = Warning::ALL.iter().copied().fold(Builder::new(), Builder::allow);
    for (_, name, file) in &languages {
        builder = builder.grammar_as(*name, format!("grammars/{file}"));
    }
    // jEdit's catalog cannot list a TextPad grammar.
    if is_on("spirv") {
        builder = builder.alias("spirv", "spir-v").alias("spirv", "spvasm");
        builder = builder.file_glob("spirv", "*.spvasm").first_line_glob("spirv", "; SPIR-V*");
    }
    // A machine that runs the command has room for the fast code, whatever the opt-level.
    if is_on("cli") {
        builder = builder.optimize(Optimize::Speed);
    }
    builder.compile()?;

    if is_on("cli") {
        embed_sources(languages.iter().map(|(_, name, file)| (*name, file.as_str())));
    }
    Ok(())
}

/// `explain` and `inspect` work from the grammars themselves, so the command carries them.
fn embed_sources<'a>(languages: impl Iterator<Item = (&'a str, &'a str)>) {
    let names = std::fs::read_dir("grammars").unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.filter_map(|name| name.into_string().ok()).collect();
    names.retain(|name| {
        name == "catalog" || [".xml", ".syntax", ".syn"].iter().any(|end| name.ends_with(end))
    });
    names.sort();
    let files = names.iter().map(|name| {
        format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/grammars/", {name:?}))),"#)
    });
    let code = format!(
        "const SOURCES: &[(&str, &[u8])] = &[{}];\nconst FILE_OF: &[(&str, &str)] = &{:?};\n",
        files.collect::<String>(),
        languages.collect::<Vec<_>>(),
    );
    std::fs::write(std::path::Path::new(&env::var_os("OUT_DIR").unwrap()).join("sources.rs"), code).unwrap();
}
