//! Choosing what colours a text: a bundled language, a grammar from a folder, or nothing.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

use grammar_compiler::internal::{self, Catalog, Entry};
use grammar_compiler::{Builder, Grammar};
use rubricate::{LANGUAGES, Language};

use crate::args::{self, Choice};
use crate::bundled;
use crate::failure::{Failure, Result, warn};
use crate::file_names;
use crate::folders::{Folders, Origin};
use crate::input::{self, Input};
use crate::syntax::{Syntax, load_one};

const PLAIN_NAMES: [&str; 4] = ["text", "txt", "plain", "plaintext"];

/// The bundled languages that come before the grammars in a user's folders. Never add to them: when a language joins
/// the bundle, those who already have a grammar for it must keep their colours.
const BEFORE_FOLDERS: &str = "c c++ css cuda cuda-mc diff dockerfile glsl go html ini java javascript json lua \
    makefile markdown python rust shell spirv sql toml typescript xml yaml \
    tsx properties mysql postgresql sqlite";

pub fn comes_before_folders(language: &Language) -> bool {
    BEFORE_FOLDERS.split(' ').any(|name| name == language.name())
}

pub struct Finder {
    /// What the command line asks for, whatever the file.
    chosen: Option<Syntax>,
    builder: Builder,
    ascii_only: bool,
    folders: Folders,
    prefers_editor: bool,
    /// The grammars that were loaded. One that is broken or gives no colour is `None`.
    tried: HashMap<PathBuf, Option<Syntax>>,
}

impl Finder {
    pub fn new(choice: &Choice) -> Result<Self> {
        Self::with_themes(choice, Folders::new(&choice.loading.search_dir), [])
    }

    /// A finder whose TextMate grammars have exact colours in the themes of these files.
    pub fn with_themes<'p>(
        choice: &Choice,
        folders: Folders,
        themes: impl IntoIterator<Item = &'p PathBuf>,
    ) -> Result<Self> {
        let add_theme =
            |builder: Builder, (number, file): (usize, _)| builder.theme_as(number.to_string(), file);
        let mut finder = Self {
            chosen: None,
            builder: themes.into_iter().enumerate().fold(args::quiet(choice.loading.options()), add_theme),
            folders,
            prefers_editor: choice.prefer_editor
                || env::var_os("RUBRICATE_PREFER_EDITOR")
                    .is_some_and(|value| !value.is_empty() && value != "0"),
            ascii_only: choice.loading.ascii_only,
            tried: HashMap::new(),
        };
        if let Some(path) = &choice.grammar {
            finder.chosen = Some(Syntax::interpreted(load_one(
                &choice.loading.with_extensions(finder.builder.clone()).grammar(path),
            )?));
        } else if let Some(name) = &choice.language {
            finder.chosen = Some(finder.by_name(name)?);
        }
        Ok(finder)
    }

    /// The language of a file, going by its name and its first line.
    pub fn for_input(&mut self, path: &Path, input: &mut Input) -> Result<Syntax> {
        if let Some(syntax) = self.chosen {
            return self.with_options(syntax);
        }
        let first_line = input.first_line()?;
        let path = if input::is_standard(path) { Path::new("") } else { path };
        let found = file_names::candidates(path).find_map(|path| {
            let name = path.as_os_str().as_encoded_bytes();
            // A grammar that no index lists, such as any of TextPad's, claims its own name as an extension.
            let extension = path.extension().and_then(|extension| extension.to_str());
            self.first_claim(LANGUAGES.detect(name, first_line), |catalog| {
                let by_extension = extension.and_then(|extension| catalog.by_name(extension));
                catalog.detect(name, first_line).into_iter().chain(by_extension).collect()
            })
        });
        self.with_options(found.unwrap_or(Syntax::Plain))
    }

    /// The bundled languages were compiled with exact colours, so for `--ascii-only` they are interpreted.
    fn with_options(&self, syntax: Syntax) -> Result<Syntax> {
        match syntax {
            Syntax::Compiled(language) if self.ascii_only => {
                bundled::load(language, self.builder.clone()).map(Syntax::interpreted)
            }
            _ => Ok(syntax),
        }
    }

    /// A fence may name anything, so an unknown name is no error.
    pub fn for_fence(&mut self, name: &str) -> Syntax {
        if name.is_empty() || is_plain(name) {
            return Syntax::Plain;
        }
        let found =
            self.first_claim(LANGUAGES.by_name(name), |catalog| Vec::from_iter(catalog.by_name(name)));
        found.unwrap_or(Syntax::Plain)
    }

    /// The language that `--language` names. Here a broken grammar is an error.
    fn by_name(&self, name: &str) -> Result<Syntax> {
        if is_plain(name) {
            return Ok(Syntax::Plain);
        }
        let bundled = LANGUAGES.by_name(name);
        let load_from = |&origin: &Origin| {
            let entry =
                self.folders.catalogs(origin).into_iter().find_map(|catalog| catalog.by_name(name))?;
            Some(self.load(&entry.path).map(Syntax::interpreted))
        };
        let found = self.before(bundled).iter().find_map(load_from);
        found.unwrap_or_else(|| bundled.map(Syntax::Compiled).ok_or_else(|| self.unknown(name)))
    }

    /// Where to look for a grammar before settling for the bundled language that fits, if there is one.
    fn before(&self, bundled: Option<&Language>) -> &'static [Origin] {
        match bundled {
            None => &Origin::ALL,
            Some(_) if self.prefers_editor => &[Origin::Named, Origin::VsCode],
            Some(language) if comes_before_folders(language) => &[],
            Some(_) => &[Origin::Named],
        }
    }

    fn unknown(&self, name: &str) -> Failure {
        let names = LANGUAGES.iter().map(|language| language.name());
        let aliases = LANGUAGES.iter().flat_map(|language| language.aliases().iter().copied());
        let mut known: Vec<&str> = names.chain(aliases).collect();
        let catalogs = Origin::ALL.into_iter().flat_map(|origin| self.folders.catalogs(origin));
        known.extend(catalogs.flat_map(Catalog::entries).map(|entry| entry.name.as_str()));
        let advice = match internal::closest(name, known) {
            _ if Path::new(name).is_file() => "for a grammar file, use --grammar".to_owned(),
            Some(other) => format!("did you mean `{other}`?"),
            None => "`rubricate list --all` shows the names".to_owned(),
        };
        Failure::Message(format!("no language is named `{name}`; {advice}"))
    }

    /// Chooses between the bundled language that fits a text and the grammars that each folder has for it.
    fn first_claim(
        &mut self,
        bundled: Option<&'static Language>,
        claims: impl Fn(&Catalog) -> Vec<&Entry>,
    ) -> Option<Syntax> {
        let found = self.before(bundled).iter().find_map(|&origin| {
            let entries = self.folders.catalogs(origin).into_iter().flat_map(&claims);
            self.first_usable(entries.map(|entry| entry.path.clone()).collect())
        });
        found.or(bundled.map(Syntax::Compiled))
    }

    /// Nobody asked for these grammars, so a broken one must not keep the text from being printed.
    fn first_usable(&mut self, paths: Vec<PathBuf>) -> Option<Syntax> {
        paths.into_iter().find_map(|path| {
            if !self.tried.contains_key(&path) {
                let grammar = self.load(&path).inspect_err(|_| {
                    warn(&format!("skipped `{}`, whose errors `rubricate check` shows", path.display()));
                });
                let grammar = grammar.ok().filter(|grammar| !internal::is_colourless(grammar));
                self.tried.insert(path.clone(), grammar.map(Syntax::interpreted));
            }
            self.tried[&path]
        })
    }

    fn load(&self, path: &Path) -> Result<Grammar> {
        load_one(&self.folders.add_grammar(self.builder.clone(), path))
    }
}

fn is_plain(name: &str) -> bool {
    PLAIN_NAMES.iter().any(|plain| plain.eq_ignore_ascii_case(name))
}
