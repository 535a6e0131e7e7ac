//! Prints a jEdit mode as Rust, for the runtime's `support::jedit`.
//!
//! `program` turns the mode into bodies: rule sets, and the insides of spans that have no rules. `arms` makes
//! each body's rules the arms of a `match` on the next byte, and `sharing` finds what imports have repeated.
//! `fast_paths` works out which text needs no arm. Then `statics` prints the data, and `rules` the functions.

mod allowances;
mod arms;
mod costs;
mod crowds;
mod dynamic_end;
mod fast_paths;
mod features;
mod names;
mod openers;
mod pattern;
mod program;
mod rules;
mod sharing;
mod sift;
mod skim;
mod skip;
mod statics;
mod walk;

use std::alloc::Layout;
use std::collections::{BTreeMap, BTreeSet};

use highlight_runtime::support::jedit::Stack;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use self::arms::{BodyId, SpanId};
use self::fast_paths::{FastPath, Plan};
use self::features::Features;
use self::names::Names;
use self::program::Program;
use self::sharing::Borrowing;
use super::depth;
use super::mode::Mode;
use crate::diagnostics::Problem;
use crate::emit::{Output, Words, layout, literal};
use crate::model::Optimize;
use crate::regex::Emitter;
use crate::scan::ByteSet;

const GUIDE: &str = "\
    Each rule set, and the body of each span that delegates to none, has a function that takes one step.
    Its arms are in the order in which jEdit tries them: the escape, the end of the innermost span, then
    the rules. If none applies, `other` adds a character to the word, or ends the word and looks it up.";

const SPEED_GUIDE: &str = "\
    A `Skim`, `Skip`, `Sift` or `Walk` lists the places where an arm is needed, and handles the text between them.
    An `open_` function enters a span, or colours all of it at once if its body needs no arm.";

const FEATURES_GUIDE: &str = "What the rules above need of the runtime. The rest of it is not linked.";

struct Writer<'p, 'm, 'g> {
    program: &'p Program<'m>,
    borrowings: &'p BTreeMap<BodyId, Borrowing<'m>>,
    /// For each body, how it passes over text that needs no arm.
    fast_paths: &'p [Plan],
    /// The spans that may be coloured whole, without being entered.
    passable: BTreeSet<SpanId>,
    names: Names,
    regexes: Emitter,
    /// Whether a guard that has been printed takes the budget.
    uses_budget: bool,
    out: &'p mut Output<'g>,
}

pub(super) fn write(mode: &Mode, out: &mut Output<'_>) -> Result<(), Problem> {
    let program = Program::new(mode)?;
    let optimize = out.optimize;
    let borrowings = if optimize == Optimize::Off { BTreeMap::new() } else { sharing::arms(&program) };
    let plan =
        |id| if optimize == Optimize::Speed { fast_paths::plan(&program, id) } else { Plan::default() };
    let fast_paths: Vec<_> = (0..program.bodies.len()).map(plan).collect();
    let mut writer = Writer {
        program: &program,
        borrowings: &borrowings,
        fast_paths: &fast_paths,
        passable: skip::passable(&program, &fast_paths),
        names: Names::new(&program, out),
        regexes: Emitter::new(optimize),
        uses_budget: false,
        out,
    };

    writer.scanner()?;
    for (id, tables) in keyword_tables(&program, optimize)?.into_iter().enumerate() {
        writer.body(id, tables)?;
        writer.out.check_size()?;
    }
    if !program.spans.is_empty() {
        writer.out.heading("Spans");
    }
    (0..program.spans.len()).for_each(|id| writer.span(id));
    writer.features();
    writer.regexes.finish(writer.out)
}

/// The keyword tables of each body. One table is faster to ask, and several that sets share take less room.
fn keyword_tables(program: &Program<'_>, optimize: Optimize) -> Result<Vec<Vec<Words>>, Problem> {
    let words = program.bodies.iter().map(|body| {
        body.set.map_or_else(|| Ok(Words::default()), |set| statics::words(set, program.mode.alphabet))
    });
    let words = words.collect::<Result<Vec<_>, _>>()?;
    Ok(match optimize {
        Optimize::Size => sharing::words(&words),
        _ => words
            .into_iter()
            .map(|words| Vec::from_iter((!words.paints.is_empty()).then_some(words)))
            .collect(),
    })
}

impl Writer<'_, '_, '_> {
    /// Writes what the rest of the file needs of a format: the types of the state and the scanner, and `fill`.
    fn scanner(&mut self) -> Result<(), Problem> {
        let mode = self.program.mode;
        let depth = depth::bound(mode).unwrap_or(usize::MAX).min(mode.stack_depth);
        let stack_bytes = (depth + 1) * Stack::FRAME_BYTES + dynamic_end::room(self.program, depth);
        self.out.carried = stack_layout(stack_bytes)?;

        self.out.import("jedit");
        let guides = [Some(GUIDE), (self.out.optimize == Optimize::Speed).then_some(SPEED_GUIDE)];
        self.out.note(&guides.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        let span_type = (!self.program.spans.is_empty()).then(|| {
            quote!(
                type Span = jedit::Span<Grammar>;
            )
        });
        let (stack_bytes, depth) = (literal::number(stack_bytes), literal::number(depth));
        self.out.item(quote! {
            type Carried = jedit::Stack<[u8; #stack_bytes]>;
            type Scanner<'t> = jedit::Scanner<'t, [u8; #stack_bytes], Grammar>;
            type Scan<'t> = jedit::Scan<'t, Grammar>;
            type Set = jedit::Set<Grammar>;
            #span_type
        });
        self.out.item(quote! {
            fn fill(scan: &mut Scanner<'_>) -> bool {
                Scan::run(scan, &MODE)
            }
        });
        let sets = references(self.names.bodies.iter().map(|body| &body.set));
        let spans = references(self.names.spans.iter());
        let context_insensitive = mode.context_insensitive;
        self.out.item(quote! {
            static MODE: jedit::Mode<Grammar> = jedit::Mode {
                sets: &[#sets],
                spans: &[#spans],
                depth: #depth,
                context_insensitive: #context_insensitive,
            };
        });
        Ok(())
    }

    fn features(&mut self) {
        let table = if self.out.optimize == Optimize::Size {
            self.out.import("KeywordFunction");
            quote!(KeywordFunction)
        } else {
            self.out.import("Keywords");
            quote!(&'static Keywords)
        };
        let features = Features::of(self.program, self.uses_budget);
        let (note, constants) = (layout::comment(FEATURES_GUIDE), features.constants());
        self.out.costs = costs::of(&features, self.program);
        self.out.heading("Features");
        self.out.item(quote!(#note impl jedit::Features for Grammar { type Table = #table; #constants }));
    }

    fn body(&mut self, id: BodyId, tables: Vec<Words>) -> Result<(), Problem> {
        let (body, Plan { path: fast_path, except_inside }) =
            (&self.program.bodies[id], &self.fast_paths[id]);
        let skips_words = match fast_path {
            _ if !except_inside.is_empty() => false,
            Some(FastPath::Walk(_)) => true,
            Some(_) => !body.minds_words(),
            None => false,
        };
        let quiet = if self.out.optimize == Optimize::Off || skips_words {
            ByteSet::EMPTY
        } else {
            fast_paths::quiet(body)
        };

        let set_name = body.set.map_or("", |set| &set.name);
        let keywords = tables.into_iter().map(|words| match self.out.optimize {
            Optimize::Size => self.out.keyword_function(set_name, words),
            _ => self.out.keywords(set_name, words),
        });
        let keywords = keywords.collect::<Result<Vec<_>, _>>()?;
        self.out.heading(&self.names.bodies[id].heading);
        self.set(id, &keywords, quiet);
        let next_byte = match fast_path {
            None => quote!(scan.byte()),
            Some(FastPath::Skip(skip, sift)) => match (self.skip(id, skip), sift, keywords.first()) {
                (skip, Some(sift), Some(keywords)) => self.sift(id, &skip, keywords, sift),
                (skip, ..) => quote!(scan.skip(&#skip)),
            },
            Some(FastPath::Skim(skim)) => self.skim(id, keywords.first(), skim),
            Some(FastPath::Walk(walk)) => self.walk(id, walk),
        };
        self.step_function(id, &next_byte, except_inside);
        Ok(())
    }
}

/// The size and alignment of the runtime's `Stack<[u8; bytes]>`.
fn stack_layout(bytes: usize) -> Result<Layout, Problem> {
    if u16::try_from(bytes).is_err() {
        return Err(Problem::error(format!("a state of {bytes} bytes is over the limit of 64 KiB"))
            .help("lower the stack depth or the capture bytes"));
    }
    let smallest = Layout::new::<Stack<[u8; 1]>>();
    let size = (smallest.size() - 1 + bytes).next_multiple_of(smallest.align());
    Ok(Layout::from_size_align(size, smallest.align()).unwrap_or(smallest))
}

/// The inside of an array of references to statics.
fn references<'a>(names: impl Iterator<Item = &'a Ident>) -> TokenStream {
    quote!(#(&#names),*)
}
