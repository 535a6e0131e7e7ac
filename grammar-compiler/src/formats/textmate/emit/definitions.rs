//! Writes the `Definition` of each rule: its regexes, names, captures and body.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::emit::{ident, layout, literal};
use crate::formats::textmate::name::Name;
use crate::formats::textmate::syntax::{Body, Capture, Closing, Delimiter, RuleId};
use crate::regex::Regex;

/// Where the names of a match find the texts of its groups.
#[derive(Clone, Copy)]
enum Texts<'a> {
    /// Among the groups that the regex reports.
    Reported(&'a [usize]),
    /// Among those that the frame keeps.
    Kept(&'a [usize]),
}

impl Writer<'_, '_> {
    /// The `static`s of one rule.
    pub(super) fn definition(&mut self, id: RuleId) -> TokenStream {
        let rule = &self.syntax.rules[id];
        let (name, title) = (self.rule_names[&id].definition.clone(), self.rule_names[&id].title.clone());
        let group_count = self.syntax.regex(&rule.opener).map_or(0, Regex::group_count);
        let kept = self.syntax.kept_groups(rule);
        let in_name = rule.name.iter().filter(|_| rule.body.is_none()).flat_map(Name::groups);
        let also_wanted = kept.iter().copied().filter(|&group| group != 0).chain(in_name);
        let (opener, reported) = self.delimiter(&title, &rule.opener, also_wanted);
        let texts = if rule.body.is_some() { Texts::Kept(&kept) } else { Texts::Reported(&reported) };
        let scopes = literal::option(self.name(&rule.name, group_count, texts));
        let (body, closer) =
            rule.body.as_ref().map(|body| self.body(&title, body, group_count, &kept)).unzip();
        let citation = self.cite(&rule.opener, if body.is_some() { "begin" } else { "match" });
        let body = literal::option(body);
        quote! {
            #citation
            static #name: Definition<Rule> = Definition { name: #scopes, opener: #opener, body: #body };
            #closer
        }
    }

    /// A reference to the `Body`, and the `static` of its `end` or `while`.
    fn body(
        &mut self,
        title: &str,
        body: &Body,
        group_count: usize,
        kept: &[usize],
    ) -> (TokenStream, TokenStream) {
        self.out.import("textmate::Closing");
        let (pattern, candidates) =
            (body.closer.pattern, self.candidates(self.seating.closers[&body.closer.pattern]));
        let key = if body.closing == Closing::While { "while" } else { "end" };
        let stops = self.stops(title, &[body.list], (body.closing != Closing::While).then_some(pattern));
        let title = format!("{title} {key}");
        let (closer, _) = self.delimiter(&title, &body.closer, std::iter::empty());
        let (name, citation) = (self.out.names.ident(ident::screaming(&title)), self.cite(&body.closer, key));
        let closing = match body.closing {
            Closing::End => quote!(End(&#name, #candidates)),
            Closing::EndLast => quote!(EndLast(&#name, #candidates)),
            Closing::While => {
                let stops = self.stops(&title, &[], Some(pattern));
                quote!(While(&#name, #candidates, #stops))
            }
        };
        let list = self.list_name(body.list);
        let fields = fields(
            &quote!(Body::PLAIN),
            [
                Some(quote!(list: #list)),
                Some(quote!(stops: #stops)),
                self.name(&body.content_name, group_count, Texts::Kept(kept))
                    .map(|name| quote!(content_name: Some(#name))),
                Some(quote!(closing: Closing::#closing)),
                numbers(kept).map(|kept| quote!(kept: #kept)),
            ],
        );
        (quote!(&Body { #fields }), quote!(#citation static #name: Delimiter<Rule> = #closer;))
    }

    /// The `Delimiter`, and the groups that its regex reports: those of its captures, and `also_wanted`.
    fn delimiter(
        &mut self,
        title: &str,
        delimiter: &Delimiter,
        also_wanted: impl Iterator<Item = usize>,
    ) -> (TokenStream, Vec<usize>) {
        self.out.import("textmate::Delimiter");
        let Some(regex) = self.syntax.regex(delimiter) else { return (quote!(Delimiter::PLAIN), Vec::new()) };
        let group_count = regex.group_count();
        let captures: Vec<_> =
            delimiter.captures.iter().filter(|capture| capture.group <= group_count).collect();
        let in_names = captures.iter().flat_map(|capture| [&capture.name, &capture.content_name]).flatten();
        let mut wanted: BTreeSet<usize> = also_wanted.chain(in_names.flat_map(Name::groups)).collect();
        // The engine knows where the whole match is, unless `\K` moves its start.
        wanted.extend(captures.iter().map(|capture| capture.group).filter(|&group| group != 0));
        wanted.extend(regex.start_group().map(|_| 0));
        wanted.retain(|&group| group <= group_count);
        let reported: Vec<usize> = wanted.into_iter().collect();

        let function = self.regexes.add(title, regex, &reported);
        if function.is_program() {
            self.out.programs.insert(delimiter.span);
        }
        let path = function.path();
        let captures: Vec<_> =
            captures.into_iter().map(|each| self.capture(each, group_count, &reported)).collect();
        let fields = fields(
            &quote!(Delimiter::PLAIN),
            [
                Some(quote!(pattern: #path)),
                numbers(&reported).map(|groups| quote!(groups: #groups)),
                (!captures.is_empty()).then(|| quote!(captures: &[#(#captures),*])),
                regex.needs_search_start().then(|| quote!(needs_search_start: true)),
            ],
        );
        (quote!(Delimiter { #fields }), reported)
    }

    fn capture(&mut self, capture: &Capture, group_count: usize, reported: &[usize]) -> TokenStream {
        self.out.import("textmate::Capture");
        let [name, content_name] = [&capture.name, &capture.content_name]
            .map(|name| self.name(name, group_count, Texts::Reported(reported)));
        let (group, content_name) = (literal::number(capture.group), content_name.into_iter());
        let start = name
            .map_or_else(|| quote!(Capture::unnamed(#group)), |name| quote!(Capture::named(#group, #name)));
        match capture.list {
            Some(list) => {
                let stops = self.stops(&self.syntax.lists[list].title, &[list], None);
                let list = self.list_name(list);
                quote!(#start.with(&Body { list: #list, stops: #stops, #(content_name: Some(#content_name),)* ..Body::PLAIN }))
            }
            None => start,
        }
    }

    fn name(&mut self, name: &Option<Name>, group_count: usize, texts: Texts<'_>) -> Option<TokenStream> {
        let part = |group: usize| {
            let (Texts::Reported(groups) | Texts::Kept(groups)) = texts;
            let index = groups.iter().position(|&known| known == group).map(literal::number);
            match texts {
                Texts::Reported(_) => (quote!(Reported), index),
                Texts::Kept(_) => (quote!(Kept), index),
            }
        };
        let name = name.as_ref()?.within(group_count);
        let (Texts::Reported(groups) | Texts::Kept(groups)) = texts;
        let sources = name
            .groups()
            .map(|group| (matches!(texts, Texts::Kept(_)), groups.iter().position(|&known| known == group)));
        let key = (sources.collect(), name);
        if let Some(known) = self.name_statics.get(&key) {
            return Some(quote!(&#known));
        }
        let (value, name) =
            (self.names.name(&key.1, part, self.out), self.out.names.ident(ident::screaming(key.1.as_str())));
        self.name_items.push(quote!(static #name: Name = #value;));
        self.name_statics.insert(key, name.clone());
        Some(quote!(&#name))
    }

    /// The `scopeName`.
    pub(super) fn root_name(&mut self) -> Option<TokenStream> {
        self.name(&Some(self.syntax.scope.clone()), 0, Texts::Reported(&[]))
    }

    fn cite(&self, delimiter: &Delimiter, key: &str) -> TokenStream {
        let file = self.out.grammar.sources.get(delimiter.span.file).file_name();
        let regex: Vec<&str> =
            self.syntax.patterns[delimiter.pattern].source.lines().map(str::trim).collect();
        layout::comment(format!("{file}: {key} {}", regex.join(" ")))
    }
}

/// A slice of numbers, unless there are none.
fn numbers(numbers: &[usize]) -> Option<TokenStream> {
    let list = layout::list(numbers.iter().copied().map(literal::number));
    (!numbers.is_empty()).then(|| quote!(&[#list]))
}

/// The inside of a struct expression, in which the fields that are not given come from `base`.
fn fields<const N: usize>(base: &TokenStream, fields: [Option<TokenStream>; N]) -> TokenStream {
    let rest = fields.iter().any(Option::is_none).then(|| quote!(..#base));
    let given = fields.into_iter().flatten();
    quote!(#(#given,)* #rest)
}
