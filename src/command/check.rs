//! `rubricate check`.

use std::collections::HashSet;
use std::path::PathBuf;

use grammar_compiler::{Builder, Diagnostic};

use crate::args::{Levels, Loading};
use crate::failure::{Failure, Result, diagnose};

#[derive(clap::Args)]
pub struct Args {
    /// Grammar files, or folders of them
    #[arg(value_name = "GRAMMAR", required = true)]
    grammars: Vec<PathBuf>,

    /// Also check the TextMate grammars in a folder
    #[arg(long)]
    textmate_in_dirs: bool,

    #[command(flatten)]
    loading: Loading,

    #[command(flatten)]
    levels: Levels,
}

pub fn run(args: &Args) -> Result {
    let builder = args.levels.apply(args.loading.builder());
    let mut outcome = Ok(());
    // Several grammars may import one faulty file.
    let mut seen = HashSet::new();
    for path in &args.grammars {
        let found = match path
            .is_dir()
            .then(|| grammar_compiler::internal::grammar_files(path, args.textmate_in_dirs))
        {
            None => vec![builder.clone().grammar(path)],
            // One builder for each, since a single builder would refuse `a.xml` beside `a.syntax`.
            Some(Ok(files)) => files.iter().map(|file| builder.clone().grammar(file)).collect(),
            Some(Err(_)) => vec![builder.clone().textmate_in_dirs(args.textmate_in_dirs).grammar_dir(path)],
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
