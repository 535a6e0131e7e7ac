//! The tokens of a whole text.
#![no_std]
#![no_main]

use core::hint::black_box;

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        for token in probes::grammar::tokens(text) {
            black_box(token);
        }
    })
}
