//! The canvas must write exactly what the writer writes on its own.

extern crate std;

use core::ops::Range;
use std::string::String;
use std::vec::Vec;

use super::SIZE;
use crate::render::buffer::Buffer;
use crate::render::writer::Writer;
use crate::{AnyStyle, Color, ColorDepth, Kind, Look, Renderer, Theme, Token};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

fn text(random: &mut Random) -> Vec<u8> {
    let pieces =
        b"word| |\n|<|&'\">|\t|\r\n|\r|\x1b|\0|\xc3\xa9|\xe2\x82\xac|\xf0\x9f\xa6\x80|\xc2\x9b|\xe2\x82|\x80";
    let pieces: Vec<&[u8]> = pieces.split(|&byte| byte == b'|').collect();
    let (variety, count) = (1 + random.below(pieces.len()), [20, 300, 2 * SIZE][random.below(3)]);
    (0..random.below(count)).flat_map(|_| pieces[random.below(variety)]).copied().collect()
}

/// Some have so many looks that tags are evicted, and some are longer than the canvas.
fn tokens(random: &mut Random, length: usize) -> Vec<Token<AnyStyle<'static>>> {
    let (longest, variety) = ([3, 12, 100, 3 * SIZE][random.below(4)], [2, 5, 200][random.below(3)]);
    let (mut tokens, mut end) = (Vec::new(), 0);
    while end < length {
        let start = end + random.below(2) * random.below(longest);
        end = start + 1 + random.below(longest);
        let choice = random.below(variety);
        let look = (choice % 3 == 1).then(|| Look::PLAIN.color(Color::Palette(choice as u8)));
        tokens.push(Token::new(start..end, AnyStyle::new("", look), Kind::ALL[choice % Kind::ALL.len()]));
    }
    tokens
}

fn by_writer(
    renderer: &mut Renderer<'_>,
    text: &[u8],
    range: Range<usize>,
    tokens: &[Token<AnyStyle<'_>>],
) -> String {
    let mut output = String::new();
    let mut sink = |piece: &str| {
        output.push_str(piece);
        true
    };
    let mut storage = [0; 64];
    let mut writer =
        Writer::new(renderer, text, range, AnyStyle::new("", None), Buffer::new(&mut storage, &mut sink));
    writer.write_tokens(0, tokens.iter().copied());
    writer.finish();
    output
}

#[test]
fn the_canvas_agrees_with_the_writer() {
    let colorful = Theme::GRAMMAR.with(Kind::Text, Look::PLAIN.color(Color::Palette(7)));
    let (long, too_long, is_odd) = ("p".repeat(70), "p".repeat(200), |number: usize| number % 2 == 1);
    let renderers = [
        Renderer::html(),
        Renderer::html().class_prefix(&long),
        Renderer::html().class_prefix(&too_long),
        Renderer::html().line_numbers(1).marked_lines(&is_odd),
        Renderer::html_inline(&colorful),
        Renderer::ansi(&Theme::TERMINAL, ColorDepth::Ansi16),
        Renderer::ansi(&colorful, ColorDepth::TrueColor),
        Renderer::ansi(&colorful, ColorDepth::TrueColor).marked_lines(&is_odd),
    ];
    for (number, renderer) in renderers.into_iter().enumerate() {
        // Both are used again and again, so that what one call leaves behind is tested too.
        let (mut fast, mut plain) = (renderer.clone(), renderer);
        for seed in 0..if cfg!(miri) { 2 } else { 200 } {
            let random = &mut Random(seed);
            let text = text(random);
            let tokens = tokens(random, text.len());
            let range = random.below(2) * random.below(9)
                ..text.len().saturating_sub(random.below(2) * random.below(9));
            let mut output = String::new();
            fast.render(&text, range.clone(), tokens.iter().copied(), &mut output).unwrap();
            assert!(output == by_writer(&mut plain, &text, range, &tokens), "renderer {number}, seed {seed}");
        }
    }
}
