//! A serial console for the micro:bit that colours JSON as it is typed. Ctrl-D ends it under QEMU.
#![no_std]
#![no_main]

mod editor;
mod uart;

use cortex_m_semihosting::debug;

use editor::Editor;

const CTRL_D: u8 = 0x04;

#[cortex_m_rt::entry]
fn main() -> ! {
    uart::start();
    let mut editor = Editor::default();
    editor.draw(&mut uart::write);
    loop {
        match uart::read() {
            CTRL_D => exit(debug::EXIT_SUCCESS),
            key => editor.press(key, &mut uart::write),
        }
    }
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
