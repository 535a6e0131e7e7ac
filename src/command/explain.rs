//! `rubricate explain`: why one place in a file has its colour.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap_lex::OsStrExt;
use grammar_compiler::Grammar;
use grammar_compiler::internal::{self, Explanation, Quote};

use crate::args::Choice;
use crate::bundled;
use crate::failure::{Failure, Result, warn};
use crate::input::{ByteOrderMark, Input};
use crate::languages::Finder;
use crate::markdown::{self, Excerpt};
use crate::syntax::{Syntax, content, lines, without_crlf};
use crate::wording::{count, printable, shortened};

#[derive(clap::Args)]
pub struct Args {
    /// Lines and columns count from 1, and columns in characters
    #[arg(value_name = "FILE:LINE:COLUMN", value_parser = OsStringValueParser::new().try_map(place), value_hint = ValueHint::FilePath)]
    place: Place,

    #[command(flatten)]
    choice: Choice,
}

#[derive(Clone)]
struct Place {
    file: PathBuf,
    line: usize,
    column: usize,
}

/// Splits the argument from the right, since the file's name may have colons. It need not be UTF-8.
fn place(argument: OsString) -> std::result::Result<Place, &'static str> {
    let number = |text: &OsStr| {
        let number = text.to_str().and_then(|text| text.parse().ok());
        number.filter(|&number| number > 0).ok_or("lines and columns count from 1")
    };
    match &argument.split(":").collect::<Vec<_>>()[..] {
        [file @ .., line, column] if !file.is_empty() => Ok(Place {
            file: file.join(OsStr::new(":")).into(),
            line: number(line)?,
            column: number(column)?,
        }),
        _ => Err("give a line and a column too, as in `main.c:12:5`"),
    }
}

pub fn run(args: &Args) -> Result {
    let place = &args.place;
    let mut finder = Finder::new(&args.choice)?;
    let mut input = Input::open(&place.file)?.decoded(ByteOrderMark::Drop);
    let syntax = finder.for_input(&place.file, &mut input)?;
    let text = without_crlf(input.read_to_end()?);
    let whole = Excerpt { syntax, offset: offset_of(place, &text)?, text };
    let Excerpt { syntax, text, offset } = markdown::block_around(&whole, &mut finder).unwrap_or(whole);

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

    if !answer.scopes.is_empty() {
        writeln!(out, "\nScopes, outermost first:")?;
    }
    answer.scopes.iter().try_for_each(|scope| writeln!(out, "  {}", printable(scope)))?;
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
    if let Some(word) = &answer.refused_word {
        writeln!(out, "\nThe word `{}` was looked up, but:", printable(shortened(word)))?;
    }
    for (reason, source) in &answer.refusals {
        writeln!(out, "  {}", printable(reason))?;
        source.iter().try_for_each(|source| writeln!(out, "    {}", cite(source)))?;
    }
    if !answer.losers.is_empty() {
        writeln!(out, "\nWould also have matched:")?;
    }
    answer.losers.iter().try_for_each(|loser| writeln!(out, "  {}", cite(loser)))
}
