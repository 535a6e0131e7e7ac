//! A theme as a style sheet.

use core::fmt::{self, Display, Formatter, Write};

use super::Palette;
use super::css::{self, ClassPrefix, INDEX_SEPARATORS, LINE_NUMBER_LAYOUT, MARKED_LINE_LAYOUT};
use crate::{Attributes, Kind, Look, Theme};

/// The CSS for what [`Renderer::html`](crate::Renderer::html) writes. [`Theme::css`] makes one; display it to
/// get its text.
///
/// ```
/// use highlight_runtime::Theme;
///
/// // One page, light unless an element around the code has `data-theme="dark"`.
/// let css = format!("{}{}", Theme::LIGHT.css(), Theme::DARK.css().scoped("[data-theme=dark]"));
/// assert!(css.contains("[data-theme=dark] .hl-keyword {"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StyleSheet<'a> {
    theme: &'a Theme,
    prefix: ClassPrefix<'a>,
    scope: &'a str,
}

impl<'a> StyleSheet<'a> {
    pub(super) const fn new(theme: &'a Theme) -> Self {
        Self { theme, prefix: ClassPrefix::DEFAULT, scope: "" }
    }

    /// The sheet for a renderer that was given this [prefix](crate::Renderer::class_prefix).
    #[must_use]
    pub const fn class_prefix(self, prefix: &'a str) -> Self {
        Self { prefix: ClassPrefix(prefix), ..self }
    }

    /// The sheet with rules that apply only inside an element that matches `selector`, such as `.dark`. There they
    /// replace those of a sheet that is not scoped.
    #[must_use]
    pub const fn scoped(self, selector: &'a str) -> Self {
        Self { scope: selector.trim_ascii(), ..self }
    }

    /// Writes the start of a selector, up to the dot of its class.
    fn begin_selector(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if !self.scope.is_empty() {
            let (open, close) = if self.scope.contains(',') { (":is(", ") ") } else { ("", " ") };
            out.write_str(open)?;
            for character in self.scope.chars() {
                // These could end the rule or the `<style>` element. Inside a string an escape means the same.
                if "{}<;/@".contains(character) || character.is_control() {
                    write!(out, "\\{:x} ", u32::from(character))?;
                } else {
                    out.write_char(character)?;
                }
            }
            out.write_str(close)?;
        }
        out.write_char('.')
    }

    /// Whether rules set every property, so that nothing shows through from another theme's sheet.
    fn overrides(&self) -> bool {
        !self.scope.is_empty() || self.theme.palette.is_some()
    }

    fn write_rule(&self, name: &str, layout: &str, look: Look, out: &mut Formatter<'_>) -> fmt::Result {
        self.begin_selector(out)?;
        self.prefix.write(name, out)?;
        if name == Kind::Text.name() && look != Look::PLAIN {
            // Plain text gets no span, and so takes its look from the `<pre>`.
            out.write_str(", ")?;
            self.begin_selector(out)?;
            self.prefix.write_page(out)?;
            return writeln!(out, " {{ {} }}", look.css());
        }
        write!(out, " {{ {layout}{}", look.css())?;
        if self.overrides() {
            write_resets(look, out)?;
        }
        out.write_str(" }\n")
    }

    /// A foreground's class resets the other properties. The later rules for backgrounds and fonts set them again.
    fn write_palette(&self, palette: &Palette, out: &mut Formatter<'_>) -> fmt::Result {
        let [foreground, background, font] = INDEX_SEPARATORS;
        let select = |separator, index, out: &mut Formatter<'_>| {
            self.begin_selector(out)?;
            self.prefix.write_indexed(palette.id, separator, index, out)
        };
        let plain = Look::PLAIN.with(palette.fonts.first().copied().unwrap_or_default());
        for (index, &color) in palette.foregrounds.iter().enumerate() {
            select(foreground, index, out)?;
            write!(out, " {{ {}", plain.color(color).css())?;
            write_resets(plain.color(color), out)?;
            out.write_str(" }\n")?;
        }
        for (index, &color) in palette.backgrounds.iter().enumerate().skip(1) {
            select(background, index, out)?;
            writeln!(out, " {{ {} }}", Look::PLAIN.on(color).css())?;
        }
        for (index, &attributes) in palette.fonts.iter().enumerate().skip(1) {
            select(font, index, out)?;
            write!(out, " {{ {}", Look::PLAIN.with(attributes).css())?;
            write_font_resets(attributes, out)?;
            out.write_str(" }\n")?;
        }
        Ok(())
    }
}

impl Display for StyleSheet<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let theme = self.theme;
        self.begin_selector(out)?;
        self.prefix.write_page(out)?;
        writeln!(out, " {{ {} }}", theme.page().css())?;
        self.write_rule(css::LINE_NUMBER, LINE_NUMBER_LAYOUT, theme.line_numbers(), out)?;
        self.write_rule(css::MARKED_LINE, MARKED_LINE_LAYOUT, theme.marked_line(), out)?;
        for &kind in Kind::ALL {
            if theme.look(kind) != Look::PLAIN || (self.overrides() && kind != Kind::Text) {
                self.write_rule(kind.name(), "", theme.look(kind), out)?;
            }
        }
        // These come last, so that a TextMate token's exact look wins over that of its kind.
        theme.palette.map_or(Ok(()), |palette| self.write_palette(palette, out))
    }
}

/// Writes a neutral value for each property that `look` does not set.
fn write_resets(look: Look, out: &mut Formatter<'_>) -> fmt::Result {
    if !look.attributes.contains(Attributes::REVERSE) {
        out.write_str(if look.foreground.is_none() { "color:inherit;" } else { "" })?;
        out.write_str(if look.background.is_none() { "background:none;" } else { "" })?;
    }
    write_font_resets(look.attributes, out)
}

fn write_font_resets(attributes: Attributes, out: &mut Formatter<'_>) -> fmt::Result {
    let has = |attribute| attributes.contains(attribute);
    out.write_str(if has(Attributes::BOLD) { "" } else { "font-weight:normal;" })?;
    out.write_str(if has(Attributes::ITALIC) { "" } else { "font-style:normal;" })?;
    let has_line = has(Attributes::UNDERLINE) || has(Attributes::STRIKETHROUGH);
    out.write_str(if has_line { "" } else { "text-decoration:none;" })
}
