//! Each real grammar's time on hostile lines: one repeated delimiter, unclosed strings and deep nesting.

use std::collections::BTreeSet;
use std::path::PathBuf;

use checks::listing::escaped;
use checks::subject::{Subject, Text};
use checks::{Result, write};
use grammar_compiler::Optimize;

use crate::contender::{MEGABYTE, Program, programs_of};
use crate::page::{Page, Target, number, table};
use crate::scratch;

/// Every line is tried at this length, where one that is not linear already stands out.
const SCREENING_BYTES: usize = 30_000;
/// So many of the slowest are then timed at full length.
const FINALISTS: usize = 3;
const OWN_DELIMITERS: usize = 40;
const MOST_GROWTH: f64 = 15.0;
const PAIRS_WHEN_STEEP: usize = 9;

/// A line that begins with one text and then repeats another.
#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
struct Line(Vec<u8>, Vec<u8>);

impl Line {
    fn write(&self, name: usize, length: usize) -> Result<PathBuf> {
        let path = scratch().join("lines").join(name.to_string());
        write(&path, [&self.0[..], &self.1.repeat(length / self.1.len())].concat())?;
        Ok(path)
    }
}

struct Finding {
    what: String,
    /// For 1 MB.
    seconds: f64,
    /// Of the time, from 100 kB to 1 MB.
    growth: f64,
}

pub fn measure(subjects: Vec<Subject>, page: &mut Page) -> Result<()> {
    let mut findings = Vec::new();
    for (subject, program) in subjects.iter().zip(programs_of(&subjects)?) {
        let lines = hostile_lines(subject)?;
        let files = lines.iter().enumerate().map(|(name, line)| line.write(name, SCREENING_BYTES));
        let times = program.time("tokens", 1e-6, &files.collect::<Result<Vec<_>>>()?)?;
        let mut ranking: Vec<_> = times.iter().map(|time| time.0).zip(&lines).collect();
        ranking.sort_by(|left, right| right.0.total_cmp(&left.0));
        for (_, line) in &ranking[..FINALISTS] {
            findings.push(time(subject, &program, line)?);
        }
    }
    findings.sort_by(|left, right| right.seconds.total_cmp(&left.seconds));
    let row = |it: &Finding| vec![it.what.clone(), number(it.seconds), number(it.growth)];
    write(&scratch().join("linear.md"), table(&["Line", "1 MB, s", "Growth"], findings.iter().map(row)))?;

    let steepest =
        findings.iter().max_by(|left, right| left.growth.total_cmp(&right.growth)).unwrap_or(&findings[0]);
    let median = findings[findings.len() / 2].seconds;
    let note = format!(
        "{} grammars. The median of their worst lines takes {} ms.\n",
        subjects.len(),
        number(median * 1e3)
    );
    let targets = page.targets(&[
        (format!("Most seconds for 1 MB: {}", findings[0].what), findings[0].seconds, Target::AtMost(1.0)),
        (
            format!("Most growth for ten times the input: {}", steepest.what),
            steepest.growth,
            Target::AtMost(MOST_GROWTH),
        ),
    ]);
    page.section("linear", &[note, targets])
}

fn time(subject: &Subject, program: &Program, line: &Line) -> Result<Finding> {
    let files = [line.write(0, MEGABYTE / 10)?, line.write(1, MEGABYTE)?];
    let pair = || program.time("tokens", 0.01, &files).map(|times| (times[1].0 / times[0].0, times[1].0));
    let mut pairs = vec![pair()?];
    // The machine changes speed within a few of a thousand pairs, so a steep one is judged by a median.
    if pairs[0].0 > MOST_GROWTH * 0.8 {
        while pairs.len() < PAIRS_WHEN_STEEP {
            pairs.push(pair()?);
        }
    }
    pairs.sort_by(|left, right| left.0.total_cmp(&right.0));
    let (growth, seconds) = pairs[pairs.len() / 2];
    let [start, unit] = [&line.0, &line.1].map(|text| escaped(text).replace('|', "\\|"));
    let what = format!("`{}` on `` {start}{unit}{unit}{unit}… ``", subject.id);
    Ok(Finding { what, seconds, growth })
}

fn hostile_lines(subject: &Subject) -> Result<Vec<Line>> {
    let mut delimiters: Vec<Vec<u8>> =
        (0..128).filter(u8::is_ascii_punctuation).map(|byte| vec![byte]).collect();
    delimiters.extend(["a", "A", "0", " ", "\t", "é", "a ", "a.", "\\\""].map(Vec::from));
    delimiters.extend(own_delimiters(subject)?.into_iter().take(OWN_DELIMITERS));
    let mut lines = BTreeSet::new();
    for delimiter in delimiters {
        lines.insert(Line(Vec::new(), delimiter.clone()));
        lines.insert(Line(Vec::new(), [&delimiter[..], b"a"].concat()));
        lines.extend(["a", " "].map(|body| Line(delimiter.clone(), body.into())));
    }
    Ok(lines.into_iter().collect())
}

/// The starts of the tokens that hold punctuation, in random text made from the grammar. Shortest first.
fn own_delimiters(subject: &Subject) -> Result<Vec<Vec<u8>>> {
    let (grammar, mut random) = (subject.load(Optimize::Speed)?, subject.random(0));
    let mut found = BTreeSet::new();
    for _ in 0..100 {
        let text = Text::sample(&grammar, &mut random, 1).bytes;
        for token in grammar.interpreter().line(&text, 0).tokens {
            let start = text[token.range()].split(u8::is_ascii_whitespace).next().unwrap_or_default();
            if start.len() > 1 && start.iter().any(u8::is_ascii_punctuation) {
                found.insert((start.len(), start.to_vec()));
            }
        }
    }
    Ok(found.into_iter().map(|entry| entry.1).collect())
}
