//! Which elements and attributes mean something, and where. jEdit passes over the rest in silence.

use super::values::one_of;
use crate::diagnostics::{Problem, Warning, limits, suggest};
use crate::documents::xml::{Element, Text};
use crate::formats::jedit::style::Style;
use crate::model::Compilation;

type Names = &'static [&'static str];

const ANCHORS: Names = &["AT_LINE_START", "AT_WHITESPACE_END", "AT_WORD_START"];
const HASH: Names = &["HASH_CHAR", "HASH_CHARS"];
const SEQ: Names = &["TYPE", "DELEGATE"];
const MARK: Names = &["TYPE", "MATCH_TYPE", "EXCLUDE_MATCH"];
const SPAN: Names = &["DELEGATE", "ESCAPE", "NO_LINE_BREAK", "NO_WORD_BREAK"];

/// The rules, each with its attributes.
const RULES: [(&str, &[Names]); 8] = [
    ("SEQ", &[SEQ, ANCHORS]),
    ("SEQ_REGEXP", &[SEQ, ANCHORS, HASH]),
    ("SPAN", &[MARK, SPAN, ANCHORS]),
    ("SPAN_REGEXP", &[MARK, SPAN, ANCHORS, HASH]),
    ("EOL_SPAN", &[MARK, &["DELEGATE"], ANCHORS]),
    ("EOL_SPAN_REGEXP", &[MARK, &["DELEGATE"], ANCHORS, HASH]),
    ("MARK_PREVIOUS", &[MARK, ANCHORS]),
    ("MARK_FOLLOWING", &[MARK, ANCHORS]),
];

/// The other elements, apart from keywords.
const OTHERS: [(&str, &[Names]); 9] = [
    ("MODE", &[]),
    ("PROPS", &[]),
    ("PROPERTY", &[&["NAME", "VALUE"]]),
    ("RULES", &[&["SET", "IGNORE_CASE", "DEFAULT", "HIGHLIGHT_DIGITS", "DIGIT_RE", "NO_WORD_SEP", "ESCAPE"]]),
    ("IMPORT", &[&["DELEGATE"]]),
    ("TERMINATE", &[&["AT_CHAR"]]),
    ("KEYWORDS", &[]),
    ("BEGIN", &[]),
    ("END", &[ANCHORS, &["REGEXP"]]),
];

pub(super) fn is_rule(name: &str) -> bool {
    RULES.iter().any(|rule| rule.0 == name)
}

pub(super) fn belongs_in_rules(name: &str) -> bool {
    is_rule(name) || matches!(name, "KEYWORDS" | "IMPORT" | "TERMINATE")
}

/// Whether the element's own text is something to match.
fn is_pattern(name: &str) -> bool {
    matches!(name, "BEGIN" | "END") || (is_rule(name) && !name.starts_with("SPAN"))
}

/// Warns of what jEdit would ignore in an element's tag.
pub(super) fn check(element: &Element, parent: Option<&Element>, compilation: &mut Compilation) {
    let name = element.name.as_str();
    let parent = parent.map_or("", |parent| &parent.name);
    let keyword = Style::from_name(name).map(|_| &[][..]);
    let elements = || RULES.iter().chain(&OTHERS);
    let Some(attributes) = keyword.or_else(|| elements().find(|known| known.0 == name).map(|known| known.1))
    else {
        let problem = if parent == "KEYWORDS" {
            Problem::warning(Warning::UnknownStyle, format!("unknown style `{name}`"))
                .at(element.name_span(), "this keyword is dropped")
                .help(one_of(name, Style::names()))
        } else {
            Problem::warning(Warning::UnknownElement, format!("unknown element `<{name}>`"))
                .at(element.name_span(), "ignored")
                .help(one_of(name, elements().map(|known| known.0)))
        };
        return compilation.report(problem);
    };
    if matches!(name, "BEGIN" | "END") && !matches!(parent, "SPAN" | "SPAN_REGEXP") {
        let (effect, help) = if name == "BEGIN" && is_rule(parent) {
            ("its text is added to the rule's", format!("write the text directly inside the `<{parent}>`"))
        } else {
            ("ignored", "only SPAN and SPAN_REGEXP have a BEGIN and an END".to_owned())
        };
        let message = format!("`<{name}>` does not belong in `<{parent}>`");
        let problem = Problem::warning(Warning::UnknownElement, message).at(element.name_span(), effect);
        compilation.report(problem.help(help));
    }

    let own_text = Some(&element.text).filter(|_| keyword.is_some() || is_pattern(name));
    for text in own_text.into_iter().chain(element.attributes.iter().map(|attribute| &attribute.value)) {
        check_spaces(text, compilation);
        check_accents(text, compilation);
    }

    let known = || attributes.iter().copied().flatten().copied();
    for attribute in element.attributes.iter().take(limits::DIAGNOSTICS) {
        let written = attribute.name.as_str();
        // Namespaces and schema locations are for XML editors.
        if known().any(|known| known == written) || written == "xmlns" || written.contains(':') {
            continue;
        }
        let help = match suggest::closest(written, known()) {
            _ if name == "BEGIN" && ANCHORS.contains(&written) => format!("move it to the `<{parent}>`"),
            _ if HASH.contains(&written) && is_rule(name) => "only a regex needs one: remove it".to_owned(),
            Some(near) => format!("did you mean `{near}`?"),
            None if attributes.is_empty() => "remove it".to_owned(),
            None => format!("its attributes are {}", known().collect::<Vec<_>>().join(", ")),
        };
        let message = format!("`<{name}>` has no attribute `{written}`");
        let problem = Problem::warning(Warning::UnknownAttribute, message);
        compilation.report(problem.at(attribute.name_span, "ignored").help(help));
    }
}

/// Text copied from a web page has no-break spaces for spaces. One that is written `&#160;` is meant.
fn check_spaces(text: &Text, compilation: &mut Compilation) {
    const SPACE: &str = "\u{a0}";
    let Some(at) = text.value.find(SPACE) else { return };
    let span = text.part(at..at + SPACE.len(), compilation);
    if compilation.sources.excerpt(span).contains(SPACE) {
        let problem = Problem::warning(Warning::NoBreakSpace, "this is a no-break space (U+00A0)");
        compilation.report(
            problem.at(span, "not an ordinary one").help("replace it, or write `&#160;` if it is meant"),
        );
    }
}

/// Some programs save `é` as `e` and a combining accent, which looks the same and matches other text.
fn check_accents(text: &Text, compilation: &mut Compilation) {
    let mut accents = text.value.match_indices(|mark| ('\u{300}'..='\u{36f}').contains(&mark));
    let is_on_letter =
        |(at, _): &(usize, &str)| text.value[..*at].ends_with(|letter: char| letter.is_ascii_alphabetic());
    let Some((at, accent)) = accents.find(is_on_letter) else { return };
    let span = text.part(at - 1..at + accent.len(), compilation);
    if compilation.sources.excerpt(span).contains(accent) {
        let problem =
            Problem::warning(Warning::IgnoredValue, "this letter and its accent are two characters");
        let help =
            "save the file in Unicode's composed form (NFC), or write the accent as a number, like `&#x301;`";
        compilation.report(problem.at(span, "does not match the usual single character").help(help));
    }
}
