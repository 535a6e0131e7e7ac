//! Looks and themes as CSS.

use core::fmt::{self, Display, Formatter, Write};

use crate::{Attributes, Color, Kind, Look, Theme};

/// Keeps line numbers out of what a reader copies.
pub(crate) const UNSELECTABLE: &str = "-webkit-user-select:none;user-select:none;";
pub(crate) const LINE_NUMBER_CLASS: &str = "hl-line-number";

/// Writes `hl-comment-doc`.
pub(crate) fn write_class(kind: Kind, out: &mut impl Write) -> fmt::Result {
    out.write_str("hl-")?;
    kind.name()
        .chars()
        .try_for_each(|character| out.write_char(if character == '.' { '-' } else { character }))
}

/// Writes `color:#rrggbb;` and so on. CSS has no blinking.
pub(crate) fn write_declarations(look: Look, out: &mut impl Write) -> fmt::Result {
    let reverse = look.attributes.contains(Attributes::REVERSE);
    let colors = [(look.foreground, "CanvasText"), (look.background, "Canvas")];
    let [text, behind] = if reverse { [colors[1], colors[0]] } else { colors };
    for (property, (color, system_color)) in [("color:", text), ("background:", behind)] {
        if color.is_some() || reverse {
            out.write_str(property)?;
            match color {
                Some(color) => write_color(color, out)?,
                None => out.write_str(system_color)?,
            }
            out.write_char(';')?;
        }
    }
    for (attribute, declaration) in [
        (Attributes::BOLD, "font-weight:bold;"),
        (Attributes::ITALIC, "font-style:italic;"),
        (Attributes::UNDERLINE, "text-decoration:underline;"),
    ] {
        if look.attributes.contains(attribute) {
            out.write_str(declaration)?;
        }
    }
    Ok(())
}

// By hand, since `write!` would bring a kilobyte of `core::fmt` into firmware.
fn write_color(color: Color, out: &mut impl Write) -> fmt::Result {
    out.write_char('#')?;
    color.rgb().into_iter().flat_map(hex_digits).try_for_each(|digit| out.write_char(char::from(digit)))
}

pub(crate) fn hex_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|digit| if digit < 10 { b'0' + digit } else { b'a' + digit - 10 })
}

pub(crate) struct Declarations(pub(crate) Look);

impl Display for Declarations {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_declarations(self.0, out)
    }
}

pub(super) struct Sheet<'a>(pub(super) &'a Theme);

impl Display for Sheet<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let theme = self.0;
        writeln!(out, ".hl {{ {} }}", theme.page().css())?;
        writeln!(out, ".{LINE_NUMBER_CLASS} {{ {UNSELECTABLE}{} }}", theme.line_numbers().css())?;
        for &kind in Kind::ALL.iter().filter(|&&kind| theme.look(kind) != Look::PLAIN) {
            out.write_char('.')?;
            write_class(kind, out)?;
            // Plain text gets no span, and so takes its look from the page.
            let also = if kind == Kind::Text { ", .hl" } else { "" };
            writeln!(out, "{also} {{ {} }}", theme.look(kind).css())?;
        }
        Ok(())
    }
}
