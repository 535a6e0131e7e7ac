//! Choosing what colours a text: a bundled language, else a grammar from a folder, else nothing.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use grammar_compiler::internal::{self, Catalog, Entry};
use grammar_compiler::{Builder, Grammar};
use rubricate::LANGUAGES;

use crate::args::Choice;
use crate::failure::{Failure, Result, warn};
use crate::folders;
use crate::input::{self, Input};
use crate::syntax::{Syntax, load_one};

const PLAIN_NAMES: [&str; 4] = ["text", "txt", "plain", "plaintext"];

pub struct Finder {
    /// What the command line asks for, whatever the file.
    chosen: Option<Syntax>,
    builder: Builder,
    folders: Vec<PathBuf>,
    /// Read only when no bundled language fits.
    catalogs: OnceCell<Vec<Catalog>>,
    /// `None` for a grammar that is broken or gives no colour.
    tried: HashMap<PathBuf, Option<Syntax>>,
}

impl Finder {
    pub fn new(choice: &Choice) -> Result<Self> {
        let mut finder = Self {
            chosen: None,
            builder: choice.loading.quiet_builder(),
            folders: [folders::named(&choice.loading.search_dir), folders::installed()].concat(),
            catalogs: OnceCell::new(),
            tried: HashMap::new(),
        };
        if let Some(path) = &choice.grammar {
            finder.chosen = Some(Syntax::interpreted(load_one(&finder.builder.clone().grammar(path))?));
        } else if let Some(name) = &choice.language {
            finder.chosen = Some(finder.by_name(name)?);
        }
        Ok(finder)
    }

    pub fn for_input(&mut self, path: &Path, input: &mut Input) -> Result<Syntax> {
        if let Some(syntax) = self.chosen {
            return Ok(syntax);
        }
        let path = if input::is_standard(path) { Path::new("") } else { path };
        let (name, first_line) = (path.as_os_str().as_encoded_bytes(), input.first_line()?);
        if let Some(language) = LANGUAGES.detect(name, first_line) {
            return Ok(Syntax::Compiled(language));
        }
        // A grammar that no index lists, such as any of TextPad's, has only its name to claim files with.
        let extension = path.extension().and_then(|extension| extension.to_str());
        let claims = self.catalogs().flat_map(|catalog| {
            [catalog.detect(name, first_line), extension.and_then(|extension| catalog.by_name(extension))]
        });
        Ok(self.first_usable(claims.flatten().map(|entry| entry.path.clone()).collect()))
    }

    /// A fence may name anything, so an unknown name is no error.
    pub fn for_fence(&mut self, name: &str) -> Syntax {
        built_in(name).or(name.is_empty().then_some(Syntax::Plain)).unwrap_or_else(|| {
            let claims = self.catalogs().filter_map(|catalog| catalog.by_name(name));
            self.first_usable(claims.map(|entry| entry.path.clone()).collect())
        })
    }

    fn by_name(&self, name: &str) -> Result<Syntax> {
        if let Some(syntax) = built_in(name) {
            return Ok(syntax);
        } else if let Some(Entry { path, .. }) = self.catalogs().find_map(|catalog| catalog.by_name(name)) {
            return self.load(path).map(Syntax::interpreted);
        }
        let names = LANGUAGES.iter().map(|language| language.name());
        let aliases = LANGUAGES.iter().flat_map(|language| language.aliases().iter().copied());
        let mut known: Vec<&str> = names.chain(aliases).collect();
        known.extend(self.catalogs().flat_map(Catalog::entries).map(|entry| entry.name.as_str()));
        let advice = match internal::closest(name, known) {
            _ if Path::new(name).is_file() => "for a grammar file, use --grammar".to_owned(),
            Some(other) => format!("did you mean `{other}`?"),
            None => "`rubricate list --all` shows the names".to_owned(),
        };
        Err(Failure::Message(format!("no language is named `{name}`; {advice}")))
    }

    /// Nobody asked for these grammars, so a broken one must not keep the text from being printed.
    fn first_usable(&mut self, paths: Vec<PathBuf>) -> Syntax {
        let usable = paths.into_iter().find_map(|path| {
            if !self.tried.contains_key(&path) {
                let grammar = self.load(&path).inspect_err(|_| {
                    warn(&format!("skipped `{}`, whose errors `rubricate check` shows", path.display()));
                });
                let grammar = grammar.ok().filter(|grammar| !internal::is_colourless(grammar));
                self.tried.insert(path.clone(), grammar.map(Syntax::interpreted));
            }
            self.tried[&path]
        });
        usable.unwrap_or(Syntax::Plain)
    }

    /// A grammar that was found in one folder may import from any.
    fn load(&self, path: &Path) -> Result<Grammar> {
        load_one(&self.folders.iter().fold(self.builder.clone(), Builder::search_dir).grammar(path))
    }

    fn catalogs(&self) -> impl Iterator<Item = &Catalog> {
        self.catalogs.get_or_init(|| self.folders.iter().map(|folder| Catalog::read(folder)).collect()).iter()
    }
}

fn built_in(name: &str) -> Option<Syntax> {
    let is_plain = PLAIN_NAMES.iter().any(|plain| plain.eq_ignore_ascii_case(name));
    if is_plain { Some(Syntax::Plain) } else { LANGUAGES.by_name(name).map(Syntax::Compiled) }
}
