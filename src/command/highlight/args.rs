//! The options of `rubricate highlight`. The comments on their fields are the help text.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{ColorChoice, ValueEnum};

use super::line_ranges;
use super::pager::Paging;
use crate::args::{Choice, inputs};
use crate::{input, themes};

#[derive(clap::Args)]
pub struct Args {
    /// Files to colour; `-` or none means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) choice: Choice,

    /// Treat standard input as a file of this name, for its language and its header; or give one for each FILE
    #[arg(long, value_name = "NAME")]
    file_name: Vec<PathBuf>,

    /// What to print [default: ansi]
    #[arg(short, long)]
    pub(super) format: Option<Format>,

    /// When to colour ANSI output; `auto` colours on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,

    /// How many colours the terminal has [default: from COLORTERM and TERM]
    #[arg(long, value_name = "DEPTH")]
    pub(super) color_depth: Option<Depth>,

    #[command(flatten)]
    pub(super) theme: themes::Choice,

    /// In HTML, also give TextMate tokens the classes of this theme, for a page that switches; may be repeated
    #[arg(long, value_name = "THEME")]
    pub(super) also_theme: Vec<PathBuf>,

    /// Number the lines
    #[arg(short = 'n', long, alias = "number")]
    pub(super) line_numbers: bool,

    /// Print only these lines: 30:40, :40, 30:, 30, 30:+10, or 30::5 for 5 on each side; may be repeated
    #[arg(short = 'r', long, value_name = "N:M", value_parser = line_ranges::parse)]
    pub(super) line_range: Vec<RangeInclusive<usize>>,

    /// Mark this line, or a range of lines; may be repeated
    #[arg(short = 'H', long, value_name = "N:M", value_parser = line_ranges::parse)]
    pub(super) highlight_line: Vec<RangeInclusive<usize>>,

    /// Turn tabs into spaces, with a stop every N columns; 0 keeps them [default: 0, or 8 beside line numbers]
    #[arg(long, value_name = "N")]
    pub(super) tabs: Option<u8>,

    /// Remove escape sequences and overstrikes from the input, such as git and man write
    #[arg(long, value_name = "WHEN", num_args = 0..=1, require_equals = true, default_missing_value = "always")]
    pub(super) strip_ansi: Option<Stripping>,

    /// When to show the output in PAGER or less; only output to a terminal is ever paged
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub(super) paging: Paging,

    /// Print a whole HTML page, with its style sheet
    #[arg(long)]
    pub(super) page: bool,

    /// Print HTML with inline styles, which needs no style sheet
    #[arg(long)]
    pub(super) inline_styles: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Ansi,
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Depth {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "256")]
    Palette,
    #[value(alias = "24bit")]
    Truecolor,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Stripping {
    Always,
    Never,
}

/// One text to print.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) path: &'a Path,
    /// What gives its language, and what messages call it. Without `--file-name` this is the path.
    pub(super) name: &'a Path,
}

impl Args {
    pub(super) fn sources(&self) -> Vec<Source<'_>> {
        // Names to spare come from an alias, so the last ones count.
        let one_for_each = self.file_name.rchunks_exact(self.files.len().max(1)).next();
        let sources = inputs(&self.files).enumerate().map(|(index, path)| {
            let for_standard_input = self.file_name.last().filter(|_| input::is_standard(path));
            let name = one_for_each.map(|names| &names[index]).or(for_standard_input);
            Source { path, name: name.map_or(path, PathBuf::as_path) }
        });
        sources.collect()
    }
}
