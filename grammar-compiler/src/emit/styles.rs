//! Prints the `Style` enum and the paints.

use highlight_runtime::{Attributes, Color, Look};

use super::{Code, literal};
use crate::ident::{self, Names};
use crate::palette::Palette;

/// The variant for each style.
pub(super) fn variants(palette: &Palette) -> Vec<String> {
    let mut names = Names::default();
    palette.styles.iter().map(|(name, _)| names.claim(ident::camel(&name.replace('#', "rgb ")))).collect()
}

/// The constant for each paint: its style's name, and its kind's too if the style has several.
pub(super) fn paint_names(palette: &Palette, names: &mut Names) -> Vec<String> {
    let name = |&(style, kind): &(usize, _)| {
        let shared = palette.paints.iter().filter(|paint| paint.0 == style).count() > 1;
        let style = palette.styles[style].0.replace('#', "rgb ").replace("Alt", " alt");
        names.claim(ident::screaming(&if shared { format!("{style} {kind}") } else { style }))
    };
    palette.paints.iter().map(name).collect()
}

/// Style names come from each format's fixed vocabulary, never from free text, so they are safe in docs.
pub(super) fn style_enum(palette: &Palette, code: &mut Code) {
    let variants = variants(palette);
    let styles = || variants.iter().zip(&palette.styles);
    code.blank();
    code.line("/// The grammar's own styles.");
    code.line("#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]");
    code.open("pub enum Style");
    for (index, (variant, (name, _))) in styles().enumerate() {
        code.line(format_args!("/// `{name}`"));
        code.line(format_args!("{}{variant},", if index == 0 { "#[default] " } else { "" }));
    }
    code.close();

    code.blank();
    code.line("#[allow(dead_code, reason = \"a program need not use all of the interface\")]");
    code.open("impl Style");
    code.line("/// The style of bytes that are in no token.");
    code.line(format_args!("pub const DEFAULT: Self = Self::{};", variants[0]));
    code.blank();
    code.lines("/// The style's name, as the editor spells it.\n#[must_use]");
    code.open("pub const fn name(self) -> &'static str");
    code.line("STYLES[self as usize].name()");
    code.close();
    code.close();

    code.blank();
    code.open("impl From<Style> for AnyStyle<'static>");
    code.lines("#[inline]\nfn from(style: Style) -> Self {\n    STYLES[style as usize]\n}");
    code.close();

    code.blank();
    code.open_with(format_args!("static STYLES: [AnyStyle<'static>; {}] = [", palette.styles.len()));
    for (name, own) in &palette.styles {
        let own = own.map_or_else(|| "None".to_owned(), |own| format!("Some({})", look(own)));
        code.line(format_args!("AnyStyle::new({}, {own}),", literal::string(name)));
    }
    code.close_with("];");
}

/// What the interface needs of `highlight_runtime`, as the inside of a `use`.
pub(super) fn imports(palette: &Palette) -> String {
    let looks = || palette.styles.iter().filter_map(|style| style.1);
    let needed = [
        ("AnyStyle", true),
        ("Attributes", looks().any(|look| look.attributes != Attributes::NONE)),
        ("Color", looks().any(|look| look.foreground.or(look.background).is_some())),
        ("Kind", true),
        ("Language", true),
        ("Look", looks().next().is_some()),
    ];
    super::import_list(needed.into_iter().filter_map(|(name, needed)| needed.then_some(name)))
}

fn look(look: Look) -> String {
    let color = |method: &str, color: Option<Color>| match color {
        Some(Color::Palette(index)) => format!(".{method}(Color::Palette({index}))"),
        Some(Color::Rgb(red, green, blue)) => {
            format!(".{method}(Color::Rgb({red:#04x}, {green:#04x}, {blue:#04x}))")
        }
        None => String::new(),
    };
    let mut expression =
        format!("Look::PLAIN{}{}", color("color", look.foreground), color("on", look.background));
    for (attribute, name) in [
        (Attributes::BOLD, "BOLD"),
        (Attributes::ITALIC, "ITALIC"),
        (Attributes::UNDERLINE, "UNDERLINE"),
        (Attributes::REVERSE, "REVERSE"),
        (Attributes::BLINK, "BLINK"),
    ] {
        if look.attributes.contains(attribute) {
            expression.extend([".with(Attributes::", name, ")"]);
        }
    }
    expression
}
