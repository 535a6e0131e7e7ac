//! Regexes that match empty text, or that are slow.

use crate::diagnostics::{Problem, Span, Warning};
use crate::formats::jedit::mode::{Action, Anchor, EndPattern, Mode, Pattern, SpanRule};
use crate::model::Compilation;
use crate::regex::{Cost, Regex};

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
            check_cost(regex, rule.span, is_once_a_line(rule.anchor), compilation);
        }
        if let Action::Open(SpanRule { end: Some(end), .. }) = &rule.action
            && let EndPattern::Fixed(Pattern::Regex(regex)) | EndPattern::DynamicRegex(regex) = &end.pattern
        {
            check_cost(regex, end.span, is_once_a_line(end.anchor), compilation);
        }
    }
    for (regex, span) in mode.sets.iter().filter_map(|set| set.digits.as_ref()?.regex.as_ref()) {
        check_cost(regex, *span, true, compilation);
    }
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
