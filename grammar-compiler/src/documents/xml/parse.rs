//! Builds the tree from quick-xml's events, and makes the checks that quick-xml leaves to its caller.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::errors::IllFormedError;
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};

use super::entities::{self, Doctype, Entity};
use super::{Attribute, Document, Element, Text};
use crate::diagnostics::{FileId, Problem, Span, Warning, limits};
use crate::model::Compilation;

pub(super) fn document(file: FileId, text: &str, compilation: &mut Compilation) -> Option<Document> {
    let mut parser = Parser {
        compilation,
        file,
        source: text,
        allows_controls: false,
        doctype: Doctype::default(),
        expanding: Vec::new(),
        expanded_bytes: 0,
        items: 0,
        open: Vec::new(),
        root: None,
        comments: Vec::new(),
        has_failed: false,
    };
    if let Err(problem) = parser.content(Input { text, offset: 0 }) {
        parser.fail(problem);
    } else if parser.root.is_none() {
        let problem = Problem::error("the file holds no XML element").at(file.span(0..0), "");
        parser.fail(problem.help("check that it was saved or downloaded in full"));
    }
    let Parser { root, doctype, comments, has_failed, .. } = parser;
    Some(Document { file, root: root.filter(|_| !has_failed)?, dtd: doctype.dtd, comments })
}

/// A method gives `Err` for a fault after which nothing more can be understood, and reports the others.
struct Parser<'u, 'c> {
    compilation: &'u mut Compilation<'c>,
    file: FileId,
    source: &'u str,
    /// XML 1.1 lets a reference stand for a control character.
    allows_controls: bool,
    doctype: Doctype,
    /// The entities whose text is being read, outermost first.
    expanding: Vec<String>,
    expanded_bytes: usize,
    /// Elements and attributes so far.
    items: usize,
    open: Vec<Element>,
    root: Option<Element>,
    comments: Vec<Text>,
    has_failed: bool,
}

/// Text, and the offset in the file at which it is written.
#[derive(Clone, Copy)]
struct Input<'t> {
    text: &'t str,
    offset: usize,
}

impl Input<'_> {
    /// Where `part`, which is a slice of the text, is written.
    fn range_of(self, part: &str) -> Range<usize> {
        let start = self.offset + (part.as_ptr().addr() - self.text.as_ptr().addr());
        start..start + part.len()
    }
}

impl Parser<'_, '_> {
    /// Reads the file, or the text of an entity. Either must close the elements that it opens.
    fn content(&mut self, input: Input) -> Result<(), Problem> {
        let mut reader = Reader::from_str(input.text);
        let config = reader.config_mut();
        (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
        (config.check_comments, config.check_end_names) = (true, false);
        let (file, floor) = (self.file, self.open.len());
        let offset = |position: u64| input.offset + input.text.len().min(position as usize);
        loop {
            let start = offset(reader.buffer_position());
            let event = reader.read_event().map_err(|error| {
                let at = offset(reader.error_position());
                malformed(&error, file.span(at..offset(reader.error_position() + 1)))
            })?;
            let span = file.span(start..offset(reader.buffer_position()));
            match event {
                Event::Start(tag) => self.start(&tag, span, input)?,
                Event::Empty(tag) => {
                    self.start(&tag, span, input)?;
                    self.close(span);
                }
                Event::End(tag) => self.end(&tag, span, floor)?,
                Event::Text(text) => {
                    self.check_text(&text, input);
                    self.text(&text.xml10_content(), span)?;
                }
                Event::CData(text) => self.text(&text.xml10_content(), span)?,
                Event::GeneralRef(name) => match self.character(&name) {
                    Some(character) => self.text(character.encode_utf8(&mut [0; 4]), span)?,
                    None => self.expand(&name, span, Self::content)?,
                },
                Event::Comment(text) => {
                    self.comments.push(Text { value: text.xml10_content().into_owned(), span });
                }
                Event::DocType(_) if !self.open.is_empty() || self.root.is_some() => {
                    let problem = Problem::error("the DOCTYPE comes after the first element").at(span, "");
                    return Err(problem.help("move it to the top of the file"));
                }
                Event::DocType(text) => self.declare(&text, input),
                Event::Decl(_) if start > 0 => self.fail(
                    Problem::error("the XML declaration is not at the very start of the file")
                        .at(span, "")
                        .help("remove what comes before it, blank lines included"),
                ),
                Event::Decl(declared) => {
                    self.allows_controls = declared.version().is_ok_and(|it| it == "1.1")
                }
                Event::PI(_) => {}
                Event::Eof => break,
            }
        }
        match self.open[floor..].last() {
            Some(Element { name, tag, .. }) => Err(Problem::error(format!("`<{name}>` is never closed"))
                .at(*tag, "opened here")
                .help(format!("add `</{name}>`, or check that the file was saved in full"))),
            None => Ok(()),
        }
    }

    fn declare(&mut self, doctype: &str, input: Input) {
        self.doctype = Doctype::parse(doctype, input.range_of(doctype).start);
        for range in std::mem::take(&mut self.doctype.parameters) {
            let problem = Problem::error("parameter entities are not supported");
            self.fail(problem.at(self.file.span(range), "").help("write out what this stands for"));
        }
    }

    fn start(&mut self, tag: &BytesStart, span: Span, input: Input) -> Result<(), Problem> {
        let name = tag.name().0;
        if !is_name(name) {
            let start = span.range().start;
            return Err(self.no_break_space(tag, input).unwrap_or_else(|| {
                let problem = Problem::error("this `<` does not begin a tag");
                problem.at(self.file.span(start..start + 1), "").help("write `&lt;` for the character itself")
            }));
        }
        if self.open.len() == limits::XML_NESTING {
            let message = format!("elements are nested deeper than the limit of {}", limits::XML_NESTING);
            return Err(Problem::error(message).at(span, "").help("a mode needs only four levels"));
        }
        if let Some(root) = &self.root {
            return Err(Problem::error(format!("`<{name}>` comes after the end of the document"))
                .at(span, "")
                .help(format!("move it before `</{}>`", root.name)));
        }
        self.count(span)?;
        let mut attributes = self.attributes(tag, input)?;
        self.add_defaults(name, span, &mut attributes)?;
        let text = Text { value: String::new(), span: self.file.span(span.range().end..span.range().end) };
        let (name, children) = (name.to_owned(), Vec::new());
        self.open.push(Element { name, span, tag: span, attributes, text, children });
        Ok(())
    }

    fn attributes(&mut self, tag: &BytesStart, input: Input) -> Result<Vec<Attribute>, Problem> {
        let tag_start = input.range_of(tag).start;
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let (at, message, help) = match attribute {
                Ok(attribute) => {
                    let (name, value) = (attribute.key.0, &*attribute.value);
                    let (name_range, value_range) = (input.range_of(name), input.range_of(value));
                    let at = name_range.start - tag_start;
                    if is_name(name) && tag.as_bytes()[at - 1].is_ascii_whitespace() {
                        let mut text =
                            Text { value: String::new(), span: self.file.span(value_range.clone()) };
                        self.value(Input { text: value, offset: value_range.start }, &mut text.value)?;
                        let name_span = self.file.span(name_range);
                        self.count(name_span)?;
                        attributes.push(Attribute { name: name.to_owned(), name_span, value: text });
                        continue;
                    }
                    (at, "expected a space and the name of an attribute", r#"write ` NAME="value"`"#)
                }
                Err(AttrError::Duplicated(at, _)) => (at, "this attribute is given twice", "remove one"),
                Err(AttrError::UnquotedValue(at) | AttrError::ExpectedQuote(at, _)) => {
                    (at, "the value of an attribute must be in quotes", r#"use straight ones: NAME="value""#)
                }
                Err(
                    AttrError::ExpectedName(at) | AttrError::ExpectedEq(at) | AttrError::ExpectedValue(at),
                ) => (at, "an attribute needs a name, `=` and a value", r#"write NAME="value""#),
            };
            let at = tag_start + at.min(tag.len());
            let problem = Problem::error(message).at(self.file.span(at..at + 1), "").help(help);
            self.fail(self.no_break_space(tag, input).unwrap_or(problem));
            break;
        }
        Ok(attributes)
    }

    fn add_defaults(
        &mut self,
        element: &str,
        tag: Span,
        attributes: &mut Vec<Attribute>,
    ) -> Result<(), Problem> {
        for (name, range) in self.doctype.defaults.get(element).cloned().unwrap_or_default() {
            self.charge(name.len() + range.len() + attributes.len(), tag)?;
            if attributes.iter().all(|given| given.name != name) {
                let mut value = Text { value: String::new(), span: self.file.span(range.clone()) };
                self.value(Input { offset: range.start, text: &self.source[range] }, &mut value.value)?;
                attributes.push(Attribute { name, name_span: value.span, value });
            }
        }
        Ok(())
    }

    /// Appends an attribute's value, with its references replaced and its line breaks and tabs as spaces.
    fn value(&mut self, input: Input, value: &mut String) -> Result<(), Problem> {
        let mut rest = input.text;
        while let Some(at) = rest.find(['&', '<', '\t', '\n', '\r']) {
            value.push_str(&rest[..at]);
            let (special, after) = rest[at..].split_at(1);
            let name = &after[..after.find([';', '&']).unwrap_or(0)];
            let start = input.range_of(special).start;
            rest = after;
            match special {
                "&" if after[name.len()..].starts_with(';') => {
                    rest = &after[name.len() + 1..];
                    let span = self.file.span(start..start + name.len() + 2);
                    match self.character(name) {
                        Some(character) => value.push(character),
                        None => self.expand(name, span, |parser, input| parser.value(input, value))?,
                    }
                }
                "&" | "<" => self.fail(unescaped(special, self.file.span(start..start + 1))),
                "\r" if after.starts_with('\n') => {}
                _ => value.push(' '),
            }
        }
        value.push_str(rest);
        Ok(())
    }

    fn end(&mut self, name: &str, span: Span, floor: usize) -> Result<(), Problem> {
        match self.open[floor..].last() {
            Some(open) if open.name == name => {
                self.close(span);
                Ok(())
            }
            Some(open) => Err(Problem::error(format!("expected `</{}>`, found `</{name}>`", open.name))
                .at(span, "")
                .at(open.tag, "this is still open")
                .help("close each element by its own name, or with `/>` if it is empty")),
            None => Err(Problem::error(format!("`</{name}>` closes nothing")).at(span, "").help("remove it")),
        }
    }

    fn close(&mut self, end_tag: Span) {
        let Some(mut element) = self.open.pop() else { return };
        let (start_tag, end_tag) = (element.tag.range(), end_tag.range());
        element.span = self.file.span(start_tag.start..end_tag.end);
        element.text.span = self.file.span(start_tag.end..end_tag.start.max(start_tag.end));
        match self.open.last_mut() {
            Some(parent) => parent.children.push(element),
            None => self.root = Some(element),
        }
    }

    fn check_text(&mut self, text: &str, input: Input) {
        let found = if text.starts_with('&') { Some("&") } else { text.contains("]]>").then_some("]]>") };
        if let Some(special) = found {
            let start = input.range_of(text).start + text.find(special).unwrap_or(0);
            self.fail(unescaped(special, self.file.span(start..start + special.len())));
        }
    }

    fn text(&mut self, text: &str, span: Span) -> Result<(), Problem> {
        if let Some(element) = self.open.last_mut() {
            element.text.value.push_str(text);
        } else if !text.trim_ascii().is_empty() {
            let written = &self.compilation.sources.get(self.file).text[span.range()];
            let start = span.range().end - written.trim_ascii_start().len();
            let span = self.file.span(start..span.range().end);
            if text.trim_ascii_start().starts_with(NO_BREAK_SPACE) {
                return Err(no_break_space(span));
            }
            let problem = Problem::error("text outside the document's outermost element").at(span, "");
            return Err(problem.help("remove it, or put it in `<!-- -->`"));
        }
        Ok(())
    }

    /// Hands the text of the entity `name` to `read`.
    fn expand(
        &mut self,
        name: &str,
        span: Span,
        read: impl FnOnce(&mut Self, Input) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let refuse = |message: String| Err(Problem::error(message).at(span, "").help("write the text out"));
        let (text, offset) = match self.doctype.entities.get(name).cloned() {
            Some(Entity::Internal(text, offset)) => (text, offset),
            Some(Entity::External) => {
                return refuse(format!("`&{name};` is an external entity, and those are never opened"));
            }
            None => {
                self.undeclared(name, span);
                return Ok(());
            }
        };
        self.charge(text.len(), span)?;
        if self.expanding.iter().any(|outer| outer == name) {
            return refuse(format!("the entity `&{name};` contains itself"));
        } else if self.expanding.len() == limits::XML_NESTING {
            return refuse(format!("entities are nested deeper than the limit of {}", limits::XML_NESTING));
        }
        self.expanding.push(name.to_owned());
        read(self, Input { text: &text, offset })?;
        self.expanding.pop();
        Ok(())
    }

    fn count(&mut self, item: Span) -> Result<(), Problem> {
        self.items += 1;
        if self.items > limits::XML_ITEMS {
            let message =
                format!("the file is over the limit of {} elements and attributes", limits::XML_ITEMS);
            return Err(Problem::error(message).at(item, "the limit is reached here").help("use fewer"));
        }
        Ok(())
    }

    /// Counts text that the DOCTYPE adds to the document at `span`.
    fn charge(&mut self, bytes: usize, span: Span) -> Result<(), Problem> {
        self.expanded_bytes += bytes;
        if self.expanded_bytes > limits::ENTITY_BYTES {
            let message = format!("entities expand past the limit of {} KiB", limits::ENTITY_BYTES >> 10);
            return Err(Problem::error(message)
                .at(span, "the limit is reached here")
                .help("share rules with IMPORT"));
        }
        Ok(())
    }

    fn character(&self, name: &str) -> Option<char> {
        entities::character(name)
            .filter(|&found| self.allows_controls || found >= ' ' || "\t\n\r".contains(found))
    }

    fn undeclared(&mut self, name: &str, span: Span) {
        let message = format!("`&{name};` is no entity or character that XML knows");
        let help = "XML has only `&lt;` `&gt;` `&amp;` `&quot;` `&apos;` and numbers such as `&#160;`";
        if self.doctype.dtd.is_some() && is_name(name) {
            // A parser must suppose that the DTD might have declared it.
            let problem = Problem::warning(Warning::IgnoredValue, message);
            self.compilation.report(problem.at(span, "read as no text at all").help(help));
        } else {
            self.fail(Problem::error(message).at(span, "").help(help));
        }
    }

    /// The likely cause of any fault in a tag that holds a no-break space.
    fn no_break_space(&self, tag: &str, input: Input) -> Option<Problem> {
        let found = tag.matches(NO_BREAK_SPACE).next()?;
        Some(no_break_space(self.file.span(input.range_of(found))))
    }

    fn fail(&mut self, problem: Problem) {
        self.has_failed = true;
        self.compilation.report(problem);
    }
}

const NO_BREAK_SPACE: char = '\u{a0}';

fn no_break_space(span: Span) -> Problem {
    Problem::error("a no-break space (U+00A0) stands where XML needs an ordinary one")
        .at(span, "")
        .help("text copied from a web page often has these: replace them all with spaces")
}

fn unescaped(text: &str, span: Span) -> Problem {
    Problem::error(format!("`{text}` cannot stand for itself here"))
        .at(span, "")
        .help(format!("write `{}`", quick_xml::escape::escape(text)))
}

fn malformed(error: &quick_xml::Error, span: Span) -> Problem {
    let (message, help) = match error {
        quick_xml::Error::IllFormed(IllFormedError::DoubleHyphenInComment) => {
            ("`--` inside a comment".to_owned(), "put a space between the hyphens; comments do not nest")
        }
        quick_xml::Error::Syntax(cause) => {
            (cause.to_string(), "look for a missing quote or `>`, and write `&lt;` for the character `<`")
        }
        _ => (error.to_string(), "mend or remove this markup"),
    };
    Problem::error(format!("malformed XML: {message}")).at(span, "").help(help)
}

fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || "_:".contains(first))
        && name.chars().all(|next| next.is_alphanumeric() || "_:-.".contains(next))
}
