//! Writes the enum of contexts, and its `Rules`: the delimiters, and the way to each context's functions.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::narrow::{Test, narrow};
use super::skim::FastPath;
use super::{Emitter, allow_length};
use crate::diagnostics::{Problem, limits};
use crate::emit::{layout, literal};
use crate::formats::mc::DEFAULT;
use crate::model::Optimize;
use crate::scan::{self, ByteSet, Group};

/// How the step logic reaches a context's code.
pub(super) struct Entry {
    pub(super) context: usize,
    /// The function that chooses its keyword, if it has keywords.
    pub(super) keyword: Option<Ident>,
    pub(super) skim: Option<FastPath>,
}

/// An arm of a `match self`: some contexts, and the value for them.
type Arm = (Vec<usize>, TokenStream);

impl Emitter<'_, '_> {
    pub(super) fn context_enum(&mut self) {
        let variants = self.syntax.reachable().map(|context| {
            let (source, variant) =
                (self.out.cite(self.syntax.contexts[context].span), &self.variants[context]);
            let default = (context == DEFAULT).then(|| quote!(#[default]));
            quote!(#source #default #variant)
        });
        self.out.item(quote! {
            /// Contexts do not nest: each opens from the default one, and closes to it.
            #[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
            pub enum Context { #(#variants,)* }
        });
    }

    pub(super) fn rules(&mut self, entries: &[Entry]) -> Result<(), Problem> {
        let methods = [
            self.facts_method(entries),
            self.opener_method(),
            self.closer_method(entries),
            self.keyword_method(entries),
            self.skim_method(entries),
        ];
        if self.matchers.slots() > limits::MC_MEMOS {
            let (name, limit) = (&self.out.grammar.name, limits::MC_MEMOS);
            let message =
                format!("`{name}` is over the limit of {limit} distinct scans that must be remembered");
            return Err(
                Problem::error(message).help("begin patterns with a byte that their wildcards cannot pass")
            );
        }
        let items = layout::spaced([self.constants(entries)].into_iter().chain(methods));
        self.out.import("mc::Rules");
        self.out.heading("Contexts and their delimiters");
        self.out.item(quote!(impl Rules for Context { #items }));
        self.out.check_size()
    }

    fn constants(&self, entries: &[Entry]) -> TokenStream {
        let slots = literal::number(self.matchers.slots());
        let all = entries.iter().map(|entry| &self.variants[entry.context]);
        let flags = [
            (quote!(IGNORE_CASE), self.syntax.ignore_case),
            (quote!(FAST), self.out.optimize == Optimize::Speed),
            (quote!(WIDE_PAINTS), self.out.grammar.palette.has_wide_paints()),
            (quote!(SEES_START), self.oddities.sees_start),
            (quote!(SEES_CLOSING), self.oddities.sees_closing),
            (quote!(SEES_LAST), self.oddities.sees_last),
        ];
        let flags = flags.into_iter().filter_map(|(name, is_set)| is_set.then_some(name));
        let most_held =
            (self.oddities.most_held > 0).then(|| literal::number(self.oddities.most_held)).into_iter();
        quote! {
            type Memos = [mc::Memo; #slots];
            const ALL: &'static [Self] = &[#(Self::#all),*];
            #(const #flags: bool = true;)*
            #(const MOST_HELD: u8 = #most_held;)*
        }
    }

    /// A method that is one `match self`. With `cites`, each arm is under its contexts' lines of the grammar.
    fn method(&self, signature: &TokenStream, arms: &[Arm], cites: bool) -> TokenStream {
        let length = allow_length(arms.iter().map(|(contexts, _)| contexts.len() + 6).sum());
        let arms = arms.iter().map(|(contexts, value)| {
            let cited = contexts.iter().filter(|&&context| cites && context != DEFAULT);
            let sources = cited.map(|&context| self.out.cite(self.syntax.contexts[context].span));
            let variants = contexts.iter().map(|&context| &self.variants[context]);
            quote!(#(#sources)* #(Self::#variants)|* => #value,)
        });
        quote!(#[inline] #length #signature { match self { #(#arms)* } })
    }

    fn facts_method(&mut self, entries: &[Entry]) -> TokenStream {
        self.out.import("mc::Facts");
        let facts = entries.iter().map(|&Entry { context, .. }| {
            let starts =
                if self.out.optimize == Optimize::Off { ByteSet::ALL } else { self.syntax.starts(context) };
            let delimiters = self.syntax.contexts[context].delimiters.as_ref();
            let is_exclusive = delimiters.is_some_and(|delimiters| delimiters.exclusive);
            let ends_line = delimiters.is_some_and(|delimiters| delimiters.closer.ends_in_line_feed());
            (
                context,
                (
                    self.syntax.contexts[context].paint,
                    starts,
                    [is_exclusive, ends_line, self.oddities.holds[context]],
                ),
            )
        });
        let mut arms = Vec::new();
        for (contexts, (paint, starts, flags)) in scan::group(facts) {
            let new = if paint.is_narrow() { quote!(new) } else { quote!(wide) };
            let (paint, starts) = (self.out.paint(paint), self.set_in(contexts[0], "starts", starts));
            let methods = [quote!(exclusive), quote!(ends_line), quote!(holds)].into_iter().zip(flags);
            let methods = methods.filter_map(|(method, is_set)| is_set.then_some(method));
            arms.push((contexts, quote!(const { &Facts::#new(#paint, &#starts) #(.#methods())* })));
        }
        self.method(&quote!(fn facts(self) -> &'static Facts), &arms, false)
    }

    fn opener_method(&mut self) -> TokenStream {
        let syntax = self.syntax;
        let openable: Vec<_> = syntax.openable().collect();
        if openable.is_empty() {
            return TokenStream::new();
        }
        self.out.import("mc::Offset");
        let mut arms = Vec::new();
        for Group { bytes, rules } in scan::dispatch(openable.iter().map(|(_, it)| it.opener.first_bytes())) {
            let statement = |&rule: &usize| {
                let (context, delimiters) = openable[rule];
                let span = syntax.contexts[context].span;
                let matcher = self.matcher(&delimiters.opener, span, false);
                let (matcher, source) = (self.matcher_call(&matcher), self.out.cite(span));
                let variant = &self.variants[context];
                quote!(#source if let Some(end) = #matcher.filter(reaches) { return Some((Self::#variant, end)); })
            };
            let statements: Vec<_> = rules.iter().map(statement).collect();
            let test = |(&rule, statement): (&usize, _)| Test {
                shape: self.shape(&openable[rule].1.opener),
                statement,
            };
            let tests: Vec<_> = rules.iter().zip(&statements).map(test).collect();
            let (bytes, body) = (literal::pattern(bytes), narrow(&tests.iter().collect::<Vec<_>>()));
            arms.push(quote!(#bytes => { #body }));
        }
        let length = allow_length(4 + 2 * arms.len() + 14 * openable.len());
        quote! {
            #length
            fn opener(text: &mut Text<'_>, at: Offset, reach: Offset) -> Option<(Self, Offset)> {
                let reaches = |end: &Offset| *end >= reach;
                match text.byte(at) { #(#arms)* _ => return None, }
                None
            }
        }
    }

    fn closer_method(&mut self, entries: &[Entry]) -> TokenStream {
        let syntax = self.syntax;
        let closers = scan::group(entries.iter().map(|&Entry { context, .. }| {
            let closer = syntax.exits(context).pop().filter(|_| context != DEFAULT);
            (context, closer.map(|closer| self.matcher(closer, syntax.contexts[context].span, false)))
        }));
        if closers.iter().all(|(_, closer)| closer.is_none()) {
            return TokenStream::new();
        }
        let call = |(contexts, closer): (_, Option<_>)| {
            (contexts, closer.map_or_else(|| quote!(None), |closer| self.matcher_call(&closer)))
        };
        let arms: Vec<Arm> = closers.into_iter().map(call).collect();
        self.method(&quote!(fn closer(self, text: &mut Text<'_>, at: Offset) -> Option<Offset>), &arms, true)
    }

    fn keyword_method(&self, entries: &[Entry]) -> TokenStream {
        if entries.iter().all(|entry| entry.keyword.is_none()) {
            return TokenStream::new();
        }
        let functions = scan::group(entries.iter().map(|entry| (entry.context, &entry.keyword)));
        let call = |function: &Option<Ident>| {
            function.as_ref().map_or_else(|| quote!(None), |name| quote!(#name(text, at)))
        };
        let arms: Vec<Arm> =
            functions.into_iter().map(|(contexts, function)| (contexts, call(function))).collect();
        self.method(&quote!(fn keyword(self, text: &mut Text<'_>, at: Offset) -> Option<Hit>), &arms, false)
    }

    fn skim_method(&self, entries: &[Entry]) -> TokenStream {
        let paths =
            scan::group(entries.iter().filter_map(|entry| Some((entry.context, entry.skim.as_ref()?))));
        let arms: Vec<Arm> = paths.into_iter().map(|(contexts, path)| (contexts, path.call())).collect();
        if arms.is_empty() {
            return TokenStream::new();
        }
        self.method(&quote!(fn skim(self, scan: &mut Scanner<'_>)), &arms, false)
    }
}
