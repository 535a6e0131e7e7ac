//! Choosing a theme, `rubricate themes` and `rubricate css`.

use std::collections::BTreeSet;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use clap::builder::styling::Style;
use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, ValueHint};
use grammar_compiler::Builder;
use grammar_compiler::internal::{self, ThemeEntry};
use highlight_runtime::{Color, ColorDepth, Io, Renderer, StyleSheet, Theme};
use rubricate::LANGUAGES;

use crate::cli::Cli;
use crate::failure::{Failure, Result, warn};
use crate::folders::Folders;
use crate::wording::printable;

static BUILT_IN: [(&str, Theme); 4] = [
    ("dark", Theme::DARK),
    ("light", Theme::LIGHT),
    ("terminal", Theme::TERMINAL),
    ("grammar", Theme::GRAMMAR),
];

/// What `rubricate themes` shows of each. It reads as Rust, and passably as most other languages.
const SAMPLE: &str = r#"    // Greets someone a few times.
    fn greet(name: &str, times: u32) -> String { format!("Hello, {name}!\n").repeat(times * 2) }
"#;

#[derive(clap::Args)]
#[group(skip)]
pub struct Choice {
    /// A VS Code theme's file, or a name that `rubricate themes` lists, such as dark, light, terminal or grammar
    /// [default: RUBRICATE_THEME, else terminal, or light for HTML]
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    theme: Option<PathBuf>,

    /// Start HTML class names with this in place of `hl-`
    #[arg(long, value_name = "PREFIX")]
    pub class_prefix: Option<String>,
}

impl Choice {
    pub fn is_given(&self) -> bool {
        self.theme.is_some()
    }

    /// The theme that `--theme` names, else the one that `RUBRICATE_THEME` names, else `default`.
    pub fn theme_or(&self, default: &Theme, folders: &Folders) -> Result<Chosen> {
        if let Some(name) = &self.theme {
            return Chosen::from_argument(name, folders);
        }
        let Some(name) = env::var_os("RUBRICATE_THEME").filter(|name| !name.is_empty()).map(PathBuf::from)
        else {
            return Ok(Chosen::built_in(default));
        };
        Chosen::find(&name, folders).unwrap_or_else(|| {
            let (advice, name) = (advice(&name, folders), name.display());
            Err(Failure::Message(format!(
                "RUBRICATE_THEME is `{name}`, which is not the name of a theme; {advice}"
            )))
        })
    }

    pub fn style_sheet<'a>(&'a self, theme: &'a Theme) -> StyleSheet<'a> {
        self.class_prefix.iter().fold(theme.css(), |sheet, prefix| sheet.class_prefix(prefix))
    }
}

/// A theme that is ready to use.
pub struct Chosen {
    pub theme: Theme,
    /// The file of a VS Code theme. A TextMate grammar must be loaded with it to get exact colours.
    pub file: Option<PathBuf>,
    /// The colour of plain text, if the theme gives one.
    pub foreground: Option<Color>,
}

impl Chosen {
    pub fn built_in(theme: &Theme) -> Self {
        Self { theme: theme.clone(), file: None, foreground: theme.page().foreground }
    }

    /// The theme that an option names. If there is none, this exits as for any other wrong argument.
    pub fn from_argument(name: &Path, folders: &Folders) -> Result<Self> {
        Self::find(name, folders).unwrap_or_else(|| {
            let message = format!(
                "`{}` is neither a file nor a theme's name; {}",
                printable(name),
                advice(name, folders)
            );
            Cli::command().error(ErrorKind::InvalidValue, message).exit()
        })
    }

    /// A built-in name comes first, then a file, then the themes of folders and editors.
    fn find(name: &Path, folders: &Folders) -> Option<Result<Self>> {
        if let Some((_, theme)) = BUILT_IN.iter().find(|(known, _)| name == Path::new(known)) {
            Some(Ok(Self::built_in(theme)))
        } else if name.is_file() || name.components().count() > 1 {
            Some(Self::load(name))
        } else {
            ThemeEntry::find(&folders.themes(), name.to_str()?).map(|entry| Self::load(&entry.path))
        }
    }

    fn load(path: &Path) -> Result<Self> {
        let loaded = Builder::new().theme_as("theme", path).load_themes()?.remove(0);
        Ok(Self {
            theme: loaded.theme(),
            file: Some(path.to_owned()),
            foreground: internal::written_foreground(&loaded),
        })
    }
}

fn advice(name: &Path, folders: &Folders) -> String {
    let installed = folders.themes();
    let known = BUILT_IN.iter().map(|(name, _)| *name).chain(installed.iter().map(ThemeEntry::name));
    match internal::closest(&name.to_string_lossy(), known) {
        Some(other) => format!("did you mean `{other}`?"),
        None => "`rubricate themes` shows the names".to_owned(),
    }
}

#[derive(clap::Args)]
pub struct CssArgs {
    #[command(flatten)]
    choice: Choice,

    /// Apply the sheet only inside elements that match this, such as `.dark`, so that a page can switch themes
    #[arg(long, alias = "scope")]
    selector: Option<String>,

    /// Look for themes in this folder too; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    search_dir: Vec<PathBuf>,
}

pub fn css(args: &CssArgs) -> Result {
    let theme = args.choice.theme_or(&Theme::LIGHT, &Folders::new(&args.search_dir))?.theme;
    let sheet = args.choice.style_sheet(&theme).scoped(args.selector.as_deref().unwrap_or_default());
    Ok(write!(io::stdout(), "{sheet}")?)
}

#[derive(clap::Args)]
pub struct ListArgs {
    /// When to show a sample under each name; `auto` does on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Also list the themes in this folder; may be repeated
    #[arg(short = 'I', long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    search_dir: Vec<PathBuf>,
}

/// Each name is listed once, for the theme that `--theme` gives for it.
pub fn list(args: &ListArgs) -> Result {
    let has_samples = match args.color {
        ColorChoice::Auto => {
            io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        }
        choice => choice == ColorChoice::Always,
    };
    let found = Folders::new(&args.search_dir).themes();
    let mut taken = BTreeSet::from(BUILT_IN.each_ref().map(|(name, _)| *name));
    let mut others: Vec<&ThemeEntry> = found.iter().filter(|entry| taken.insert(entry.name())).collect();
    others.sort_by_key(|entry| entry.name());

    let mut out = AutoStream::always(io::stdout().lock());
    if !has_samples {
        let mut names = BUILT_IN.iter().map(|(name, _)| *name).chain(others.iter().map(|entry| entry.name()));
        return Ok(names.try_for_each(|name| writeln!(out, "{name}"))?);
    }
    BUILT_IN.iter().try_for_each(|(name, theme)| show(name, theme, &mut out))?;
    for entry in others {
        match Chosen::load(&entry.path) {
            Ok(chosen) => show(entry.name(), &chosen.theme, &mut out)?,
            Err(_) => warn(&format!(
                "skipped `{}`, whose errors `rubricate css --theme` shows",
                entry.path.display()
            )),
        }
    }
    Ok(())
}

fn show(name: &str, theme: &Theme, out: &mut impl Write) -> io::Result<()> {
    let bold = Style::new().bold();
    writeln!(out, "{bold}{name}{bold:#}")?;
    if let Some(language) = LANGUAGES.by_name("rust").or(LANGUAGES.first().copied()) {
        Renderer::ansi(theme, terminal_depth()).highlight(language, SAMPLE, Io(&mut *out))?;
    }
    writeln!(out)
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
