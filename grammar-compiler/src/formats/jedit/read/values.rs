//! Flags, styles and regexes, read as leniently as jEdit reads them.

use super::Reader;
use crate::diagnostics::{Problem, Span, Warning, limits, suggest};
use crate::documents::xml::{Element, Text};
use crate::formats::jedit::mode::Anchor;
use crate::formats::jedit::style::Style;
use crate::regex;
use crate::regex::{ErrorKind, Regex};

impl Reader<'_, '_, '_> {
    /// The value of an attribute for which the DTD lists the choices.
    pub(super) fn choice<'e>(&self, element: &'e Element, name: &str) -> Option<(&'e str, Span)> {
        let Text { value, span } = element.attribute(name)?;
        Some((if self.has_dtd { value.trim_matches(' ') } else { value }, *span))
    }

    pub(super) fn flag(&mut self, element: &Element, name: &str) -> Option<bool> {
        let (value, span) = self.choice(element, name)?;
        if value != "TRUE" && !value.eq_ignore_ascii_case("FALSE") {
            let message = format!("`{name}` is `{value}`, which is neither `TRUE` nor `FALSE`");
            let problem = Problem::warning(Warning::IgnoredValue, message).at(span, "read as FALSE");
            self.report(problem.help("write exactly `TRUE` or `FALSE`"));
        }
        Some(value == "TRUE")
    }

    pub(super) fn anchor(&mut self, element: &Element) -> Option<Anchor> {
        let flags = [
            ("AT_LINE_START", Anchor::LineStart),
            ("AT_WHITESPACE_END", Anchor::WhitespaceEnd),
            ("AT_WORD_START", Anchor::WordStart),
        ];
        let set: Vec<_> = flags.into_iter().filter(|flag| self.flag(element, flag.0) == Some(true)).collect();
        // The start of a line is also the end of its indentation and the start of a word.
        if let [(first, Anchor::WhitespaceEnd), (second, _)] = set[..]
            && let Some(ignored) = element.attribute(second)
        {
            let problem = Problem::warning(Warning::IgnoredValue, format!("`{first}` overrides `{second}`"));
            self.report(problem.at(ignored.span, "ignored").help("keep one of them"));
        }
        set.first().map(|flag| flag.1)
    }

    /// The style that an attribute names. An unknown one is reported, with `effect` as the outcome.
    pub(super) fn style(&mut self, (name, span): (&str, Span), effect: &str) -> Option<Style> {
        let style = Style::from_name(name);
        if style.is_none() {
            let problem = Problem::warning(Warning::UnknownStyle, format!("unknown style `{name}`"));
            self.report(problem.at(span, effect).help(one_of(name, Style::names())));
        }
        style
    }

    /// Reports why `text` is no regex. Where Java refuses it too, `effect` is the outcome.
    pub(super) fn regex(
        &mut self,
        parse: impl FnOnce() -> Result<Regex, regex::Error>,
        text: &Text,
        effect: &str,
    ) -> Option<Regex> {
        if self.loader.compilation.regexes_size > limits::REGEXES_SIZE {
            return None;
        }
        let ascii_only = self.loader.compilation.options.ascii_only;
        let parsed = parse().map(|regex| if ascii_only { regex.ascii_only() } else { regex });
        self.loader.compilation.regexes_size += parsed.as_ref().map_or(0, Regex::weight);
        if self.loader.compilation.regexes_size > limits::REGEXES_SIZE {
            self.report(too_many_regexes(text.span));
            return None;
        }
        let refuse = |error: regex::Error| {
            let span = text.part(error.range, self.loader.compilation);
            let problem = match error.kind {
                ErrorKind::Invalid => {
                    let message = format!("invalid regex: {}", error.message);
                    Problem::warning(Warning::InvalidRegex, message).at(span, effect)
                }
                ErrorKind::Unsupported | ErrorKind::Limit => Problem::error(error.message).at(span, ""),
            };
            self.report(problem.help(error.advice));
        };
        parsed.map_err(refuse).ok()
    }
}

fn too_many_regexes(last: Span) -> Problem {
    let message =
        format!("the regexes of this grammar are past the limit of {} steps in all", limits::REGEXES_SIZE);
    Problem::error(message).at(last, "").help("use smaller counts, and move words to KEYWORDS")
}

/// Advice for a name that is not among the known ones.
pub(super) fn one_of<'a>(written: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.collect();
    match suggest::closest(written, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use one of {}", known.join(", ")),
    }
}
