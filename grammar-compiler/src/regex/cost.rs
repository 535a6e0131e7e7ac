//! How much of a subject a regex may read.

use super::tree::{MANY, Node};

/// How much a backtracking matcher, such as the editor's, may read in one attempt.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Cost {
    /// A number of bytes that the regex bounds.
    Bounded,
    /// Any stretch, but hardly more than it then matches. A line takes linear time.
    Linear,
    /// Any stretch, perhaps in vain. Tried at each place of a line, it takes quadratic time.
    Rescans,
    /// Any stretch many times over. One attempt can take quadratic time or more.
    Backtracks,
}

impl Cost {
    pub(super) fn of(tree: &Node) -> Self {
        let scans = tree.any(&|node| matches!(node, Node::Repeat { max: MANY, .. }));
        if scans { Self::Rescans } else { Self::Bounded }
    }
}
