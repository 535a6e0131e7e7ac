//! Prints a jEdit mode as Rust.
//!
//! `program` gives each rule set and span body its `arms`, `hurry` proves where none of them is needed, and
//! `rules` and `data` print the result for the runtime's `support::jedit`.

mod arms;
mod built;
mod data;
mod hurry;
mod names;
mod pattern;
mod program;
mod rules;
mod sharing;

use std::alloc::Layout;
use std::collections::{BTreeMap, BTreeSet};

use highlight_runtime::support::jedit::Stack;

use self::arms::{BodyId, SpanId};
use self::hurry::Hurry;
use self::names::Names;
use self::program::Program;
use self::sharing::Borrowing;
use super::depth;
use super::mode::Mode;
use crate::diagnostics::Problem;
use crate::emit::{Output, Words};
use crate::model::Optimize;
use crate::regex::Emitter;
use crate::scan::ByteSet;

const GUIDE: &str = "\
// Each rule set, and the body of each span that delegates to none, has a function that takes one step.
// Its arms are in the order in which jEdit tries them: the escape, the end of the innermost span, then
// the rules. If none applies, `other` adds a character to the word, or ends the word and looks it up.";

const SPEED_GUIDE: &str = "\
// A `Skim` or `Skip` lists the places where an arm is needed. Text between them is handled in blocks.
// An `open_` function enters a span, or colours all of it at once if its body needs no arm.";

struct Writer<'p, 'm, 'g> {
    program: &'p Program<'m>,
    borrowings: &'p BTreeMap<BodyId, Borrowing<'m>>,
    hurries: &'p [Option<Hurry>],
    passable: BTreeSet<SpanId>,
    names: Names,
    regexes: Emitter,
    out: &'p mut Output<'g>,
}

pub(super) fn write(mode: &Mode, out: &mut Output<'_>) -> Result<(), Problem> {
    let program = Program::new(mode)?;
    let names = Names::new(&program, out);
    let borrowings = if out.optimize == Optimize::Off { BTreeMap::new() } else { sharing::arms(&program) };
    let words: Vec<Words> =
        program.bodies.iter().map(|body| body.set.map(data::words).unwrap_or_default()).collect();
    // One table is faster to ask, and several that are shared take less room.
    let tables = match out.optimize {
        Optimize::Size => sharing::words(&words),
        _ => words
            .into_iter()
            .map(|words| Vec::from_iter((!words.paints.is_empty()).then_some(words)))
            .collect(),
    };
    let regexes = Emitter::new(out.optimize);
    let plan = |id| (out.optimize == Optimize::Speed).then(|| hurry::plan(&program, id)).flatten();
    let hurries: Vec<_> = (0..program.bodies.len()).map(plan).collect();
    let passable = hurry::passable(&program, &hurries);
    let mut writer = Writer {
        program: &program,
        borrowings: &borrowings,
        hurries: &hurries,
        passable,
        names,
        regexes,
        out,
    };
    writer.scanner()?;
    for (id, tables) in tables.into_iter().enumerate() {
        writer.body(id, tables)?;
        writer.out.check_size()?;
    }
    if !program.spans.is_empty() {
        writer.out.code.heading("Spans");
    }
    (0..program.spans.len()).for_each(|id| writer.span(id));
    writer.regexes.finish(writer.out)
}

impl Writer<'_, '_, '_> {
    fn scanner(&mut self) -> Result<(), Problem> {
        let (mode, options) = (self.program.mode, &self.out.grammar.options);
        let depth = depth::bound(mode).unwrap_or(usize::MAX).min(options.stack_depth);
        let size = (depth + 1) * Stack::FRAME_BYTES + built::room(self.program, depth, options.capture_bytes);
        if u16::try_from(size).is_err() {
            return Err(Problem::error(format!("a state of {size} bytes is over the limit of 64 KiB"))
                .help("lower the stack depth or the capture bytes"));
        }
        let header = Layout::new::<Stack<[u8; 1]>>();
        let bytes = (header.size() - 1 + size).next_multiple_of(header.align());
        self.out.carried = Layout::from_size_align(bytes, header.align()).unwrap_or(header);

        self.out.import("jedit");
        let code = &mut self.out.code;
        code.lines(GUIDE);
        if self.out.optimize == Optimize::Speed {
            code.lines(SPEED_GUIDE);
        }
        code.blank();
        code.line(format_args!("type Carried = jedit::Stack<[u8; {size}]>;"));
        code.line(format_args!("type Scanner<'t> = jedit::Scanner<'t, [u8; {size}]>;"));
        code.blank();
        code.lines("fn fill(scan: &mut Scanner<'_>) -> bool {\n    Scan::run(scan, &MODE)\n}");
        code.blank();
        code.open("static MODE: jedit::Mode = jedit::Mode");
        for (field, names) in [("sets", &self.names.bodies), ("spans", &self.names.spans)] {
            code.open_with(format_args!("{field}: &["));
            code.list(names.iter().map(|name| format!("&{name}")));
            code.close_with("],");
        }
        code.line(format_args!("depth: {depth},"));
        code.line(format_args!("context_insensitive: {},", mode.context_insensitive));
        code.close_with("};");
        Ok(())
    }

    fn body(&mut self, id: BodyId, tables: Vec<Words>) -> Result<(), Problem> {
        let body = &self.program.bodies[id];
        let hurry = &self.hurries[id];
        let skips_words = hurry.is_some() && !body.minds_words();
        let quiet = if self.out.optimize == Optimize::Off || skips_words {
            ByteSet::EMPTY
        } else {
            hurry::quiet(body)
        };

        let name = self.names.bodies[id].clone();
        self.out
            .code
            .heading(&body.set.map_or_else(|| name.to_lowercase().replace('_', " "), |set| set.name.clone()));
        if let Some(span) = body.set.and_then(|set| set.span) {
            self.out.code.comment(self.out.cite_text(span));
        }
        let context = body.set.map_or("", |set| &set.name);
        let keywords = tables
            .into_iter()
            .map(|words| self.out.keywords_text(context, words))
            .collect::<Result<Vec<_>, _>>()?;
        self.set(id, &keywords, quiet);
        let next = match hurry {
            None => "scan.byte()".to_owned(),
            Some(Hurry::Skip(skip)) => {
                let constant = self.out.names.claim(format!("{name}_SKIP"));
                self.skip(&constant, skip);
                self.opener(id, &constant);
                format!("scan.skip(&{constant})")
            }
            Some(Hurry::Skim(skim)) => {
                let constant = self.out.names.claim(format!("{name}_SKIM"));
                self.skim(&constant, body.default, keywords.first().map(String::as_str), skim);
                format!("scan.skim(&{name}, &{constant})")
            }
        };
        self.function(id, &next);
        Ok(())
    }
}
