//! `rubricate list`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use grammar_compiler::internal::Catalog;
use rubricate::LANGUAGES;

use crate::args::List;
use crate::failure::Result;
use crate::folders;
use crate::wording::printable;

pub fn run(args: &List) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    for language in LANGUAGES.iter() {
        write!(out, "{:<12} {}", language.name(), language.file_globs().join(" "))?;
        match language.aliases() {
            [] => writeln!(out)?,
            aliases => writeln!(out, " (also named {})", aliases.join(", "))?,
        }
    }

    let mut paths = folders::named(&args.search_dir);
    if args.all {
        paths.extend(folders::installed());
    }
    // A name means the first language that has it.
    let mut taken = HashSet::new();
    for catalog in paths.iter().map(|path| Catalog::read(path)) {
        let mut entries: Vec<_> =
            catalog.entries().iter().map(|entry| (entry.name.to_lowercase(), &entry.path)).collect();
        entries.retain(|(name, _)| LANGUAGES.by_name(name).is_none() && taken.insert(name.clone()));
        entries.sort();
        for (name, path) in entries {
            writeln!(out, "{:<12} {}", printable(name), printable(path))?;
        }
    }
    Ok(out.flush()?)
}
