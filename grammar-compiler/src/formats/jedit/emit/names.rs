//! Identifiers for a mode's bodies and spans, made from the grammar's own names and delimiters.

use super::program::{Opened, Program};
use crate::emit::{Output, ident};
use crate::formats::jedit::mode::Pattern;

/// Indexed as in the [`Program`].
pub(super) struct Names {
    pub(super) bodies: Vec<String>,
    pub(super) functions: Vec<String>,
    /// For a body's `match` alone, where other bodies call it.
    pub(super) shared_functions: Vec<String>,
    /// For the start of a span with that body.
    pub(super) openers: Vec<String>,
    pub(super) spans: Vec<String>,
}

impl Names {
    pub(super) fn new(program: &Program<'_>, out: &mut Output<'_>) -> Self {
        out.names.claim("MODE".to_owned());
        let described: Vec<String> = program.spans.iter().map(|span| describe(span, out)).collect();
        let (mut bodies, mut functions) = (Vec::new(), Vec::new());
        for body in &program.bodies {
            let first_span = body.spans.iter().flatten().next().map_or("", |&span| &described[span]);
            let name =
                body.set.map_or_else(|| format!("{first_span} body"), |set| format!("{} set", set.name));
            let name = out.names.claim(ident::screaming(&name));
            functions.push(out.names.claim(ident::snake(&format!("in {name}"))));
            bodies.push(name);
        }
        let [shared_functions, openers] = ["rules of", "open"].map(|role| {
            bodies.iter().map(|name| out.names.claim(ident::snake(&format!("{role} {name}")))).collect()
        });
        let spans = described.iter().map(|span| out.names.claim(ident::screaming(&format!("{span} span"))));
        Self { bodies, functions, shared_functions, openers, spans: spans.collect() }
    }
}

/// `comment slash star`
fn describe(span: &Opened<'_>, out: &Output<'_>) -> String {
    let start = match &span.rule.start {
        Pattern::Literal(text) => text.clone(),
        Pattern::Regex(regex) => regex.literal_prefix().text,
    };
    let (_, kind) = out.grammar.palette.resolve(span.rule.paint);
    format!("{kind} {}", ident::spell(start.as_bytes()))
}
