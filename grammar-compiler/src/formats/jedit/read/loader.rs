//! Loads modes in the order in which jEdit does.
//!
//! The order shows when modes name each other, as jEdit's HTML and CSS do. A mode is loaded at its first
//! mention, and sees only the part of its caller that was read by then. To make up for that, jEdit ends
//! each load by loading again every mode that it delegates to. Rules keep the sets that they first found.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::links::{self, Link};
use super::properties;
use crate::diagnostics::{Problem, Span, limits};
use crate::documents::xml;
use crate::documents::xml::{Document, Element};
use crate::formats::jedit::catalog::Folders;
use crate::formats::jedit::imports;
use crate::formats::jedit::library::{KeywordId, Library, ModeFile, ModeId};
use crate::formats::jedit::mode::SetId;
use crate::formats::jedit::style::Kinds;
use crate::model::Compilation;

/// All that is defined, and the set to start in. It gives `None` only after reporting an error.
pub(in crate::formats::jedit) fn read(
    path: &Path,
    bytes: &[u8],
    compilation: &mut Compilation,
) -> Option<(Library, SetId)> {
    let mut loader = Loader {
        folders: Folders::new(path, &compilation.options.search_dirs),
        compilation,
        library: Library::default(),
        files: Vec::new(),
        loads: Vec::new(),
        links: Vec::new(),
        by_name: HashMap::new(),
        by_path: HashMap::new(),
        depth: 0,
        loaded_bytes: 0,
        has_given_up: false,
    };
    let top = loader.open(&path.file_stem().unwrap_or_default().to_string_lossy(), path, bytes)?;
    loader.load(top, &mut Vec::new());
    if !loader.has_given_up {
        loader.check_links();
    }
    let main = loader.set_named(loader.files[top.0].latest, "MAIN");
    (!loader.compilation.has_faults()).then_some((loader.library, main))
}

pub(super) struct Loader<'u, 'c> {
    pub(super) compilation: &'u mut Compilation<'c>,
    pub(super) library: Library,
    /// In step with the library's.
    pub(super) files: Vec<File>,
    pub(super) loads: Vec<Load>,
    pub(super) links: Vec<Link>,
    folders: Folders,
    by_name: HashMap<String, Option<PathBuf>>,
    /// `None` for a file that has been found unusable.
    by_path: HashMap<PathBuf, Option<ModeId>>,
    /// How many loads are under way.
    depth: usize,
    loaded_bytes: usize,
    /// After a limit or an endless reloading is reported, no more is loaded.
    has_given_up: bool,
}

pub(super) struct File {
    document: Rc<Document>,
    pub(super) latest: LoadId,
    /// Its keywords in order, which all its loads share.
    pub(super) keywords: Vec<KeywordId>,
}

#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct LoadId(pub(super) usize);

/// One reading of a file.
pub(super) struct Load {
    mode: ModeId,
    pub(super) sets: HashMap<String, SetId>,
    is_complete: bool,
    /// Whether it depends on a mode that was only partly read. If not, loading it again changes nothing.
    pub(super) is_provisional: bool,
}

impl Load {
    pub(super) fn is_settled(&self) -> bool {
        self.is_complete && !self.is_provisional
    }
}

impl Loader<'_, '_> {
    /// The set of that name, which is made if this is its first mention.
    pub(super) fn set_named(&mut self, load: LoadId, name: &str) -> SetId {
        let load = &mut self.loads[load.0];
        *load.sets.entry(name.to_owned()).or_insert_with(|| self.library.add_set(load.mode, name))
    }

    /// The mode of that name, which is loaded if this is its first mention.
    pub(super) fn mode_named(&mut self, name: &str, span: Span, is_import: bool) -> Option<ModeId> {
        if self.has_given_up {
            return None;
        }
        let found =
            self.by_name.entry(name.to_owned()).or_insert_with(|| self.folders.find(name, self.compilation));
        let Some(path) = found.clone() else {
            let problem = links::missing(format!("cannot find the mode `{name}`"), span, is_import);
            self.compilation.report(problem.help(self.folders.advice(name)));
            return None;
        };
        if let Some(&known) = self.by_path.get(&path) {
            return known;
        }
        self.by_path.insert(path.clone(), None);
        let unreadable = |cause| {
            Problem::error(format!("cannot read `{}`: {cause}", path.display()))
                .at(span, format!("that is the file for the mode `{name}`"))
        };
        let bytes = self
            .compilation
            .files
            .read(&path)
            .map_err(|cause| self.compilation.report(unreadable(cause)))
            .ok()?;
        self.admit(bytes.len(), span)?;
        let mode = self.open(name, &path, &bytes)?;
        self.load(mode, &mut Vec::new());
        Some(mode)
    }

    fn open(&mut self, name: &str, path: &Path, bytes: &[u8]) -> Option<ModeId> {
        let document = xml::read(path, bytes, self.compilation)?;
        let root = &document.root;
        if !matches!(root.name.as_str(), "MODE" | "RULES") && root.children_named("RULES").next().is_none() {
            self.compilation.report(not_a_mode(path, root));
            return None;
        }
        let mode = ModeId(self.files.len());
        self.by_path.insert(path.to_owned(), Some(mode));
        self.library.files.push(ModeFile {
            name: name.to_owned(),
            file: document.file,
            kinds: Kinds::default(),
            context_insensitive: false,
            notices: properties::notices(&document),
        });
        self.files.push(File {
            document: Rc::new(document),
            latest: LoadId(self.loads.len()),
            keywords: Vec::new(),
        });
        Some(mode)
    }

    /// `causes` are the modes whose delegates led to this load, with nothing new loaded in between.
    fn load(&mut self, mode: ModeId, causes: &mut Vec<(ModeId, Span)>) {
        let load = LoadId(self.loads.len());
        self.loads.push(Load { mode, sets: HashMap::new(), is_complete: false, is_provisional: false });
        self.files[mode.0].latest = load;
        self.set_named(load, "MAIN");

        self.depth += 1;
        let delegates = super::document(&Rc::clone(&self.files[mode.0].document), mode, load, self);
        self.resolve_imports(load);
        self.loads[load.0].is_complete = true;
        for (delegate, span) in delegates {
            causes.push((mode, span));
            self.reload(delegate, span, causes);
            causes.pop();
        }
        self.depth -= 1;
    }

    fn resolve_imports(&mut self, load: LoadId) {
        if self.has_given_up {
            return;
        }
        let (sets, mut cycles) = (self.loads[load.0].sets.values().copied().collect(), Vec::new());
        if let Err(limit) = imports::resolve(&mut self.library, sets, &mut cycles) {
            self.give_up(limit);
        }
        for cycle in cycles {
            self.compilation.report(cycle);
        }
    }

    fn reload(&mut self, mode: ModeId, span: Span, causes: &mut Vec<(ModeId, Span)>) {
        let file = &self.files[mode.0];
        if self.has_given_up || self.loads[file.latest.0].is_settled() {
            return;
        }
        if let Some(start) = causes.iter().position(|cause| cause.0 == mode) {
            let steps =
                causes[start..].iter().map(|&(mode, span)| (self.library.files[mode.0].name.clone(), span));
            let problem =
                imports::cycle("modes delegate to each other", "delegates to", &steps.collect::<Vec<_>>());
            self.give_up(problem.help("jEdit would load them again for ever: put those sets in one file"));
        } else if self.admit(file.document.root.span.range().len(), span).is_some() {
            self.load(mode, causes);
        }
    }

    /// Checks the limits for one more load, of so many bytes, which `span` asks for.
    fn admit(&mut self, bytes: usize, span: Span) -> Option<()> {
        self.loaded_bytes += bytes;
        if self.depth > limits::IMPORT_DEPTH {
            self.give_up(imports::too_deep(span));
        } else if self.loaded_bytes > limits::LOADED_BYTES {
            let limit = limits::LOADED_BYTES >> 20;
            let problem =
                Problem::error(format!("the modes to load add up to more than the limit of {limit} MiB"));
            self.give_up(problem.at(span, "the limit is reached here").help("name fewer or smaller modes"));
        }
        (!self.has_given_up).then_some(())
    }

    /// Whether the element at `span` is still to be read.
    pub(super) fn goes_on(&mut self, span: Span) -> bool {
        if !self.has_given_up
            && let Err(limit) = self.library.check_size(span)
        {
            self.give_up(limit);
        }
        !self.has_given_up
    }

    fn give_up(&mut self, problem: Problem) {
        self.has_given_up = true;
        self.compilation.report(problem);
    }
}

fn not_a_mode(path: &Path, root: &Element) -> Problem {
    let kind = if root.name == "MODES" { "a catalog of modes" } else { "an XML file of another kind" };
    Problem::error(format!("`{}` is {kind}, not a grammar for jEdit", path.display()))
        .at(root.name_span(), "expected `MODE`")
        .help("a jEdit mode is a `<MODE>` that holds `<RULES>`, in capitals")
}
