//! The grammars that the tests beside this use.
#![no_std]

highlight_runtime::include_grammars!();

/// A theme with `>` in its selectors.
pub static NIGHT: highlight_runtime::Theme = highlight_runtime::include_theme!("night");
/// A theme that colours and slants even plain text.
pub static DAY: highlight_runtime::Theme = highlight_runtime::include_theme!("day");

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rendering.md")]
#[doc = include_str!("../../../docs/editors.md")]
#[doc = include_str!("../../../docs/embedded.md")]
mod manual {}
