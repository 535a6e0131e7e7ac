//! `rubricate highlight`, and `rubricate css`.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory};
use grammar_compiler::internal::closest;
use highlight_runtime::{ColorDepth, Io, Renderer, Theme};

use crate::args::{Cli, Colours, Depth, Format, Highlight, ThemeName, inputs};
use crate::failure::{Failure, Result, for_each};
use crate::input::{self, Input};
use crate::languages::Finder;
use crate::markdown::Markdown;
use crate::syntax::{AnyToken, Syntax};

/// A longer line is coloured in pieces, as if each were a line.
const LONGEST_LINE: usize = 16 << 20;

pub fn run(args: &Highlight) -> Result {
    if env::args_os().len() == 1 && io::stdin().is_terminal() {
        return Ok(Cli::command().print_help()?);
    }
    let implies_html = args.page || args.inline_styles;
    if implies_html && args.format == Some(Format::Ansi) {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "--page and --inline-styles are for HTML, not ANSI")
            .exit();
    }
    let mut finder = Finder::new(&args.choice)?;
    let out = &mut BufWriter::with_capacity(64 << 10, AutoStream::always(io::stdout().lock()));
    let outcome = if implies_html || args.format == Some(Format::Html) {
        html(args, &mut finder, out)
    } else {
        ansi(args, &mut finder, out)
    };
    out.flush()?;
    outcome
}

pub fn css(args: &Colours) -> Result {
    Ok(write!(io::stdout(), "{}", theme(args.theme.unwrap_or(ThemeName::Light)).css())?)
}

fn ansi(args: &Highlight, finder: &mut Finder, out: &mut dyn Write) -> Result {
    let is_coloured = match args.color {
        ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    };
    let theme =
        if is_coloured { theme(args.colours.theme.unwrap_or(ThemeName::Terminal)) } else { &Theme::PLAIN };
    let renderer = numbered(Renderer::ansi(theme, color_depth(args.color_depth)), args);
    for_each(inputs(&args.files), |path| {
        let input = open(path)?;
        if !is_coloured && !args.line_numbers {
            return copy(input, out);
        }
        let mut input = input.decoded().cut_lines_at(LONGEST_LINE);
        let syntax = if is_coloured { finder.for_input(path, &mut input)? } else { Syntax::Plain };
        let ends_line = colour(input, syntax, finder, renderer.clone(), out)?;
        // The next file's first number begins a line.
        if args.line_numbers && args.files.len() > 1 && !ends_line {
            writeln!(out)?;
        }
        Ok(())
    })
}

fn html(args: &Highlight, finder: &mut Finder, out: &mut dyn Write) -> Result {
    let name = args.colours.theme.unwrap_or(ThemeName::Light);
    let theme = theme(name);
    // Classes stand for kinds, so they cannot carry a grammar's own colours.
    let is_inline = args.inline_styles || matches!(name, ThemeName::Grammar);
    let (renderer, attribute) = match is_inline {
        true => (Renderer::html_inline(theme), format!("style=\"{}\"", theme.page().css())),
        false => (Renderer::html(), "class=\"hl\"".to_owned()),
    };
    let renderer = numbered(renderer, args);
    if args.page {
        page_head(args, (!is_inline).then_some(theme), out)?;
        writeln!(out, "<body {attribute}>")?;
    }
    let outcome = for_each(inputs(&args.files), |path| {
        let mut input = open(path)?.decoded().cut_lines_at(LONGEST_LINE);
        // An unreadable file should leave no empty block.
        input.first_line()?;
        let syntax = finder.for_input(path, &mut input)?;
        // Straight after `<pre>`, a browser would drop an empty first line.
        write!(out, "<pre {attribute}><code>")?;
        let outcome = colour(input, syntax, finder, renderer.clone(), out);
        writeln!(out, "</code></pre>")?;
        outcome.map(drop)
    });
    if args.page {
        writeln!(out, "</body>\n</html>")?;
    }
    outcome
}

fn page_head(args: &Highlight, sheet: Option<&Theme>, out: &mut dyn Write) -> io::Result<()> {
    let names = inputs(&args.files).map(|path| match input::is_standard(path) {
        true => "standard input".into(),
        false => path.file_name().unwrap_or_default().to_string_lossy(),
    });
    let title = names.collect::<Vec<_>>().join(", ");
    writeln!(out, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">")?;
    write!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>")?;
    Renderer::html().render(&title, 0..title.len(), None::<AnyToken>, Io(&mut *out))?;
    writeln!(out, "</title>")?;
    if let Some(theme) = sheet {
        writeln!(out, "<style>\n{}</style>", theme.css())?;
    }
    writeln!(out, "</head>")
}

/// Writes each line as soon as it has come. Returns whether the last one has an ending.
fn colour(
    mut input: Input,
    syntax: Syntax,
    finder: &mut Finder,
    mut renderer: Renderer,
    out: &mut dyn Write,
) -> Result<bool> {
    if syntax.reads_ahead() {
        input.wait_for_next_byte();
    }
    let (mut markdown, mut lexer, mut ends_line) = (Markdown::new(syntax), syntax.lexer(), true);
    while let Some(lines) = input.next()? {
        match &mut markdown {
            Some(markdown) => markdown.render(lines.text, 0..lines.end, finder, &mut renderer, out)?,
            None => lexer.render(lines.text, 0..lines.end, &mut renderer, out)?,
        }
        ends_line = lines.text[lines.end - 1] == b'\n';
        out.flush()?;
    }
    Ok(ends_line)
}

fn copy(mut input: Input, out: &mut dyn Write) -> Result {
    while let bytes @ [_, ..] = input.next_bytes()? {
        out.write_all(bytes)?;
        out.flush()?;
    }
    Ok(())
}

/// A mistyped subcommand arrives here as a file.
fn open(path: &Path) -> Result<Input> {
    Input::open(path).map_err(|failure| {
        let command = Cli::command();
        let names = command.get_subcommands().map(clap::Command::get_name);
        let word = path.to_str().filter(|word| word.len() > "test".len() && !word.contains(['.', '/']));
        match (failure, word.and_then(|word| closest(word, names))) {
            (Failure::Message(message), Some(name)) => {
                Failure::Message(format!("{message}; did you mean `rubricate {name}`?"))
            }
            (failure, _) => failure,
        }
    })
}

fn numbered<'t>(renderer: Renderer<'t>, args: &Highlight) -> Renderer<'t> {
    if args.line_numbers { renderer.line_numbers(1) } else { renderer }
}

fn theme(name: ThemeName) -> &'static Theme {
    match name {
        ThemeName::Dark => &Theme::DARK,
        ThemeName::Light => &Theme::LIGHT,
        ThemeName::Terminal => &Theme::TERMINAL,
        ThemeName::Grammar => &Theme::GRAMMAR,
    }
}

fn color_depth(chosen: Option<Depth>) -> ColorDepth {
    let [colorterm, term] = ["COLORTERM", "TERM"].map(|name| env::var(name).unwrap_or_default());
    match chosen {
        Some(Depth::Sixteen) => ColorDepth::Ansi16,
        Some(Depth::Palette) => ColorDepth::Ansi256,
        Some(Depth::Truecolor) => ColorDepth::TrueColor,
        None if matches!(colorterm.as_str(), "truecolor" | "24bit") => ColorDepth::TrueColor,
        None if matches!(term.as_str(), "linux" | "ansi") || term.starts_with("vt") => ColorDepth::Ansi16,
        None => ColorDepth::Ansi256,
    }
}
