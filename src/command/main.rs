//! The `rubricate` command.

mod args;
mod check;
mod failure;
mod generate;
mod input;
mod syntax;
mod tokens;

use std::process::ExitCode;

use args::{Cli, Command};

fn main() -> ExitCode {
    let outcome = match Cli::read().command {
        Command::Tokens(args) => tokens::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Generate(args) => generate::run(&args),
    };
    outcome.map_or_else(failure::Failure::finish, |()| ExitCode::SUCCESS)
}
