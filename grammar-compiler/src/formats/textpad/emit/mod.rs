//! Prints a grammar's scanner: a `match` on the next byte for each region, and a loop for each body.

mod body;
mod candidates;
mod region;
mod skim;

use std::alloc::Layout;
use std::collections::BTreeMap;

use highlight_runtime::support::textpad::{Carried, Open};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::syntax::{Marker, Region, Syntax};
use super::vocabulary::Vocabulary;
use crate::diagnostics::Problem;
use crate::emit::{Output, Words, ident, literal};
use crate::model::Optimize;
use crate::scan::ByteSet;

pub(super) fn scanner(syntax: &Syntax, out: &mut Output) -> Result<(), Problem> {
    out.carried = Layout::new::<Carried>();
    out.import("textpad::Carried");
    out.import("textpad::Scanner");
    let (regions, constants, bodies) = Default::default();
    let mut emitter = Emitter { syntax, out, regions, constants, bodies };
    let functions = syntax.regions().into_iter().map(|region| emitter.token_function(region));
    let functions = functions.collect::<Result<Vec<_>, _>>()?;
    let fill = emitter.fill()?;

    let Emitter { out, regions, constants, bodies, .. } = emitter;
    let (numbers, names) = (regions.keys().map(|&number| literal::number(number)), regions.values());
    out.item(quote!(#(const #names: Context = Context(#numbers);)*));
    let bodies = bodies.into_values().map(|body| body.function);
    constants.into_values().chain([fill]).chain(functions).chain(bodies).for_each(|item| out.item(item));
    Ok(())
}

/// Constants and functions are defined when first named, so that none is left unused.
struct Emitter<'e, 'g> {
    syntax: &'e Syntax,
    out: &'e mut Output<'g>,
    /// The constants for regions, by their numbers.
    regions: BTreeMap<usize, Ident>,
    constants: BTreeMap<Ident, TokenStream>,
    bodies: BTreeMap<Ident, body::Printed>,
}

impl Emitter<'_, '_> {
    fn fill(&mut self) -> Result<TokenStream, Problem> {
        let regions = self.syntax.regions();
        let usual = if let [only] = regions[..] { only } else { Region::Main };
        let function = function_name(usual);
        let mut step = match self.skim()? {
            Some(skim) => quote!(if scan.skim_with(|| &#skim) { #function(scan); }),
            None if regions.len() > 1 => quote!({ #function(scan); }),
            None => quote!(#function(scan);),
        };
        for &region in regions.iter().rev().filter(|&&region| region != usual) {
            let (constant, function) = (self.region_constant(region), function_name(region));
            step = quote!(if scan.context == #constant { #function(scan); } else #step);
        }
        let resumed =
            self.bodies.iter().filter(|(_, body)| body.carried != Open::Nothing).map(|(name, body)| {
                let open = body::open_variant(body.carried);
                quote!(if scan.resumes(#open) { #name(scan, 0); })
            });
        Ok(quote! {
            /// Goes on with what the line before left open, then takes tokens while there is room for them.
            fn fill(scan: &mut Scanner<'_>) -> bool {
                #(#resumed)*
                while scan.goes_on() { #step }
                scan.has_more()
            }
        })
    }

    fn is_fast(&self) -> bool {
        self.out.optimize == Optimize::Speed
    }

    /// Defines a constant, unless one of that name is defined already.
    fn define(&mut self, name: &str, item: impl FnOnce(&Ident) -> TokenStream) -> Ident {
        let name = format_ident!("{}", ident::screaming(name));
        self.constants.entry(name.clone()).or_insert_with_key(item);
        name
    }

    fn region_constant(&mut self, region: Region) -> Ident {
        self.out.import("textpad::Context");
        let number = self.syntax.regions().iter().take_while(|&&known| known != region).count();
        self.regions
            .entry(number)
            .or_insert_with(|| format_ident!("{}", ident::screaming(region.name())))
            .clone()
    }

    /// An expression for a `Class`.
    fn class(&mut self, bytes: ByteSet) -> TokenStream {
        self.out.import("Class");
        let list = literal::class(bytes);
        quote!(Class::new(#list))
    }

    fn word_class(&mut self) -> Ident {
        let class = self.class(self.syntax.lexer.word_bytes());
        self.define("word", |name| {
            quote! {
                /// The bytes that words are made of.
                const #name: Class = #class;
            }
        })
    }

    /// An expression for the table of some words. For size it is a function, and else a reference to a hash table.
    fn table(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<TokenStream, Problem> {
        if self.out.optimize == Optimize::Size {
            self.out.import("KeywordFunction");
            self.out.keyword_function(name, words(vocabulary)).map(|function| quote!(#function))
        } else {
            self.out.keywords(name, words(vocabulary)).map(|table| quote!(&#table))
        }
    }

    /// The name of a constant that says how to find the longest of some words.
    fn vocabulary(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<Ident, Problem> {
        let constant = format!("{name} words");
        if let Some(known) = self.constants.keys().find(|known| **known == ident::screaming(&constant)) {
            return Ok(known.clone());
        }
        self.out.import("textpad::Vocabulary");
        let bytes =
            if self.out.optimize == Optimize::Off { ByteSet::ALL } else { vocabulary.bytes(|word| word) };
        let (table, bytes) = (self.table(name, vocabulary)?, self.class(bytes));
        let form = (self.out.optimize == Optimize::Size).then(|| quote!(<KeywordFunction>));
        let longest = literal::number(vocabulary.longest);
        Ok(self.define(&constant, |name| {
            quote!(const #name: Vocabulary #form = Vocabulary { table: #table, bytes: #bytes, longest: #longest };)
        }))
    }
}

fn words(vocabulary: &Vocabulary) -> Words {
    let words = vocabulary.words.iter();
    let paints = words.map(|(word, keyword)| (String::from_utf8_lossy(word).into_owned(), keyword.paint));
    Words { paints: paints.collect(), ignore_case: vocabulary.any_case }
}

fn function_name(region: Region) -> Ident {
    format_ident!("{}", ident::snake(&format!("{} token", region.name())))
}

/// A test for a marker so many bytes ahead.
fn sees(marker: &Marker, ahead: impl quote::ToTokens) -> TokenStream {
    let method = if marker.any_case { quote!(sees_in_any_case) } else { quote!(sees) };
    let text = literal::bytes(&marker.text);
    quote!(scan.#method(#ahead, #text))
}
