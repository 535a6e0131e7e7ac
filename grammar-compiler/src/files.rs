//! Reading grammar files and their folders. What was read is remembered, so that Cargo can watch it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diagnostics::limits;

#[derive(Debug, Default)]
pub(crate) struct Files {
    /// Grammars that were given as bytes. They can import each other.
    memory: Vec<(PathBuf, Vec<u8>)>,
    /// Files and folders whose change could change the output. All of them exist.
    pub(crate) watched: BTreeSet<PathBuf>,
}

impl Files {
    pub(crate) fn new(memory: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self { memory, watched: BTreeSet::new() }
    }

    /// The bytes of a file, which must be within the size limit.
    pub(crate) fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Some(given) = self.in_memory(path) {
            bytes.extend(given.iter().take(limits::FILE_BYTES + 1));
        } else {
            // Opening a pipe could block for ever.
            let metadata = fs::metadata(path)?;
            if !metadata.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            self.watched.insert(path.to_owned());
            // With room for all of it, a file takes one read and not many.
            bytes.reserve(metadata.len().min(limits::FILE_BYTES as u64) as usize + 1);
            File::open(path)?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        }
        if bytes.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES >> 20;
            return Err(io::Error::other(format!("it is over the limit of {limit} MiB for a grammar file")));
        }
        Ok(bytes)
    }

    /// Whether a file is there. If not, its folder is watched, since the file would matter if it appeared.
    pub(crate) fn exists(&mut self, path: &Path) -> bool {
        let found = self.in_memory(path).is_some() || path.is_file();
        if !found && let Some(folder) = path.parent() {
            self.watch_folder(folder);
        }
        found
    }

    /// The files in a folder, sorted.
    pub(crate) fn list(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.watch_folder(folder);
        let entries = fs::read_dir(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })?;
        // An entry knows its type without a further system call, unless it is a link.
        let is_file = |entry: &&fs::DirEntry| {
            entry
                .file_type()
                .is_ok_and(|kind| kind.is_file() || (kind.is_symlink() && entry.path().is_file()))
        };
        let entries = entries.collect::<io::Result<Vec<_>>>()?;
        let mut paths: Vec<_> =
            entries.iter().filter(is_file).map(|entry| folder.join(entry.file_name())).collect();
        paths.sort();
        Ok(paths)
    }

    /// Cargo takes a missing path to be always stale, so the nearest ancestor that exists stands in for one.
    /// The files in a folder, if it can be listed, after the grammars that were given as if they were in it.
    pub(crate) fn list_with_memory(&mut self, folder: &Path) -> Vec<PathBuf> {
        self.watch_folder(folder);
        let given =
            self.memory.iter().map(|file| file.0.clone()).filter(|path| path.parent() == Some(folder));
        [given.collect(), self.list(folder).unwrap_or_default()].concat()
    }

    fn watch_folder(&mut self, folder: &Path) {
        let is_imaginary =
            !folder.is_dir() && self.memory.iter().any(|(file, _)| file.parent() == Some(folder));
        // A bare file name must not make every edit in the package run the build script again.
        if folder.as_os_str().is_empty() || is_imaginary {
            return;
        }
        let mut ancestors =
            folder.ancestors().map(|path| if path.as_os_str().is_empty() { Path::new(".") } else { path });
        self.watched.extend(ancestors.find(|path| path.is_dir()).map(Path::to_owned));
    }

    fn in_memory(&self, path: &Path) -> Option<&[u8]> {
        self.memory.iter().find(|(name, _)| name == path).map(|(_, bytes)| bytes.as_slice())
    }
}

/// Whether a file's name starts with a dot, as those of editors' swap and lock files do.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
