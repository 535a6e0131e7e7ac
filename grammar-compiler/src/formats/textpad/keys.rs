//! The keys of `[Syntax]`, and the types of their values.

use std::collections::BTreeMap;

use super::read::Setting;
use super::syntax::{Column, Marker};
use crate::diagnostics::{Problem, Span, Warning, limits};
use crate::model::Compilation;
use crate::scan::ByteSet;

const KEYS: &str = "Namespace1 IgnoreCase InitKeyWordChars KeyWordChars KeyWordLength BracketChars OperatorChars \
    PreprocStart HexPrefix SyntaxStart SyntaxEnd CommentStart CommentEnd CommentStartAlt CommentEndAlt \
    SingleComment SingleCommentCol SingleCommentAlt SingleCommentColAlt SingleCommentEsc StringsSpanLines \
    StringStart StringEnd StringAlt StringEsc CharStart CharEnd CharEsc";

/// The settings that count. Reading one reports what is wrong with its value.
pub(super) struct Keys<'u, 'a> {
    settings: BTreeMap<&'static str, Setting>,
    pub(super) compilation: &'u mut Compilation<'a>,
}

impl<'u, 'a> Keys<'u, 'a> {
    pub(super) fn new(all: Vec<Setting>, compilation: &'u mut Compilation<'a>) -> Self {
        let mut settings = BTreeMap::<_, Setting>::new();
        let keys: Vec<&str> = KEYS.split(' ').collect();
        let mut unknown = 0..limits::DIAGNOSTICS;
        for setting in all {
            let Some(&key) = keys.iter().find(|key| key.eq_ignore_ascii_case(&setting.key.text)) else {
                // Suggestions are slow, so spare those that would not be shown.
                if unknown.next().is_some() {
                    compilation.report(unknown_key(&setting));
                }
                continue;
            };
            if let Some(first) = settings.get(key) {
                let problem = Problem::warning(Warning::IgnoredLine, format!("`{key}` is set twice"));
                let problem = problem.at(setting.span, "skipped").at(first.span, "this one counts");
                compilation.report(problem.help("remove one of them"));
            } else {
                settings.insert(key, setting);
            }
        }
        Self { settings, compilation }
    }

    /// The line of a key, even if its value is empty.
    pub(super) fn span(&self, key: &str) -> Option<Span> {
        self.settings.get(key).map(|setting| setting.span)
    }

    /// Warns about a key's value.
    pub(super) fn ignore(&mut self, key: &str, message: String, label: &str, help: &str) {
        let problem = Problem::warning(Warning::IgnoredValue, message);
        self.compilation.report(problem.at(self.settings[key].value.span, label).help(help));
    }

    /// An empty value counts as none.
    fn value(&self, key: &str) -> Option<String> {
        debug_assert!(KEYS.split(' ').any(|known| known == key));
        self.settings.get(key).map(|setting| setting.value.text.clone()).filter(|value| !value.is_empty())
    }

    pub(super) fn flag(&mut self, key: &str) -> bool {
        let Some(value) = self.value(key) else { return false };
        let is_yes = value.eq_ignore_ascii_case("yes");
        if !is_yes && !value.eq_ignore_ascii_case("no") {
            self.ignore(key, format!("`{key}` is neither Yes nor No"), "read as No", "write `Yes` or `No`");
        }
        is_yes
    }

    pub(super) fn number(&mut self, key: &str) -> Option<usize> {
        self.number_or(key, "write a whole number, or leave the value empty")
    }

    fn number_or(&mut self, key: &str, help: &str) -> Option<usize> {
        // Generated code must be able to hold it on a 32-bit target.
        let number = self.value(key)?.parse::<u32>().ok();
        if number.is_none() {
            self.ignore(key, format!("`{key}` is not a number"), "ignored", help);
        }
        number.map(|number| number as usize)
    }

    pub(super) fn column(&mut self, key: &str) -> Column {
        if self.value(key).is_some_and(|value| value.eq_ignore_ascii_case("leading")) {
            return Column::Leading;
        }
        match self.number_or(key, "write a column, counted from 1, or `Leading`") {
            None | Some(0) => Column::Any,
            Some(column) => Column::At(column),
        }
    }

    pub(super) fn marker(&mut self, key: &str, any_case: bool) -> Option<Marker> {
        let (text, span) = (self.value(key)?, self.span(key)?);
        if text.len() > limits::MARKER_BYTES {
            let message = format!("`{key}` is over the limit of {} bytes", limits::MARKER_BYTES);
            self.compilation.report(Problem::error(message).at(span, "").help("shorten it"));
        }
        Some(Marker::new(&text, any_case, span))
    }

    pub(super) fn character(&mut self, key: &str) -> Option<Marker> {
        let value = self.value(key)?;
        let (first, rest) = value.split_at(value.chars().next()?.len_utf8());
        if !rest.is_empty() {
            let (message, label) = (format!("`{key}` takes one character"), format!("read as `{first}`"));
            self.ignore(key, message, &label, "remove the rest: a value has no quotes, escapes or comment");
        }
        Some(Marker::new(first, false, self.span(key)?))
    }

    pub(super) fn characters(&mut self, key: &str) -> Option<(ByteSet, Span)> {
        let value = self.value(key)?;
        if !value.replace('\u{a0}', "").is_ascii() {
            let message = format!("`{key}` can hold only ASCII characters");
            self.ignore(key, message, "the others are ignored", "list them in a keyword section");
        }
        let classes = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
        let is_range = |low: &u8, high: &u8| low < high && classes.iter().any(|has| has(low) && has(high));
        let (mut set, mut rest) = (ByteSet::EMPTY, value.as_bytes());
        loop {
            let (members, after) = match rest {
                [low, b'-', high, after @ ..] if is_range(low, high) => (*low..=*high, after),
                [only, after @ ..] => (*only..=*only, after),
                [] => return Some(((set & ByteSet::ASCII) - ByteSet::of(b" \t"), self.span(key)?)),
            };
            (set, rest) = (set | members.collect(), after);
        }
    }
}

fn unknown_key(setting: &Setting) -> Problem {
    let name = &setting.key.text;
    let help = match crate::diagnostics::suggest::closest(name, KEYS.split(' ')) {
        Some(key) => format!("did you mean `{key}`?"),
        None => format!("the keys are {}", KEYS.replace(' ', ", ")),
    };
    let problem = Problem::warning(Warning::UnknownKey, format!("TextPad has no key `{name}`"));
    problem.at(setting.key.span, "this line is skipped").help(help)
}
