//! Plans the sift that goes with a skip: the keywords and simple spans that need not end the search. It also prints it.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Writer;
use super::arms::{Arm, BodyId};
use super::openers;
use super::pattern::Test;
use super::program::{Body, Program};
use super::skim::{is_for_line_start, sees_indent};
use super::skip::{Skip, keyword_starts};
use crate::emit::literal::{self, class};
use crate::scan::{ByteSet, Opener};

/// The arguments of the runtime's `Sift`.
pub(super) struct Sift {
    stops: ByteSet,
    pair: Option<[u8; 2]>,
    keyword_starts: ByteSet,
    quiet: ByteSet,
    openers: Vec<Opener>,
}

/// `None` if it would colour no keyword. For spans alone, the arms' `open_or_pass` is as fast.
pub(super) fn plan(program: &Program<'_>, body: &Body<'_>, skip: &Skip) -> Option<Sift> {
    let pair = match skip.pair {
        (first, second)
            if (first | second).is_subset(ByteSet::ASCII) && (first.len(), second.len()) == (1, 1) =>
        {
            first.iter().zip(second.iter()).next().map(<[u8; 2]>::from)
        }
        _ => None,
    };
    let stops = if pair.is_some() { skip.stops } else { skip.stops | skip.pair.0 };
    let starts_of = |wanted: &dyn Fn(&Arm<'_>) -> bool| {
        body.arms.iter().filter(|arm| wanted(arm)).fold(ByteSet::EMPTY, |all, arm| all | arm.bytes)
    };
    let word = body.word_bytes();
    // An escape that begins a word changes nothing, except that it does not end the line's indentation.
    let is_harmless = |arm: &Arm<'_>| {
        matches!(&arm.test, Test::Escape(escapes) if escapes.iter().all(|escape| escape.is_one_byte()))
            && !body.arms.iter().any(sees_indent)
    };
    let keyword_starts = (keyword_starts(body) & word) - starts_of(&|arm| !is_harmless(arm));
    let anchored = starts_of(&|arm| is_for_line_start(arm.anchor));
    let openers = openers::plan(program, &body.arms, stops - word - anchored, |_| ByteSet::EMPTY);

    let pays = !keyword_starts.is_empty();
    let quiet = word - starts_of(&|_| true);
    (pays && stops.is_subset(ByteSet::ASCII) && !skip.spares_indent).then_some(Sift {
        stops,
        pair,
        keyword_starts,
        quiet,
        openers,
    })
}

impl Writer<'_, '_, '_> {
    /// Writes a body's `Sift`, and returns the expression that moves to its next stop.
    pub(super) fn sift(&mut self, id: BodyId, skip: &Ident, keywords: &Ident, sift: &Sift) -> TokenStream {
        self.out.import("jedit::Sift");
        let (name, stops) =
            (self.out.names.ident(format!("{}_SIFT", self.names.bodies[id].set)), class(sift.stops));
        let (starts, quiet) = (class(sift.keyword_starts), class(sift.quiet));
        let openers = (!sift.openers.is_empty()).then(|| self.out.openers(&name, &sift.openers));
        let calls = [
            sift.pair.map(|pair| literal::bytes(&pair)).map(|pair| quote!(.or_pair(*#pair))),
            Some(quote!(.keywords(&#keywords, #starts, #quiet))),
            openers.map(|openers| quote!(.openers(#openers))),
        ];
        self.out.item(quote!(const #name: Sift = Sift::to(#stops) #(#calls)*;));
        quote!(scan.sift(&#skip, || &#name))
    }
}
