//! The built-in themes.

use highlight_runtime::{Color, Kind, Renderer, Theme, Token};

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
