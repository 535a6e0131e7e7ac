//! jEdit's format.
//!
//! `documents::xml` gives a tree for each file, and `read` turns the trees into a `library` of all that they define,
//! in which `imports` are resolved. `lower` keeps what can be reached, as a `mode` for the other stages.

mod catalog;
mod depth;
mod emit;
mod imports;
mod interpret;
mod library;
mod lint;
mod lower;
mod mode;
mod outline;
mod read;
mod sample;
mod style;
mod twins;
mod unit;

use std::path::Path;

use self::mode::Mode;
use crate::diagnostics::Problem;
use crate::emit::Output;
use crate::formats::model::Model;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret};

pub(crate) fn load(path: &Path, bytes: Vec<u8>, unit: &mut Compilation) -> Option<Box<dyn Model>> {
    let (library, main) = read::read(path, &bytes, unit)?;
    lint::library(&library, main, unit);
    Some(Box::new(lower::lower(&library, main, unit)))
}

impl Model for Mode {
    fn lint(&self, unit: &mut Compilation) {
        lint::mode(self, unit);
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
