//! Small pieces of messages.

use std::ffi::OsStr;

/// A file name, an argument or a grammar's text must not reach a terminal as a command.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    grammar_compiler::internal::printable(&text.as_ref().to_string_lossy())
}

/// As much of a text as is pleasant to read on one line.
pub fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    text.char_indices()
        .nth(MOST_CHARACTERS)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// `1 rule`, `2 rules`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
