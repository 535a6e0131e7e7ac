//! Whether two patterns can match at the same place.

use super::pattern::{Pattern, Step};
use crate::scan::ByteSet;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Verdict {
    Never,
    Maybe,
    Always,
}

/// False only if no text matches both.
pub(super) fn may_overlap(one: &Pattern, other: &Pattern) -> bool {
    where_matched(one, other) != Verdict::Never && where_matched(other, one) != Verdict::Never
}

/// True only if `earlier` matches wherever `later` does.
pub(super) fn covers(earlier: &Pattern, later: &Pattern) -> bool {
    let allows_start = (later.line_start || !earlier.line_start)
        && earlier.left.is_none_or(|word| {
            later.left.is_some_and(|own| word.is_subset(own)) || (later.line_start && !word.contains(b'\n'))
        });
    allows_start
        && (is_same(earlier, later)
            || (!earlier.can_end_at_start() && where_matched(later, earlier) == Verdict::Always))
}

/// Whether the two have the same steps and the same test after them.
pub(super) fn is_same(one: &Pattern, other: &Pattern) -> bool {
    one.steps == other.steps && one.right == other.right
}

/// What `pattern` does where `known` has matched, going by the bytes that `known` fixes. Left tests are left out.
fn where_matched(known: &Pattern, pattern: &Pattern) -> Verdict {
    let prefix = known.prefix();
    let after = match known.steps.get(usize::from(!prefix.is_empty())) {
        None => !known.right.unwrap_or(ByteSet::EMPTY),
        Some(_) if prefix.is_empty() => known.first_bytes(),
        Some(Step::One(set)) => *set,
        Some(_) => ByteSet::ALL,
    };
    let test = |at: usize, set: &ByteSet| match prefix.get(at) {
        Some(&byte) if set.contains(byte) => Verdict::Always,
        Some(_) => Verdict::Never,
        None if at > prefix.len() => Verdict::Maybe,
        None if !after.intersects(*set) => Verdict::Never,
        None if after.is_subset(*set) => Verdict::Always,
        None => Verdict::Maybe,
    };

    let mut at = 0;
    for step in &pattern.steps {
        match step {
            Step::Literal(bytes) => {
                for &byte in bytes {
                    match prefix.get(at) {
                        Some(&fixed) if fixed == byte => {}
                        Some(_) => return Verdict::Never,
                        None => match test(at, &pattern.set(&[byte])) {
                            Verdict::Always => {}
                            verdict => return verdict,
                        },
                    }
                    at += 1;
                }
            }
            Step::One(set) => match test(at, set) {
                Verdict::Always => at += 1,
                verdict => return verdict,
            },
            Step::Run { set, .. } | Step::FinalPlus(set) => {
                let start = at;
                while at < prefix.len() && set.contains(prefix[at]) {
                    at += 1;
                }
                if test(at, set) != Verdict::Never || set.contains(b'\n') {
                    return Verdict::Maybe;
                }
                let gives_back = matches!(step, Step::Run { give_back, .. } if at > start && *give_back == Some(prefix[at - 1]));
                at -= usize::from(gives_back);
            }
            Step::Star { .. } | Step::FinalStar(_) | Step::Plus(_) => return Verdict::Maybe,
        }
    }
    pattern.right.map_or(Verdict::Always, |word| test(at, &!word))
}
