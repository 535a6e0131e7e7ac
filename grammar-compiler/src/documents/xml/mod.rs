//! XML as a tree that remembers where everything stands. It knows nothing of modes.

mod decode;
mod entities;
mod parse;

use std::ops::Range;
use std::path::Path;

use crate::diagnostics::{FileId, Span};
use crate::model::Compilation;

pub(crate) struct Document {
    pub(crate) file: FileId,
    pub(crate) root: Element,
    /// The address of the DTD that the DOCTYPE names, which is never opened.
    pub(crate) dtd: Option<String>,
    pub(crate) comments: Vec<Text>,
}

pub(crate) struct Element {
    pub(crate) name: String,
    /// From the start tag to the end tag.
    pub(crate) span: Span,
    /// The start tag.
    pub(crate) tag: Span,
    pub(crate) attributes: Vec<Attribute>,
    /// All the text that is directly inside it, untrimmed.
    pub(crate) text: Text,
    pub(crate) children: Vec<Element>,
}

pub(crate) struct Attribute {
    pub(crate) name: String,
    pub(crate) name_span: Span,
    pub(crate) value: Text,
}

/// Text with its references replaced, and where it was written.
#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) value: String,
    pub(crate) span: Span,
}

/// Adds a file to the sources and parses it. It gives no tree only after reporting an error.
pub(crate) fn read(path: &Path, bytes: &[u8], compilation: &mut Compilation) -> Option<Document> {
    let (file, text) = decode::decode(path, bytes, compilation)?;
    parse::document(file, &text, compilation)
}

impl Element {
    pub(crate) fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| &attribute.value)
    }

    pub(crate) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(crate) fn name_span(&self) -> Span {
        let start = self.tag.range().start + 1;
        self.tag.file.span(start..start + self.name.len())
    }
}

impl Text {
    /// Where a part of the value was written, or all of it if the two cannot be lined up.
    pub(crate) fn part(&self, part: Range<usize>, compilation: &Compilation) -> Span {
        let whole = self.span.range();
        let written = &compilation.sources.get(self.span.file).text[whole.clone()];
        let (mut at, mut found) = (0, 0..0);
        for (offset, character) in self.value.char_indices() {
            let rest = written.get(at..).unwrap_or_default();
            let semicolon =
                rest.strip_prefix(b"&").and_then(|name| name.iter().position(|&byte| byte == b';'));
            at += semicolon.map_or(character.len_utf8(), |semicolon| semicolon + 2);
            if offset < part.start {
                found.start = at;
            }
            if offset < part.end {
                found.end = at;
            }
        }
        if at != written.len() {
            return self.span;
        }
        self.span.file.span(whole.start + found.start..whole.start + found.end)
    }
}
