//! All that the runtime does differently by target. No other module tests `target_os`.
//!
//! With no operating system, flash and stack are scarce and there is no vector unit, so the runtime keeps its
//! buffers small and leaves out code that is there only for speed.

// Offsets into keyword tables and a line's budget of work are counted in `usize`, and both pass 65,535.
#[cfg(target_pointer_width = "16")]
compile_error!("highlight-runtime needs a target whose pointers have at least 32 bits");

/// Whether there is no operating system.
pub(crate) const BARE_METAL: bool = cfg!(target_os = "none");

/// Calls `work`, which is inlined, except on bare metal. There all callers share one copy of it.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn out_of_line_on_bare_metal<A, B, T>(first: A, second: B, work: impl FnOnce(A, B) -> T) -> T {
    work(first, second)
}

/// A number with one bit for each token that a batch holds.
#[cfg(not(target_os = "none"))]
pub(crate) type BatchBits = u64;
#[cfg(target_os = "none")]
pub(crate) type BatchBits = u8;
