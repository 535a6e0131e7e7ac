//! `rubricate list`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ValueHint;
use rubricate::{LANGUAGES, Language};

use crate::failure::Result;
use crate::folders::{Folders, Origin};
use crate::languages::comes_before_folders;
use crate::wording::printable;

#[derive(clap::Args)]
pub struct Args {
    /// Also list the grammars of installed editors
    #[arg(short, long)]
    all: bool,

    /// Also list the grammars in this folder; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    search_dir: Vec<PathBuf>,
}

/// Each name is listed once, with the language that `--language` gives for it.
pub fn run(args: &Args) -> Result {
    let folders = Folders::new(&args.search_dir);
    let mut taken = HashSet::new();
    let mut grammars = Vec::new();
    let mut add = |origin, is_hidden_by: fn(&Language) -> bool| {
        for catalog in folders.catalogs(origin) {
            let mut entries: Vec<_> = catalog
                .entries()
                .iter()
                .map(|entry| (entry.name.to_lowercase(), entry.path.clone()))
                .collect();
            entries.retain(|(name, _)| {
                !LANGUAGES.by_name(name).is_some_and(is_hidden_by) && taken.insert(name.clone())
            });
            entries.sort();
            grammars.extend(entries);
        }
    };
    add(Origin::Named, comes_before_folders);
    if args.all {
        add(Origin::VsCode, |_| true);
        add(Origin::OlderEditors, |_| true);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for language in LANGUAGES.iter().filter(|language| !taken.contains(language.name())) {
        let mut line = format!("{:<12} {}", language.name(), language.file_globs().join(" "));
        if !language.aliases().is_empty() {
            line += &format!(" (also named {})", language.aliases().join(", "));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    for (name, path) in grammars {
        writeln!(out, "{:<12} {}", printable(name), printable(path))?;
    }
    Ok(out.flush()?)
}
