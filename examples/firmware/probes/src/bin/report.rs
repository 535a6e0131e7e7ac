//! Prints the size of `State` and the default style, then the tokens as `tokens` and as `line` give them.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use cortex_m_semihosting::debug;
use cortex_m_semihosting::hio::{self, HostStream};

use highlight_runtime::Token;
use probes::grammar::{self, State, Style};

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| debug::exit(hio::hstdout().and_then(|mut out| report(text, &mut out).map_err(drop))))
}

fn report(text: &[u8], out: &mut HostStream) -> fmt::Result {
    writeln!(out, "{}\t{}\n", size_of::<State>(), Style::DEFAULT.name())?;
    print(grammar::tokens(text), out)?;
    writeln!(out)?;
    let (mut start, mut state) = (0, State::default());
    while start < text.len() {
        let mut line = grammar::line(text, start, state);
        print(&mut line, out)?;
        (start, state) = line.finish();
    }
    Ok(())
}

fn print(mut tokens: impl Iterator<Item = Token<Style>>, out: &mut HostStream) -> fmt::Result {
    tokens.try_for_each(|token| {
        let (range, style, kind) = (token.range(), token.style().name(), token.kind());
        writeln!(out, "{}\t{}\t{style}\t{kind}", range.start, range.end)
    })
}
