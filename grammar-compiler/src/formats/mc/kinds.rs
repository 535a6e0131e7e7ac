//! Infers kinds. mc's grammars name only colours, so this goes by what a rule matches, and then by the colours
//! that mc's own grammars use: brown comments, green strings, yellow keywords, red directives.

use highlight_runtime::{Kind, Look};

use super::color::color_name;
use super::pattern::{Pattern, Step};
use crate::scan::ByteSet;

/// These open a comment, or close one, in whatever colour.
const COMMENT_MARKS: &[&str] = &["/*", "*/", "(*", "*)", "{-", "-}", "<!--", "-->", "/+", "+/"];
/// These do if they last to the end of the line, unless the colour says otherwise.
const LINE_COMMENT_MARKS: &[&str] = &["//", "--", "#", ";", "%", "!", "::", "'", "dnl", "rem"];
const CONSTANTS: &[&str] = &["true", "false", "null", "nil", "none", "nullptr"];

pub(super) fn of_context(opener: &Pattern, closer: &Pattern, look: Look) -> Kind {
    let (mark, color) = (mark(opener), color_name(look.foreground));
    let is_one_line = closer.written == b"\n";
    if let Some(kind) = of_marked(&mark, &color, is_one_line) {
        return kind;
    }
    match color.as_str() {
        _ if mark.starts_with("<<") || (!is_one_line && mark.ends_with(['"', '\'', '`'])) => Kind::String,
        _ if mark.starts_with('<') && closer.written.ends_with(b">") => Kind::Tag,
        _ if mark.starts_with("#[") || mark.starts_with("#![") => Kind::Attribute,
        _ if is_one_line && opener.line_start => of_line(&mark, &color).unwrap_or_else(|| of_color(&color)),
        "brown" if opener.written.ends_with(b"\n") => Kind::String,
        "brown" => Kind::Comment,
        "green" | "brightgreen" => Kind::String,
        _ => of_color(&color),
    }
}

/// `around` is the kind of the keyword's context, whose look the keyword does not share.
pub(super) fn of_keyword(pattern: &Pattern, look: Look, around: Kind) -> Kind {
    let (mark, color) = (mark(pattern), color_name(look.foreground));
    let is_one_line = pattern.ends_in_line_feed() && pattern.steps.len() > 1;
    match around {
        Kind::String if mark.starts_with('$') => return Kind::Variable,
        Kind::String => return Kind::StringEscape,
        Kind::Comment | Kind::CommentDoc => return Kind::CommentDoc,
        _ => {}
    }
    if let Some(kind) = of_marked(&mark, &color, is_one_line || color == "brown") {
        return kind;
    }
    let has_wildcard = pattern.literal().is_none();
    let only =
        |bytes: &[u8]| pattern.literal().is_some_and(|text| text.iter().all(|byte| bytes.contains(byte)));
    let is_quoted = |quote: u8| {
        pattern.written.len() > 2 && pattern.written[0] == quote && pattern.written.ends_with(&[quote])
    };
    match color.as_str() {
        _ if is_quoted(b'\'') && pattern.steps.iter().all(|step| !step.scans()) => Kind::StringChar,
        _ if is_quoted(b'\'') || is_quoted(b'"') => Kind::String,
        _ if only(b"\"'`") && color.contains("green") => Kind::String,
        _ if only(b"()[]{},;:.") => Kind::Punctuation,
        _ if only(b"!#$%&*+-./:<=>?@\\^|~") => Kind::Operator,
        _ if is_number(pattern) => Kind::Number,
        _ if mark.starts_with('<') && pattern.written.ends_with(b">") => {
            if around == Kind::KeywordDirective {
                Kind::String
            } else {
                Kind::Tag
            }
        }
        _ if mark.starts_with('$') => Kind::Variable,
        _ if mark.starts_with('@') && has_wildcard => Kind::Attribute,
        _ if mark.starts_with('#') && pattern.line_start => Kind::KeywordDirective,
        _ if pattern.written == b"\\\n" => Kind::Punctuation,
        _ if !has_wildcard && CONSTANTS.contains(&mark.as_str()) => Kind::Constant,
        _ if around == Kind::Tag && !has_wildcard => Kind::Attribute,
        "brown" | "gray" if is_one_line => Kind::Comment,
        "green" | "brightgreen" if has_wildcard => Kind::String,
        _ => of_color(&color),
    }
}

/// The pattern's first literal bytes after any indentation, in lower case.
fn mark(pattern: &Pattern) -> String {
    let blanks = ByteSet::of(b" \t");
    let is_indentation = |step: &&Step| pattern.taken_by(step).is_subset(blanks);
    match pattern.steps.iter().find(|step| !is_indentation(step)) {
        Some(Step::Literal(bytes)) => String::from_utf8_lossy(bytes).trim().to_ascii_lowercase(),
        _ => String::new(),
    }
}

/// Comments and preprocessor lines.
fn of_marked(mark: &str, color: &str, is_one_line: bool) -> Option<Kind> {
    if matches!(mark, "/**" | "/*!" | "///" | "//!") {
        Some(Kind::CommentDoc)
    } else if COMMENT_MARKS.iter().any(|known| mark.starts_with(known)) {
        Some(Kind::Comment)
    } else if !is_one_line {
        None
    } else if mark.starts_with('#') && matches!(color, "brightred" | "brightmagenta") {
        Some(Kind::KeywordDirective)
    } else {
        LINE_COMMENT_MARKS.contains(&mark).then_some(Kind::Comment)
    }
}

/// Whole lines that their first bytes mark out, as in a diff or a mail.
fn of_line(mark: &str, color: &str) -> Option<Kind> {
    Some(match mark {
        "@@" | "+++" | "---" | "***" | "diff" => Kind::DiffHeader,
        "+" => Kind::DiffInserted,
        "-" | "<" if color.contains("red") => Kind::DiffDeleted,
        _ if mark.starts_with('>') => Kind::MarkupQuote,
        _ if color == "brown" => Kind::Comment,
        _ => return None,
    })
}

fn is_number(pattern: &Pattern) -> bool {
    let (digits, first) = (ByteSet::of(b"0123456789"), pattern.first_bytes());
    pattern.is_live() && first.intersects(digits) && first.is_subset(digits | ByteSet::of(b"+-._"))
}

fn of_color(color: &str) -> Kind {
    match color {
        "" | "lightgray" => Kind::Text,
        "white" | "cyan" | "brown" | "gray" => Kind::Builtin,
        "brightcyan" | "blue" | "brightblue" => Kind::Type,
        "green" | "brightgreen" => Kind::Constant,
        "red" | "brightred" => Kind::KeywordDirective,
        "magenta" | "brightmagenta" => Kind::Function,
        _ => Kind::Keyword,
    }
}
