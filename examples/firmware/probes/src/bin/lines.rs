//! The runs of each line.
#![no_std]
#![no_main]

use core::hint::black_box;

use probes::grammar;

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        let (mut start, mut state) = (0, grammar::State::default());
        while start < text.len() {
            let mut line = grammar::line(text, start, state);
            for run in line.runs() {
                black_box(run);
            }
            (start, state) = line.finish();
        }
    })
}
