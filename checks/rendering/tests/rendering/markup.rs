//! Stripping the markup gives back the text, and the markup is that of the tokens.

use highlight_runtime::{AnyState, ColorDepth, Kind, Language, Renderer, Runs, Theme, ansi_escapes};
use rendering::{LANGUAGES, c, notes};

use crate::texts::{self, LOUD, for_each_seed};

static LOUD_NUMBERS: Theme = Theme::GRAMMAR.with_line_numbers(LOUD).with(Kind::Text, LOUD);

/// Each renderer, and whether it writes HTML.
fn renderers() -> [(Renderer<'static>, bool); 7] {
    [
        (Renderer::html(), true),
        (Renderer::html_inline(&Theme::LIGHT), true),
        (Renderer::html_inline(&LOUD_NUMBERS), true),
        (Renderer::ansi(&Theme::DARK, ColorDepth::TrueColor), false),
        (Renderer::ansi(&Theme::LIGHT, ColorDepth::Ansi256), false),
        (Renderer::ansi(&Theme::PLAIN, ColorDepth::Ansi16), false),
        (Renderer::ansi(&LOUD_NUMBERS, ColorDepth::TrueColor), false),
    ]
}

/// The text as the manual says that it is shown.
fn visible(text: &[u8]) -> String {
    let show = |character: char| match u32::from(character) {
        0x09 | 0x0a => character.to_string(),
        code @ ..0x20 => char::from_u32(0x2400 + code).unwrap().to_string(),
        0x7f => "␡".to_owned(),
        code @ 0x80..0xa0 => format!("‹{code:x}›"),
        _ => character.to_string(),
    };
    let text = String::from_utf8_lossy(text);
    text.split("\r\n").map(|part| part.chars().map(show).collect()).collect::<Vec<String>>().join("\r\n")
}

/// Each character with the tag that it is in. It fails on markup that is malformed, nested or open at a line's end.
fn parse(output: &str, html: bool) -> Vec<(char, &str)> {
    let (opener, ender, closer) = if html { ("<span ", '>', "</span>") } else { ("\x1b[", 'm', "\x1b[0m") };
    let entities = [("&lt;", '<'), ("&gt;", '>'), ("&amp;", '&'), ("&quot;", '"'), ("&#39;", '\'')];
    let (mut characters, mut rest, mut open) = (Vec::new(), output, "");
    while let Some(first) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix(closer) {
            assert!(!open.is_empty(), "nothing to close in {output:?}");
            (open, rest) = ("", after);
        } else if let Some(after) = rest.strip_prefix(opener) {
            assert!(open.is_empty(), "nested markup in {output:?}");
            (open, rest) = after.split_once(ender).unwrap();
            let is_parameters = open.bytes().all(|byte| byte.is_ascii_digit() || byte == b';');
            assert!(if html { open.ends_with('"') && open.matches('"').count() == 2 } else { is_parameters });
        } else if let Some((name, character)) =
            entities.iter().find(|entity| html && rest.starts_with(entity.0))
        {
            characters.push((*character, open));
            rest = &rest[name.len()..];
        } else {
            assert!(!html || !"<>&\"'".contains(first), "{first} is not escaped in {output:?}");
            assert!(!"\r\n".contains(first) || open.is_empty(), "a line is left open in {output:?}");
            characters.push((first, open));
            rest = &rest[first.len_utf8()..];
        }
    }
    assert!(open.is_empty(), "the end is left open in {output:?}");
    characters
}

fn strip(output: &str, html: bool) -> String {
    parse(output, html).into_iter().map(|(character, _)| character).collect()
}

fn highlight(renderer: &mut Renderer<'_>, language: &Language, text: &[u8]) -> String {
    let mut output = String::new();
    renderer.highlight(language, text, &mut output).unwrap();
    output
}

#[test]
fn stripping_gives_back_the_text_whatever_the_tokens() {
    for_each_seed(600, |rng| {
        let text = texts::dirty(rng);
        let mut tokens = texts::tokens(rng, text.len());
        if rng.usize(..8) == 0 {
            rng.shuffle(&mut tokens);
        }
        for (mut renderer, html) in renderers() {
            let mut output = String::new();
            renderer.render(&text, 0..usize::MAX, tokens.iter().copied(), &mut output).unwrap();
            assert_eq!(strip(&output, html), visible(&text));
        }
    });
}

#[test]
fn stripping_gives_back_the_text_and_its_line_numbers_in_every_language() {
    for_each_seed(200, |rng| {
        let text = texts::dirty(rng);
        let first = rng.choice([0, 1, 9995, usize::MAX - 1000]).unwrap();
        let shown = visible(&text);
        let numbered: String = shown
            .split_inclusive('\n')
            .zip(first..)
            .map(|(line, number)| format!("{number:4} {line}"))
            .collect();
        for language in LANGUAGES {
            let (mut renderer, html) = rng.choice(renderers()).unwrap();
            assert_eq!(strip(&highlight(&mut renderer, language, &text), html), shown);
            let mut renderer = renderer.line_numbers(first);
            for _ in 0..2 {
                assert_eq!(strip(&highlight(&mut renderer, language, &text), html), numbered);
            }
        }
    });
}

#[test]
fn each_character_has_the_look_of_its_run() {
    for_each_seed(400, |rng| {
        let text = texts::clean(rng);
        let (tokens, theme) =
            (texts::tokens(rng, text.len()), rng.choice([&Theme::DARK, &LOUD_NUMBERS]).unwrap());
        let range = rng.usize(..=text.len() / 4)..rng.usize(text.len() / 2..=text.len());
        let mut output = String::new();
        Renderer::html_inline(theme)
            .render(&text, range.clone(), tokens.iter().copied(), &mut output)
            .unwrap();
        let mut characters = parse(&output, true).into_iter();
        for run in Runs::new(text.as_bytes(), range, texts::PLAIN, tokens) {
            let css = theme.look_of(run).css().to_string();
            let tag = if css.is_empty() { css } else { format!("style=\"{css}\"") };
            for character in run.text(&text).chars() {
                assert_eq!(characters.next(), Some((character, if character == '\n' { "" } else { &tag })));
            }
        }
        assert_eq!(characters.next(), None);
    });
}

#[test]
fn a_clean_text_is_coloured_as_its_runs_are() {
    for_each_seed(200, |rng| {
        let text = texts::clean(rng);
        for language in LANGUAGES {
            let ((mut renderer, html), mut output) = (rng.choice(renderers()).unwrap(), String::new());
            let render = |tokens: highlight_runtime::AnyTokens<'_>| {
                renderer.render(&text, 0..text.len(), tokens.runs(), &mut output)
            };
            language.with_tokens(text.as_bytes(), render).unwrap();
            assert_eq!(
                parse(&highlight(&mut renderer, language, text.as_bytes()), html),
                parse(&output, html)
            );
        }
    });
}

#[test]
fn a_byte_order_mark_and_crlf_change_no_colour() {
    for_each_seed(600, |rng| {
        let clean = texts::clean(rng);
        let mut saved = if rng.bool() { "\u{feff}" } else { "" }.to_owned();
        for line in clean.split_inclusive('\n') {
            saved += &line.replace('\n', if rng.usize(..4) == 0 { "\n" } else { "\r\n" });
        }
        // Only `notes` looks past a line's end, which the manual says it cannot do after so long a line.
        let fits = clean.lines().all(|line| line.len() <= 4094);
        for language in LANGUAGES.iter().filter(|language| fits || language.name() != "notes") {
            let mut renderer = Renderer::html_inline(&Theme::GRAMMAR);
            let [clean, saved] =
                [&clean, &saved].map(|text| highlight(&mut renderer, language, text.as_bytes()));
            let mut colors = parse(&saved, true);
            colors.retain(|(character, _)| !"\u{feff}\r".contains(*character));
            assert!(colors == parse(&clean, true), "{language:?}: {saved:?} against {clean:?}");
        }
    });
}

#[test]
fn lines_from_separate_buffers_give_the_output_of_the_whole() {
    for_each_seed(300, |rng| {
        let text = texts::dirty(rng);
        let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
        for language in LANGUAGES {
            let mut renderer = rng.choice(renderers()).unwrap().0.line_numbers(1);
            let (mut output, mut state, mut start) = (String::new(), AnyState::default(), 0);
            for some in lines.chunks(rng.usize(1..4)) {
                let length = some.concat().len();
                let buffer = &text[start..text.len().min(start + length + 1)];
                renderer.highlight_lines(language, buffer, 0..length, &mut state, &mut output).unwrap();
                start += length;
            }
            assert_eq!(output, highlight(&mut renderer, language, &text), "{language:?}");
        }
    });
}

#[test]
fn a_grammar_s_own_colours_reach_the_terminal_exactly() {
    let mut renderer = Renderer::ansi(&Theme::GRAMMAR, ColorDepth::Ansi16);
    assert_eq!(
        highlight(&mut renderer, &notes::LANGUAGE, b"= int\n"),
        "\x1b[1;30;107m=\x1b[0m\x1b[37m \x1b[0m\x1b[93mint\x1b[0m\n"
    );
}

#[test]
fn the_small_writer_shows_what_the_renderer_shows() {
    let escapes = ansi_escapes!(Theme::DARK, ColorDepth::Ansi256);
    for_each_seed(300, |rng| {
        let (text, mut expected) = (texts::dirty(rng), String::new());
        let mut renderer = Renderer::ansi(&Theme::DARK, ColorDepth::Ansi256);
        renderer.render(&text, 0..text.len(), c::tokens(&text), &mut expected).unwrap();

        let (mut state, mut output) = (c::State::default(), Vec::new());
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            escapes.write(line, &mut state, |piece| output.extend_from_slice(piece));
        }
        assert_eq!(parse(&String::from_utf8(output).unwrap(), false), parse(&expected, false));
    });
}
