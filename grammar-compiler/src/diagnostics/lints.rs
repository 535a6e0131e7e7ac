//! Warnings that the lints of several formats give. Finding what to warn about is each format's own job, since it
//! depends on the order in which that editor tries its rules.

use super::{Problem, Span, Warning};

/// A keyword that has no effect, because of another entry for the same word. `why` labels that one.
pub(crate) fn duplicate_keyword(word: &str, loser: Span, winner: Span, why: &str) -> Problem {
    let problem = Problem::warning(Warning::DuplicateKeyword, format!("`{word}` is listed twice"));
    problem.at(loser, "this has no effect").at(winner, why)
}

/// Adds to a warning the rule that can never win, and the one that always beats it.
pub(crate) fn beaten(problem: Problem, loser: Span, winner: Span) -> Problem {
    problem.at(loser, "").at(winner, "this matches wherever it does, and is tried first")
}
