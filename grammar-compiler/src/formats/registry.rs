//! The formats that can be read. A new one is added here.

use std::io;
use std::path::{Path, PathBuf};

use super::{jedit, mc, textmate, textpad};
use crate::files::{self, Files};
use crate::formats::model::Model;
use crate::model::Compilation;
use crate::themes::ThemeSet;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Format {
    Jedit,
    Mc,
    TextPad,
    TextMate,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "xml" => Some(Self::Jedit),
            "syntax" => Some(Self::Mc),
            "syn" => Some(Self::TextPad),
            _ => textmate::has_extension(path).then_some(Self::TextMate),
        }
    }

    pub(crate) fn editor(self) -> &'static str {
        match self {
            Self::Jedit => "jEdit",
            Self::Mc => "Midnight Commander",
            Self::TextPad => "TextPad",
            Self::TextMate => "TextMate",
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
        themes: &ThemeSet,
        compilation: &mut Compilation,
    ) -> Option<Box<dyn Model>> {
        match self {
            Self::Jedit => jedit::load(path, bytes, compilation),
            Self::Mc => mc::load(path, bytes, compilation),
            Self::TextMate => textmate::load(path, bytes, themes, compilation),
            Self::TextPad => textpad::load(path, bytes, compilation),
        }
    }
}

/// The grammars in a folder, sorted: at least one. Hidden files, such as editors leave, do not count.
pub(crate) fn grammars_in(folder: &Path, with_textmate: bool, files: &mut Files) -> io::Result<Vec<PathBuf>> {
    let mut paths = files.list(folder)?;
    paths.retain(|path| match Format::of(path).filter(|_| !files::is_hidden(path)) {
        Some(Format::TextMate) => with_textmate && textmate::is_grammar(path, files),
        format => format.is_some(),
    });
    if paths.is_empty() {
        let other = if with_textmate { "TextMate grammar and no " } else { "" };
        return Err(io::Error::other(format!("it holds no {other}.xml, .syntax or .syn file")));
    }
    Ok(paths)
}

/// The name that a grammar has unless it is given one: that of its file, less `.xml`, `.tmLanguage.json` or the like.
#[must_use]
pub fn grammar_name(path: &Path) -> String {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let has_second_extension = Format::of(path) == Some(Format::TextMate)
        && stem.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmLanguage"));
    let name = if has_second_extension { stem.file_stem().unwrap_or_default() } else { stem.as_os_str() };
    name.to_string_lossy().into_owned()
}
