//! Chooses how each body passes over text that needs none of its arms, and prints the constant for that.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Writer;
use super::arms::BodyId;
use super::program::{Body, Program};
use super::skim::{self, Skim};
use super::skip::{self, EndsWithLine, Skip};
use crate::emit::literal::class;
use crate::formats::jedit::mode::Anchor;
use crate::scan::ByteSet;

pub(super) enum FastPath {
    /// Search for the next byte that matters. All before it has the default paint.
    Skip(Skip),
    /// Colour words and one-byte rules on the way there.
    Skim(Skim),
}

pub(super) fn plan(program: &Program<'_>, id: BodyId) -> Option<FastPath> {
    let body = &program.bodies[id];
    let is_only_in_words =
        body.spans.iter().all(|span| span.is_some_and(|span| program.spans[span].no_word_break));
    if is_only_in_words || program.mode.sets.iter().any(|set| set.terminate.is_some()) {
        return None;
    }
    let by_line = program.mode.context_insensitive && id != 0;
    let is_one_line =
        |span: &&Option<usize>| by_line || span.is_some_and(|span| program.spans[span].no_line_break);
    let ends_with_line = match body.spans.iter().filter(is_one_line).count() {
        count if count == body.spans.len() => EndsWithLine::Always,
        0 => EndsWithLine::Never,
        _ => EndsWithLine::Sometimes,
    };
    skip::plan(body, ends_with_line)
        .map(FastPath::Skip)
        .or_else(|| skim::plan(body, by_line).map(FastPath::Skim))
}

/// The bytes at which no arm applies after a word byte. The word is painted before a separator is tried.
pub(super) fn quiet(body: &Body<'_>) -> ByteSet {
    let word = body.word_bytes();
    let loud = body.arms.iter().map(|arm| match arm.own_anchor() {
        None => arm.bytes,
        Some(Anchor::WordStart) => arm.bytes - word,
        Some(_) => ByteSet::EMPTY,
    });
    let line_ends = if body.minds_words() { ByteSet::EMPTY } else { ByteSet::of(b"\r\n") };
    loud.fold(ByteSet::ASCII - line_ends, |quiet, loud| quiet - loud)
}

impl Writer<'_, '_, '_> {
    /// Writes a body's `Skip`, and returns the expression that moves to its next stop.
    pub(super) fn skip(&mut self, id: BodyId, skip: &Skip) -> TokenStream {
        let (first, second) = (class(skip.pair.0), class(skip.pair.1));
        let calls = [
            (!skip.pair.0.is_empty()).then(|| quote!(.or_pair(#first, #second))),
            skip.word_stops.map(class).map(|stops| quote!(.minding_words_at(#stops))),
            skip.minds_lines.then(|| quote!(.minding_lines())),
            skip.minds_indent.then(|| quote!(.minding_indent())),
            skip.spares_indent.then(|| quote!(.sparing_indent())),
        ];
        self.out.import("jedit::Skip");
        let names = &self.names.bodies[id];
        let (name, stops) = (self.out.names.ident(format!("{}_SKIP", names.set)), class(skip.stops));
        self.out.item(quote!(const #name: Skip = Skip::to(#stops) #(#calls)*;));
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
        let name = self.out.names.ident(format!("{}_SKIM", self.names.bodies[id].set));
        let constant = self.out.skim(&name, &skim.plan, keywords);
        self.out.item(constant);
        if skim.spares_indent {
            quote!(scan.skim_after_indent(|| &#name))
        } else {
            quote!(scan.skim_with(|| &#name))
        }
    }
}
