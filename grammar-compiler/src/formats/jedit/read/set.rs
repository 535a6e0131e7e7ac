//! `RULES`, and those of its children that are not rules.

use super::Reader;
use crate::diagnostics::{Problem, Span, Warning};
use crate::documents::xml::{Attribute, Element};
use crate::formats::jedit::library::{KeywordDefinition, KeywordId};
use crate::formats::jedit::mode::SetId;
use crate::formats::jedit::style::Style;
use crate::regex::Regex;

impl Reader<'_, '_, '_> {
    pub(super) fn rule_set(&mut self, element: &Element) {
        let text = |name| element.attribute(name).map(|text| text.value.as_str());
        let id = self.loader.set_named(self.load, text("SET").unwrap_or("MAIN"));
        let ignore_case = self.flag(element, "IGNORE_CASE").unwrap_or(true);
        let highlight_digits = self.flag(element, "HIGHLIGHT_DIGITS").unwrap_or(false);
        let default = self.choice(element, "DEFAULT").and_then(|name| self.style(name, "read as NULL"));
        let digit_regex = element.attributes.iter().find(|it| it.name == "DIGIT_RE").and_then(|attribute| {
            let source = &attribute.value;
            let regex =
                self.regex(|| Regex::parse(&source.value, ignore_case), source, "DIGIT_RE is dropped")?;
            Some((regex, whole_attribute(attribute, element)))
        });
        if let Some(escape) = element.attribute("ESCAPE").filter(|escape| escape.value.is_empty()) {
            let problem = Problem::error("the ESCAPE of a rule set is empty").at(escape.span, "");
            self.report(problem.help("remove the attribute"));
        }

        let set = &mut self.loader.library.sets[id.0];
        set.span.get_or_insert(element.tag);
        set.default = default.unwrap_or(Style::NULL);
        (set.ignore_case, set.highlight_digits) = (ignore_case, highlight_digits);
        set.no_word_sep = text("NO_WORD_SEP").unwrap_or("_").to_owned();
        set.digit_regex = digit_regex.or(set.digit_regex.take());
        set.escape = text("ESCAPE").map(str::to_owned).or(set.escape.take());
        let earlier = set.keywords.take();
        self.discard(earlier, element.tag, "this second `<RULES>` of the same name");

        self.set = Some(id);
        self.children(element);
        self.set = None;
        let set = &mut self.loader.library.sets[id.0];
        set.own_keywords = self.keywords.as_ref().map_or(0, Vec::len);
        set.keywords = self.keywords.take();
    }

    pub(super) fn keyword_list(&mut self, element: &Element) {
        let earlier = self.keywords.replace(Vec::new());
        self.discard(earlier, element.tag, "this later `<KEYWORDS>`");
    }

    fn discard(&mut self, keywords: Option<Vec<KeywordId>>, cause: Span, description: &str) {
        if let Some(first) = keywords.iter().flatten().next() {
            let problem = Problem::warning(Warning::IgnoredValue, "a list of keywords is discarded")
                .at(self.loader.library.keywords[first.0].span, "from here to the end of the list")
                .at(cause, format!("{description} replaces them"));
            self.report(problem.help("give each rule set one `<RULES>` with one `<KEYWORDS>`"));
        }
    }

    pub(super) fn keyword(&mut self, element: &Element, style: Style) {
        let (word, span, coloring) = (&element.text.value, element.span, self.kinds().of_keyword(style));
        let problem = match &mut self.keywords {
            None => Problem::warning(Warning::UnknownElement, "a keyword stands outside `<KEYWORDS>`")
                .at(span, "dropped")
                .help("move it into the `<KEYWORDS>` of a rule set"),
            Some(_) if word.is_empty() => Problem::warning(Warning::EmptyRule, "this keyword is empty")
                .at(span, "dropped")
                .help("put a word between the tags, or remove them"),
            Some(list) => {
                let definitions = &mut self.loader.library.keywords;
                let known = &mut self.loader.files[self.mode.0].keywords;
                if self.keywords_read == known.len() {
                    known.push(KeywordId(definitions.len()));
                    definitions.push(KeywordDefinition { word: word.clone(), coloring, span });
                }
                self.keywords_read += 1;
                return list.push(known[self.keywords_read - 1]);
            }
        };
        self.report(problem);
    }

    pub(super) fn import(&mut self, element: &Element, set: SetId) {
        let Some(name) = element.attribute("DELEGATE") else {
            let problem = Problem::error("`<IMPORT>` does not say what to import").at(element.tag, "");
            return self.report(problem.help(r#"add `DELEGATE="SET"` or `DELEGATE="mode::SET"`"#));
        };
        match self.link(name, true) {
            Some(imported) if imported == set => self.report(
                Problem::warning(Warning::IgnoredValue, "a rule set imports itself")
                    .at(name.span, "ignored")
                    .help("remove the IMPORT"),
            ),
            Some(imported) => self.loader.library.sets[set.0].imports.push((imported, name.span)),
            None => {}
        }
    }

    pub(super) fn terminate(&mut self, element: &Element, set: SetId) {
        let written = element.attribute("AT_CHAR");
        let column = written.and_then(|column| column.value.parse::<i32>().ok());
        if column.is_none() {
            let problem =
                Problem::warning(Warning::IgnoredValue, "`<TERMINATE>` needs a number in `AT_CHAR`")
                    .at(written.map_or(element.tag, |column| column.span), "whole lines are coloured");
            self.report(problem.help(r#"give a column, as in `AT_CHAR="72"`"#));
        }
        self.loader.library.sets[set.0].terminate = column.and_then(|column| column.try_into().ok());
    }
}

/// From the attribute's name to its closing quote, or its value alone if the DOCTYPE supplied it.
fn whole_attribute(attribute: &Attribute, element: &Element) -> Span {
    let (start, end, tag) =
        (attribute.name_span.range().start, attribute.value.span.range().end, element.tag);
    let is_in_tag = tag.range().contains(&start) && tag.range().contains(&end);
    if is_in_tag { tag.file.span(start..end + 1) } else { attribute.value.span }
}
