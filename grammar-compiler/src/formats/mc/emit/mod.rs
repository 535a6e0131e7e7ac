//! Writes a grammar's rules as code for the runtime's `support::mc`, which has the step logic.
//!
//! `order` gathers whole words into tables, `keywords` writes each context's `match` on the first byte, and
//! `patterns` the functions that its arms call. `skim` plans the fast way through a context, with `anchors` and
//! `openers`, and `contexts` ties all of these to the step logic.

mod anchors;
mod contexts;
mod keywords;
mod narrow;
mod oddities;
mod openers;
mod order;
mod patterns;
mod sets;
mod shape;
mod skim;

use std::alloc::Layout;
use std::collections::BTreeMap;

use highlight_runtime::support::mc::Carried;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use self::contexts::Entry;
use self::oddities::Oddities;
use self::order::Order;
use self::patterns::Matchers;
use self::shape::Shape;
use super::Syntax;
use super::pattern::Pattern;
use crate::diagnostics::{Problem, limits};
use crate::emit::ident::Names;
use crate::emit::{Output, ident};
use crate::model::Optimize;
use crate::scan::ByteSet;

const TAKEN: &str = "Anchors Context Text Rules Facts Hit Offset Slot Class Opener Pass Skim WidePaint Words mc at end byte text scan skim reach";

/// What `clippy::too_many_lines` allows.
const MOST_LINES: usize = 100;

pub(super) fn emit(syntax: &Syntax, out: &mut Output) -> Result<(), Problem> {
    for name in TAKEN.split(' ') {
        out.names.claim(name.to_owned());
    }
    out.import("mc");
    out.carried = match syntax.reachable().count() {
        ..=1 => Layout::new::<Carried<()>>(),
        2..=256 => Layout::new::<Carried<u8>>(),
        _ => Layout::new::<Carried<u16>>(),
    };
    let (variants, sets, matchers) = (variants(syntax), BTreeMap::new(), Matchers::default());
    let patterns = syntax.reachable().flat_map(|context| syntax.patterns(context));
    let scans = patterns.flat_map(|pattern| &pattern.steps).filter(|step| step.scans()).count();
    let has_spare_slots = scans + syntax.contexts.len() <= limits::MC_MEMOS;
    let mut emitter =
        Emitter { syntax, oddities: Oddities::of(syntax), out, variants, sets, matchers, has_spare_slots };

    emitter.types();
    let entries =
        syntax.reachable().map(|context| emitter.context(context)).collect::<Result<Vec<_>, _>>()?;
    emitter.rules(&entries)?;
    emitter.write_matchers()?;
    emitter.write_sets();
    Ok(())
}

struct Emitter<'e, 'g> {
    syntax: &'e Syntax,
    oddities: Oddities,
    out: &'e mut Output<'g>,
    /// Each context's variant of the enum `Context`.
    variants: Vec<Ident>,
    /// The constant for each set of bytes that the code has mentioned.
    sets: BTreeMap<ByteSet, Ident>,
    matchers: Matchers,
    /// Whether every context can have a slot for its anchors without going over the limit.
    has_spare_slots: bool,
}

impl Emitter<'_, '_> {
    /// Writes what the rest of the file needs of a format, and the enum of contexts.
    fn types(&mut self) {
        let has_patterns =
            self.syntax.reachable().any(|context| self.syntax.patterns(context).next().is_some());
        let text = has_patterns.then(|| quote! { type Text<'t> = mc::Text<'t, Context>; });
        self.out.item(quote! {
            type Carried = mc::Carried<Context>;
            type Scanner<'t> = mc::Scanner<'t, Context>;
            #text
        });
        self.out.item(quote! {
            #[inline]
            fn fill(scan: &mut Scanner<'_>) -> bool {
                scan.fill()
            }
        });
        self.context_enum();
    }

    /// Writes a context's keywords, and its skim if it has one.
    fn context(&mut self, context: usize) -> Result<Entry, Problem> {
        let order = Order::of(&self.syntax.contexts[context], self.out.optimize);
        if !self.syntax.contexts[context].keywords.is_empty() {
            self.out.heading(&format!("Context {}", self.variants[context]));
        }
        let keyword = self.keywords(context, &order)?;
        let skim = (self.out.optimize == Optimize::Speed).then(|| self.skim(context, &order)).transpose()?;
        self.out.check_size()?;
        Ok(Entry { context, keyword, skim })
    }

    /// A rule's shape, if that is to be used for speed.
    fn shape(&self, pattern: &Pattern) -> Option<Shape> {
        (self.out.optimize == Optimize::Speed).then(|| Shape::of(pattern))
    }

    /// A new name for something of a context's, such as `slash_star_keyword`.
    fn name_in(&mut self, context: usize, what: &str, case: fn(&str) -> String) -> Ident {
        let wanted = case(&format!("{} {what}", self.spaced_name(context)));
        self.out.names.ident(wanted)
    }

    /// A context's name as words: `Slash Star`.
    fn spaced_name(&self, context: usize) -> String {
        let name = self.variants[context].to_string();
        name.chars()
            .flat_map(|letter| [letter.is_uppercase().then_some(' '), Some(letter)])
            .flatten()
            .collect()
    }
}

/// Names each context after its opener.
fn variants(syntax: &Syntax) -> Vec<Ident> {
    let mut names = Names::default();
    let name = |context: &super::Context| {
        let opener = context.delimiters.as_ref().map(|delimiters| patterns::spell(&delimiters.opener));
        let name = ident::camel(opener.as_deref().unwrap_or("default"));
        // `Names` knows a variant by its lower-case letter.
        let is_usable = name.contains(char::is_lowercase) && !name.ends_with('_');
        names.ident(if is_usable { name } else { format!("After{}", name.trim_end_matches('_')) })
    };
    syntax.contexts.iter().map(name).collect()
}

/// The attribute that excuses a function's length, if it may be printed as more than [`MOST_LINES`].
fn allow_length(most_lines: usize) -> Option<TokenStream> {
    (most_lines > MOST_LINES)
        .then(|| quote!(#[allow(clippy::too_many_lines, reason = "one test for each rule")]))
}
