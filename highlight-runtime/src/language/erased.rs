//! Tokens and states without their grammar's type.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::support::{Carried, ThemeBits};
use crate::{AnyStyle, Grammar, Kind, Runs, State, Token, Tokens};

/// What one line of any [`Language`](crate::Language) hands on to the next. The default is the state at the
/// start of a text.
///
/// Like [`State`], it borrows nothing and holds no offset. It is larger: 270 bytes.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct AnyState {
    saved: [u8; Self::CAPACITY],
    limit_hit: bool,
    begun: bool,
}

impl AnyState {
    /// Enough for any grammar that was built with the default stack depth and capture size.
    const CAPACITY: usize = 268;

    /// Whether the lines that led to this state met a bound: one of those of [`State::limit_hit`], or the size
    /// of this type.
    #[must_use]
    pub const fn limit_hit(&self) -> bool {
        self.limit_hit
    }

    pub(crate) const fn set_limit_hit(&mut self, limit_hit: bool) {
        self.limit_hit = limit_hit;
    }

    /// Whether the start of the text, where a byte-order mark can be, is past.
    pub(crate) const fn has_begun(&self) -> bool {
        self.begun
    }

    fn restore<G: Grammar>(&self) -> State<G> {
        let mut bytes = self.saved.iter();
        State { carried: Carried::restore(&mut || bytes.next().copied().unwrap_or(0)), limit_hit: false }
    }

    fn save<G: Grammar>(&mut self, state: &State<G>) {
        (self.limit_hit, self.begun) = (state.limit_hit, true);
        self.saved.fill(0);
        let mut slots = self.saved.iter_mut();
        state.carried.save(&mut |byte| match slots.next() {
            Some(slot) => *slot = byte,
            None => self.limit_hit |= byte != 0,
        });
    }
}

impl Default for AnyState {
    fn default() -> Self {
        Self { saved: [0; Self::CAPACITY], limit_hit: false, begun: false }
    }
}

impl fmt::Debug for AnyState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = self.saved.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        formatter
            .debug_struct("AnyState")
            .field("saved", &&self.saved[..used])
            .field("limit_hit", &self.limit_hit)
            .finish_non_exhaustive()
    }
}

type Borrowed = Token<&'static AnyStyle<'static>>;

/// How many tokens one indirect call fetches.
const BATCH: usize = if crate::BARE_METAL { 2 } else { 32 };

/// Fills a batch and returns how many tokens it holds, which is zero only at the end.
type Fetch<'a> = &'a mut dyn FnMut(&mut [Borrowed; BATCH], &mut [ThemeBits]) -> usize;

/// The tokens that a [`Language`](crate::Language) lends to a closure, as [`Tokens`] would give them.
pub struct AnyTokens<'a> {
    text: &'a [u8],
    lines: Range<usize>,
    default: &'static AnyStyle<'static>,
    fetch: Fetch<'a>,
    batch: &'a mut [Borrowed; BATCH],
    /// The looks of the batch's tokens in their grammar's themes. It is empty if the grammar has none.
    theme_bits: &'a mut [ThemeBits],
    unread: Range<usize>,
}

impl<'a> AnyTokens<'a> {
    /// The same text as [`Runs`], which cover every byte.
    #[must_use]
    pub fn runs(self) -> Runs<'a, AnyStyle<'static>, Self> {
        Runs::new(self.text, self.lines.clone(), *self.default, self)
    }

    pub(crate) const fn are_themed(&self) -> bool {
        !self.theme_bits.is_empty()
    }

    /// The next few tokens, without their looks in themes. There are none only at the end.
    #[inline]
    pub(crate) fn next_batch(&mut self) -> &[Borrowed] {
        let first = self.next_index().unwrap_or(self.unread.end);
        self.batch.get(first..core::mem::take(&mut self.unread).end).unwrap_or_default()
    }

    /// The next token's place in the batch.
    #[inline]
    fn next_index(&mut self) -> Option<usize> {
        if self.unread.is_empty() {
            self.unread = 0..(self.fetch)(self.batch, self.theme_bits);
        }
        self.unread.next()
    }
}

impl Iterator for AnyTokens<'_> {
    type Item = Token<AnyStyle<'static>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let index = self.next_index()?;
        let token = self.batch.get(index)?;
        let style =
            self.theme_bits.get(index).map_or(*token.style(), |&bits| token.style().with_theme_bits(bits));
        Some(Token::new(token.range(), style, token.kind()))
    }
}

impl FusedIterator for AnyTokens<'_> {}

impl fmt::Debug for AnyTokens<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("AnyTokens").field("lines", &self.lines).finish_non_exhaustive()
    }
}

/// Lends the tokens of some lines to a visitor, once. If there is a state, it starts from it and moves it on.
pub(super) type Scan = fn(&[u8], Range<usize>, Option<&mut AnyState>, &mut dyn FnMut(AnyTokens<'_>));

/// The scanner lives in this function's frame: its size depends on the grammar, and there is no heap to box it in.
pub(super) fn scan<G: Grammar>(
    text: &[u8],
    lines: Range<usize>,
    state: Option<&mut AnyState>,
    visit: &mut dyn FnMut(AnyTokens<'_>),
) {
    let before = state.as_deref().map(AnyState::restore).unwrap_or_default();
    let mut tokens = Tokens::<G>::new(text, lines.clone(), before);
    let mut fetch = |batch: &mut [Borrowed; BATCH], theme_bits: &mut [ThemeBits]| {
        let mut count = 0;
        for (slot, token) in batch.iter_mut().zip(&mut tokens) {
            *slot = Token::new(token.range(), G::erase(token.style()), token.kind());
            if G::HAS_THEMES
                && let Some(bits) = theme_bits.get_mut(count)
            {
                *bits = G::theme_bits(token.style());
            }
            count += 1;
        }
        count
    };
    let default = G::erase(G::Style::default());
    let batch = &mut [Token::new(0..0, default, Kind::Text); BATCH];
    let theme_bits: &mut [ThemeBits] = if G::HAS_THEMES { &mut [ThemeBits::DEFAULT; BATCH] } else { &mut [] };
    visit(AnyTokens { text, lines, default, fetch: &mut fetch, batch, theme_bits, unread: 0..0 });
    if let Some(state) = state {
        state.save(&tokens.finish());
    }
}
