//! A look as an ANSI escape sequence. It is all `const`, so that firmware can have it done at compile time.

use crate::{Attributes, Color, ColorDepth, Look};

pub(super) const RESET: &str = "\x1b[0m";

/// The sequence that selects a look. It is empty for [`Look::PLAIN`].
pub(super) struct Escape {
    bytes: [u8; Self::CAPACITY],
    len: usize,
}

impl Escape {
    const CAPACITY: usize = "\x1b[1;3;4;5;7;9;38;2;255;255;255;48;2;255;255;255m".len();

    pub(super) const fn new(look: Look, depth: ColorDepth) -> Self {
        let mut escape = Self { bytes: [0; Self::CAPACITY], len: 0 };
        let mut attributes: &[(Attributes, u8)] = &[
            (Attributes::BOLD, 1),
            (Attributes::ITALIC, 3),
            (Attributes::UNDERLINE, 4),
            (Attributes::BLINK, 5),
            (Attributes::REVERSE, 7),
            (Attributes::STRIKETHROUGH, 9),
        ];
        while let [(attribute, number), rest @ ..] = attributes {
            if look.attributes.contains(*attribute) {
                escape.push_parameters(&[*number]);
            }
            attributes = rest;
        }
        escape.push_color(look.foreground, 30, depth);
        escape.push_color(look.background, 40, depth);
        if escape.len > 0 {
            escape.push(b'm');
        }
        escape
    }

    pub(super) const fn as_bytes(&self) -> &[u8] {
        match self.bytes.split_at_checked(self.len) {
            Some((used, _)) => used,
            None => &[],
        }
    }

    /// `base` is the parameter for black: 30 for a foreground, and 40 for a background.
    const fn push_color(&mut self, color: Option<Color>, base: u8, depth: ColorDepth) {
        let Some(color) = color else { return };
        match color.nearest(depth) {
            Color::Palette(index @ ..8) => self.push_parameters(&[base + index]),
            Color::Palette(index @ 8..16) => self.push_parameters(&[base + 60 + (index - 8)]),
            Color::Palette(index) => self.push_parameters(&[base + 8, 5, index]),
            Color::Rgb(red, green, blue) => self.push_parameters(&[base + 8, 2, red, green, blue]),
        }
    }

    const fn push_parameters(&mut self, mut numbers: &[u8]) {
        while let &[number, ref rest @ ..] = numbers {
            if self.len == 0 {
                self.push(b'\x1b');
                self.push(b'[');
            } else {
                self.push(b';');
            }
            if number >= 100 {
                self.push(b'0' + number / 100);
            }
            if number >= 10 {
                self.push(b'0' + number / 10 % 10);
            }
            self.push(b'0' + number % 10);
            numbers = rest;
        }
    }

    const fn push(&mut self, byte: u8) {
        if self.len < Self::CAPACITY {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
    }
}
