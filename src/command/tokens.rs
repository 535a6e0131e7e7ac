//! `rubricate tokens`: the runs of each line, in a form that is easy to compare.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use highlight_runtime::Kind;

use crate::args::{Tokens, inputs};
use crate::failure::{Result, for_each, warn};
use crate::input::Input;
use crate::languages::Finder;
use crate::syntax::{content, lines};
use crate::wording::printable;

pub fn run(args: &Tokens) -> Result {
    let mut finder = Finder::new(&args.choice)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for_each(inputs(&args.files), |path| file(path, args, &mut finder, &mut out))
}

fn file(path: &Path, args: &Tokens, finder: &mut Finder, out: &mut impl Write) -> Result {
    let mut input = Input::open(path)?;
    let syntax = finder.for_input(path, &mut input)?;
    if syntax.reads_ahead() {
        input.read_to_end()?;
    }
    if args.files.len() > 1 {
        writeln!(out, "# {}", printable(path))?;
    }
    let mut lexer = syntax.lexer();
    let plain = if args.kinds { Kind::Text.name() } else { lexer.default_style().name() };
    let (mut offset, mut number) = (0, 1);
    while let Some(read) = input.next()? {
        for line in lines(read.text, 0..read.end) {
            let (tokens, limit_hit) = lexer.line(read.text, line.start);
            let named = tokens.iter().map(|token| {
                (token.range(), if args.kinds { token.kind().name() } else { token.style().name() })
            });
            for (range, name) in runs(line.start..line.start + content(&read.text[line]).len(), named, plain)
            {
                writeln!(out, "{}\t{}\t{name}", offset + range.start, offset + range.end)?;
            }
            if limit_hit {
                warn(&format!(
                    "{}:{number}: line {number} hit a limit, so colours may differ from here on",
                    path.display()
                ));
            }
            number += 1;
        }
        offset += read.end;
        out.flush()?;
    }
    Ok(out.flush()?)
}

/// Covers `line` with runs, none of which has the name of the one before.
fn runs<'a>(
    line: Range<usize>,
    tokens: impl Iterator<Item = (Range<usize>, &'a str)>,
    plain: &'a str,
) -> Vec<(Range<usize>, &'a str)> {
    let mut runs: Vec<(Range<usize>, &str)> = Vec::new();
    let mut extend_to = |end: usize, name| {
        let (start, end) = (runs.last().map_or(line.start, |run| run.0.end), end.min(line.end));
        match runs.last_mut() {
            _ if end <= start => {}
            Some(last) if last.1 == name => last.0.end = end,
            _ => runs.push((start..end, name)),
        }
    };
    for (range, name) in tokens {
        extend_to(range.start, plain);
        extend_to(range.end, name);
    }
    extend_to(line.end, plain);
    runs
}
