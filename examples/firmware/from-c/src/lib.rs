//! The functions that `highlight.h` declares.
#![no_std]

use core::ffi::c_void;
use core::mem::MaybeUninit;

mod json {
    highlight_runtime::include_grammar!("json");
}

/// `HIGHLIGHT_STATE_SIZE`. A grammar whose `State` outgrows the header's `highlight_state` fails to build.
const STATE_SIZE: usize = 16;
const _: () =
    assert!(size_of::<json::State>() <= STATE_SIZE && align_of::<json::State>() <= align_of::<u32>());

type OnToken = extern "C" fn(context: *mut c_void, start: usize, end: usize, kind: u8);

// SAFETY, for both exports: no other symbol of the firmware may have these names.
#[unsafe(no_mangle)]
extern "C" fn highlight_start(state: &mut MaybeUninit<json::State>) {
    state.write(json::State::default());
}

/// # Safety
///
/// `line` must point to `length` bytes that nothing changes during the call, unless `length` is 0.
#[unsafe(no_mangle)]
unsafe extern "C" fn highlight_line(
    state: &mut json::State,
    line: *const u8,
    length: usize,
    on_token: OnToken,
    context: *mut c_void,
) {
    // SAFETY: the caller promises this. For an empty line C may pass NULL, which no slice can hold.
    let line = if length == 0 { &[] } else { unsafe { core::slice::from_raw_parts(line, length) } };
    let mut tokens = json::line(line, 0, *state);
    for token in &mut tokens {
        on_token(context, token.range().start, token.range().end, token.kind().number());
    }
    *state = tokens.finish().1;
}

/// Rust requires this, though no tokenizer can panic.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
