//! What only code of format 1 calls. Version 0.1.0 generated it, and users may have committed it.
//!
//! Each item is re-exported at the path where that code looks for it. New code must not use any of them.
//! `checks/released` holds such code, and tests it.

pub(super) mod jedit;
pub(super) mod mc;
pub(super) mod textpad;
