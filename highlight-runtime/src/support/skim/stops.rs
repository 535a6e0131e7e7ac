//! Describing a skim's stops.

use super::{ANYWHERE, AT_LINE_START, INNER_STOP, JOINER, LINE_STOP, LineStart, NOTABLE, Skim};

impl Skim {
    /// Stops at these bytes. A word byte counts only where it begins a word.
    #[must_use]
    pub const fn stop(self, bytes: &[u8]) -> Self {
        self.add_stops(bytes, None)
    }

    /// The same, but only before one of `next`.
    #[must_use]
    pub const fn stop_before(self, bytes: &[u8], next: &[u8]) -> Self {
        self.add_stops(bytes, Some(next))
    }

    /// The stops at these word bytes hold in the middle of a word too.
    #[must_use]
    pub const fn also_inside_words(self, bytes: &[u8]) -> Self {
        Self { has_inner_stops: true, ..self.with(INNER_STOP, bytes) }
    }

    /// Stops at a word that one of these bytes follows.
    #[must_use]
    pub const fn stop_at_word_before(self, bytes: &[u8]) -> Self {
        Self { has_joiners: true, ..self.with(JOINER, bytes) }
    }

    /// Stops at these bytes or, if a word comes right before one, at that word.
    #[must_use]
    pub const fn stop_with_word(self, bytes: &[u8]) -> Self {
        self.stop(bytes).with(JOINER, bytes)
    }

    /// Stops at these bytes where they begin a line.
    #[must_use]
    pub const fn stop_at_line_start(self, bytes: &[u8]) -> Self {
        self.add_line_stops(bytes, None)
    }

    /// The same, but only before one of `next`.
    #[must_use]
    pub const fn stop_at_line_start_before(self, bytes: &[u8], next: &[u8]) -> Self {
        self.add_line_stops(bytes, Some(next))
    }

    /// The stops for the start of a line also hold after its indentation, and right after its first word.
    #[must_use]
    pub const fn also_after_indentation(self) -> Self {
        Self { line_start: LineStart::FirstToken, minds_indentation: true, ..self }
    }

    /// The stops at these bytes are for rules that care whether only indentation comes before them.
    #[must_use]
    pub const fn minding_indentation(self, bytes: &[u8]) -> Self {
        Self { minds_indentation: true, ..self.with(LINE_STOP, bytes) }
    }

    /// Stops at the end of each line. Only jEdit's step logic heeds this.
    #[must_use]
    pub const fn stop_at_line_end(self) -> Self {
        Self { is_by_line: true, ..self }
    }

    const fn add_stops(mut self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.stops.add(ANYWHERE, bytes, next);
        self.with(NOTABLE, bytes)
    }

    const fn add_line_stops(mut self, bytes: &[u8], next: Option<&[u8]>) -> Self {
        self.stops.add(AT_LINE_START, bytes, next);
        if matches!(self.line_start, LineStart::Nothing) {
            self.line_start = LineStart::FirstByte;
        }
        self.with(LINE_STOP, bytes)
    }
}
