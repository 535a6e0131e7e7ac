//! A grammar under test, and the texts that it is given.

use std::path::{Path, PathBuf};

use grammar_compiler::{Builder, Grammar, Optimize, Warning, testing};

use crate::Result;

/// The formats, each of which has its own reference.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Format {
    /// jEdit's modes.
    Jedit,
    /// Midnight Commander's syntax files.
    Mc,
    /// TextPad's syntax definitions.
    TextPad,
    /// TextMate's grammars, as VS Code runs them.
    TextMate,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Jedit, Self::Mc, Self::TextPad, Self::TextMate];

    /// The format of a file, by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Its name in filters and in the reference folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jedit => "jedit",
            Self::Mc => "mc",
            Self::TextPad => "textpad",
            Self::TextMate => "textmate",
        }
    }

    /// The extension of its files.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Jedit => "xml",
            Self::Mc => "syntax",
            Self::TextPad => "syn",
            Self::TextMate => "json",
        }
    }
}

/// A grammar under test.
#[derive(Clone, Debug)]
pub struct Subject {
    /// Its group and name, such as `jedit/php`.
    pub id: String,
    /// Its file.
    pub path: PathBuf,
    /// The format of that file.
    pub format: Format,
    /// Where its imports are sought, after its own folder.
    pub search_dir: Option<PathBuf>,
    /// Whether a TextMate grammar follows no include of another grammar.
    pub is_alone: bool,
    /// Whether it is loaded with `Builder::ascii_only`, for which no editor can speak.
    pub ascii_only: bool,
}

impl Subject {
    /// The grammar in a file, if it has a grammar's extension.
    pub fn new(id: String, path: &Path) -> Option<Self> {
        Some(Self {
            id,
            path: path.to_owned(),
            format: Format::of(path)?,
            search_dir: None,
            is_alone: false,
            ascii_only: false,
        })
    }

    /// Reads the grammar, with lints for its imports too.
    pub fn load(&self, optimize: Optimize) -> Result<Grammar> {
        Ok(self.builder().optimize(optimize).lint_imports(true).load()?.remove(0))
    }

    /// Reads the grammar without lints, which take most of the time for a large one.
    pub fn load_unlinted(&self, optimize: Optimize) -> Result<Grammar> {
        let builder = Warning::ALL.iter().copied().fold(self.builder(), Builder::allow);
        Ok(builder.optimize(optimize).load()?.remove(0))
    }

    fn builder(&self) -> Builder {
        let builder = self.search_dir.iter().fold(Builder::new().grammar(&self.path), Builder::search_dir);
        let builder = builder.ascii_only(self.ascii_only);
        if self.is_alone { builder.follow_only([""; 0]) } else { builder }
    }

    /// Whether one of the filters, such as `mc`, `jedit/php` or `jedit/p*`, names it. No filter names all.
    pub fn is_among(&self, filters: &[String]) -> bool {
        let names = |filter: &String| match filter.strip_suffix('*') {
            Some(start) => self.id.starts_with(start),
            None => Path::new(&self.id).starts_with(filter),
        };
        filters.is_empty() || filters.iter().any(names)
    }

    /// A generator of random numbers that depends only on `seed` and on this subject's name.
    pub fn random(&self, seed: u64) -> fastrand::Rng {
        let mix = |hash: u64, byte| hash.wrapping_mul(257).wrapping_add(u64::from(byte));
        fastrand::Rng::with_seed(self.id.bytes().fold(seed, mix))
    }
}

/// A text to colour.
#[derive(Clone, Debug)]
pub struct Text {
    /// The file that it came from. Random text has none.
    pub path: Option<PathBuf>,
    /// The text itself.
    pub bytes: Vec<u8>,
    /// The editor's listing, if there is one.
    pub expected: Option<String>,
}

impl Text {
    /// A text that is in no file.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: None, bytes: bytes.into(), expected: None }
    }

    /// The text in a file.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: Some(path.to_owned()), ..Self::new(crate::read(path)?) })
    }

    /// Random text made from the grammar's own rules. Each sample is a few lines.
    pub fn sample(grammar: &Grammar, random: &mut fastrand::Rng, samples: usize) -> Self {
        let mut bytes = Vec::new();
        for _ in 0..samples {
            testing::sample(grammar, &mut |bound| random.usize(..bound.max(1)), &mut bytes);
        }
        Self::new(bytes)
    }
}
