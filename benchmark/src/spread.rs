//! The throughput of each of Debian's grammars on its example files.

use std::path::Path;
use std::slice;

use checks::catalog::Examples;
use checks::subject::Subject;
use checks::{Result, list, read, write};

use crate::contender::{Contender, programs_of, repeated};
use crate::page::{Page, Target, number, table};
use crate::scratch;

/// A shared machine can be slow for many seconds on end, so the rounds are short and spread over minutes.
const ROUNDS: usize = 20;
const SECONDS_A_ROUND: f64 = 0.02;
const SLOWEST_SHOWN: usize = 8;

pub fn measure(mut subjects: Vec<Subject>, corpus: &Path, page: &mut Page) -> Result<()> {
    let examples = Examples::new(&list(&corpus.join("examples"))?, &subjects)?;
    subjects.retain(|subject| {
        subject.is_among(&["jedit".into(), "mc".into()]) && !examples.of(subject).is_empty()
    });
    if subjects.is_empty() {
        return Err("none of these grammars is one of Debian's with example files".into());
    }
    let (logos, programs) = (Contender::LogosCuda.build("logos")?, programs_of(&subjects)?);
    let (mut files, mut limited) = (Vec::new(), Vec::new());
    for (subject, program) in subjects.iter().zip(&programs) {
        let texts = examples.of(subject).into_iter().map(read).collect::<Result<Vec<_>>>()?;
        let file = repeated(&subject.id, &texts.concat())?;
        if program.time("limit", 0.0, slice::from_ref(&file))?[0].1 == 1 {
            limited.push(format!("`{}`", subject.id));
        }
        files.push(file);
    }

    let (mut reference, mut speeds) = (0.0_f64, vec![0.0_f64; subjects.len()]);
    for _ in 0..ROUNDS {
        reference = reference.max(logos.speed("tokens", 0.5, &corpus.join("cub-dense.cu"))?);
        for ((speed, program), file) in speeds.iter_mut().zip(&programs).zip(&files) {
            *speed = speed.max(program.speed("tokens", SECONDS_A_ROUND, file)?);
        }
    }
    let mut ranking: Vec<(f64, &str)> =
        speeds.into_iter().zip(subjects.iter().map(|it| it.id.as_str())).collect();
    ranking.sort_by(|left, right| left.0.total_cmp(&right.0));
    let row = |(speed, id): &(f64, &str)| vec![format!("`{id}`"), number(*speed), number(speed / reference)];
    let head = ["Grammar", "MB/s", "Ratio to logos"];
    write(&scratch().join("spread.md"), table(&head, ranking.iter().map(row)))?;

    let mut groups = Vec::new();
    for (name, start) in [("jEdit", "jedit/"), ("Midnight Commander", "mc/"), ("Both", "")] {
        let speeds: Vec<f64> =
            ranking.iter().filter(|entry| entry.1.starts_with(start)).map(|entry| entry.0).collect();
        if let Some(last) = speeds.len().checked_sub(1) {
            let quartiles = (0..=4).map(|quarter| number(speeds[last * quarter / 4]));
            groups.push([name.to_owned(), speeds.len().to_string()].into_iter().chain(quartiles).collect());
        }
    }
    let mut note = format!("logos ran at {} MB/s on `cub-dense.cu`.", number(reference));
    if !limited.is_empty() {
        note += &format!(" The joined text meets a bound for {}.", limited.join(", "));
    }
    let targets = page.targets(&[
        (
            "Median ratio to logos".into(),
            ranking[(ranking.len() - 1) / 2].0 / reference,
            Target::AtLeast(1.3),
        ),
        ("Least ratio to logos".into(), ranking[0].0 / reference, Target::AtLeast(0.25)),
    ]);
    let quartiles =
        table(&["MB/s", "Grammars", "Least", "Lower quartile", "Median", "Upper quartile", "Most"], groups);
    let slowest = table(&head, ranking.iter().take(SLOWEST_SHOWN).map(row));
    page.section("spread", &[quartiles, format!("{note} The slowest are:\n"), slowest, targets])
}
