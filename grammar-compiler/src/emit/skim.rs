//! Prints a planned skim as a constant of the runtime's `Skim`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Output;
use super::literal::class;
use crate::scan::{ByteSet, Skim, Stops, group_bytes};

impl Output<'_> {
    /// The constant `name`, which looks words up in the table `keywords`.
    pub(crate) fn skim(&mut self, name: &Ident, skim: &Skim, keywords: Option<&Ident>) -> TokenStream {
        self.import("Skim");
        let (default, word) = (self.paint(skim.default), class(skim.word));
        let (tokens, stops) = (self.simple_tokens(skim, keywords), stops(skim));
        quote!(const #name: Skim = Skim::new(#default, #word) #tokens #stops;)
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
