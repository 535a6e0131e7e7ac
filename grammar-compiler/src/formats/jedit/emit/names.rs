//! Identifiers for a mode's bodies and spans, made from the grammar's own names and delimiters.

use proc_macro2::Ident;

use super::program::{Body, OpenedSpan, Program};
use crate::emit::{Output, ident};
use crate::formats::jedit::mode::Pattern;

/// Indexed as in the [`Program`].
pub(super) struct Names {
    pub(super) bodies: Vec<BodyNames>,
    pub(super) spans: Vec<Ident>,
}

pub(super) struct BodyNames {
    /// The title of its part of the file.
    pub(super) heading: String,
    /// Its `static`: `MAIN_SET`.
    pub(super) set: Ident,
    /// The function that takes one step: `in_main_set`.
    pub(super) step: Ident,
    /// The function with its `match` alone, for other bodies to call: `rules_of_main_set`.
    pub(super) shared_rules: Ident,
    /// The function that starts a span with this body: `open_main_set`.
    pub(super) open: Ident,
}

impl Names {
    pub(super) fn new(program: &Program<'_>, out: &mut Output<'_>) -> Self {
        out.names.claim("MODE".to_owned());
        let descriptions: Vec<String> = program.spans.iter().map(|span| describe(span, out)).collect();
        let bodies = program.bodies.iter().map(|body| BodyNames::new(body, &descriptions, out)).collect();
        let span = |description| out.names.ident(ident::screaming(&format!("{description} span")));
        Self { bodies, spans: descriptions.iter().map(span).collect() }
    }
}

impl BodyNames {
    fn new(body: &Body<'_>, span_descriptions: &[String], out: &mut Output<'_>) -> Self {
        let first_span = body.spans.iter().flatten().next().map_or("", |&span| &span_descriptions[span]);
        let name = body.set.map_or_else(|| format!("{first_span} body"), |set| format!("{} set", set.name));
        let set = out.names.ident(ident::screaming(&name));
        let mut function = |role: &str| out.names.ident(ident::snake(&format!("{role} {set}")));
        Self {
            heading: body.set.map_or(name, |set| set.name.clone()),
            step: function("in"),
            shared_rules: function("rules of"),
            open: function("open"),
            set,
        }
    }
}

/// A span's kind and its opening text, in words: `comment slash star`.
fn describe(span: &OpenedSpan<'_>, out: &Output<'_>) -> String {
    let start = match &span.rule.start {
        Pattern::Literal(text) => text.clone(),
        Pattern::Regex(regex) => regex.literal_prefix().text,
    };
    let (_, kind) = out.grammar.palette.resolve(span.rule.paint);
    format!("{kind} {}", ident::spell(start.as_bytes()))
}
