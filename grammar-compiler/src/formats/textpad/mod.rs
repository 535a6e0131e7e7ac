//! TextPad's format: a list of settings and keywords, scanned by taking the longest candidate.

mod emit;
mod interpret;
mod keys;
mod lint;
mod lower;
mod outline;
mod read;
mod sample;
mod syntax;
mod vocabulary;

use std::path::Path;

use self::syntax::Syntax;
use crate::diagnostics::Problem;
use crate::emit::Output;
use crate::formats::model::Model;
use crate::model::outline::Outline;
use crate::model::{Compilation, Interpret};

pub(crate) fn load(path: &Path, bytes: Vec<u8>, compilation: &mut Compilation) -> Option<Box<dyn Model>> {
    let document = read::document(path, &bytes, compilation)?;
    Some(Box::new(lower::syntax(document, compilation)))
}

impl Model for Syntax {
    fn lint(&self, compilation: &mut Compilation) {
        lint::check(self, compilation);
    }

    fn emit(&self, out: &mut Output) -> Result<(), Problem> {
        emit::scanner(self, out)
    }

    fn interpreter(&self) -> Box<dyn Interpret + '_> {
        Box::new(interpret::Machine::new(self))
    }

    fn outline(&self) -> Outline {
        outline::of(self)
    }

    fn sample(&self, random: &mut dyn FnMut(usize) -> usize, text: &mut Vec<u8>) {
        sample::append(self, random, text);
    }
}
