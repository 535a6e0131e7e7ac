//! The two ways to run the engine: for tokens, and for whole stacks of scopes.

use core::fmt;
use core::ops::Range;

use super::engine::{Engine, LayerId, Sink};
use super::{Carried, Syntax};
use crate::Scopes;
use crate::support::{Batch, Cursor, Paint};

/// Finds the tokens of a TextMate grammar. `N` is the size of what it hands from line to line.
pub struct Scanner<'t, S: Syntax, const N: usize> {
    cursor: Cursor<'t>,
    engine: Engine<'t, S>,
    /// The looks of each token in the cursor's batch.
    looks: [S::Looks; Batch::CAPACITY],
}

impl<S: Syntax, const N: usize> Scanner<'_, S, N> {
    /// The looks of the token at this place in the batch.
    #[inline]
    pub fn looks(&self, index: usize) -> S::Looks {
        self.looks.get(index).copied().unwrap_or_default()
    }

    /// Scans until the batch is short of room or the lines are used up. Returns whether any are left.
    pub fn fill(&mut self) -> bool {
        let Self { cursor, engine, looks } = self;
        while cursor.batch.has_room() && (engine.is_in_line || cursor.pos < cursor.end) {
            if !engine.is_in_line {
                cursor.pos = engine.begin_line(cursor.text, cursor.pos);
            }
            engine.run(&mut TokenSink { batch: &mut cursor.batch, looks });
        }
        cursor.limit_hit = engine.limit_hit;
        engine.is_in_line || cursor.pos < cursor.end
    }
}

impl<'t, S: Syntax, const N: usize> crate::support::Scanner<'t> for Scanner<'t, S, N> {
    type Carried = Carried<N>;

    #[inline]
    fn new(cursor: Cursor<'t>, carried: Carried<N>) -> Self {
        let mut scanner =
            Self { cursor, engine: Engine::new(), looks: [S::Looks::default(); Batch::CAPACITY] };
        carried.reopen(&mut scanner.engine);
        scanner
    }

    #[inline]
    fn cursor(&self) -> &Cursor<'t> {
        &self.cursor
    }

    #[inline]
    fn cursor_mut(&mut self) -> &mut Cursor<'t> {
        &mut self.cursor
    }

    fn carried(&self) -> Carried<N> {
        Carried::of(&self.engine)
    }
}

/// For default text that a theme colours, since a batch drops [`Paint::NONE`]. No grammar has so many paints, and
/// one that is past the end of `PAINTS` stands for the default style.
const ONLY_LOOKS: Paint = Paint(u8::MAX);

struct TokenSink<'a, L> {
    batch: &'a mut Batch,
    looks: &'a mut [L; Batch::CAPACITY],
}

impl<S: Syntax> Sink<S> for TokenSink<'_, S::Looks> {
    #[inline]
    fn has_room(&self) -> bool {
        self.batch.has_room()
    }

    #[inline]
    fn put(&mut self, range: Range<usize>, engine: &Engine<'_, S>, layer: LayerId) {
        if let Some(layer) = engine.layers.get(layer.into()) {
            let (mut paint, looks) = (layer.shade.paint, layer.shade.looks);
            if !S::CHOICES.is_empty()
                && let Some(slot) = self.looks.get_mut(self.batch.len())
            {
                *slot = looks;
                paint = if paint == Paint::NONE && looks != S::Looks::default() { ONLY_LOOKS } else { paint };
            }
            self.batch.push(range.start, range.end, paint);
        }
    }
}

/// Calls `visit` with each range of `text` and its scopes, in order. Line ends are in no range.
pub fn scopes<S: Syntax>(text: &[u8], mut visit: &mut dyn FnMut(Range<usize>, Scopes<'_>)) {
    let (mut engine, mut start) = (Engine::<S>::new(), 0);
    while start < text.len() {
        start = engine.begin_line(text, start);
        engine.run(&mut visit);
    }
}

impl<S: Syntax> Sink<S> for &mut dyn FnMut(Range<usize>, Scopes<'_>) {
    fn has_room(&self) -> bool {
        true
    }

    fn put(&mut self, range: Range<usize>, engine: &Engine<'_, S>, layer: LayerId) {
        self(range, Scopes::new(&Stack(engine, layer)));
    }
}

struct Stack<'e, 't, S: Syntax>(&'e Engine<'t, S>, LayerId);

impl<S: Syntax> fmt::Display for Stack<'_, '_, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_scopes(self.1, formatter)
    }
}
