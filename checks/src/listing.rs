//! Compares listings in the oracles' format, `START<TAB>END<TAB>STYLE`, and shows where they part.

use std::ops::Range;

/// Bytes shown on either side of a difference.
const CONTEXT: usize = 50;

/// One side of a comparison.
#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    /// Whose colours these are.
    pub name: &'a str,
    /// One run a line.
    pub listing: &'a str,
    /// Where the first line that met a bound begins. Nothing is compared from there on.
    pub limit: Option<usize>,
}

/// Fails with the first place where two sides differ, as each colours it.
pub fn compare(text: &[u8], expected: Side<'_>, actual: Side<'_>) -> Result<(), String> {
    if expected.listing == actual.listing {
        return Ok(());
    }
    let (mut left, mut right) = (runs(expected.listing), runs(actual.listing));
    let offset = loop {
        match (left.next(), right.next()) {
            (None, None) => return Ok(()),
            (Some(left), Some(right)) if left == right => {}
            (Some(left), Some(right)) if left.1 == right.1 => break left.0.end.min(right.0.end),
            (Some(run), _) | (None, Some(run)) => break run.0.start,
        }
    };
    if [expected.limit, actual.limit].into_iter().flatten().any(|limit| limit <= offset) {
        return Ok(());
    }
    let before = &text[..offset.min(text.len())];
    let line = before.split(|&byte| byte == b'\n').count();
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let window = offset.saturating_sub(CONTEXT)..text.len().min(offset + CONTEXT);
    let show =
        |side: Side<'_>| format!("\n  {:>11}: {}", side.name, marked(text, side.listing, &window, offset));
    Err(format!("colours differ at {line}:{column}, byte {offset} (▶){}{}", show(expected), show(actual)))
}

/// Text as a Rust literal would spell it, but with bare quotes.
pub fn escaped(bytes: &[u8]) -> String {
    let chunk = |chunk: std::str::Utf8Chunk<'_>| {
        format!("{}{}", chunk.valid().escape_debug(), chunk.invalid().escape_ascii())
    };
    bytes.utf8_chunks().map(chunk).collect::<String>().replace("\\\"", "\"").replace("\\'", "'")
}

/// A part of the text with each run as `⟦STYLE:text⟧`.
fn marked(text: &[u8], listing: &str, window: &Range<usize>, offset: usize) -> String {
    let show = |range: Range<usize>| {
        if range.contains(&offset) {
            format!("{}▶{}", escaped(&text[range.start..offset]), escaped(&text[offset..range.end]))
        } else {
            escaped(&text[range])
        }
    };
    let (mut shown, mut at) = (String::new(), window.start);
    for (range, style) in runs(listing) {
        let range = range.start.max(at)..range.end.min(window.end);
        if !range.is_empty() {
            shown += &format!("{}⟦{style}:{}⟧", show(at..range.start), show(range.clone()));
            at = range.end;
        }
    }
    shown
}

fn runs(listing: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    listing.lines().map(|line| {
        let run = || {
            let mut fields = line.splitn(3, '\t');
            Some((fields.next()?.parse().ok()?..fields.next()?.parse().ok()?, fields.next()?))
        };
        run().unwrap_or_else(|| panic!("{line:?} is not a run"))
    })
}
