//! What the probes share. Each does one thing with a grammar, to a text that the optimiser cannot see.
#![no_std]

use core::hint::black_box;

use cortex_m::peripheral::SCB;

pub mod grammar {
    highlight_runtime::include_grammar!("grammar");
}

/// Does the work in a frame of its own, then asks for a reset. QEMU stops there, with the stack still to be read.
pub fn run(work: fn(&[u8])) -> ! {
    black_box(work)(black_box(include_bytes!(env!("TEXT"))));
    SCB::sys_reset()
}

#[inline(never)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        cortex_m_semihosting::debug::exit(cortex_m_semihosting::debug::EXIT_FAILURE);
    }
}
