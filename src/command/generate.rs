//! `rubricate generate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grammar_compiler::{Builder, Kind, internal};

use crate::args::{Levels, Loading, Tuning};
use crate::bundled;
use crate::failure::{Failure, Result, diagnose};
use crate::syntax::load_one;

#[derive(clap::Args)]
pub struct Args {
    /// A grammar file, or the name of a bundled language
    #[arg(required_unless_present = "theme")]
    grammar: Option<PathBuf>,

    /// A VS Code theme that a TextMate grammar must be exact in; may be repeated. With no grammar, print its own code
    #[arg(long, value_name = "FILE")]
    theme: Vec<PathBuf>,

    /// Write to this file, and only if it would change
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write nothing, and exit with 1 if the output file is stale
    #[arg(long, requires = "output")]
    check: bool,

    /// The language's name [default: the grammar's file name, less its extension]
    #[arg(long)]
    name: Option<String>,

    /// Another name to find the language by
    #[arg(long, value_name = "NAME")]
    alias: Vec<String>,

    /// File names that the language claims, such as `*.{cu,cuh}`
    #[arg(long, value_name = "GLOB")]
    file_glob: Vec<String>,

    /// First lines that the language claims, such as `#!*lua*`
    #[arg(long, value_name = "GLOB")]
    first_line_glob: Vec<String>,

    /// Give all tokens of a style this kind, as in `brown=comment`
    #[arg(long, value_name = "STYLE=KIND", value_parser = style_and_kind)]
    kind: Vec<(String, Kind)>,

    #[command(flatten)]
    tuning: Tuning,

    #[command(flatten)]
    loading: Loading,

    #[command(flatten)]
    levels: Levels,
}

pub fn run(args: &Args) -> Result {
    let builder = args.levels.apply(args.loading.builder()).optimize(args.tuning.optimize);
    let builder = args.theme.iter().fold(builder, Builder::theme);
    match &args.grammar {
        Some(file) => grammar(file, builder, args),
        None => theme(&builder, args),
    }
}

fn theme(builder: &Builder, args: &Args) -> Result {
    let [theme] = &builder.load_themes()?[..] else {
        return Err(Failure::Message(
            "each theme needs a file of its own: give one --theme, or a grammar too".to_owned(),
        ));
    };
    theme.warnings().iter().for_each(diagnose);
    match &args.output {
        None => io::stdout().write_all(theme.generate().as_bytes())?,
        Some(path) if args.check => theme.check_generated(path)?,
        Some(output) => {
            refuse_to_overwrite(output, &args.theme, "theme")?;
            theme.generate_to(output)?;
        }
    }
    Ok(())
}

fn grammar(file: &Path, builder: Builder, args: &Args) -> Result {
    let (mut builder, path, own_name) = match bundled::named_by(file) {
        Some(language) => (bundled::with_sources(builder), bundled::path(language), language.name().into()),
        None => (builder, file.to_owned(), internal::grammar_name(file)),
    };
    let name = args.name.as_deref().unwrap_or(&own_name);
    builder = args.alias.iter().fold(builder, |builder, alias| builder.alias(name, alias));
    builder = args.file_glob.iter().fold(builder, |builder, glob| builder.file_glob(name, glob));
    builder = args.first_line_glob.iter().fold(builder, |builder, glob| builder.first_line_glob(name, glob));
    builder = args.kind.iter().fold(builder, |builder, (style, kind)| builder.kind(name, style, *kind));

    let grammar = load_one(&builder.grammar_as(name, &path))?;
    grammar.warnings().iter().for_each(diagnose);
    match &args.output {
        None => io::stdout().write_all(grammar.generate()?.as_bytes())?,
        Some(path) if args.check => grammar.check_generated(path)?,
        Some(output) => {
            refuse_to_overwrite(output, &[path], "grammar")?;
            refuse_to_overwrite(output, &args.theme, "theme")?;
            grammar.generate_to(output)?;
        }
    }
    Ok(())
}

fn refuse_to_overwrite(output: &Path, inputs: &[PathBuf], what: &str) -> Result {
    if output.is_file() && inputs.iter().any(|input| same_file::is_same_file(output, input).unwrap_or(false))
    {
        return Err(Failure::Message(format!("the output `{}` is the {what} itself", output.display())));
    }
    Ok(())
}

fn style_and_kind(argument: &str) -> std::result::Result<(String, Kind), String> {
    let (style, kind) = argument.rsplit_once('=').ok_or("it has no `=`")?;
    let kind = Kind::from_name(kind).ok_or_else(|| {
        format!("the kinds are {}", Kind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", "))
    })?;
    Ok((style.to_owned(), kind))
}
