//! The perfect hash of a [`Keywords`] table, as generated code writes it.

use super::{Keywords, Paint, digits};

/// The fields of a [`Keywords`] that the compiler solves for.
#[derive(Debug)]
pub struct SolvedHash<const PILOTS: usize, const SLOTS: usize> {
    seed: u64,
    lengths: [u32; 32],
    pilots: [u16; PILOTS],
    slots: [u32; SLOTS],
    paints: [u8; SLOTS],
}

impl<const PILOTS: usize, const SLOTS: usize> SolvedHash<PILOTS, SLOTS> {
    /// Turns [`digits`] back into arrays. It is for statics only.
    ///
    /// `text` has five lists: [`Keywords::lengths`], the pilots, and for each slot its word's offset, length and
    /// index in `paints`. The first digit of a list says how many digits each of its numbers has.
    #[must_use]
    pub const fn unpack(seed: u64, paints: &[Paint], text: &str) -> Self {
        let text = &mut text.as_bytes();
        let (lengths, pilots) = (take_list(text), take_list::<PILOTS>(text));
        let (offsets, word_lengths) = (take_list::<SLOTS>(text), take_list::<SLOTS>(text));
        let paint_indexes = take_list::<SLOTS>(text);

        let mut hash = Self { seed, lengths, pilots: [0; PILOTS], slots: [0; SLOTS], paints: [0; SLOTS] };
        let mut index = 0;
        while index < SLOTS {
            if index < PILOTS {
                hash.pilots[index] = pilots[index] as u16;
            }
            hash.slots[index] = offsets[index] << 8 | word_lengths[index];
            hash.paints[index] = paints[paint_indexes[index] as usize].0;
            index += 1;
        }
        hash
    }

    /// A table with this hash, to which the caller adds its words.
    #[must_use]
    pub const fn table(&'static self) -> Keywords {
        let Self { seed, lengths, ref pilots, ref slots, ref paints } = *self;
        Keywords { words: "", ignore_case: false, lengths, seed, pilots, slots, paints }
    }
}

const fn take_list<const N: usize>(text: &mut &[u8]) -> [u32; N] {
    let width = digits::number(text, 1, 0) as usize;
    let (list, rest) = text.split_at(1).1.split_at(N * width);
    *text = rest;
    let (mut numbers, mut index) = ([0; N], 0);
    while index < N {
        numbers[index] = digits::number(list, width, index);
        index += 1;
    }
    numbers
}
