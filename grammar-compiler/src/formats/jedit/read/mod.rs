//! Turns the trees of a mode, and of the modes that it names, into definitions.

mod links;
mod loader;
mod properties;
mod rule;
mod schema;
mod set;
mod slips;
mod values;

pub(super) use self::loader::read;
use self::loader::{LoadId, Loader};
use super::library::{KeywordId, ModeId};
use super::mode::SetId;
use super::style::{Kinds, Style};
use crate::diagnostics::{Problem, Span};
use crate::documents::xml::{Document, Element};

/// Reads one file once. Like jEdit, it acts on an element whatever other elements stand round it.
struct Reader<'l, 'u, 'c> {
    loader: &'l mut Loader<'u, 'c>,
    mode: ModeId,
    load: LoadId,
    /// With jEdit's DTD, an XML parser strips the spaces round a flag or a style.
    has_dtd: bool,
    /// The set whose `RULES` is open.
    set: Option<SetId>,
    /// The words since the last `KEYWORDS` in it.
    keywords: Option<Vec<KeywordId>>,
    rules_read: usize,
    keywords_read: usize,
    /// The other modes that its rules delegate to, each with the first place that does.
    delegates: Vec<(ModeId, Span)>,
}

/// Returns the other modes that the document delegates to.
fn document(document: &Document, mode: ModeId, load: LoadId, loader: &mut Loader) -> Vec<(ModeId, Span)> {
    let mut reader = Reader {
        loader,
        mode,
        load,
        has_dtd: document.dtd.as_ref().is_some_and(|address| address.ends_with("xmode.dtd")),
        set: None,
        keywords: None,
        rules_read: 0,
        keywords_read: 0,
        delegates: Vec::new(),
    };
    reader.properties(&document.root);
    reader.element(&document.root, None);
    reader.delegates
}

impl Reader<'_, '_, '_> {
    fn element(&mut self, element: &Element, parent: Option<&Element>) {
        if !self.loader.goes_on(element.tag) {
            return;
        }
        if !self.loader.compilation.is_flooded() {
            schema::check(element, parent, self.loader.compilation);
        }
        let name = element.name.as_str();
        match (name, self.set) {
            ("RULES", None) => return self.rule_set(element),
            ("RULES", Some(_)) => self.report(
                Problem::error("`<RULES>` stands inside another")
                    .at(element.tag, "")
                    .help("close the outer one first, and name this one with `DELEGATE` or `IMPORT`"),
            ),
            ("PROPERTY", _) if element.attribute("NAME").and(element.attribute("VALUE")).is_none() => self
                .report(
                    Problem::error("`<PROPERTY>` needs both a NAME and a VALUE")
                        .at(element.tag, "")
                        .help("add what is missing; a VALUE may be empty"),
                ),
            ("PROPERTY", _) => {
                element
                    .attribute("NAME")
                    .into_iter()
                    .for_each(|name| slips::check_property(name, self.loader.compilation));
            }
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
        self.loader.compilation.report(problem);
    }
}
