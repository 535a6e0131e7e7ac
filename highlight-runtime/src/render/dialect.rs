//! What differs between the output formats. Each is reached only through its constructor, so that a program
//! links only those that it uses.

use core::fmt::{self, Write};

use super::buffer::{Padded, Tag};
use crate::support::{Block, Class};
use crate::theme::css;
use crate::{Attributes, Color, ColorDepth, Kind, Look};

pub(super) struct Dialect {
    /// Marks the bytes from an offset on that cannot simply be copied: see [`specials`].
    pub(super) specials: fn(&[u8], usize) -> Mask,
    /// Writes what begins a piece of text, or a line number if there is no kind.
    open: fn(Option<Kind>, Look, ColorDepth, &mut Tag) -> fmt::Result,
    close: Padded,
}

impl Dialect {
    #[cold]
    pub(super) fn write_tag(&self, kind: Option<Kind>, look: Look, depth: ColorDepth, tag: &mut Tag) {
        tag.clear();
        let written = (self.open)(kind, look, depth, tag);
        debug_assert!(written.is_ok(), "a tag is too long");
        tag.close = if tag.is_empty() { Padded::EMPTY } else { self.close };
    }
}

pub(super) static ANSI: Dialect =
    Dialect { specials: controls, open: escape_sequence, close: Padded::new("\x1b[0m") };
pub(super) static HTML_CLASSES: Dialect =
    Dialect { specials: markup, open: class_span, close: Padded::new("</span>") };
pub(super) static HTML_INLINE: Dialect =
    Dialect { specials: markup, open: style_span, close: Padded::new("</span>") };

pub(super) type Mask = usize;

fn controls(text: &[u8], at: usize) -> Mask {
    specials(&const { Class::new(b"\0-\x08\x0b-\x1f\x7f-\xff") }, text, at)
}

fn markup(text: &[u8], at: usize) -> Mask {
    specials(&const { Class::new(b"\0-\x08\x0b-\x1f\"&'<>\x7f-\xff") }, text, at)
}

/// Bit n says whether byte `at + n` is in `class`. Bits past the end of the text mean nothing.
#[cfg_attr(not(debug_assertions), inline(always))]
fn specials(class: &Class, text: &[u8], at: usize) -> Mask {
    if crate::BARE_METAL {
        let bytes = text.iter().skip(at).take(Mask::BITS as usize);
        bytes.rev().fold(0, |mask, &byte| mask << 1 | Mask::from(class.contains(byte)))
    } else {
        Block::load(text, at).mask(class) as Mask
    }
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
