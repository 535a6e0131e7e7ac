//! The grammars and themes of VS Code's extensions, as each one's `package.json` lists them.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::catalog::{Catalog, Entry};
use super::pattern::{self, Pattern};
use super::themes::ThemeEntry;
use crate::diagnostics::Sources;
use crate::documents::{self, Value};
use crate::files::Files;

const MANIFEST: &str = "package.json";

/// What some extensions add to the editor. Nothing but their manifests has been read.
#[derive(Debug, Default)]
pub struct Extensions {
    /// The languages that have a grammar.
    pub catalog: Catalog,
    /// Their colour themes.
    pub themes: Vec<ThemeEntry>,
    grammars: Vec<GrammarEntry>,
}

#[derive(Debug)]
struct GrammarEntry {
    language: Option<String>,
    scope: String,
    path: PathBuf,
    /// The scopes of the grammars that it is injected into.
    inject_to: Vec<String>,
}

struct Extension {
    folder: PathBuf,
    manifest: Value,
}

impl Extensions {
    /// Reads folders that each hold extensions, or are one. Where two extensions disagree, the earlier folder wins.
    /// As in the editor, an extension that cannot be read is passed over.
    #[must_use]
    pub fn read(folders: &[PathBuf]) -> Self {
        let extensions: Vec<Extension> = folders.iter().flat_map(|folder| extensions_in(folder)).collect();
        let grammars: Vec<GrammarEntry> = extensions.iter().flat_map(Extension::grammars).collect();
        // Reversed, so that the first grammar of a language is the one that stays.
        let by_language: BTreeMap<&str, &GrammarEntry> = grammars
            .iter()
            .rev()
            .filter_map(|grammar| Some((grammar.language.as_deref()?, grammar)))
            .collect();
        // One extension may give a language's file names, and another its grammar.
        let languages = extensions.iter().flat_map(|extension| extension.contributions("languages"));
        let described =
            languages.filter_map(|language| Some(entry(language, by_language.get(text(language, "id")?)?)));
        let named =
            by_language.iter().map(|(&name, grammar)| Entry::named(name.to_owned(), grammar.path.clone()));
        let catalog = Catalog::of(described.chain(named).collect());
        Self { catalog, themes: extensions.iter().flat_map(Extension::themes).collect(), grammars }
    }

    /// Each grammar's scope and file, the preferred ones first.
    #[must_use]
    pub fn scopes(&self) -> impl DoubleEndedIterator<Item = (&str, &Path)> {
        self.grammars.iter().map(|grammar| (grammar.scope.as_str(), grammar.path.as_path()))
    }

    /// The scope of the grammar in a file, if one of these extensions lists that file.
    #[must_use]
    pub fn scope_of(&self, file: &Path) -> Option<&str> {
        self.scopes().find(|&(_, path)| path == file).map(|(scope, _)| scope)
    }

    /// The scope and file of each grammar that the editor injects into the grammar with this scope.
    pub fn injections(&self, scope: &str) -> impl Iterator<Item = (&str, &Path)> {
        let covers = move |target: &String| {
            scope.strip_prefix(target).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        // The editor ignores one that has no selector.
        let has_selector = |path: &Path| matches!(documents::skim(path, ["injectionSelector"]), [Some(_)]);
        let injected = self
            .grammars
            .iter()
            .filter(move |grammar| grammar.inject_to.iter().any(covers) && has_selector(&grammar.path));
        injected.map(|grammar| (grammar.scope.as_str(), grammar.path.as_path()))
    }
}

/// The folder itself if it is an extension, and the newest version of each extension in it.
fn extensions_in(folder: &Path) -> Vec<Extension> {
    // The editor lists here the folders of extensions that were updated or uninstalled, until it deletes them.
    let obsolete = read_json(&folder.join(".obsolete"));
    let inside = fs::read_dir(folder).into_iter().flatten().flatten().filter(|inner| {
        obsolete.as_ref().is_none_or(|names| names.get(&inner.file_name().to_string_lossy()).is_none())
    });
    let mut folders: Vec<PathBuf> = inside.map(|inner| inner.path()).collect();
    folders.sort();
    let open = |folder: PathBuf| Some(Extension { manifest: read_json(&folder.join(MANIFEST))?, folder });
    let mut extensions: Vec<Extension> =
        [folder.to_owned()].into_iter().chain(folders).filter_map(open).collect();

    let mut newest = BTreeMap::new();
    for (id, version) in extensions.iter().filter_map(Extension::release) {
        let known = newest.entry(id).or_insert_with(Vec::new);
        *known = version.max(std::mem::take(known));
    }
    extensions.retain(|extension| extension.release().is_none_or(|(id, version)| newest[&id] == version));
    extensions
}

impl Extension {
    /// Its publisher and name, and the numbers of its version.
    fn release(&self) -> Option<(String, Vec<u64>)> {
        let [publisher, name, version] =
            ["publisher", "name", "version"].map(|key| text(&self.manifest, key));
        let numbers = version?.split(['.', '-']).map_while(|number| number.parse().ok());
        Some((format!("{}.{}", publisher.unwrap_or_default(), name?), numbers.collect()))
    }

    fn contributions(&self, key: &str) -> &[Value] {
        self.manifest.get("contributes").and_then(|all| all.get(key)).map_or(&[], Value::items)
    }

    fn file_of(&self, contribution: &Value) -> Option<PathBuf> {
        Some(self.folder.join(text(contribution, "path")?.trim_start_matches('/')).components().collect())
    }

    fn grammars(&self) -> impl Iterator<Item = GrammarEntry> {
        self.contributions("grammars").iter().filter_map(|grammar| {
            Some(GrammarEntry {
                language: text(grammar, "language").map(str::to_owned),
                scope: text(grammar, "scopeName")?.to_owned(),
                path: self.file_of(grammar)?,
                inject_to: texts(grammar, "injectTo").map(str::to_owned).collect(),
            })
        })
    }

    fn themes(&self) -> impl Iterator<Item = ThemeEntry> {
        self.contributions("themes").iter().filter_map(|theme| {
            let label = text(theme, "label").and_then(|label| self.translated(label));
            let titles = label.as_deref().into_iter().chain(text(theme, "id"));
            Some(ThemeEntry::new(titles, self.file_of(theme)?))
        })
    }

    /// A label such as `%themeLabel%` is a key of another file.
    fn translated(&self, label: &str) -> Option<String> {
        let Some(key) = label.strip_prefix('%').and_then(|key| key.strip_suffix('%')) else {
            return Some(label.to_owned());
        };
        let labels = read_json(&self.folder.join("package.nls.json"))?;
        text(&labels, key).or_else(|| text(labels.get(key)?, "message")).map(str::to_owned)
    }
}

fn entry(language: &Value, grammar: &GrammarEntry) -> Entry {
    let extensions =
        texts(language, "extensions").map(|extension| format!("*{}", pattern::literal_glob(extension)));
    let names = texts(language, "filenames").map(pattern::literal_glob);
    let patterns = texts(language, "filenamePatterns")
        .flat_map(|glob| Pattern::VsCode(glob.to_owned()).globs().unwrap_or_default());
    let mut seen = HashSet::new();
    Entry {
        aliases: texts(language, "aliases").filter(|&alias| seen.insert(alias)).map(str::to_owned).collect(),
        file_globs: extensions.chain(names).chain(patterns).collect(),
        first_line: text(language, "firstLine").map(str::to_owned),
        ..Entry::named(grammar.language.clone().unwrap_or_default(), grammar.path.clone())
    }
}

fn read_json(path: &Path) -> Option<Value> {
    let bytes = Files::default().read(path).ok()?;
    // `.obsolete` is JSON too, which its name does not say.
    documents::read(Path::new(MANIFEST), bytes, &mut Sources::default()).ok()
}

fn text<'v>(object: &'v Value, key: &str) -> Option<&'v str> {
    object.get(key)?.as_str()
}

fn texts<'v>(object: &'v Value, key: &str) -> impl Iterator<Item = &'v str> + use<'v> {
    object.get(key).map_or(&[][..], Value::items).iter().filter_map(Value::as_str)
}
