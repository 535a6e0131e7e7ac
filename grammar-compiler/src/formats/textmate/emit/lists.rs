//! Writes each list of rules as the seats that they have in the sieves, and the injections that bring lists in.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::emit::{layout, literal};
use crate::formats::textmate::selector::Selector;
use crate::formats::textmate::syntax::ListId;

impl Writer<'_, '_> {
    pub(super) fn list(&mut self, id: ListId) {
        let Some(name) = self.list_names.get(&id).cloned() else { return };
        let (seating, mut rules) = (self.seating, self.merged.rules_of(id).iter());
        let parts = seating.lists[&id].iter().map(|&seats| {
            let own = rules.by_ref().take(seats.bits.count_ones() as usize);
            let names: Vec<_> = own.map(|rule| self.rule_names[rule].variant.to_string()).collect();
            let (names, candidates) = (layout::comment(names.join(", ")), self.candidates(seats));
            quote!(#names #candidates)
        });
        let (parts, count) = (parts.collect::<Vec<_>>(), literal::number(seating.lists[&id].len()));
        self.out.item(quote!(static #name: [Candidates<Rule>; #count] = [#(#parts),*];));
    }

    /// The items of `impl Syntax` that list the injections, if there are any.
    pub(super) fn injections(&mut self) -> TokenStream {
        let injections = self.syntax.injections.iter().map(|injection| {
            let (citation, comes_first) = (self.out.cite(injection.span), injection.comes_first);
            let accepts = match self.formula(&injection.selector) {
                Formula::Known(value) => quote!(|_| #value),
                Formula::Simple(test) | Formula::Not(test, _) | Formula::Compound(test) => quote!(|paths| #test),
            };
            let list = self.list_name(injection.list);
            quote!(#citation textmate::Injection { accepts: #accepts, comes_first: #comes_first, list: #list })
        });
        let injections: Vec<_> = injections.collect();
        if injections.is_empty() {
            return TokenStream::new();
        }
        let lists: Vec<_> = self.syntax.injections.iter().map(|injection| injection.list).collect();
        let stops = self.stops("injected", &lists, None);
        quote! {
            #[allow(clippy::nonminimal_bool, clippy::overly_complex_bool_expr, reason = "they follow the selectors")]
            const INJECTIONS: &'static [textmate::Injection<Self>] = &[#(#injections),*];
            const INJECTED_STOPS: &'static Stops = #stops;
        }
    }

    fn formula(&self, selector: &Selector) -> Formula {
        let (parts, decisive, operator) = match selector {
            Selector::Path(path) => {
                let bit = self.syntax.shades.bit(path).map(literal::number);
                return Formula::Simple(quote!(textmate::satisfies(paths, #bit)));
            }
            Selector::Not(inner) => return self.formula(inner).negated(),
            Selector::All(parts) => (parts, false, quote!(&&)),
            Selector::Any(parts) => (parts, true, quote!(||)),
        };
        let mut parts: Vec<_> = parts.iter().map(|part| self.formula(part)).collect();
        if parts.iter().any(|part| matches!(part, Formula::Known(value) if *value == decisive)) {
            return Formula::Known(decisive);
        }
        parts.retain(|part| !matches!(part, Formula::Known(_)));
        if parts.len() < 2 {
            return parts.pop().unwrap_or(Formula::Known(!decisive));
        }
        let joined = parts.iter().map(Formula::operand).reduce(|left, right| quote!(#left #operator #right));
        Formula::Compound(joined.unwrap_or_default())
    }
}

/// A selector as a test of the bits in `paths`.
enum Formula {
    Known(bool),
    Simple(TokenStream),
    /// A negation, and what it negates.
    Not(TokenStream, Box<Formula>),
    Compound(TokenStream),
}

impl Formula {
    fn operand(&self) -> TokenStream {
        match self {
            Self::Known(value) => quote!(#value),
            Self::Simple(test) | Self::Not(test, _) => test.clone(),
            Self::Compound(test) => quote!((#test)),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Not(_, inner) => *inner,
            other => {
                let operand = other.operand();
                Self::Not(quote!(!#operand), Box::new(other))
            }
        }
    }
}
