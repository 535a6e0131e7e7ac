//! Builds the programs that are timed, and times them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use checks::catalog::JEDIT_MODES;
use checks::programs::{ProgramBuilder, run};
use checks::subject::Subject;
use checks::{Result, cores, in_parallel, project, write};
use grammar_compiler::Optimize;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::scratch;

pub const MEGABYTE: usize = 1_000_000;

/// One of the crates in `contenders/`.
#[derive(Clone, Copy)]
pub enum Contender<'a> {
    Rubricate(&'a [PathBuf]),
    LogosCuda,
    LogosSpirv,
    Syntaxmate,
    Syntect,
    TreeSitter,
}

impl Contender<'_> {
    fn package(self) -> &'static str {
        match self {
            Self::Rubricate(_) => "with-rubricate",
            Self::LogosCuda | Self::LogosSpirv => "with-logos",
            Self::Syntaxmate => "with-syntaxmate",
            Self::Syntect => "with-syntect",
            Self::TreeSitter => "with-tree-sitter",
        }
    }

    fn target_dir(self) -> PathBuf {
        scratch().join(self.package())
    }

    /// A release build, with its own target folder.
    pub fn cargo(self) -> Command {
        let mut cargo = cargo_build(&project().join("benchmark"));
        cargo.args(["--release", "-p", self.package(), "--target-dir"]).arg(self.target_dir());
        match self {
            Self::Rubricate(grammars) => cargo
                .env("BENCHMARK_GRAMMARS", env::join_paths(grammars).unwrap_or_default())
                .env("BENCHMARK_SEARCH_DIR", JEDIT_MODES),
            Self::LogosSpirv => cargo.arg("--features=spirv"),
            _ => &mut cargo,
        };
        cargo
    }

    /// Builds the program, and keeps a copy that the next build does not replace.
    pub fn build(self, name: &str) -> Result<Program> {
        run(&mut self.cargo())?;
        let copy = scratch().join(format!("{name}.program"));
        fs::copy(self.target_dir().join("release").join(self.package()), &copy)?;
        Ok(Program(copy))
    }

    /// Builds it with nothing built before, but everything downloaded.
    pub fn build_clean(self) -> Result<Cost> {
        run(Command::new("cargo").args(["fetch", "--locked"]).current_dir(project().join("benchmark")))?;
        remove(&self.target_dir())?;
        Cost::of(&mut self.cargo())
    }
}

pub fn cargo_build(folder: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--locked"]).current_dir(folder);
    cargo
}

pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// An optimised program for each grammar, built on all cores and kept for the next run.
pub fn programs_of(subjects: &[Subject]) -> Result<Vec<Program>> {
    let builder = ProgramBuilder::new(
        &scratch().join("real"),
        &project().join("benchmark/driver"),
        &["-Copt-level=3"],
    )?;
    let build = |subject: &Subject| -> Result<_> {
        let code = subject.load(Optimize::Speed)?.generate()?;
        Ok(Program(builder.build(&subject.id, &[("speed".to_owned(), code)])?))
    };
    eprintln!("building {} programs", subjects.len());
    in_parallel(cores(), subjects.iter().collect(), build).into_iter().collect()
}

/// A program with the stopwatch's command line.
pub struct Program(pub PathBuf);

impl Program {
    pub fn command(&self, action: &str, seconds: f64, files: &[PathBuf]) -> Command {
        let mut command = Command::new(&self.0);
        command.args([action, &seconds.to_string()]).args(files);
        command
    }

    /// For each file, the best time in seconds and the action's result.
    pub fn time(&self, action: &str, seconds: f64, files: &[PathBuf]) -> Result<Vec<(f64, usize)>> {
        times(&mut self.command(action, seconds, files))
    }

    /// In MB/s.
    pub fn speed(&self, action: &str, seconds: f64, file: &Path) -> Result<f64> {
        speed(self.command(action, seconds, &[]), file)
    }
}

fn times(command: &mut Command) -> Result<Vec<(f64, usize)>> {
    let parse = |line: &str| {
        let (time, result) = line.split_once(' ').ok_or("a time and a result")?;
        Ok((time.parse()?, result.parse()?))
    };
    run(command)?.lines().map(parse).collect()
}

/// The speed in MB/s of a [`Program::command`] that has been given no file yet.
pub fn speed(mut command: Command, file: &Path) -> Result<f64> {
    let best = times(command.arg(file))?[0].0;
    Ok(fs::metadata(file)?.len() as f64 / MEGABYTE as f64 / best)
}

/// Writes a file of whole copies of a text, at least 1 MB long.
pub fn repeated(name: &str, text: &[u8]) -> Result<PathBuf> {
    let path = scratch().join("texts").join(name);
    write(&path, text.repeat(MEGABYTE.div_ceil(text.len().max(1))))?;
    Ok(path)
}

/// What a command took, in seconds.
#[derive(Clone, Copy)]
pub struct Cost {
    pub elapsed: f64,
    pub processor: f64,
}

impl Cost {
    /// No other child of this process may end meanwhile.
    pub fn of(command: &mut Command) -> Result<Self> {
        let used = || {
            let usage = getrusage(UsageWho::RUSAGE_CHILDREN);
            usage.map(|usage| (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
        };
        let (before, began) = (used()?, Instant::now());
        run(command)?;
        Ok(Self { elapsed: began.elapsed().as_secs_f64(), processor: used()? - before })
    }

    /// The least of several runs, which is the least disturbed.
    pub fn best_of(runs: usize, command: &mut Command) -> Result<Self> {
        (1..runs).try_fold(Self::of(command)?, |best, _| {
            let next = Self::of(command)?;
            Ok(Self {
                elapsed: best.elapsed.min(next.elapsed),
                processor: best.processor.min(next.processor),
            })
        })
    }
}
