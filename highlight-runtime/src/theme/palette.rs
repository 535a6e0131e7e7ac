//! How a TextMate token carries its look in several VS Code themes at once.
//!
//! A theme's rules depend on the whole stack of scopes, so a token's kind is not enough to colour it. The compiler
//! lists each theme's colours in a [`Palette`]. While it scans, a tokenizer keeps three indices into each palette,
//! all packed into one integer: the [`ThemeBits`]. A [`ThemeLayout`] for each theme says how wide its indices are.

use core::hash::{Hash, Hasher};

use crate::{Attributes, Color, Look};

/// The colours and font styles that one VS Code theme uses. Index 0 of each list is the theme's default.
#[derive(Debug)]
pub struct Palette {
    pub(crate) id: &'static str,
    pub(crate) foregrounds: &'static [Color],
    pub(crate) backgrounds: &'static [Color],
    pub(crate) fonts: &'static [Attributes],
    /// Always [`Self::find_look`]. Through a pointer, a program with no palette does not link it.
    pub(crate) look: fn(&Self, Themed) -> Option<Look>,
}

impl Palette {
    /// `id` is a few letters made from the theme's content. It pairs the palette with a layout, and names classes.
    #[must_use]
    pub const fn new(
        id: &'static str,
        foregrounds: &'static [Color],
        backgrounds: &'static [Color],
        fonts: &'static [Attributes],
    ) -> Self {
        Self { id, foregrounds, backgrounds, fonts, look: Self::find_look }
    }

    /// The style's look in this theme, if its grammar was compiled with this theme.
    fn find_look(&self, style: Themed) -> Option<Look> {
        let (_, [foreground, background, font]) = style.indices().find(|&(id, _)| id == self.id)?;
        // Default colours are left to the page or the terminal.
        let color = |colors: &[Color], index: usize| colors.get(index).copied().filter(|_| index > 0);
        Some(Look {
            foreground: color(self.foregrounds, foreground),
            background: color(self.backgrounds, background),
            attributes: self.fonts.get(font).copied().unwrap_or_default(),
        })
    }
}

impl Eq for Palette {}

impl PartialEq for Palette {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Hash for Palette {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

/// One theme's part of the [`ThemeBits`]. The first theme has the lowest bits.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct ThemeLayout {
    /// The id of the theme's [`Palette`].
    pub id: &'static str,
    /// The bits in its index of a foreground, of a background and of a font style, from the lowest.
    pub widths: [u8; 3],
}

/// A token's indices into the palettes of all its grammar's themes.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct ThemeBits([u8; Self::CAPACITY as usize / 8]);

impl ThemeBits {
    /// How many bits there are: as many as fit in an `AnyStyle` without making it larger.
    pub const CAPACITY: u32 = 120;

    /// Every theme's default look.
    pub const DEFAULT: Self = Self::new(0);

    /// The low [`Self::CAPACITY`] bits of `bits`.
    #[inline]
    #[must_use]
    pub const fn new(bits: u128) -> Self {
        let [low @ .., _] = bits.to_le_bytes();
        Self(low)
    }

    #[inline]
    pub(crate) fn get(self) -> u128 {
        let mut bytes = [0; 16];
        let [low @ .., _] = &mut bytes;
        *low = self.0;
        u128::from_le_bytes(bytes)
    }
}

/// What the tokens of one TextMate style have in common.
#[derive(Debug, Eq, Hash, PartialEq)]
pub struct ThemedStyle {
    /// The style's name.
    pub name: &'static str,
    /// The themes that its grammar was compiled with.
    pub themes: &'static [ThemeLayout],
}

/// A style of a TextMate grammar that was compiled with themes.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(crate) struct Themed {
    pub(crate) style: &'static ThemedStyle,
    pub(crate) bits: ThemeBits,
}

impl Themed {
    /// Each theme's id, with the indices of a foreground, a background and a font style in its palette.
    #[inline]
    pub(crate) fn indices(self) -> impl Iterator<Item = (&'static str, [usize; 3])> {
        let (bits, mut shift) = (self.bits.get(), 0);
        self.style.themes.iter().map(move |&ThemeLayout { id, widths: [first, second, third] }| {
            // One theme's indices fit in 32 bits, where shifts are cheaper.
            let own = bits.wrapping_shr(shift) as u32;
            shift += u32::from(first) + u32::from(second) + u32::from(third);
            let field = |from: u8, width: u8| {
                (own.wrapping_shr(from.into()) & !u32::MAX.wrapping_shl(width.into())) as usize
            };
            (id, [field(0, first), field(first, second), field(first.wrapping_add(second), third)])
        })
    }
}
