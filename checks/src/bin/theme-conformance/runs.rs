//! Colours in the oracle's notation.

use std::fmt;

use checks::Result;
use highlight_runtime::{Attributes, Color, Look};

pub const FONTS: [(Attributes, &str); 4] = [
    (Attributes::BOLD, "bold"),
    (Attributes::ITALIC, "italic"),
    (Attributes::UNDERLINE, "underline"),
    (Attributes::STRIKETHROUGH, "strikethrough"),
];

/// What the oracle reports of a look.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shown {
    pub color: [u8; 3],
    /// Whether it has each of [`FONTS`].
    pub fonts: [bool; 4],
}

impl Shown {
    pub fn of(look: Look, plain: [u8; 3]) -> Self {
        Self {
            color: look.foreground.map_or(plain, Color::rgb),
            fonts: FONTS.map(|font| look.attributes.contains(font.0)),
        }
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.color;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")?;
        FONTS
            .iter()
            .zip(self.fonts)
            .filter(|font| font.1)
            .try_for_each(|((_, name), _)| write!(out, " {name}"))
    }
}

/// Checks the look of each byte against the oracle's runs, and gives the number of bytes in them.
pub fn compare(text: &[u8], bytes: &[Shown], expected: &str, title: &str) -> Result<usize> {
    let mut compared = 0;
    for run in expected.lines() {
        let [start, end, name] = run.splitn(3, '\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{title}: the oracle says `{run}`").into());
        };
        let (start, end): (usize, usize) = (start.parse()?, end.parse()?);
        let pieces = bytes[start..end].chunk_by(PartialEq::eq);
        if let Some(found) = pieces.map(|piece| piece[0].to_string()).find(|found| found != name) {
            let text = String::from_utf8_lossy(&text[start..end]);
            return Err(format!("{title}: {text:?} at {start} should be {name}, but has {found}").into());
        }
        compared += end - start;
    }
    Ok(compared)
}
