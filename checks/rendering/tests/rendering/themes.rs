//! The built-in themes, and style sheets.

use highlight_runtime::{Attributes, Color, ColorDepth, Kind, Look, Renderer, Theme, Token};

use crate::texts::PLAIN;

/// Relative luminance as WCAG defines it, plus its allowance for glare.
fn brightness(color: Color) -> f64 {
    let linear = color.rgb().map(|channel| match f64::from(channel) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
}

#[test]
fn dark_and_light_text_has_the_contrast_that_wcag_asks_for() {
    for theme in [Theme::DARK, Theme::LIGHT] {
        let page = brightness(theme.page().background.unwrap());
        for &kind in Kind::ALL {
            let text = brightness(theme.look(kind).foreground.or(theme.page().foreground).unwrap());
            assert!(text.max(page) / text.min(page) >= 4.5, "{kind}");
        }
    }
}

#[test]
fn the_style_sheet_has_a_rule_for_the_class_of_each_coloured_kind() {
    let css = Theme::DARK.css().to_string();
    for &kind in Kind::ALL.iter().filter(|&&kind| ![Kind::Text, Kind::Punctuation].contains(&kind)) {
        let mut html = String::new();
        Renderer::html().render("x", 0..1, [Token::new(0..1, PLAIN, kind)], &mut html).unwrap();
        let class = html.split('"').nth(1).unwrap();
        assert!(css.contains(&format!(".{class} {{ {} }}", Theme::DARK.look(kind).css())), "{class}");
    }
}

fn keyword(mut renderer: Renderer<'_>) -> String {
    let mut output = String::new();
    renderer.render("x", 0..1, [Token::new(0..1, PLAIN, Kind::Keyword)], &mut output).unwrap();
    output
}

#[test]
fn the_renderer_and_the_sheet_agree_on_any_class_prefix() {
    let long = "x".repeat(300);
    for (prefix, class, page) in [
        ("syn-", "syn-keyword", "syn"),
        ("", "keyword", "hl"),
        ("1\"><b {", "_1___b__keyword", "_1___b__"),
        (&long, &format!("{long}keyword"), &long),
    ] {
        let renderer = Renderer::html().class_prefix(prefix);
        assert_eq!(renderer.pre_attribute().to_string(), format!(r#"class="{page}""#));
        assert_eq!(keyword(renderer), format!(r#"<span class="{class}">x</span>"#));
        let css = Theme::DARK.css().class_prefix(prefix).to_string();
        assert!(css.starts_with(&format!(".{page} {{")) && css.contains(&format!("\n.{class} {{")), "{css}");
    }
}

#[test]
fn a_scoped_sheet_applies_only_inside_its_selector_and_hides_other_themes() {
    let css = Theme::DARK.css().scoped(".night").to_string();
    assert!(css.lines().all(|rule| rule.starts_with(".night .hl")), "{css}");
    assert!(css.contains(".night .hl-punctuation { color:inherit;background:none;font-weight:normal;"));

    assert!(Theme::DARK.css().scoped("a, b").to_string().starts_with(":is(a, b) .hl {"));
    let hostile = Theme::DARK.css().scoped("a{}</style>").to_string();
    assert!(hostile.starts_with(r"a\7b \7d \3c \2f style> .hl {"), "{hostile}");
}

#[test]
fn strikethrough_reaches_each_format() {
    let theme = Theme::PLAIN
        .with(Kind::Keyword, Look::PLAIN.with(Attributes::UNDERLINE.union(Attributes::STRIKETHROUGH)));
    assert_eq!(keyword(Renderer::ansi(&theme, ColorDepth::Ansi16)), "\x1b[4;9mx\x1b[0m");
    assert!(keyword(Renderer::html_inline(&theme)).contains("text-decoration:underline line-through;"));
}
