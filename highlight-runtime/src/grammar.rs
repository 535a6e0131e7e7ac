//! The trait that generated code implements, and the state between lines.

use core::fmt::{self, Debug};
use core::hash::{Hash, Hasher};

use crate::support::{Carried, Paint, Scanner, rarely};
use crate::theme::ThemeBits;
use crate::{AnyStyle, Kind, Line, Tokens};

/// A compiled grammar, for code that is generic over grammars.
///
/// Each generated module has a type `Grammar` that implements this. Nothing else should.
pub trait Grammar: Sized + 'static {
    /// The grammar's own styles. The default is that of bytes in no token.
    type Style: Copy + Debug + Default + Eq + Hash + Send + Sync + Into<AnyStyle<'static>>;

    #[doc(hidden)]
    type Carried: Carried;

    #[doc(hidden)]
    type Scanner<'t>: Scanner<'t, Carried = Self::Carried>;

    /// What each `Paint` stands for.
    #[doc(hidden)]
    const PAINTS: &'static [(Self::Style, Kind)];

    #[doc(hidden)]
    fn erase(style: Self::Style) -> &'static AnyStyle<'static>;

    /// The style and the kind of the token at `index` in the scanner's batch, which has this paint.
    #[doc(hidden)]
    #[inline]
    fn resolve(_scanner: &Self::Scanner<'_>, _index: usize, paint: Paint) -> (Self::Style, Kind) {
        Self::PAINTS.get(usize::from(paint.0)).copied().unwrap_or_else(|| {
            rarely();
            Default::default()
        })
    }

    /// Whether styles carry their looks in VS Code themes, which [`Self::erase`] leaves out.
    #[doc(hidden)]
    const HAS_THEMES: bool = false;

    /// Those looks.
    #[doc(hidden)]
    #[inline]
    fn theme_bits(_style: Self::Style) -> ThemeBits {
        ThemeBits::DEFAULT
    }

    /// Scans until the batch is short of room or the lines are used up; returns whether any are left.
    #[doc(hidden)]
    fn fill(scanner: &mut Self::Scanner<'_>) -> bool;

    /// The tokens of a whole text.
    #[inline]
    #[must_use]
    fn tokens(text: &[u8]) -> Tokens<'_, Self> {
        Tokens::new(text, 0..text.len(), State::default())
    }

    /// The tokens of the one line that begins at `start`, given the state after the line before.
    #[inline]
    #[must_use]
    fn line(text: &[u8], start: usize, state: State<Self>) -> Line<'_, Self> {
        Line::new(text, start, state)
    }
}

/// What one line hands on to the next. The default is the state at the start of a text.
///
/// It borrows nothing and holds no offset, so an editor can stop recolouring at the first line whose state
/// is unchanged.
pub struct State<G: Grammar> {
    pub(crate) carried: G::Carried,
    pub(crate) limit_hit: bool,
}

impl<G: Grammar> State<G> {
    /// Whether the line that led to this state met a stack, capture or work bound, so that its colours
    /// and those after it may differ from the editor's.
    #[must_use]
    pub const fn limit_hit(&self) -> bool {
        self.limit_hit
    }
}

// Deriving these would ask the same of `G`.

impl<G: Grammar> Copy for State<G> {}

impl<G: Grammar> Clone for State<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Grammar> Default for State<G> {
    fn default() -> Self {
        Self { carried: G::Carried::default(), limit_hit: false }
    }
}

impl<G: Grammar> Eq for State<G> {}

impl<G: Grammar> PartialEq for State<G> {
    fn eq(&self, other: &Self) -> bool {
        self.carried == other.carried && self.limit_hit == other.limit_hit
    }
}

impl<G: Grammar> Hash for State<G> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.carried, self.limit_hit).hash(hasher);
    }
}

impl<G: Grammar> Debug for State<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("State")
            .field("open", &self.carried)
            .field("limit_hit", &self.limit_hit)
            .finish()
    }
}
