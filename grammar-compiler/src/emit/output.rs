//! What a format writes its rules into.

use std::alloc::Layout;
use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};

use super::ident::Names;
use super::keywords::Tables;
use super::skim::SkimParts;
use super::themed::Looks;
use super::{Code, Cost, layout, styles};
use crate::diagnostics::{Problem, Span, limits};
use crate::model::{GrammarInfo, Optimize, Paint};

/// What the fixed parts of the file define or import.
const TAKEN: &str = "tokens line fill paint State Style Grammar Carried Scanner Kind Paint Keywords PAINTS LANGUAGE \
    THEMES STYLES ABOUT About AnyStyle Attributes Color Language Look";

/// The rules of one grammar, as they are being written. Whatever they ask for by name is defined once, and only
/// if asked for.
pub(crate) struct Output<'g> {
    pub(crate) grammar: &'g GrammarInfo,
    pub(crate) optimize: Optimize,
    /// The "Rules" part of the file.
    pub(crate) code: Code,
    /// The identifiers taken in the generated module.
    pub(crate) names: Names,
    /// The size and alignment of the format's `Carried`, which the format sets.
    pub(crate) carried: Layout,
    /// The regexes that run as programs, for `inspect`.
    pub(crate) programs: BTreeSet<Span>,
    /// What the format adds to the interface: each item with its name.
    pub(super) exports: Vec<(Ident, TokenStream)>,
    /// Set if tokens carry their looks in themes.
    pub(super) looks: Option<Looks>,
    /// The features of the format that take much flash, which the format sets.
    pub(crate) costs: Vec<Cost>,
    pub(super) imports: BTreeSet<&'static str>,
    /// Each paint's constant, and whether it is used.
    pub(super) paints: Vec<(Ident, bool)>,
    pub(super) tables: Tables,
    pub(super) skim_parts: SkimParts,
}

impl<'g> Output<'g> {
    pub(crate) fn new(grammar: &'g GrammarInfo) -> Self {
        let mut names = Names::default();
        for name in TAKEN.split(' ') {
            names.claim(name.to_owned());
        }
        let paints = styles::paint_names(&grammar.palette, &mut names);
        Self {
            grammar,
            optimize: grammar.options.optimize.unwrap_or_default(),
            code: Code::default(),
            names,
            carried: Layout::new::<()>(),
            programs: BTreeSet::new(),
            exports: Vec::new(),
            looks: None,
            costs: Vec::new(),
            imports: BTreeSet::from(["About"]),
            paints: paints.into_iter().map(|name| (name, false)).collect(),
            tables: Tables::default(),
            skim_parts: SkimParts::default(),
        }
    }

    /// Adds an item, or several that belong together, after an empty line.
    pub(crate) fn item(&mut self, items: TokenStream) {
        self.code.item(items);
    }

    /// Adds a public item of this name to the module's interface.
    pub(crate) fn export(&mut self, name: Ident, item: TokenStream) {
        self.exports.push((name, item));
    }

    /// Makes each token carry its looks in these themes, if there are any, in an integer of this type.
    pub(crate) fn carry_looks<'t>(
        &mut self,
        integer: Ident,
        layouts: impl Iterator<Item = (&'t str, [u8; 3])>,
    ) {
        let layouts: Vec<_> = layouts.map(|(id, widths)| (id.to_owned(), widths)).collect();
        self.import("Paint");
        self.imports
            .extend(["ThemeBits", "ThemeLayout", "ThemedStyle"].into_iter().filter(|_| !layouts.is_empty()));
        self.looks = Some(Looks { integer, layouts });
    }

    /// Adds a comment that stands alone, between empty lines. Each line of `text` is a line of the comment.
    pub(crate) fn note(&mut self, text: &str) {
        self.code.blank();
        text.lines().for_each(|line| self.code.comment(line.trim_start()));
    }

    /// Adds a comment that divides the file into parts.
    pub(crate) fn heading(&mut self, title: &str) {
        self.code.heading(title);
    }

    /// Brings an item of `highlight_runtime::support` into scope, such as `Class` or `jedit::Span`.
    pub(crate) fn import(&mut self, item: &'static str) {
        self.imports.insert(item);
    }

    /// The name of a paint's constant.
    pub(crate) fn paint(&mut self, paint: Paint) -> Ident {
        self.import(if self.grammar.palette.is_wide(paint) { "mc::WidePaint" } else { "Paint" });
        let (name, used) = &mut self.paints[usize::from(paint.0)];
        *used = true;
        name.clone()
    }

    /// A comment with a rule's file and text, to go above its code. It has no line number, which any edit higher
    /// up in the grammar would change.
    pub(crate) fn cite(&self, rule: Span) -> TokenStream {
        layout::comment(self.cite_text(rule))
    }

    /// The text of that comment.
    pub(crate) fn cite_text(&self, rule: Span) -> String {
        let sources = &self.grammar.sources;
        format!("{}: {}", sources.get(rule.file).file_name(), sources.excerpt(rule))
    }

    /// Call this now and then while writing, so that a hostile grammar fails early.
    pub(crate) fn check_size(&self) -> Result<(), Problem> {
        if self.code.len() + self.tables.words.len() + self.tables.hashes.len() <= limits::GENERATED_BYTES {
            return Ok(());
        }
        Err(self.too_large())
    }

    /// The error for code that is over the limit.
    pub(crate) fn too_large(&self) -> Problem {
        let (name, limit) = (&self.grammar.name, limits::GENERATED_BYTES >> 20);
        let message = format!("the code for `{name}` is over the limit of {limit} MiB of generated code");
        Problem::error(message).help("split the grammar, or import large rule sets in fewer places")
    }
}
