//! Writing generated code to a file, and telling whether a file is still fresh.

use std::path::Path;
use std::{fs, io, process};

use crate::Error;
use crate::diagnostic::Problem;

/// Leaves a file that already holds `code` untouched, so that nothing is rebuilt.
pub(crate) fn write(path: &Path, code: &str) -> Result<(), Error> {
    replace(path, code).map_err(|cause| {
        Error::unplaced(Problem::error(format!("cannot write `{}`: {cause}", path.display())))
    })
}

fn replace(path: &Path, code: &str) -> io::Result<()> {
    // A link or a device is written through, not replaced.
    let is_special = path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file());
    if path.is_file() && fs::read(path)? == code.as_bytes() {
        return Ok(());
    } else if is_special {
        return fs::write(path, code);
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // A full disk must not leave half a file.
    let draft = path.with_extension(format!("{}.tmp", process::id()));
    fs::write(&draft, code).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

pub(crate) fn check(path: &Path, code: &str) -> Result<(), Error> {
    let message = match fs::read(path) {
        Err(cause) => format!("cannot read `{}`: {cause}", path.display()),
        Ok(bytes) => {
            // Git may have checked it out with CRLF.
            let found = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
            if found == code {
                return Ok(());
            }
            let same = found.lines().zip(code.lines()).take_while(|(found, wanted)| found == wanted).count();
            format!("`{}` is stale: it differs from the generated code at line {}", path.display(), same + 1)
        }
    };
    Err(Error::unplaced(Problem::error(message).help("generate it again")))
}
