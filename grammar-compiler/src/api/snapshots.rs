//! Testing a grammar: comparing the colours of samples with the snapshots beside them.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use highlight_runtime::{AnyState, AnyStyle, Kind, Language, Runs, Token};

use super::samples::{self, SNAPSHOT_EXTENSION, SnapshotError};
use super::{Grammar, output};
use crate::diagnostics::printable;

/// Checks that a grammar still colours its samples as it did. `rubricate test` makes the same check.
///
/// The snapshot of `a.calc` is `a.calc.snap`. It is the sample with each coloured run written as `‹kind:text›`.
///
/// ```no_run
/// # fn test(language: &highlight_runtime::Language) {
/// grammar_compiler::Snapshots::of_language(language).check(["tests/samples"]).unwrap();
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing happens until `check` is called"]
pub struct Snapshots<'g> {
    subject: Subject<'g>,
    update: bool,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'g> {
    Generated(&'g Language),
    Interpreted(&'g Grammar),
}

impl<'g> Snapshots<'g> {
    /// Tests generated code, given its module's `LANGUAGE`.
    pub fn of_language(language: &'g Language) -> Self {
        Self { subject: Subject::Generated(language), update: false }
    }

    /// Tests a grammar through its interpreter.
    pub fn of_grammar(grammar: &'g Grammar) -> Self {
        Self { subject: Subject::Interpreted(grammar), update: false }
    }

    /// Whether [`check`](Self::check) writes a snapshot that is missing or differs, and passes. Off by default.
    pub fn update(self, yes: bool) -> Self {
        Self { update: yes, ..self }
    }

    /// Compares each sample with its snapshot. A folder stands for the files in it.
    ///
    /// # Errors
    ///
    /// If a snapshot is missing or differs, a file cannot be read or written, or there is no sample. The error covers
    /// all the samples.
    pub fn check(self, samples: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<(), SnapshotError> {
        let samples = samples::sample_files(samples)?;
        let errors = samples.iter().filter_map(|sample| self.check_one(sample).err());
        let all = errors.reduce(|mut all, error| {
            all.causes.extend(error.causes);
            all.diff.push_str(&error.diff);
            all
        });
        all.map_or(Ok(()), Err)
    }

    fn check_one(self, sample: &Path) -> Result<(), SnapshotError> {
        const ADVICE: &str = "`rubricate test --update` or `Snapshots::update` writes it";
        let text = samples::read_text(sample).map_err(|cause| SnapshotError::unreadable(sample, &cause))?;
        let found = self.annotate(&text);
        let mut path = sample.as_os_str().to_owned();
        path.push(format!(".{SNAPSHOT_EXTENSION}"));
        let path = PathBuf::from(path);

        let expected = samples::read_text(&path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        match expected {
            Ok(expected) if expected.lines().eq(found.lines()) => Ok(()),
            _ if self.update => output::replace(&path, &found)
                .map_err(|cause| SnapshotError::new(&format!("cannot write `{}`: {cause}", path.display()))),
            Ok(expected) => {
                let [sample, path] = [sample, &path].map(|path| printable(&path.to_string_lossy()));
                let cause =
                    format!("`{sample}` differs from its snapshot; if the new colours are right, {ADVICE}");
                let diff = format!("--- {path}\n+++ {sample}\n{}", hunks(&expected, &found));
                Err(SnapshotError { diff, ..SnapshotError::new(&cause) })
            }
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Err(SnapshotError::new(&format!("the snapshot `{}` is missing; {ADVICE}", path.display())))
            }
            Err(cause) => Err(SnapshotError::unreadable(&path, &cause)),
        }
    }

    fn annotate(self, text: &[u8]) -> String {
        let (mut snapshot, mut start) = (String::new(), 0);
        match self.subject {
            Subject::Generated(language) => {
                let mut state = AnyState::default();
                while start < text.len() {
                    let (end, tokens) =
                        language.with_line(text, start, &mut state, |tokens| tokens.collect());
                    annotate_line(text, start..end, tokens, &mut snapshot);
                    start = end;
                }
            }
            Subject::Interpreted(grammar) => {
                let mut interpreter = grammar.interpreter();
                while start < text.len() {
                    let line = interpreter.line(text, start);
                    annotate_line(text, start..line.end, line.tokens, &mut snapshot);
                    start = line.end;
                }
            }
        }
        snapshot
    }
}

/// `line` includes its LF.
fn annotate_line(text: &[u8], line: Range<usize>, tokens: Vec<Token<AnyStyle<'_>>>, snapshot: &mut String) {
    // Without their styles, neighbours of one kind become one run.
    let kinds = tokens.into_iter().map(|token| Token::new(token.range(), (), token.kind()));
    for run in Runs::new(text, line.start..line.end - 1, (), kinds) {
        let content = String::from_utf8_lossy(&text[run.range()]);
        match run.kind() {
            Kind::Text => snapshot.push_str(&content),
            kind => snapshot.extend(["‹", kind.name(), ":", &content, "›"]),
        }
    }
    snapshot.push('\n');
}

/// The hunks of a unified diff, without context.
///
/// A change to a grammar changes lines in place, and each stretch of those is a hunk. Where the sample has gained or
/// lost lines, one hunk goes from the first difference to the last.
fn hunks(old: &str, new: &str) -> String {
    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let hunk = |start: usize, removed: &[&str], added: &[&str]| {
        // A side with no lines is cited by the line before it.
        let cite = |lines: &[&str]| format!("{},{}", start + usize::from(!lines.is_empty()), lines.len());
        let mut hunk = format!("@@ -{} +{} @@\n", cite(removed), cite(added));
        for (sign, lines) in [("-", removed), ("+", added)] {
            let shown =
                lines.iter().map(|line| line.split('\t').map(printable).collect::<Vec<_>>().join("\t"));
            shown.for_each(|line| hunk.extend([sign, &line, "\n"]));
        }
        hunk
    };
    if old.len() == new.len() {
        let changed: Vec<_> = (0..old.len()).filter(|&line| old[line] != new[line]).collect();
        let stretches =
            changed.chunk_by(|line, next| line + 1 == *next).map(|lines| lines[0]..lines[0] + lines.len());
        return stretches.map(|lines| hunk(lines.start, &old[lines.clone()], &new[lines])).collect();
    }
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..], &new[start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    hunk(start, &old[..old.len() - same_end], &new[..new.len() - same_end])
}
