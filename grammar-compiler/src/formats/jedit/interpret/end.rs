//! The END of an open span, with what its start captured filled in.

use std::borrow::Cow;

use highlight_runtime::support::unicode;

use crate::formats::jedit::mode::{EndPattern, Part, Pattern};
use crate::regex::Regex;

pub(in crate::formats::jedit) enum ResolvedEnd<'m> {
    Literal(Cow<'m, str>),
    Regex(&'m Regex, Vec<Vec<u8>>),
}

impl<'m> ResolvedEnd<'m> {
    /// `None` where jEdit fails to build the END.
    pub(in crate::formats::jedit) fn new<'t>(
        pattern: &'m EndPattern,
        group: impl Fn(usize) -> Option<&'t [u8]>,
    ) -> Option<Self> {
        Some(match pattern {
            EndPattern::Fixed(Pattern::Literal(text)) => Self::Literal(text.into()),
            EndPattern::Fixed(Pattern::Regex(regex)) => Self::Regex(regex, Vec::new()),
            EndPattern::DynamicLiteral(parts) => {
                let texts = parts.iter().map(|part| match *part {
                    Part::Text(ref text) => Some(text.clone()),
                    Part::Group(number) => Some(group(number).map_or_else(|| "null".to_owned(), decoded)),
                    Part::Mirrored(number) => group(number).map(mirrored),
                });
                Self::Literal(texts.collect::<Option<String>>()?.into())
            }
            EndPattern::DynamicRegex(regex) => {
                let texts = regex.slots().iter().map(|slot| {
                    let text = group(slot.group)?;
                    // jEdit quotes with `\Q` and `\E`, and gives up on text that breaks out of them.
                    if slot.mirrored {
                        Some(mirrored(text).into())
                    } else {
                        (!text.windows(2).any(|pair| pair == b"\\E")).then(|| text.to_vec())
                    }
                });
                Self::Regex(regex, texts.collect::<Option<_>>()?)
            }
        })
    }
}

/// Each invalid byte is one U+FFFD.
fn decoded(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while let Some((character, length)) = unicode::decode(bytes) {
        text.push(character);
        bytes = &bytes[length..];
    }
    text
}

/// What `~n` stands for.
fn mirrored(captured: &[u8]) -> String {
    const BRACKETS: &str = "()[]{}<>«»‹›⟨⟩⌈⌉⌊⌋⦇⦈⟦⟧⦃⦄";
    let text = decoded(captured);
    if text.encode_utf16().count() != 1 {
        return "~".to_owned();
    }
    let partner = BRACKETS.chars().position(|bracket| text.starts_with(bracket)).map(|index| index ^ 1);
    partner.and_then(|index| BRACKETS.chars().nth(index)).map_or(text, String::from)
}
