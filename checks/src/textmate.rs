//! Other people's TextMate grammars, which the oracle installs, and the files that each is tried on.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::run;
use crate::subject::Subject;
use crate::{Result, file_name, list, read, write};

/// The grammars of the group `textmate/real`, each with the extensions of its files.
const REAL: [(&str, &[&str]); 14] = [
    ("c", &["c"]),
    ("cpp", &["cpp", "cuh"]),
    ("css", &["css"]),
    ("go", &["go"]),
    ("html", &["html"]),
    ("javascript", &["js"]),
    ("json", &["json"]),
    ("markdown", &["md"]),
    ("python", &["py"]),
    ("rust", &["rs"]),
    ("shellscript", &["sh"]),
    ("tsx", &["tsx"]),
    ("typescript", &["ts"]),
    ("yaml", &["yaml", "yml"]),
];
/// What those grammars include, beside each other.
const HELPERS: [&str; 2] = ["cpp-macro", "regexp"];
/// It would include most of the others, so it has a folder of its own.
const KEPT_APART: &str = "markdown";
/// A smaller file shows little, and a larger one takes long in unoptimised code.
const REAL_FILE_BYTES: std::ops::Range<u64> = 2_000..100_000;

/// The groups under `textmate/`.
pub fn subjects(reference: &Path, work: &Path) -> Result<Vec<Subject>> {
    let packages = run(Command::new(reference.join("oracles/textmate-oracle")).arg("--where"))?;
    let packages = Path::new(packages.trim());
    let published = packages.join("tm-grammars/grammars");
    let mut subjects = Vec::new();
    for (group, folder) in
        [("published", &published), ("authors", &packages.join("authors-grammars/languages"))]
    {
        let paths = list(folder)?;
        subjects.extend(paths.iter().filter_map(|path| subject(group, path)));
        let alone = paths.iter().filter_map(|path| subject(&format!("{group}-alone"), path));
        subjects.extend(alone.map(|subject| Subject { is_alone: true, ..subject }));
    }
    for name in REAL.map(|real| real.0).into_iter().chain(HELPERS) {
        let folder = work.join("textmate-grammars").join(if name == KEPT_APART { name } else { "together" });
        let file = format!("{name}.json");
        write(&folder.join(&file), read(&published.join(&file))?)?;
        subjects.extend(subject("real", &folder.join(file)).filter(|_| !HELPERS.contains(&name)));
    }
    Ok(subjects)
}

/// Whether a subject is one of those whose includes, which can reach dozens of grammars, are only interpreted.
pub fn has_all_includes(subject: &Subject) -> bool {
    subject.is_among(&["textmate/published".into(), "textmate/authors".into()])
}

fn subject(group: &str, path: &Path) -> Option<Subject> {
    Subject::new(format!("textmate/{group}/{}", language(path)), path)
}

/// `rust` for `rust.json` and for `rust.tmLanguage.json`.
fn language(grammar: &Path) -> String {
    file_name(grammar).split('.').next().unwrap_or_default().to_owned()
}

/// The texts that there are for TextMate grammars.
#[derive(Debug)]
pub struct TextMateFiles {
    samples: PathBuf,
    /// Real files of any language.
    sources: Vec<PathBuf>,
    most_real_files: usize,
}

impl TextMateFiles {
    /// Real files are sought anywhere under `folders`. A grammar gets up to `most_real_files`, evenly spread.
    pub fn new(
        reference: &Path,
        folders: impl Iterator<Item = PathBuf>,
        most_real_files: usize,
    ) -> Result<Self> {
        let (mut pending, mut sources): (Vec<_>, _) = (folders.collect(), Vec::new());
        while let Some(path) = pending.pop() {
            let about = path.symlink_metadata().map_err(|cause| format!("{}: {cause}", path.display()))?;
            if about.is_dir() {
                pending.extend(list(&path)?);
            } else if about.is_file() && REAL_FILE_BYTES.contains(&about.len()) {
                sources.push(path);
            }
        }
        Ok(Self { samples: reference.join("corpus/textmate-samples"), sources, most_real_files })
    }

    /// The sample that has the grammar's name, if there is one. In `textmate/real`, real files too.
    pub fn of(&self, subject: &Subject) -> Result<Vec<PathBuf>> {
        let language = language(&subject.path);
        let sample = self.samples.join(&language).with_extension("sample");
        let mut files = Vec::from_iter(sample.exists().then_some(sample));
        if let Some((_, extensions)) =
            REAL.iter().find(|real| subject.id == format!("textmate/real/{}", real.0))
        {
            let is_own =
                |path: &&PathBuf| extensions.iter().any(|own| path.extension() == Some(own.as_ref()));
            let own: Vec<_> = self.sources.iter().filter(is_own).collect();
            if own.is_empty() {
                return Err(format!("there is no real file of {language}: give `--sources`").into());
            }
            let count = own.len().min(self.most_real_files);
            files.extend((0..count).map(|index| own[index * own.len() / count].clone()));
        }
        Ok(files)
    }
}
