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

/// The Levenshtein distance.
fn edits(from: &[u8], to: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (index, byte) in from.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], index + 1);
        for (column, other) in to.iter().enumerate() {
            let replaced = diagonal + usize::from(!byte.eq_ignore_ascii_case(other));
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[to.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        let known = ["StringStart", "StringEnd", "CharEnd"];
        assert_eq!(closest("stringned", known), Some("StringEnd"));
        assert_eq!(closest("Colour", known), None);
        assert_eq!(closest("", known), None);
    }
}
