//! Compares the colours of VS Code themes with those of the editor's engine. See `docs/testing.md`.

mod decode;
#[allow(dead_code, reason = "rustc builds it into each generated program; it is here for the lints")]
mod driver;
mod oracle;
mod runs;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, absolute};
use std::process::ExitCode;

use checks::programs::{ProgramBuilder, run};
use checks::{Result, cores, file_name, in_parallel, list, project, read};
use clap::Parser;
use grammar_compiler::internal::written_foreground;
use grammar_compiler::{Builder, LoadedTheme};
use highlight_runtime::Color;

use oracle::Oracle;
use runs::Shown;

/// The themes that are compiled. Between them they have parent selectors, `>`, backgrounds and every font style.
const COMPILED_THEMES: [&str; 6] =
    ["dark-plus", "github-light", "one-dark-pro", "dracula", "catppuccin-mocha", "night-owl"];
/// How many published themes are sure to fit in one builder.
const THEMES_AT_ONCE: usize = 9;

/// Compares the colours of VS Code themes with those of the editor's engine.
#[derive(Parser)]
struct Arguments {
    /// The reference folder, with cases/, corpus/ and oracles/
    reference: PathBuf,
    /// Interprets only every Nth published theme
    #[arg(long, value_name = "N", default_value = "1")]
    theme_every: NonZeroUsize,
    /// Interprets only every Nth sample
    #[arg(long, value_name = "N", default_value = "1")]
    sample_every: NonZeroUsize,
    /// Compiles this published grammar, and renders the files of this folder with it; may be repeated
    #[arg(long, num_args = 2, value_names = ["GRAMMAR", "DIR"])]
    compile: Vec<PathBuf>,
    /// How many grammars to check at once
    #[arg(short, long, value_name = "N", default_value_t = cores())]
    jobs: usize,
}

/// A text, and the grammar to colour it with.
struct Job {
    grammar: PathBuf,
    input: PathBuf,
}

/// The bytes that were compared, or where the first difference is.
type Outcome = Result<usize>;

fn main() -> ExitCode {
    match check(&Arguments::parse()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn check(arguments: &Arguments) -> Result<bool> {
    let (reference, work) = (absolute(&arguments.reference)?, project().join("target/theme-conformance"));
    let oracle = Oracle::new(&reference, &work)?;
    let mut passed = report("cases, interpreted", cases(&reference)?);
    passed &= report("samples, interpreted", samples(arguments, &reference, &oracle)?);
    for [grammar, folder] in arguments.compile.as_chunks().0 {
        let outcomes = compiled(&oracle.grammar(grammar), &absolute(folder)?, &oracle, &work)?;
        passed &= report(&format!("{}, generated and rendered", grammar.display()), outcomes);
    }
    Ok(passed)
}

fn report(title: &str, outcomes: Vec<Outcome>) -> bool {
    let failures: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    failures.iter().take(20).for_each(|failure| println!("{failure}"));
    let bytes: usize = outcomes.iter().flatten().sum();
    println!(
        "{title}: {} comparisons agree on {bytes} bytes, and {} differ",
        outcomes.len() - failures.len(),
        failures.len()
    );
    failures.is_empty() && !outcomes.is_empty()
}

fn cases(reference: &Path) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    for case in
        list(&reference.join("cases/textmate"))?.into_iter().filter(|case| case.join("theme.json").is_file())
    {
        let job = Job { grammar: case.join("grammar.json"), input: case.join("input.txt") };
        let expected = |_: &Path| Ok(String::from_utf8(read(&case.join("expected.tsv"))?)?);
        outcomes.extend(interpreted(&job, &[case.join("theme.json")], expected)?);
    }
    Ok(outcomes)
}

fn samples(arguments: &Arguments, reference: &Path, oracle: &Oracle) -> Result<Vec<Outcome>> {
    let inputs = list(&reference.join("corpus/textmate-samples"))?.into_iter();
    let inputs = inputs.filter(|path| path.extension().is_some_and(|extension| extension == "sample"));
    let job = |input: PathBuf| Job {
        grammar: oracle.grammar(Path::new(&file_name(&input.with_extension("")))),
        input,
    };
    let jobs: Vec<Job> = inputs.step_by(arguments.sample_every.get()).map(job).collect();
    let themes: Vec<PathBuf> = oracle.themes()?.into_iter().step_by(arguments.theme_every.get()).collect();
    in_parallel(arguments.jobs, themes.iter().collect(), |theme| oracle.ask(theme, &jobs))
        .into_iter()
        .collect::<Result<()>>()?;

    let trials = jobs.iter().flat_map(|job| themes.chunks(THEMES_AT_ONCE).map(move |themes| (job, themes)));
    let outcomes = in_parallel(arguments.jobs, trials.collect(), |(job, themes)| {
        interpreted(job, themes, |theme| oracle.answer(theme, job)).unwrap_or_else(|error| vec![Err(error)])
    });
    Ok(outcomes.into_iter().flatten().collect())
}

/// Tokenizes a text once, and compares its colours in each theme.
fn interpreted(
    job: &Job,
    themes: &[PathBuf],
    expected: impl Fn(&Path) -> Result<String>,
) -> Result<Vec<Outcome>> {
    let builder = themes.iter().fold(Builder::new().grammar(&job.grammar), Builder::theme);
    let (grammars, text) = (builder.load()?, read(&job.input)?);
    let (mut interpreter, mut tokens, mut start) = (grammars[0].interpreter(), Vec::new(), 0);
    while start < text.len() {
        let line = interpreter.line(&text, start);
        tokens.extend(line.tokens);
        start = line.end;
    }
    let compare = |(loaded, path): (LoadedTheme, &PathBuf)| {
        let (theme, plain) = (loaded.theme(), written_foreground(&loaded).map_or([0; 3], Color::rgb));
        let mut bytes = vec![Shown::of(theme.look(highlight_runtime::Kind::Text), plain); text.len()];
        tokens.iter().for_each(|&token| bytes[token.range()].fill(Shown::of(theme.look_of(token), plain)));
        runs::compare(
            &text,
            &bytes,
            &expected(path)?,
            &format!("{} in {}", job.input.display(), loaded.name()),
        )
    };
    Ok(builder.load_themes()?.into_iter().zip(themes).map(compare).collect())
}

/// Compiles a grammar with several themes, and reads the colours back from each renderer's output.
fn compiled(grammar: &Path, folder: &Path, oracle: &Oracle, work: &Path) -> Result<Vec<Outcome>> {
    let files = COMPILED_THEMES.map(|name| oracle.theme(name));
    let builder = files.iter().fold(Builder::new().grammar(grammar), Builder::theme);
    let themes = builder.load_themes()?;
    let modules: String = themes
        .iter()
        .map(|theme| format!("{{ mod theme {{ {} }} theme::THEME }},", theme.generate()))
        .collect();
    let code = format!(
        "{}\nimpl driver::Compiled for Grammar {{
            const LANGUAGE: &highlight_runtime::Language = &LANGUAGE;
            const THEMES: &[highlight_runtime::Theme] = &[{modules}];
        }}",
        builder.load()?[0].generate()?
    );
    let builder = ProgramBuilder::new(work, &project().join("checks/src/bin/theme-conformance/driver"), &[])?;
    let program = builder.build(&file_name(&grammar.with_extension("")), &[("grammar".to_owned(), code)])?;

    let jobs: Vec<Job> =
        list(folder)?.into_iter().map(|input| Job { grammar: grammar.to_owned(), input }).collect();
    let mut outcomes = Vec::new();
    for (index, (file, theme)) in files.iter().zip(&themes).enumerate() {
        oracle.ask(file, &jobs)?;
        let plain = written_foreground(theme).map_or([0; 3], Color::rgb);
        for job in &jobs {
            let (text, expected) = (String::from_utf8(read(&job.input)?)?, oracle.answer(file, job)?);
            for format in ["ansi", "inline", "classes"] {
                let output =
                    run(builder.command(&program).args([format, &index.to_string()]).arg(&job.input))?;
                let characters =
                    if format == "ansi" { decode::ansi(&output, plain) } else { decode::html(&output) };
                let title = format!("{} in {} as {format}", job.input.display(), theme.name());
                let bytes = characters.and_then(|characters| decode::by_byte(&text, &characters));
                outcomes
                    .push(bytes.and_then(|bytes| runs::compare(text.as_bytes(), &bytes, &expected, &title)));
            }
        }
    }
    Ok(outcomes)
}
