//! From text to escape sequences, by way of a `Renderer`.
#![no_std]
#![no_main]

use core::fmt;
use core::hint::black_box;

use highlight_runtime::{ColorDepth, Renderer, Theme};

struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        black_box(Ok(()))
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        let mut renderer = Renderer::ansi(&Theme::TERMINAL, ColorDepth::Ansi16);
        let _ = renderer.highlight(&probes::grammar::LANGUAGE, text, Console);
    })
}
