//! The distinct colours and font styles of a theme, numbered.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use highlight_runtime::{Attributes, Color, Look, support};

use super::color;
use super::read::{Settings, Written};

/// An index of a foreground, of a background and of a font style. `None` leaves that one as it was.
pub(super) type Indices = [Option<u16>; 3];

/// The first of each list is the theme's default.
#[derive(Debug)]
pub(super) struct Palette {
    pub(super) foregrounds: Vec<Color>,
    pub(super) backgrounds: Vec<Color>,
    pub(super) fonts: Vec<Attributes>,
    /// Whether the default foreground is our choice. A rule that happens to name that colour stays apart from it.
    is_foreground_assumed: bool,
}

impl Palette {
    /// A palette of only the defaults. Where the theme gives none, they are legible together.
    pub(super) fn new(theme: &Written) -> Self {
        let grey = |level| Color::Rgb(level, level, level);
        let background =
            theme.background().map_or(grey(if theme.is_dark { 0x1e } else { 0xff }), |it| it.opaque());
        let foreground = theme
            .foreground()
            .map_or(grey(if color::is_dark(background) { 0xbb } else { 0 }), |it| it.opaque());
        Self {
            foregrounds: vec![foreground],
            backgrounds: vec![background],
            fonts: vec![theme.defaults.font.unwrap_or_default()],
            is_foreground_assumed: theme.foreground().is_none(),
        }
    }

    /// The indices of what `settings` sets, which is added if it is new.
    pub(super) fn add(&mut self, settings: Settings) -> Indices {
        fn index<T: PartialEq>(list: &mut Vec<T>, entry: T, from: usize) -> u16 {
            let index = (from..list.len()).find(|&index| list[index] == entry).unwrap_or(list.len());
            if index == list.len() {
                list.push(entry);
            }
            // There are fewer selectors than this: see `limits::THEME_SELECTORS`.
            index as u16
        }
        let page = self.backgrounds[0];
        [
            settings
                .foreground
                .map(|color| index(&mut self.foregrounds, color.opaque(), self.is_foreground_assumed.into())),
            settings.background.map(|color| index(&mut self.backgrounds, color.over(page), 0)),
            settings.font.map(|font| index(&mut self.fonts, font, 0)),
        ]
    }

    /// How many bits an index into each list needs.
    pub(super) fn widths(&self) -> [u8; 3] {
        let lengths = [self.foregrounds.len(), self.backgrounds.len(), self.fonts.len()];
        lengths.map(|length| length.next_power_of_two().ilog2() as u8)
    }

    /// As in the runtime, a default colour is left unset.
    pub(super) fn look(&self, indices: Indices) -> Look {
        let [foreground, background, font] = indices.map(|index| usize::from(index.unwrap_or(0)));
        let mut look = Look::PLAIN.with(self.fonts[font]);
        look.foreground = (foreground > 0).then(|| self.foregrounds[foreground]);
        look.background = (background > 0).then(|| self.backgrounds[background]);
        look
    }

    /// The runtime's `Theme` borrows nothing, so this leaks a copy: once for each distinct theme.
    pub(super) fn to_runtime(&self, id: &str) -> &'static support::Palette {
        static LEAKED: Mutex<BTreeMap<String, &support::Palette>> = Mutex::new(BTreeMap::new());
        let mut leaked = LEAKED.lock().unwrap_or_else(PoisonError::into_inner);
        leaked.entry(id.to_owned()).or_insert_with(|| {
            let (foregrounds, backgrounds) =
                (self.foregrounds.clone().leak(), self.backgrounds.clone().leak());
            Box::leak(Box::new(support::Palette::new(
                id.to_owned().leak(),
                foregrounds,
                backgrounds,
                self.fonts.clone().leak(),
            )))
        })
    }
}
