//! The command line. The comments on its items are the help text.

use std::env;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;
use grammar_compiler::{Builder, Kind, Optimize, Warning};

use crate::wording::printable;

const ENVIRONMENT: &str = "\
A file's language is chosen by its name, then by its first line. Failing the bundled languages, grammars are \
sought in each --search-dir, in the folders of RUBRICATE_PATH, and in an installed jEdit or Midnight Commander.";

/// Colours source code, and compiles editors' syntax definitions to Rust
#[derive(Parser)]
#[command(version, max_term_width = 110, args_conflicts_with_subcommands = true, after_help = ENVIRONMENT)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    highlight: Highlight,
}

impl Cli {
    /// Exits if the arguments are wrong, or ask for help.
    pub fn read() -> Command {
        let cli = Self::try_parse().unwrap_or_else(|error| {
            // The message quotes an argument, which may be a file name full of escapes.
            Self::try_parse_from(env::args_os().map(printable)).err().unwrap_or(error).exit()
        });
        cli.command.unwrap_or(Command::Highlight(cli.highlight))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Colour files or standard input; this is the default
    #[command(after_help = ENVIRONMENT)]
    Highlight(Highlight),
    /// Print each run of one style as START, END and STYLE, with tabs between
    Tokens(Tokens),
    /// Say which rule of which grammar coloured a place in a file
    Explain(Explain),
    /// List the languages, with their other names and the files that they claim
    List(List),
    /// Print what is wrong with grammars
    Check(Check),
    /// Print the Rust that a build script would generate from a grammar
    Generate(Generate),
    /// Show a grammar's contexts, rules, tables and costs
    Inspect(Inspect),
    /// Print a theme's style sheet, for HTML output
    Css(Colours),
    /// Print a shell's completion script
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Args)]
pub struct Highlight {
    /// Files to colour; `-` or none means standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub choice: Choice,

    /// What to print [default: ansi]
    #[arg(short, long)]
    pub format: Option<Format>,

    /// When to colour ANSI output; `auto` colours on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    /// How many colours the terminal has [default: from COLORTERM and TERM]
    #[arg(long, value_name = "DEPTH")]
    pub color_depth: Option<Depth>,

    #[command(flatten)]
    pub colours: Colours,

    /// Number the lines
    #[arg(short = 'n', long)]
    pub line_numbers: bool,

    /// Print a whole HTML page, with its style sheet
    #[arg(long)]
    pub page: bool,

    /// Print HTML with inline styles, which needs no style sheet
    #[arg(long)]
    pub inline_styles: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Ansi,
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "256")]
    Palette,
    #[value(alias = "24bit")]
    Truecolor,
}

#[derive(Args)]
pub struct Colours {
    /// The colours; `terminal` has the terminal's own, and `grammar` those of a Midnight Commander grammar
    /// [default: terminal, or light for HTML]
    #[arg(short, long, env = "RUBRICATE_THEME", hide_env_values = true)]
    pub theme: Option<ThemeName>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ThemeName {
    Dark,
    Light,
    Terminal,
    Grammar,
}

#[derive(Args)]
pub struct Explain {
    /// Lines and columns count from 1, and columns in characters
    #[arg(value_name = "FILE:LINE:COLUMN", value_parser = place, value_hint = ValueHint::FilePath)]
    pub place: Place,

    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Clone)]
pub struct Place {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
}

#[derive(Args)]
pub struct List {
    /// Also list the grammars of an installed jEdit or Midnight Commander
    #[arg(short, long)]
    pub all: bool,

    /// Also list the grammars in this folder; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub search_dir: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Inspect {
    /// A grammar file, or the name of a bundled language
    pub grammar: PathBuf,

    /// What to print; `dot` is for Graphviz
    #[arg(short, long, default_value = "text")]
    pub format: Report,

    #[command(flatten)]
    pub tuning: Tuning,

    #[command(flatten)]
    pub loading: Loading,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Report {
    Text,
    Json,
    #[value(alias = "graphviz")]
    Dot,
}

#[derive(Args)]
pub struct Tokens {
    /// Files to read; `-` or none means standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print kinds, such as `comment.doc`, in place of the grammar's own styles
    #[arg(long)]
    pub kinds: bool,

    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args)]
pub struct Check {
    /// Grammar files, or folders of them
    #[arg(value_name = "GRAMMAR", required = true)]
    pub grammars: Vec<PathBuf>,

    #[command(flatten)]
    pub loading: Loading,

    #[command(flatten)]
    pub levels: Levels,
}

#[derive(Args)]
pub struct Generate {
    /// A grammar file: .xml for jEdit, .syntax for Midnight Commander, .syn for TextPad
    pub grammar: PathBuf,

    /// Write to this file, and only if it would change
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Write nothing, and exit with 1 if the output file is stale
    #[arg(long, requires = "output")]
    pub check: bool,

    /// The language's name [default: the grammar's file name, less its extension]
    #[arg(long)]
    pub name: Option<String>,

    /// Another name to find the language by
    #[arg(long, value_name = "NAME")]
    pub alias: Vec<String>,

    /// File names that the language claims, such as `*.{cu,cuh}`
    #[arg(long, value_name = "GLOB")]
    pub file_glob: Vec<String>,

    /// First lines that the language claims, such as `#!*lua*`
    #[arg(long, value_name = "GLOB")]
    pub first_line_glob: Vec<String>,

    /// Give all tokens of a style this kind, as in `brown=comment`
    #[arg(long, value_name = "STYLE=KIND", value_parser = style_and_kind)]
    pub kind: Vec<(String, Kind)>,

    #[command(flatten)]
    pub tuning: Tuning,

    #[command(flatten)]
    pub loading: Loading,

    #[command(flatten)]
    pub levels: Levels,
}

/// Which language a text is in.
#[derive(Args)]
pub struct Choice {
    /// Use this language, as `rubricate list` names it; `text` is none
    #[arg(short, long, value_name = "NAME", conflicts_with = "grammar")]
    pub language: Option<String>,

    /// Use this grammar file, through the interpreter
    #[arg(short, long, value_name = "FILE")]
    pub grammar: Option<PathBuf>,

    #[command(flatten)]
    pub loading: Loading,
}

/// The Builder's options that can change colours.
#[derive(Args)]
pub struct Loading {
    /// Seek grammars and their imports in this folder too; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub search_dir: Vec<PathBuf>,

    /// How many spans may be open at once in a jEdit grammar that nests without limit [default: 64]
    #[arg(long, value_name = "SPANS")]
    stack_depth: Option<usize>,

    /// How many bytes of captured text a jEdit grammar's ENDs may keep [default: 64]
    #[arg(long, value_name = "BYTES")]
    capture_bytes: Option<usize>,
}

impl Loading {
    pub fn builder(&self) -> Builder {
        let builder = self.search_dir.iter().fold(Builder::new(), Builder::search_dir);
        let builder = self.stack_depth.into_iter().fold(builder, Builder::stack_depth);
        self.capture_bytes.into_iter().fold(builder, Builder::capture_bytes)
    }

    /// For using a grammar, as opposed to working on it: it spends no time on warnings.
    pub fn quiet_builder(&self) -> Builder {
        Warning::ALL.iter().copied().fold(self.builder(), Builder::allow)
    }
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

fn style_and_kind(argument: &str) -> Result<(String, Kind), String> {
    let (style, kind) = argument.rsplit_once('=').ok_or("it has no `=`")?;
    let kind = Kind::from_name(kind).ok_or_else(|| {
        format!("the kinds are {}", Kind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", "))
    })?;
    Ok((style.to_owned(), kind))
}

fn place(argument: &str) -> Result<Place, &'static str> {
    let number =
        |text: &str| text.parse().ok().filter(|&number| number > 0).ok_or("lines and columns count from 1");
    let [column, line, file] = argument.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err("give a line and a column too, as in `main.c:12:5`");
    };
    Ok(Place { file: file.into(), line: number(line)?, column: number(column)? })
}
