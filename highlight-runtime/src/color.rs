//! Colours, and the nearest that a terminal with fewer can show.

/// A colour.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Color {
    /// An entry of the terminal's palette: 0 to 15 are its own colours, the rest xterm's cube and greys.
    Palette(u8),
    /// Red, green and blue.
    Rgb(u8, u8, u8),
}

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[non_exhaustive]
pub enum ColorDepth {
    /// Its own 16.
    Ansi16,
    /// xterm's palette of 256.
    Ansi256,
    /// Any red, green and blue.
    TrueColor,
}

const CUBE_START: u8 = 16;
const GREYS_START: u8 = 232;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// What the first 16 entries are taken to be where there is no terminal to ask.
const SIXTEEN: [u32; 16] = [
    0x000000, 0xcd3131, 0x1fa846, 0xb8860b, 0x2f62d9, 0xbc3fbc, 0x11a3b5, 0xd0d0d0, //
    0x7f7f7f, 0xff6b6b, 0x5af078, 0xffff55, 0x6496ff, 0xff77ff, 0x55ffff, 0xffffff,
];

impl Color {
    /// Red, green and blue. The terminal's own 16 colours get typical values.
    #[must_use]
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Rgb(red, green, blue) => [red, green, blue],
            Self::Palette(index @ ..CUBE_START) => {
                let [_, channels @ ..] = SIXTEEN[index as usize].to_be_bytes();
                channels
            }
            Self::Palette(index @ GREYS_START..) => [8 + 10 * (index - GREYS_START); 3],
            Self::Palette(index) => {
                let cell = (index - CUBE_START) as usize;
                [CUBE_LEVELS[cell / 36 % 6], CUBE_LEVELS[cell / 6 % 6], CUBE_LEVELS[cell % 6]]
            }
        }
    }

    /// This colour, or the nearest that a terminal of that depth has.
    #[must_use]
    pub const fn nearest(self, depth: ColorDepth) -> Self {
        match (self, depth) {
            (Self::Rgb(..), ColorDepth::Ansi256) => Self::Palette(nearest_of_256(self.rgb())),
            (Self::Rgb(..) | Self::Palette(CUBE_START..), ColorDepth::Ansi16) => {
                Self::Palette(nearest_of_16(self.rgb()))
            }
            _ => self,
        }
    }
}

const fn nearest_of_256(rgb @ [red, green, blue]: [u8; 3]) -> u8 {
    const fn level(channel: u8) -> u8 {
        match channel {
            ..48 => 0,
            48..115 => 1,
            115..155 => 2,
            155..195 => 3,
            195..235 => 4,
            235.. => 5,
        }
    }
    const fn distance(index: u8, [red, green, blue]: [u8; 3]) -> u32 {
        let theirs = Color::Palette(index).rgb();
        let [red, green, blue] =
            [theirs[0].abs_diff(red), theirs[1].abs_diff(green), theirs[2].abs_diff(blue)];
        (red as u32).pow(2) + (green as u32).pow(2) + (blue as u32).pow(2)
    }
    let cube = CUBE_START + 36 * level(red) + 6 * level(green) + level(blue);
    let mean = (red as u16 + green as u16 + blue as u16) / 3;
    let grey = GREYS_START.saturating_add((mean.saturating_sub(3) / 10) as u8);
    if distance(grey, rgb) < distance(cube, rgb) { grey } else { cube }
}

/// Goes by hue, since by distance every pastel colour would become grey.
const fn nearest_of_16([red, green, blue]: [u8; 3]) -> u8 {
    let (low, high) = if red < green { (red, green) } else { (green, red) };
    let (low, high) = (if blue < low { blue } else { low }, if blue > high { blue } else { high });
    if high - low < 48 {
        return match high {
            ..64 => 0,
            64..176 => 8,
            176..232 => 7,
            232.. => 15,
        };
    }
    let middle = low + (high - low) / 2;
    (red > middle) as u8
        | ((green > middle) as u8) << 1
        | ((blue > middle) as u8) << 2
        | ((high > 208) as u8) << 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_colour_of_the_cube_and_each_grey_is_its_own_nearest() {
        for index in CUBE_START..=u8::MAX {
            let [red, green, blue] = Color::Palette(index).rgb();
            assert_eq!(Color::Rgb(red, green, blue).nearest(ColorDepth::Ansi256), Color::Palette(index));
        }
    }

    #[test]
    fn pastel_colours_keep_their_hue_among_sixteen() {
        let nearest = |red, green, blue| Color::Rgb(red, green, blue).nearest(ColorDepth::Ansi16);
        assert_eq!(nearest(0x9a, 0xd5, 0x84), Color::Palette(10));
        assert_eq!(nearest(0x1a, 0x5c, 0xc8), Color::Palette(4));
        assert_eq!(nearest(0x8b, 0x94, 0xa5), Color::Palette(8));
        assert_eq!(Color::Palette(196).nearest(ColorDepth::Ansi16), Color::Palette(9));
    }
}
