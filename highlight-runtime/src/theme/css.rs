//! Looks as CSS declarations, and the names of classes.
//!
//! This calls `write_str` and never `write!`, which would bring a kilobyte of `core::fmt` into firmware.

use core::fmt::{self, Display, Formatter, Write};

use crate::digits::{MOST_DIGITS, decimal, hex_digits};
use crate::{Attributes, Color, Look};

/// Keeps a line number out of what a reader copies. It is eight columns wide, so that it moves no tab stop.
pub(crate) const LINE_NUMBER_LAYOUT: &str =
    "display:inline-block;min-width:8ch;text-align:right;-webkit-user-select:none;user-select:none;";
/// Spreads a marked line's background over the whole line, even an empty one.
pub(crate) const MARKED_LINE_LAYOUT: &str =
    "display:inline-block;min-width:100%;min-height:1lh;vertical-align:top;";

/// Class names, less their prefix.
pub(crate) const LINE_NUMBER: &str = "line-number";
pub(crate) const MARKED_LINE: &str = "marked";
/// What comes between a palette's id and the index of a foreground, of a background and of a font style.
pub(crate) const INDEX_SEPARATORS: [&str; 3] = ["-", "-on-", "-font-"];

/// What every class begins with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClassPrefix<'a>(pub(crate) &'a str);

impl ClassPrefix<'_> {
    pub(crate) const DEFAULT: Self = Self("hl-");

    /// Writes a class such as `hl-comment-doc`, given the name `comment.doc`.
    pub(crate) fn write(self, name: &str, out: &mut impl Write) -> fmt::Result {
        write_identifier(self.0, out)?;
        name.bytes().try_for_each(|byte| out.write_char(if byte == b'.' { '-' } else { char::from(byte) }))
    }

    /// Writes a class for an entry of a palette, such as `hl-kqzvx-on-2`.
    pub(crate) fn write_indexed(
        self,
        id: &str,
        separator: &str,
        index: usize,
        out: &mut impl Write,
    ) -> fmt::Result {
        self.write(id, out)?;
        out.write_str(separator)?;
        decimal(index, &mut [0; MOST_DIGITS]).iter().try_for_each(|&digit| out.write_char(char::from(digit)))
    }

    /// Writes the class of the `<pre>`: the prefix without its last hyphen.
    pub(crate) fn write_page(self, out: &mut impl Write) -> fmt::Result {
        match self.0.trim_end_matches('-') {
            "" => out.write_str("hl"),
            name => write_identifier(name, out),
        }
    }
}

/// Writes `text` as the start of a name that needs no escape in CSS or in HTML.
fn write_identifier(text: &str, out: &mut impl Write) -> fmt::Result {
    if let [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] = text.as_bytes() {
        out.write_char('_')?;
    }
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    text.bytes().try_for_each(|byte| out.write_char(if is_safe(byte) { char::from(byte) } else { '_' }))
}

/// Writes `color:#rrggbb;` and so on. CSS has no blinking.
pub(crate) fn write_declarations(look: Look, out: &mut impl Write) -> fmt::Result {
    let has = |attribute| look.attributes.contains(attribute);
    let colors = [(look.foreground, "CanvasText"), (look.background, "Canvas")];
    let [text, behind] = if has(Attributes::REVERSE) { [colors[1], colors[0]] } else { colors };
    for (property, (color, system_color)) in [("color:", text), ("background:", behind)] {
        if color.is_some() || has(Attributes::REVERSE) {
            out.write_str(property)?;
            match color {
                Some(color) => write_color(color, out)?,
                None => out.write_str(system_color)?,
            }
            out.write_char(';')?;
        }
    }
    out.write_str(if has(Attributes::BOLD) { "font-weight:bold;" } else { "" })?;
    out.write_str(if has(Attributes::ITALIC) { "font-style:italic;" } else { "" })?;
    out.write_str(match (has(Attributes::UNDERLINE), has(Attributes::STRIKETHROUGH)) {
        (true, true) => "text-decoration:underline line-through;",
        (true, false) => "text-decoration:underline;",
        (false, true) => "text-decoration:line-through;",
        (false, false) => "",
    })
}

fn write_color(color: Color, out: &mut impl Write) -> fmt::Result {
    out.write_char('#')?;
    color.rgb().into_iter().flat_map(hex_digits).try_for_each(|digit| out.write_char(char::from(digit)))
}

pub(crate) struct Declarations(pub(crate) Look);

impl Display for Declarations {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_declarations(self.0, out)
    }
}
