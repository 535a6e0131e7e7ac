//! From text to escape sequences, by way of `AnsiEscapes`.
#![no_std]
#![no_main]

use core::hint::black_box;

use highlight_runtime::{AnsiEscapes, ColorDepth, Theme, ansi_escapes};
use probes::grammar::State;

static COLORS: AnsiEscapes = ansi_escapes!(Theme::TERMINAL, ColorDepth::Ansi16);

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        COLORS.write(text, &mut State::default(), |bytes| {
            black_box(bytes);
        });
    })
}
