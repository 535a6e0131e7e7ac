//! Choosing a theme, and `rubricate css`.

use std::env;
use std::io::{self, Write};

use clap::ValueEnum;
use highlight_runtime::{ColorDepth, Theme};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
#[group(skip)]
pub struct Choice {
    /// The colours; `terminal` has the terminal's own, and `grammar` those of a Midnight Commander grammar
    /// [default: RUBRICATE_THEME, else terminal, or light for HTML]
    #[arg(short, long)]
    theme: Option<Name>,

    /// Start HTML class names with this in place of `hl-`
    #[arg(long, value_name = "PREFIX")]
    pub class_prefix: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Dark,
    Light,
    Terminal,
    Grammar,
}

impl Choice {
    /// The theme that `--theme` names, else the one that `RUBRICATE_THEME` names, else `default`.
    pub fn theme_or(&self, default: &'static Theme) -> Result<&'static Theme> {
        let name = match self.theme {
            Some(name) => Some(name),
            None => name_in_environment()?,
        };
        Ok(match name {
            Some(Name::Dark) => &Theme::DARK,
            Some(Name::Light) => &Theme::LIGHT,
            Some(Name::Terminal) => &Theme::TERMINAL,
            Some(Name::Grammar) => &Theme::GRAMMAR,
            None => default,
        })
    }

    pub fn style_sheet(&self, theme: &Theme) -> String {
        match &self.class_prefix {
            Some(prefix) => theme.css().class_prefix(prefix).to_string(),
            None => theme.css().to_string(),
        }
    }
}

fn name_in_environment() -> Result<Option<Name>> {
    let Some(value) = env::var_os("RUBRICATE_THEME").filter(|value| !value.is_empty()) else {
        return Ok(None);
    };
    let value = value.to_string_lossy();
    let unknown =
        |_| Failure::Message(format!("RUBRICATE_THEME is `{value}`, which is not the name of a theme"));
    Name::from_str(&value, false).map(Some).map_err(unknown)
}

pub fn css(choice: &Choice) -> Result {
    Ok(write!(io::stdout(), "{}", choice.style_sheet(choice.theme_or(&Theme::LIGHT)?))?)
}

/// How many colours the terminal has, going by `COLORTERM` and `TERM`.
pub fn terminal_depth() -> ColorDepth {
    let [colorterm, term] = ["COLORTERM", "TERM"].map(|name| env::var(name).unwrap_or_default());
    // `vt100` and its successors are DEC's terminals, but `vte` is GNOME's.
    let is_dec =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()));
    if matches!(colorterm.as_str(), "truecolor" | "24bit") || term.ends_with("-direct") {
        ColorDepth::TrueColor
    } else if term.contains("256color") {
        ColorDepth::Ansi256
    } else if is_dec || matches!(term.as_str(), "linux" | "ansi") || term.ends_with("-16color") {
        ColorDepth::Ansi16
    } else {
        ColorDepth::Ansi256
    }
}
