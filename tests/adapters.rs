//! The adapters for comrak and ratatui.

use ratatui_core::text::Text;
use rubricate::ratatui::{Highlighter, style};
use rubricate::{CodeBlock, Kind, Theme, json};

fn through_comrak(markdown: &str, options: &comrak::Options<'_>) -> String {
    let (adapter, mut plugins) = (rubricate::comrak::Adapter::new(), comrak::options::Plugins::default());
    plugins.render.codefence_syntax_highlighter = Some(&adapter);
    comrak::markdown_to_html_with_plugins(markdown, options, &plugins)
}

fn lines(text: &Text<'_>) -> Vec<String> {
    text.lines.iter().map(ToString::to_string).collect()
}

#[test]
fn comrak_writes_what_a_code_block_does() {
    for info in ["json", "", "<unknown>"] {
        let html = through_comrak(&format!("~~~{info}\n[\"<\"]\n~~~\n"), &comrak::Options::default());
        assert_eq!(html, format!("{}\n", CodeBlock::new(info, "[\"<\"]\n")));
    }
}

#[test]
fn comrak_keeps_its_attributes_and_marks_lines() {
    let mut options = comrak::Options::default();
    options.render.sourcepos = true;
    let html = through_comrak("~~~json{1}\n1\n~~~\n", &options);
    assert!(html.starts_with("<pre class=\"hl\" data-sourcepos=\"1:1-3:3\">"), "{html}");
    assert!(html.contains("hl-marked") && html.contains("hl-number"), "{html}");
}

#[test]
fn ratatui_gets_only_what_fits_in_cells() {
    let highlighter = Highlighter::new(&Theme::DARK);
    let text = highlighter
        .text(&json::LANGUAGE, b"\xef\xbb\xbf1\t\"\xe6\xbc\xa2\"\t\t2\r\n\r\n\x1b\r\x7f\xc2\x9b\xff\t3");
    assert_eq!(lines(&text), ["1   \"漢\"        2", "", "␛␍␡‹9b›\u{fffd}    3"]);
    assert_eq!(lines(&highlighter.tab_width(2).text(&json::LANGUAGE, "1\t2\n")), ["1 2"]);
    assert_eq!(highlighter.width("漢\t\x1b"), 5);
}

#[test]
fn ratatui_gets_the_themes_colours_for_a_text_or_a_line() {
    let highlighter = Highlighter::new(&Theme::DARK);
    let text = highlighter.text(&json::LANGUAGE, "/* a\nb */ 1\n");
    let [comment, number] = [Kind::Comment, Kind::Number].map(|kind| style(Theme::DARK.look(kind)));
    assert!(comment.fg.is_some() && comment != number);
    assert_eq!([text.lines[1].spans[0].style, text.lines[1].spans[2].style], [comment, number]);

    let mut line = json::line(b"/* a\r\n", 0, json::State::default());
    assert_eq!(highlighter.line("/* a\r\n", line.runs()), text.lines[0]);
}
