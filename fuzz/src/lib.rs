//! What the fuzz targets of the compiler share.

use std::hint::black_box;
use std::path::Path;

use checks::driver::Coloring;
use checks::judge::MODES;
use checks::subject::{Format, Text};
use checks::{digest, random};
use grammar_compiler::Builder;

/// Starts a format's corpus with small random grammars.
pub fn seed(format: Format) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(format.name());
    random::subjects(format, 0, 100, &corpus).expect("a corpus that can be written");
}

/// Takes a grammar through every stage. It may be refused, but nothing may panic or stall.
pub fn compile(format: Format, grammar: &[u8], text: &[u8]) {
    let choice = digest(grammar);
    let path = Path::new("fuzzed/grammar").with_extension(format.extension());
    let builder = Builder::new().grammar_bytes(path, grammar).optimize(MODES[choice as usize % MODES.len()]);
    let grammar = match builder.load() {
        Ok(mut grammars) => grammars.remove(0),
        Err(error) => return drop(black_box(error.to_string())),
    };
    for warning in grammar.warnings().iter().take(3) {
        black_box(warning.to_string());
    }
    black_box(grammar.generate().map_err(|error| error.to_string())).ok();

    let mut random = checks::Rng::with_seed(choice);
    let mut text = [text, &Text::sample(&grammar, &mut random, 1).bytes].concat();
    random::damage(&mut text, &mut random);
    let mut interpreter = grammar.interpreter();
    let mut colors = Coloring { default: interpreter.default_style(), tokens: Vec::new(), limit: None };
    let mut start = 0;
    while start < text.len() {
        let line = interpreter.line(&text, start);
        assert!(line.end > start, "the interpreter does not advance");
        colors.tokens.extend(line.tokens);
        start = line.end;
    }
    colors.check_order(&text).unwrap();
}

/// Reads a theme from a file with this extension, and generates its code and that of a grammar that it colours.
pub fn read_theme(extension: &str, theme: &[u8]) {
    const GRAMMAR: &str = r#"{"scopeName": "source", "patterns": [{"match": "[^;]+", "name": "$0"}]}"#;
    let builder = Builder::new().theme_bytes(Path::new("fuzzed/theme").with_extension(extension), theme);
    match builder.load_themes() {
        Ok(themes) => black_box((themes[0].generate(), themes[0].theme().css().to_string())),
        Err(error) => return drop(black_box(error.to_string())),
    };
    let grammars =
        builder.grammar_bytes("fuzzed/grammar.json", GRAMMAR).load().expect("one theme always fits");
    black_box(grammars[0].interpreter().line(theme, 0));
    black_box(grammars[0].generate().ok());
}
