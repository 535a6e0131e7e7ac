//! On random grammars and random bytes, generated code equals the interpreter and keeps its promises.
//!
//! `CHECKS_SEED` and `CHECKS_GRAMMARS` choose other grammars, or more.

use std::env;
use std::path::Path;

use checks::judge::{MODES, judge};
use checks::programs::ProgramBuilder;
use checks::subject::{Format, Subject, Text};
use checks::{Result, cores, in_parallel, random};
use grammar_compiler::Optimize;

const GRAMMARS: u64 = 16;
const TEXTS: usize = 200;

#[test]
fn jedit() -> Result<()> {
    check(Format::Jedit, false)
}

#[test]
fn jedit_with_ascii_only() -> Result<()> {
    check(Format::Jedit, true)
}

#[test]
fn mc() -> Result<()> {
    check(Format::Mc, false)
}

#[test]
fn textpad() -> Result<()> {
    check(Format::TextPad, false)
}

#[test]
fn textmate() -> Result<()> {
    check(Format::TextMate, false)
}

#[test]
fn textmate_with_ascii_only() -> Result<()> {
    check(Format::TextMate, true)
}

fn check(format: Format, ascii_only: bool) -> Result<()> {
    let setting = |name, default| env::var(name).map_or(Ok(default), |value| value.parse());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(if ascii_only { "properties-ascii" } else { "properties" })
        .join(format.name());
    let subjects =
        random::subjects(format, setting("CHECKS_SEED", 0)?, setting("CHECKS_GRAMMARS", GRAMMARS)?, &folder)?;
    let builder = ProgramBuilder::for_checking(&folder)?;
    let trial = |subject: Subject| -> Result<_> {
        let subject = Subject { ascii_only, ..subject };
        let grammar = subject.load(Optimize::Speed)?;
        let mut random = subject.random(0);
        let mut texts: Vec<Text> = (0..TEXTS).map(|_| Text::sample(&grammar, &mut random, 1)).collect();
        texts.iter_mut().step_by(2).for_each(|text| random::damage(&mut text.bytes, &mut random));
        let verdict = judge(&subject, &grammar, &texts, Some((&builder, &MODES)));
        let limit_hits = verdict.limit_hits.iter().filter(|&&hit| hit).count();
        Ok((verdict.report(&subject, &folder)?, limit_hits))
    };
    let outcomes = in_parallel(cores(), subjects, trial).into_iter().collect::<Result<Vec<_>>>()?;
    let report: String = outcomes.iter().map(|outcome| outcome.0.as_str()).collect();
    assert!(report.is_empty(), "\n{report}");
    let limit_hits: usize = outcomes.iter().map(|outcome| outcome.1).sum();
    assert!(limit_hits * 5 < outcomes.len() * TEXTS, "{limit_hits} comparisons stopped early, at a bound");
    Ok(())
}
