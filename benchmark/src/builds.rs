//! What the compiler adds to a build.

use std::path::{Path, PathBuf};
use std::process::Command;

use checks::catalog::JEDIT_MODES;
use checks::programs::run;
use checks::subject::{Format, Subject};
use checks::{Result, file_name, project, write};

use crate::contender::{Contender, Cost, cargo_build, remove};
use crate::page::{Page, Target, number, table};
use crate::scratch;

/// As many as the largest real grammar has, which is jEdit's `tpl` with its imports.
const KEYWORDS: usize = 15_650;

pub fn measure(real: &[Subject], grammars: &[PathBuf], page: &mut Page) -> Result<()> {
    let target_dir = scratch().join("compiler");
    let build = |arguments: &[&str]| {
        let mut cargo = cargo_build(project());
        // As Cargo builds a build dependency.
        cargo.args(arguments).arg("--target-dir").arg(&target_dir).env("CARGO_PROFILE_DEV_DEBUG", "false");
        Cost::of(cargo.env("CARGO_INCREMENTAL", "0"))
    };
    remove(&target_dir)?;
    let clean = build(&["-p", "grammar-compiler"])?;
    build(&["-p", "checks", "--bin", "generate"])?;
    let generate = |runs, grammar: &Path| {
        let mut command = Command::new(target_dir.join("debug/generate"));
        Cost::best_of(runs, command.arg(grammar).arg(scratch().join("generated"))).map(|cost| cost.processor)
    };

    let mut times = real.iter().map(|it| Ok((generate(1, &it.path)?, &it.id))).collect::<Result<Vec<_>>>()?;
    times.sort_by(|left, right| right.0.total_cmp(&left.0));
    let rows = times.iter().map(|(seconds, id)| vec![format!("`{id}`"), number(*seconds)]);
    write(&scratch().join("generation.md"), table(&["Grammar", "Seconds"], rows))?;

    let names: Vec<String> = grammars.iter().map(|path| format!("`{}`", file_name(path))).collect();
    let php = [Path::new(JEDIT_MODES).join("php.xml")];
    let mut figures = vec![
        (
            "Clean build of `grammar-compiler` and its dependencies, s".into(),
            clean.elapsed,
            Target::AtMost(40.0),
        ),
        (
            format!("Release build of a crate with {}, s", names.join(", ")),
            rebuild(grammars)?,
            Target::AtMost(8.0),
        ),
        ("Release build of a crate with jEdit's `php`, s".into(), rebuild(&php)?, Target::AtMost(30.0)),
        (format!("Generating the slowest grammar, `{}`, s", times[0].1), times[0].0, Target::AtMost(3.0)),
    ];
    for format in [Format::Jedit, Format::Mc, Format::TextPad] {
        let growth = generate(2, &wordy(format, KEYWORDS * 10)?)? / generate(3, &wordy(format, KEYWORDS)?)?;
        let what =
            format!("Growth in generating a `.{}` with ten times {KEYWORDS} keywords", format.extension());
        figures.push((what, growth, Target::AtMost(15.0)));
    }
    let median = number(times[times.len() / 2].0 * 1e3);
    let note = format!("The median of {} real grammars is generated in {median} ms.\n", times.len());
    let targets = page.targets(&figures);
    page.section("builds", &[note, targets])
}

/// Processor time to generate and compile the grammars, with the dependencies already built.
fn rebuild(grammars: &[PathBuf]) -> Result<f64> {
    run(&mut Contender::Rubricate(&[project().join("grammars/ini.xml")]).cargo())?;
    Ok(Cost::of(&mut Contender::Rubricate(grammars).cargo())?.processor)
}

/// Writes a grammar of so many different words.
fn wordy(format: Format, count: usize) -> Result<PathBuf> {
    let (start, entry, end) = match format {
        Format::Jedit => {
            ("<MODE><RULES><KEYWORDS>\n", "<KEYWORD1>@</KEYWORD1>\n", "</KEYWORDS></RULES></MODE>\n")
        }
        Format::Mc => ("context default\n", "keyword whole @ yellow\n", ""),
        Format::TextPad => ("C=1\n[Keywords 1]\n", "@\n", ""),
        Format::TextMate => return Err("a TextMate grammar has no table of keywords".into()),
    };
    let syllables =
        ["get", "array", "str", "x", "open_", "Sub", "to", "image", "db_", "len", "Path", "is", "n"];
    let word = |mut number: usize| {
        let mut word = String::new();
        while number > 0 {
            word += syllables[number % syllables.len()];
            number /= syllables.len();
        }
        entry.replace('@', &word)
    };
    // A stride gives the two grammars words of the same lengths.
    let words: String = (1..=count).map(|index| word(index * (KEYWORDS * 10 / count))).collect();
    let path = scratch().join("wordy").with_extension(format.extension());
    write(&path, [start, &words, end].concat())?;
    Ok(path)
}
