//! Finds markers and keywords that an earlier step always beats. Duplicates are found while lowering.

use super::syntax::{Column, Lexer, Opener, Opens, PERL_VARIABLES, Region, Syntax};
use crate::diagnostics::{Problem, Span, Warning, lints};
use crate::model::Compilation;

pub(super) fn check(syntax: &Syntax, compilation: &mut Compilation) {
    let shadowed = |span: Span, winner: Span| {
        let problem = Problem::warning(Warning::ShadowedRule, "this marker can never match");
        lints::beaten(problem, span, winner).help("remove it, or change one of the two")
    };
    for (index, opener) in syntax.openers.iter().enumerate() {
        if let Some(winner) = beats_opener(syntax, opener, &syntax.openers[..index]) {
            compilation.report(shadowed(opener.marker.span, winner));
        }
    }
    if let Some(directive) = &syntax.directive
        && let Some(winner) = beats(syntax, &directive.start.text, false, |column| column == Column::Leading)
    {
        compilation.report(shadowed(directive.start.span, winner));
    }
    for (word, keyword) in syntax.names.iter().chain([&syntax.keywords]).flat_map(|names| &names.words) {
        if let Some((winner, help)) = beats_keyword(syntax, word) {
            let message = format!("the keyword `{}` can never match", String::from_utf8_lossy(word));
            let problem = Problem::warning(Warning::DeadKeyword, message);
            compilation.report(lints::beaten(problem, keyword.span, winner).help(help));
        }
    }
    if let Some(first) =
        syntax.names.iter().flat_map(|names| names.words.values()).map(|name| name.span).min()
        && !syntax.regions().contains(&Region::Name)
    {
        let problem =
            Problem::warning(Warning::UnreachableSet, "no tag name can match without `SyntaxStart`");
        compilation.report(problem.at(first, "this is the first of them").help("set `SyntaxStart = <`"));
    }
}

/// What beats an opener in every region where it is sought.
fn beats_opener(syntax: &Syntax, opener: &Opener, earlier: &[Opener]) -> Option<Span> {
    let text = &opener.marker.text;
    let covers = |rival: &&Opener| {
        rival.marker.begins(text)
            && (rival.marker.any_case || !opener.marker.any_case)
            && (!rival.whole_word || opener.whole_word)
            && (rival.column == Column::Any || rival.column == opener.column)
    };
    let winner_in = |region| {
        let rival = earlier.iter().filter(|rival| rival.is_sought_in(region)).find(covers);
        let sooner = (region != Region::Outside).then(|| beats_openers(syntax, text, opener.marker.any_case));
        sooner.flatten().or(rival.map(|rival| rival.marker.span))
    };
    let regions = syntax.regions().into_iter().filter(|&region| opener.is_sought_in(region));
    regions.map(winner_in).collect::<Option<Vec<_>>>()?.first().copied()
}

fn beats_keyword(syntax: &Syntax, word: &[u8]) -> Option<(Span, &'static str)> {
    if syntax.lexer == Lexer::Latex && word[0] == b'\\' {
        return None;
    }
    let any_case = syntax.keywords.any_case;
    if let Some(winner) = beats(syntax, word, syntax.keyword_length.is_none(), |_| false) {
        return Some((winner, "remove the keyword: markers are tried first"));
    }
    let [only] = *word else { return None };
    let spellings = [only, if any_case { only.to_ascii_uppercase() } else { only }];
    let singles =
        syntax.singles.iter().find(|singles| spellings.iter().all(|&byte| singles.bytes.contains(byte)));
    singles.map(|singles| (singles.span, "remove the keyword, or take its character out of the set"))
}

/// The type rule, comment escape or opener that always takes a place in the zone where `text` begins.
fn beats(
    syntax: &Syntax,
    text: &[u8],
    ends_cleanly: bool,
    in_column: impl Fn(Column) -> bool,
) -> Option<Span> {
    let any_case = syntax.keywords.any_case;
    let always_opens = |opener: &&Opener| {
        let length = opener.marker.text.len();
        opener.marker.begins(text)
            && (opener.marker.any_case || !any_case || !has_letter(&opener.marker.text))
            && !matches!(opener.opens, Opens::Pair(_))
            && (opener.column == Column::Any || in_column(opener.column))
            && (!opener.whole_word
                || if length == text.len() { ends_cleanly } else { syntax.lexer.ends_cleanly(text, length) })
    };
    let opener = || syntax.openers(Region::Main).find(always_opens).map(|opener| opener.marker.span);
    beats_openers(syntax, text, any_case).or_else(opener)
}

/// The type rule or comment escape that always takes a place in the zone where `text` begins.
fn beats_openers(syntax: &Syntax, text: &[u8], any_case: bool) -> Option<Span> {
    match (syntax.lexer, text) {
        (Lexer::Latex, [b'\\', ..]) => syntax.header,
        (Lexer::Perl, [b'$', next, ..]) if PERL_VARIABLES.contains(next) => syntax.header,
        _ => {
            let escape =
                syntax.comment_escape.as_ref().filter(|escape| !any_case || !has_letter(&escape.text))?;
            let after = text.strip_prefix(&escape.text[..])?;
            syntax.escapable().iter().any(|marker| marker.begins(after)).then_some(escape.span)
        }
    }
}

fn has_letter(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_alphabetic)
}
