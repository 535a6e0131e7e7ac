//! Which of mc's oddities can affect a grammar's colours. `State` does not track the others, so that an editor
//! finds an unchanged state sooner.

use highlight_runtime::support::Budget;

use crate::formats::mc::pattern::{Pattern, Step};
use crate::formats::mc::{DEFAULT, Delimiters, Syntax, lookahead, overlap};

/// With more pairs of a keyword and an opener than this to compare, some are taken to overlap.
const MOST_PAIRS: usize = 20_000;

/// As the constants of the runtime's `Rules` describe them.
pub(super) struct Oddities {
    pub(super) sees_start: bool,
    pub(super) sees_closing: bool,
    pub(super) sees_last: bool,
    /// Whether a rule of the default context can start at an LF.
    pub(super) starts_at_line_feed: bool,
    pub(super) most_held: usize,
    /// By context.
    pub(super) holds: Vec<bool>,
}

impl Oddities {
    pub(super) fn of(syntax: &Syntax) -> Self {
        let starts_at_line_feed = syntax.starts(DEFAULT).contains(b'\n');
        let mut patterns = syntax.reachable().flat_map(|context| syntax.patterns(context));
        let sees_start = starts_at_line_feed || patterns.any(sees_offset_zero);

        // `last` decides whether a keyword keeps its final LF. That shows only if a rule can start at that LF,
        // if the keyword competes with an opener, or if a NUL follows, which a right test rules out.
        let competes = competes_with_opener(syntax);
        let sees_last = syntax.contexts[DEFAULT].live_keywords().any(|keyword| {
            keyword.pattern.ends_in_line_feed()
                && (starts_at_line_feed || competes || keyword.pattern.right.is_none())
        });

        let can_hold = lookahead::can_hold(syntax);
        let mut held = vec![0; syntax.contexts.len()];
        for context in syntax.reachable().filter(|_| can_hold) {
            held[context] = syntax.patterns(context).map(lookahead::held_for).max().unwrap_or(0);
        }
        let most_held = held.iter().copied().max().unwrap_or(0);
        // The default context's rules are tried at an LF that ends another, and may open a third there.
        let holds = held.iter().map(|&own| own > 0 || (most_held > 0 && starts_at_line_feed)).collect();
        Self {
            sees_start,
            sees_closing: competes || sees_last,
            sees_last,
            starts_at_line_feed,
            most_held,
            holds,
        }
    }
}

/// An empty match at the start of the text is ignored, and a `+` does not remember a stop there.
fn sees_offset_zero(pattern: &Pattern) -> bool {
    matches!(pattern.steps.iter().find(|step| step.shortest() > 0), None | Some(Step::Plus(_)))
}

/// Right after an exclusive context a keyword gives way to an opener. That changes nothing if the opener is
/// shorter, or is exclusive and no longer.
fn competes_with_opener(syntax: &Syntax) -> bool {
    let mut by_first = vec![Vec::new(); 256];
    for keyword in syntax.contexts[DEFAULT].live_keywords() {
        keyword
            .pattern
            .first_bytes()
            .iter()
            .for_each(|byte| by_first[usize::from(byte)].push(&keyword.pattern));
    }
    let mut effort = Budget::new(MOST_PAIRS);
    syntax.openable().any(|(_, Delimiters { opener, exclusive, .. })| {
        for keyword in &by_first[usize::from(opener.written[0])] {
            let longest = keyword.shortest() + usize::from(*exclusive);
            let is_harmless =
                !keyword.ends_in_line_feed() && opener.literal().is_some_and(|text| text.len() < longest);
            if effort.spend(1).is_none() || (!is_harmless && overlap::may_overlap(keyword, opener)) {
                return true;
            } else if overlap::covers(keyword, opener) {
                break;
            }
        }
        false
    })
}
