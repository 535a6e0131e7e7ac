//! Sets of pairs of bytes, which say where a rule may start from its first byte and the next.

use super::class::for_each_listed;

/// `N` sets of pairs. Each call that adds pairs makes a *group*, which is one bit in the tables, and a pair is in a
/// set if its two bytes have a group in common. Beyond 15 groups the bits are used again, so a set may hold more
/// than was added to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PairSets<const N: usize> {
    by_first: [[u16; 256]; N],
    by_second: [u16; 256],
    groups: u32,
}

/// The group that every second byte is in.
const ANY_SECOND: u16 = 1 << 15;

impl<const N: usize> PairSets<N> {
    pub const EMPTY: Self = Self { by_first: [[0; 256]; N], by_second: [ANY_SECOND; 256], groups: 0 };

    /// Adds each of `firsts` before each of `seconds`, or before any byte. They are listed as for `Class::new`.
    pub const fn add(&mut self, set: usize, firsts: &[u8], seconds: Option<&[u8]>) {
        self.add_to_each(set, set, firsts, seconds);
    }

    /// The same for the sets from `set` to `last_set`, which share the group.
    pub const fn add_to_each(
        &mut self,
        mut set: usize,
        last_set: usize,
        firsts: &[u8],
        seconds: Option<&[u8]>,
    ) {
        let mut group = ANY_SECOND;
        if let Some(seconds) = seconds {
            group = 1 << (self.groups % 15);
            self.groups += 1;
            for_each_listed!(byte in seconds, { self.by_second[byte] |= group });
        }
        while set <= last_set {
            for_each_listed!(byte in firsts, { self.by_first[set][byte] |= group });
            set += 1;
        }
    }

    #[inline(always)]
    pub const fn contains(&self, set: usize, first: u8, second: u8) -> bool {
        self.by_first[set % N][first as usize] & self.by_second[second as usize] != 0
    }
}
