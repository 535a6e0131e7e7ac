//! Runs cover every byte, and are safe to slice with.

use highlight_runtime::{Kind, Runs};
use rendering::c;

use crate::texts::{self, PLAIN, for_each_seed};

#[test]
fn runs_are_the_merged_styles_of_each_character_s_first_byte() {
    for_each_seed(1000, |rng| {
        let text = texts::clean(rng);
        let tokens = texts::tokens(rng, text.len());
        let runs: Vec<_> = Runs::new(text.as_bytes(), 0..text.len(), PLAIN, tokens.iter().copied()).collect();
        assert_eq!(runs.iter().map(|run| &text[run.range()]).collect::<String>(), text);
        let paints: Vec<_> = runs.iter().map(|run| (run.style(), run.kind())).collect();
        assert!(paints.windows(2).all(|pair| pair[0] != pair[1]));
        for (run, paint) in runs.iter().zip(paints) {
            assert!(!run.range().is_empty());
            for at in run.range().filter(|&at| text.is_char_boundary(at)) {
                let token = tokens.iter().find(|token| token.range().contains(&at));
                assert_eq!(paint, token.map_or((PLAIN, Kind::Text), |token| (token.style(), token.kind())));
            }
        }
    });
}

#[test]
fn tokens_that_split_a_character_still_give_all_of_the_text() {
    let text = "a😀b";
    let pieces =
        [0..2, 2..3, 3..99].map(|range| highlight_runtime::Token::new(range, (), Kind::Text).text(text));
    assert_eq!(pieces, ["a😀", "", "b"]);
}

#[test]
fn the_runs_of_a_line_cover_that_line_alone() {
    let text = "/* a\nb */ x\ny";
    let (start, state) = c::line(text.as_bytes(), 0, c::State::default()).finish();
    let mut line = c::line(text.as_bytes(), start, state);
    let runs: Vec<_> = line.runs().map(|run| (run.text(text), run.kind())).collect();
    assert_eq!(runs, [("b */", Kind::Comment), (" x\n", Kind::Text)]);
    assert_eq!(line.finish(), (12, c::State::default()));
}
