//! VS Code themes in generated code. The interpreter is the judge: it walks the stack of scopes, where generated
//! code keeps a few bits.

use grammar_compiler::Builder;
use highlight_runtime::{AnyStyle, Color, ColorDepth, Look, Renderer, Runs, Theme, Token};
use rendering::{DAY, NIGHT, c, nested};

use crate::texts::for_each_seed;

const PIECES: &str = "(|(|)|[|[|]|{|}|a|a.b|b|c|\"|#|'round'|'square body'|'round  keyword.a'|' '| | |\n";

fn builder() -> Builder {
    Builder::new()
        .grammar("grammars/nested.tmLanguage.json")
        .theme("themes/night.json")
        .theme("themes/day.json")
}

/// The look of each byte but the line endings.
fn looks<S>(theme: &Theme, text: &str, default: S, tokens: impl IntoIterator<Item = Token<S>>) -> Vec<Look>
where
    S: Copy + Eq + Into<AnyStyle<'static>>,
{
    let runs = Runs::new(text.as_bytes(), 0..text.len(), default, tokens);
    runs.flat_map(|run| run.text(text).bytes().filter(|&byte| byte != b'\n').map(move |_| theme.look_of(run)))
        .collect()
}

#[test]
fn a_compiled_theme_equals_a_loaded_one() {
    let loaded = builder().load_themes().unwrap();
    assert_eq!([loaded[0].theme(), loaded[1].theme()], [NIGHT.clone(), DAY.clone()]);
}

#[test]
fn generated_code_gives_the_interpreters_looks() {
    let grammar = std::panic::AssertUnwindSafe(&builder().load().unwrap().leak()[0]);
    let pieces: Vec<&str> = PIECES.split('|').collect();
    for_each_seed(500, move |rng| {
        let text: String = (0..rng.usize(..50)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        let (mut interpreter, mut interpreted, mut start) = (grammar.interpreter(), Vec::new(), 0);
        let (mut state, mut by_line) = (nested::State::default(), Vec::new());
        while start < text.len() {
            interpreted.extend(interpreter.line(text.as_bytes(), start).tokens);
            let mut line = nested::line(text.as_bytes(), start, state);
            by_line.extend(&mut line);
            (start, state) = line.finish();
        }
        for theme in [&NIGHT, &DAY] {
            let expected = looks(theme, &text, interpreter.default_style(), interpreted.clone());
            let plain = nested::Style::DEFAULT;
            assert_eq!(looks(theme, &text, plain, nested::tokens(text.as_bytes())), expected, "{text}");
            assert_eq!(looks(theme, &text, plain, by_line.clone()), expected, "{text}");
            let erased = nested::LANGUAGE
                .with_tokens(text.as_bytes(), |tokens| looks(theme, &text, plain.into(), tokens));
            assert_eq!(erased, expected, "{text}");
        }
    });
}

#[test]
fn a_terminal_gets_each_look_and_plain_text_gets_none() {
    let mut output = String::new();
    Renderer::ansi(&NIGHT, ColorDepth::TrueColor)
        .highlight(&nested::LANGUAGE, "a b (c)", &mut output)
        .unwrap();
    assert_eq!(output, "\x1b[1;38;2;255;0;1ma\x1b[0m b (\x1b[9;38;2;255;0;3mc\x1b[0m)");
}

#[test]
fn one_page_has_the_classes_of_both_themes() {
    let mut html = String::new();
    Renderer::html().highlight(&nested::LANGUAGE, "a", &mut html).unwrap();
    let classes: Vec<&str> = html.split('"').nth(1).unwrap().split(' ').collect();
    assert_eq!(classes[0], "hl-keyword");
    let rules_of = |theme: &Theme| {
        let sheet = theme.css().to_string();
        let rules = sheet
            .lines()
            .filter(|rule| classes[1..].iter().any(|class| rule.starts_with(&format!(".{class} "))));
        rules.collect::<String>()
    };
    assert!(["color:#ff0001", "font-weight:bold"].iter().all(|part| rules_of(&NIGHT).contains(part)));
    assert!(["color:#0000f1", "background:#0000f3"].iter().all(|part| rules_of(&DAY).contains(part)));
}

#[test]
fn any_theme_colours_any_language_by_kind() {
    let keyword = c::tokens(b"return").next().unwrap();
    assert_eq!(NIGHT.look_of(keyword), Look::PLAIN.color(Color::Rgb(0xff, 0, 1)));
    let keyword = nested::tokens(b"a").next().unwrap();
    assert_eq!(Theme::DARK.look_of(keyword), Theme::DARK.look(keyword.kind()));
}
