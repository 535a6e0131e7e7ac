//! What counts as a letter, a digit or white space outside regexes. jEdit judges each UTF-16 unit alone.

use highlight_runtime::support::unicode;

use crate::model::Options;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Alphabet {
    /// As in the editor.
    Unicode,
    /// Every character past ASCII is a letter with no case.
    AsciiOnly,
}

impl Alphabet {
    pub(super) fn of(options: &Options) -> Self {
        if options.ascii_only { Self::AsciiOnly } else { Self::Unicode }
    }

    /// The unit as a character, if it has any properties here.
    fn character(self, unit: u16) -> Option<char> {
        char::from_u32(unit.into()).filter(|character| self == Self::Unicode || character.is_ascii())
    }

    pub(super) fn upper(self, unit: u16) -> u16 {
        let upper = self.character(unit).map(unicode::to_upper);
        upper.and_then(|upper| u16::try_from(upper).ok()).unwrap_or(unit)
    }

    /// The key of the bucket whose rules are tried where `text` stands.
    pub(super) fn key(self, text: &str) -> Option<u16> {
        text.encode_utf16().next().map(|unit| self.upper(unit))
    }

    pub(super) fn is_whitespace(self, unit: u16) -> bool {
        self.character(unit).is_some_and(unicode::is_whitespace)
    }

    pub(super) fn is_digit(self, unit: u16) -> bool {
        self.character(unit).is_some_and(unicode::is_digit)
    }

    pub(super) fn is_letter_or_digit(self, unit: u16) -> bool {
        self.character(unit).map_or(self == Self::AsciiOnly, unicode::is_letter_or_digit)
    }

    /// Text in a form that is the same for all texts that a set takes to be equal.
    pub(super) fn folded(self, text: &str, ignore_case: bool) -> String {
        if !ignore_case {
            text.to_owned()
        } else if text.is_ascii() {
            text.to_ascii_uppercase()
        } else {
            String::from_utf16_lossy(&text.encode_utf16().map(|unit| self.upper(unit)).collect::<Vec<_>>())
        }
    }

    /// Java's `String.toUpperCase`, in which one character can become several.
    pub(super) fn full_upper(self, text: &str) -> String {
        if self == Self::AsciiOnly {
            return text.to_ascii_uppercase();
        }
        let mut upper = String::new();
        for character in text.chars() {
            match character.to_uppercase() {
                several if several.len() > 1 => upper.extend(several),
                _ => upper.push(unicode::to_upper(character)),
            }
        }
        upper
    }
}
