//! jEdit's format.
//!
//! `read` turns a mode's XML, and that of the modes it names, into a `library` of definitions, where `imports`
//! copies rules from set to set. `lower` keeps what can be reached from MAIN as a `mode`, which `lint`,
//! `interpret` and `emit` work on.

mod alphabet;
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
mod reloaded_sets;
mod sample;
mod style;

use std::path::Path;

use self::mode::Mode;
use crate::diagnostics::Problem;
use crate::emit::Output;
use crate::formats::model::Model;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret};

pub(crate) fn load(path: &Path, bytes: Vec<u8>, compilation: &mut Compilation) -> Option<Box<dyn Model>> {
    let (library, main) = read::read(path, &bytes, compilation)?;
    lint::library(&library, main, compilation);
    Some(Box::new(lower::lower(&library, main, compilation)))
}

impl Model for Mode {
    fn lint(&self, compilation: &mut Compilation) {
        lint::mode(self, compilation);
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
