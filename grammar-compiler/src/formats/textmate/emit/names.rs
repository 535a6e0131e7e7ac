//! Writes the names that rules give, and the effects of their scopes.

use std::collections::{BTreeSet, HashMap};

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::looks::{Choice, LookWriter};
use crate::diagnostics::Problem;
use crate::emit::{Output, ident, layout, literal};
use crate::formats::textmate::name::{Case, Name, Part};
use crate::formats::textmate::shades::{Effect, prefixes};
use crate::formats::textmate::syntax::Syntax;

pub(super) struct NameWriter<'s> {
    syntax: &'s Syntax,
    /// Every pattern that an effect depends on.
    patterns: BTreeSet<String>,
    pub(super) looks: LookWriter<'s>,
    effects: HashMap<(Effect, Vec<Choice>), Ident>,
    /// The `static` of each effect.
    items: Vec<TokenStream>,
    /// Whether some name takes text from a group.
    takes_text: bool,
}

impl<'s> NameWriter<'s> {
    pub(super) fn new(syntax: &'s Syntax) -> Result<Self, Problem> {
        let looks = LookWriter::new(syntax)?;
        let patterns =
            syntax.shades.patterns().into_iter().map(str::to_owned).chain(looks.patterns()).collect();
        Ok(Self { syntax, patterns, looks, effects: HashMap::new(), items: Vec::new(), takes_text: false })
    }

    /// A `Name`. For a group's number, `source` gives the variant of `Part` and its index.
    pub(super) fn name(
        &mut self,
        name: &Name,
        source: impl Fn(usize) -> (TokenStream, Option<Literal>),
        out: &mut Output<'_>,
    ) -> TokenStream {
        out.import("textmate::Name");
        if name.parts().is_empty() {
            let (text, effects) = (literal::string(name.as_str()), self.effects_of(name.as_str(), out));
            return quote!(Name::new(#text, #effects));
        }
        self.takes_text = true;
        out.import("textmate::Case");
        out.import("textmate::Part");
        let parts = name.parts().iter().map(|part| match part {
            Part::Text(text) => {
                let text = literal::string(text);
                quote!(Part::Text(#text))
            }
            Part::Group { number, case, .. } => {
                let ((variant, index), case) = (source(*number), case_variant(*case));
                quote!(Part::#variant(#index, Case::#case))
            }
        });
        let parts: Vec<_> = parts.collect();
        let effects = self.settled_text(name).map(|text| self.effects_of(&text, out));
        let effects = literal::option(effects);
        quote!(Name::captured(&[#(#parts),*], #effects))
    }

    /// The name with a stand-in for each group, if no pattern could tell that from any other text without a space.
    fn settled_text(&self, name: &Name) -> Option<String> {
        const STAND_IN: &str = "\0";
        let pieces =
            name.parts().iter().map(|part| if let Part::Text(text) = part { text } else { STAND_IN });
        let text: String = pieces.collect();
        let mut fixed_starts = text.split(' ').filter_map(|scope| Some(scope.split_once(STAND_IN)?.0));
        let can_be_covered = |start: &str| {
            self.patterns.range(start.to_owned()..).next().is_some_and(|next| next.starts_with(start))
        };
        (!fixed_starts.any(can_be_covered)).then_some(text)
    }

    /// A slice of the effects of those scopes in `text` that have one.
    fn effects_of(&mut self, text: &str, out: &mut Output<'_>) -> TokenStream {
        let needs_all = self.looks.has_direct_paths();
        let effects = text.split(' ').filter_map(|scope| match self.effect(scope, out) {
            Some(name) => Some(quote!(#name)),
            None => needs_all.then(|| quote!(Effect::NONE)),
        });
        quote!(&[#(&#effects),*])
    }

    /// The `static` for the effect of a scope, unless it has none. It is named after the pattern that causes it.
    fn effect(&mut self, scope: &str, out: &mut Output<'_>) -> Option<Ident> {
        let mut effect = (self.syntax.shades.effect(scope), self.looks.choices(scope));
        effect.0.paths.extend(self.looks.completed_paths(scope));
        if effect == Default::default() {
            return None;
        } else if let Some(known) = self.effects.get(&effect) {
            return Some(known.clone());
        }
        let pattern = prefixes(scope).find(|&prefix| self.patterns.contains(prefix)).unwrap_or(scope);
        let name = out.names.ident(ident::screaming(&format!("as {pattern}")));
        let (value, chooses) = (self.effect_value(&effect.0, out), self.looks.call(pattern, &effect.1));
        self.items.push(quote!(static #name: Effect = #value #chooses;));
        self.effects.insert(effect, name.clone());
        Some(name)
    }

    fn effect_value(&self, effect: &Effect, out: &mut Output<'_>) -> TokenStream {
        out.import("textmate::Effect");
        let style = effect.style.map_or_else(
            || quote!(Effect::NONE),
            |change| {
                out.import("textmate::Zone");
                let [reach, zone] =
                    [change.reach, change.zone].map(|zone| format_ident!("{}", format!("{zone:?}")));
                let paint = out.paint(change.paint);
                quote!(Effect::style(#paint, Zone::#reach, Zone::#zone))
            },
        );
        if effect.paths.is_empty() {
            return style;
        }
        let paths = effect.paths.iter().map(|&(bit, after)| {
            let of_injection = self.syntax.shades.paths.get(bit).map(|path| path.join(" "));
            let comment = layout::comment_lines(&of_injection.unwrap_or_else(|| self.looks.path_text(bit)))
                .swap_remove(0);
            format!("Path {{ bit: {bit}, after: {after:?} }}, {comment}")
        });
        let paths = layout::rows(paths);
        out.import("textmate::Path");
        quote!(#style.completes(&[#paths]))
    }

    /// The item of `impl Syntax` with which a scope that is made from captured text finds its effect, if any is.
    pub(super) fn effects_by_pattern(&mut self, out: &mut Output<'_>) -> TokenStream {
        if !self.takes_text {
            return TokenStream::new();
        }
        let entries = self.patterns.clone().into_iter().filter_map(|pattern| {
            Some(format!("({}, &{})", literal::string(&pattern), self.effect(&pattern, out)?))
        });
        let entries = layout::rows(layout::wrap(entries));
        quote!(const EFFECTS: &'static [(&'static str, &'static Effect)] = &[#entries];)
    }

    pub(super) fn finish(self, out: &mut Output<'_>) -> Result<(), Problem> {
        if !self.items.is_empty() {
            out.heading("Effects");
            out.note("What a scope does to the style of the text under it, and to the injections that apply there.");
            out.item(self.items.into_iter().collect());
        }
        self.looks.finish(out)
    }
}

fn case_variant(case: Case) -> TokenStream {
    match case {
        Case::Same => quote!(Same),
        Case::Lower => quote!(Lower),
        Case::Upper => quote!(Upper),
    }
}
