//! Asks VS Code's engine for colours, and keeps its answers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use checks::programs::run;
use checks::{Result, file_name, list, read, write};

use crate::Job;

pub struct Oracle {
    program: PathBuf,
    /// The folder of the published grammars and themes.
    packages: PathBuf,
    answers: PathBuf,
}

impl Oracle {
    pub fn new(reference: &Path, work: &Path) -> Result<Self> {
        let program = reference.join("oracles/textmate-oracle");
        let packages = PathBuf::from(run(Command::new(&program).arg("--where"))?.trim_end());
        // The folder's name changes with the versions of the engine, the grammars and the themes.
        let answers = work.join("answers").join(file_name(packages.parent().unwrap_or(&packages)));
        Ok(Self { program, packages, answers })
    }

    pub fn grammar(&self, name: &Path) -> PathBuf {
        self.packages.join("tm-grammars/grammars").join(name).with_extension("json")
    }

    pub fn theme(&self, name: &str) -> PathBuf {
        self.packages.join(format!("tm-themes/themes/{name}.json"))
    }

    pub fn themes(&self) -> Result<Vec<PathBuf>> {
        list(&self.packages.join("tm-themes/themes"))
    }

    /// Has the engine colour each text that it has not yet coloured in this theme.
    pub fn ask(&self, theme: &Path, jobs: &[Job]) -> Result<()> {
        let mut missing = Vec::new();
        for job in jobs {
            let answer = self.answer_file(theme, job);
            if fs::read(answer.with_extension("input")).ok() != Some(read(&job.input)?) {
                missing.push((job, answer));
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        let line = |(job, answer): &(&Job, PathBuf)| {
            format!("{}\t{}\t{}\n", job.grammar.display(), job.input.display(), answer.display())
        };
        let batch = self.answers.join(file_name(theme)).join("jobs");
        write(&batch, missing.iter().map(line).collect::<String>())?;
        run(Command::new(&self.program).arg("--theme").arg(theme).arg("--batch").arg(batch))?;
        // The copy says which text an answer is for, and that the answer is complete.
        missing.iter().try_for_each(|(job, answer)| write(&answer.with_extension("input"), read(&job.input)?))
    }

    pub fn answer(&self, theme: &Path, job: &Job) -> Result<String> {
        Ok(String::from_utf8(read(&self.answer_file(theme, job))?)?)
    }

    fn answer_file(&self, theme: &Path, job: &Job) -> PathBuf {
        self.answers.join(file_name(theme)).join(format!(
            "{}-{}.tsv",
            file_name(&job.grammar),
            file_name(&job.input)
        ))
    }
}
