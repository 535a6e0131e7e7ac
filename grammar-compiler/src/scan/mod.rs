//! Analyses of where to look in a text, which all formats share.

mod byte_set;
pub(crate) mod perfect_hash;

pub(crate) use byte_set::ByteSet;
