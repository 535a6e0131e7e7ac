//! Any bytes through a bundled tokenizer, which the first byte chooses, and through the renderers.
#![no_main]

use std::path::Path;

use checks::driver::{Promises, Tokenizer};
use rubricate::{ColorDepth, Language, Renderer, Theme};

macro_rules! languages {
    ($($module:ident)*) => {
        [$((&rubricate::$module::LANGUAGE, Tokenizer::of::<rubricate::$module::Grammar>())),*]
    };
}

fn languages() -> [(&'static Language, Tokenizer); 50] {
    languages![
        c cmake console cpp csharp css cuda cuda_mc diff dockerfile git_commit git_log glsl go hcl hlsl html ini
        java javascript json kotlin lua makefile man markdown mysql nix php postgresql powershell properties
        protobuf python ruby rust scss shell spirv sql sqlite swift text toml tsx typescript wgsl xml yaml zig
    ]
}

/// Starts the corpus with each sample, for each language.
fn seed() {
    assert_eq!(languages().len(), rubricate::LANGUAGES.len(), "a language is missing from this target");
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/tokenizers");
    for sample in checks::list(&checks::catalog::Examples::samples()).unwrap() {
        let (name, text) = (checks::file_name(&sample), checks::read(&sample).unwrap());
        for index in 0..languages().len() as u8 {
            checks::write(&corpus.join(format!("{index}-{name}")), [&[index], &text[..]].concat()).unwrap();
        }
    }
}

libfuzzer_sys::fuzz_target!(init: seed(), |input: &[u8]| {
    let Some((&choice, text)) = input.split_first() else { return };
    let languages = languages();
    let (language, tokenizer) = languages[usize::from(choice) % languages.len()];
    let whole_characters = !std::ptr::eq(language, &raw const rubricate::cuda_mc::LANGUAGE);
    tokenizer.color(text, Promises { line_alone: true, whole_characters }).unwrap();

    let mut renderer = if text.len() % 2 == 0 { Renderer::html() } else { Renderer::ansi(&Theme::DARK, ColorDepth::Ansi256) };
    renderer.highlight(language, text, &mut String::new()).unwrap();
});
