//! Compiles grammars of each format, and two VS Code themes.

use grammar_compiler::{Builder, Error, Warning};

fn main() -> Result<(), Error> {
    Builder::new()
        .grammar("../../grammars/c.xml")
        .grammar("../../grammars/shell.xml")
        .grammar("../../grammars/spirv.syn")
        .grammar("../../grammars/cuda.syntax")
        .grammar("grammars/notes.syntax")
        .grammar("grammars/nested.tmLanguage.json")
        .theme("themes/night.json")
        .theme("themes/day.json")
        .alias("spirv", "spir-v")
        .file_glob("spirv", "*.{spvasm,spvas}")
        .first_line_glob("spirv", "; SPIR-V*")
        .allow(Warning::UnboundedNesting)
        .compile()
}
