//! Characters as Java 17 (Unicode 13) classes them, which is how jEdit sees text.
//!
//! The standard library follows a newer Unicode and other definitions. Each table here is linked only
//! into programs that call its function.

mod tables;

/// The first character of `bytes` and its length, or `None` if `bytes` is empty.
///
/// A byte that begins no valid UTF-8 sequence is one U+FFFD of length 1.
#[inline]
#[must_use]
pub fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let &first = bytes.first()?;
    Some(if first.is_ascii() { (char::from(first), 1) } else { decode_beyond_ascii(bytes) })
}

/// The last character of `bytes` and its length: the one that [`decode`] would reach last.
#[inline]
#[must_use]
pub fn decode_last(bytes: &[u8]) -> Option<(char, usize)> {
    let &last = bytes.last()?;
    Some(if last.is_ascii() { (char::from(last), 1) } else { decode_last_beyond_ascii(bytes) })
}

/// Whether `c` is in one of the categories L.
#[inline]
#[must_use]
pub fn is_letter(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphabetic() } else { tables::LETTER.contains(c) }
}

/// Whether `c` is in the category Nd.
#[inline]
#[must_use]
pub fn is_digit(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_digit() } else { tables::DIGIT.contains(c) }
}

/// Whether `c` is a letter or a digit.
#[inline]
#[must_use]
pub fn is_letter_or_digit(c: char) -> bool {
    is_letter(c) || is_digit(c)
}

/// Whether `c` is in the category Mn.
#[inline]
#[must_use]
pub fn is_non_spacing_mark(c: char) -> bool {
    !c.is_ascii() && tables::NON_SPACING_MARK.contains(c)
}

/// Whether `c` is white space to Java, which leaves out the no-break spaces and U+0085.
#[inline]
#[must_use]
pub fn is_whitespace(c: char) -> bool {
    matches!(
        c,
        '\t'..='\r'
            | '\x1C'..=' '
            | '\u{1680}'
            | '\u{2000}'..='\u{2006}'
            | '\u{2008}'..='\u{200A}'
            | '\u{2028}'
            | '\u{2029}'
            | '\u{205F}'
            | '\u{3000}'
    )
}

/// The one-to-one upper case of `c`, or `c` itself if it has none.
#[inline]
#[must_use]
pub fn to_upper(c: char) -> char {
    if c.is_ascii() { c.to_ascii_uppercase() } else { upper_beyond_ascii(c).unwrap_or(c) }
}

const INVALID: (char, usize) = (char::REPLACEMENT_CHARACTER, 1);

fn decode_beyond_ascii(bytes: &[u8]) -> (char, usize) {
    let (mut code, len, least) = match bytes.first() {
        Some(&lead @ 0xC2..=0xDF) => (u32::from(lead & 0x1F), 2, 0x80),
        Some(&lead @ 0xE0..=0xEF) => (u32::from(lead & 0x0F), 3, 0x800),
        Some(&lead @ 0xF0..=0xF4) => (u32::from(lead & 0x07), 4, 0x1_0000),
        _ => return INVALID,
    };
    for index in 1..len {
        let Some(&byte @ 0x80..=0xBF) = bytes.get(index) else { return INVALID };
        code = code << 6 | u32::from(byte & 0x3F);
    }
    char::from_u32(code).filter(|_| code >= least).map_or(INVALID, |c| (c, len))
}

fn decode_last_beyond_ascii(bytes: &[u8]) -> (char, usize) {
    for len in 2..5 {
        let Some(tail) = bytes.get(bytes.len().wrapping_sub(len)..) else { break };
        let decoded = decode_beyond_ascii(tail);
        if decoded.1 == len {
            return decoded;
        }
    }
    INVALID
}

/// The sorted edges of a set's ranges: a character is a member if an odd number of them are at or below it.
/// The first two planes hold nearly all edges, and need only their low 16 bits.
struct Set {
    plane_0: &'static [u16],
    plane_1: &'static [u16],
    beyond: &'static [u32],
}

impl Set {
    fn contains(&self, c: char) -> bool {
        let (plane, low) = split(c);
        let edges_passed = if plane < 2 {
            let edges = if plane == 0 { self.plane_0 } else { self.plane_1 };
            edges.partition_point(|&edge| edge <= low)
        } else {
            self.beyond.iter().filter(|&&edge| edge <= u32::from(c)).count()
        };
        edges_passed % 2 == 1
    }
}

/// Characters whose upper case lies at one distance from them: the first, the offset of the last, whether
/// only every other character takes part, and the distance modulo the size of a plane.
struct CaseRun(u16, u8, bool, u16);

fn upper_beyond_ascii(c: char) -> Option<char> {
    let (plane, low) = split(c);
    let runs: &[CaseRun] = match plane {
        0 => &tables::UPPER_PLANE_0,
        1 => &tables::UPPER_PLANE_1,
        _ => return None,
    };
    let index = runs.partition_point(|run| run.0 <= low).checked_sub(1)?;
    let &CaseRun(first, last_offset, alternating, distance) = runs.get(index)?;
    let offset = low.wrapping_sub(first);
    if offset > u16::from(last_offset) || (alternating && offset % 2 == 1) {
        return None;
    }
    char::from_u32(u32::from(plane) << 16 | u32::from(low.wrapping_add(distance)))
}

/// The plane of `c` and its place in that plane.
fn split(c: char) -> (u8, u16) {
    let [_, plane, high, low] = u32::from(c).to_be_bytes();
    (plane, u16::from_be_bytes([high, low]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_decodes_in_both_directions() {
        for c in '\0'..=char::MAX {
            let mut buffer = [0; 4];
            let bytes = c.encode_utf8(&mut buffer).as_bytes();
            assert_eq!(decode(bytes), Some((c, bytes.len())));
            assert_eq!(decode_last(bytes), Some((c, bytes.len())));
        }
    }

    #[test]
    fn each_invalid_byte_stands_alone() {
        let overlong_surrogate_high_and_cut: [&[u8]; 6] =
            [b"\xC0\x80", b"\xE0\x80\x80", b"\xED\xA0\x80", b"\xF4\x90\x80\x80", b"\xE2\x82", b"\x80"];
        for bytes in overlong_surrogate_high_and_cut {
            assert_eq!(decode(bytes), Some(INVALID));
            assert_eq!(decode_last(bytes), Some(INVALID));
        }
        assert_eq!(decode_last(b"\xC3\xA9\xA9"), Some(INVALID));
        assert_eq!((decode(b""), decode_last(b"")), (None, None));
    }

    #[test]
    fn classes_are_those_of_java_17() {
        assert!("aéʰ字𝐀𠀀".chars().all(is_letter));
        // U+0870 became a letter in Unicode 14.
        assert!(!"_Ⅷ\u{301}\u{870}\u{FFFD}".chars().any(is_letter));
        assert!("7٣𝟗".chars().all(is_digit) && !is_digit('²'));
        assert!(is_non_spacing_mark('\u{301}') && is_non_spacing_mark('\u{E0100}'));
        assert!(is_whitespace('\x1C') && !is_whitespace('\u{A0}') && !is_whitespace('\u{85}'));
        assert!("aßıÿāĀǅ𐐨".chars().map(to_upper).eq("AßIŸĀĀǄ𐐀".chars()));
    }
}
