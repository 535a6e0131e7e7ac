//! `rubricate generate`.

use std::io::{self, Write};

use crate::args::Generate;
use crate::failure::{Failure, Result, diagnose};
use crate::syntax::load_one;

pub fn run(args: &Generate) -> Result {
    let stem = || args.grammar.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = &args.name.clone().unwrap_or_else(stem);
    let mut builder = args.levels.apply(args.loading.builder()).optimize(args.tuning.optimize);
    builder = args.alias.iter().fold(builder, |builder, alias| builder.alias(name, alias));
    builder = args.file_glob.iter().fold(builder, |builder, glob| builder.file_glob(name, glob));
    builder = args.first_line_glob.iter().fold(builder, |builder, glob| builder.first_line_glob(name, glob));
    builder = args.kind.iter().fold(builder, |builder, (style, kind)| builder.kind(name, style, *kind));

    let grammar = load_one(&builder.grammar_as(name, &args.grammar))?;
    grammar.warnings().iter().for_each(diagnose);
    match &args.output {
        None => io::stdout().write_all(grammar.generate()?.as_bytes())?,
        Some(path) if args.check => grammar.check_generated(path)?,
        Some(path) if path.canonicalize().ok() == args.grammar.canonicalize().ok() => {
            return Err(Failure::Message(format!("the output `{}` is the grammar itself", path.display())));
        }
        Some(path) => grammar.generate_to(path)?,
    }
    Ok(())
}
