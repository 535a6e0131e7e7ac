//! The `main` of a program that has one generated grammar and several themes. Its arguments are a format, the
//! index of a theme and a file.

use std::{env, fs};

use highlight_runtime::{ColorDepth, Language, Renderer, Theme};

/// Implemented beside the generated code.
pub trait Compiled {
    const LANGUAGE: &Language;
    const THEMES: &[Theme];
}

pub struct Tokenizer(&'static Language, &'static [Theme]);

impl Tokenizer {
    pub fn of<G: Compiled>() -> Self {
        Self(G::LANGUAGE, G::THEMES)
    }
}

pub fn main(&[Tokenizer(language, themes)]: &[Tokenizer; 1]) {
    let [_, format, index, file] = &env::args().collect::<Vec<_>>()[..] else { panic!("three arguments") };
    let theme = &themes[index.parse::<usize>().unwrap()];
    let mut renderer = match format.as_str() {
        "ansi" => Renderer::ansi(theme, ColorDepth::TrueColor),
        "inline" => Renderer::html_inline(theme),
        _ => Renderer::html(),
    };
    let mut output = String::new();
    renderer.highlight(language, fs::read(file).unwrap(), &mut output).unwrap();
    if format == "ansi" {
        print!("{output}");
    } else {
        // Another theme's sheet comes first, as on a page that switches, and nothing of it may show.
        let sheets =
            if format == "classes" { format!("{}{}", themes[0].css(), theme.css()) } else { String::new() };
        print!("<style>{sheets}</style><pre {}>{output}", renderer.pre_attribute());
    }
}
