//! Coloured text for [ratatui](https://docs.rs/ratatui) 0.30.
//!
//! ```
//! # #[cfg(feature = "rust")] {
//! use rubricate::ratatui::Highlighter;
//! use rubricate::{Theme, rust};
//!
//! let text = Highlighter::new(&Theme::DARK).text(&rust::LANGUAGE, "fn main() {\r\n\tloop {}\r\n}\r\n");
//! assert_eq!(text.lines[1].to_string(), "    loop {}");
//! # }
//! ```

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use highlight_runtime::{AnyState, AnyStyle, Attributes, Language, Look, Runs, Theme, Token};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

/// Turns text into ratatui's [`Text`] and [`Line`].
///
/// A terminal's cells hold only visible characters. So line endings and a byte-order mark are dropped, tabs become
/// spaces, and control characters and invalid UTF-8 get the forms that a [`Renderer`](crate::Renderer) gives them.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Highlighter<'t> {
    theme: &'t Theme,
    tab_width: u8,
}

impl<'t> Highlighter<'t> {
    /// A highlighter with a tab stop every 4 columns.
    pub const fn new(theme: &'t Theme) -> Self {
        Self { theme, tab_width: 4 }
    }

    /// Puts the tab stops this many columns apart. With 0, tabs are dropped.
    pub const fn tab_width(self, columns: u8) -> Self {
        Self { tab_width: columns, ..self }
    }

    /// Colours a whole text, whose lines end in LF or CRLF.
    ///
    /// The result has no background. For the theme's own, give your widget the [`style`] of [`Theme::page`].
    #[must_use]
    pub fn text(&self, language: &Language, text: impl AsRef<[u8]>) -> Text<'static> {
        let text = text.as_ref();
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let is_kept = |at: &usize| !text[*at..].starts_with(b"\r\n");
        let text: Vec<u8> = (0..text.len()).filter(is_kept).map(|at| text[at]).collect();

        let (mut lines, mut start, mut state) = (Vec::new(), 0, AnyState::default());
        while start < text.len() {
            let line;
            (start, line) =
                language.with_line(&text, start, &mut state, |tokens| self.line(&text, tokens.runs()));
            lines.push(line);
        }
        Text::from(lines)
    }

    /// One line from its runs, for an editor that keeps each line's state. `text` is what the runs' offsets are in.
    #[must_use]
    pub fn line<'s, S, I>(&self, text: impl AsRef<[u8]>, runs: Runs<'_, S, I>) -> Line<'static>
    where
        S: Copy + Eq + Into<AnyStyle<'s>>,
        I: Iterator<Item = Token<S>>,
    {
        let (text, mut column) = (text.as_ref(), 0);
        let spans = runs.filter_map(|run| {
            let is_line_ending =
                |at: &usize| matches!(text.get(*at..), Some([b'\n', ..] | [b'\r', b'\n', ..]));
            let end = run.range().find(is_line_ending).unwrap_or(run.range().end);
            let content = self.visible(text.get(run.range().start..end)?, &mut column);
            (!content.is_empty()).then(|| Span::styled(content, style(self.theme.look_of(run))))
        });
        spans.collect()
    }

    /// How many columns the start of a line takes, which is where a cursor after it belongs.
    #[must_use]
    pub fn width(&self, text: impl AsRef<[u8]>) -> usize {
        let mut column = 0;
        self.visible(text.as_ref(), &mut column);
        column
    }

    /// What is shown for `text` when it starts at `column`, which is moved past it.
    fn visible(&self, text: &[u8], column: &mut usize) -> String {
        let mut shown = String::new();
        for (index, piece) in String::from_utf8_lossy(text).split('\t').enumerate() {
            let start = shown.len();
            if index > 0 && self.tab_width > 0 {
                let width = usize::from(self.tab_width);
                shown.extend(iter::repeat_n(' ', width - *column % width));
            }
            for character in piece.chars() {
                match u32::from(character) {
                    // Unicode's control pictures start at U+2400, and that of DEL is U+2421.
                    control @ (..0x20 | 0x7f) => shown.extend(char::from_u32(0x2400 + control.min(0x21))),
                    control @ 0x80..0xa0 => shown.push_str(&format!("‹{control:x}›")),
                    _ => shown.push(character),
                }
            }
            *column += shown[start..].width();
        }
        shown
    }
}

/// A look as ratatui's [`Style`].
#[must_use]
pub fn style(look: Look) -> Style {
    let color = |color| match color {
        highlight_runtime::Color::Palette(index) => Color::Indexed(index),
        highlight_runtime::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    };
    let mut style = Style::new();
    (style.fg, style.bg) = (look.foreground.map(color), look.background.map(color));
    for (attribute, modifier) in [
        (Attributes::BOLD, Modifier::BOLD),
        (Attributes::ITALIC, Modifier::ITALIC),
        (Attributes::UNDERLINE, Modifier::UNDERLINED),
        (Attributes::REVERSE, Modifier::REVERSED),
        (Attributes::BLINK, Modifier::SLOW_BLINK),
        (Attributes::STRIKETHROUGH, Modifier::CROSSED_OUT),
    ] {
        style.add_modifier.set(modifier, look.attributes.contains(attribute));
    }
    style
}
