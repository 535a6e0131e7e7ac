//! The tables by which the fast loop copies and escapes bytes.

use crate::render::buffer::Padded;
use crate::render::markup::{ANSI, Format, HTML_CLASSES};
use crate::support::vector::ByteSets;

/// How a format writes each byte.
pub(super) struct Escapes {
    /// The byte itself or its entity. It is empty for a byte that is left to the writer.
    pub(super) by_byte: [Padded; 256],
    /// The bytes that cannot simply be copied.
    pub(super) special: ByteSets<1>,
}

impl Escapes {
    /// Where lines are counted, their endings are left to the writer.
    pub(super) fn of(format: &Format, counts_lines: bool) -> &'static Self {
        static TABLES: [[Escapes; 2]; 2] = [
            [Escapes::new(&ANSI, false), Escapes::new(&ANSI, true)],
            [Escapes::new(&HTML_CLASSES, false), Escapes::new(&HTML_CLASSES, true)],
        ];
        &TABLES[usize::from(format.has_entities)][usize::from(counts_lines)]
    }

    const fn new(format: &Format, counts_lines: bool) -> Self {
        let mut escapes = Self { by_byte: [Padded::EMPTY; 256], special: ByteSets::EMPTY };
        let mut index = 0;
        while index < 256 {
            let byte = index as u8;
            if let Some(entity) = format.entity(byte) {
                escapes.by_byte[index] = *entity;
            } else if matches!(byte, b'\t' | b' '..=b'~') || matches!(byte, b'\n' | b'\r') && !counts_lines {
                escapes.by_byte[index] = Padded::from_bytes(&[byte]);
            }
            if escapes.by_byte[index].len() != 1 {
                escapes.special.insert(0, index);
            }
            index += 1;
        }
        escapes
    }
}
