//! The public interface of a generated module, which is the same for every format.

use proc_macro2::TokenStream;
use quote::quote;

use super::{layout, literal};
use crate::model::GrammarInfo;

pub(super) const UNUSED_REASON: &str = "a program need not use all of the interface";

pub(crate) fn allow_unused() -> TokenStream {
    quote!(#[allow(dead_code, reason = #UNUSED_REASON)])
}

/// `tokens`, `line`, `State`, `LANGUAGE` and `Grammar`.
pub(super) fn interface(grammar: &GrammarInfo) -> TokenStream {
    let (unused, blank, about) = (allow_unused(), layout::blank(), about(grammar));
    quote! {
        /// The tokens of `text`, which may be any bytes.
        #unused
        #[inline]
        #[must_use]
        pub fn tokens(text: &[u8]) -> highlight_runtime::Tokens<'_, Grammar> {
            highlight_runtime::Grammar::tokens(text)
        }
        #blank
        /// The tokens of the line that begins at `start`, given the state after the line before.
        #unused
        #[inline]
        #[must_use]
        pub fn line(text: &[u8], start: usize, state: State) -> highlight_runtime::Line<'_, Grammar> {
            highlight_runtime::Grammar::line(text, start, state)
        }
        #blank
        /// What one line hands on to the next. The default is the state at the start of a text.
        pub type State = highlight_runtime::State<Grammar>;
        #blank
        /// This grammar as a value, for the renderers and for choosing among grammars at run time.
        #unused
        pub static LANGUAGE: Language = Language::new::<Grammar>(ABOUT);
        #blank
        const ABOUT: About = #about;
        #blank
        /// This grammar as a type, for generic code.
        #[derive(Clone, Copy, Debug)]
        pub struct Grammar;
    }
}

fn about(grammar: &GrammarInfo) -> TokenStream {
    let (about, knows_crlf) = (&grammar.about, grammar.knows_crlf);
    let name = literal::string(&grammar.name);
    let [aliases, file_globs, first_line_globs] =
        [&about.aliases, &about.file_globs, &about.first_line_globs]
            .map(|texts| layout::list(texts.iter().map(|text| literal::string(text))));
    let line_comment = literal::option(about.line_comment.as_deref().map(literal::string));
    let block_comment = literal::option(about.block_comment.as_ref().map(|(open, close)| {
        let (open, close) = (literal::string(open), literal::string(close));
        quote!((#open, #close))
    }));
    quote!(About {
        name: #name,
        aliases: &[#aliases],
        file_globs: &[#file_globs],
        first_line_globs: &[#first_line_globs],
        line_comment: #line_comment,
        block_comment: #block_comment,
        knows_crlf: #knows_crlf,
    })
}
