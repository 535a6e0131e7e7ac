//! What only generated code and the compiler call. It is not for use by hand.
//!
//! Users commit generated code, so whatever it calls here must keep working, or [`FORMAT`] must change.
//! Nothing here may have a path to a panic: use `get`, not indexing, and no division.

mod budget;
mod class;
mod compact_keywords;
mod cursor;
pub mod detect;
pub mod digits;
mod format_1;
pub mod jedit;
mod keyword_table;
mod keywords;
pub mod mc;
mod pairs;
pub mod regex;
mod skim;
mod solved_hash;
pub mod textmate;
pub mod textpad;
pub mod unicode;
#[allow(unsafe_code)]
pub(crate) mod vector;

pub use budget::Budget;
pub use class::{Block, Class, after_line, find_line_feed, find_pair};
pub use compact_keywords::{CompactHash, CompactKeywords};
pub(crate) use cursor::Places;
pub use cursor::{Batch, Carried, Cursor, Paint, Scanner};
pub use detect::About;
pub use keyword_table::{KeywordFunction, KeywordTable};
pub use keywords::Keywords;
pub use skim::{Opener, Pass, Skim};
pub use solved_hash::SolvedHash;
pub use vector::BLOCK;

pub use crate::theme::{Palette, ThemeBits, ThemeLayout, ThemedStyle};

/// The version of the contract between generated code and this module.
pub const FORMAT: u32 = 2;

/// Marks a branch as the rare one, so that the optimiser keeps its registers for the other.
#[cold]
#[inline(always)]
pub(crate) const fn rarely() {}

/// Fails to compile unless this runtime can run generated code of the given format.
///
/// A macro's error comes before those about missing items, which would hide a failed assertion.
#[doc(hidden)]
#[macro_export]
macro_rules! require_format {
    (1) => {};
    (2) => {};
    ($($other:tt)*) => {
        ::core::compile_error!(
            "this code was generated for another version of highlight-runtime: regenerate it"
        );
    };
}
