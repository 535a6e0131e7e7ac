//! Reads a JSON theme or a `.tmTheme`, with the files that it includes.

use std::path::{Component, Path, PathBuf};

use highlight_runtime::Attributes;

use super::color::Rgba;
use crate::diagnostics::{Problem, Span, Warning, limits};
use crate::documents::{self, Data, Value};
use crate::model::Compilation;

/// A theme as it is written. What an included file says comes before what its includer says.
#[derive(Default)]
pub(super) struct Written {
    pub(super) files: Vec<PathBuf>,
    /// Whether its `type` says that it is for a dark background.
    pub(super) is_dark: bool,
    editor_foreground: Option<Rgba>,
    editor_background: Option<Rgba>,
    pub(super) line_numbers: Option<Rgba>,
    /// What the items with no scope set.
    pub(super) defaults: Settings,
    /// Each selector of each other item, trimmed, in the order of the file.
    pub(super) selectors: Vec<(String, Settings)>,
}

impl Written {
    pub(super) fn foreground(&self) -> Option<Rgba> {
        self.defaults.foreground.or(self.editor_foreground)
    }

    pub(super) fn background(&self) -> Option<Rgba> {
        self.editor_background.or(self.defaults.background)
    }
}

/// What an item sets. The rest is inherited.
#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    pub(super) foreground: Option<Rgba>,
    pub(super) background: Option<Rgba>,
    pub(super) font: Option<Attributes>,
}

pub(super) fn read(path: &Path, compilation: &mut Compilation) -> Result<Written, Problem> {
    let mut reader = Reader { written: Written::default(), open: Vec::new(), compilation };
    reader.file(path, None)?;
    Ok(reader.written)
}

struct Reader<'r, 'c> {
    written: Written,
    /// The files that are being read, outermost first.
    open: Vec<PathBuf>,
    compilation: &'r mut Compilation<'c>,
}

impl Reader<'_, '_> {
    /// `reference` is where another file names this one.
    fn file(&mut self, path: &Path, reference: Option<Span>) -> Result<(), Problem> {
        let refuse = |message: String| {
            reference.iter().fold(Problem::error(message), |problem, &span| problem.at(span, ""))
        };
        let identity: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
        if self.open.contains(&identity) {
            return Err(refuse(format!("the theme `{}` includes itself", identity.display())));
        } else if self.written.files.len() == limits::THEME_FILES {
            return Err(refuse(format!("the theme is over the limit of {} files", limits::THEME_FILES))
                .help("look for files that include each other"));
        }
        let bytes = self.compilation.files.read(&identity);
        let bytes =
            bytes.map_err(|cause| refuse(format!("cannot read `{}`: {cause}", identity.display())))?;
        let theme = documents::read(&identity, bytes, &mut self.compilation.sources)?;
        self.written.files.push(identity.clone());
        self.open.push(identity);
        self.theme(&theme, path.parent().unwrap_or(Path::new("")))?;
        self.open.pop();
        Ok(())
    }

    fn theme(&mut self, theme: &Value, folder: &Path) -> Result<(), Problem> {
        let field = |key| theme.get(key).filter(|value| !matches!(value.data, Data::Null));
        let (include, colors) = (field("include"), field("colors"));
        let items = field("tokenColors").or(field("settings"));
        if include.or(colors).or(items).is_none() {
            return Err(Problem::error("this is not a colour theme")
                .at(theme.span, "it has no `tokenColors`, `settings`, `colors` or `include`")
                .help("a theme is a JSON file of VS Code's, or a `.tmTheme`"));
        }
        if let Some(include) = include {
            let name = include.as_str().ok_or_else(|| expected("the name of a file", include))?;
            self.file(&folder.join(name), Some(include.span))?;
        }
        if let Some(kind) = field("type").and_then(Value::as_str) {
            self.written.is_dark = matches!(kind, "dark" | "hc" | "hcDark");
        }
        if let Some(colors) = colors {
            self.colors(colors)?;
        }
        let Some(items) = items else { return Ok(()) };
        match &items.data {
            Data::Array(items) => items.iter().try_for_each(|item| self.item(item)),
            Data::String(name) => self.file(&folder.join(name), Some(items.span)),
            _ => Err(expected("a list of rules", items)),
        }
    }

    fn colors(&mut self, colors: &Value) -> Result<(), Problem> {
        if !matches!(colors.data, Data::Object(_)) {
            return Err(expected("an object of colours", colors));
        }
        let [foreground, background, line_numbers] =
            ["editor.foreground", "editor.background", "editorLineNumber.foreground"]
                .map(|key| self.color(colors, key));
        let written = &mut self.written;
        written.editor_foreground = foreground.or(written.editor_foreground);
        written.editor_background = background.or(written.editor_background);
        written.line_numbers = line_numbers.or(written.line_numbers);
        Ok(())
    }

    fn item(&mut self, item: &Value) -> Result<(), Problem> {
        if !matches!(item.data, Data::Object(_)) {
            return Err(expected("a rule with `scope` and `settings`", item));
        }
        let Some(settings) = item.get("settings") else { return Ok(()) };
        let settings = Settings {
            foreground: self.color(settings, "foreground"),
            background: self.color(settings, "background"),
            font: settings.get("fontStyle").and_then(Value::as_str).map(font),
        };
        let selectors: Vec<&str> = match item.get("scope").map(|scope| &scope.data) {
            Some(Data::String(list)) => list.trim_matches(',').split(',').collect(),
            Some(Data::Array(list)) => {
                let selectors =
                    list.iter().map(|each| each.as_str().ok_or_else(|| expected("a selector", each)));
                selectors.collect::<Result<_, _>>()?
            }
            _ => vec![""],
        };
        selectors.into_iter().try_for_each(|selector| self.selector(selector.trim(), settings, item.span))
    }

    fn selector(&mut self, selector: &str, settings: Settings, item: Span) -> Result<(), Problem> {
        let over = |message: String| Err(Problem::error(message).at(item, "the limit is reached here"));
        let Written { defaults, selectors, .. } = &mut self.written;
        if selector.is_empty() {
            *defaults = Settings {
                foreground: settings.foreground.or(defaults.foreground),
                background: settings.background.or(defaults.background),
                font: settings.font.or(defaults.font),
            };
        } else if selectors.len() == limits::THEME_SELECTORS {
            return over(format!("the theme is over the limit of {} selectors", limits::THEME_SELECTORS));
        } else if selector.len() > limits::THEME_SELECTOR_BYTES {
            return over(format!("a selector is over the limit of {} bytes", limits::THEME_SELECTOR_BYTES));
        } else {
            selectors.push((selector.to_owned(), settings));
        }
        Ok(())
    }

    /// Published themes have values that are no colour, and the editor takes those as unset.
    fn color(&mut self, object: &Value, key: &str) -> Option<Rgba> {
        let value = object
            .get(key)
            .filter(|value| !matches!(value.data, Data::Null) && value.as_str() != Some(""))?;
        let color = value.as_str().and_then(Rgba::parse);
        if color.is_none() {
            let problem = Problem::warning(Warning::IgnoredValue, format!("this `{key}` is not a colour"));
            self.compilation.report(
                problem.at(value.span, "taken as unset").help("write `#` and 3, 4, 6 or 8 hex digits"),
            );
        }
        color
    }
}

fn font(words: &str) -> Attributes {
    let attribute = |word| match word {
        "bold" => Attributes::BOLD,
        "italic" => Attributes::ITALIC,
        "underline" => Attributes::UNDERLINE,
        "strikethrough" => Attributes::STRIKETHROUGH,
        _ => Attributes::NONE,
    };
    words.split(' ').map(attribute).fold(Attributes::NONE, Attributes::union)
}

fn expected(what: &str, found: &Value) -> Problem {
    Problem::error(format!("expected {what}, found {}", found.description())).at(found.span, "")
}
