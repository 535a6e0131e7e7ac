//! jEdit's `Skim` of format 1, as a wrapper round the shared one.

use crate::support::jedit::{Scan, Set};
use crate::support::{self, Keywords, Paint};

/// A rule set's simple tokens and stops. Each method is one or two of [`support::Skim`]'s.
#[derive(Clone, Copy, Debug)]
pub struct Skim {
    shared: support::Skim,
    spares_indent: bool,
}

#[allow(missing_docs, reason = "each only calls the method that has the documentation")]
impl Skim {
    #[must_use]
    pub const fn new(default: Paint, word: &[u8], _blanks: &[u8]) -> Self {
        let shared = support::Skim::new(default, word).stop_with_word(b"\x80-\xff");
        Self { shared, spares_indent: false }
    }

    #[must_use]
    pub const fn seq(self, bytes: &[u8], paint: Paint) -> Self {
        Self { shared: self.shared.paint(bytes, paint), ..self }
    }

    #[must_use]
    pub const fn mark_previous(self, bytes: &[u8], paint: Paint, mark: Paint) -> Self {
        Self { shared: self.shared.paint_word_before(bytes, paint).paint(bytes, mark), ..self }
    }

    #[must_use]
    pub const fn mark_first_on_line(self, byte: u8, _paint: Paint, _mark: Paint) -> Self {
        self.stop_first_on_line(&[byte])
    }

    #[must_use]
    pub const fn keywords(self, _first_bytes: &[u8], keywords: &'static Keywords) -> Self {
        Self { shared: self.shared.keywords(keywords), ..self }
    }

    #[must_use]
    pub const fn numbers(self, bytes: &[u8]) -> Self {
        Self { shared: self.shared.numbers(bytes), ..self }
    }

    #[must_use]
    pub const fn stop(self, bytes: &[u8]) -> Self {
        Self { shared: self.shared.stop(bytes), ..self }
    }

    #[must_use]
    pub const fn stop_before(self, bytes: &[u8], next: &[u8]) -> Self {
        Self { shared: self.shared.stop_before(bytes, next), ..self }
    }

    #[must_use]
    pub const fn stop_first_on_line(self, bytes: &[u8]) -> Self {
        Self { shared: self.shared.stop_at_line_start(bytes).also_after_indentation(), ..self }
    }

    #[must_use]
    pub const fn stop_first_on_line_before(self, bytes: &[u8], next: &[u8]) -> Self {
        Self { shared: self.shared.stop_at_line_start_before(bytes, next).also_after_indentation(), ..self }
    }

    #[must_use]
    pub const fn stop_for_word(self, bytes: &[u8]) -> Self {
        Self { shared: self.shared.stop_with_word(bytes), ..self }
    }

    #[must_use]
    pub const fn inside_words(self, bytes: &[u8]) -> Self {
        Self { shared: self.shared.also_inside_words(bytes), ..self }
    }

    #[must_use]
    pub const fn by_line(self) -> Self {
        Self { shared: self.shared.stop_at_line_end(), ..self }
    }

    #[must_use]
    pub const fn sparing_indent(self) -> Self {
        Self { spares_indent: true, ..self.by_line() }
    }
}

impl Scan<'_> {
    /// Format 1's way to [`Self::skim_with`] and [`Self::skim_after_indent`].
    #[inline(always)]
    pub fn skim(&mut self, _set: &Set, skim: &Skim) -> u8 {
        if skim.spares_indent {
            self.skim_after_indent(|| &skim.shared)
        } else {
            self.skim_with(|| &skim.shared)
        }
    }
}
