//! Midnight Commander's format.

use std::path::Path;

use crate::compilation::Compilation;
use crate::diagnostic::Problem;
use crate::model::Model;

pub(crate) fn load(path: &Path, _bytes: Vec<u8>, unit: &mut Compilation) -> Option<Box<dyn Model>> {
    unit.report(Problem::error(format!("`{}`: this format cannot be read yet", path.display())));
    None
}
