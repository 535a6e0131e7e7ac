//! `rubricate tokens`: the runs of each line, in a form that is easy to compare.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use highlight_runtime::Kind;

use crate::args::{Tokens, inputs};
use crate::failure::{Failure, Result, for_each, printable, warn};
use crate::input;
use crate::syntax::load_one;

pub fn run(args: &Tokens) -> Result {
    let path = args.choice.grammar.as_ref().ok_or_else(|| Failure::Message("give --grammar".to_owned()))?;
    let grammar = load_one(&args.choice.loading.quiet_builder().grammar(path))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for_each(inputs(&args.files), |path| {
        let text = input::read(path)?;
        if args.files.len() > 1 {
            writeln!(out, "# {}", printable(path))?;
        }
        let mut interpreter = grammar.interpreter();
        let plain = if args.kinds { Kind::Text.name() } else { interpreter.default_style().name() };
        let (mut start, mut number) = (0, 1);
        while start < text.len() {
            let line = interpreter.line(&text, start);
            let content = text[start..line.end]
                .strip_suffix(b"\n")
                .map(|line| line.strip_suffix(b"\r").unwrap_or(line));
            let end = content.map_or(line.end, |content| start + content.len());
            let named = line.tokens.iter().map(|token| {
                (token.range(), if args.kinds { token.kind().name() } else { token.style().name() })
            });
            for (range, name) in runs(start..end, named, plain) {
                writeln!(out, "{}\t{}\t{name}", range.start, range.end)?;
            }
            if line.limit_hit {
                warn(&format!(
                    "{}:{number}: line {number} hit a limit, so colours may differ from here on",
                    path.display()
                ));
            }
            (start, number) = (line.end, number + 1);
        }
        Ok(out.flush()?)
    })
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
