//! Prints the data that goes with the functions: a `Set` for each body, and a `Span` for each span.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::arms::{BodyId, SpanId};
use super::dynamic_end::EndRecipe;
use super::{Writer, rules};
use crate::diagnostics::{Problem, limits};
use crate::emit::{Words, literal};
use crate::formats::jedit::alphabet::Alphabet;
use crate::formats::jedit::mode::{Keyword, Set};
use crate::model::Optimize;
use crate::scan::ByteSet;

/// The fields of a struct literal that differ from those of a base value.
#[derive(Default)]
struct Fields {
    given: Vec<TokenStream>,
    needs_base: bool,
}

impl Fields {
    fn set(&mut self, name: &str, value: impl ToTokens) {
        let name = format_ident!("{name}");
        self.given.push(quote!(#name: #value));
    }

    /// Leaves the field to the base if there is no value.
    fn set_some(&mut self, name: &str, value: Option<impl ToTokens>) {
        match value {
            Some(value) => self.set(name, value),
            None => self.needs_base = true,
        }
    }

    /// For a field that is false in the base.
    fn flag(&mut self, name: &str, is_set: bool) {
        self.set_some(name, is_set.then_some(true));
    }

    /// What goes between the braces. clippy objects to a base that supplies no field.
    fn or_from(self, base: &TokenStream) -> TokenStream {
        let (given, base) = (self.given, self.needs_base.then(|| quote!(..#base)));
        quote!(#(#given,)* #base)
    }
}

impl Writer<'_, '_, '_> {
    pub(super) fn set(&mut self, id: BodyId, keywords: &[Ident], quiet: ByteSet) {
        let body = &self.program.bodies[id];
        let mut fields = Fields::default();
        fields.set("number", literal::number(id));
        fields.set("rules", &self.names.bodies[id].step);
        fields.set("default", self.out.paint(body.default));
        if let Some(set) = body.set {
            self.rule_set_fields(set, keywords, &mut fields);
        }
        fields.flag("minds_words", body.minds_words());
        fields.set_some("word", body.set.map(|_| self.bytes(body.word_bytes())));
        fields.set_some("quiet", (!quiet.is_empty()).then(|| self.bytes(quiet)));

        let citation = body.set.and_then(|set| set.span).map(|span| self.out.cite(span));
        let (name, fields) = (&self.names.bodies[id].set, fields.or_from(&quote!(Set::PLAIN)));
        self.out.item(quote!(#citation static #name: Set = Set { #fields };));
    }

    /// The fields that only a `RULES` element gives a value.
    fn rule_set_fields(&mut self, set: &Set, keywords: &[Ident], fields: &mut Fields) {
        let number_regex = set.digits.as_ref().and_then(|digits| digits.regex.as_ref());
        let number_regex = number_regex.map(|(regex, _)| self.regexes.add("number", regex, &[]));
        let number_regex = number_regex.map(|function| rules::with_budget(&function));
        let terminate = set.terminate.map(literal::number);
        let wide_word = set.word_units.as_ref().map(|units| {
            // The runtime knows by itself that letters and digits join words.
            let listed = units
                .iter()
                .filter(|&&unit| unit > 0x7f && !self.program.mode.alphabet.is_letter_or_digit(unit));
            let listed = listed.map(|&unit| literal::hex(unit));
            quote!(Some(&[#(#listed),*]))
        });
        fields.set("ignore_case", set.ignore_case);
        fields.set_some("escape", set.escape.as_ref().map(|escape| literal::bytes(escape.as_bytes())));
        fields.set_some("terminate", terminate.map(|column| quote!(Some(#column))));
        fields.set_some("digits", set.digits.as_ref().map(|digits| self.out.paint(digits.paint)));
        fields.set_some("number_regex", number_regex.map(|regex| quote!(Some(#regex))));
        // Code for size has a function for each table, and other code a static.
        let reference = (self.out.optimize != Optimize::Size).then(|| quote!(&));
        fields.set_some("keywords", (!keywords.is_empty()).then(|| quote!(&[#(#reference #keywords),*])));
        fields.set_some("wide_word", wide_word);
    }

    pub(super) fn span(&mut self, id: SpanId) {
        let span = &self.program.spans[id];
        let (body, body_name) = (&self.program.bodies[span.body], &self.names.bodies[span.body].set);
        let has_plain_body = !span.delegates && !span.no_word_break && !body.minds_words();
        let mut fields = Fields::default();
        fields.set("number", literal::number(id + 1));
        fields.set("body", quote!(&#body_name));
        fields.flag("delegates", span.delegates);
        fields.set_some("paint", span.no_word_break.then(|| self.out.paint(span.rule.paint)));
        fields.set("delimiters", self.out.paint(span.delimiters));
        fields.flag("seamless", has_plain_body && body.default == span.delimiters);
        fields.set_some("escape", span.escape.map(|escape| literal::bytes(escape.as_bytes())));
        fields.set_some("captures", EndRecipe::of(span).map(|recipe| literal::number(recipe.texts)));
        fields.flag("no_line_break", span.no_line_break);
        fields.flag("no_word_break", span.no_word_break);

        let citation = self.out.cite(span.rule.span);
        let (name, fields) = (&self.names.spans[id], fields.or_from(&quote!(Span::BARE)));
        self.out.item(quote!(#citation static #name: Span = Span { #fields };));
    }

    fn bytes(&mut self, bytes: ByteSet) -> TokenStream {
        self.out.import("jedit::Bytes");
        let list = literal::class(bytes);
        quote!(Bytes::new(#list))
    }
}

/// A set's keywords as the runtime seeks them. Where case is ignored, that is with ASCII letters in lower case
/// and all others in upper case.
pub(super) fn words(set: &Set, alphabet: Alphabet) -> Result<Words, Problem> {
    let entry = |Keyword { word, paint, span }: &Keyword| {
        let spelling =
            if set.ignore_case { alphabet.folded(word, true).to_ascii_lowercase() } else { word.clone() };
        if spelling.len() <= limits::KEYWORD_BYTES {
            return Ok((spelling, *paint));
        }
        Err(Problem::error(format!("a keyword is over the limit of {} bytes", limits::KEYWORD_BYTES))
            .at(*span, format!("this has {}", spelling.len()))
            .help("make it a SEQ, which may be of any length"))
    };
    Ok(Words {
        paints: set.keywords.iter().map(entry).collect::<Result<_, _>>()?,
        ignore_case: set.ignore_case,
    })
}
