//! Colours as themes write them.

use highlight_runtime::Color;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rgba {
    rgb: [u8; 3],
    alpha: u8,
}

impl Rgba {
    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        let digits: Vec<u8> = digits.collect::<Option<_>>()?;
        let channels: Vec<u8> = match digits.len() {
            3 | 4 => digits.iter().map(|digit| digit * 0x11).collect(),
            6 | 8 => digits.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect(),
            _ => return None,
        };
        Some(Self { rgb: *channels.first_chunk()?, alpha: channels.get(3).copied().unwrap_or(u8::MAX) })
    }

    pub(super) fn of(color: Color, alpha: u8) -> Self {
        Self { rgb: color.rgb(), alpha }
    }

    /// The colour without its alpha.
    pub(super) fn opaque(self) -> Color {
        let [red, green, blue] = self.rgb;
        Color::Rgb(red, green, blue)
    }

    /// What is seen when the colour is laid over another.
    pub(super) fn over(self, behind: Color) -> Color {
        let (alpha, behind) = (u32::from(self.alpha), behind.rgb());
        let mix = |channel: usize| {
            ((u32::from(self.rgb[channel]) * alpha + u32::from(behind[channel]) * (255 - alpha) + 127) / 255)
                as u8
        };
        Color::Rgb(mix(0), mix(1), mix(2))
    }
}

pub(super) fn is_dark(color: Color) -> bool {
    let [red, green, blue] = color.rgb().map(u32::from);
    // The weights of Rec. 601 luma, in thousandths.
    299 * red + 587 * green + 114 * blue < 128 * 1000
}
