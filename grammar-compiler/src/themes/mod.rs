//! VS Code's colour themes.
//!
//! `read` gives a theme's items as they are written. `palette` numbers its colours, and `rules` says which of them
//! a scope gets. `kinds` applies the rules to languages that have no scopes. `set` packs the choices of all a
//! Builder's themes into one integer, which is what a TextMate tokenizer keeps.

mod color;
mod emit;
mod kinds;
mod palette;
mod read;
mod rules;
mod set;

use std::path::{Path, PathBuf};

use highlight_runtime::{Color, Kind, Look, Theme};

use self::palette::Palette;
pub(crate) use self::rules::Parent;
use self::rules::Rules;
pub(crate) use self::set::{Change, ThemeSet};
use crate::diagnostics::Problem;
use crate::model::Compilation;

/// A theme that was read, with the files that it includes.
#[derive(Debug)]
pub(crate) struct ColorTheme {
    /// The theme's own file, and then those that it includes.
    files: Vec<PathBuf>,
    palette: Palette,
    rules: Rules,
    /// Letters that follow from the palette and the rules. They pair a theme with the grammars compiled for it.
    id: String,
    /// The colour of plain text, if the theme gives one.
    pub(crate) foreground: Option<Color>,
    line_numbers: Color,
    marked_line: Color,
}

impl ColorTheme {
    pub(crate) fn load(path: &Path, compilation: &mut Compilation) -> Result<Self, Problem> {
        let written = read::read(path, compilation)?;
        let mut palette = Palette::new(&written);
        let rules = Rules::new(&written.selectors, &mut palette);
        let (text, page) = (palette.foregrounds[0], palette.backgrounds[0]);
        Ok(Self {
            id: id_of(&palette, &rules),
            foreground: written.foreground().map(color::Rgba::opaque),
            line_numbers: written.line_numbers.unwrap_or(color::Rgba::of(text, 0x80)).over(page),
            marked_line: color::Rgba::of(text, 0x24).over(page),
            files: written.files,
            palette,
            rules,
        })
    }

    /// The theme as the renderers take it. [`Self::generate`] writes an equal one.
    pub(crate) fn to_runtime(&self) -> Theme {
        let theme = Theme::PLAIN
            .with_page(self.page())
            .with_line_numbers(Look::PLAIN.color(self.line_numbers))
            .with_marked_line(Look::PLAIN.on(self.marked_line))
            .with_palette(self.palette.to_runtime(&self.id));
        self.looks().fold(theme, |theme, (kind, look)| theme.with(kind, look))
    }

    pub(crate) fn generate(&self) -> String {
        emit::file(self)
    }

    fn page(&self) -> Look {
        Look::PLAIN.color(self.palette.foregrounds[0]).on(self.palette.backgrounds[0])
    }

    fn looks(&self) -> impl Iterator<Item = (Kind, Look)> {
        Kind::ALL.iter().map(|&kind| (kind, kinds::look(kind, &self.rules, &self.palette)))
    }
}

/// Five letters of an FNV-1a hash. The standard library's hashers may change between releases, and the id is part
/// of committed code and of class names.
fn id_of(palette: &Palette, rules: &Rules) -> String {
    let colors = palette.foregrounds.iter().chain(&palette.backgrounds).flat_map(|color| color.rgb());
    let fonts = palette.fonts.iter().flat_map(|&font| Look::PLAIN.with(font).css().to_string().into_bytes());
    let bytes = colors.chain(fonts).chain(rules.fingerprint().into_bytes());
    let hash = bytes
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (0..5).map(|place| char::from(b'a' + (hash / 26_u64.pow(place) % 26) as u8)).collect()
}
