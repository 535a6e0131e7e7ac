//! The command line. The comments on its items are the help text. Each subcommand's options are in its module.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::wording::printable;
use crate::{check, explain, generate, highlight, inspect, list, test, themes, tokens};

const ENVIRONMENT: &str = "\
A file's language is chosen by its name, then by its first line. Besides the bundled languages, there are \
the grammars in each --search-dir, in the folders of RUBRICATE_PATH, and in installed editors.";

/// Subcommands that must not hide a file of the same name, because scripts colour such files with `rubricate NAME`.
const ALSO_FILE_NAMES: [&str; 2] = ["test", "themes"];

/// Colours source code, and compiles editors' syntax definitions to Rust
#[derive(Parser)]
#[command(version, max_term_width = 110, after_help = ENVIRONMENT)]
// The last of a repeated option wins, so that a shell alias can be overridden.
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    highlight: highlight::Args,
}

impl Cli {
    /// Reads the arguments, and exits if they are wrong or ask for help.
    pub fn read() -> Command {
        let mut arguments: Vec<_> = env::args_os().collect();
        if starts_with_a_file(&arguments) {
            arguments.insert(1, "highlight".into());
        }
        let cli = Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            // The message quotes an argument, which may be a file name full of escape sequences.
            Self::try_parse_from(arguments.iter().map(printable)).err().unwrap_or(error).exit()
        });
        cli.command.unwrap_or(Command::Highlight(cli.highlight))
    }
}

/// Whether the first argument is one of [`ALSO_FILE_NAMES`] and is meant as the file of that name.
fn starts_with_a_file(arguments: &[OsString]) -> bool {
    let is_file = |name: &OsString| Path::new(name).metadata().is_ok_and(|metadata| !metadata.is_dir());
    if !arguments
        .get(1)
        .is_some_and(|first| ALSO_FILE_NAMES.iter().any(|name| first == name) && is_file(first))
    {
        return false;
    }
    match Cli::try_parse_from(arguments) {
        Ok(Cli { command: Some(Command::Test(args)), .. }) => !args.is_clearly_a_test(),
        _ => true,
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Colour files or standard input; this is the default
    #[command(after_help = ENVIRONMENT)]
    Highlight(highlight::Args),
    /// Print each run of one style as START, END and STYLE, with tabs between
    Tokens(tokens::Args),
    /// Say which rule of which grammar coloured a place in a file
    Explain(explain::Args),
    /// List the languages, with their other names and the files that they claim
    List(list::Args),
    /// List the themes, with a sample of each on a terminal
    Themes(themes::ListArgs),
    /// Print what is wrong with grammars
    Check(check::Args),
    /// Compare the colours of samples with the snapshots beside them
    Test(test::Args),
    /// Print the Rust that a build script would generate from a grammar
    Generate(generate::Args),
    /// Show a grammar's contexts, rules, tables and costs
    Inspect(inspect::Args),
    /// Print a theme's style sheet, for HTML output
    Css(themes::CssArgs),
    /// Print a shell's completion script
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page, in roff
    Man,
}
