//! Plans the walk of a set that has too many stops to be skimmed, and prints it.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use super::arms::{Arm, BodyId};
use super::pattern::Test;
use super::program::Body;
use super::skim::add_stops;
use crate::emit::literal::{self, class};
use crate::formats::jedit::mode::Anchor;
use crate::scan::{self, ByteSet, Stops};

/// The arguments of the runtime's `Walk`, which describes them.
#[derive(Default)]
pub(super) struct Walk {
    word: ByteSet,
    anywhere: Stops,
    at_word_start: Stops,
    in_indent: Stops,
    for_run: Stops,
    run: Option<Run>,
}

/// The bytes at which an arm's failure counts, and those at which it then fails too.
type Run = (ByteSet, ByteSet);

/// With stops of a higher [`scan::frequency`] than this, not even a walk gets anywhere.
const MOST_FREQUENT: usize = 200;

/// `None` if nearly every byte would be a stop.
pub(super) fn plan(body: &Body<'_>) -> Option<Walk> {
    let runs: Vec<Option<Run>> = body.arms.iter().map(futile_run).collect();
    let mut savings: BTreeMap<Run, usize> = BTreeMap::new();
    for &run in runs.iter().flatten() {
        *savings.entry(run).or_default() += scan::frequency(run.0.iter());
    }
    let best = savings.into_iter().max_by_key(|&(_, saving)| saving).map(|(run, _)| run);
    let mut walk = Walk { word: body.word_bytes(), run: best, ..Walk::default() };
    for (arm, run) in body.arms.iter().zip(runs) {
        let is_run_arm =
            run.zip(best).is_some_and(|(own, best)| best.0.is_subset(own.0) && best.1.is_subset(own.1));
        let stops = match arm.own_anchor() {
            _ if is_run_arm => &mut walk.for_run,
            None => &mut walk.anywhere,
            Some(Anchor::WordStart) => &mut walk.at_word_start,
            Some(Anchor::LineStart | Anchor::WhitespaceEnd) => &mut walk.in_indent,
        };
        add_stops(stops, arm, arm.bytes & ByteSet::ASCII);
    }
    (walk.anywhere.frequency() <= MOST_FREQUENT).then_some(walk)
}

/// `None` unless the arm's regex is sure to be tried at a word start, so that the arm fails there only if that does.
fn futile_run(arm: &Arm<'_>) -> Option<Run> {
    let Test::Regex(regex) = arm.test else { return None };
    let is_tried =
        arm.within.is_empty() && arm.prefix.is_none() && matches!(arm.anchor, None | Some(Anchor::WordStart));
    regex.futile_run().filter(|_| is_tried).map(|(first, rest)| (first & arm.bytes, rest))
}

impl Writer<'_, '_, '_> {
    /// Writes a body's `Walk`, and returns the expression that moves to its next stop.
    pub(super) fn walk(&mut self, id: BodyId, walk: &Walk) -> TokenStream {
        let mut calls = TokenStream::new();
        for (method, stops) in [
            (quote!(stop), &walk.anywhere),
            (quote!(stop_at_word_start), &walk.at_word_start),
            (quote!(stop_in_indent), &walk.in_indent),
            (quote!(stop_for_run), &walk.for_run),
        ] {
            for (first, next) in stops.pairs() {
                let (first, next) =
                    (class(first), literal::option((next != ByteSet::ALL).then(|| class(next))));
                calls.extend(quote!(.#method(#first, #next)));
            }
        }
        let run = walk.run.map(|(first, rest)| (class(first), class(rest)));
        calls.extend(run.map(|(first, rest)| quote!(.run(#first, #rest))));
        self.out.import("jedit::Walk");
        let (name, word) =
            (self.out.names.ident(format!("{}_WALK", self.names.bodies[id].set)), class(walk.word));
        self.out.item(quote!(static #name: Walk = Walk::new(#word) #calls;));
        quote!(scan.walk(&#name))
    }
}
