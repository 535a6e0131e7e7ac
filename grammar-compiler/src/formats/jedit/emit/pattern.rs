//! The text that an arm looks for, and what can be known about it from a byte or two.

use highlight_runtime::support::unicode;

use crate::formats::jedit::mode::{End, EndPattern, Part, Pattern};
use crate::regex::Regex;
use crate::scan::ByteSet;

/// A group that can hold more texts than this is taken to hold any text.
const MOST_VALUES: usize = 32;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(super) enum Test<'m> {
    Literal(Literal<'m>),
    Regex(&'m Regex),
    /// The escape that is in force, which is one of these.
    Escape(Vec<Literal<'m>>),
    /// A literal END made from the groups of `start`.
    DynamicLiteral {
        start: &'m Regex,
        parts: &'m [Part],
        ignore_case: bool,
    },
    /// An END regex with `$n` or `~n`, and the bytes that it must begin with, if its start tells.
    DynamicRegex(&'m Regex, Option<ByteSet>),
}

/// Text that is not empty.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) struct Literal<'m> {
    pub(super) text: &'m str,
    /// Set only if the text may have letters with a case.
    pub(super) ignore_case: bool,
}

impl<'m> Literal<'m> {
    pub(super) fn new(text: &'m str, ignore_case: bool) -> Self {
        let has_case = text.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        Self { text, ignore_case: ignore_case && has_case }
    }

    pub(super) fn first_bytes(self) -> ByteSet {
        match self.text.chars().next() {
            None => ByteSet::ALL,
            Some(char::REPLACEMENT_CHARACTER) => !ByteSet::ASCII,
            Some(first) if self.ignore_case => bytes_with_upper_case(unicode::to_upper(first).into()),
            Some(_) => ByteSet::of(&self.text.as_bytes()[..1]),
        }
    }

    fn second_bytes(self) -> Option<ByteSet> {
        let rest = self.text.get(1..).filter(|rest| !rest.is_empty())?;
        Some(Self { text: rest, ..self }.first_bytes())
    }

    /// Whether its first byte is all there is to test.
    pub(super) fn is_one_byte(self) -> bool {
        self.text.len() == 1 && self.first_bytes().is_subset(ByteSet::ASCII)
    }
}

/// The bytes at which a unit with this upper case can begin.
pub(super) fn bytes_with_upper_case(upper: u32) -> ByteSet {
    match u8::try_from(upper) {
        // Two letters beyond ASCII have their upper case within it.
        Ok(b'I') => ByteSet::of(&[b'I', b'i', "ı".as_bytes()[0]]),
        Ok(b'S') => ByteSet::of(&[b'S', b's', "ſ".as_bytes()[0]]),
        Ok(byte) if byte.is_ascii_lowercase() => ByteSet::EMPTY,
        Ok(byte) if byte.is_ascii() => ByteSet::of(&[byte]).either_case(),
        _ => !ByteSet::ASCII,
    }
}

/// The texts that `$group` can stand for in a literal END, if they are few.
pub(super) fn group_texts(start: &Regex, group: usize) -> Option<Vec<String>> {
    let values = start.finite_values(group, MOST_VALUES)?;
    Some(values.into_iter().map(|value| value.unwrap_or_else(|| "null".to_owned())).collect())
}

impl<'m> Test<'m> {
    pub(super) fn of(pattern: &'m Pattern, ignore_case: bool) -> Self {
        match pattern {
            Pattern::Literal(text) => Self::Literal(Literal::new(text, ignore_case)),
            Pattern::Regex(regex) => Self::Regex(regex),
        }
    }

    pub(super) fn of_end(end: &'m End, start: &'m Pattern, ignore_case: bool) -> Option<Self> {
        match (&end.pattern, start) {
            (EndPattern::Fixed(pattern), _) => Some(Self::of(pattern, ignore_case)),
            (EndPattern::DynamicLiteral(parts), Pattern::Regex(start)) => {
                Some(Self::DynamicLiteral { start, parts, ignore_case })
            }
            (EndPattern::DynamicRegex(regex), Pattern::Regex(start)) => {
                Some(Self::DynamicRegex(regex, pasted_first_bytes(regex, start)))
            }
            (_, Pattern::Literal(_)) => None,
        }
    }

    /// The bytes at which it can match. LF is never one.
    pub(super) fn first_bytes(&self) -> ByteSet {
        let bytes = match self {
            Self::Literal(literal) if literal.text.contains('\n') => ByteSet::EMPTY,
            Self::Literal(literal) => literal.first_bytes(),
            Self::DynamicRegex(_, Some(bytes)) => *bytes,
            Self::Regex(regex) | Self::DynamicRegex(regex, None) => regex.first_bytes(),
            Self::Escape(escapes) => {
                escapes.iter().fold(ByteSet::EMPTY, |all, escape| all | escape.first_bytes())
            }
            Self::DynamicLiteral { start, parts, ignore_case } => {
                dynamic_first_bytes(start, parts, *ignore_case)
            }
        };
        bytes - ByteSet::of(b"\n")
    }

    /// The bytes that can follow `first` where it matches, or `None` if any can.
    pub(super) fn second_bytes(&self, first: u8) -> Option<ByteSet> {
        match self {
            _ if !first.is_ascii() => None,
            Self::Literal(literal) => literal.second_bytes(),
            Self::Regex(regex) => regex.second_bytes(first),
            Self::Escape(escapes) => {
                escapes.iter().try_fold(ByteSet::EMPTY, |all, escape| Some(all | escape.second_bytes()?))
            }
            Self::DynamicLiteral { .. } | Self::DynamicRegex(..) => None,
        }
    }

    /// For a match that starts inside a word, the ASCII bytes that can end that word, or `None` if any can.
    pub(super) fn word_endings(&self, word: ByteSet) -> Option<ByteSet> {
        let endings = match self {
            Self::Literal(literal) if literal.text.is_ascii() => {
                // Where only one case of a letter is a word byte, the other might end the word.
                let (own, both) = (ByteSet::of(literal.text.as_bytes()), word.either_case());
                let ending = literal.text.bytes().find(|&byte| !both.contains(byte))?;
                ByteSet::of(&[ending]) | (own.either_case() & (both - word))
            }
            Self::Regex(regex) => regex.exits(&word)?,
            _ => return None,
        };
        Some(endings & (ByteSet::ASCII - ByteSet::of(b"\n")))
    }

    pub(super) fn can_match_empty(&self) -> bool {
        match self {
            Self::Literal(_) | Self::Escape(_) => false,
            Self::Regex(regex) => regex.can_match_empty(),
            Self::DynamicLiteral { .. } => self.first_bytes() | ByteSet::of(b"\n") == ByteSet::ALL,
            Self::DynamicRegex(_, first_bytes) => first_bytes.is_none(),
        }
    }
}

/// For an END regex that begins with `$n`, the first bytes of that group, if it holds one of a few ASCII texts.
fn pasted_first_bytes(end: &Regex, start: &Regex) -> Option<ByteSet> {
    let slot = end.leading_slot().filter(|slot| !slot.mirrored)?;
    let texts = start.finite_values(slot.group, MOST_VALUES)?;
    texts.into_iter().map(|text| text?.bytes().next().filter(u8::is_ascii)).collect()
}

fn dynamic_first_bytes(start: &Regex, parts: &[Part], ignore_case: bool) -> ByteSet {
    let mut bytes = ByteSet::EMPTY;
    for part in parts {
        let texts = match part {
            Part::Text(text) => Some(vec![text.clone()]),
            Part::Group(group) => group_texts(start, *group),
            Part::Mirrored(_) => None,
        };
        let Some(texts) = texts else { break };
        for text in texts.iter().filter(|text| !text.is_empty()) {
            bytes |= Literal::new(text, ignore_case).first_bytes();
        }
        if !texts.iter().any(String::is_empty) {
            return bytes;
        }
    }
    ByteSet::ALL
}
