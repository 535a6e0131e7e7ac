//! Writes the `Definition` of each rule: its regexes, names, captures and body.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::Writer;
use crate::diagnostics::Problem;
use crate::emit::{layout, literal};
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
    pub(super) fn definitions(&mut self) -> Result<Vec<TokenStream>, Problem> {
        let merged = self.merged;
        merged.rules.iter().map(|&id| self.out.check_size().map(|()| self.definition(id))).collect()
    }

    fn definition(&mut self, id: RuleId) -> TokenStream {
        let rule = &self.syntax.rules[id];
        let (name, title) = (self.rule_names[&id].definition.clone(), self.rule_names[&id].title.clone());
        let group_count = self.syntax.regex(&rule.opener).map_or(0, Regex::group_count);
        let kept = self.syntax.kept_groups(rule);
        let in_name = rule.name.iter().filter(|_| rule.body.is_none()).flat_map(Name::groups);
        let also_wanted = kept.iter().copied().filter(|&group| group != 0).chain(in_name);
        let (opener, reported) = self.delimiter(&title, &rule.opener, also_wanted);
        let texts = if rule.body.is_some() { Texts::Kept(&kept) } else { Texts::Reported(&reported) };
        let scopes = literal::option(self.name(&rule.name, group_count, texts));
        let (closer_citation, body) =
            rule.body.as_ref().map(|body| self.body(&title, body, group_count, &kept)).unzip();
        let (citation, body) =
            (self.cite(&rule.opener, if body.is_some() { "begin" } else { "match" }), literal::option(body));
        quote! {
            #citation
            static #name: Definition<Rule> = Definition { name: #scopes, opener: #opener, #closer_citation body: #body };
        }
    }

    /// A citation of the `end` or `while`, and the `Body`.
    fn body(
        &mut self,
        title: &str,
        body: &Body,
        group_count: usize,
        kept: &[usize],
    ) -> (TokenStream, TokenStream) {
        self.out.import("textmate::Closing");
        let (closing, key) = match body.closing {
            Closing::End => (quote!(End), "end"),
            Closing::EndLast => (quote!(EndLast), "end"),
            Closing::While => (quote!(While), "while"),
        };
        let (closer, _) = self.delimiter(&format!("{title} {key}"), &body.closer, std::iter::empty());
        let stops = self.opening(body.closer.pattern).stops();
        let (stops, list) = (self.bytes(stops), self.list_name(body.list));
        let content_name = self.name(&body.content_name, group_count, Texts::Kept(kept)).into_iter();
        let kept = (!kept.is_empty()).then(|| numbers(kept)).into_iter();
        let tokens = quote! {
            &Body::new(#list) #(.named(#content_name))* #(.keeps(&[#kept]))* .until(Closing::#closing(#closer, #stops))
        };
        (self.cite(&body.closer, key), tokens)
    }

    /// The `Delimiter`, and the groups that its regex reports: those of its captures, and `also_wanted`.
    fn delimiter(
        &mut self,
        title: &str,
        delimiter: &Delimiter,
        also_wanted: impl Iterator<Item = usize>,
    ) -> (TokenStream, Vec<usize>) {
        self.out.import("textmate::Delimiter");
        let Some(regex) = self.syntax.regex(delimiter) else { return (quote!(Delimiter::NEVER), Vec::new()) };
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
        let (path, filter) = (function.path(), self.filter(delimiter.pattern).into_iter());
        let groups = (!reported.is_empty()).then(|| numbers(&reported)).into_iter();
        let captures: Vec<_> =
            captures.into_iter().map(|each| self.capture(each, group_count, &reported)).collect();
        let captures = (!captures.is_empty()).then(|| quote!(#(#captures),*)).into_iter();
        let quirk = regex.needs_search_start().then(|| quote!(.at_search_start()));
        let tokens = quote!(Delimiter::new(#path) #quirk #(.only(#filter))* #(.reports(&[#groups]))* #(.captures(&[#captures]))*);
        (tokens, reported)
    }

    fn capture(&mut self, capture: &Capture, group_count: usize, reported: &[usize]) -> TokenStream {
        self.out.import("textmate::Capture");
        let [name, content_name] = [&capture.name, &capture.content_name]
            .map(|name| self.name(name, group_count, Texts::Reported(reported)));
        let (group, content_name) = (literal::number(capture.group), content_name.into_iter());
        let start = name
            .map_or_else(|| quote!(Capture::unnamed(#group)), |name| quote!(Capture::named(#group, #name)));
        match capture.list.map(|list| self.list_name(list)) {
            Some(list) => quote!(#start.with(&Body::new(#list) #(.named(#content_name))*)),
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
        name.as_ref().map(|name| self.names.name(&name.within(group_count), part, self.out))
    }

    fn cite(&self, delimiter: &Delimiter, key: &str) -> TokenStream {
        let file = self.out.grammar.sources.get(delimiter.span.file).file_name();
        let regex: Vec<&str> =
            self.syntax.patterns[delimiter.pattern].source.lines().map(str::trim).collect();
        layout::comment(format!("{file}: {key} {}", regex.join(" ")))
    }
}

fn numbers(numbers: &[usize]) -> TokenStream {
    layout::list(numbers.iter().copied().map(literal::number))
}
