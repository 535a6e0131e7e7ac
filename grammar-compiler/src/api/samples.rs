//! Finding and reading the samples that a grammar is tested on.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use encoding_rs::{Encoding, UTF_8};

use crate::diagnostics::printable;
use crate::files::{self, Files};

pub(crate) const SNAPSHOT_EXTENSION: &str = "snap";

/// Why samples did not pass [`Snapshots::check`](crate::Snapshots::check).
///
/// `Debug` prints the same as `Display`, so `unwrap` in a test shows the diffs.
#[derive(Clone)]
pub struct SnapshotError {
    pub(crate) causes: Vec<String>,
    pub(crate) diff: String,
}

impl SnapshotError {
    pub(crate) fn new(cause: &str) -> Self {
        Self { causes: vec![printable(cause)], diff: String::new() }
    }

    pub(crate) fn unreadable(path: &Path, cause: &io::Error) -> Self {
        Self::new(&format!("cannot read `{}`: {cause}", path.display()))
    }

    /// What is wrong, in one line for each sample that failed.
    #[must_use]
    pub fn causes(&self) -> &[String] {
        &self.causes
    }

    /// The lines that differ, as a unified diff from the snapshots to today's colours. It may be empty.
    #[must_use]
    pub fn diff(&self) -> &str {
        &self.diff
    }
}

impl fmt::Display for SnapshotError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.diff, self.causes.join("\n"))
    }
}

impl fmt::Debug for SnapshotError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n\n{self}\n")
    }
}

impl Error for SnapshotError {}

/// The samples among some files and folders. Snapshots are left out, so that `samples/*` can be given, and so are a
/// folder's hidden files.
///
/// # Errors
///
/// If a folder cannot be listed, or there is no sample.
pub fn sample_files(
    paths: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<Vec<PathBuf>, SnapshotError> {
    let mut samples = Vec::new();
    for path in paths {
        let path = path.as_ref();
        if path.is_dir() {
            let listed =
                Files::default().list(path).map_err(|cause| SnapshotError::unreadable(path, &cause))?;
            samples.extend(listed.into_iter().filter(|file| !files::is_hidden(file)));
        } else {
            samples.push(path.to_owned());
        }
    }
    samples.retain(|sample| sample.extension() != Some(SNAPSHOT_EXTENSION.as_ref()));
    if samples.is_empty() { Err(SnapshotError::new("there is no sample to test")) } else { Ok(samples) }
}

/// A sample or a snapshot as the command would colour it: without a byte-order mark, not in UTF-16, and with an LF
/// at the end of every line.
pub(crate) fn read_text(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = fs::read(path)?;
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].to_vec(),
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    };
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.split_inclusive(|&byte| byte == line_end).flat_map(|line| {
        [line.strip_suffix(b"\r\n").or(line.strip_suffix(&[line_end])).unwrap_or(line), b"\n"]
    });
    Ok(lines.flatten().copied().collect())
}
