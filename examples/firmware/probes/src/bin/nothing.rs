//! The baseline, in which the grammar is compiled but not used.
#![no_std]
#![no_main]

use core::hint::black_box;

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        black_box(text);
    })
}
