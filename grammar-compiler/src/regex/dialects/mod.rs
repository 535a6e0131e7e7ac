//! A parser for each syntax. Each adds its constructors to [`Regex`](super::Regex).

pub mod java;

use super::Slot;
use super::tree::Node;

/// What a parser makes of a regex.
pub struct Parsed {
    pub tree: Node,
    pub group_count: usize,
    pub slots: Vec<Slot>,
    /// See [`Regex::start_group`](super::Regex::start_group).
    pub start_group: Option<usize>,
}
