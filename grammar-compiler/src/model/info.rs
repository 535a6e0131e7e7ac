//! What every grammar has apart from its rules.

use super::{Options, Palette};
use crate::diagnostics::{FileId, Sources};

/// The parts of a loaded grammar that do not depend on its format.
#[derive(Debug)]
pub(crate) struct GrammarInfo {
    pub(crate) name: String,
    /// The editor whose format it is in.
    pub(crate) editor: &'static str,
    /// Whether the format takes CRLF as a line end. Where it does not, the renderers hide the CR from it.
    pub(crate) knows_crlf: bool,
    pub(crate) options: Options,
    pub(crate) sources: Sources,
    pub(crate) palette: Palette,
    pub(crate) about: About,
}

/// What a grammar says about itself and its language, apart from rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct About {
    /// Each grammar file that rules came from, with its comments about authorship, copyright and licence.
    pub(crate) notices: Vec<(FileId, Vec<String>)>,
    pub(crate) aliases: Vec<String>,
    /// In the syntax of `highlight_runtime::Languages`.
    pub(crate) file_globs: Vec<String>,
    pub(crate) first_line_globs: Vec<String>,
    pub(crate) line_comment: Option<String>,
    pub(crate) block_comment: Option<(String, String)>,
}
