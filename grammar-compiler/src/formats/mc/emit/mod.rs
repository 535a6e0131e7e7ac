//! Writes a grammar's rules as code for the runtime's `support::mc`, which has the step logic.

mod contexts;
mod keywords;
mod order;
mod patterns;
mod sets;
mod skim;
mod traits;

use std::alloc::Layout;

use highlight_runtime::support::mc::Carried;

use self::order::Order;
use self::patterns::Matchers;
use self::sets::Sets;
use super::Syntax;
use crate::diagnostics::{Problem, limits};
use crate::emit::ident::Names;
use crate::emit::{Code, Output, WIDTH, ident};
use crate::model::Optimize;
use crate::scan::group as grouped;

const TAKEN: &str = "Context Text Rules Facts Hit Offset Slot Class Skim Words mc at end byte text \
    scan skim reach";

const ALIASES: &str = "\
type Carried = mc::Carried<Context>;
type Scanner<'t> = mc::Scanner<'t, Context>;

#[inline]
fn fill(scan: &mut Scanner<'_>) -> bool {
    scan.fill()
}";

/// Clippy's `too_many_lines`.
const MOST_LINES: usize = 100;

pub(super) fn emit(syntax: &Syntax, out: &mut Output) -> Result<(), Problem> {
    for name in TAKEN.split_whitespace() {
        out.names.claim(name.to_owned());
    }
    let names = context_names(syntax);
    let mut emitter = Emitter { syntax, out, names, sets: Sets::default(), matchers: Matchers::default() };

    let (mut rules, mut entries) = (Code::default(), Vec::new());
    for context in syntax.reachable() {
        let order = Order::of(&syntax.contexts[context], emitter.out.optimize);
        let mut functions = Code::default();
        let keywords = emitter.keywords(context, &order, &mut functions)?;
        let skim = (emitter.out.optimize == Optimize::Speed)
            .then(|| emitter.skim(context, &order, &keywords, &mut functions));
        if !functions.is_empty() {
            rules.heading(&format!("Context {}", emitter.names[context]));
            rules.append(&functions);
        }
        emitter.check_size(&rules)?;
        entries.push(contexts::Entry { context, keyword: keywords.function, skim });
    }
    let contexts = emitter.contexts(&entries)?;

    let Emitter { out, sets, matchers, .. } = emitter;
    out.import("mc");
    out.carried = match entries.len() {
        ..=1 => Layout::new::<Carried<()>>(),
        2..=256 => Layout::new::<Carried<u8>>(),
        _ => Layout::new::<Carried<u16>>(),
    };
    out.code.lines(ALIASES);
    if contexts.as_str().contains("Text<") {
        out.code.blank();
        out.code.line("type Text<'t> = mc::Text<'t, Context>;");
    }
    out.code.blank();
    out.code.append(&contexts);
    out.code.blank();
    out.code.append(&rules);
    matchers.write(&mut out.code);
    sets.write(&mut out.code);
    Ok(())
}

struct Emitter<'e, 'g> {
    syntax: &'e Syntax,
    out: &'e mut Output<'g>,
    /// Each context's variant.
    names: Vec<String>,
    sets: Sets,
    matchers: Matchers,
}

impl Emitter<'_, '_> {
    /// A new name for something of a context's, such as `slash_star_keyword`.
    fn name_in(&mut self, context: usize, what: &str, case: fn(&str) -> String) -> String {
        let wanted = case(&format!("{} {what}", self.spaced_name(context)));
        self.out.names.claim(wanted)
    }

    fn spaced_name(&self, context: usize) -> String {
        let letters = self.names[context].chars();
        letters.flat_map(|letter| [letter.is_uppercase().then_some(' '), Some(letter)]).flatten().collect()
    }

    /// Counts code that is not in the output yet, so that a hostile grammar fails early.
    fn check_size(&mut self, pending: &Code) -> Result<(), Problem> {
        if pending.len() > limits::GENERATED_BYTES {
            self.out.code.append(pending);
        }
        self.out.check_size()
    }
}

fn context_names(syntax: &Syntax) -> Vec<String> {
    let mut names = Names::default();
    let name = |context: &super::Context| {
        let opener = context.delimiters.as_ref().map(|delimiters| patterns::spell(&delimiters.opener));
        let name = ident::camel(opener.as_deref().unwrap_or("default"));
        // `Names` knows a variant by its lower-case letter.
        let is_usable = name.contains(char::is_lowercase) && !name.ends_with('_');
        names.claim(if is_usable { name } else { format!("After{}", name.trim_end_matches('_')) })
    };
    syntax.contexts.iter().map(name).collect()
}

/// Writes a function, with leave for its length if it has many rules.
fn function(header: &str, body: &Code, code: &mut Code) {
    let lines =
        body.as_str().lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    if lines.count() > MOST_LINES {
        code.line("#[allow(clippy::too_many_lines, reason = \"the grammar has this many rules here\")]");
    }
    code.open(header);
    code.append(body);
    code.close();
}

/// `if let PATTERN = VALUE { return RESULT; }`, on one line if it fits.
fn return_if(binding: &str, value: &str, result: &str) -> String {
    let (test, action) = (format!("if let Some({binding}) = {value}"), format!("return {result};"));
    if test.len() + action.len() < WIDTH {
        format!("{test} {{ {action} }}")
    } else {
        format!("{test} {{\n    {action}\n}}")
    }
}
