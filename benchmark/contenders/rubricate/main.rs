//! A user's crate, with its grammars compiled by `build.rs`.

#[path = "../../driver/mod.rs"]
mod driver;

mod languages {
    highlight_runtime::include_grammars!();
}

use highlight_runtime::{Language, Renderer};

macro_rules! tokenizers {
    ($($module:ident)*) => {
        [$({
            let mut tokenizer = driver::Tokenizer::of::<languages::$module::Grammar>();
            let action: driver::Action = ("html", |text| html(&languages::$module::LANGUAGE, text));
            tokenizer.0.push(action);
            tokenizer
        }),*]
    };
}

fn main() {
    driver::main(&include!(concat!(env!("OUT_DIR"), "/tokenizers.rs")));
}

fn html(language: &Language, text: &[u8]) -> usize {
    let mut html = String::new();
    Renderer::html().highlight(language, text, &mut html).expect("a string takes any text");
    html.len()
}
