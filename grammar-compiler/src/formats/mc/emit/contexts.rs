//! Writes the enum of contexts, and its `Rules`: the delimiters, and the way to each context's functions.

use super::traits::Traits;
use super::{Emitter, function, grouped, return_if, skim};
use crate::diagnostics::{Problem, limits};
use crate::emit::Code;
use crate::formats::mc::DEFAULT;
use crate::model::Optimize;
use crate::scan::ByteSet;

/// How the step logic reaches a context's code.
pub(super) struct Entry {
    pub(super) context: usize,
    /// The function that chooses its keyword, if it has keywords.
    pub(super) keyword: Option<String>,
    pub(super) skim: Option<skim::Call>,
}

impl Emitter<'_, '_> {
    pub(super) fn contexts(&mut self, entries: &[Entry]) -> Result<Code, Problem> {
        let traits = Traits::of(self.syntax);
        let mut methods = Code::default();
        let facts = entries.iter().map(|entry| (entry.context, self.facts(entry.context, &traits))).collect();
        self.by_context("fn facts(self) -> &'static Facts", facts, false, &mut methods);
        if entries.len() > 1 {
            self.opener(&mut methods);
        }
        if entries
            .iter()
            .any(|entry| entry.context != DEFAULT && !self.syntax.exits(entry.context).is_empty())
        {
            let closers = entries.iter().map(|entry| (entry.context, self.closer(entry.context))).collect();
            let header = "fn closer(self, text: &mut Text<'_>, at: Offset) -> Option<Offset>";
            self.by_context(header, closers, true, &mut methods);
        }
        if entries.iter().any(|entry| entry.keyword.is_some()) {
            let call = |entry: &Entry| {
                entry.keyword.as_ref().map_or("None".to_owned(), |name| format!("{name}(text, at)"))
            };
            let calls = entries.iter().map(|entry| (entry.context, call(entry))).collect();
            let header = "fn keyword(self, text: &mut Text<'_>, at: Offset) -> Option<Hit>";
            self.by_context(header, calls, false, &mut methods);
        }
        if let Some(calls) = entries
            .iter()
            .map(|entry| Some((entry.context, entry.skim.as_ref()?.expression.clone())))
            .collect()
        {
            self.by_context("fn skim(self, scan: &mut Scanner<'_>)", calls, false, &mut methods);
        }
        if methods.as_str().contains("at: Offset") {
            self.out.import("mc::Offset");
        }
        if self.matchers.slots() > limits::MC_MEMOS {
            let (name, limit) = (&self.out.grammar.name, limits::MC_MEMOS);
            let message =
                format!("`{name}` is over the limit of {limit} distinct scans that must be remembered");
            return Err(
                Problem::error(message).help("begin patterns with a byte that their wildcards cannot pass")
            );
        }

        let mut code = Code::default();
        code.blank();
        code.line("/// Contexts do not nest: each opens from the default one, and closes to it.");
        code.line("#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]");
        code.open("pub enum Context");
        for &Entry { context, .. } in entries {
            code.comment(self.out.cite_text(self.syntax.contexts[context].span));
            code.line(format_args!(
                "{}{},",
                if context == DEFAULT { "#[default] " } else { "" },
                self.names[context]
            ));
        }
        code.close();
        code.blank();
        self.out.import("mc::Rules");
        code.open("impl Rules for Context");
        self.constants(entries, &traits, &mut code);
        code.blank();
        code.append(&methods);
        code.close();
        Ok(code)
    }

    fn constants(&self, entries: &[Entry], traits: &Traits, code: &mut Code) {
        code.line(format_args!("type Memos = [mc::Memo; {}];", self.matchers.slots()));
        code.blank();
        code.open_with("const ALL: &'static [Self] = &[");
        code.list(entries.iter().map(|entry| format!("Self::{}", self.names[entry.context])));
        code.close_with("];");
        let flags = [
            ("IGNORE_CASE", self.syntax.ignore_case),
            ("FAST", self.out.optimize == Optimize::Speed),
            ("SEES_START", traits.sees_start),
            ("SEES_CLOSING", traits.sees_closing),
            ("SEES_LAST", traits.sees_last),
        ];
        for (name, _) in flags.iter().filter(|flag| flag.1) {
            code.line(format_args!("const {name}: bool = true;"));
        }
        if let Some(words) = entries.iter().find_map(|entry| entry.skim.as_ref()?.words.as_ref()) {
            code.line(format_args!("const WORDS: Option<&'static Words> = Some(&{words});"));
        }
        if traits.most_held > 0 {
            code.line(format_args!("const MOST_HELD: u8 = {};", traits.most_held));
        }
    }

    /// Writes a method that is one `match self`.
    fn by_context(&self, header: &str, values: Vec<(usize, String)>, cited: bool, code: &mut Code) {
        let mut body = Code::default();
        body.open("match self");
        for (contexts, value) in grouped(values) {
            for &context in contexts.iter().filter(|&&context| cited && context != DEFAULT) {
                body.comment(self.out.cite_text(self.syntax.contexts[context].span));
            }
            let variants: Vec<_> =
                contexts.iter().map(|&context| format!("Self::{}", self.names[context])).collect();
            let mut lines: Vec<_> = variants.chunks(6).map(|variants| variants.join(" | ")).collect();
            let last = lines.pop().unwrap_or_default();
            lines.iter().for_each(|line| body.line(format_args!("{line} |")));
            body.line(format_args!("{last} => {value},"));
        }
        body.close();
        code.blank();
        code.line("#[inline]");
        function(header, &body, code);
    }

    fn facts(&mut self, index: usize, traits: &Traits) -> String {
        let context = &self.syntax.contexts[index];
        let starts =
            if self.out.optimize == Optimize::Off { ByteSet::ALL } else { self.syntax.starts(index) };
        self.out.import("mc::Facts");
        let mut facts = format!(
            "Facts::new({}, {})",
            self.out.paint_text(context.paint),
            self.set_in(index, "starts", starts)
        );
        let delimiters = context.delimiters.as_ref();
        let flags = [
            (".exclusive()", delimiters.is_some_and(|delimiters| delimiters.exclusive)),
            (".ends_line()", delimiters.is_some_and(|delimiters| delimiters.closer.ends_in_line_feed())),
            (".holds()", traits.holds[index]),
        ];
        facts.extend(flags.iter().filter(|flag| flag.1).map(|flag| flag.0));
        format!("const {{ &{facts} }}")
    }

    fn opener(&mut self, code: &mut Code) {
        let syntax = self.syntax;
        let mut body = Code::default();
        body.line("let reaches = |end: &Offset| *end >= reach;");
        body.open("match text.byte(at)");
        let by_first = syntax
            .openable()
            .map(|(context, delimiters)| ((context, &delimiters.opener), delimiters.opener.first_bytes()));
        for (openers, first) in grouped(by_first) {
            body.open(format_args!("{} =>", first.pattern()));
            for (context, opener) in openers {
                let span = syntax.contexts[context].span;
                let (matcher, name) = (self.matcher(opener, span, false), &self.names[context]);
                body.comment(self.out.cite_text(span));
                let reaching = format!("{matcher}.filter(reaches)");
                body.lines(&return_if("end", &reaching, &format!("Some((Self::{name}, end))")));
            }
            body.close();
        }
        body.line("_ => return None,");
        body.close();
        body.line("None");
        code.blank();
        function(
            "fn opener(text: &mut Text<'_>, at: Offset, reach: Offset) -> Option<(Self, Offset)>",
            &body,
            code,
        );
    }

    fn closer(&mut self, context: usize) -> String {
        match self.syntax.exits(context)[..] {
            [closer] if context != DEFAULT => self.matcher(closer, self.syntax.contexts[context].span, false),
            _ => "None".to_owned(),
        }
    }
}
