//! Warnings about a lowered grammar. They need every regex parsed, so they are not part of lowering.

use super::syntax::{Delimiter, Syntax};
use crate::diagnostics::{FileId, Problem, Warning, limits};
use crate::model::Compilation;
use crate::regex::ErrorKind;

/// Includes that add fewer regexes than this are cheap, whatever the size of the grammar itself.
const MANY_REGEXES: usize = 1000;
/// Includes multiply the size if they add this many times the grammar's own regexes.
const MULTIPLE: usize = 4;

pub(super) fn lint(syntax: &Syntax, compilation: &mut Compilation) {
    // A short regex can take long to parse. So stop at the limits past which no code is generated.
    let (mut weight, mut seen) = (0, vec![false; syntax.patterns.len()]);
    for delimiter in syntax.rules.iter().flat_map(|rule| rule.delimiters()) {
        invalid_regex(syntax, delimiter, compilation);
        match syntax.patterns[delimiter.pattern].parsed() {
            _ if std::mem::replace(&mut seen[delimiter.pattern], true) => {}
            Ok(regex) => weight += regex.weight(),
            Err(error) if error.kind == ErrorKind::Limit => break,
            Err(error) => weight += error.weight,
        }
        if weight > limits::TEXTMATE_REGEXES_SIZE {
            break;
        }
    }
    large_includes(syntax, compilation);
}

fn invalid_regex(syntax: &Syntax, delimiter: &Delimiter, compilation: &mut Compilation) {
    let pattern = &syntax.patterns[delimiter.pattern];
    let Err(error) = pattern.parsed() else { return };
    let offending: String =
        pattern.source.get(error.range.clone()).unwrap_or_default().chars().take(40).collect();
    let problem = match error.kind {
        ErrorKind::Limit => Problem::error(&error.message).at(delimiter.span, ""),
        _ => Problem::warning(Warning::InvalidRegex, &error.message)
            .at(delimiter.span, format!("this never matches, because of `{offending}`")),
    };
    compilation.report(problem.help(&error.advice));
}

fn large_includes(syntax: &Syntax, compilation: &mut Compilation) {
    let mut is_own = vec![false; syntax.patterns.len()];
    for delimiter in syntax.rules.iter().flat_map(|rule| rule.delimiters()) {
        is_own[delimiter.pattern] |= delimiter.span.file == FileId::TOP;
    }
    let own = is_own.iter().filter(|&&is_own| is_own).count();
    let included = is_own.len() - own;
    if included >= MANY_REGEXES.max(MULTIPLE * own) {
        let files = compilation.about.notices.len() - 1;
        let message =
            format!("the grammar has {own} regexes, and its includes add {included} from {files} files");
        let problem = Problem::warning(Warning::LargeIncludes, message)
            .at(syntax.span, "its code will be slow to build");
        compilation.report(problem.help("name the scopes that you need with `follow_only`, or `--follow`"));
    }
}
