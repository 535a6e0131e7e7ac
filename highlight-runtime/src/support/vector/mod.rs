//! A few bytes handled at once, in the best way that the target allows. All of the crate's `unsafe` is here.
//!
//! Each implementation has the same interface. A comparison gives a vector whose top bit is set in each byte
//! that passed, and `bits` gathers those, the first byte's lowest. Loads take a reference to an array of the
//! vector's width, so none can leave the text.
//!
//! A `Vector` is chosen at compile time, and compares bytes with constants. A `Shuffle` looks bytes up in a table,
//! which suits sets of any shape. On x86-64 it needs AVX2, so it is chosen at run time.

#[cfg_attr(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"), path = "x86.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"), path = "neon.rs")]
#[cfg_attr(
    not(any(
        all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    )),
    path = "word.rs"
)]
mod chosen;
mod classify;
// Asking the processor for AVX2 needs an operating system that saves the wide registers. Miri cannot ask.
#[cfg_attr(
    all(target_arch = "x86_64", target_feature = "sse2", any(unix, windows), not(miri)),
    path = "shuffle/avx2.rs"
)]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "shuffle/neon.rs"
)]
#[cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2", any(unix, windows), not(miri)),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    )),
    path = "shuffle/none.rs"
)]
mod shuffle;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
#[allow(clippy::duplicate_mod, dead_code, reason = "it is tested even where another is chosen")]
mod word;

pub(crate) use chosen::fetch_ahead;
pub(super) use chosen::{Vector, WIDTH};
pub use classify::BLOCK;
pub(crate) use classify::{ByTable, ByteSets, Classifier};
pub(crate) use shuffle::Shuffle;
pub(crate) use text::as_text;
