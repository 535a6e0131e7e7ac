//! A grammar's styles, and the kinds that each is used with.

use std::collections::BTreeMap;

use highlight_runtime::{AnyStyle, Kind, Look};

use crate::diagnostics::{Problem, limits};

/// A style together with a kind, as an index into the grammar's [`Palette`].
#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Paint(pub(crate) u16);

impl Paint {
    /// Default text, for which no token is made.
    pub(crate) const NONE: Self = Self(0);

    /// Whether it fits the runtime's `Paint`, whose last value says that a token has a `WidePaint`.
    pub(crate) fn is_narrow(self) -> bool {
        self.0 < u8::MAX.into()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Palette {
    /// In order of first use. The first is the default style.
    pub(crate) styles: Vec<(String, Option<Look>)>,
    /// For each `Paint`, an index into `styles` and a kind.
    pub(crate) paints: Vec<(usize, Kind)>,
    overrides: BTreeMap<String, Kind>,
    allows_wide_paints: bool,
    overflowed: bool,
}

impl Palette {
    pub(crate) fn new(overrides: BTreeMap<String, Kind>) -> Self {
        Self { overrides, ..Self::default() }
    }

    /// Names the style of bytes in no token, which becomes [`Paint::NONE`]. A lowering calls this first.
    pub(crate) fn set_default(&mut self, style: &str, look: Option<Look>) {
        self.styles = vec![(style.to_owned(), look)];
        self.paints = vec![(0, Kind::Text)];
    }

    /// Raises the limit on paints, for a format whose scanner can take the runtime's `WidePaint`.
    pub(crate) fn allow_wide_paints(&mut self) {
        self.allows_wide_paints = true;
    }

    pub(crate) fn is_wide(&self, paint: Paint) -> bool {
        self.allows_wide_paints && !paint.is_narrow()
    }

    pub(crate) fn has_wide_paints(&self) -> bool {
        self.allows_wide_paints && self.paints.len() > u8::MAX.into()
    }

    fn limit(&self) -> usize {
        if self.allows_wide_paints { limits::MC_PAINTS } else { limits::PAINTS }
    }

    /// The paint for a style used as `kind`, unless the Builder chose another kind for that style.
    pub(crate) fn paint(&mut self, style: &str, look: Option<Look>, kind: Kind) -> Paint {
        let kind = self.overrides.get(style).copied().unwrap_or(kind);
        let index = self.styles.iter().position(|known| known.0 == style).unwrap_or(self.styles.len());
        let paint = self.paints.iter().position(|&known| known == (index, kind)).unwrap_or(self.paints.len());
        let Some(number) = u16::try_from(paint).ok().filter(|_| paint < self.limit()) else {
            self.overflowed = true;
            return Paint::NONE;
        };
        if index == self.styles.len() {
            self.styles.push((style.to_owned(), look));
        }
        if paint == self.paints.len() {
            self.paints.push((index, kind));
        }
        Paint(number)
    }

    pub(crate) fn resolve(&self, paint: Paint) -> (AnyStyle<'_>, Kind) {
        let (style, kind) = self.paints[usize::from(paint.0)];
        let (name, look) = &self.styles[style];
        (AnyStyle::new(name, *look), kind)
    }

    /// What turns out to be wrong once all paints are known.
    pub(crate) fn problems(&self, grammar: &str) -> Vec<Problem> {
        let names: Vec<&str> = self.styles.iter().map(|style| style.0.as_str()).collect();
        let unknown = self.overrides.keys().filter(|style| !names.contains(&style.as_str())).map(|style| {
            Problem::error(format!(
                "a kind is given for the style `{style}`, which `{grammar}` does not have"
            ))
            .help(format!("its styles are {}", names.join(", ")))
        });
        let overflow = self.overflowed.then(|| {
            Problem::error(format!(
                "`{grammar}` is over the limit of {} pairs of a style and a kind",
                self.limit()
            ))
            .help("use fewer colours")
        });
        unknown.chain(overflow).collect()
    }
}
