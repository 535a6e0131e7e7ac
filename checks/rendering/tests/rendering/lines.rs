//! Numbered and marked lines.

use highlight_runtime::{AnyState, ColorDepth, Renderer, Theme};
use rendering::{LANGUAGES, c};

use crate::texts::{self, for_each_seed};

fn highlight(mut renderer: Renderer<'_>, text: &str) -> String {
    let mut output = String::new();
    renderer.highlight(&c::LANGUAGE, text, &mut output).unwrap();
    output
}

#[test]
fn html_wraps_exactly_the_marked_lines_and_changes_nothing_else() {
    for_each_seed(200, |rng| {
        let (text, period, is_numbered) = (texts::dirty(rng), rng.usize(1..4), rng.bool());
        let is_marked = |line: usize| line.is_multiple_of(period);
        for language in LANGUAGES {
            let mut plain = if is_numbered { Renderer::html().line_numbers(1) } else { Renderer::html() };
            let [mut expected, mut output] = [String::new(), String::new()];
            plain.highlight(language, &text, &mut expected).unwrap();
            plain.marked_lines(&is_marked).highlight(language, &text, &mut output).unwrap();
            let wrap = |(line, number): (&str, usize)| {
                let (body, ending) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
                let marked = format!(r#"<span class="hl-marked">{body}</span>{ending}"#);
                if is_marked(number) { marked } else { line.to_owned() }
            };
            assert_eq!(output, expected.split_inclusive('\n').zip(1..).map(wrap).collect::<String>());
        }
    });
}

#[test]
fn ansi_marks_every_piece_of_a_line() {
    let renderer = Renderer::ansi(&Theme::TERMINAL, ColorDepth::Ansi16).marked_lines(&|line| line == 2);
    assert_eq!(highlight(renderer, "a\nreturn b\nc"), "a\n\x1b[4m\x1b[35mreturn\x1b[0m\x1b[4m b\x1b[0m\nc");
}

#[test]
fn numbers_take_the_width_that_is_asked_for() {
    let renderer = Renderer::ansi(&Theme::PLAIN, ColorDepth::Ansi16).line_numbers(99);
    assert_eq!(highlight(renderer.clone().line_number_width(7), "\ta"), "     99 \ta");
    assert_eq!(highlight(renderer.line_number_width(0), "a\nb"), "99 a\n100 b");
}

#[test]
fn numbers_and_marks_follow_a_jump() {
    let mut renderer = Renderer::ansi(&Theme::TERMINAL, ColorDepth::Ansi16).marked_lines(&|line| line == 41);
    let mut output = String::new();
    renderer.set_line_number(40);
    renderer.highlight_lines(&c::LANGUAGE, "a\nb\n", 0..4, &mut AnyState::default(), &mut output).unwrap();
    assert_eq!(output, "a\n\x1b[4mb\x1b[0m\n");
}
