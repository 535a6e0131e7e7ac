//! Generated code, as its readers see it: the manual's example, and a small grammar of each format.
//!
//! After changing an emitter, run this with `UPDATE_SNAPSHOTS=1` and read the diff.

use grammar_compiler::{Builder, Optimize};

fn compare(grammar: &str, optimize: Optimize, committed: &str) {
    let builder = Builder::new().grammar(grammar).search_dir("tests/grammars/imports");
    let grammar = builder.optimize(optimize).load().unwrap().remove(0);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        grammar.generate_to(committed).unwrap();
    }
    grammar.check_generated(committed).unwrap();
}

#[test]
fn the_manuals_example_is_fresh() {
    compare("docs/example/settings.xml", Optimize::Speed, "docs/example/settings.rs");
}

#[test]
fn each_format_matches_its_snapshots() {
    for (format, extension) in
        [("jedit", "xml"), ("mc", "syntax"), ("textpad", "syn"), ("textmate", "tmLanguage.json")]
    {
        for (goal, optimize) in [("speed", Optimize::Speed), ("size", Optimize::Size)] {
            let snapshot = format!("tests/snapshots/generated/{format}-{goal}.txt");
            compare(&format!("tests/grammars/calc.{extension}"), optimize, &snapshot);
        }
    }
}
