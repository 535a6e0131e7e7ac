//! Analyses of where to look in a text, which all formats share.

mod byte_set;
mod dispatch;
pub(crate) mod perfect_hash;
mod skim;

pub(crate) use byte_set::ByteSet;
pub(crate) use dispatch::{Group, Start, dispatch, group, group_bytes};
pub(crate) use skim::{Opener, Opens, Pass, Skim, Stops, cheap_superset, frequency};
