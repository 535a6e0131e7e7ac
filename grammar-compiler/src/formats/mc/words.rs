//! Splits a grammar into lines and words, and unescapes those. Nothing is decoded: mc works on bytes.

use std::ops::Range;

use crate::diagnostics::{FileId, Span};

/// What a bare `*` becomes.
pub(super) const STAR: u8 = 1;
/// What a bare `+` becomes.
pub(super) const PLUS: u8 = 2;
/// What `\[` and `\]` both become.
pub(super) const RUN: u8 = 3;
/// What `\{` and `\}` both become.
pub(super) const ONE: u8 = 4;

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
const LATIN1_NO_BREAK_SPACE: &[u8] = &[0xa0];

pub(super) fn is_marker(byte: u8) -> bool {
    (STAR..=ONE).contains(&byte)
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) bytes: Vec<u8>,
    pub(super) span: Span,
}

impl Word {
    pub(super) fn is(&self, name: &str) -> bool {
        self.bytes == name.as_bytes()
    }

    /// For messages.
    pub(super) fn shown(&self) -> String {
        shown(&self.bytes)
    }

    /// The parts between its no-break spaces, if it has any.
    pub(super) fn split_at_no_break_spaces(&self) -> Option<Vec<&str>> {
        let text = str::from_utf8(&self.bytes).ok().filter(|text| text.contains('\u{a0}'))?;
        Some(text.split('\u{a0}').collect())
    }
}

/// Unescaped bytes as a grammar would spell them, cut short if they are many.
pub(super) fn shown(bytes: &[u8]) -> String {
    const MOST_BYTES: usize = 60;
    let (mut spelled, mut open) = (Vec::new(), false);
    for &byte in bytes.iter().take(MOST_BYTES) {
        match (byte, open) {
            (STAR, _) => spelled.push(b'*'),
            (PLUS, _) => spelled.push(b'+'),
            (RUN, false) => spelled.extend(br"\["),
            (RUN, true) => spelled.extend(br"\]"),
            (ONE, false) => spelled.extend(br"\{"),
            (ONE, true) => spelled.extend(br"\}"),
            (b' ', _) => spelled.extend(br"\s"),
            (b'*' | b'+' | b'\\', _) => spelled.extend([b'\\', byte]),
            (b'\n' | b'\r' | b'\t', _) => spelled.extend(byte.escape_ascii()),
            _ => spelled.push(byte),
        }
        open ^= matches!(byte, RUN | ONE);
    }
    String::from_utf8_lossy(&spelled).into_owned() + if bytes.len() > MOST_BYTES { "…" } else { "" }
}

/// The file as mc could read it: a byte-order mark is dropped, and UTF-16 after one becomes UTF-8.
pub(super) fn without_mark(bytes: Vec<u8>) -> Vec<u8> {
    match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => bytes[mark..].to_vec(),
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    }
}

/// The lines that are not empty.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split(|&byte| byte == b'\n' || byte == b'\r').filter_map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        (!line.is_empty()).then_some(range)
    })
}

/// The words of one line.
pub(super) struct Line {
    pub(super) words: Vec<Word>,
    /// The first no-break space that was taken for a blank.
    pub(super) no_break_space: Option<Span>,
}

/// No-break spaces count as blanks where mc could only reject the line: in the indentation and, if one
/// follows the first word, throughout. Of a comment only the first word is read.
pub(super) fn split(text: &[u8], line: Range<usize>, file: FileId, lower_case: bool) -> Line {
    /// As in mc, which has room for no more.
    const MOST_WORDS: usize = 1023;
    let text = &text[..line.end];
    let no_break = |at: usize| {
        let is_latin1 = at == line.start || text[at - 1].is_ascii() || text[at - 1] == 0xa0;
        let spellings = [Some(NO_BREAK_SPACE), is_latin1.then_some(LATIN1_NO_BREAK_SPACE)];
        spellings.into_iter().flatten().find(|spelling| text[at..].starts_with(spelling)).map(<[u8]>::len)
    };
    let mut found = Line { words: Vec::new(), no_break_space: None };
    let (mut start, mut at, mut pasted) = (line.start, line.start, false);
    while at <= line.end && found.words.len() < MOST_WORDS {
        let mut blank = usize::from(matches!(text.get(at), None | Some(b' ' | b'\t')));
        if (pasted || found.words.is_empty())
            && text.get(at).is_some_and(|byte| !byte.is_ascii())
            && let Some(length) = no_break(at)
        {
            found.no_break_space.get_or_insert(file.span(at..at + length));
            pasted |= start < at;
            blank = length;
        }
        if blank == 0 {
            at += 1;
            continue;
        }
        if start < at {
            found
                .words
                .push(Word { bytes: unescape(&text[start..at], lower_case), span: file.span(start..at) });
            if found.words[0].bytes.starts_with(b"#") {
                break;
            }
        }
        at += blank;
        start = at;
    }
    found
}

fn unescape(written: &[u8], lower_case: bool) -> Vec<u8> {
    let mut bytes = written.iter().map(|&byte| if lower_case { byte.to_ascii_lowercase() } else { byte });
    let mut word = Vec::with_capacity(written.len());
    while let Some(byte) = bytes.next() {
        word.push(match byte {
            b'*' => STAR,
            b'+' => PLUS,
            b'\\' => match bytes.next() {
                Some(b'n') => b'\n',
                Some(b'r') => b'\r',
                Some(b't') => b'\t',
                Some(b's') => b' ',
                Some(b'[' | b']') => RUN,
                Some(b'{' | b'}') => ONE,
                Some(other) => other,
                None => break,
            },
            _ => byte,
        });
    }
    word
}
