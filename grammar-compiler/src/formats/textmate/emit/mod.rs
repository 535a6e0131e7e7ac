//! Writes a TextMate grammar as Rust: an enum of its rules, their lists, a definition for each rule, and the sieves.

mod definitions;
mod lists;
mod looks;
mod merge;
mod names;
mod openings;
mod room;
mod seating;
mod sieves;

use std::alloc::Layout;
use std::collections::HashMap;

use highlight_runtime::support::textmate::MOST_RULES;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use self::merge::Merged;
use self::names::NameWriter;
use self::openings::{Opening, Stops};
use self::room::Room;
use self::seating::{SEATS_PER_SIEVE, Seating};
use super::name::Name;
use super::syntax::{ListId, PatternId, Rule, RuleId, Syntax};
use crate::diagnostics::{Problem, limits};
use crate::emit::{Output, ident, layout, literal};
use crate::regex::{self, Emitter};

const GUIDE: &str = "\
    A search goes from one of a body's `Stops` to the next. There a `Sieve` tells from the bytes around which rules of
    the body's list are worth trying. The first that matches at the leftmost place wins, and its `Definition` says how
    the match is painted and what it opens.";

/// The types that the rules import or define.
const TAKEN: &str = "Rule Syntax RULES TOP CHOICES";

pub(super) fn write(syntax: &Syntax, out: &mut Output<'_>) -> Result<(), Problem> {
    check_regexes(syntax)?;
    let merged = Merged::new(syntax);
    if merged.rules.len() > MOST_RULES {
        let message =
            format!("the grammar is over the limit of {MOST_RULES} distinct rules in generated code");
        return Err(Problem::error(message)
            .at(syntax.span, "")
            .help("name the scopes to follow with `follow_only`"));
    }
    let seating = Seating::new(syntax, &merged, out.optimize);
    Writer::new(syntax, &merged, &seating, NameWriter::new(syntax)?, out).write()
}

/// Refuses a grammar whose regexes would take too long to compile, before any time is spent on them.
fn check_regexes(syntax: &Syntax) -> Result<(), Problem> {
    let (mut weight, mut seen) = (0, vec![false; syntax.patterns.len()]);
    for delimiter in syntax.rules.iter().flat_map(Rule::delimiters) {
        if std::mem::replace(&mut seen[delimiter.pattern], true) {
            continue;
        }
        match syntax.patterns[delimiter.pattern].parsed() {
            Ok(regex) => weight += regex.weight(),
            Err(error) if error.kind == regex::ErrorKind::Limit => {
                return Err(Problem::error(&error.message).at(delimiter.span, "").help(&error.advice));
            }
            Err(error) => weight += error.weight,
        }
        if weight > limits::TEXTMATE_REGEXES_SIZE {
            let limit = limits::TEXTMATE_REGEXES_SIZE;
            let problem = Problem::error(format!("the regexes are over the limit of {limit} steps in all"));
            let help = "name the scopes to follow with `follow_only`";
            return Err(problem.at(delimiter.span, "the limit is reached here").help(help));
        }
    }
    Ok(())
}

/// The identifiers of one rule.
struct RuleNames {
    /// In `enum Rule`.
    variant: Ident,
    /// Of its `Definition`.
    definition: Ident,
    /// What the names of its regexes are made from.
    title: String,
}

/// Where a name finds the text of a group: whether among those that its frame keeps, and at which index.
type GroupSource = (bool, Option<usize>);

struct Writer<'a, 'g> {
    syntax: &'a Syntax,
    merged: &'a Merged,
    seating: &'a Seating,
    out: &'a mut Output<'g>,
    regexes: Emitter,
    names: NameWriter<'a>,
    /// The `static` of each name, as it is written for some sources of its groups.
    name_statics: HashMap<(Vec<GroupSource>, Name), Ident>,
    name_items: Vec<TokenStream>,
    rule_names: HashMap<RuleId, RuleNames>,
    list_names: HashMap<ListId, Ident>,
    sieve_names: Vec<Ident>,
    openings: HashMap<PatternId, Opening>,
    list_stops: HashMap<ListId, Stops>,
    stops_statics: HashMap<Stops, Ident>,
    stops_items: Vec<TokenStream>,
}

impl<'a, 'g> Writer<'a, 'g> {
    fn new(
        syntax: &'a Syntax,
        merged: &'a Merged,
        seating: &'a Seating,
        names: NameWriter<'a>,
        out: &'a mut Output<'g>,
    ) -> Self {
        for name in TAKEN.split(' ') {
            out.names.claim(name.to_owned());
        }
        let mut entry_sizes = HashMap::<_, usize>::new();
        merged.rules.iter().for_each(|&id| *entry_sizes.entry(&syntax.rules[id].entry).or_default() += 1);
        let mut variants = ident::Names::default();
        let rule_names = merged.rules.iter().map(|&id| {
            let rule = &syntax.rules[id];
            let title = if entry_sizes[&rule.entry] == 1 { rule.title() } else { distinctive_title(rule) };
            let variant = variants.variant(title);
            let definition = out.names.ident(ident::screaming(&format!("{title} rule")));
            (id, RuleNames { variant, definition, title: title.to_owned() })
        });
        let rule_names = rule_names.collect();
        let list_name = |&id: &ListId| {
            (id, out.names.ident(ident::screaming(&format!("{} list", syntax.lists[id].title))))
        };
        let list_names =
            merged.lists.iter().filter(|&&id| !merged.rules_of(id).is_empty()).map(list_name).collect();
        let sieves = 0..seating.patterns.len().div_ceil(SEATS_PER_SIEVE);
        let sieve_names = sieves.map(|index| out.names.ident(format!("SIEVE_{index}"))).collect();
        let regexes = Emitter::new(out.optimize);
        Self {
            syntax,
            merged,
            seating,
            out,
            regexes,
            names,
            name_statics: HashMap::new(),
            name_items: Vec::new(),
            rule_names,
            list_names,
            sieve_names,
            openings: HashMap::new(),
            list_stops: HashMap::new(),
            stops_statics: HashMap::new(),
            stops_items: Vec::new(),
        }
    }

    fn write(mut self) -> Result<(), Problem> {
        // The first items need to know what the definitions use, but read best at the top.
        let definitions: Vec<_> = self.merged.rules.iter().map(|&id| self.definition(id)).collect();
        let (scope, injections) = (self.root_name().unwrap_or_default(), self.injections());
        self.out.note(GUIDE);
        self.scanner(&scope, &injections);
        self.out.heading("Lists");
        for &list in &self.merged.lists {
            self.list(list);
            self.out.check_size()?;
        }
        self.out.heading("Definitions");
        for definition in definitions {
            self.out.item(definition);
            self.out.check_size()?;
        }
        self.out.heading("Stops and sieves");
        self.out.item(std::mem::take(&mut self.stops_items).into_iter().collect());
        for index in 0..self.sieve_names.len() {
            let sieve = self.sieve(index);
            self.out.item(sieve);
            self.out.check_size()?;
        }
        self.out.heading("Names");
        self.out.item(self.name_items.into_iter().collect());
        self.names.finish(self.out)?;
        self.regexes.finish(self.out)
    }

    /// The enum of rules, and what the runtime needs to know of the grammar as a whole.
    fn scanner(&mut self, scope: &TokenStream, injections: &TokenStream) {
        for item in ["textmate", "textmate::Body", "textmate::Definition", "textmate::Syntax"] {
            self.out.import(item);
        }
        let room =
            Room::new(self.syntax, self.merged, self.regexes.most_groups(), self.names.looks.path_bits());
        let carried_bytes = 1 + 2 * room.open_frames + room.kept_bytes;
        self.out.carried = Layout::array::<u8>(carried_bytes).expect("it is under a kilobyte");
        let carried_bytes = literal::number(carried_bytes);
        self.out.item(quote! {
            type Carried = textmate::Carried<#carried_bytes>;
            type Scanner<'t> = textmate::Scanner<'t, Rule, #carried_bytes>;
        });
        self.out.item(quote!(
            fn fill(scanner: &mut Scanner<'_>) -> bool {
                scanner.fill()
            }
        ));
        self.out.export(quote::format_ident!("scopes"), scopes_function());

        let stops = self.stops("top level", &[Syntax::TOP], None);
        let rules = || self.merged.rules.iter().map(|id| &self.rule_names[id]);
        let (variants, count) = (rules().map(|names| &names.variant), literal::number(rules().count()));
        let definitions = layout::rows(layout::wrap(rules().map(|names| format!("&{}", names.definition))));
        let (room, top, blank) = (room.types(), self.list_name(Syntax::TOP), layout::blank());
        let looks = self.names.looks.syntax_items();
        let effects = self.names.effects_by_pattern(self.out);
        let number = if self.merged.rules.is_empty() { quote!(match self {}) } else { quote!(self as u16) };
        self.out.item(quote! {
            /// Every `match` and `begin` rule.
            #[derive(Clone, Copy, Debug)]
            #[allow(clippy::enum_variant_names, reason = "the names are the grammar's")]
            pub enum Rule { #(#variants),* }
            #blank
            static RULES: [&Definition<Rule>; #count] = [#definitions];
            #blank
            static TOP: Body<Rule> = Body { list: #top, stops: #stops, ..Body::PLAIN };
            #blank
            impl Syntax for Rule {
                #room
                #looks
                #blank
                const SCOPE: &'static Name = #scope;
                const TOP: &'static Body<Self> = &TOP;
                const RULES: &'static [&'static Definition<Self>] = &RULES;
                #injections
                #effects
                #blank
                #[inline]
                fn number(self) -> u16 { #number }
            }
        });
    }

    /// A reference to a list's `static`.
    fn list_name(&self, list: ListId) -> TokenStream {
        self.list_names.get(&self.merged.list(list)).map_or_else(|| quote!(&[]), |name| quote!(&#name))
    }
}

fn scopes_function() -> TokenStream {
    quote! {
        /// Calls `visit` with each range of `text` and its whole stack of scopes, in order. Line ends are in no range.
        pub fn scopes(
            text: &[u8],
            mut visit: impl FnMut(core::ops::Range<usize>, highlight_runtime::Scopes<'_>),
        ) {
            textmate::scopes::<Rule>(text, &mut visit);
        }
    }
}

/// A title for a rule that shares its repository entry with others: its first scope, less the language at the end.
fn distinctive_title(rule: &Rule) -> &str {
    let scope = rule.names().next().map(Name::as_str).and_then(|name| name.split(' ').next());
    scope.map_or(rule.title(), |scope| scope.rsplit_once('.').map_or(scope, |(start, _)| start))
}
