//! mc's colour words, and the styles that they make.

use highlight_runtime::{Attributes, Color, Look};

use super::words::{self, Word};
use crate::diagnostics::{Problem, Warning};
use crate::model::Compilation;

/// A rule ends in at most a foreground, a background and attributes.
pub(super) const WORDS: usize = 3;

/// The terminal's palette from 0 to 15.
const NAMES: [&str; 16] = [
    "black",
    "red",
    "green",
    "brown",
    "blue",
    "magenta",
    "cyan",
    "lightgray",
    "gray",
    "brightred",
    "brightgreen",
    "yellow",
    "brightblue",
    "brightmagenta",
    "brightcyan",
    "white",
];
const ATTRIBUTES: [(&str, Attributes); 5] = [
    ("bold", Attributes::BOLD),
    ("italic", Attributes::ITALIC),
    ("underline", Attributes::UNDERLINE),
    ("reverse", Attributes::REVERSE),
    ("blink", Attributes::BLINK),
];

/// What one line says. A word that it leaves out is `None`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Colors {
    foreground: Option<Shade>,
    background: Option<Shade>,
    attributes: Option<Attributes>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shade {
    /// A lone `\`.
    Empty,
    /// `default`, `base`, or a name that mc does not know.
    Terminal,
    Color(Color),
    /// A legacy name, which stands for a foreground on a background.
    Pair(u8, u8),
}

impl Colors {
    pub(super) fn read(words: &[Word], compilation: &mut Compilation) -> Self {
        let mut shade_at = |index: usize| {
            let word = words.get(index)?;
            let known = shade(&word.bytes).filter(|shade| index == 0 || !matches!(shade, Shade::Pair(..)));
            Some(known.unwrap_or_else(|| {
                compilation.report(unknown_color(word));
                Shade::Terminal
            }))
        };
        let (foreground, background) = (shade_at(0), shade_at(1));
        Self { foreground, background, attributes: words.get(2).map(|word| attributes(word, compilation)) }
    }

    /// A keyword's colours, with the words that it leaves out taken from its context.
    pub(super) fn or(self, context: Self) -> Self {
        Self {
            foreground: self.foreground.or(context.foreground),
            background: self.background.or(context.background),
            attributes: self.attributes.or(context.attributes),
        }
    }

    pub(super) fn look(self) -> Look {
        let mut look = Look::PLAIN;
        match [self.foreground, self.background].map(|shade| shade.unwrap_or(Shade::Empty)) {
            [Shade::Empty, Shade::Empty] => look,
            [Shade::Pair(text, behind), _] => look.color(Color::Palette(text)).on(Color::Palette(behind)),
            shades => {
                [look.foreground, look.background] =
                    shades.map(|shade| if let Shade::Color(color) = shade { Some(color) } else { None });
                look.with(self.attributes.unwrap_or_default())
            }
        }
    }
}

/// `yellow`, `black/white`, `/blue`, `red//bold` or `default`.
pub(super) fn style_name(look: Look) -> String {
    let attributes = ATTRIBUTES.iter().filter(|known| look.attributes.contains(known.1));
    let attributes = attributes.map(|known| known.0).collect::<Vec<_>>().join("+");
    let name = [color_name(look.foreground), color_name(look.background), attributes].join("/");
    let name = name.trim_end_matches('/');
    if name.is_empty() { "default" } else { name }.to_owned()
}

/// Empty for the terminal's own colour.
pub(super) fn color_name(color: Option<Color>) -> String {
    match color {
        None => String::new(),
        Some(Color::Palette(index)) => {
            NAMES.get(usize::from(index)).map_or_else(|| format!("color{index}"), |&name| name.to_owned())
        }
        Some(Color::Rgb(red, green, blue)) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

pub(super) fn is_known(word: &[u8]) -> bool {
    !word.is_empty() && shade(word).is_some()
}

pub(super) fn no_break_space(word: &Word) -> Problem {
    Problem::warning(Warning::NoBreakSpace, "a no-break space is part of this word")
        .at(word.span, "mc does not take it for a blank")
        .help("replace it with a space")
}

fn before_slash(word: &[u8]) -> &[u8] {
    word.split(|&byte| byte == b'/').next().unwrap_or_default()
}

fn shade(word: &[u8]) -> Option<Shade> {
    const BLACK: u8 = 0;
    const WHITE: u8 = 15;
    Some(match str::from_utf8(before_slash(word)).ok()? {
        "" if word.is_empty() => Shade::Empty,
        "default" | "base" => Shade::Terminal,
        "A_REVERSE" => Shade::Pair(BLACK, WHITE),
        "A_BOLD" | "A_UNDERLINE" => Shade::Pair(WHITE, BLACK),
        "A_BOLD_REVERSE" => Shade::Pair(WHITE, WHITE),
        name => Shade::Color(color(name)?),
    })
}

fn color(name: &str) -> Option<Color> {
    let number =
        |prefix: &str| u8::try_from(name.strip_prefix(prefix)?.trim_ascii_start().parse::<i32>().ok()?).ok();
    let digits = |prefix: &str, radix: u32| -> Option<Vec<u8>> {
        name.strip_prefix(prefix)?.chars().map(|digit| u8::try_from(digit.to_digit(radix)?).ok()).collect()
    };
    match (digits("#", 16).as_deref(), digits("rgb", 6).as_deref()) {
        (Some(&[red, green, blue]), _) => Some(Color::Rgb(red * 17, green * 17, blue * 17)),
        (Some(&[r1, r0, g1, g0, b1, b0]), _) => Some(Color::Rgb(r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0)),
        (_, Some(&[red, green, blue])) => Some(Color::Palette(16 + 36 * red + 6 * green + blue)),
        _ => (0..)
            .zip(NAMES)
            .find_map(|(index, known)| (known == name).then_some(index))
            .or_else(|| number("color"))
            .or_else(|| number("gray")?.checked_add(232))
            .map(Color::Palette),
    }
}

fn attributes(word: &Word, compilation: &mut Compilation) -> Attributes {
    let mut look = Look::PLAIN;
    let names = before_slash(&word.bytes).split(|&byte| byte == b'+' || byte == words::PLUS);
    for name in names.filter(|name| !name.is_empty()) {
        if let Some(known) = ATTRIBUTES.iter().find(|known| known.0.as_bytes() == name) {
            look = look.with(known.1);
        } else {
            let message = format!("unknown attribute `{}`", words::shown(name));
            let problem = Problem::warning(Warning::UnknownAttribute, message).at(word.span, "mc ignores it");
            compilation.report(
                problem.help("the attributes are bold, italic, underline, reverse and blink, joined by `+`"),
            );
        }
    }
    look.attributes
}

fn unknown_color(word: &Word) -> Problem {
    if word.split_at_no_break_spaces().is_some() {
        return no_break_space(word);
    }
    let name = word.shown();
    let respelled = name.to_ascii_lowercase().replace("grey", "gray");
    let help = if color(&respelled).is_some() {
        format!("write `{respelled}`")
    } else if ATTRIBUTES.iter().any(|known| name.starts_with(known.0)) {
        format!("attributes come third, after a foreground and a background: `red default {name}`")
    } else if name == "#" {
        "a comment needs a line of its own".to_owned()
    } else {
        format!(
            "use one of {}, color0 to color255, rgb000 to rgb555, gray0 to gray23 or #rrggbb",
            NAMES.join(", ")
        )
    };
    Problem::warning(Warning::UnknownColor, format!("unknown colour `{name}`"))
        .at(word.span, "mc shows the terminal's own colour")
        .help(help)
}
