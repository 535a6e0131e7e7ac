//! Prints a grammar's scanner: a `match` on the next byte for each context, and a loop for each body.

mod body;
mod candidates;
mod context;
mod sweep;

use std::alloc::Layout;
use std::collections::BTreeMap;

use highlight_runtime::support::textpad::{Carried, Open};

use super::syntax::{Context, Lexer, Marker, Syntax};
use super::vocabulary::Vocabulary;
use crate::diagnostics::Problem;
use crate::emit::{Code, Output, Words, ident, text_literal as literal};
use crate::model::Optimize;
use crate::scan::ByteSet;

pub(super) fn scanner(syntax: &Syntax, out: &mut Output) -> Result<(), Problem> {
    out.carried = Layout::new::<Carried>();
    out.import("textpad::Carried");
    out.import("textpad::Scanner");
    let (contexts, constants, bodies) = Default::default();
    let mut emitter = Emitter { syntax, out, contexts, constants, bodies };
    let mut functions = Code::default();
    for context in syntax.contexts() {
        emitter.context(context, &mut functions)?;
    }
    let fill = emitter.fill()?;

    let Emitter { out, contexts, constants, bodies, .. } = emitter;
    for (number, name) in contexts {
        out.code.line(format_args!("const {name}: Context = Context({number});"));
    }
    for part in constants.values().chain([&fill, &functions]).chain(bodies.values().map(|body| &body.code)) {
        out.code.blank();
        out.code.append(part);
    }
    Ok(())
}

/// Constants and functions are defined when first named, so that none is left unused.
struct Emitter<'e, 'g> {
    syntax: &'e Syntax,
    out: &'e mut Output<'g>,
    contexts: BTreeMap<usize, String>,
    constants: BTreeMap<String, Code>,
    bodies: BTreeMap<String, body::Function>,
}

impl Emitter<'_, '_> {
    fn fill(&mut self) -> Result<Code, Problem> {
        let mut code = Code::default();
        code.line("/// Goes on with what the line before left open, then takes tokens while there is room for them.");
        code.open("fn fill(scan: &mut Scanner<'_>) -> bool");
        for (name, body) in self.bodies.iter().filter(|(_, body)| body.carried != Open::Nothing) {
            code.open(format_args!("if scan.resumes(Open::{:?})", body.carried));
            code.line(format_args!("{name}(scan, 0);"));
            code.close();
        }
        code.open("while scan.goes_on()");
        let contexts = self.syntax.contexts();
        let sweep = self.sweeps().then(|| self.simple_tokens());
        let mut branches = Vec::new();
        for &context in contexts.iter().filter(|&&context| context != Context::Main && contexts.len() > 1) {
            branches.push((format!("if scan.context == {}", self.context_constant(context)), context));
        }
        let last = if contexts.len() == 1 { contexts[0] } else { Context::Main };
        branches.extend(sweep.as_ref().map(|(simple, _)| (format!("if scan.sweep(&{simple})"), last)));
        for (index, (test, context)) in branches.iter().enumerate() {
            if index == 0 {
                code.open(test)
            } else {
                code.reopen(format_args!("else {test}"))
            }
            code.line(format_args!("{}(scan);", function(*context)));
        }
        if sweep.is_none() {
            if !branches.is_empty() {
                code.reopen("else");
            }
            code.line(format_args!("{}(scan);", function(last)));
        }
        if !branches.is_empty() {
            code.close();
        }
        code.close();
        if sweep.is_some_and(|(_, has_words)| has_words) {
            let table = self.table(Context::Main.name(), &self.syntax.keywords)?;
            code.line(format_args!("scan.look_up_words(&{table});"));
        }
        code.line("scan.has_more()");
        code.close();
        Ok(code)
    }

    /// Words that `KeyWordLength` cuts short cannot be read off a mask.
    fn sweeps(&self) -> bool {
        self.is_fast() && self.syntax.keyword_length.is_none() && self.syntax.lexer != Lexer::Text
    }

    fn is_fast(&self) -> bool {
        self.out.optimize == Optimize::Speed
    }

    fn define(&mut self, name: &str, write: impl FnOnce(&mut Code)) -> String {
        if !self.constants.contains_key(name) {
            write(self.constants.entry(name.to_owned()).or_default());
        }
        name.to_owned()
    }

    fn context_constant(&mut self, context: Context) -> String {
        self.out.import("textpad::Context");
        let number = self.syntax.contexts().iter().take_while(|&&known| known != context).count();
        let name = ident::screaming(context.name());
        self.contexts.insert(number, name.clone());
        name
    }

    /// An expression for a `Class`.
    fn class(&mut self, bytes: ByteSet) -> String {
        self.out.import("Class");
        format!("Class::new({})", bytes.class_list())
    }

    fn word_class(&mut self) -> String {
        let class = self.class(ByteSet::matching(|byte| self.syntax.lexer.is_word_byte(byte)));
        self.define("WORD", |code| {
            code.line("/// The bytes that words are made of.");
            code.line(format_args!("const WORD: Class = {class};"));
        })
    }

    /// The name of the hash table for some words.
    fn table(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<String, Problem> {
        let words = vocabulary.words.iter();
        let paints = words.map(|(word, keyword)| (String::from_utf8_lossy(word).into_owned(), keyword.paint));
        self.out.keywords_text(name, Words { paints: paints.collect(), ignore_case: vocabulary.any_case })
    }

    /// The name of a constant that says how to find the longest of some words.
    fn vocabulary(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<String, Problem> {
        let constant = ident::screaming(&format!("{name} words"));
        if self.constants.contains_key(&constant) {
            return Ok(constant);
        }
        self.out.import("textpad::Vocabulary");
        let bytes =
            if self.out.optimize == Optimize::Off { ByteSet::ALL } else { vocabulary.bytes(|word| word) };
        let (table, bytes) = (self.table(name, vocabulary)?, self.class(bytes));
        Ok(self.define(&constant, |code| {
            code.open(format_args!("const {constant}: Vocabulary = Vocabulary"));
            code.line(format_args!("table: &{table},"));
            code.line(format_args!("bytes: {bytes},"));
            code.line(format_args!("longest: {},", vocabulary.longest));
            code.close_with("};");
        }))
    }
}

fn function(context: Context) -> String {
    ident::snake(&format!("{} token", context.name()))
}

/// A test for a marker so many bytes ahead.
fn sees(marker: &Marker, ahead: &str) -> String {
    let method = if marker.any_case { "sees_in_any_case" } else { "sees" };
    format!("scan.{method}({ahead}, {})", literal::bytes(&marker.text))
}
