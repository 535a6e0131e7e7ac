//! The micro:bit's serial port, at 115,200 baud. Real firmware would take this from its HAL.

/// The registers of the nRF51's UART, as offsets from its address.
#[derive(Clone, Copy)]
enum Register {
    StartReceiving = 0x000,
    StartSending = 0x008,
    HasReceived = 0x108,
    HasSent = 0x11c,
    Enable = 0x500,
    SendingPin = 0x50c,
    ReceivingPin = 0x514,
    Received = 0x518,
    ToSend = 0x51c,
    BaudRate = 0x524,
}

impl Register {
    fn address(self) -> *mut u32 {
        core::ptr::with_exposed_provenance_mut(0x4000_2000 + self as usize)
    }

    fn get(self) -> u32 {
        // SAFETY: this is a register of the UART, which touches no memory.
        unsafe { self.address().read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as for `get`.
        unsafe { self.address().write_volatile(value) }
    }

    /// Waits for the event that this register shows, and clears it.
    fn wait(self) {
        while self.get() == 0 {}
        self.set(0);
    }
}

pub fn start() {
    Register::SendingPin.set(24);
    Register::ReceivingPin.set(25);
    Register::BaudRate.set(0x01d7_e000);
    Register::Enable.set(4);
    Register::StartSending.set(1);
    Register::StartReceiving.set(1);
}

pub fn read() -> u8 {
    Register::HasReceived.wait();
    Register::Received.get() as u8
}

pub fn write(bytes: &[u8]) {
    for &byte in bytes {
        Register::ToSend.set(byte.into());
        Register::HasSent.wait();
    }
}
