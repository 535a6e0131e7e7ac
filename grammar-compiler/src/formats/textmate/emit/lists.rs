//! Writes each list of rules as a `match` on the next byte, and the injections that bring lists in.

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::emit::{ident, layout, literal};
use crate::formats::textmate::selector::Selector;
use crate::formats::textmate::syntax::{ListId, RuleId};
use crate::scan::{self, ByteSet};

/// An arm with more rules than this cites only the first few. Each rule is also cited at its definition.
const MOST_CITED: usize = 3;
/// How many characters of a regex an arm cites.
const CITED_LENGTH: usize = 70;
/// With more arms than this, a function may be too long for clippy's pedantic lints.
const MANY_ARMS: usize = 8;

impl Writer<'_, '_> {
    pub(super) fn list(&mut self, id: ListId) {
        let Some(name) = self.list_names.get(&id).cloned() else { return };
        let (syntax, rules) = (self.syntax, self.merged.rules_of(id));
        let openings: Vec<_> =
            rules.iter().map(|&rule| self.opening(syntax.rules[rule].opener.pattern)).collect();
        let stops = self.bytes(openings.iter().fold(ByteSet::EMPTY, |all, opening| all | opening.stops()));
        let at_end: Vec<_> =
            rules.iter().zip(&openings).filter(|each| each.1.at_end).map(|each| *each.0).collect();
        let at_end = self.variants(&at_end);

        let mut groups = scan::dispatch(openings.iter().map(|opening| opening.first));
        let covered = groups.iter().fold(ByteSet::EMPTY, |all, group| all | group.bytes);
        // If every byte has rules, the largest group is the arm for all other bytes.
        let largest = (0..groups.len()).max_by_key(|&index| groups[index].bytes.len());
        let others = largest.filter(|_| covered == ByteSet::ALL).map(|index| groups.remove(index).rules);
        let arm = |pattern: TokenStream, indices: &[usize]| {
            let rules: Vec<_> = indices.iter().map(|&index| rules[index]).collect();
            let (citation, variants) = (self.citation(&rules), self.variants(&rules));
            (citation, pattern, quote!(&[#variants]))
        };
        let mut arms: Vec<_> =
            groups.iter().map(|group| arm(literal::pattern(group.bytes), &group.rules)).collect();
        arms.push(arm(quote!(_), &others.unwrap_or_default()));

        let function = self.out.names.ident(ident::snake(&format!("{} rules", syntax.lists[id].title)));
        let allow = (arms.len() > MANY_ARMS).then(|| quote!(#[allow(clippy::too_many_lines)]));
        let (parameter, body) = match &arms[..] {
            [(citation, _, rules)] => (quote!(_), quote!(#citation #rules)),
            arms => {
                let arms =
                    arms.iter().map(|(citation, pattern, rules)| quote!(#citation #pattern => #rules,));
                (quote!(byte), quote!(match byte { #(#arms)* }))
            }
        };
        self.out.item(quote!(static #name: List<Rule> = List { at_byte: #function, at_end: &[#at_end], stops: #stops };));
        self.out.item(quote!(#allow fn #function(#parameter: u8) -> &'static [Rule] { #body }));
    }

    /// The inside of an array of rules.
    fn variants(&self, rules: &[RuleId]) -> TokenStream {
        let variants = rules.iter().map(|rule| &self.rule_names[rule].variant);
        if rules.len() <= 2 {
            quote!(#(Rule::#variants),*)
        } else {
            layout::rows(layout::wrap(variants.map(|variant| format!("Rule::{variant}"))))
        }
    }

    fn citation(&self, rules: &[RuleId]) -> TokenStream {
        let cite = |&id: &RuleId| {
            let rule = &self.syntax.rules[id];
            let key = if rule.body.is_some() { "begin" } else { "match" };
            let mut regex = self.syntax.patterns[rule.opener.pattern]
                .source
                .split_whitespace()
                .flat_map(|word| " ".chars().chain(word.chars()));
            let start: String = regex.by_ref().take(CITED_LENGTH).collect();
            format!("{}: {key}{start}{}", rule.title(), if regex.next().is_some() { " …" } else { "" })
        };
        let mut lines: Vec<String> = rules.iter().take(MOST_CITED).map(cite).collect();
        lines.extend((rules.len() > MOST_CITED).then(|| format!("and {} more", rules.len() - MOST_CITED)));
        lines.iter().map(layout::comment).collect()
    }

    /// The item of `impl Syntax` that lists the injections, if there are any.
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
        quote! {
            #[allow(clippy::nonminimal_bool, clippy::overly_complex_bool_expr, reason = "they follow the selectors")]
            const INJECTIONS: &'static [textmate::Injection<Self>] = &[#(#injections),*];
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
