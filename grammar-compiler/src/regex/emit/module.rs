//! The items of the generated module. Nothing is imported, passed or defined that is not used.

use std::collections::{BTreeSet, HashMap};

use quote::{format_ident, quote};

use super::fragment::{Fragment, Leaf, Variable, code, commas, number, runtime};
use crate::emit::ident::{self, Names};
use crate::emit::{Code, layout};
use crate::regex::Dialect;
use crate::regex::class::Class;

/// What generated code may import from the runtime, or use for a variable. No item is given such a name.
const RESERVED: &str = "\
    MATCHED anchor any_caseless any_literal back back_over backtrack byte byte_word_boundary bytes capture caseless caseless_group char \
    charge charge_group chars clear close dots dots_before_ending each_caseless each_literal end ends_line exactly file_start folded \
    follows follows_literal give_back in_any_case in_ascii_case in_ranges is_alnum is_alpha is_blank is_digit is_dot \
    is_hex is_letter is_letter_or_digit is_lower is_punct is_space is_upper is_word line_end line_feed literal many \
    needs needs_either next no_byte_word_boundary \
    no_word_boundary one one_of only_if open or_clear or_restore peek repeat retrace same same_caseless \
    same_group same_without_spaces slot slot_head slot_is slot_last start unless unless_failed word word_boundary \
    after at attempt b budget c found groups here longest matches memory slots state text u8 u16 usize bool";

pub struct Module {
    names: Names,
    /// In the order of their definition, in which a function follows its helpers.
    items: Vec<Item>,
    width: usize,
    /// The name of each shared item, by its code without the name.
    shared: HashMap<Fragment, Fragment>,
    /// The number under which the failures of each part are remembered.
    scans: HashMap<Fragment, usize>,
    /// The test or the set for each class that was printed, as large ones take long.
    pub classes: HashMap<Class, Fragment>,
}

struct Item {
    comment: String,
    code: Fragment,
}

/// Which of the optional parameters some code for a Java regex uses.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    text: bool,
    pub budget: bool,
    pub slots: bool,
    groups: bool,
}

impl Parameters {
    pub fn used_by(code: &Fragment) -> Self {
        let [text, budget, slots, groups] =
            [Variable::Text, Variable::Budget, Variable::Slots, Variable::Groups]
                .map(|variable| code.uses(variable));
        Self { text, budget, slots, groups }
    }

    /// The list for a regex's function or, given how it takes `at` and the number of groups, for a helper.
    pub fn declare(self, helper: Option<(&Fragment, usize)>) -> Fragment {
        let (budget, groups) = (runtime("Budget"), runtime("Groups"));
        let list = [
            Some(if self.text { code!(=> text: &[u8]) } else { code!(=> _text: &[u8]) }),
            helper.map(|(at, _)| code!(at => #at: usize)),
            self.budget.then(|| code!(budget => budget: &mut #budget)),
            self.slots.then(|| code!(=> slots: &[&[u8]])),
            helper.filter(|_| self.groups).map(|(_, count)| {
                let count = number(count);
                code!(groups, count => groups: &mut #groups<#count>)
            }),
        ];
        commas(list.into_iter().flatten())
    }

    /// The arguments of a helper.
    pub fn pass(self) -> impl Iterator<Item = Fragment> {
        let optional =
            [(self.budget, Variable::Budget), (self.slots, Variable::Slots), (self.groups, Variable::Groups)];
        let used = optional.into_iter().filter_map(|(is_used, variable)| is_used.then_some(variable));
        [Variable::Text, Variable::At].into_iter().chain(used).map(Variable::code)
    }
}

/// The parameters and the result of any function for an Oniguruma regex, and then its body.
pub fn attempt_function(at: &Fragment, body: &Fragment) -> Fragment {
    let attempt = if body.uses(Variable::Attempt) { code!(=> attempt) } else { code!(=> _attempt) };
    let kind = runtime("Attempt");
    code!(attempt, kind, at, body => (#attempt: &mut #kind<'_>, #at: usize) -> Option<usize> { #body })
}

impl Module {
    pub fn new() -> Self {
        let mut names = Names::default();
        for name in RESERVED.split(' ') {
            names.claim(name.to_owned());
        }
        Self {
            names,
            items: Vec::new(),
            width: 0,
            shared: HashMap::new(),
            scans: HashMap::new(),
            classes: HashMap::new(),
        }
    }

    /// About how many bytes all items take, used or not.
    pub fn width(&self) -> usize {
        self.width
    }

    /// A free name for a function.
    pub fn claim(&mut self, text: &str) -> String {
        let name = ident::snake(text);
        self.names.claim(if name.starts_with('_') { format!("regex{name}") } else { name })
    }

    /// Adds the item that `code` makes of its name, and gives that name.
    pub fn define(
        &mut self,
        name: &str,
        comment: String,
        code: impl FnOnce(&Fragment) -> Fragment,
    ) -> Fragment {
        let name = Fragment::from(Leaf::Item(self.items.len(), name.into()));
        let code = code(&name);
        self.width = self.width.saturating_add(code.width());
        self.items.push(Item { comment, code });
        name
    }

    /// The name of a private function, which is defined unless an equal one is. `rest` is all after the name.
    pub fn function(&mut self, name: String, comment: impl FnOnce() -> String, rest: &Fragment) -> Fragment {
        self.share(name, comment, rest, |name| code!(name, rest => fn #name #rest))
    }

    /// The same for a `static`. `rest` is its type, `=` and its value.
    pub fn constant(&mut self, name: &str, comment: impl FnOnce() -> String, rest: &Fragment) -> Fragment {
        self.share(ident::screaming(name), comment, rest, |name| code!(name, rest => static #name: #rest;))
    }

    fn share(
        &mut self,
        name: String,
        comment: impl FnOnce() -> String,
        key: &Fragment,
        code: impl FnOnce(&Fragment) -> Fragment,
    ) -> Fragment {
        if let Some(name) = self.shared.get(key) {
            return name.clone();
        }
        let name = self.names.claim(name);
        let name = self.define(&name, comment(), code);
        self.shared.insert(key.clone(), name.clone());
        name
    }

    /// The number of the part that this call matches.
    pub fn scan_number(&mut self, call: &Fragment) -> usize {
        let next = self.scans.len();
        *self.scans.entry(call.clone()).or_insert(next)
    }

    /// Adds the module to `code`, with the functions of these names and all that they use.
    pub fn print<'a>(&'a self, mut pending: Vec<&'a Fragment>, dialect: Dialect, code: &mut Code) {
        let (mut imports, mut places) = (BTreeSet::new(), BTreeSet::new());
        while let Some(fragment) = pending.pop() {
            fragment.visit(&mut |leaf| match *leaf {
                Leaf::Runtime(name) => imports.extend([name]),
                Leaf::Item(place, _) if places.insert(place) => pending.push(&self.items[place].code),
                _ => {}
            });
        }
        let (path, about) = match dialect {
            Dialect::Java => (
                quote!(regex),
                "A function is given the rest of a line, and gives the length of the match at its start.",
            ),
            Dialect::Oniguruma => (
                quote!(regex::oniguruma),
                "A function tries a regex at one offset of a line, and gives the end of the match.",
            ),
        };
        let budget = imports.remove("Budget").then(|| {
            quote!(
                use highlight_runtime::support::Budget;
            )
        });
        let own = Vec::from_iter(imports.iter().map(|name| format_ident!("{name}")));
        let own = (!own.is_empty()).then(|| quote!(use highlight_runtime::support::#path::{#(#own),*};));
        let mut body = Code::default();
        body.item(quote!(#budget #own));
        for Item { comment, code } in places.into_iter().map(|place| &self.items[place]) {
            let comment = layout::comment(comment);
            body.item(quote!(#comment #code));
        }
        let about = layout::comment(about);
        let pieces = layout::comment(
            "Each piece of it takes an offset `at` and gives the offset after what it matched.",
        );
        // An automaton cannot be split, and a regex that always matches keeps the signature of the others.
        let allowed = quote!(#[allow(clippy::too_many_lines, clippy::unnecessary_wraps)]);
        code.module(|body| quote!(#about #pieces #allowed mod patterns { #body }), &body);
    }
}
