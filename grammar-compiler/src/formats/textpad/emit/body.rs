//! Prints the loop that finds the end of a block comment or a literal.

use highlight_runtime::support::textpad::Open;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Emitter, sees};
use crate::emit::{ident, literal};
use crate::formats::textpad::syntax::{Body, Lines, Marker, Opener, Region};
use crate::scan::ByteSet;

/// A longer end marker is tested by a call, and not spelled out as a slice pattern.
const LONGEST_PATTERN: usize = 4;

pub(super) struct Printed {
    pub(super) function: TokenStream,
    /// What a line can leave open for it to go on with.
    pub(super) carried: Open,
}

impl Emitter<'_, '_> {
    /// The name of a function that takes a body, given how many of its bytes have been seen.
    pub(super) fn body(&mut self, opener: &Opener, body: &Body) -> Ident {
        let name = format_ident!("{}", ident::snake(body.name()));
        if self.bodies.contains_key(&name) {
            return name;
        }
        let carried = if body.lines == Lines::Never { Open::Nothing } else { body.open };
        if carried != Open::Nothing {
            self.out.import("textpad::Open");
        }
        let (stops, skip) = if self.is_fast() { self.skip(body) } else { Default::default() };
        let paint = self.out.paint(opener.paint);
        let (line_end, close) = (line_end_arm(body, &paint), self.close_arm(body, &paint));
        let escapes = body.escape.as_ref().map(|escape| escape_arms(body, escape, &paint));

        let mut keys = vec![opener.marker.span, body.close.span];
        keys.extend(body.escape.as_ref().map(|escape| escape.span));
        keys.dedup();
        let sources = keys.into_iter().map(|key| self.out.cite(key));
        let function = quote! {
            #(#sources)*
            fn #name(scan: &mut Scanner<'_>, mut length: usize) {
                #stops
                loop {
                    #skip
                    let passed = match scan.ahead(length) { #line_end #escapes #close _ => 1, };
                    length += passed;
                }
            }
        };
        self.bodies.insert(name.clone(), Printed { function, carried });
        name
    }

    /// A statement that passes over the bytes that cannot matter, after the constant that it needs.
    fn skip(&mut self, body: &Body) -> (Option<TokenStream>, TokenStream) {
        if let (Open::Comment | Open::CommentAlt, Some(pair), false) =
            (body.open, body.close.text.get(..2), body.close.any_case)
        {
            let pair = literal::bytes(pair);
            return (None, quote!(length = scan.find_pair(length, *#pair);));
        }
        let mut stops = body.close.first_bytes();
        body.escape.iter().for_each(|escape| stops |= escape.first_bytes());
        if body.lines != Lines::Always {
            stops |= ByteSet::of(b"\n");
        }
        let stops = self.class(stops);
        (Some(quote!(const STOPS: Class = #stops;)), quote!(length = scan.find(length, &STOPS);))
    }

    fn close_arm(&mut self, body: &Body, paint: &Ident) -> TokenStream {
        let close = &body.close;
        let pattern = if close.any_case || close.text.len() > LONGEST_PATTERN {
            let test = sees(close, quote!(length));
            quote!(_ if #test)
        } else {
            let bytes = elements(&close.text);
            quote!([#bytes, ..])
        };
        let length = literal::number(close.text.len());
        if body.ends_zone {
            let outside = self.region_constant(Region::Outside);
            quote!(#pattern => return scan.enter(#outside, length + #length, #paint),)
        } else {
            quote!(#pattern => return scan.take(length + #length, #paint),)
        }
    }
}

fn line_end_arm(body: &Body, paint: &Ident) -> TokenStream {
    if body.lines == Lines::Always {
        let open = open_variant(body.open);
        quote!([] => return scan.leave_open(#open, #paint),)
    } else {
        quote!([] | [b'\n', ..] => return scan.take_line(length, #paint),)
    }
}

fn escape_arms(body: &Body, escape: &Marker, paint: &Ident) -> TokenStream {
    let bytes = elements(&escape.text);
    let and_more = |more: usize| literal::number(escape.text.len() + more);
    if body.doubles_quote() {
        let length = and_more(escape.text.len());
        return quote!([#bytes, #bytes, ..] => #length,);
    }
    let (alone, with_byte, with_crlf, open) =
        (and_more(0), and_more(1), and_more(2), open_variant(body.open));
    let at_line_end = match body.lines {
        Lines::Always => TokenStream::new(),
        Lines::AfterEscape => quote! {
            [#bytes] | [#bytes, b'\n'] | [#bytes, b'\r', b'\n'] => return scan.leave_open(#open, #paint),
            [#bytes, b'\r', b'\n', ..] => #with_crlf,
        },
        Lines::Never => quote!([#bytes, b'\n', ..] => return scan.take_line(length + #alone, #paint),),
    };
    quote!(#at_line_end [#bytes, _, ..] => #with_byte,)
}

/// Bytes as the elements of a slice pattern.
fn elements(bytes: &[u8]) -> TokenStream {
    let bytes = bytes.iter().map(|&byte| literal::byte(byte));
    quote!(#(#bytes),*)
}

pub(super) fn open_variant(open: Open) -> TokenStream {
    match open {
        Open::Nothing => quote!(Open::Nothing),
        Open::Comment => quote!(Open::Comment),
        Open::CommentAlt => quote!(Open::CommentAlt),
        Open::String => quote!(Open::String),
        Open::StringAlt => quote!(Open::StringAlt),
    }
}
