//! The text of the files that were read, and places in it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct FileId(u32);

impl FileId {
    /// The grammar that the user named, as opposed to those it imports. It is always added first.
    pub(crate) const TOP: Self = Self(0);

    pub(crate) fn span(self, range: Range<usize>) -> Span {
        // Files are far smaller than 4 GiB: see `limits::FILE_BYTES`.
        Span { file: self, start: range.start as u32, end: range.end as u32 }
    }
}

/// A range of bytes in a source. A rule's span also serves as its identity.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct Span {
    pub(crate) file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug)]
pub(crate) struct Source {
    /// As the user gave it. For diagnostics only: generated code must not depend on it.
    pub(crate) path: PathBuf,
    /// What the reader parses: decoded to UTF-8, except that mc's grammars stay raw bytes.
    pub(crate) text: Vec<u8>,
    /// Found on first use, since a file with no problem is seldom asked for a line.
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn line_starts(&self) -> &[usize] {
        let text = &self.text;
        let ends_line =
            |at: usize| text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'));
        self.line_starts.get_or_init(|| (0..=text.len()).filter(|&at| at == 0 || ends_line(at - 1)).collect())
    }

    /// The line that holds `offset`, counted from 1.
    pub(crate) fn line_number(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset)
    }

    /// The bytes of a line, without its terminator.
    pub(crate) fn line_range(&self, number: usize) -> Range<usize> {
        let start = self.line_starts()[number - 1];
        let mut end = self.line_starts().get(number).copied().unwrap_or(self.text.len());
        while end > start && matches!(self.text[end - 1], b'\r' | b'\n') {
            end -= 1;
        }
        start..end
    }
}

/// All the files of one grammar.
#[derive(Debug, Default)]
pub(crate) struct Sources(Vec<Arc<Source>>);

impl Sources {
    pub(crate) fn add(&mut self, path: &Path, text: Vec<u8>) -> FileId {
        self.0.push(Arc::new(Source { path: path.to_owned(), text, line_starts: OnceLock::new() }));
        FileId(self.0.len() as u32 - 1)
    }

    /// Clone the `Arc` to keep reading the text while reporting problems.
    pub(crate) fn get(&self, file: FileId) -> &Arc<Source> {
        &self.0[file.0 as usize]
    }

    /// The text of a span on one line: each line break and the indentation round it become one space.
    pub(crate) fn excerpt(&self, span: Span) -> String {
        let text = String::from_utf8_lossy(&self.get(span.file).text[span.range()]);
        let lines = text.split(['\r', '\n']).map(str::trim_ascii).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join(" ").replace("> <", "><")
    }
}
