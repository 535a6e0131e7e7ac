//! Lints about how one element is written. They need its source, so they run while it is read.

use crate::diagnostics::{Problem, Warning, suggest};
use crate::documents::xml::{Element, Text};
use crate::model::Compilation;

/// The properties that jEdit reads from a mode, and that its own modes set.
const PROPERTIES: &str = "autoIndent blockComment boxComment camelCasedWords collapseFolds commentEnd commentStart \
    contextInsensitive customSettings deepIndent doubleBracketIndent elasticTabstops electricKeys filenameGlob \
    firstlineGlob folding ignoreWhitespace indentCloseBrackets indentNextLine indentNextLines indentOpenBrackets \
    indentPrevLine indentSize label largefilemode lineComment lineUpClosingBracket locked maxLineLen \
    multipleBracketIndent noTabs noWordSep tabSize unalignedCloseBrackets unalignedOpenBrackets unindentNextLines \
    unindentThisLine wordBreakChars wrap";

/// Plugins define properties of their own, so only a name that is close to a known one is taken for a slip.
pub(super) fn check_property(name: &Text, compilation: &mut Compilation) {
    let meant = match name.value.split_once('.') {
        Some((prefix, rest)) => {
            suggest::closest(prefix, ["rubricate"]).map(|prefix| format!("{prefix}.{rest}"))
        }
        None => suggest::closest(&name.value, PROPERTIES.split(' ')).map(str::to_owned),
    };
    if let Some(meant) = meant.filter(|meant| *meant != name.value) {
        let problem =
            Problem::warning(Warning::MisspeltProperty, format!("unknown property `{}`", name.value));
        compilation.report(problem.at(name.span, "ignored").help(format!("did you mean `{meant}`?")));
    }
}

/// `text` is the start or the END of a rule, and is matched as it stands.
pub(super) fn check_literal(rule: &Element, text: &Text, compilation: &mut Compilation) {
    if compilation.is_flooded() || !compilation.wants_lints(text.span.file) {
        return;
    }
    if looks_like_a_regex(text.value.as_bytes()) {
        let help = match rule.name.as_str() {
            "SPAN" | "SPAN_REGEXP" => {
                r#"a regex needs a SPAN_REGEXP, and as an END also `REGEXP="TRUE"`"#.to_owned()
            }
            "SEQ" | "EOL_SPAN" => format!("write `<{}_REGEXP>` if it is one", rule.name),
            _ => "a mark cannot be a regex: use a SEQ_REGEXP".to_owned(),
        };
        let problem = Problem::warning(Warning::RegexInLiteral, "this looks like a regex");
        compilation.report(problem.at(text.span, "it matches only these very characters").help(help));
    }
    check_blanks(rule, text, compilation);
}

/// A blank that is written as `&#32;` is meant. So is one after a word such as `REM`, unless the rule is a SEQ.
fn check_blanks(rule: &Element, text: &Text, compilation: &mut Compilation) {
    let written = &compilation.sources.get(text.span.file).text[text.span.range()];
    let is_blank = |byte: Option<&u8>| matches!(byte, Some(b' ' | b'\t'));
    let (before, after) = (is_blank(written.first()), is_blank(written.last()));
    let is_stray = if rule.name == "SEQ" { before || after } else { before && after };
    if is_stray && !text.value.trim().is_empty() && !text.value.contains('\n') {
        let problem = Problem::warning(Warning::StrayBlank, "this text begins or ends with a blank")
            .at(text.span, "text is not trimmed, so the rule needs the blank too");
        compilation.report(problem.help("remove the blank, or write `&#32;` if it is meant"));
    }
}

/// Whether the text has regex syntax that would be unusual as a token. Operators such as `.*` and `^=` are
/// usual, and so are escapes such as `\d` and `\(` on their own.
fn looks_like_a_regex(text: &[u8]) -> bool {
    let is_range =
        |low: u8, high: u8| low.is_ascii_alphanumeric() && high.is_ascii_alphanumeric() && low < high;
    let has_before = |at: usize, wanted: u8| text[..at].contains(&wanted);
    let has_syntax_at = |at: usize| match text[at..] {
        // `\d+`, `#\w`
        [b'\\', b'd' | b'D' | b's' | b'S' | b'w' | b'W', ref rest @ ..] => {
            text.len() > 2 && !rest.first().is_some_and(u8::is_ascii_alphabetic)
        }
        // `\p{Alpha}`, `(?:`, `if\b`
        [b'\\', b'p', b'{', _, ..] | [b'(', b'?', b':' | b'=' | b'!' | b'i', .., b')'] => true,
        [b'\\', b'b'] => at > 0,
        // `[0-9]`
        [low, b'-', high, ref rest @ ..] if is_range(low, high) => {
            has_before(at, b'[') && rest.contains(&b']')
        }
        // `[xy]+`, `(ab)?`
        [inner, b']', b'+' | b'*' | b'?', ..] if inner != b'[' => has_before(at, b'['),
        [inner, b')', b'+' | b'*' | b'?', ..] if inner != b'(' => has_before(at, b'('),
        // `#.*`
        [before, b'.', b'*' | b'+', ..] => before != b'.',
        // `if|else`
        [left, b'|', right, ..] => left.is_ascii_alphanumeric() && right.is_ascii_alphanumeric(),
        // `^#`, `^end`
        [b'^', b'#' | b'\\', ..] | [b'^', b'a'..=b'z' | b'A'..=b'Z', _, ..] => at == 0,
        _ => false,
    };
    // `\+\+`
    let escaped_operators =
        text.windows(2).filter(|pair| pair[0] == b'\\' && b"+*?|.".contains(&pair[1])).count();
    escaped_operators > 1 || (0..text.len().min(256)).any(has_syntax_at)
}
