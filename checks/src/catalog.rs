//! The real grammars, and the example files that belong to each.
//!
//! The editors' indexes are read here, not by the compiler, so that a fault of its own cannot hide examples.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::subject::Subject;
use crate::{Result, file_name, list, project, read};

/// Where Debian installs jEdit's modes.
pub const JEDIT_MODES: &str = "/usr/share/jedit/modes";
/// Where Debian installs Midnight Commander's grammars.
pub const MC_SYNTAX: &str = "/usr/share/mc/syntax";

/// The grammars of a folder, as `group/name`. It is an error if there is none.
pub fn grammars_in(group: &str, folder: &Path) -> Result<Vec<Subject>> {
    let subject = |path: &PathBuf| {
        // Only an editor's own folder is all of one format, so that stems differ.
        let is_mixed = !matches!(group, "jedit" | "mc" | "textpad");
        let name = if is_mixed { path.file_name() } else { path.file_stem() };
        Subject::new(format!("{group}/{}", name?.display()), path)
    };
    let subjects: Vec<Subject> = list(folder)?.iter().filter_map(subject).collect();
    if subjects.is_empty() {
        Err(format!("{} holds no grammar", folder.display()).into())
    } else {
        Ok(subjects)
    }
}

/// Example files, and the patterns by which grammars claim them.
#[derive(Debug)]
pub struct Examples {
    /// Each with its first line.
    files: Vec<(PathBuf, String)>,
    claims: Vec<Claim>,
}

/// One entry of an index.
#[derive(Debug)]
struct Claim {
    grammar: PathBuf,
    language: String,
    file_name: Option<Regex>,
    first_line: Option<Regex>,
}

impl Examples {
    /// Takes the files in `folders`, each of which is named after its language.
    /// The patterns are those of the indexes beside the subjects.
    pub fn new(folders: &[PathBuf], subjects: &[Subject]) -> Result<Self> {
        let mut files = Vec::new();
        for path in folders.iter().map(|folder| list(folder)).collect::<Result<Vec<_>>>()?.concat() {
            let start: Vec<u8> =
                read(&path)?.into_iter().take(255).take_while(|&byte| byte != b'\n').collect();
            files.push((path, String::from_utf8_lossy(&start).into_owned()));
        }
        let mut homes: Vec<&Path> = subjects.iter().filter_map(|subject| subject.path.parent()).collect();
        homes.dedup();
        let mut claims = Vec::new();
        for home in homes {
            let index =
                |name| std::fs::read(home.join(name)).map(|text| String::from_utf8_lossy(&text).into_owned());
            claims.extend(index("catalog").map_or(Ok(Vec::new()), |text| jedit_claims(home, &text))?);
            claims.extend(index("Syntax").map_or(Ok(Vec::new()), |text| mc_claims(home, &text))?);
        }
        Ok(Self { files, claims })
    }

    /// The folder of the project's samples.
    pub fn samples() -> PathBuf {
        project().join("samples")
    }

    /// The files that the grammar's patterns match, and those whose folder has its name.
    pub fn of(&self, subject: &Subject) -> Vec<&Path> {
        let claims: Vec<&Claim> = self.claims.iter().filter(|claim| claim.grammar == subject.path).collect();
        // The TextPad grammars are named `owner--language`, often with a version.
        let stem = subject.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let stem = stem.rsplit("--").next().unwrap_or_default();
        let mut names = vec![stem, stem.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_')];
        names.extend(claims.iter().map(|claim| claim.language.as_str()));

        let belongs = |(path, first_line): &&(PathBuf, String)| {
            let matches =
                |pattern: &Option<Regex>, text| pattern.as_ref().is_some_and(|it| it.is_match(text));
            let name = file_name(path);
            path.parent().is_some_and(|folder| names.contains(&file_name(folder).as_str()))
                || claims
                    .iter()
                    .any(|it| matches(&it.file_name, &name) || matches(&it.first_line, first_line))
        };
        self.files.iter().filter(belongs).map(|file| file.0.as_path()).collect()
    }
}

fn jedit_claims(home: &Path, catalog: &str) -> Result<Vec<Claim>> {
    let (entry, attribute) =
        (Regex::new(r#"<MODE\s(?:[^">]|"[^"]*")*>"#)?, Regex::new(r#"(\w+)\s*=\s*"([^"]*)""#)?);
    let claim = |entry: regex_lite::Match<'_>| {
        let value = |name: &str| {
            let found = attribute.captures_iter(entry.as_str()).find(|found| &found[1] == name)?;
            Some(found[2].replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
        };
        let pattern = |name| value(name).map(|glob| Regex::new(&glob_regex(&glob))).transpose();
        Ok(Claim {
            grammar: home.join(value("FILE").unwrap_or_default()),
            language: value("NAME").unwrap_or_default(),
            file_name: pattern("FILE_NAME_GLOB")?,
            first_line: pattern("FIRST_LINE_GLOB")?,
        })
    };
    entry.find_iter(catalog).map(claim).collect()
}

fn glob_regex(glob: &str) -> String {
    if let Some(regex) = glob.strip_prefix("(re)") {
        return format!("(?i)^(?:{regex})$");
    }
    let (mut regex, mut depth, mut characters) = (String::new(), 0, glob.chars());
    while let Some(character) = characters.next() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        match character {
            '\\' => regex.extend(['\\'].into_iter().chain(characters.next())),
            '*' => regex.push_str(".*"),
            '?' => regex.push('.'),
            '{' => regex.push('('),
            '}' => regex.push(')'),
            ',' if depth > 0 => regex.push('|'),
            '.' | '+' | '(' | ')' => regex.extend(['\\', character]),
            _ => regex.push(character),
        }
    }
    format!("(?i)^(?:{regex})$")
}

fn mc_claims(home: &Path, index: &str) -> Result<Vec<Claim>> {
    let entry = Regex::new(r"(?m)^file[ \t]+(\S+)[ \t]+\S+(?:[ \t]+(\S+))?\s*\ninclude[ \t]+(\S+)")?;
    let escape = Regex::new(r"\\(.)")?;
    let pattern = |word: regex_lite::Match<'_>| {
        let unescape = |found: &regex_lite::Captures<'_>| found[1].replace('s', " ").replace('t', "\t");
        Regex::new(&escape.replace_all(word.as_str(), unescape))
    };
    let claim = |found: regex_lite::Captures<'_>| {
        let file_name = found.get(1).map(pattern).transpose()?;
        Ok(Claim {
            grammar: home.join(&found[3]),
            language: String::new(),
            // The last entry takes whatever is left, which is nobody's example.
            file_name: file_name.filter(|pattern| pattern.as_str() != ".*"),
            first_line: found.get(2).map(pattern).transpose()?,
        })
    };
    entry.captures_iter(index).map(claim).collect()
}
