//! Finding characters in text that may not be valid UTF-8.

/// What a slice begins with.
pub(crate) enum Start {
    /// A character of this many bytes.
    Char(usize),
    /// This many bytes that `String::from_utf8_lossy` would turn into one U+FFFD.
    Invalid(usize),
}

#[inline]
pub(crate) fn first(bytes: &[u8]) -> Start {
    match bytes {
        // Most scripts, without a call.
        [0xc2..=0xdf, 0x80..=0xbf, ..] => Start::Char(2),
        [0xe1..=0xec, 0x80..=0xbf, 0x80..=0xbf, ..] => Start::Char(3),
        _ => first_of_any_length(bytes),
    }
}

#[inline(never)]
fn first_of_any_length(bytes: &[u8]) -> Start {
    let Some(chunk) = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next() else { return Start::Invalid(0) };
    match chunk.valid().chars().next() {
        Some(character) => Start::Char(character.len_utf8()),
        None => Start::Invalid(chunk.invalid().len()),
    }
}

pub(crate) const fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// `at`, moved to the end of the character that it falls inside, if any, and kept within the text.
#[inline]
pub(crate) fn boundary(text: &[u8], at: usize) -> usize {
    match text.get(at) {
        Some(&byte) if is_continuation(byte) => end_of_character(text, at),
        Some(_) => at,
        None => text.len(),
    }
}

#[cold]
fn end_of_character(text: &[u8], at: usize) -> usize {
    let end = |lead: usize| match first(text.get(lead..)?) {
        Start::Char(length) if lead + length > at => Some(lead + length),
        _ => None,
    };
    (at.saturating_sub(3)..at).find_map(end).unwrap_or(at)
}
