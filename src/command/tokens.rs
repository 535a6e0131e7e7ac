//! `rubricate tokens`: the runs of each line, in a form that is easy to compare.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use highlight_runtime::Kind;

use crate::args::{Choice, inputs};
use crate::failure::{Result, for_each, warn};
use crate::input::{ByteOrderMark, Input};
use crate::languages::Finder;
use crate::syntax::{AnyToken, content, lines};
use crate::wording::printable;

#[derive(clap::Args)]
pub struct Args {
    /// Files to read; `-` or none means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print kinds, such as `comment.doc`, in place of the grammar's own styles
    #[arg(long)]
    kinds: bool,

    #[command(flatten)]
    choice: Choice,
}

pub fn run(args: &Args) -> Result {
    let mut finder = Finder::new(&args.choice)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for_each(inputs(&args.files), |path| file(path, args, &mut finder, &mut out))
}

fn file(path: &Path, args: &Args, finder: &mut Finder, out: &mut impl Write) -> Result {
    let mut input = Input::open(path)?.decoded(ByteOrderMark::Keep);
    let syntax = finder.for_input(path, &mut input)?;
    if syntax.reads_ahead() {
        input.read_to_end()?;
    }
    if args.files.len() > 1 {
        writeln!(out, "# {}", printable(path))?;
    }
    let mut lexer = syntax.lexer();
    let plain = if args.kinds { Kind::Text.name() } else { lexer.default_style().name() };
    let name = |token: AnyToken| if args.kinds { token.kind().name() } else { token.style().name() };
    let (mut offset, mut number) = (0, 1);
    while let Some(read) = input.next()? {
        for line in lines(read.text, 0..read.end) {
            let end = line.start + content(&read.text[line.clone()]).len();
            let mut runs = RunWriter::new(offset + line.start..offset + end, plain, &mut *out);
            let (written, limit_hit) = lexer.line(read.text, line.start, |tokens| {
                for token in tokens {
                    runs.add(offset + token.range().start..offset + token.range().end, name(token))?;
                }
                runs.finish()
            });
            written?;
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

/// Writes the runs that cover one line. It holds only the latest, since a line can have millions.
struct RunWriter<'a, W> {
    line_end: usize,
    /// The name for bytes that are in no token.
    plain: &'a str,
    run: Range<usize>,
    name: &'a str,
    out: W,
}

impl<'a, W: Write> RunWriter<'a, W> {
    fn new(line: Range<usize>, plain: &'a str, out: W) -> Self {
        Self { line_end: line.end, plain, run: line.start..line.start, name: plain, out }
    }

    fn add(&mut self, token: Range<usize>, name: &'a str) -> io::Result<()> {
        self.extend_to(token.start, self.plain)?;
        self.extend_to(token.end, name)
    }

    fn finish(&mut self) -> io::Result<()> {
        self.extend_to(self.line_end, self.plain)?;
        self.write_run()
    }

    fn extend_to(&mut self, end: usize, name: &'a str) -> io::Result<()> {
        let end = end.min(self.line_end);
        if end > self.run.end {
            if name != self.name {
                self.write_run()?;
                (self.run.start, self.name) = (self.run.end, name);
            }
            self.run.end = end;
        }
        Ok(())
    }

    fn write_run(&mut self) -> io::Result<()> {
        if self.run.is_empty() {
            return Ok(());
        }
        writeln!(self.out, "{}\t{}\t{}", self.run.start, self.run.end, self.name)
    }
}
