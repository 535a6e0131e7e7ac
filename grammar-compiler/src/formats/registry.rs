//! The formats that can be read. A new one is added here.

use std::io;
use std::path::{Path, PathBuf};

use super::{jedit, mc, textpad};
use crate::files::{self, Files};
use crate::formats::model::Model;
use crate::model::Compilation;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Format {
    Jedit,
    Mc,
    TextPad,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "xml" => Some(Self::Jedit),
            "syntax" => Some(Self::Mc),
            "syn" => Some(Self::TextPad),
            _ => None,
        }
    }

    pub(crate) fn editor(self) -> &'static str {
        match self {
            Self::Jedit => "jEdit",
            Self::Mc => "Midnight Commander",
            Self::TextPad => "TextPad",
        }
    }

    /// Whether its rules take CRLF as a line end. Midnight Commander sees the CR as text.
    pub(crate) fn knows_crlf(self) -> bool {
        self != Self::Mc
    }

    /// Reads and lowers a grammar, with its imports. It gives no model only after reporting an error.
    pub(crate) fn load(
        self,
        path: &Path,
        bytes: Vec<u8>,
        compilation: &mut Compilation,
    ) -> Option<Box<dyn Model>> {
        match self {
            Self::Jedit => jedit::load(path, bytes, compilation),
            Self::Mc => mc::load(path, bytes, compilation),
            Self::TextPad => textpad::load(path, bytes, compilation),
        }
    }
}

/// The grammars in a folder, sorted: at least one. Hidden files, such as editors leave, do not count.
pub(crate) fn grammars_in(folder: &Path, files: &mut Files) -> io::Result<Vec<PathBuf>> {
    let mut paths = files.list(folder)?;
    paths.retain(|path| Format::of(path).is_some() && !files::is_hidden(path));
    if paths.is_empty() {
        return Err(io::Error::other("it holds no .xml, .syntax or .syn file"));
    }
    Ok(paths)
}
