//! Reads a mode, and the modes that it names, in the order in which jEdit does.

mod links;
mod properties;
mod rule;
mod schema;
mod set;
mod values;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use self::links::Link;
use super::catalog::Folders;
use super::imports;
use super::library::{KeywordId, Library, ModeFile, ModeId};
use super::mode::SetId;
use super::style::{Kinds, Style};
use super::xml::{self, Element};
use crate::compilation::Compilation;
use crate::diagnostic::Problem;

/// It gives no library only after reporting an error.
pub(super) fn read(path: &Path, bytes: &[u8], unit: &mut Compilation) -> Option<Library> {
    let mut loader = Loader {
        folders: Folders::new(path, &unit.options.search_dirs),
        unit,
        library: Library::default(),
        by_name: HashMap::new(),
        by_path: HashMap::new(),
        links: Vec::new(),
        depth: 0,
        is_over_limit: false,
    };
    loader.mode(&path.file_stem().unwrap_or_default().to_string_lossy(), path, bytes)?;
    loader.check_links();
    (!loader.unit.has_errors()).then_some(loader.library)
}

struct Loader<'u, 'c> {
    unit: &'u mut Compilation<'c>,
    folders: Folders,
    library: Library,
    by_name: HashMap<String, Option<PathBuf>>,
    /// `None` for a file that has been found unusable.
    by_path: HashMap<PathBuf, Option<ModeId>>,
    links: Vec<Link>,
    /// How many files are being read.
    depth: usize,
    /// Once a limit is reported, no more is loaded.
    is_over_limit: bool,
}

impl Loader<'_, '_> {
    fn mode(&mut self, name: &str, path: &Path, bytes: &[u8]) -> Option<ModeId> {
        let document = xml::read(path, bytes, self.unit)?;
        let root = &document.root;
        if !matches!(root.name.as_str(), "MODE" | "RULES") && root.children_named("RULES").next().is_none() {
            self.unit.report(not_a_mode(path, root));
            return None;
        }

        let mode = ModeId(self.library.files.len());
        self.by_path.insert(path.to_owned(), Some(mode));
        self.library.files.push(ModeFile {
            name: name.to_owned(),
            file: document.file,
            sets: HashMap::new(),
            kinds: Kinds::default(),
            context_insensitive: false,
            notices: properties::notices(&document),
        });
        self.library.set_named(mode, "MAIN");

        self.depth += 1;
        let has_dtd = document.dtd.as_ref().is_some_and(|address| address.ends_with("xmode.dtd"));
        let mut reader = Reader { loader: self, mode, has_dtd, set: None, keywords: None };
        reader.properties(root);
        reader.element(root, None);
        self.depth -= 1;

        let mut problems = Vec::new();
        if !self.is_over_limit
            && let Err(limit) = imports::resolve(&mut self.library, mode, &mut problems)
        {
            self.is_over_limit = true;
            problems.push(limit);
        }
        problems.into_iter().for_each(|problem| self.unit.report(problem));
        Some(mode)
    }
}

/// Reads one file. Like jEdit, it acts on an element whatever other elements stand round it.
struct Reader<'l, 'u, 'c> {
    loader: &'l mut Loader<'u, 'c>,
    mode: ModeId,
    /// With jEdit's DTD, an XML parser strips the spaces round a flag or a style.
    has_dtd: bool,
    /// The set whose `RULES` is open.
    set: Option<SetId>,
    /// The words since the last `KEYWORDS` in it.
    keywords: Option<Vec<KeywordId>>,
}

impl Reader<'_, '_, '_> {
    fn element(&mut self, element: &Element, parent: Option<&Element>) {
        schema::check(element, parent, self.loader.unit);
        let name = element.name.as_str();
        match (name, self.set) {
            ("RULES", None) => return self.rule_set(element),
            ("RULES", Some(_)) => self.report(
                Problem::error("`<RULES>` stands inside another")
                    .at(element.tag, "")
                    .help("close the outer one first, and name this one with `DELEGATE` or `IMPORT`"),
            ),
            ("KEYWORDS", Some(_)) => self.keyword_list(element),
            ("IMPORT", Some(set)) => self.import(element, set),
            ("TERMINATE", Some(set)) => self.terminate(element, set),
            (_, Some(set)) if schema::is_rule(name) => self.rule(element, set),
            (_, None) if schema::belongs_in_rules(name) => self.report(
                Problem::error(format!("`<{name}>` stands outside any `<RULES>`"))
                    .at(element.tag, "")
                    .help("move it into a rule set"),
            ),
            _ => {
                if let Some(style) = Style::from_name(name) {
                    self.keyword(element, style);
                }
            }
        }
        self.children(element);
    }

    fn children(&mut self, element: &Element) {
        element.children.iter().for_each(|child| self.element(child, Some(element)));
    }

    fn kinds(&self) -> &Kinds {
        &self.loader.library.files[self.mode.0].kinds
    }

    fn report(&mut self, problem: Problem) {
        self.loader.unit.report(problem);
    }
}

fn not_a_mode(path: &Path, root: &Element) -> Problem {
    let kind = if root.name == "MODES" { "a catalog of modes" } else { "an XML file of another kind" };
    Problem::error(format!("`{}` is {kind}, not a grammar for jEdit", path.display()))
        .at(root.name_span(), "expected `MODE`")
        .help("a jEdit mode is a `<MODE>` that holds `<RULES>`, in capitals")
}
