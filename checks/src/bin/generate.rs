//! Does for one grammar what a build script would, in a process that can be measured and limited.
//!
//! Exits with 0 if the grammar compiles, and with 1 and the diagnostics if it is refused.

use std::env;
use std::process::ExitCode;

use grammar_compiler::Builder;

fn main() -> ExitCode {
    let [_, grammar, out_dir] = &env::args_os().collect::<Vec<_>>()[..] else {
        eprintln!("usage: generate GRAMMAR OUT_DIR");
        return ExitCode::from(2);
    };
    match Builder::new().grammar(grammar).out_dir(out_dir).compile() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
