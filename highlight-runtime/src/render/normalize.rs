//! Colouring text as if it had no byte-order mark and its CRLFs were LFs, without a heap.

use core::ops::Range;

use super::writer::Writer;
use crate::support::{after_line, find_pair};
use crate::{AnyState, Language};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// The room for a copy of one line, its LF and the byte after that.
const COPY: usize = if crate::BARE_METAL { 128 } else { 4096 };

/// Writes the tokens of `text[lines]`, which are whole lines.
pub(super) fn write(
    writer: &mut Writer<'_, '_>,
    language: &Language,
    text: &[u8],
    lines: Range<usize>,
    state: &mut AnyState,
) {
    // The scanner gets only the text after the mark, so that a rule for the start of a line matches there.
    let marked =
        !state.has_begun() && text.get(lines.clone()).is_some_and(|lines| lines.starts_with(BYTE_ORDER_MARK));
    let origin = if marked { lines.start + BYTE_ORDER_MARK.len() } else { 0 };
    let text = text.get(origin..).unwrap_or_default();
    let lines = lines.start.saturating_sub(origin)..lines.end - origin;

    state.set_limit_hit(false);
    if language.knows_crlf() || find_pair(text, lines.start, lines.end + 1, *b"\r\n") > lines.end {
        scan(writer, origin, language, text, lines, state);
    } else {
        write_copies(writer, origin, language, text, lines, state);
    }
}

/// For a grammar to which CR is a byte like any other: scans a copy of each line without it.
#[inline(never)]
fn write_copies(
    writer: &mut Writer<'_, '_>,
    origin: usize,
    language: &Language,
    text: &[u8],
    lines: Range<usize>,
    state: &mut AnyState,
) {
    let mut copy = [0; COPY];
    let mut start = lines.start;
    while start < lines.end && !writer.has_failed() {
        let end = after_line(text, start);
        let line = text.get(start..end).unwrap_or_default();
        let next = match text.get(end..).unwrap_or_default() {
            [] | [b'\r', b'\n', ..] => b'\n',
            [byte, ..] => *byte,
        };
        match line {
            [body @ .., b'\r', b'\n'] | [body @ .., b'\n'] => {
                let clean = match copy.get_mut(..body.len() + 2) {
                    Some(clean @ [.., _, _]) => {
                        clean.iter_mut().zip(body).for_each(|(slot, &byte)| *slot = byte);
                        if let Some(ending) = clean.last_chunk_mut() {
                            *ending = [b'\n', next];
                        }
                        &*clean
                    }
                    // Such a grammar reads whatever is past the end of the text as LF.
                    _ => body,
                };
                scan(writer, origin + start, language, clean, 0..body.len() + 1, state);
            }
            last => scan(writer, origin + start, language, last, 0..last.len(), state),
        }
        start = end;
    }
}

fn scan(
    writer: &mut Writer<'_, '_>,
    origin: usize,
    language: &Language,
    text: &[u8],
    lines: Range<usize>,
    state: &mut AnyState,
) {
    let hit_before = state.limit_hit();
    language.scan(text, lines, state, &mut |tokens| {
        if crate::BARE_METAL || tokens.are_themed() {
            writer.write_styled_tokens(origin, tokens);
        } else {
            writer.write_tokens(origin, tokens.borrowed());
        }
    });
    state.set_limit_hit(hit_before || state.limit_hit());
}
