//! The built-in themes.

use crate::{Attributes, Color, Kind, Look, Theme};

/// The roles that a scheme gives colours to. Every built-in theme spreads them over the kinds in one way.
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
            .with(Kind::Invalid, self.red.with(Attributes::UNDERLINE))
    }
}

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::Rgb(red, green, blue)
}

const fn ink(hex: u32) -> Look {
    Look::PLAIN.color(rgb(hex))
}

const fn palette(index: u8) -> Look {
    Look::PLAIN.color(Color::Palette(index))
}

pub(super) const DARK: Theme = Scheme {
    faint: ink(0x6a7283),
    comment: ink(0x8b94a5).with(Attributes::ITALIC),
    red: ink(0xf5838d),
    orange: ink(0xf5a66e),
    yellow: ink(0xe8cb7d),
    green: ink(0x9ad584),
    cyan: ink(0x6ad3cd),
    blue: ink(0x7db5fa),
    purple: ink(0xcf9bf5),
    operator: ink(0xa3b6d1),
}
.theme()
.with_page(ink(0xdadee6).on(rgb(0x1a1d24)));

pub(super) const LIGHT: Theme = Scheme {
    faint: ink(0x8c929c),
    comment: ink(0x69707c).with(Attributes::ITALIC),
    red: ink(0xc22a3e),
    orange: ink(0xb04c08),
    yellow: ink(0x876200),
    green: ink(0x23762b),
    cyan: ink(0x067580),
    blue: ink(0x1a5cc8),
    purple: ink(0x8d32bd),
    operator: ink(0x4a5a75),
}
.theme()
.with_page(ink(0x23272f).on(rgb(0xfbfaf7)));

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
.theme();

/// Midnight Commander's grammars choose their colours for its editor's blue.
pub(super) const COMMANDER_PAGE: Look = palette(7).on(rgb(0x000058));
