//! Colouring text as if it had no byte-order mark and its CRLFs were LFs, without a heap.

use core::ops::Range;

use super::canvas::Canvas;
use crate::support::{BLOCK, after_line, find_pair};
use crate::{AnyState, Language};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// The room for a copy of one line, its LF and the byte after that.
const COPY: usize = if crate::BARE_METAL { 128 } else { 4096 };
/// About how much text is searched for CRLF at a time. It is then still in the processor's cache when it is scanned.
const SECTION: usize = 16 * 1024;

/// Writes the tokens of `text[lines]`, which are whole lines.
pub(super) fn write(
    canvas: &mut Canvas<'_, '_, '_>,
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
    if language.knows_crlf() {
        return scan(canvas, origin, language, text, lines, state);
    }
    canvas.fetch_ahead(SECTION);
    let mut start = lines.start;
    loop {
        let is_last = crate::BARE_METAL || lines.end - start <= SECTION;
        let end = if is_last { lines.end } else { after_line(text, start + SECTION) };
        if has_crlf(text, start..end) {
            write_copies(canvas, origin, language, text, start..end, state);
        } else {
            scan(canvas, origin, language, text, start..end, state);
        }
        if is_last || end >= lines.end || canvas.has_failed() {
            return;
        }
        start = end;
    }
}

/// Whether a CRLF begins in these lines, or right after them, where a rule may look.
fn has_crlf(text: &[u8], lines: Range<usize>) -> bool {
    let mut from = lines.start;
    if !crate::BARE_METAL {
        // With no early exit, the optimiser tests a block with a few vector instructions.
        let has_no_cr = |block: &&[u8; 4 * BLOCK]| {
            block.iter().fold(0, |found, &byte| found | u8::from(byte == b'\r')) == 0
        };
        let blocks = text.get(lines.clone()).unwrap_or_default().as_chunks().0;
        from += blocks.iter().take_while(has_no_cr).count() * 4 * BLOCK;
    }
    find_pair(text, from, lines.end + 1, *b"\r\n") <= lines.end
}

/// For a grammar to which CR is a byte like any other: scans a copy of each line without it.
#[inline(never)]
fn write_copies(
    canvas: &mut Canvas<'_, '_, '_>,
    origin: usize,
    language: &Language,
    text: &[u8],
    lines: Range<usize>,
    state: &mut AnyState,
) {
    let mut copy = [0; COPY];
    let mut start = lines.start;
    while start < lines.end && !canvas.has_failed() {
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
                scan(canvas, origin + start, language, clean, 0..body.len() + 1, state);
            }
            last => scan(canvas, origin + start, language, last, 0..last.len(), state),
        }
        start = end;
    }
}

fn scan(
    canvas: &mut Canvas<'_, '_, '_>,
    origin: usize,
    language: &Language,
    text: &[u8],
    lines: Range<usize>,
    state: &mut AnyState,
) {
    let hit_before = state.limit_hit();
    language.scan(text, lines, state, &mut |tokens| canvas.paint_erased(origin, tokens));
    state.set_limit_hit(hit_before || state.limit_hit());
}
