//! Compares the interpreter and generated code with the editors. See `docs/testing.md`.

mod oracle;
mod report;

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, ExitCode};

use checks::catalog::{Examples, JEDIT_MODES, MC_SYNTAX, grammars_in};
use checks::judge::{MODES, Verdict, judge};
use checks::programs::{ProgramBuilder, run};
use checks::subject::{Format, Subject, Text};
use checks::textmate::{self, TextMateFiles};
use checks::{Result, cores, file_name, in_parallel, list, project, random, read};
use clap::Parser;
use grammar_compiler::{Grammar, Optimize};

use oracle::{Oracles, Refusals};
use report::Totals;

/// Compares the interpreter and generated code with the editors' own colours.
#[derive(Parser)]
struct Arguments {
    /// The reference folder, with cases/, corpus/, oracles/, seeds/ and tools/
    reference: PathBuf,
    /// Groups (cases, jedit, mc, textpad, textmate, seeds, bundled, random) or grammars (jedit/php, 'mc/c*') [default: all]
    filters: Vec<String>,
    /// Checks this grammar file instead
    #[arg(long, value_name = "FILE", conflicts_with = "filters")]
    grammar: Vec<PathBuf>,
    /// Uses this text in place of the example files
    #[arg(long, value_name = "FILE")]
    text: Vec<PathBuf>,
    /// Compiles no generated code
    #[arg(short, long)]
    interpreter_only: bool,
    /// Compiles only these modes [default: all]
    #[arg(long, value_parser = ["speed", "size", "off"], value_delimiter = ',')]
    optimize: Vec<String>,
    /// Of the editors' grammars, checks only every Nth
    #[arg(long, value_name = "N", default_value = "1")]
    check_every: NonZeroUsize,
    /// Of the editors' grammars, compiles only every Nth, and interprets the rest
    #[arg(long, value_name = "N", default_value = "1")]
    compile_every: NonZeroUsize,
    /// Samples of random text for each grammar, of a few lines each
    #[arg(long, value_name = "N", default_value_t = 200)]
    samples: usize,
    /// Random grammars of each format
    #[arg(long, value_name = "N", default_value_t = 30)]
    random_grammars: u64,
    /// The seed of the random text, and of the first random grammar
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the example files are, or are to be made [default: target/corpus]
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// A folder of real code, from which the group textmate/real takes files beside the examples
    #[arg(long, value_name = "DIR")]
    sources: Option<PathBuf>,
    /// How many real files each grammar of textmate/real gets, at most
    #[arg(long, value_name = "N", default_value_t = 10)]
    real_files: usize,
    /// Where the oracles' answers are kept [default: target/conformance/answers]
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    /// How many grammars to check at once
    #[arg(short, long, value_name = "N", default_value_t = cores())]
    jobs: usize,
}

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
    let reference = absolute(&arguments.reference)?;
    if !reference.join("oracles").is_dir() {
        return Err(format!("{} is not the reference folder: it has no oracles/", reference.display()).into());
    }
    let work = project().join("target/conformance");
    let subjects = subjects(arguments, &reference, &work)?;
    let corpus = corpus(arguments, &reference)?;
    let examples = Examples::new(&[list(&corpus)?, vec![Examples::samples()]].concat(), &subjects)?;
    let sources = [corpus].into_iter().chain(arguments.sources.clone());
    let textmate_files = TextMateFiles::new(&reference, sources, arguments.real_files)?;
    let files_of = |subject: &Subject| match subject.format {
        _ if !arguments.text.is_empty() => Ok(arguments.text.clone()),
        Format::TextMate => textmate_files.of(subject),
        _ => Ok(examples.of(subject).into_iter().map(Path::to_owned).collect()),
    };
    let gather = |subject| catching(|| texts(arguments, subject, &files_of(subject)?));
    let mut texts = in_parallel(arguments.jobs, subjects.iter().collect(), gather);

    let cache = absolute(arguments.cache.clone().unwrap_or(work.join("answers")))?;
    let oracles = Oracles { folder: reference.join("oracles"), cache, jobs: arguments.jobs };
    let mut refusals = Refusals::new();
    for format in [Format::Jedit, Format::Mc, Format::TextMate] {
        let own = subjects.iter().zip(&mut texts).filter(|(subject, _)| subject.format == format);
        let own = own.filter_map(|(subject, texts)| Some((subject, texts.as_mut().ok()?)));
        oracles.consult(format, own.collect(), &mut refusals)?;
    }

    let builder = (!arguments.interpreter_only).then(|| ProgramBuilder::for_checking(&work)).transpose()?;
    let mut modes = MODES.to_vec();
    let chosen = |mode: &Optimize| arguments.optimize.contains(&format!("{mode:?}").to_lowercase());
    modes.retain(|mode| arguments.optimize.is_empty() || chosen(mode));
    let trials = subjects.iter().zip(texts).enumerate().collect();
    let outcomes = in_parallel(arguments.jobs, trials, |(index, (subject, texts))| -> Result<_> {
        let has_turn = !is_editors(subject) || index % arguments.compile_every == 0;
        let builder = builder.as_ref().filter(|_| has_turn && !textmate::has_all_includes(subject));
        let verdict = texts.as_ref().map_err(ToString::to_string).and_then(|texts| {
            catching(|| trial(subject, texts, builder.map(|it| (it, &modes[..]))))
                .map_err(|it| it.to_string())
        });
        let verdict = verdict.unwrap_or_else(|error| {
            let mut verdict = Verdict::default();
            verdict.fail(error);
            verdict
        });
        print!("{}", verdict.report(subject, &work.join("failures"))?);
        Ok((subject, texts.unwrap_or_default(), verdict, builder.is_some()))
    });

    let mut totals = Totals::default();
    for outcome in outcomes {
        let (subject, texts, verdict, compiled) = outcome?;
        totals.add(subject, &texts, &verdict, compiled);
    }
    Ok(totals.print(&refusals))
}

fn subjects(arguments: &Arguments, reference: &Path, work: &Path) -> Result<Vec<Subject>> {
    let mut subjects = Vec::new();
    for path in &arguments.grammar {
        let subject = Subject::new(format!("given/{}", file_name(path)), &absolute(path)?);
        subjects.push(subject.ok_or(format!("{} has no grammar's extension", path.display()))?);
    }
    if subjects.is_empty() {
        for format in Format::ALL {
            for case in
                list(&reference.join("cases").join(format.name()))?.iter().filter(|path| path.is_dir())
            {
                let id = format!("cases/{}/{}", format.name(), file_name(case));
                subjects.extend(Subject::new(id, &case.join("grammar").with_extension(format.extension())));
            }
            subjects.extend(random::subjects(format, arguments.seed, arguments.random_grammars, work)?);
        }
        subjects.extend(grammars_in("seeds", &reference.join("seeds"))?);
        subjects.extend(grammars_in("bundled", &project().join("grammars"))?);
        subjects.extend(grammars_in("jedit", Path::new(JEDIT_MODES))?);
        subjects.extend(grammars_in("mc", Path::new(MC_SYNTAX))?);
        subjects.extend(grammars_in("textpad", &reference.join("corpus/textpad"))?);
        // Listing these installs them, which a run of the other groups should not need.
        if arguments.filters.is_empty()
            || arguments.filters.iter().any(|filter| filter.starts_with("textmate"))
        {
            subjects.extend(textmate::subjects(reference, work)?);
        }
    }
    for filter in arguments.filters.chunks(1) {
        if !subjects.iter().any(|subject| subject.is_among(filter)) {
            return Err(format!("no grammar is named {}", filter[0]).into());
        }
    }
    subjects.retain(|subject| subject.is_among(&arguments.filters));
    let mut turns = 0_usize..;
    subjects.retain(|subject| {
        !is_editors(subject) || turns.next().is_some_and(|turn| turn % arguments.check_every == 0)
    });
    // jEdit's oracle always searches there too.
    for subject in subjects.iter_mut().filter(|subject| subject.format == Format::Jedit) {
        subject.search_dir = Some(JEDIT_MODES.into());
    }
    Ok(subjects)
}

/// Whether the grammar is one of the many that an editor's users have.
fn is_editors(subject: &Subject) -> bool {
    Path::new(&subject.id).starts_with(subject.format.name())
}

/// The folder of example files, which has a folder for each language.
fn corpus(arguments: &Arguments, reference: &Path) -> Result<PathBuf> {
    let corpus = arguments.corpus.clone().unwrap_or(project().join("target/corpus"));
    if !corpus.join("examples").is_dir() {
        eprintln!("making the example files in {}", corpus.display());
        run(Command::new(reference.join("tools/make-corpus")).arg(&corpus))?;
    }
    Ok(corpus.join("examples"))
}

fn texts(arguments: &Arguments, subject: &Subject, files: &[PathBuf]) -> Result<Vec<Text>> {
    let grammar = subject.load_unlinted(Optimize::Speed)?;
    let mut texts = if subject.id.starts_with("cases/") {
        let expected = String::from_utf8(read(&subject.path.with_file_name("expected.tsv"))?)?;
        // A case with a theme expects colours, so its scopes are asked of the oracle.
        let expected = Some(expected).filter(|_| !subject.path.with_file_name("theme.json").exists());
        vec![Text { expected, ..Text::read(&subject.path.with_file_name("input.txt"))? }]
    } else {
        files.iter().map(|path| Text::read(path)).collect::<Result<_>>()?
    };
    // Each text costs mc's oracle a start of the editor, so mc gets few and long ones.
    let each = if subject.format == Format::Mc { 50 } else { 2 };
    let mut random = subject.random(arguments.seed);
    texts.extend((0..arguments.samples.div_ceil(each)).map(|_| Text::sample(&grammar, &mut random, each)));
    if subject.id.starts_with("random/") && matches!(subject.format, Format::Jedit | Format::TextMate) {
        // Many random regexes take exponential time, and the oracle would wait 20 s for each such text.
        texts.iter_mut().for_each(|text| text.bytes.truncate(before_any_limit(&grammar, &text.bytes)));
    }
    Ok(texts)
}

fn before_any_limit(grammar: &Grammar, text: &[u8]) -> usize {
    let (mut interpreter, mut start) = (grammar.interpreter(), 0);
    while start < text.len() {
        let line = interpreter.line(text, start);
        if line.limit_hit {
            break;
        }
        start = line.end;
    }
    start
}

fn trial(
    subject: &Subject,
    texts: &[Text],
    build: Option<(&ProgramBuilder, &[Optimize])>,
) -> Result<Verdict> {
    let mut verdict = judge(subject, &subject.load(Optimize::Speed)?, texts, build);
    let limited = texts.iter().zip(&verdict.limit_hits).filter(|(_, hit)| **hit);
    for path in limited.filter_map(|(text, _)| text.path.as_ref()).collect::<Vec<_>>() {
        verdict.fail(format!("the example file {} meets a bound", path.display()));
    }
    if subject.format != Format::TextPad && texts.iter().all(|text| text.expected.is_none()) {
        verdict.fail("the oracle coloured no text");
    }
    Ok(verdict)
}

/// One grammar's panic must not hide the results of the others.
fn catching<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("the compiler panicked".into()))
}
