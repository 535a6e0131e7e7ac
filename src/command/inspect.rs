//! `rubricate inspect`: a grammar's contexts, rules, tables and costs, for people, programs and Graphviz.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use grammar_compiler::Location;
use grammar_compiler::internal::{self, Cost, InspectedContext, Inspection, Rule};
use serde_json::{Value, json};

use crate::args::{Loading, Tuning};
use crate::bundled;
use crate::failure::Result;
use crate::syntax::load_one;
use crate::wording::{count, printable, shortened};

#[derive(clap::Args)]
pub struct Args {
    /// A grammar file, or the name of a bundled language
    grammar: PathBuf,

    /// What to print; `dot` is for Graphviz
    #[arg(short, long, default_value = "text")]
    format: Report,

    #[command(flatten)]
    tuning: Tuning,

    #[command(flatten)]
    loading: Loading,
}

#[derive(Clone, Copy, ValueEnum)]
enum Report {
    Text,
    Json,
    #[value(alias = "graphviz")]
    Dot,
}

pub fn run(args: &Args) -> Result {
    let builder = args.loading.quiet_builder().optimize(args.tuning.optimize);
    let grammar = match bundled::named_by(&args.grammar) {
        Some(language) => bundled::load(language, builder)?,
        None => load_one(&builder.grammar(&args.grammar))?,
    };
    let inspection = internal::inspect(&grammar)?;
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Report::Text => text(grammar.name(), &inspection, &mut out)?,
        Report::Json => writeln!(out, "{:#}", json(grammar.name(), &inspection))?,
        Report::Dot => dot(grammar.name(), &inspection, &mut out)?,
    }
    Ok(out.flush()?)
}

fn text(name: &str, inspection: &Inspection, out: &mut impl Write) -> io::Result<()> {
    let Inspection { contexts, tables, stack_depth, .. } = inspection;
    let bound = if inspection.stack_is_bounded {
        "the most that the grammar can nest"
    } else {
        "set by --stack-depth, since the grammar nests without limit"
    };
    writeln!(out, "{}, a grammar for {}", printable(name), inspection.editor)?;
    writeln!(out, "  contexts     {}", contexts.len())?;
    writeln!(out, "  stack bound  {stack_depth}, {bound}")?;
    writeln!(out, "  State size   {}", count(inspection.state_bytes, "byte"))?;
    writeln!(out, "  code         {}", count(inspection.code_lines, "line"))?;
    if !inspection.programs.is_empty() {
        writeln!(
            out,
            "  programs     {}, too large or tangled for straight code",
            inspection.programs.len()
        )?;
    }
    for regex in &inspection.programs {
        writeln!(out, "    {}: {}", regex.location, printable(crate::wording::shortened(&regex.text)))?;
    }
    writeln!(out, "  table bytes  {}", table_bytes(inspection))?;
    for table in tables {
        writeln!(
            out,
            "    {}: {}, {}",
            table.name,
            count(table.words, "keyword"),
            count(table.bytes, "byte")
        )?;
    }
    if !inspection.costs.is_empty() {
        writeln!(out, "\nwhat makes it large, in bytes of flash on a Cortex-M0")?;
    }
    for Cost { feature, bytes, advice } in &inspection.costs {
        let bytes = bytes.map(|bytes| format!("about {bytes}")).unwrap_or_default();
        writeln!(out, "  {bytes:>12}  {feature}\n  {:12}  to avoid it: {advice}", "")?;
    }
    contexts.iter().try_for_each(|context| context_text(context, contexts, out))
}

fn context_text(
    context: &InspectedContext,
    contexts: &[InspectedContext],
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "\ncontext {}", printable(&context.name))?;
    if let Some(location) = &context.location {
        write!(out, " at {}", place(location))?;
    }
    writeln!(out, "\n  other text is {} ({})", context.style, context.kind)?;
    let width = context.rules.iter().map(|rule| place(&rule.quote.location).len()).max().unwrap_or(0);
    for (index, rule) in context.rules.iter().enumerate() {
        let (place, source) = (place(&rule.quote.location), printable(&rule.quote.text));
        writeln!(out, "  {:>3}. {place:width$}  {source}", index + 1)?;
        write!(out, "       {:width$}  gives {} ({})", "", rule.style, rule.kind)?;
        match rule.enters {
            Some(target) => writeln!(out, ", enters {}", printable(&contexts[target].name))?,
            None => writeln!(out)?,
        }
    }
    for group in context.keywords.chunk_by(|a, b| (&a.style, a.kind) == (&b.style, b.kind)) {
        let first = &group[0];
        let (keywords, place) = (count(group.len(), "keyword"), place(&first.quote.location));
        writeln!(out, "  {keywords} of {} ({}), from {place}", first.style, first.kind)?;
    }
    Ok(())
}

fn json(name: &str, inspection: &Inspection) -> Value {
    let location = |location: &Location| json!({ "file": location.path().to_string_lossy(), "line": location.line(), "column": location.column() });
    let rules = |rules: &[Rule]| -> Vec<Value> {
        let rule = |rule: &Rule| {
            json!({
                "source": rule.quote.text,
                "location": location(&rule.quote.location),
                "style": rule.style,
                "kind": rule.kind.name(),
                "enters": rule.enters,
            })
        };
        rules.iter().map(rule).collect()
    };
    let contexts = inspection.contexts.iter().map(|context| {
        json!({
            "name": context.name,
            "location": context.location.as_ref().map(location),
            "style": context.style,
            "kind": context.kind.name(),
            "rules": rules(&context.rules),
            "keywords": rules(&context.keywords),
        })
    });
    let costs = inspection.costs.iter();
    let costs =
        costs.map(|cost| json!({ "feature": cost.feature, "bytes": cost.bytes, "advice": cost.advice }));
    let tables = inspection.tables.iter();
    let tables =
        tables.map(|table| json!({ "name": table.name, "words": table.words, "bytes": table.bytes }));
    json!({
        "name": name,
        "editor": inspection.editor,
        "stack_depth": inspection.stack_depth,
        "stack_is_bounded": inspection.stack_is_bounded,
        "state_bytes": inspection.state_bytes,
        "programs": inspection.programs.iter().map(|regex| location(&regex.location)).collect::<Vec<_>>(),
        "code_lines": inspection.code_lines,
        "table_bytes": table_bytes(inspection),
        "tables": tables.collect::<Value>(),
        "costs": costs.collect::<Value>(),
        "contexts": contexts.collect::<Value>(),
    })
}

fn dot(name: &str, inspection: &Inspection, out: &mut impl Write) -> io::Result<()> {
    const RULES_ON_AN_EDGE: usize = 3;
    writeln!(out, "digraph {} {{", dot_string([name.to_owned()]))?;
    writeln!(out, "  rankdir=LR;\n  node [shape=box, style=rounded, fontname=Helvetica];")?;
    writeln!(out, "  edge [fontname=Helvetica, fontsize=10];\n  0 [penwidth=2];")?;
    for (index, context) in inspection.contexts.iter().enumerate() {
        let sizes =
            format!("{}, {}", count(context.rules.len(), "rule"), count(context.keywords.len(), "keyword"));
        writeln!(out, "  {index} [label={}];", dot_string([context.name.clone(), sizes]))?;
        let mut edges = BTreeMap::<usize, Vec<String>>::new();
        for (target, rule) in context.rules.iter().filter_map(|rule| Some((rule.enters?, rule))) {
            edges.entry(target).or_default().push(place(&rule.quote.location));
        }
        for (target, mut places) in edges {
            if places.len() > RULES_ON_AN_EDGE {
                let more = places.split_off(RULES_ON_AN_EDGE - 1).len();
                places.push(format!("and {more} more"));
            }
            writeln!(out, "  {index} -> {target} [label={}];", dot_string(places))?;
        }
    }
    writeln!(out, "}}")
}

fn dot_string(lines: impl IntoIterator<Item = String>) -> String {
    let escape = |line: String| {
        printable(shortened(&line)).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
    };
    format!("\"{}\"", lines.into_iter().map(escape).collect::<Vec<_>>().join(r"\n"))
}

fn table_bytes(inspection: &Inspection) -> usize {
    inspection.tables.iter().map(|table| table.bytes).sum()
}

/// `cuda.xml:29`, as in the comments of generated code.
fn place(location: &Location) -> String {
    format!("{}:{}", printable(location.path().file_name().unwrap_or_default()), location.line())
}
