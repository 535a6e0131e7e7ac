//! Compiles the files in `editor/`. Any grammar and themes from a VS Code extension can take their place.

fn main() {
    grammar_compiler::Builder::new()
        .grammar("editor/gleam.tmLanguage.json")
        .theme("editor/dusk.json")
        .theme("editor/dawn.tmTheme")
        .compile()
        .unwrap();
}
