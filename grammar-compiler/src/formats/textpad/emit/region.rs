//! Prints the function that takes one token in a region. Its arms stand in the order of TextPad's steps.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Emitter, function_name, sees};
use crate::diagnostics::Problem;
use crate::emit::literal;
use crate::formats::textpad::syntax::{Body, Column, Lexer, Marker, Opener, Opens, PERL_VARIABLES, Region};
use crate::scan::{self, ByteSet};

/// The arms of a `match` on the next byte.
#[derive(Default)]
pub(super) struct Arms<'s> {
    printed: TokenStream,
    /// The bytes that never get past the arms so far.
    pub(super) settled: ByteSet,
    /// The bytes that some arm so far may take.
    claimed: ByteSet,
    /// The openers so far. One with the same tests as an earlier one can never match.
    openers: Vec<&'s Opener>,
}

impl Arms<'_> {
    /// Adds an arm, unless earlier ones take all of its bytes.
    pub(super) fn add(
        &mut self,
        sources: &TokenStream,
        bytes: ByteSet,
        guards: &[TokenStream],
        action: &TokenStream,
    ) {
        if !self.reaches(bytes) {
            return;
        }
        let pattern = literal::pattern(bytes - self.settled);
        let guard = (!guards.is_empty()).then(|| quote!(if #(#guards)&&*));
        self.printed.extend(quote!(#sources #pattern #guard => #action,));
        self.claimed |= bytes;
        if guards.is_empty() {
            self.settled |= bytes;
        }
    }

    /// Ask this before printing an arm's parts, which defines whatever they name.
    fn reaches(&self, bytes: ByteSet) -> bool {
        !bytes.is_subset(self.settled)
    }
}

impl<'e> Emitter<'e, '_> {
    pub(super) fn token_function(&mut self, region: Region) -> Result<TokenStream, Problem> {
        let mut arms = Arms::default();
        let in_zone = region != Region::Outside;
        if in_zone {
            self.type_rule(region, &mut arms)?;
            self.comment_escape(&mut arms);
        }
        for opener in self.syntax.openers(region) {
            self.opener(opener, region, &mut arms);
        }
        if in_zone {
            self.directive(&mut arms)?;
            self.candidates(region, &mut arms)?;
        }

        let Arms { printed, claimed, .. } = arms;
        let body = if claimed.is_empty() {
            quote!(scan.skip_all();)
        } else if !in_zone && self.is_fast() {
            let stops = self.class(claimed);
            quote! {
                const STOPS: Class = #stops;
                match scan.byte() { #printed _ => scan.skip(scan.find(1, &STOPS)), }
            }
        } else {
            quote!(match scan.byte() { #printed _ => scan.skip(1), })
        };
        let name = function_name(region);
        let doc = match region {
            Region::Main => " Takes one token.",
            Region::Name => " Takes one token ahead of a tag's name, or the name.",
            Region::Outside => " Takes one token outside the zone in which keywords count.",
        };
        Ok(quote! {
            #[doc = #doc]
            #[allow(clippy::semicolon_if_nothing_returned, reason = "a long arm is printed as a block")]
            fn #name(scan: &mut Scanner<'_>) { #body }
        })
    }

    fn type_rule(&mut self, region: Region, arms: &mut Arms<'_>) -> Result<(), Problem> {
        let source = self.syntax.header.map(|header| self.out.cite(header)).unwrap_or_default();
        match self.syntax.lexer {
            Lexer::Latex => {
                let has_keyword = self.syntax.keywords.first_bytes().contains(b'\\');
                let keyword = has_keyword.then(|| self.keyword_call(region)).transpose()?;
                let word = self.word_class();
                let action = quote!(scan.longest(&#word) #keyword.take_or_skip_command());
                arms.add(&source, ByteSet::of(b"\\"), &[], &action);
            }
            Lexer::Perl => {
                let names = literal::pattern(ByteSet::of(PERL_VARIABLES));
                let guard = quote!(matches!(scan.ahead(1), [#names, ..]));
                arms.add(&source, ByteSet::of(b"$"), &[guard], &quote!(scan.skip(2)));
            }
            Lexer::C | Lexer::Html | Lexer::Text => {}
        }
        Ok(())
    }

    /// One arm for each length of marker that the escape can cancel.
    fn comment_escape(&mut self, arms: &mut Arms<'_>) {
        let Some(escape) = &self.syntax.comment_escape else { return };
        let distinct =
            scan::group(self.syntax.escapable().into_iter().map(|it| (it, (&it.text, it.any_case))));
        for (markers, length) in scan::group(distinct.iter().map(|(same, _)| (same[0], same[0].text.len()))) {
            let tests = markers.iter().map(|marker| sees(marker, literal::number(escape.text.len())));
            let either = quote!(#(#tests)||*);
            let mut guards = rest_of(escape);
            guards.push(if guards.is_empty() || markers.len() == 1 { either } else { quote!((#either)) });
            let length = literal::number(escape.text.len() + length);
            arms.add(&self.out.cite(escape.span), escape.first_bytes(), &guards, &quote!(scan.skip(#length)));
        }
    }

    fn opener(&mut self, opener: &'e Opener, region: Region, arms: &mut Arms<'e>) {
        let (marker, length) = (&opener.marker, literal::number(opener.marker.text.len()));
        if !arms.reaches(marker.first_bytes())
            || arms.openers.iter().any(|earlier| has_same_tests(earlier, opener))
        {
            return;
        }
        arms.openers.push(opener);
        let mut guards = rest_of(marker);
        if opener.whole_word {
            let word = self.word_class();
            guards.push(quote!(scan.ends_cleanly(#length, &#word)));
        }
        match opener.column {
            Column::Any => {}
            Column::Leading => guards.push(quote!(scan.is_leading())),
            Column::At(column) => {
                let column = literal::number(column);
                guards.push(quote!(scan.is_in_column(#column)));
            }
        }
        let paint = self.out.paint(opener.paint);
        let action = match &opener.opens {
            Opens::Body(body) => {
                let function = self.body(opener, body);
                quote!(#function(scan, #length))
            }
            Opens::Pair(body) => {
                let method = if region == Region::Outside {
                    quote!(take_pair_without_blank)
                } else {
                    quote!(take_pair)
                };
                let pair = self.pair(opener, body, &paint);
                guards.push(quote!(scan.#method(&#pair)));
                quote!({})
            }
            Opens::LineComment => quote!(scan.take_line(#length, #paint)),
            Opens::Zone(to) => {
                let to = self.region_constant(*to);
                quote!(scan.enter(#to, #length, #paint))
            }
        };
        arms.add(&self.out.cite(marker.span), marker.first_bytes(), &guards, &action);
    }

    fn pair(&mut self, opener: &Opener, body: &Body, paint: &Ident) -> Ident {
        self.out.import("textpad::Pair");
        let escape = body.escape.as_ref().map_or(&[][..], |escape| &escape.text);
        let [open, close, escape] = [&opener.marker.text, &body.close.text, escape].map(literal::bytes);
        self.define(body.name(), |name| {
            quote!(const #name: Pair = Pair { open: #open, close: #close, escape: #escape, paint: #paint };)
        })
    }

    fn directive(&mut self, arms: &mut Arms<'_>) -> Result<(), Problem> {
        let Some(directive) =
            self.syntax.directive.as_ref().filter(|it| arms.reaches(it.start.first_bytes()))
        else {
            return Ok(());
        };
        let start = &directive.start;
        let (names, word) = (self.vocabulary("directive", &directive.names)?, self.word_class());
        let (mut guards, length) = (rest_of(start), literal::number(start.text.len()));
        guards.extend([quote!(scan.is_leading()), quote!(scan.take_directive(#length, &#names, &#word))]);
        arms.add(&self.out.cite(start.span), start.first_bytes(), &guards, &quote!({}));
        Ok(())
    }
}

/// Whether two openers match in exactly the same places. A pair's test also depends on its end.
fn has_same_tests(one: &Opener, other: &Opener) -> bool {
    let tests = |opener: &Opener| (opener.marker.any_case, opener.whole_word, opener.column);
    let is_pair = |opener: &Opener| matches!(opener.opens, Opens::Pair(_));
    one.marker.text == other.marker.text && tests(one) == tests(other) && !is_pair(one) && !is_pair(other)
}

/// The guard for a marker whose first byte has matched.
fn rest_of(marker: &Marker) -> Vec<TokenStream> {
    Vec::from_iter((marker.text.len() > 1).then(|| sees(marker, literal::number(0))))
}
