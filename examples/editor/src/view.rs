//! From runs to ratatui's spans.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use rubricate::{Attributes, Look, Theme};

use crate::document::Document;

pub fn line(document: &Document, row: usize, theme: &Theme) -> Line<'static> {
    let runs = document.runs(row).into_iter();
    runs.map(|run| Span::styled(visible(run.text(document.line(row))), style(theme.look_of(run)))).collect()
}

/// Text as it can be put in a terminal's cells.
pub fn visible(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}

pub fn style(look: Look) -> Style {
    let color = |color| match color {
        rubricate::Color::Palette(index) => Color::Indexed(index),
        rubricate::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    };
    let mut style = Style { fg: look.foreground.map(color), bg: look.background.map(color), ..Style::new() };
    for (attribute, modifier) in [
        (Attributes::BOLD, Modifier::BOLD),
        (Attributes::ITALIC, Modifier::ITALIC),
        (Attributes::UNDERLINE, Modifier::UNDERLINED),
        (Attributes::REVERSE, Modifier::REVERSED),
    ] {
        style.add_modifier.set(modifier, look.attributes.contains(attribute));
    }
    style
}
