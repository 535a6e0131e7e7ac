//! Prints the constants that `hurry` plans.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::Writer;
use super::arms::BodyId;
use super::hurry::{Skim, Skip};
use crate::emit::literal::{self, class};
use crate::scan::ByteSet;

/// A chain of method calls on one of the runtime's builders.
#[derive(Default)]
struct Calls(TokenStream);

impl Calls {
    /// A call about some bytes, unless there are none.
    fn about(&mut self, bytes: ByteSet, method: &str, arguments: &[&dyn ToTokens]) {
        if !bytes.is_empty() {
            let (method, bytes) = (format_ident!("{method}"), class(bytes));
            self.0.extend(quote!(.#method(#bytes #(, #arguments)*)));
        }
    }

    fn flag(&mut self, is_set: bool, method: &str) {
        let method = format_ident!("{method}");
        self.0.extend(is_set.then(|| quote!(.#method())));
    }
}

impl Writer<'_, '_, '_> {
    /// Writes a body's `Skip`, and returns the expression that moves to its next stop.
    pub(super) fn skip(&mut self, id: BodyId, skip: &Skip) -> TokenStream {
        let mut calls = Calls::default();
        calls.about(skip.pair.0, "or_pair", &[&class(skip.pair.1)]);
        calls.0.extend(skip.word_stops.map(class).map(|stops| quote!(.minding_words_at(#stops))));
        calls.flag(skip.minds_lines, "minding_lines");
        calls.flag(skip.minds_indent, "minding_indent");
        calls.flag(skip.spares_indent, "sparing_indent");

        self.out.import("jedit::Skip");
        let names = &self.names.bodies[id];
        let (name, stops, calls) =
            (self.out.names.ident(format!("{}_SKIP", names.set)), class(skip.stops), calls.0);
        self.out.item(quote!(const #name: Skip = Skip::to(#stops) #calls;));
        if self.passable.iter().any(|&span| self.program.spans[span].body == id) {
            let open = &names.open;
            self.out.item(quote! {
                fn #open(scan: &mut Scan<'_>, opened: &'static Span, end: Option<&[u8]>) {
                    scan.open_or_pass(opened, end, &#name);
                }
            });
        }
        quote!(scan.skip(&#name))
    }

    /// Writes a body's `Skim`, and returns the expression that moves to its next stop.
    pub(super) fn skim(&mut self, id: BodyId, keywords: Option<&Ident>, skim: &Skim) -> TokenStream {
        let mut calls = Calls::default();
        for &(bytes, paint) in &skim.seqs {
            calls.about(bytes, "seq", &[&self.out.paint(paint)]);
        }
        for &(bytes, paint, mark) in &skim.marks {
            calls.about(bytes, "mark_previous", &[&self.out.paint(paint), &self.out.paint(mark)]);
        }
        calls.about(skim.keywords, "keywords", &[&quote!(&#keywords)]);
        calls.about(skim.numbers, "numbers", &[]);
        add_stops(skim, &mut calls);
        if let Some((byte, paint, mark)) = skim.label {
            let (byte, paint, mark) = (literal::byte(byte), self.out.paint(paint), self.out.paint(mark));
            calls.0.extend(quote!(.mark_first_on_line(#byte, #paint, #mark)));
        }
        calls.flag(skim.spares_indent, "sparing_indent");
        calls.flag(skim.by_line && !skim.spares_indent, "by_line");

        self.out.import("jedit::Skim");
        let set = &self.names.bodies[id].set;
        let name = self.out.names.ident(format!("{set}_SKIM"));
        let default = self.out.paint(self.program.bodies[id].default);
        let (word, blanks, calls) = (class(skim.word), class(skim.blanks), calls.0);
        self.out.item(quote!(const #name: Skim = Skim::new(#default, #word, #blanks) #calls;));
        quote!(scan.skim(&#set, &#name))
    }
}

fn add_stops(skim: &Skim, calls: &mut Calls) {
    calls.about(skim.stops.before_anything() - skim.word_stops, "stop", &[]);
    calls.about(skim.word_stops, "stop_for_word", &[]);
    for (first, second) in skim.stops.pairs(Skim::PAIRS) {
        calls.about(first, "stop_before", &[&class(second)]);
    }
    let label: ByteSet = skim.label.iter().map(|label| label.0).collect();
    calls.about(skim.stops_first.before_anything() - label, "stop_first_on_line", &[]);
    for (first, second) in skim.stops_first.pairs(Skim::FIRST_PAIRS) {
        calls.about(first, "stop_first_on_line_before", &[&class(second)]);
    }
    calls.about(skim.inner, "inside_words", &[]);
}
