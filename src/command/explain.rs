//! `rubricate explain`: why one place in a file has its colour.

use std::io::{self, Write};

use grammar_compiler::Grammar;
use grammar_compiler::internal::{self, Explanation, Quote};

use crate::args::{Explain, Place};
use crate::bundled;
use crate::failure::{Failure, Result, warn};
use crate::input::Input;
use crate::languages::Finder;
use crate::markdown::{Markdown, Part};
use crate::syntax::{Syntax, content, lines, without_crlf};
use crate::wording::{count, printable, shortened};

/// A byte of a text, and what colours that text.
struct Question {
    syntax: Syntax,
    text: Vec<u8>,
    offset: usize,
}

pub fn run(args: &Explain) -> Result {
    let place = &args.place;
    let mut finder = Finder::new(&args.choice)?;
    let mut input = Input::open(&place.file)?.decoded();
    let syntax = finder.for_input(&place.file, &mut input)?;
    let text = without_crlf(input.read_to_end()?);
    let whole = Question { syntax, offset: offset_of(place, &text)?, text };
    let Question { syntax, text, offset } = in_fenced_block(&whole, &mut finder).unwrap_or(whole);

    let loaded;
    let grammar = match syntax {
        Syntax::Interpreted(grammar) => grammar,
        Syntax::Compiled(language) => {
            loaded = bundled::load(language, args.choice.loading.quiet_builder())?;
            &loaded
        }
        Syntax::Plain => {
            let file = place.file.display();
            return Err(Failure::Message(format!(
                "no language claims `{file}`: give --language or --grammar"
            )));
        }
    };
    let explanation = internal::explain(grammar, &text, offset);
    if explanation.limit_hit {
        warn("this line or an earlier one hit a limit, so the colours may differ from the editor's");
    }
    Ok(print(place, grammar, &text, &explanation, &mut io::stdout().lock())?)
}

fn offset_of(place: &Place, text: &[u8]) -> Result<usize> {
    let outside = |cause: String| Failure::Message(format!("`{}` {cause}", place.file.display()));
    let all = || lines(text, 0..text.len());
    let line = all()
        .nth(place.line - 1)
        .ok_or_else(|| outside(format!("has only {}", count(all().count(), "line"))))?;
    // Each invalid byte is a column.
    let widths = content(&text[line.clone()])
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().map(char::len_utf8).chain(chunk.invalid().iter().map(|_| 1)));
    match widths.clone().count() {
        columns if place.column > columns => {
            Err(outside(format!("has only {} on line {}", count(columns, "column"), place.line)))
        }
        _ => Ok(line.start + widths.take(place.column - 1).sum::<usize>()),
    }
}

/// The same question about the block alone, if `highlight` hands the place to a fence's language.
fn in_fenced_block(whole: &Question, finder: &mut Finder) -> Option<Question> {
    let mut markdown = Markdown::new(whole.syntax)?;
    let (mut syntax, mut text) = (Syntax::Plain, Vec::new());
    for line in lines(&whole.text, 0..whole.text.len()).take_while(|line| line.start <= whole.offset) {
        match markdown.skip(&whole.text[line.clone()], finder) {
            Part::Opening(_, named) => (syntax, text) = (named, Vec::new()),
            Part::Code(at) if !matches!(syntax, Syntax::Plain) => {
                let code = line.start + at..line.end;
                text.extend_from_slice(&whole.text[code.clone()]);
                if code.contains(&whole.offset) {
                    return Some(Question { syntax, offset: text.len() - (code.end - whole.offset), text });
                }
            }
            _ => {}
        }
    }
    None
}

fn print(
    place: &Place,
    grammar: &Grammar,
    text: &[u8],
    answer: &Explanation,
    out: &mut impl Write,
) -> io::Result<()> {
    let cite = |quote: &Quote| format!("{}: {}", quote.location, printable(&quote.text));
    let coloured = printable(shortened(&String::from_utf8_lossy(content(&text[answer.range.clone()]))));
    let (file, language) = (printable(&place.file), printable(grammar.name()));
    write!(out, "{file}:{}:{}: ", place.line, place.column)?;
    writeln!(out, "`{coloured}` is {} ({}) in {language}", answer.style, answer.kind)?;

    writeln!(out, "\nContexts, outermost first:")?;
    for (name, opener) in &answer.stack {
        let opener = opener.as_ref().map(|opener| format!(", opened by {}", cite(opener)));
        writeln!(out, "  {}{}", printable(name), opener.unwrap_or_default())?;
    }
    match &answer.winner {
        Some(winner) => writeln!(out, "\nColoured by:\n  {}", cite(winner))?,
        None => {
            writeln!(out, "\nNo rule or keyword claims it: the innermost context's own settings colour it.")?
        }
    }
    if !answer.losers.is_empty() {
        writeln!(out, "\nWould also have matched:")?;
    }
    answer.losers.iter().try_for_each(|loser| writeln!(out, "  {}", cite(loser)))
}
