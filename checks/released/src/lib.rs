//! Code that users generated and committed must go on compiling, and giving the same colours.
//!
//! `generated/` holds what version 0.1.0 (format 1) wrote for the files in `grammars/`, and `runs/` what its
//! `rubricate tokens` printed for `samples/`. Between them the files use every item of the runtime's `support`
//! that 0.1.0 can name. **Never regenerate or edit them.** If a test here fails, mend the runtime.
#![cfg(test)]

use std::fmt::Write;

use highlight_runtime::{AnyStyle, Grammar, State, Token};

/// Enough copies of a sample to fill several batches of tokens, and to put it at every offset in a block.
const COPIES: usize = 70;

macro_rules! released {
    ($($grammar:ident: $($module:ident)*,)*) => {$($(
        mod $module {
            include!(concat!("../generated/", stringify!($module), ".rs"));

            #[test]
            fn gives_its_runs() {
                super::check::<Grammar>(
                    include_bytes!(concat!("../samples/", stringify!($grammar), ".txt")),
                    include_str!(concat!("../runs/", stringify!($grammar), ".tsv")),
                );
                assert_eq!(LANGUAGE.name(), stringify!($grammar));
            }
        }
    )*)*};
}

released! {
    jedit_rules: jedit_rules_speed jedit_rules_size jedit_rules_off,
    jedit_lines: jedit_lines_speed,
    jedit_patterns: jedit_patterns_speed,
    mc_rules: mc_rules_speed mc_rules_size mc_rules_off,
    mc_oddities: mc_oddities_speed,
    mc_held: mc_held_speed,
    textpad_c: textpad_c_speed textpad_c_size textpad_c_off,
    textpad_html: textpad_html_speed,
    textpad_latex: textpad_latex_speed,
    textpad_text: textpad_text_speed,
}

fn check<G: Grammar>(sample: &[u8], expected: &str) {
    assert_eq!(runs::<G>(sample, G::tokens(sample)), expected, "from `tokens`");
    assert_eq!(runs::<G>(sample, by_lines::<G>(sample)), expected, "from `line`");
    let long = sample.repeat(COPIES);
    assert_eq!(runs::<G>(&long, G::tokens(&long)), runs::<G>(&long, by_lines::<G>(&long)), "on a long text");
}

fn by_lines<G: Grammar>(text: &[u8]) -> Vec<Token<G::Style>> {
    let (mut tokens, mut start, mut state) = (Vec::new(), 0, State::default());
    while start < text.len() {
        let mut line = G::line(text, start, state);
        tokens.extend(&mut line);
        (start, state) = line.finish();
    }
    tokens
}

/// Each run of one style within a line, as `rubricate tokens` prints it.
fn runs<G: Grammar>(text: &[u8], tokens: impl IntoIterator<Item = Token<G::Style>>) -> String {
    let mut styles = vec![G::Style::default(); text.len()];
    for token in tokens {
        styles[token.range()].fill(token.style());
    }
    let (mut rows, mut start) = (String::new(), 0);
    for line in text.split(|&byte| byte == b'\n') {
        for run in styles[start..start + line.len()].chunk_by(PartialEq::eq) {
            let style: AnyStyle<'_> = run[0].into();
            writeln!(rows, "{start}\t{}\t{}", start + run.len(), style.name()).unwrap();
            start += run.len();
        }
        start += 1;
    }
    rows
}
