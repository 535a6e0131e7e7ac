//! UTF-16 units, each judged alone, as jEdit does outside regexes.

use highlight_runtime::support::unicode;

pub(super) fn upper(unit: u16) -> u16 {
    let upper = char::from_u32(unit.into()).map(unicode::to_upper);
    upper.and_then(|upper| u16::try_from(upper).ok()).unwrap_or(unit)
}

/// The bucket that is tried where `text` stands.
pub(super) fn key(text: &str) -> Option<u16> {
    text.encode_utf16().next().map(upper)
}

pub(super) fn is_whitespace(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(unicode::is_whitespace)
}

pub(super) fn is_digit(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(unicode::is_digit)
}

pub(super) fn is_letter_or_digit(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(unicode::is_letter_or_digit)
}

/// Text in a form that is the same for all texts that a set takes to be equal.
pub(super) fn folded(text: &str, ignore_case: bool) -> String {
    match (ignore_case, text.is_ascii()) {
        (false, _) => text.to_owned(),
        (true, true) => text.to_ascii_uppercase(),
        (true, false) => String::from_utf16_lossy(&text.encode_utf16().map(upper).collect::<Vec<_>>()),
    }
}

/// Java's `String.toUpperCase`, in which one character can become several.
pub(super) fn full_upper(text: &str) -> String {
    let mut upper = String::new();
    for character in text.chars() {
        match character.to_uppercase() {
            several if several.len() > 1 => upper.extend(several),
            _ => upper.push(unicode::to_upper(character)),
        }
    }
    upper
}
