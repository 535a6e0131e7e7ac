//! What a grammar comes to after its imports, and what its code will cost.

use highlight_runtime::Kind;

use super::{Cost, Quote};
use crate::api::Grammar;
use crate::diagnostics::{Error, Location};

#[derive(Debug)]
pub struct Inspection {
    pub editor: &'static str,
    /// Those that can be reached. Tokenizing starts in the first.
    pub contexts: Vec<InspectedContext>,
    /// How many contexts can be open above the first.
    pub stack_depth: usize,
    /// Whether that bound comes from the grammar, so that no text can meet it, and not from an option.
    pub stack_is_bounded: bool,
    pub state_bytes: usize,
    pub tables: Vec<Table>,
    /// The regexes that run, whole or in part, as programs on the backtracker and not as straight code.
    pub programs: Vec<Quote>,
    /// What makes the code large, the largest first.
    pub costs: Vec<Cost>,
    pub code_lines: usize,
}

#[derive(Debug)]
pub struct InspectedContext {
    pub name: String,
    pub location: Option<Location>,
    /// Of text that no rule claims.
    pub style: String,
    pub kind: Kind,
    /// In the order in which they are tried.
    pub rules: Vec<Rule>,
    /// In order of style.
    pub keywords: Vec<Rule>,
}

#[derive(Debug)]
pub struct Rule {
    pub quote: Quote,
    pub style: String,
    pub kind: Kind,
    /// An index into [`Inspection::contexts`].
    pub enters: Option<usize>,
}

/// A keyword table of the generated code.
#[derive(Debug)]
pub struct Table {
    pub name: String,
    pub words: usize,
    pub bytes: usize,
}

/// # Errors
///
/// If the grammar's code would be over a limit.
pub fn inspect(grammar: &Grammar) -> Result<Inspection, Error> {
    let file = grammar.emit()?;
    let outline = grammar.model.outline();
    let rule = |span, paint, enters| {
        let (style, kind) = grammar.info.palette.resolve(paint);
        Rule { quote: Quote::new(grammar, span), style: style.name().to_owned(), kind, enters }
    };
    let contexts = outline.contexts.into_iter().map(|mut context| {
        let (style, kind) = grammar.info.palette.resolve(context.paint);
        context.keywords.sort();
        InspectedContext {
            name: context.name,
            location: context.span.map(|span| grammar.location(span)),
            style: style.name().to_owned(),
            kind,
            rules: context.rules.iter().map(|each| rule(each.span, each.paint, each.enters)).collect(),
            keywords: context.keywords.iter().map(|&(paint, span)| rule(span, paint, None)).collect(),
        }
    });
    let tables = file.tables.into_iter().map(|table| Table {
        name: table.name,
        words: table.words,
        bytes: table.bytes,
    });
    Ok(Inspection {
        editor: grammar.format.editor(),
        contexts: contexts.collect(),
        stack_depth: outline.depth.unwrap_or(grammar.info.options.stack_depth),
        stack_is_bounded: outline.depth.is_some(),
        state_bytes: file.state_bytes,
        tables: tables.collect(),
        programs: file.programs.iter().map(|&span| Quote::new(grammar, span)).collect(),
        costs: file.costs,
        code_lines: file.code.lines().count(),
    })
}
