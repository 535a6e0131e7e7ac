//! Asks the editors for their colours, in batches, and keeps the answers.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use checks::driver::ScopeListing;
use checks::programs::run;
use checks::subject::{Format, Subject, Text};
use checks::{Result, digest, file_name, in_parallel, list, read, write};

/// For each reason that an oracle gave no answer, how many texts it refused.
pub type Refusals = BTreeMap<String, usize>;

pub struct Oracles {
    pub folder: PathBuf,
    pub cache: PathBuf,
    pub jobs: usize,
}

impl Oracles {
    /// Fills in `expected` for each text of this format's subjects that lacks it, unless the oracle refuses.
    pub fn consult(
        &self,
        format: Format,
        subjects: Vec<(&Subject, &mut Vec<Text>)>,
        refusals: &mut Refusals,
    ) -> Result<()> {
        let oracle = self.folder.join(format!("{}-oracle", format.name()));
        let scratch = self.cache.join(format!("run-{}", process::id()));
        let mut folders = HashMap::new();
        let (mut questions, mut missing) = (Vec::new(), BTreeMap::new());
        for (subject, texts) in subjects {
            let grammar = if subject.is_alone { self.set_apart(subject)? } else { subject.path.clone() };
            let mut version = vec![folder_digest(&self.folder, &mut folders)?, digest(read(&grammar)?)];
            if format != Format::Mc {
                // A grammar's name and the grammars that it can import bear on its colours.
                version.push(digest(grammar.file_name()));
                for folder in grammar.parent().into_iter().chain(subject.search_dir.as_deref()) {
                    version.push(folder_digest(folder, &mut folders)?);
                }
            }
            for text in texts.iter_mut().filter(|text| text.expected.is_none()) {
                let key = format!("{:016x}", digest((&version, &text.bytes)));
                if !self.cache.join(&key).exists() {
                    let (input, output) = (scratch.join(&key).with_extension("txt"), scratch.join(&key));
                    write(&input, &text.bytes)?;
                    let job = [&grammar, &input, &output].map(|path| path.display().to_string());
                    missing.insert(key.clone(), job.join("\t") + "\n");
                }
                questions.push((key, text));
            }
        }

        if !missing.is_empty() {
            eprintln!("asking {} about {} texts", oracle.display(), missing.len());
            let mut jobs: Vec<_> = missing.into_iter().collect();
            // An oracle loads each grammar once a batch.
            jobs.sort_by(|left, right| left.1.cmp(&right.1));
            let size = if format == Format::Mc { 20 } else { 4000 };
            let batches = in_parallel(self.jobs, jobs.chunks(size).collect(), |batch| {
                self.ask(&oracle, &scratch, batch)
            });
            fs::remove_dir_all(&scratch)?;
            batches.into_iter().collect::<Result<()>>()?;
        }
        for (key, text) in questions {
            let answer = String::from_utf8(read(&self.cache.join(key))?)?;
            match answer.strip_prefix("error: ") {
                Some(reason) => {
                    let general: String =
                        reason.chars().take_while(|&it| it != ':' && !it.is_ascii_digit()).collect();
                    *refusals.entry(format!("{}: {}", format.name(), general.trim())).or_default() += 1;
                }
                None => text.expected = Some(ScopeListing::without_nul(&answer)),
            }
        }
        Ok(())
    }

    /// Copies a grammar into a folder of its own, where the oracle finds no other grammar to include.
    fn set_apart(&self, subject: &Subject) -> Result<PathBuf> {
        let copy = self.cache.join(&subject.id).join(file_name(&subject.path));
        write(&copy, read(&subject.path)?)?;
        Ok(copy)
    }

    /// Answers enter the cache whole, so that runs can share it and be interrupted.
    fn ask(&self, oracle: &Path, scratch: &Path, batch: &[(String, String)]) -> Result<()> {
        let jobs = scratch.join(&batch[0].0).with_extension("jobs");
        write(&jobs, batch.iter().map(|job| job.1.as_str()).collect::<String>())?;
        run(Command::new(oracle).arg("--batch").arg(jobs))?;
        batch.iter().try_for_each(|(key, _)| Ok(fs::rename(scratch.join(key), self.cache.join(key))?))
    }
}

fn folder_digest(folder: &Path, known: &mut HashMap<PathBuf, u64>) -> Result<u64> {
    if !known.contains_key(folder) {
        let files = list(folder)?.into_iter().filter(|path| path.is_file());
        let contents = files.map(|path| Ok(digest(read(&path)?))).collect::<Result<Vec<_>>>()?;
        known.insert(folder.to_owned(), digest(contents));
    }
    Ok(known[folder])
}
