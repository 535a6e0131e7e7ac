//! The totals of a run.

use std::collections::BTreeMap;

use checks::judge::Verdict;
use checks::subject::{Subject, Text};

use crate::oracle::Refusals;

#[derive(Default)]
struct Group {
    grammars: usize,
    failed: usize,
    compiled: usize,
    files: usize,
    random: usize,
    bytes: usize,
    by_editor: usize,
    limit_hits: usize,
    coverage: [(usize, usize); 2],
}

/// The totals for each group of subjects.
#[derive(Default)]
pub struct Totals {
    groups: BTreeMap<String, Group>,
    failed: Vec<String>,
    /// For each subject with any, how many random texts met a bound.
    limit_hits: Vec<String>,
}

impl Totals {
    pub fn add(&mut self, subject: &Subject, texts: &[Text], verdict: &Verdict, compiled: bool) {
        let name = subject.id.rsplit_once('/').map_or("", |parts| parts.0);
        let group = self.groups.entry(name.to_owned()).or_default();
        let hits =
            texts.iter().zip(&verdict.limit_hits).filter(|(text, hit)| text.path.is_none() && **hit).count();
        group.grammars += 1;
        group.failed += usize::from(!verdict.failures.is_empty());
        group.compiled += usize::from(compiled);
        group.limit_hits += hits;
        for text in texts {
            *(if text.path.is_some() { &mut group.files } else { &mut group.random }) += 1;
            group.bytes += text.bytes.len();
            group.by_editor += usize::from(text.expected.is_some());
        }
        for (sum, (fired, all)) in group.coverage.iter_mut().zip(verdict.coverage) {
            *sum = (sum.0 + fired, sum.1 + all);
        }
        self.failed.extend((!verdict.failures.is_empty()).then(|| subject.id.clone()));
        self.limit_hits.extend((hits > 0 && is_real(name)).then(|| format!("{} ({hits})", subject.id)));
    }

    /// Returns whether everything passed.
    pub fn print(&self, refusals: &Refusals) -> bool {
        println!(
            "\ngroup                    grammars failed compiled files random     kB by editor limit hits  rules keywords"
        );
        for (name, group) in &self.groups {
            let Group { grammars, failed, compiled, files, random, by_editor, limit_hits, .. } = group;
            let [rules, keywords] = group.coverage.map(|(fired, all)| percent(fired, all));
            println!(
                "{name:24} {grammars:8} {failed:6} {compiled:8} {files:5} {random:6} {:6} {by_editor:9} \
                 {limit_hits:10} {rules:>6} {keywords:>8}",
                group.bytes / 1000
            );
        }
        println!(
            "\n`rules` and `keywords` are the shares that fired. The interpreter judges what no editor does."
        );
        for (reason, count) in refusals {
            println!("refused, {count} texts: {reason}");
        }
        let real = self.groups.iter().filter(|(name, _)| is_real(name)).map(|(_, group)| group);
        let (random, hits) = real.fold((0, 0), |sum, group| (sum.0 + group.random, sum.1 + group.limit_hits));
        if hits > 0 {
            println!(
                "{} of the random texts for real grammars met a bound: {}",
                percent(hits, random),
                self.limit_hits.join(" ")
            );
        }
        if hits * 100 > random {
            println!("FAILED: that is over 1%");
        }
        if !self.failed.is_empty() {
            println!("FAILED: {}", self.failed.join(" "));
        }
        hits * 100 <= random && self.failed.is_empty()
    }
}

/// Random grammars and the cases are made to be awkward, and many nest at every other byte.
fn is_real(group: &str) -> bool {
    !group.starts_with("random/") && !group.starts_with("cases/")
}

fn percent(part: usize, whole: usize) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.1}%", 100.0 * part as f64 / whole as f64) }
}
