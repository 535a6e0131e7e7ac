//! TextMate's format, as VS Code runs it.
//!
//! `read` turns one file into rules as they are written. `library` finds the other grammars that they include,
//! `resolve` follows the includes, and `lower` gives the `syntax` that the other stages work on.

mod emit;
mod interpret;
mod kinds;
mod library;
mod lint;
mod lower;
mod name;
mod outline;
mod read;
mod resolve;
mod sample;
mod selector;
mod shades;
mod syntax;

use std::path::Path;

use self::library::Library;
pub(super) use self::library::{has_extension, is_grammar};
use self::syntax::Syntax;
use crate::diagnostics::Problem;
use crate::emit::Output;
use crate::formats::model::Model;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret};
use crate::themes::ThemeSet;

pub(super) fn load(
    path: &Path,
    bytes: Vec<u8>,
    themes: &ThemeSet,
    compilation: &mut Compilation,
) -> Option<Box<dyn Model>> {
    let syntax = Library::load(path, bytes, compilation).and_then(|library| {
        let resolved = resolve::resolve(&library, compilation)?;
        themes.check_width()?;
        let mut syntax = lower::lower(&library, &resolved, compilation)?;
        syntax.shades.themes = themes.clone();
        Ok(syntax)
    });
    Some(Box::new(syntax.map_err(|problem| compilation.report(problem)).ok()?))
}

impl Model for Syntax {
    fn lint(&self, compilation: &mut Compilation) {
        lint::lint(self, compilation);
    }

    fn emit(&self, out: &mut Output) -> Result<(), Problem> {
        emit::write(self, out)
    }

    fn interpreter(&self) -> Box<dyn Interpret + '_> {
        Box::new(interpret::Interpreter::new(self))
    }

    fn outline(&self) -> Outline {
        outline::outline(self)
    }

    fn sample(&self, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
        sample::sample(self, random, text);
    }
}
