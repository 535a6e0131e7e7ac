//! What one line hands on to the next.

use super::{Edge, Rules};
use crate::support;

/// mc's state at the start of a line. What can no longer affect a colour is reset, so that more states are equal.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub struct Carried<R> {
    pub(super) context: R,
    pub(super) edge: Edge,
    /// The context being opened, while the edge is an opening one.
    pub(super) last: R,
    /// Whether the closer of the context that opened last ends in LF.
    pub(super) last_ends_line: bool,
    /// The number of the paint of the keyword that runs on. As bytes it needs no padding.
    pub(super) keyword: Option<[u8; 2]>,
    /// One more than the distance to the end of the latest match, or zero if that is past.
    pub(super) ahead: u32,
    /// How many LFs the steps have yet to be taken for.
    pub(super) held: u8,
    /// Whether the first held LF ends a line that is not empty.
    pub(super) held_mid_line: bool,
    /// Whether the imaginary LF before the text has been passed, in a grammar that can tell.
    pub(super) begun: bool,
}

impl<R: Rules> support::Carried for Carried<R> {
    fn save(&self, put: &mut dyn FnMut(u8)) {
        let flags = [
            self.edge == Edge::Opening,
            self.edge == Edge::Closing,
            self.last_ends_line,
            self.keyword.is_some(),
            self.held_mid_line,
            self.begun,
        ];
        put(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag)));
        for context in [self.context, self.last] {
            let index = R::ALL.iter().position(|&known| known == context).unwrap_or(0);
            (index as u16).to_le_bytes().into_iter().for_each(&mut *put);
        }
        self.keyword.unwrap_or_default().into_iter().for_each(&mut *put);
        put(self.held);
        self.ahead.to_le_bytes().into_iter().for_each(put);
    }

    fn restore(take: &mut dyn FnMut() -> u8) -> Self {
        let flags = take();
        let flag = |bit: u8| flags >> bit & 1 != 0;
        let mut context = || R::ALL.get(usize::from(u16::from_le_bytes([take(), take()]))).copied();
        let (context, last) = (context().unwrap_or_default(), context().unwrap_or_default());
        Self {
            context,
            last,
            edge: match (flag(0), flag(1)) {
                (true, _) => Edge::Opening,
                (_, true) => Edge::Closing,
                _ => Edge::None,
            },
            last_ends_line: flag(2),
            keyword: Some([take(), take()]).filter(|_| flag(3)),
            held: take().min(R::MOST_HELD),
            ahead: u32::from_le_bytes([take(), take(), take(), take()]),
            held_mid_line: flag(4),
            begun: flag(5),
        }
    }
}
