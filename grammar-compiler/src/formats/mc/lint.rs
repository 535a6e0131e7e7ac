//! Reports legal rules that cannot do what was meant. Whatever it calls dead or slow, it has proved or tried.

use highlight_runtime::support::Budget;

use super::matcher::Window;
use super::pattern::{Flaw, Pattern, Plus, Step};
use super::words::{self, is_marker, shown};
use super::{Context, DEFAULT, Syntax, lookahead, overlap};
use crate::diagnostics::{Problem, Warning, lints};
use crate::model::Compilation;
use crate::scan::ByteSet;

/// Comparisons and scanned bytes for each of the searches below. Past it, a huge grammar gets fewer lints.
const EFFORT: usize = 4 << 20;

pub(super) fn lint(syntax: &Syntax, compilation: &mut Compilation) {
    let mut effort = Budget::new(EFFORT);
    for context in &syntax.contexts {
        dead_patterns(context, compilation);
        shadowed_keywords(context, &mut effort, compilation);
    }
    shadowed_openers(syntax, compilation);

    let (can_hold, mut effort) = (lookahead::can_hold(syntax), Budget::new(EFFORT));
    for pattern in syntax.reachable().flat_map(|context| syntax.patterns(context)) {
        if pattern.shortest() == 0 {
            let problem = Problem::warning(Warning::EmptyMatch, "this pattern can match empty text");
            let help = r"require one byte: put `\{…\}` before `\[…\]`";
            compilation.report(problem.at(pattern.span, "mc then paints the rest of the line").help(help));
        }
        if lookahead::reads_past_line(pattern, if can_hold { lookahead::held_for(pattern) } else { 0 }) {
            let message = "this pattern can read beyond the first byte of the next line";
            let help = "give `line` the whole text, and recolour from an earlier line after an edit; or end \
                        the pattern at its first LF";
            compilation
                .report(Problem::warning(Warning::ReadsPastLine, message).at(pattern.span, "").help(help));
        }
        if let Some(repeated) = slow_text(pattern, &mut effort) {
            let label = format!("on a line of `{}` repeated, mc rescans from each one", shown(&repeated));
            let message = format!("`{}` takes quadratic time in mc", shown(&pattern.written));
            let help = r"generated code stays linear; to spare mc too, use a run `\[…\]` that cannot pass the pattern's first byte";
            compilation
                .report(Problem::warning(Warning::SlowPattern, message).at(pattern.span, label).help(help));
        }
    }
}

fn dead_patterns(context: &Context, compilation: &mut Compilation) {
    let keywords = context.keywords.iter().map(|keyword| &keyword.pattern);
    let keywords = keywords.map(|pattern| (pattern, Warning::DeadKeyword, "this keyword can never match"));
    let delimiters = context.delimiters.iter().flat_map(|delimiters| {
        [
            (&delimiters.opener, Warning::UnreachableSet, "this context can never open"),
            (&delimiters.closer, Warning::IgnoredValue, "this context can never close"),
        ]
    });
    for (pattern, warning, message) in keywords.chain(delimiters) {
        let is_bare = |set: &ByteSet| set.contains(words::STAR) || set.contains(words::PLUS);
        if let Some((cause, help)) = cause_of_death(pattern) {
            compilation.report(Problem::warning(warning, message).at(pattern.span, cause).help(help));
        } else if pattern
            .steps
            .iter()
            .any(|step| matches!(step, Step::One(set) | Step::Run { set, .. } if is_bare(set)))
        {
            let problem =
                Problem::warning(Warning::IgnoredValue, "a bare `*` or `+` in a set matches nothing");
            compilation.report(problem.at(pattern.span, "").help(r"write `\*` or `\+`"));
        }
    }
}

fn cause_of_death(pattern: &Pattern) -> Option<(&'static str, &'static str)> {
    let waits_for_marker = |step: &Step| matches!(step, Step::Star { stop, .. } | Step::Plus(Plus { stop, .. }) if is_marker(*stop));
    Some(match pattern.flaw {
        Some(Flaw::Empty) => ("it is empty", r"write `\\` for a backslash and `\s` for a space"),
        Some(Flaw::FinalStar) => (
            "a final `*` has no byte to stop at",
            r"write `\*` for a star, or `*\n` for the rest of the line",
        ),
        Some(Flaw::UnclosedRun) => {
            (r"a `\[` is not closed", r"close it with `\]`, or write `[` for a bracket")
        }
        Some(Flaw::EmptySet) => {
            (r"a `\{…\}` holds no byte that mc can see", "list its bytes, or write `{` and `}` for braces")
        }
        Some(Flaw::UpperCase) => {
            ("`caseinsensitive` shows it the text in lower case", "move `caseinsensitive` above this line")
        }
        Some(Flaw::WildcardFirst) => (
            "a delimiter cannot begin with a wildcard",
            r"begin it with a plain byte; a star is `\*` and a plus `\+`",
        ),
        None if pattern.steps.iter().any(waits_for_marker) => (
            "a `*` or `+` takes the wildcard after it for a control byte to stop at",
            r"put a plain byte between them; a star is `\*` and a plus `\+`",
        ),
        None => return None,
    })
}

/// A keyword can only be covered by one whose prefix begins its own. Sorted by prefix, those are on a stack.
fn shadowed_keywords(context: &Context, effort: &mut Budget, compilation: &mut Compilation) {
    let mut sorted: Vec<_> = context.live_keywords().collect();
    sorted.sort_by(|one, other| one.pattern.prefix().cmp(other.pattern.prefix()));
    let mut stack: Vec<&super::Keyword> = Vec::new();
    for later in sorted {
        while stack.last().is_some_and(|top| !later.pattern.prefix().starts_with(top.pattern.prefix())) {
            stack.pop();
        }
        if effort.spend(stack.len() * (8 + later.pattern.written.len() / 4)).is_none() {
            return;
        }
        let rivals = stack.iter().filter(|earlier| earlier.span < later.span);
        let winners = rivals.filter(|earlier| overlap::covers(&earlier.pattern, &later.pattern));
        match winners.min_by_key(|earlier| earlier.span) {
            Some(earlier) => compilation.report(shadowed(&earlier.pattern, &later.pattern, "keyword")),
            None => stack.push(later),
        }
    }
}

fn shadowed_openers(syntax: &Syntax, compilation: &mut Compilation) {
    let openers = syntax.exits(DEFAULT);
    let keywords = syntax.contexts[DEFAULT].live_keywords();
    let keyword_starts =
        keywords.fold(ByteSet::EMPTY, |starts, keyword| starts | keyword.pattern.first_bytes());
    for (index, later) in openers.iter().enumerate() {
        // An opener is passed over if a keyword at the same place is longer, and then a longer opener can win.
        let can_be_outreached = keyword_starts.contains(later.written[0]);
        let mut rivals =
            openers[..index].iter().filter(|earlier| later.prefix().starts_with(earlier.prefix()));
        let wins = |earlier: &&&Pattern| {
            (!can_be_outreached || overlap::is_same(earlier, later)) && overlap::covers(earlier, later)
        };
        if let Some(earlier) = rivals.find(wins) {
            compilation.report(shadowed(earlier, later, "opener"));
        }
    }
}

fn shadowed(earlier: &Pattern, later: &Pattern, role: &str) -> Problem {
    let name = shown(&later.written);
    if role == "keyword" && overlap::is_same(earlier, later) {
        return lints::duplicate_keyword(&name, later.span, earlier.span, "this one wins")
            .help("remove one of them");
    }
    let problem = Problem::warning(Warning::ShadowedRule, format!("the {role} `{name}` can never win"));
    lints::beaten(problem, later.span, earlier.span)
        .help("mc takes the first match, not the longest: put the more specific rule first")
}

/// Text that, repeated along a line, makes mc's work on this pattern grow with the square of the length.
fn slow_text(pattern: &Pattern, effort: &mut Budget) -> Option<Vec<u8>> {
    let scan = pattern.steps.iter().position(Step::scans).filter(|_| !pattern.line_start)?;
    let member = |set: ByteSet| set.iter().find(|&byte| byte >= b' ');
    let mut start = Vec::new();
    for step in &pattern.steps[..scan] {
        start.extend(if let Step::Literal(bytes) = step {
            bytes.clone()
        } else {
            vec![member(pattern.taken_by(step))?]
        });
    }
    let passed = pattern.steps[scan..].iter().filter(|step| step.scans()).map(|step| pattern.taken_by(step));
    let fillers = passed.flat_map(|set| [member(set), member(set - pattern.left.unwrap_or(set))]).flatten();
    let mut candidates = vec![start.clone()];
    candidates.extend(fillers.map(|filler| [&start[..], &[filler]].concat()));
    candidates.dedup();
    candidates.into_iter().filter(|text| !text.is_empty()).find(|text| {
        let short = work(pattern, &text.repeat(16), effort);
        short > 4 * 16 * text.len() && work(pattern, &text.repeat(32), effort) > short * 7 / 2
    })
}

/// The bytes that mc scans for one pattern along a line.
fn work(pattern: &Pattern, line: &[u8], effort: &mut Budget) -> usize {
    if effort.spend(line.len()).is_none() {
        return 0;
    }
    let mut window = Window::new(line, 1, *effort);
    let mut at = 1;
    while at <= line.len() as i64 {
        at = window.find_end(pattern, at).map_or(at + 1, |end| if end > at { end } else { i64::MAX });
    }
    *effort = window.budget;
    window.scanned
}
