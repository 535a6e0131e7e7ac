//! `rubricate test`: comparing samples with their snapshots.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grammar_compiler::internal::{self, Tally};
use grammar_compiler::{Grammar, SnapshotError, Snapshots};

use crate::args::Choice;
use crate::bundled;
use crate::failure::{Failure, Result, for_each};
use crate::input::{ByteOrderMark, Input};
use crate::languages::Finder;
use crate::syntax::Syntax;
use crate::wording::{count, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Samples, or folders of them; each one's snapshot is SAMPLE.snap
    #[arg(value_name = "SAMPLE", required = true)]
    samples: Vec<PathBuf>,

    /// Write the snapshots that are missing or differ
    #[arg(long)]
    update: bool,

    /// Also name the rules and keywords that no sample reaches
    #[arg(long)]
    coverage: bool,

    #[command(flatten)]
    choice: Choice,
}

impl Args {
    /// Whether these arguments cannot be meant as files to colour, the first of which is called `test`.
    pub fn is_clearly_a_test(&self) -> bool {
        self.update || self.coverage || self.choice.grammar.is_some()
    }
}

pub fn run(args: &Args) -> Result {
    let mut finder = Finder::new(&args.choice)?;
    let samples = internal::sample_files(&args.samples).map_err(report)?;
    let mut by_language = BTreeMap::new();
    let outcome = for_each(&samples, |sample| {
        let syntax = finder.for_input(sample, &mut Input::open(sample)?.decoded(ByteOrderMark::Drop))?;
        let (name, snapshots) = match syntax {
            Syntax::Compiled(language) => (language.name(), Snapshots::of_language(language)),
            Syntax::Interpreted(grammar) => (grammar.name(), Snapshots::of_grammar(grammar)),
            Syntax::Plain => {
                let sample = sample.display();
                return Err(Failure::Message(format!(
                    "no language claims `{sample}`: give --language or --grammar"
                )));
            }
        };
        by_language.entry(name).or_insert((syntax, Vec::new())).1.push(sample.as_path());
        snapshots.update(args.update).check([sample]).map_err(report)
    });
    if outcome.is_ok() {
        writeln!(io::stdout(), "{} up to date", count(samples.len(), "snapshot"))?;
    }
    for (syntax, samples) in by_language.into_values().filter(|_| args.coverage) {
        match syntax {
            Syntax::Compiled(language) => {
                print_coverage(&bundled::load(language, args.choice.loading.quiet_builder())?, &samples)?;
            }
            Syntax::Interpreted(grammar) => print_coverage(grammar, &samples)?,
            Syntax::Plain => {}
        }
    }
    outcome
}

/// Prints the error's diff, and returns the rest of it.
fn report(error: SnapshotError) -> Failure {
    // A reader that has left must not turn a failed test into a success.
    let _ = io::stdout().write_all(error.diff().as_bytes());
    Failure::Message(error.causes().join("; "))
}

fn print_coverage(grammar: &Grammar, samples: &[&Path]) -> Result {
    let [rules, keywords] = internal::coverage(grammar, samples).map_err(report)?;
    let share = |tally: &Tally, noun| {
        format!("{} of {}", tally.total - tally.unreached.len(), count(tally.total, noun))
    };
    let mut out = io::stdout().lock();
    let name = printable(grammar.name());
    writeln!(
        out,
        "\nThe samples of {name} reach {} and {}.",
        share(&rules, "rule"),
        share(&keywords, "keyword")
    )?;
    for (tally, title) in [(rules, "Rules"), (keywords, "Keywords")] {
        if !tally.unreached.is_empty() {
            writeln!(out, "\n{title} that no sample reaches:")?;
        }
        for quote in tally.unreached {
            writeln!(out, "  {}: {}", quote.location, printable(quote.text))?;
        }
    }
    Ok(())
}
