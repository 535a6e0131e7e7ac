//! The built-in themes.

use crate::{Attributes, Color, Kind, Look, Theme};

/// A few colours. Every built-in theme assigns them to the kinds in the same way.
struct Scheme {
    faint: Look,
    comment: Look,
    red: Look,
    orange: Look,
    yellow: Look,
    green: Look,
    cyan: Look,
    blue: Look,
    purple: Look,
    operator: Look,
}

impl Scheme {
    const fn theme(&self) -> Theme {
        Theme::PLAIN
            .with_line_numbers(self.faint)
            .with(Kind::Comment, self.comment)
            .with(Kind::String, self.green)
            .with(Kind::StringEscape, self.cyan)
            .with(Kind::StringRegex, self.cyan)
            .with(Kind::Number, self.orange)
            .with(Kind::Constant, self.orange)
            .with(Kind::Keyword, self.purple)
            .with(Kind::KeywordDirective, self.red)
            .with(Kind::Type, self.yellow)
            .with(Kind::Builtin, self.cyan)
            .with(Kind::Function, self.blue)
            .with(Kind::Variable, self.red)
            .with(Kind::Property, self.blue)
            .with(Kind::Label, self.orange)
            .with(Kind::Attribute, self.yellow)
            .with(Kind::Tag, self.red)
            .with(Kind::Operator, self.operator)
            .with(Kind::MarkupHeading, self.blue.with(Attributes::BOLD))
            .with(Kind::MarkupEmphasis, Look::PLAIN.with(Attributes::ITALIC))
            .with(Kind::MarkupStrong, Look::PLAIN.with(Attributes::BOLD))
            .with(Kind::MarkupLink, self.cyan.with(Attributes::UNDERLINE))
            .with(Kind::MarkupCode, self.green)
            .with(Kind::MarkupQuote, self.comment)
            .with(Kind::DiffInserted, self.green)
            .with(Kind::DiffDeleted, self.red)
            .with(Kind::DiffHeader, self.blue.with(Attributes::BOLD))
            .with(Kind::Argument, self.green)
            .with(Kind::MarkupList, self.orange)
            .with(Kind::Invalid, self.red.with(Attributes::UNDERLINE))
    }
}

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::Rgb(red, green, blue)
}

const fn text(hex: u32) -> Look {
    Look::PLAIN.color(rgb(hex))
}

const fn palette(index: u8) -> Look {
    Look::PLAIN.color(Color::Palette(index))
}

pub(super) const DARK: Theme = Scheme {
    faint: text(0x6a7283),
    comment: text(0x8b94a5).with(Attributes::ITALIC),
    red: text(0xf5838d),
    orange: text(0xf5a66e),
    yellow: text(0xe8cb7d),
    green: text(0x9ad584),
    cyan: text(0x6ad3cd),
    blue: text(0x7db5fa),
    purple: text(0xcf9bf5),
    operator: text(0xa3b6d1),
}
.theme()
.with_marked_line(Look::PLAIN.on(rgb(0x2e3440)))
.with_page(text(0xdadee6).on(rgb(0x1a1d24)));

pub(super) const LIGHT: Theme = Scheme {
    faint: text(0x8c929c),
    comment: text(0x69707c).with(Attributes::ITALIC),
    red: text(0xc22a3e),
    orange: text(0xb04c08),
    yellow: text(0x876200),
    green: text(0x23762b),
    cyan: text(0x067580),
    blue: text(0x1a5cc8),
    purple: text(0x8d32bd),
    operator: text(0x4a5a75),
}
.theme()
.with_marked_line(Look::PLAIN.on(rgb(0xf3ecd0)))
.with_page(text(0x23272f).on(rgb(0xfbfaf7)));

// Only colours that are legible on both dark and light schemes: no black, white or bright yellow.
pub(super) const TERMINAL: Theme = Scheme {
    faint: palette(8),
    comment: palette(8),
    red: palette(1),
    orange: palette(9),
    yellow: palette(3),
    green: palette(2),
    cyan: palette(6),
    blue: palette(12),
    purple: palette(5),
    operator: Look::PLAIN,
}
.theme()
// No background suits every scheme.
.with_marked_line(Look::PLAIN.with(Attributes::UNDERLINE));

/// Midnight Commander's grammars choose their colours for its editor's blue.
pub(super) const COMMANDER_PAGE: Look = palette(7).on(rgb(0x000058));
