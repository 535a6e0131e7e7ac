//! `rubricate tokens`: the runs of each line, in a form that is easy to compare.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use grammar_compiler::internal;
use highlight_runtime::{Kind, Scopes};

use crate::args::{Choice, inputs};
use crate::failure::{Result, for_each, warn};
use crate::input::{ByteOrderMark, Input};
use crate::languages::Finder;
use crate::syntax::{AnyToken, Lexer, Syntax, content, lines};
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
    let prints_scopes =
        !args.kinds && matches!(syntax, Syntax::Interpreted(grammar) if internal::has_scopes(grammar));
    let (mut offset, mut number) = (0, 1);
    while let Some(read) = input.next()? {
        for line in lines(read.text, 0..read.end) {
            let end = line.start + content(&read.text[line.clone()]).len();
            let mut runs = RunWriter::new(offset + line.start..offset + end, plain, &mut *out);
            let (written, limit_hit) = match &mut lexer {
                Lexer::Interpreted(interpreter) if prints_scopes => {
                    let mut written = Ok(());
                    let line = interpreter.line_with_scopes(read.text, line.start, |range, scopes| {
                        if written.is_ok() {
                            written = runs
                                .add(offset + range.start..offset + range.end, scopes_name(scopes).into());
                        }
                    });
                    (written.and_then(|()| runs.finish()), line.limit_hit)
                }
                lexer => lexer.line(read.text, line.start, |tokens| {
                    for token in tokens {
                        runs.add(
                            offset + token.range().start..offset + token.range().end,
                            name(token).into(),
                        )?;
                    }
                    runs.finish()
                }),
            };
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

/// Scopes can hold captured text. Its control characters are written as `%09` and the like, so that they break
/// neither the columns nor a terminal.
fn scopes_name(scopes: Scopes<'_>) -> String {
    let mut name = String::new();
    for character in scopes.to_string().chars() {
        if character.is_control() {
            // Writing to a `String` cannot fail.
            let _ = write!(name, "%{:02x}", u32::from(character));
        } else {
            name.push(character);
        }
    }
    name
}

/// Writes the runs that cover one line. It holds only the latest, since a line can have millions.
struct RunWriter<'a, W> {
    line_end: usize,
    /// The name for bytes that are in no token.
    plain: &'a str,
    run: Range<usize>,
    name: Cow<'a, str>,
    out: W,
}

impl<'a, W: Write> RunWriter<'a, W> {
    fn new(line: Range<usize>, plain: &'a str, out: W) -> Self {
        Self { line_end: line.end, plain, run: line.start..line.start, name: plain.into(), out }
    }

    fn add(&mut self, token: Range<usize>, name: Cow<'a, str>) -> io::Result<()> {
        self.extend_to(token.start, self.plain.into())?;
        self.extend_to(token.end, name)
    }

    fn finish(&mut self) -> io::Result<()> {
        self.extend_to(self.line_end, self.plain.into())?;
        self.write_run()
    }

    fn extend_to(&mut self, end: usize, name: Cow<'a, str>) -> io::Result<()> {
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
