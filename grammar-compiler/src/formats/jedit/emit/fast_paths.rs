//! Chooses how each body passes over text that needs none of its arms, and prints the constant for that.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Writer;
use super::arms::{Arm, BodyId, SpanId};
use super::program::{Body, Program};
use super::sift::{self, Sift};
use super::skim::{self, Skim, is_for_line_start};
use super::skip::{self, EndsWithLine, Skip};
use super::walk::{self, Walk};
use crate::emit::literal::class;
use crate::formats::jedit::mode::Anchor;
use crate::scan::{self, ByteSet};

/// An END whose first bytes have a higher [`scan::frequency`] would leave a fast path nothing to pass over.
const WIDE: usize = 150;

pub(super) enum FastPath {
    /// Search for the next byte that matters. All before it has the default paint.
    Skip(Skip, Option<Box<Sift>>),
    /// Colour words and one-byte rules on the way there.
    Skim(Box<Skim>),
    /// Go a byte at a time, since the next stop is never far.
    Walk(Box<Walk>),
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) path: Option<FastPath>,
    /// The spans whose END can match at almost any byte. Inside them the fast path is not taken.
    pub(super) except_inside: Vec<SpanId>,
}

pub(super) fn plan(program: &Program<'_>, id: BodyId) -> Plan {
    let body = &program.bodies[id];
    let is_wide_end = |arm: &Arm<'_>| {
        !arm.within.is_empty() && !is_for_line_start(arm.anchor) && scan::frequency(arm.bytes.iter()) > WIDE
    };
    let (wide, arms): (Vec<_>, Vec<_>) = body.arms.iter().cloned().partition(is_wide_end);
    let except_inside: Vec<SpanId> = wide.into_iter().flat_map(|arm| arm.within).collect();
    let spans =
        body.spans.iter().copied().filter(|span| span.is_none_or(|span| !except_inside.contains(&span)));
    let path = choose(program, &Body { arms, spans: spans.collect(), ..*body }, id == 0);
    Plan { except_inside: if path.is_some() { except_inside } else { Vec::new() }, path }
}

fn choose(program: &Program<'_>, body: &Body<'_>, is_main: bool) -> Option<FastPath> {
    let is_only_in_words =
        body.spans.iter().all(|span| span.is_some_and(|span| program.spans[span].no_word_break));
    if is_only_in_words || program.mode.sets.iter().any(|set| set.terminate.is_some()) {
        return None;
    }
    let by_line = program.mode.context_insensitive && !is_main;
    let is_one_line =
        |span: &&Option<usize>| by_line || span.is_some_and(|span| program.spans[span].no_line_break);
    let ends_with_line = match body.spans.iter().filter(is_one_line).count() {
        count if count == body.spans.len() => EndsWithLine::Always,
        0 => EndsWithLine::Never,
        _ => EndsWithLine::Sometimes,
    };
    if let Some(skip) = skip::plan(body, ends_with_line) {
        let sift = sift::plan(program, body, &skip).map(Box::new);
        return Some(FastPath::Skip(skip, sift));
    }
    let skim = skim::plan(program, body, by_line).map(|skim| FastPath::Skim(Box::new(skim)));
    skim.or_else(|| walk::plan(body).map(|walk| FastPath::Walk(Box::new(walk))))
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
    /// Writes a body's `Skip`, and returns its name.
    pub(super) fn skip(&mut self, id: BodyId, skip: &Skip) -> Ident {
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
        name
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
