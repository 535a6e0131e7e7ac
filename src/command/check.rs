//! `rubricate check`.

use std::collections::HashSet;

use grammar_compiler::{Builder, Diagnostic};

use crate::args::Check;
use crate::failure::{Failure, Result, diagnose};

pub fn run(args: &Check) -> Result {
    let builder = args.levels.apply(args.loading.builder());
    let mut outcome = Ok(());
    // Several grammars may import one faulty file.
    let mut seen = HashSet::new();
    for path in &args.grammars {
        let found = match path.is_dir().then(|| grammar_compiler::internal::grammar_files(path)) {
            None => vec![builder.clone().grammar(path)],
            // Each alone, since `a.xml` and `a.syntax` need not go into one crate.
            Some(Ok(files)) => files.iter().map(|file| builder.clone().grammar(file)).collect(),
            Some(Err(_)) => vec![builder.clone().grammar_dir(path)],
        };
        for diagnostic in found.iter().flat_map(diagnostics) {
            if seen.insert(diagnostic.to_string()) {
                diagnose(&diagnostic);
            }
            if diagnostic.is_error() {
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

/// All that a build would report, which includes the limits on generated code.
fn diagnostics(builder: &Builder) -> Vec<Diagnostic> {
    let grammars = match builder.load() {
        Ok(grammars) => grammars,
        Err(error) => return error.diagnostics().to_vec(),
    };
    let mut found = Vec::new();
    for grammar in grammars {
        found.extend_from_slice(grammar.warnings());
        found.extend(grammar.generate().err().iter().flat_map(|error| error.diagnostics().to_vec()));
    }
    found
}
