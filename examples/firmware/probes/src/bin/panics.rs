//! The control: this must fail to link with `no-panic.x`.
#![no_std]
#![no_main]

use core::hint::black_box;

#[cortex_m_rt::entry]
fn main() -> ! {
    probes::run(|text| {
        black_box(text[0]);
    })
}
