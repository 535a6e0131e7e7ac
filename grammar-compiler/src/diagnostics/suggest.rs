//! Finds what a mistyped name was meant to be.

/// The known name that is fewest edits from `name`, ignoring ASCII case, if it is near enough to be a slip.
pub(crate) fn closest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    // Comparing takes quadratic time, and longer text is no name.
    if name.len() > 64 {
        return None;
    }
    let most = name.len().div_ceil(3);
    let near = known.into_iter().filter(|known| known.len().abs_diff(name.len()) <= most);
    let best = near.map(|known| (edits(name.as_bytes(), known.as_bytes()), known)).min_by_key(|pair| pair.0);
    best.filter(|pair| pair.0 <= most).map(|pair| pair.1)
}

/// How many bytes must be added, dropped, replaced or swapped with a neighbour.
fn edits(from: &[u8], to: &[u8]) -> usize {
    let same = |a: usize, b: usize| from[a].eq_ignore_ascii_case(&to[b]);
    let mut rows: Vec<Vec<usize>> = vec![(0..=to.len()).collect()];
    for a in 0..from.len() {
        let mut row = vec![a + 1];
        for b in 0..to.len() {
            let best = (rows[a][b] + usize::from(!same(a, b))).min(rows[a][b + 1] + 1).min(row[b] + 1);
            let is_swap = a > 0 && b > 0 && same(a, b - 1) && same(a - 1, b);
            row.push(if is_swap { best.min(rows[a - 1][b - 1] + 1) } else { best });
        }
        rows.push(row);
    }
    rows[from.len()][to.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        let known = ["StringStart", "StringEnd", "CharEnd"];
        assert_eq!(closest("stringned", known), Some("StringEnd"));
        assert_eq!(closest("clac", ["cc", "calc"]), Some("calc"));
        assert_eq!(closest("Colour", known), None);
        assert_eq!(closest("", known), None);
    }
}
