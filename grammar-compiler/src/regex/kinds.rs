//! A coarse view of the characters beyond ASCII.
//!
//! First bytes cannot tell Unicode's spaces from its letters, which share them. Yet `\s*\w` needs no backtracking,
//! and to prove that it is enough to know that the two classes hold different *kinds* of character.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use super::class::{Class, LAST};
use super::dialects::oniguruma::unicode;

/// A set of kinds. Each character beyond ASCII is of just one kind.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Kinds(u8);

/// The first code point of each stretch of one kind, in rising order.
static STRETCHES: LazyLock<Vec<(u32, Kinds)>> = LazyLock::new(|| {
    let classes = [unicode::property("space"), unicode::property("alnum"), Some(unicode::WORD.clone())];
    let classes = classes.map(|class| class.expect("these properties exist"));
    let edges = classes.iter().flat_map(|class| class.ranges()).flat_map(|&(first, last)| [first, last + 1]);
    let mut edges: Vec<_> = edges.filter(|edge| (0x80..=LAST).contains(edge)).chain([0x80]).collect();
    edges.sort_unstable();
    edges.dedup();
    let kind = |code| match classes.iter().position(|class| class.contains(code)) {
        Some(0) => Kinds::SPACE,
        Some(1) => Kinds::ALNUM,
        // `\w` takes the superscripts and fractions of Latin-1, and `[\w]` does not.
        Some(_) if code <= 0xFF => Kinds::FRACTION,
        Some(_) => Kinds::JOINER,
        None => Kinds::OTHER,
    };
    edges.into_iter().map(|edge| (edge, kind(edge))).collect()
});

impl Kinds {
    const SPACE: Self = Self(1);
    const ALNUM: Self = Self(2);
    const FRACTION: Self = Self(4);
    /// Marks and connecting punctuation.
    const JOINER: Self = Self(8);
    const OTHER: Self = Self(16);

    pub const NONE: Self = Self(0);
    /// Those that Oniguruma's `\b` takes for part of a word.
    pub const WORD: Self = Self(Self::ALNUM.0 | Self::FRACTION.0 | Self::JOINER.0);
    pub const ALL: Self = Self(Self::WORD.0 | Self::SPACE.0 | Self::OTHER.0);

    /// The kinds of which `class` holds some character.
    pub fn some_in(class: &Class) -> Self {
        Self::of(class).0
    }

    /// The kinds of which `class` holds every character.
    pub fn all_in(class: &Class) -> Self {
        Self::of(class).1
    }

    fn of(class: &Class) -> (Self, Self) {
        *class.kinds().get_or_init(|| match class {
            _ if class.is_ascii() => (Self::NONE, Self::NONE),
            _ if class.has_all_beyond_ascii() => (Self::ALL, Self::ALL),
            _ => (Self::touched_by(class), Self::ALL - Self::touched_by(&class.complement())),
        })
    }

    fn touched_by(class: &Class) -> Self {
        let (mut kinds, mut stretches) = (Self::NONE, &STRETCHES[..]);
        for &(first, last) in class.ranges().iter().filter(|range| range.1 >= 0x80) {
            while stretches.get(1).is_some_and(|next| next.0 <= first) {
                stretches = &stretches[1..];
            }
            for stretch in stretches.iter().take_while(|stretch| stretch.0 <= last) {
                kinds = kinds | stretch.1;
                if kinds == Self::ALL {
                    return kinds;
                }
            }
        }
        kinds
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Kinds {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
