//! The grammars that the tests beside this use.
#![no_std]

highlight_runtime::include_grammars!();

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rendering.md")]
#[doc = include_str!("../../../docs/editors.md")]
#[doc = include_str!("../../../docs/embedded.md")]
mod manual {}
