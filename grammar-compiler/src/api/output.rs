//! Writing generated code to a file, and telling whether a file is still fresh.

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use crate::api::{Grammar, LoadedTheme};
use crate::diagnostics::{Error, Problem};
use crate::emit;

/// The runtime's macros look for `rubricate.rs`, `rubricate/NAME.rs` and `rubricate-themes/NAME.rs`.
pub(crate) const GRAMMARS: &str = "rubricate";
pub(crate) const THEMES: &str = "rubricate-themes";

/// Whether a grammar or a theme can have this name, which becomes that of a file.
pub(crate) fn is_file_name(name: &str) -> bool {
    !name.is_empty() && !name.contains(|character: char| character.is_control() || "/\\".contains(character))
}

/// Writes nothing unless every grammar generates. Returns their names.
pub(crate) fn write_modules(grammars: &[Grammar], out_dir: &Path) -> Result<Vec<String>, Error> {
    let (mut modules, mut errors) = (Vec::new(), Vec::new());
    for grammar in grammars {
        match grammar.generate() {
            Ok(code) => modules.push((module_path(grammar.name(), &out_dir.join(GRAMMARS)), code)),
            Err(error) => errors.extend(error.0),
        }
    }
    if !errors.is_empty() {
        return Err(Error(errors));
    }
    modules.iter().try_for_each(|(path, code)| write(path, code))?;
    Ok(grammars.iter().map(|grammar| grammar.name().to_owned()).collect())
}

/// Returns their names.
pub(crate) fn write_themes(themes: &[LoadedTheme], out_dir: &Path) -> Result<Vec<String>, Error> {
    themes
        .iter()
        .try_for_each(|theme| theme.generate_to(module_path(theme.name(), &out_dir.join(THEMES))))?;
    Ok(themes.iter().map(|theme| theme.name().to_owned()).collect())
}

pub(crate) fn write_index(names: &[String], out_dir: &Path) -> Result<(), Error> {
    write(&out_dir.join(GRAMMARS).with_extension("rs"), &emit::index(names))
}

/// With a leftover module, a crate could build here and yet fail from a fresh checkout.
pub(crate) fn remove_other_modules(names: &[String], folder: &Path) {
    // The file system may spell a name in another case.
    let spelled = |path: PathBuf| path.canonicalize().ok();
    let kept: Vec<_> = names.iter().filter_map(|name| spelled(module_path(name, folder))).collect();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if spelled(entry.path()).is_some_and(|path| !kept.contains(&path)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn module_path(name: &str, folder: &Path) -> PathBuf {
    folder.join(format!("{name}.rs"))
}

/// Leaves a file that already holds `code` untouched, so that nothing is rebuilt.
pub(crate) fn write(path: &Path, code: &str) -> Result<(), Error> {
    replace(path, code).map_err(|cause| {
        Error::unplaced(Problem::error(format!("cannot write `{}`: {cause}", path.display())))
    })
}

pub(crate) fn replace(path: &Path, code: &str) -> io::Result<()> {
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
    let fail = |message: String, help| Err(Error::unplaced(Problem::error(message).help(help)));
    let (file, again) = (path.display(), "generate it again");
    let found = match fs::read(path) {
        // Git may have checked it out with CRLF.
        Ok(bytes) => String::from_utf8_lossy(&bytes).replace("\r\n", "\n"),
        Err(cause) => return fail(format!("cannot read `{file}`: {cause}"), again),
    };
    match (emit::flags::in_header(&found), emit::flags::in_header(code)) {
        _ if found == code => Ok(()),
        (Some(recorded), Some(given)) if recorded != given => fail(
            format!(
                "`{file}` was generated with other options: it has `{recorded}`, but `{given}` was given"
            ),
            "give the options that the file has, unless you mean to change them",
        ),
        _ => {
            let same = found.lines().zip(code.lines()).take_while(|(found, wanted)| found == wanted).count();
            fail(format!("`{file}` is stale: it differs from the generated code at line {}", same + 1), again)
        }
    }
}
