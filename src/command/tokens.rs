//! `rubricate tokens`: the runs of each line, in a form that is easy to compare.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use grammar_compiler::internal;
use highlight_runtime::{Attributes, Color, Kind, Scopes, Token};

use crate::args::{Choice, inputs};
use crate::failure::{Result, for_each, warn};
use crate::folders::Folders;
use crate::input::{ByteOrderMark, Input};
use crate::languages::Finder;
use crate::syntax::{AnyToken, Lexer, content, lines};
use crate::themes::Chosen;
use crate::wording::printable;

#[derive(clap::Args)]
pub struct Args {
    /// Files to read; `-` or none means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print kinds, such as `comment.doc`, in place of the grammar's own styles
    #[arg(long)]
    kinds: bool,

    /// Print each run's colour and font style in this theme, which is a file or a name, in place of its style
    #[arg(short, long, conflicts_with = "kinds", value_hint = ValueHint::FilePath)]
    theme: Option<PathBuf>,

    #[command(flatten)]
    choice: Choice,
}

pub fn run(args: &Args) -> Result {
    let folders = Folders::new(&args.choice.loading.search_dir);
    let theme = args.theme.as_ref().map(|name| Chosen::from_argument(name, &folders)).transpose()?;
    let mut finder = Finder::with_themes(&args.choice, folders, theme.iter().flat_map(|theme| &theme.file))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for_each(inputs(&args.files), |path| file(path, args, theme.as_ref(), &mut finder, &mut out))
}

fn file(
    path: &Path,
    args: &Args,
    theme: Option<&Chosen>,
    finder: &mut Finder,
    out: &mut impl Write,
) -> Result {
    let mut input = Input::open(path)?.decoded(ByteOrderMark::Keep);
    let syntax = finder.for_input(path, &mut input)?;
    if syntax.reads_ahead() {
        input.read_to_end()?;
    }
    if args.files.len() > 1 {
        writeln!(out, "# {}", printable(path))?;
    }
    let mut lexer = syntax.lexer();
    let name = |token: AnyToken| match theme {
        Some(theme) => Cow::Owned(look_name(theme, token)),
        None if args.kinds => token.kind().name().into(),
        None => token.style().name().into(),
    };
    let plain = name(Token::new(0..0, lexer.default_style(), Kind::Text));
    let prints_scopes = !args.kinds && theme.is_none();
    let (mut offset, mut number) = (0, 1);
    while let Some(read) = input.next()? {
        for line in lines(read.text, 0..read.end) {
            let end = line.start + content(&read.text[line.clone()]).len();
            let mut runs = RunWriter::new(offset + line.start..offset + end, &plain, &mut *out);
            let mut written = Ok(());
            let mut add = |token: AnyToken, scopes: Option<Scopes<'_>>| {
                if written.is_ok() {
                    let scopes = scopes.filter(|_| prints_scopes);
                    let name = scopes.map_or_else(|| name(token), |scopes| scopes_name(scopes).into());
                    written = runs.add(offset + token.range().start..offset + token.range().end, name);
                }
            };
            let limit_hit = match &mut lexer {
                Lexer::Interpreted(interpreter) => {
                    internal::stream_line(interpreter, read.text, line.start, add)
                }
                lexer => {
                    lexer.line(read.text, line.start, |tokens| tokens.for_each(|token| add(token, None))).1
                }
            };
            written.and_then(|()| runs.finish())?;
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

/// `#rrggbb`, and then a word for each font style. As in VS Code's engine, text that nothing colours is black.
fn look_name(chosen: &Chosen, token: AnyToken) -> String {
    let look = chosen.theme.look_of(token);
    let [red, green, blue] = look.foreground.or(chosen.foreground).map_or([0; 3], Color::rgb);
    let fonts = [
        (Attributes::BOLD, " bold"),
        (Attributes::ITALIC, " italic"),
        (Attributes::UNDERLINE, " underline"),
        (Attributes::STRIKETHROUGH, " strikethrough"),
    ];
    let mut name = format!("#{red:02x}{green:02x}{blue:02x}");
    name.extend(fonts.into_iter().filter(|&(font, _)| look.attributes.contains(font)).map(|(_, word)| word));
    name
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
