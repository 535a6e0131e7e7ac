//! syntect with Oniguruma, the faster of its engines. It ships no CUDA syntax, so it uses that of C++.

#[path = "../../driver/stopwatch.rs"]
mod stopwatch;

use std::sync::LazyLock;

use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::{ParseState, SyntaxReference, SyntaxSet};
use syntect::util::LinesWithEndings;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

fn main() {
    stopwatch::main(&[
        ("tokens", |text| operations(text).fold(0, |sum, offset| stopwatch::fold(sum, offset, offset, 0))),
        ("first", |text| operations(text).next().unwrap_or(0)),
        ("html", html),
    ]);
}

fn syntax() -> &'static SyntaxReference {
    SYNTAXES.find_syntax_by_extension("cpp").expect("C++ is a default syntax")
}

fn lines(text: &[u8]) -> LinesWithEndings<'_> {
    LinesWithEndings::from(str::from_utf8(text).expect("UTF-8"))
}

/// Where scopes open and close. This is parsing alone, with no theme applied.
fn operations(text: &[u8]) -> impl Iterator<Item = usize> {
    let mut state = ParseState::new(syntax());
    let parse = move |line| state.parse_line(line, &SYNTAXES).expect("a working syntax");
    lines(text).flat_map(parse).map(|operation| operation.0)
}

fn html(text: &[u8]) -> usize {
    let mut generator = ClassedHTMLGenerator::new_with_class_style(syntax(), &SYNTAXES, ClassStyle::Spaced);
    for line in lines(text) {
        generator.parse_html_for_line_which_includes_newline(line).expect("a working syntax");
    }
    generator.finalize().len()
}
