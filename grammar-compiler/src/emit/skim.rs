//! Prints a planned skim as a constant of the runtime's `Skim`.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::literal::{self, class};
use super::{Output, ident};
use crate::scan::{ByteSet, Opener, Opens, Pass, Skim, Stops, group_bytes};

/// With more of an opener's `word_stops` than this, nearly every word holds one.
const MOST_WORD_STOPS: usize = 8;

/// The constants that have been printed for skims, which share equal ones.
#[derive(Default)]
pub(super) struct SkimParts {
    openers: BTreeMap<Vec<Opener>, Ident>,
    passes: BTreeMap<Pass, Ident>,
}

impl Output<'_> {
    /// The constant `name`, which looks words up in the table `keywords`.
    pub(crate) fn skim(&mut self, name: &Ident, skim: &Skim, keywords: Option<&Ident>) -> TokenStream {
        self.import("Skim");
        let (default, word) = (self.paint(skim.default), class(skim.word));
        let (tokens, stops) = (self.simple_tokens(skim, keywords), stops(skim));
        let openers = (!skim.openers.is_empty()).then(|| self.openers(name, &skim.openers));
        let openers = openers.map(|openers| quote!(.openers(#openers)));
        quote!(const #name: Skim = Skim::new(#default, #word) #tokens #stops #openers;)
    }

    /// Writes the constant for a list of openers, unless there is one, and returns its name.
    pub(crate) fn openers(&mut self, user: &Ident, openers: &[Opener]) -> Ident {
        if let Some(name) = self.skim_parts.openers.get(openers) {
            return name.clone();
        }
        self.import("Opener");
        let entries: Vec<_> = openers.iter().map(|opener| self.opener(opener)).collect();
        let name = self.names.ident(format!("{user}_OPENERS"));
        self.item(quote!(const #name: &[Opener] = &[#(#entries),*];));
        self.skim_parts.openers.insert(openers.to_vec(), name.clone());
        name
    }

    fn opener(&mut self, opener: &Opener) -> TokenStream {
        let text = literal::bytes(&opener.text);
        let word_stops = literal::bytes(&Vec::from_iter(opener.word_stops.iter()));
        let condition = match opener.word_stops.len() {
            0 => quote!(),
            1..=MOST_WORD_STOPS => quote!(.unless_after_word_with(#word_stops)),
            _ => quote!(.unless_after_word()),
        };
        match &opener.opens {
            Opens::Stop => quote!(Opener::stop(#text)),
            Opens::Token(paint) => {
                let paint = self.paint(*paint);
                quote!(Opener::token(#text, #paint) #condition)
            }
            Opens::Span(paint, pass) => {
                let (paint, pass) = (self.paint(*paint), self.pass(pass));
                quote!(Opener::span(#text, #paint, &#pass) #condition)
            }
        }
    }

    /// Writes the static for a pass, unless there is one, and returns its name.
    fn pass(&mut self, pass: &Pass) -> Ident {
        if let Some(name) = self.skim_parts.passes.get(pass) {
            return name.clone();
        }
        self.import("Pass");
        let closer = literal::bytes(&pass.closer);
        let (end, mut value) = if pass.closer.is_empty() {
            ("line end".to_owned(), quote!(Pass::until_line_end()))
        } else {
            (ident::spell(&pass.closer), quote!(Pass::until(#closer)))
        };
        value.extend(call(quote!(unless), pass.stops));
        value.extend(pass.escape.map(literal::byte).map(|escape| quote!(.unless_escaped_by(#escape))));
        let name = self.names.ident(ident::screaming(&format!("until {end}")));
        self.item(quote!(static #name: Pass = #value;));
        self.skim_parts.passes.insert(pass.clone(), name.clone());
        name
    }

    fn simple_tokens(&mut self, skim: &Skim, keywords: Option<&Ident>) -> TokenStream {
        let mut calls = TokenStream::new();
        calls
            .extend(skim.word_paint.map(|paint| self.paint(paint)).map(|paint| quote!(.paint_words(#paint))));
        calls.extend(keywords.map(|table| quote!(.keywords(&#table))));
        calls.extend(skim.integers.map(|paint| self.paint(paint)).map(|paint| quote!(.integers(#paint))));
        calls.extend(call(quote!(numbers), skim.numbers));
        for (method, paints) in [(quote!(paint), &skim.paints), (quote!(paint_word_before), &skim.marks)] {
            for (bytes, paint) in group_bytes(paints.iter().map(|(&byte, &paint)| (byte, paint))) {
                let (bytes, paint) = (class(bytes), self.paint(paint));
                calls.extend(quote!(.#method(#bytes, #paint)));
            }
        }
        if let Some((marks, paint)) = skim.label {
            let (marks, paint) = (class(marks), self.paint(paint));
            calls.extend(quote!(.paint_first_word_before(#marks, #paint)));
        }
        calls.extend(call(quote!(merge), skim.merged));
        calls
    }
}

fn stops(skim: &Skim) -> TokenStream {
    let mut calls = pairs(&skim.stops, skim.stops_with_word, quote!(stop), &quote!(stop_before));
    calls.extend(call(quote!(also_inside_words), skim.inner_stops));
    calls.extend(call(quote!(stop_with_word), skim.stops_with_word));
    calls.extend(call(quote!(stop_at_word_before), skim.joiners));
    if !skim.line_stops.bytes().is_empty() {
        let before = quote!(stop_at_line_start_before);
        calls.extend(pairs(&skim.line_stops, ByteSet::EMPTY, quote!(stop_at_line_start), &before));
        calls.extend(skim.after_indentation.then(|| quote!(.also_after_indentation())));
    }
    calls.extend(call(quote!(minding_indentation), skim.indented_stops));
    calls.extend(skim.stops_at_line_end.then(|| quote!(.stop_at_line_end())));
    calls
}

/// The calls for some stops, less those at the bytes that are `covered` by another call.
fn pairs(stops: &Stops, covered: ByteSet, always: TokenStream, before: &TokenStream) -> TokenStream {
    let mut calls = call(always, stops.matching(|next| next == ByteSet::ALL) - covered);
    for (first, next) in stops.pairs() {
        if next != ByteSet::ALL && !first.is_subset(covered) {
            let (first, next) = (class(first - covered), class(next));
            calls.extend(quote!(.#before(#first, #next)));
        }
    }
    calls
}

/// A call about some bytes, unless there are none.
fn call(method: TokenStream, bytes: ByteSet) -> TokenStream {
    let list = class(bytes);
    if bytes.is_empty() { TokenStream::new() } else { quote!(.#method(#list)) }
}
