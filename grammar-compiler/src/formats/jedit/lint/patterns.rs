//! Regexes that match empty text, that are slow, or that look at text which jEdit does not show them.

use crate::diagnostics::{Problem, Span, Warning};
use crate::formats::jedit::mode::{Action, Anchor, EndPattern, Mode, Pattern, SpanRule};
use crate::model::Compilation;
use crate::regex::{BackwardTest, Cost, Regex};

pub(super) fn check(mode: &Mode, compilation: &mut Compilation) {
    for rule in &mode.rules {
        if !compilation.wants_lints(rule.span.file) {
            continue;
        }
        if let Pattern::Regex(regex) = &rule.start {
            // An END that matches empty text is the usual way to leave a delimiter to the outer set.
            if regex.can_match_empty() {
                let problem = Problem::warning(Warning::EmptyMatch, "this regex can match empty text")
                    .at(rule.span, "the rule then takes the next character, whatever it is");
                compilation.report(problem.help("make it need a character, as with `+` in place of `*`"));
            }
            check_backward_test(regex, rule.span, rule.anchor, compilation);
            check_cost(regex, rule.span, is_once_a_line(rule.anchor), compilation);
        }
        if let Action::Open(SpanRule { end: Some(end), .. }) = &rule.action
            && let EndPattern::Fixed(Pattern::Regex(regex)) | EndPattern::DynamicRegex(regex) = &end.pattern
        {
            // An END of `^` alone is a way to write one that matches at once.
            if regex.source() != "^" {
                check_backward_test(regex, end.span, end.anchor, compilation);
            }
            check_cost(regex, end.span, is_once_a_line(end.anchor), compilation);
        }
    }
    for (regex, span) in mode.sets.iter().filter_map(|set| set.digits.as_ref()?.regex.as_ref()) {
        check_cost(regex, *span, true, compilation);
    }
}

/// A regex is given the line from the current character on. With the right AT_ flag, the test does no harm.
fn check_backward_test(regex: &Regex, span: Span, anchor: Option<Anchor>, compilation: &mut Compilation) {
    let (message, help) = match regex.leading_backward_test() {
        Some(BackwardTest::Start) if !is_once_a_line(anchor) => {
            ("a leading `^` always holds in jEdit", r#"use `AT_LINE_START="TRUE"` in its place"#)
        }
        Some(BackwardTest::WordBoundary) if anchor.is_none() => (
            "a leading `\\b` or `\\B` cannot see the character before it",
            r#"use `AT_WORD_START="TRUE"` to match only at the start of a word"#,
        ),
        Some(BackwardTest::LookBehind) => (
            "a leading look-behind cannot see the text before it",
            "use an AT_ flag, or a span whose DELEGATE has this rule",
        ),
        _ => return,
    };
    let problem = Problem::warning(Warning::BlindAnchor, message);
    compilation.report(problem.at(span, "a regex sees the line only from where it is tried").help(help));
}

fn is_once_a_line(anchor: Option<Anchor>) -> bool {
    anchor == Some(Anchor::LineStart) || anchor == Some(Anchor::WhitespaceEnd)
}

/// `is_tried_once` says that no stretch of text is offered to the regex twice.
fn check_cost(regex: &Regex, span: Span, is_tried_once: bool, compilation: &mut Compilation) {
    let (message, label, help) = match regex.cost() {
        Cost::Rescans if !is_tried_once => (
            "this regex can take quadratic time in jEdit",
            "from each place where it is tried, it may read far and then fail",
            "use a SPAN for text between delimiters, or keep the repeated part from matching the regex's start",
        ),
        Cost::Backtracks => (
            "this regex can backtrack a great deal",
            "one attempt may read the same text many times, and use up the line's work budget",
            "make each repetition end where the next part must begin, or make it possessive with `*+`",
        ),
        _ => return,
    };
    compilation.report(Problem::warning(Warning::SlowPattern, message).at(span, label).help(help));
}
