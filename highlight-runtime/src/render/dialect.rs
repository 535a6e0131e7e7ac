//! What differs between the output formats. Each is reached only through its constructor, so that a program
//! links only those that it uses.

use core::fmt::{self, Write};

use super::buffer::Tag;
use crate::support::Class;
use crate::theme::css;
use crate::{Attributes, Color, ColorDepth, Kind, Look};

pub(super) struct Dialect {
    /// The offset of the first byte in a range that cannot simply be copied, or else the range's end.
    pub(super) find_special: fn(&[u8], usize, usize) -> usize,
    /// Writes what begins a piece of text, or a line number if there is no kind.
    pub(super) open: fn(Option<Kind>, Look, ColorDepth, &mut Tag) -> fmt::Result,
    pub(super) close: &'static str,
}

pub(super) static ANSI: Dialect =
    Dialect { find_special: find_control, open: escape_sequence, close: "\x1b[0m" };
pub(super) static HTML_CLASSES: Dialect =
    Dialect { find_special: find_markup, open: class_span, close: "</span>" };
pub(super) static HTML_INLINE: Dialect =
    Dialect { find_special: find_markup, open: style_span, close: "</span>" };

fn find_control(text: &[u8], from: usize, to: usize) -> usize {
    const PLAIN: Class = Class::new(b"\t -~");
    PLAIN.skip(text, from, to)
}

fn find_markup(text: &[u8], from: usize, to: usize) -> usize {
    const SPECIAL: Class = Class::new(b"\0-\x08\n-\x1f\"&'<>\x7f-\xff");
    SPECIAL.find(text, from, to)
}

fn class_span(kind: Option<Kind>, _: Look, _: ColorDepth, tag: &mut Tag) -> fmt::Result {
    if kind == Some(Kind::Text) {
        return Ok(());
    }
    tag.write_str("<span class=\"")?;
    match kind {
        Some(kind) => css::write_class(kind, tag)?,
        None => tag.write_str(css::LINE_NUMBER_CLASS)?,
    }
    tag.write_str("\">")
}

fn style_span(kind: Option<Kind>, look: Look, _: ColorDepth, tag: &mut Tag) -> fmt::Result {
    if kind.is_some() && look == Look::PLAIN {
        return Ok(());
    }
    tag.write_str("<span style=\"")?;
    if kind.is_none() {
        tag.write_str(css::UNSELECTABLE)?;
    }
    css::write_declarations(look, tag)?;
    tag.write_str("\">")
}

fn escape_sequence(_: Option<Kind>, look: Look, depth: ColorDepth, tag: &mut Tag) -> fmt::Result {
    let mut parameters = |numbers: &[u8]| {
        numbers.iter().try_for_each(|&number| {
            tag.write_str(if tag.is_empty() { "\x1b[" } else { ";" })?;
            let digits = [(100, number / 100), (10, number / 10 % 10), (0, number % 10)];
            let mut shown = digits.into_iter().filter(|&(least, _)| number >= least);
            shown.try_for_each(|(_, digit)| tag.write_char(char::from(b'0' + digit)))
        })
    };
    for (attribute, number) in [
        (Attributes::BOLD, 1),
        (Attributes::ITALIC, 3),
        (Attributes::UNDERLINE, 4),
        (Attributes::BLINK, 5),
        (Attributes::REVERSE, 7),
    ] {
        if look.attributes.contains(attribute) {
            parameters(&[number])?;
        }
    }
    for (color, base) in [(look.foreground, 30), (look.background, 40)] {
        match color.map(|color| color.nearest(depth)) {
            Some(Color::Palette(index @ ..8)) => parameters(&[base + index])?,
            Some(Color::Palette(index @ 8..16)) => parameters(&[base + 60 + (index - 8)])?,
            Some(Color::Palette(index)) => parameters(&[base + 8, 5, index])?,
            Some(Color::Rgb(red, green, blue)) => parameters(&[base + 8, 2, red, green, blue])?,
            None => {}
        }
    }
    if tag.is_empty() { Ok(()) } else { tag.write_char('m') }
}
