//! The formats that can be read. A new one is added here.

use std::path::Path;

use crate::compilation::Compilation;
use crate::model::Model;
use crate::{jedit, mc, textpad};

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

    /// Reads and lowers a grammar, with its imports. It gives no model only after reporting an error.
    pub(crate) fn load(self, path: &Path, bytes: Vec<u8>, unit: &mut Compilation) -> Option<Box<dyn Model>> {
        match self {
            Self::Jedit => jedit::load(path, bytes, unit),
            Self::Mc => mc::load(path, bytes, unit),
            Self::TextPad => textpad::load(path, bytes, unit),
        }
    }
}
