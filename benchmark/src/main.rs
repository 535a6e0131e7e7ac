//! Measures rubricate beside its peers, and refreshes `docs/performance.md`, which describes the method.

mod builds;
mod chart;
mod contender;
mod linear;
mod page;
mod peers;
mod spread;
mod textmate;
mod texts;

use std::path::{PathBuf, absolute};
use std::process::ExitCode;

use checks::catalog::{JEDIT_MODES, MC_SYNTAX, grammars_in};
use checks::subject::Subject;
use checks::{Result, project};
use clap::{Parser, ValueEnum};

use page::Page;

/// Measures rubricate beside logos, syntect and tree-sitter-highlight.
#[derive(Parser)]
struct Arguments {
    /// Texts to colour. Those ending in .cu and .spvasm are given to the peers too [default: two real
    /// texts and the dense sample]
    texts: Vec<PathBuf>,
    /// A grammar for those texts; imports are also sought among Debian's modes [default: the bundled CUDA and SPIR-V]
    #[arg(long, value_name = "FILE")]
    grammar: Vec<PathBuf>,
    /// What to measure
    #[arg(long, value_delimiter = ',', default_value = "throughput,footprint")]
    measure: Vec<Section>,
    /// For `spread`: a folder with cub-dense.cu and examples/
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// A folder of TextPad grammars to count among the real ones, beside Debian's jEdit and mc grammars
    #[arg(long, value_name = "DIR")]
    textpad: Option<PathBuf>,
    /// For `textmate`: the reference folder, which has VS Code's engine
    #[arg(long, value_name = "DIR")]
    reference: Option<PathBuf>,
    /// For `textmate`: a folder with real files of the fourteen languages; may be repeated
    #[arg(long, value_name = "DIR")]
    sources: Vec<PathBuf>,
    /// Takes only these real grammars: mc, jedit/php, 'jedit/p*'
    #[arg(long, value_name = "FILTER", value_delimiter = ',', conflicts_with = "write")]
    only: Vec<String>,
    /// Puts the results into docs/performance.md
    #[arg(long)]
    write: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// Tokens and HTML, beside the peers
    Throughput,
    /// Time to the first token, size and clean build time, beside the peers
    Footprint,
    /// Throughput of each of Debian's grammars that has example files
    Spread,
    /// Time on hostile lines, for each real grammar
    Linear,
    /// Time to generate each real grammar, and to build users' crates
    Builds,
    /// Speed and build time of published TextMate grammars, beside VS Code's engine
    Textmate,
}

fn main() -> ExitCode {
    match measure(&Arguments::parse()) {
        Ok(met) => ExitCode::from(u8::from(!met)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether every target was met.
fn measure(arguments: &Arguments) -> Result<bool> {
    let absolute_all = |paths: &[PathBuf]| paths.iter().map(absolute).collect::<Result<Vec<_>, _>>();
    let grammars = match &arguments.grammar[..] {
        [] => {
            ["cuda.xml", "cuda.syntax", "spirv.syn"].map(|name| project().join("grammars").join(name)).into()
        }
        given => absolute_all(given)?,
    };

    let mut page = Page::new(arguments.write);
    for section in &arguments.measure {
        match section {
            Section::Throughput => {
                let given = absolute_all(&arguments.texts)?;
                let texts = if given.is_empty() { texts::defaults()? } else { given };
                peers::throughput(&grammars, &texts, &mut page)?;
            }
            Section::Footprint => peers::footprint(&mut page)?,
            Section::Spread => {
                let corpus = arguments.corpus.as_ref().ok_or("`spread` needs --corpus")?;
                spread::measure(real_grammars(arguments)?, corpus, &mut page)?;
            }
            Section::Textmate => {
                let reference = arguments.reference.as_ref().ok_or("`textmate` needs --reference")?;
                textmate::measure(&absolute(reference)?, &arguments.sources, &mut page)?;
            }
            Section::Linear => linear::measure(real_grammars(arguments)?, &mut page)?,
            Section::Builds => builds::measure(&real_grammars(arguments)?, &grammars, &mut page)?,
        }
    }
    Ok(page.met_every_target())
}

fn real_grammars(arguments: &Arguments) -> Result<Vec<Subject>> {
    let mut subjects = grammars_in("jedit", JEDIT_MODES.as_ref())?;
    subjects.extend(grammars_in("mc", MC_SYNTAX.as_ref())?);
    subjects.extend(grammars_in("bundled", &project().join("grammars"))?);
    if let Some(folder) = &arguments.textpad {
        subjects.extend(grammars_in("textpad", &absolute(folder)?)?);
    }
    subjects.retain(|subject| subject.is_among(&arguments.only));
    if subjects.is_empty() { Err("--only names no grammar".into()) } else { Ok(subjects) }
}

/// Where programs and inputs are made.
fn scratch() -> PathBuf {
    project().join("benchmark/target/scratch")
}
