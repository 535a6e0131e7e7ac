//! Published TextMate grammars on real files, beside VS Code's own engine and syntaxmate.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::slice;
use std::time::Instant;

use checks::programs::run;
use checks::subject::Subject;
use checks::textmate::{self, TextMateFiles};
use checks::{Result, file_name, project, read};
use grammar_compiler::Optimize;

use crate::contender::{self, Contender, Cost, MEGABYTE, Program};
use crate::page::{Page, Target, number, table};
use crate::scratch;

/// Each language is timed on the largest of this many of its files.
const FILES_TO_CHOOSE_FROM: usize = 5;
/// The most seconds that a release build may take with these grammars.
const BUILD_TARGETS: [(&str, f64); 4] =
    [("rust", 15.0), ("python", 15.0), ("typescript", 60.0), ("cpp", 120.0)];

struct Row {
    language: String,
    file: PathBuf,
    /// These four are in MB/s.
    editor: f64,
    syntaxmate: f64,
    generated: f64,
    interpreted: f64,
    build_seconds: f64,
}

impl Row {
    fn times_editor(&self) -> f64 {
        self.generated / self.editor
    }

    fn times_syntaxmate(&self) -> f64 {
        self.generated / self.syntaxmate
    }
}

pub fn measure(reference: &Path, sources: &[PathBuf], page: &mut Page) -> Result<()> {
    let mut subjects = textmate::subjects(reference, &scratch())?;
    subjects.retain(|subject| subject.is_among(&["textmate/real".into()]));
    let files = TextMateFiles::new(reference, sources.iter().cloned(), FILES_TO_CHOOSE_FROM)?;
    // So that no grammar's build pays for the dependencies.
    run(&mut Contender::Rubricate(&[project().join("grammars/ini.xml")]).cargo())?;
    let syntaxmate = Contender::Syntaxmate.build("syntaxmate")?;
    let rows = subjects
        .iter()
        .map(|subject| row(subject, &files, reference, &syntaxmate))
        .collect::<Result<Vec<_>>>()?;

    let least = |ratio: fn(&Row) -> f64| rows.iter().map(ratio).fold(f64::INFINITY, f64::min);
    let mean =
        |ratio: fn(&Row) -> f64| (rows.iter().map(ratio).map(f64::ln).sum::<f64>() / rows.len() as f64).exp();
    let figures = [
        ("Generated code to VS Code: geometric mean", mean(Row::times_editor), 50.0),
        ("Generated code to VS Code: least ratio", least(Row::times_editor), 10.0),
        ("Generated code to syntaxmate: least ratio", least(Row::times_syntaxmate), 3.0),
        ("Interpreter to VS Code: geometric mean", mean(|row| row.interpreted / row.editor), 1.0),
    ];
    let mut figures =
        Vec::from(figures.map(|(name, ratio, least)| (name.into(), ratio, Target::AtLeast(least))));
    for (language, most) in BUILD_TARGETS {
        let row = rows.iter().find(|row| row.language == language).ok_or("a language is missing")?;
        figures.push((
            format!("Release build with `{language}`, s"),
            row.build_seconds,
            Target::AtMost(most),
        ));
    }
    let head = [
        "Grammar",
        "Text",
        "VS Code, MB/s",
        "syntaxmate, MB/s",
        "Generated, MB/s",
        "To VS Code",
        "To syntaxmate",
        "Interpreter, MB/s",
        "Build, s",
    ];
    let cells = rows.iter().map(|row| {
        let names = [row.language.clone(), format!("`{}`", file_name(&row.file))];
        let numbers = [
            row.editor,
            row.syntaxmate,
            row.generated,
            row.times_editor(),
            row.times_syntaxmate(),
            row.interpreted,
            row.build_seconds,
        ];
        names.into_iter().chain(numbers.map(number)).collect()
    });
    let targets = page.targets(&figures);
    page.section("textmate", &[table(&head, cells), targets])
}

fn row(subject: &Subject, files: &TextMateFiles, reference: &Path, syntaxmate: &Program) -> Result<Row> {
    let language = file_name(Path::new(&subject.id));
    eprintln!("timing {language}");
    let size = |path: &PathBuf| fs::metadata(path).map_or(0, |about| about.len());
    let file = files.of(subject)?.into_iter().max_by_key(size).ok_or("a language has no file")?;

    let contender = Contender::Rubricate(slice::from_ref(&subject.path));
    let build_seconds = Cost::of(&mut contender.cargo())?.processor;
    let generated = contender.build("textmate")?.speed("tokens", 0.5, &file)?;
    let mut oracle = Command::new(reference.join("oracles/textmate-oracle"));
    let editor = run(oracle.arg("--time").arg(&subject.path).arg(&file))?
        .trim_end()
        .trim_end_matches(" MB/s")
        .parse()?;
    let interpreted = interpreter_speed(subject, &read(&file)?)?;
    let syntaxmate = syntaxmate_speed(syntaxmate, &subject.path, &file)?;
    Ok(Row { language, file, editor, syntaxmate, generated, interpreted, build_seconds })
}

/// In MB/s, for the faster of its two ways to tokenize.
fn syntaxmate_speed(program: &Program, grammar: &Path, file: &Path) -> Result<f64> {
    ["lines", "document"].into_iter().try_fold(0.0, |best: f64, action| {
        let mut command = program.command(action, 1.0, &[]);
        command.env("BENCHMARK_GRAMMAR", grammar);
        Ok(best.max(contender::speed(command, file)?))
    })
}

/// In MB/s, for the best of a few passes.
fn interpreter_speed(subject: &Subject, text: &[u8]) -> Result<f64> {
    const PASSES: usize = 4;
    let grammar = subject.load(Optimize::Speed)?;
    let pass = |_| {
        let (began, mut interpreter, mut start) = (Instant::now(), grammar.interpreter(), 0);
        while start < text.len() {
            start = interpreter.line(text, start).end;
        }
        text.len() as f64 / MEGABYTE as f64 / began.elapsed().as_secs_f64()
    };
    Ok((0..PASSES).map(pass).fold(0.0, f64::max))
}
