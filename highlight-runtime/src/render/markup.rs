//! What differs between the output formats. Each is reached only through its constructor, so that a program
//! links only those that it uses.

use core::fmt::{self, Write};

use super::buffer::Padded;
use super::escape::{Escape, RESET};
use crate::theme::css::{self, ClassPrefix};
use crate::theme::{ThemeBits, Themed};
use crate::{AnyStyle, ColorDepth, Kind, Look, Theme};

/// What a tag stands for. A tag is an opening `<span>` or an escape sequence.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Kind(Kind),
    /// Text whose look comes from its style, not from its kind.
    Look(Look),
    /// Text that needs a class for its kind and for its look in each theme.
    Classes(Kind, Themed),
    LineNumber,
    MarkedLine,
}

impl PartialEq for Role {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Kind(one), Self::Kind(other)) => one == other,
            (Self::Look(one), Self::Look(other)) => one == other,
            // Comparing addresses is fast, and a false "no" only costs a tag.
            (Self::Classes(kind, one), Self::Classes(other_kind, other)) => {
                kind == other_kind && one.bits == other.bits && core::ptr::eq(one.style, other.style)
            }
            (Self::LineNumber, Self::LineNumber) | (Self::MarkedLine, Self::MarkedLine) => true,
            _ => false,
        }
    }
}

/// An output format, with all that decides its tags.
#[derive(Clone, Copy)]
pub(super) struct Markup<'t> {
    pub(super) format: &'static Format,
    pub(super) theme: &'t Theme,
    pub(super) depth: ColorDepth,
    pub(super) prefix: ClassPrefix<'t>,
}

impl Markup<'_> {
    /// The role of a token.
    #[inline]
    pub(super) fn role(&self, style: AnyStyle<'_>, kind: Kind) -> Role {
        match style.themed() {
            Some(themed) if self.format.has_classes => Role::Classes(kind, themed),
            _ => self.theme.own_look(style).map_or(Role::Kind(kind), Role::Look),
        }
    }

    /// Writes the tag for a role, which may be nothing at all.
    #[cold]
    pub(super) fn write_tag(&self, role: &Role, out: &mut dyn FnMut(&[u8])) {
        // The sink cannot fail.
        let _ = (self.format.write_tag)(self, role, &mut Sink(out));
    }

    fn look(&self, role: &Role) -> Look {
        match *role {
            Role::Kind(kind) | Role::Classes(kind, _) => self.theme.look(kind),
            Role::Look(look) => look,
            Role::LineNumber => self.theme.line_numbers(),
            Role::MarkedLine => self.theme.marked_line(),
        }
    }
}

/// Displays as the attribute that the `<pre>` around the output needs.
pub(super) struct PreAttribute<'t>(pub(super) Markup<'t>);

impl fmt::Display for PreAttribute<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.format.has_classes {
            out.write_str("class=\"")?;
            self.0.prefix.write_page(out)?;
        } else {
            out.write_str("style=\"")?;
            css::write_declarations(self.0.theme.page(), out)?;
        }
        out.write_char('"')
    }
}

pub(super) struct Format {
    write_tag: fn(&Markup<'_>, &Role, &mut Sink<'_>) -> fmt::Result,
    /// What undoes a tag.
    pub(super) close: Padded,
    /// Whether `close` undoes only the last tag. In ANSI it undoes them all.
    pub(super) nests: bool,
    pub(super) has_classes: bool,
    pub(super) has_entities: bool,
}

impl Format {
    /// What is written in place of a byte that the format would take for markup.
    #[inline]
    pub(super) const fn entity(&self, byte: u8) -> Option<&'static Padded> {
        match byte {
            _ if !self.has_entities => None,
            b'<' => Some(&const { Padded::new("&lt;") }),
            b'>' => Some(&const { Padded::new("&gt;") }),
            b'&' => Some(&const { Padded::new("&amp;") }),
            b'"' => Some(&const { Padded::new("&quot;") }),
            b'\'' => Some(&const { Padded::new("&#39;") }),
            _ => None,
        }
    }
}

pub(super) static ANSI: Format = Format {
    write_tag: escape_sequence,
    close: Padded::new(RESET),
    nests: false,
    has_classes: false,
    has_entities: false,
};

pub(super) static HTML_CLASSES: Format = html(class_span, true);
pub(super) static HTML_INLINE: Format = html(style_span, false);

const fn html(write_tag: fn(&Markup<'_>, &Role, &mut Sink<'_>) -> fmt::Result, has_classes: bool) -> Format {
    Format { write_tag, close: Padded::new("</span>"), nests: true, has_classes, has_entities: true }
}

/// Takes a tag in pieces. Unlike a `dyn fmt::Write`, it does not link the formatting machinery.
struct Sink<'a>(&'a mut dyn FnMut(&[u8]));

impl Write for Sink<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        (self.0)(text.as_bytes());
        Ok(())
    }
}

fn escape_sequence(markup: &Markup<'_>, role: &Role, out: &mut Sink<'_>) -> fmt::Result {
    (out.0)(Escape::new(markup.look(role), markup.depth).as_bytes());
    Ok(())
}

fn class_span(markup: &Markup<'_>, role: &Role, out: &mut Sink<'_>) -> fmt::Result {
    let (name, themed) = match *role {
        Role::Kind(Kind::Text) | Role::Look(_) => return Ok(()),
        Role::Classes(Kind::Text, themed) if themed.bits == ThemeBits::DEFAULT => return Ok(()),
        Role::Classes(Kind::Text, themed) => (None, Some(themed)),
        Role::Classes(kind, themed) => (Some(kind.name()), Some(themed)),
        Role::Kind(kind) => (Some(kind.name()), None),
        Role::LineNumber => (Some(css::LINE_NUMBER), None),
        Role::MarkedLine => (Some(css::MARKED_LINE), None),
    };
    let mut before = "<span class=\"";
    if let Some(name) = name {
        out.write_str(core::mem::replace(&mut before, " "))?;
        markup.prefix.write(name, out)?;
    }
    for (id, indices) in themed.into_iter().flat_map(Themed::indices) {
        for (field, (separator, index)) in css::INDEX_SEPARATORS.into_iter().zip(indices).enumerate() {
            // Even the default foreground has a class, which undoes the look of the kind.
            if field == 0 || index > 0 {
                out.write_str(core::mem::replace(&mut before, " "))?;
                markup.prefix.write_indexed(id, separator, index, out)?;
            }
        }
    }
    out.write_str("\">")
}

fn style_span(markup: &Markup<'_>, role: &Role, out: &mut Sink<'_>) -> fmt::Result {
    let look = markup.look(role);
    let layout = match role {
        Role::LineNumber => css::LINE_NUMBER_LAYOUT,
        Role::MarkedLine => css::MARKED_LINE_LAYOUT,
        _ if look == Look::PLAIN => return Ok(()),
        _ => "",
    };
    out.write_str("<span style=\"")?;
    out.write_str(layout)?;
    css::write_declarations(look, out)?;
    out.write_str("\">")
}
