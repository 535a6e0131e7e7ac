//! Colours a text a line at a time, as a serial console would, and prints it through semihosting.
#![no_std]
#![no_main]

use core::fmt;

use cortex_m_semihosting::{debug, hio};
use highlight_runtime::{AnyState, ColorDepth, Renderer, Theme};

mod grammar {
    highlight_runtime::include_grammar!("grammar");
}

static TEXT: &[u8] = include_bytes!(env!("TEXT"));

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(print().map_err(drop))
}

fn print() -> fmt::Result {
    let mut console = hio::hstdout().map_err(|()| fmt::Error)?;
    let mut renderer = Renderer::ansi(&Theme::GRAMMAR, ColorDepth::Ansi16).line_numbers(1);
    let mut state = AnyState::default();
    // Only the state is kept between lines, so each could arrive in the same small buffer.
    for line in TEXT.split_inclusive(|&byte| byte == b'\n') {
        renderer.highlight_lines(&grammar::LANGUAGE, line, 0..line.len(), &mut state, &mut console)?;
    }
    Ok(())
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}
