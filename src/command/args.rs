//! The options that several subcommands take. The comments on their fields are the help text.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use grammar_compiler::internal::Extensions;
use grammar_compiler::{Builder, Optimize, Warning};

use crate::folders;

/// Which language a text is in.
#[derive(Args)]
pub struct Choice {
    /// Use this language, as `rubricate list` names it; `text` is none
    #[arg(short, long, value_name = "NAME", conflicts_with = "grammar")]
    pub language: Option<String>,

    /// Use this grammar file, through the interpreter
    #[arg(short, long, value_name = "FILE")]
    pub grammar: Option<PathBuf>,

    /// Try the grammars of search folders and of VS Code before the bundled ones; so does RUBRICATE_PREFER_EDITOR=1
    #[arg(long)]
    pub prefer_editor: bool,

    #[command(flatten)]
    pub loading: Loading,
}

/// The Builder's options that can change colours.
#[derive(Args)]
pub struct Loading {
    /// Look for grammars, imports and themes in this folder too, or in the VS Code extensions in it; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub search_dir: Vec<PathBuf>,

    /// How many spans may be open at once in a grammar that nests without limit [default: 64]
    #[arg(long, value_name = "SPANS")]
    stack_depth: Option<usize>,

    /// Inject this grammar into a TextMate grammar, where its `injectionSelector` says; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    inject: Vec<PathBuf>,

    /// Follow a TextMate grammar's includes of these scopes only, as in `source.css,source.js`; '' follows none
    #[arg(long, value_name = "SCOPES", value_delimiter = ',')]
    follow: Option<Vec<String>>,

    /// How many bytes of captured text the open spans may keep [default: 64 for jEdit, 255 for TextMate]
    #[arg(long, value_name = "BYTES")]
    capture_bytes: Option<usize>,

    /// Count every character past ASCII as a letter with no case, so that no Unicode table is linked
    #[arg(long)]
    pub ascii_only: bool,
}

impl Loading {
    pub fn builder(&self) -> Builder {
        self.with_extensions(self.options())
    }

    /// Lets a builder include the grammars of the VS Code extensions in the search folders, which it reads now.
    pub fn with_extensions(&self, builder: Builder) -> Builder {
        folders::with_scopes(builder, [&Extensions::read(&self.search_dir)])
    }

    /// A builder that has the options, and for which no file has been read.
    pub fn options(&self) -> Builder {
        let builder = self.search_dir.iter().fold(Builder::new(), Builder::search_dir);
        let builder = self.inject.iter().fold(builder, Builder::inject);
        let builder = self.follow.iter().fold(builder, Builder::follow_only);
        let builder = builder.ascii_only(self.ascii_only);
        let builder = self.stack_depth.into_iter().fold(builder, Builder::stack_depth);
        self.capture_bytes.into_iter().fold(builder, Builder::capture_bytes)
    }

    /// A builder that runs no lints, for subcommands that only use a grammar.
    pub fn quiet_builder(&self) -> Builder {
        quiet(self.builder())
    }
}

pub fn quiet(builder: Builder) -> Builder {
    Warning::ALL.iter().copied().fold(builder, Builder::allow)
}

#[derive(Args)]
pub struct Tuning {
    /// What to tune the code for; the colours stay the same
    #[arg(long, value_name = "GOAL", default_value = "speed", value_parser = goal())]
    pub optimize: Optimize,
}

#[derive(Args)]
#[command(next_help_heading = "Warnings")]
pub struct Levels {
    /// Silence a warning
    #[arg(short = 'A', long, value_name = "WARNING", value_parser = warning(), hide_possible_values = true)]
    allow: Vec<Warning>,

    /// Make a warning an error
    #[arg(short = 'D', long, value_name = "WARNING", value_parser = warning())]
    deny: Vec<Warning>,

    /// Make every warning that is not silenced an error
    #[arg(long)]
    deny_warnings: bool,

    /// Also lint files that are merely imported
    #[arg(long)]
    lint_imports: bool,
}

impl Levels {
    pub fn apply(&self, builder: Builder) -> Builder {
        let builder = self.allow.iter().copied().fold(builder, Builder::allow);
        let builder = self.deny.iter().copied().fold(builder, Builder::deny);
        builder.deny_warnings(self.deny_warnings).lint_imports(self.lint_imports)
    }
}

/// The files named, or else standard input.
pub fn inputs(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(PathBuf::as_path).chain(files.is_empty().then_some(Path::new("-")))
}

fn warning() -> impl TypedValueParser<Value = Warning> {
    PossibleValuesParser::new(Warning::ALL.iter().map(|warning| warning.name()))
        .try_map(|name| Warning::from_name(&name).ok_or("no such warning"))
}

fn goal() -> impl TypedValueParser<Value = Optimize> {
    PossibleValuesParser::new(["speed", "size", "off"]).map(|name| match name.as_str() {
        "size" => Optimize::Size,
        "off" => Optimize::Off,
        _ => Optimize::Speed,
    })
}
