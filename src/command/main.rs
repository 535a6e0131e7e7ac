//! The `rubricate` command.

mod args;
mod bundled;
mod check;
mod cli;
mod explain;
mod failure;
mod file_names;
mod folders;
mod generate;
mod highlight;
mod input;
mod inspect;
mod languages;
mod list;
mod manual;
mod markdown;
mod syntax;
mod test;
mod themes;
mod tokens;
mod vscode;
mod wording;

use std::process::ExitCode;

use cli::{Cli, Command};

fn main() -> ExitCode {
    let outcome = match Cli::read() {
        Command::Highlight(args) => highlight::run(&args),
        Command::Tokens(args) => tokens::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::List(args) => list::run(&args),
        Command::Themes(args) => themes::list(&args),
        Command::Check(args) => check::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Inspect(args) => inspect::run(&args),
        Command::Css(args) => themes::css(&args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    };
    outcome.map_or_else(failure::Failure::finish, |()| ExitCode::SUCCESS)
}
