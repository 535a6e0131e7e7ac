//! What makes a grammar's code large, for `rubricate inspect`.

use super::Output;
use crate::model::Optimize;

/// A feature that a grammar uses, and that takes flash.
#[derive(Clone, Debug)]
pub struct Cost {
    /// What it is.
    pub feature: &'static str,
    /// About how much it takes on a Cortex-M0, if that can be told.
    pub bytes: Option<usize>,
    /// How to do without it.
    pub advice: &'static str,
}

/// The format's own costs and those that all formats have, the largest first.
pub(super) fn all(out: &Output<'_>) -> Vec<Cost> {
    let mut costs = out.costs.clone();
    let is_for_size = out.optimize == Optimize::Size;
    if out.optimize == Optimize::Speed {
        let feature = "code for speed: tables and inlined loops for each context";
        costs.push(Cost { feature, bytes: None, advice: "use --optimize size" });
    }
    let table_bytes = out.tables.sizes.iter().map(|table| table.bytes).sum();
    if table_bytes > 0 {
        let advice = if is_for_size {
            "list fewer, or match a family of them with one rule"
        } else {
            "use --optimize size"
        };
        costs.push(Cost { feature: "keywords", bytes: Some(table_bytes), advice });
    }
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.bytes.unwrap_or(usize::MAX)));
    costs
}
