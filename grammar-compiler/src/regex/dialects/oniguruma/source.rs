//! What VS Code does to a regex before Oniguruma sees it.

use super::MOST_SLOTS;
use crate::regex::dialects::reader::{Placed, Symbol};
use crate::regex::dialects::{Result, index_of};
use crate::regex::{Error, ErrorKind, Slot};

/// What `\z` is replaced by: the end of a subject that does not end in a line feed.
const END: &str = r"$(?!\n)(?<!\n)";

/// The symbols of `source` and its slots. Slots that are in `pasted` are replaced by their text.
pub fn symbols(source: &str, has_slots: bool, pasted: &[(usize, &str)]) -> Result<(Vec<Placed>, Vec<Slot>)> {
    let (mut symbols, mut slots) = (Vec::with_capacity(source.len()), Vec::new());
    let (mut resume_at, mut is_escaped) = (0, false);
    for (at, c) in source.char_indices() {
        if at < resume_at {
            continue;
        }
        if c != '\\' {
            symbols.push((Symbol::Char(c), at..at + c.len_utf8()));
            is_escaped = false;
            continue;
        }
        let rest = &source[at + 1..];
        // VS Code finds references without parsing, so even an escaped backslash begins one.
        let digits = if has_slots { rest.bytes().take_while(u8::is_ascii_digit).count() } else { 0 };
        resume_at = at + 1 + digits;
        let replacement = if digits > 0 {
            let group = rest[..digits].parse().unwrap_or(usize::MAX);
            let index = index_of(Slot { group, mirrored: false }, &mut slots);
            if index == MOST_SLOTS {
                let message = format!("this regex refers to more groups than the limit of {MOST_SLOTS}");
                return Err(Error::new(
                    ErrorKind::Limit,
                    at..resume_at,
                    &message,
                    "capture longer texts in fewer groups",
                ));
            }
            let text = pasted.iter().find(|(slot, _)| *slot == index).map(|(_, text)| *text);
            symbols.extend(text.is_none().then_some((Symbol::Slot(index), at..resume_at)));
            text.unwrap_or("")
        } else if rest.starts_with('z') && !is_escaped {
            resume_at += 1;
            END
        } else {
            "\\"
        };
        is_escaped = replacement == "\\" && !is_escaped;
        symbols.extend(replacement.chars().map(|c| (Symbol::Char(c), at..resume_at)));
    }
    Ok((symbols, slots))
}
