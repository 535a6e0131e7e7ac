//! `rubricate highlight`.

mod args;
mod line_ranges;
mod pager;
mod printer;
mod strip;
mod tabs;

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
pub use args::Args;
use args::{Depth, Format, Source, Stripping};
use clap::builder::styling::Style;
use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory};
use grammar_compiler::internal::closest;
use highlight_runtime::{ColorDepth, Io, Renderer, Theme};
use pager::{Destination, Paging};
use printer::Printer;
use strip::Stripped;

use crate::cli::Cli;
use crate::failure::{Failure, Result, for_each};
use crate::folders::Folders;
use crate::input::{self, ByteOrderMark, Input};
use crate::languages::Finder;
use crate::syntax::{AnyToken, Syntax};
use crate::themes::{self, Chosen};
use crate::wording::printable;

/// A terminal's own distance between tab stops.
const TERMINAL_TABS: u8 = 8;

type Out = BufWriter<Destination>;
type IsMarked<'a> = &'a (dyn Fn(usize) -> bool + Sync + std::panic::RefUnwindSafe);

pub fn run(args: &Args) -> Result {
    if env::args_os().len() == 1 && io::stdin().is_terminal() {
        return Ok(Cli::command().print_help()?);
    }
    let implies_html = args.page || args.inline_styles;
    if implies_html && args.format == Some(Format::Ansi) {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "--page and --inline-styles are for HTML, not ANSI")
            .exit();
    }
    let is_html = implies_html || args.format == Some(Format::Html);
    let folders = Folders::new(&args.choice.loading.search_dir);
    let chosen = if is_html || is_coloured(args) || args.theme.is_given() {
        args.theme.theme_or(if is_html { &Theme::LIGHT } else { &Theme::TERMINAL }, &folders)?
    } else {
        Chosen::built_in(&Theme::PLAIN)
    };
    let others = args
        .also_theme
        .iter()
        .map(|name| Chosen::from_argument(name, &folders))
        .collect::<Result<Vec<_>>>()?;
    let files = [&chosen].into_iter().chain(&others).flat_map(|chosen| &chosen.file);
    let mut finder = Finder::with_themes(&args.choice, folders, files)?;
    // A pager would compete with us for the keyboard.
    let is_typed =
        io::stdin().is_terminal() && args.sources().iter().any(|source| input::is_standard(source.path));
    let out = &mut BufWriter::with_capacity(
        64 << 10,
        Destination::new(if is_typed { Paging::Never } else { args.paging }),
    );
    let marked = &args.highlight_line;
    let is_marked = |line| line_ranges::contain(marked, line);
    let outcome = if is_html {
        html(args, &chosen.theme, &is_marked, &mut finder, out)
    } else {
        ansi(args, &chosen.theme, &is_marked, &mut finder, out)
    };
    out.flush()?;
    outcome
}

fn is_coloured(args: &Args) -> bool {
    match args.color {
        ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    }
}

fn ansi(args: &Args, theme: &Theme, is_marked: IsMarked<'_>, finder: &mut Finder, out: &mut Out) -> Result {
    let (is_terminal, is_coloured) = (io::stdout().is_terminal(), is_coloured(args));
    let theme = if is_coloured { theme } else { &Theme::PLAIN };
    let depth = args.color_depth.map_or_else(themes::terminal_depth, |depth| match depth {
        Depth::Sixteen => ColorDepth::Ansi16,
        Depth::Palette => ColorDepth::Ansi256,
        Depth::Truecolor => ColorDepth::TrueColor,
    });
    let renders = is_coloured || is_terminal || args.line_numbers;
    let printer = Printer {
        renderer: renders.then(|| with_margin(Renderer::ansi(theme, depth), args, is_marked)),
        ranges: &args.line_range,
        // The terminal counts its tab stops from the line number, not from the text.
        tabs: args.tabs.unwrap_or(if args.line_numbers { TERMINAL_TABS } else { 0 }),
    };
    let sources = args.sources();
    if !renders
        && printer.ranges.is_empty()
        && printer.tabs == 0
        && args.strip_ansi != Some(Stripping::Always)
    {
        return for_each(sources, |source| copy(open(source.path)?, out));
    }

    let (has_several, mut separator) = (sources.len() > 1, "");
    let bold = if is_coloured { Style::new().bold() } else { Style::new() };
    for_each(sources, |source| {
        let mut input = read(source, args, out)?;
        let is_hidden = is_terminal && input.is_binary()?;
        let name = || printable(title(source.name));
        if is_terminal && has_several {
            writeln!(out, "{}{bold}==> {} <=={bold:#}", std::mem::replace(&mut separator, "\n"), name())?;
        }
        if is_hidden {
            return Ok(writeln!(out, "{}: binary file, not shown", name())?);
        }
        let syntax = if is_coloured { finder.for_input(source.name, &mut input)? } else { Syntax::Plain };
        let ends_line = printer.print(source.name, input, syntax, finder, out)?;
        // The next file's header or first line number needs a line of its own.
        if has_several && (is_terminal || args.line_numbers) && !ends_line {
            writeln!(out)?;
        }
        Ok(())
    })
}

fn html(args: &Args, theme: &Theme, is_marked: IsMarked<'_>, finder: &mut Finder, out: &mut Out) -> Result {
    // Classes stand for kinds, so they cannot carry a grammar's own colours.
    let is_inline = args.inline_styles || *theme == Theme::GRAMMAR;
    let renderer = match &args.theme.class_prefix {
        _ if is_inline => Renderer::html_inline(theme),
        Some(prefix) => Renderer::html().class_prefix(prefix),
        None => Renderer::html(),
    };
    let attribute = renderer.pre_attribute().to_string();
    let printer = Printer {
        renderer: Some(with_margin(renderer, args, is_marked)),
        ranges: &args.line_range,
        tabs: args.tabs.unwrap_or(0),
    };
    if args.page {
        page_head(args, (!is_inline).then(|| args.theme.style_sheet(theme).to_string()), out)?;
        writeln!(out, "<body {attribute}>")?;
    }
    let outcome = for_each(args.sources(), |source| {
        let mut input = read(source, args, out)?;
        // An unreadable file should leave no empty block.
        input.first_line()?;
        let syntax = finder.for_input(source.name, &mut input)?;
        // Straight after `<pre>`, a browser would drop an empty first line.
        write!(out, "<pre {attribute}><code>")?;
        let outcome = printer.print(source.name, input, syntax, finder, out);
        writeln!(out, "</code></pre>")?;
        outcome.map(drop)
    });
    if args.page {
        writeln!(out, "</body>\n</html>")?;
    }
    outcome
}

fn page_head(args: &Args, style_sheet: Option<String>, out: &mut Out) -> io::Result<()> {
    let names = args.sources().into_iter().map(|source| title(source.name).file_name().unwrap_or_default());
    let title = names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(", ");
    writeln!(out, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">")?;
    write!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>")?;
    Renderer::html().render(&title, 0..title.len(), None::<AnyToken>, Io(&mut *out))?;
    writeln!(out, "</title>")?;
    if let Some(style_sheet) = style_sheet {
        writeln!(out, "<style>\n{style_sheet}</style>")?;
    }
    writeln!(out, "</head>")
}

fn title(name: &Path) -> &Path {
    if input::is_standard(name) { Path::new("standard input") } else { name }
}

/// Adds the line numbers and the marks that the options ask for.
fn with_margin<'a>(mut renderer: Renderer<'a>, args: &Args, is_marked: IsMarked<'a>) -> Renderer<'a> {
    if args.line_numbers {
        renderer = renderer.line_numbers(1);
    }
    if args.highlight_line.is_empty() { renderer } else { renderer.marked_lines(is_marked) }
}

/// Opens a file as text.
fn read(source: Source<'_>, args: &Args, out: &mut Out) -> Result<Input> {
    let mut input = open(source.path)?.decoded(ByteOrderMark::Drop).cutting_long_lines();
    if args.strip_ansi == Some(Stripping::Always) {
        input = input.filtered(Stripped::new);
    }
    out.get_mut().adapt_to(&mut input)?;
    Ok(input)
}

fn copy(mut input: Input, out: &mut Out) -> Result {
    while let bytes @ [_, ..] = input.next_bytes()? {
        out.write_all(bytes)?;
        out.flush()?;
    }
    Ok(())
}

/// A mistyped subcommand arrives here as the name of a file, so a failure suggests the subcommand.
fn open(path: &Path) -> Result<Input> {
    const SHORTEST_TO_CORRECT: usize = 5;
    Input::open(path).map_err(|failure| {
        let command = Cli::command();
        let names = command.get_subcommands().map(clap::Command::get_name);
        let word =
            path.to_str().filter(|word| word.len() >= SHORTEST_TO_CORRECT && !word.contains(['.', '/']));
        match (failure, word.and_then(|word| closest(word, names))) {
            (Failure::Message(message), Some(name)) => {
                Failure::Message(format!("{message}; did you mean `rubricate {name}`?"))
            }
            (failure, _) => failure,
        }
    })
}
