//! Readers of general file formats. They keep the place of every part, and know nothing of grammars.

pub(crate) mod xml;
