//! XML property lists, read as VS Code reads them.
//!
//! That is not quite as XML would have it: the text of a `<string>` is everything up to the next `</`. Grammars
//! rely on this, with a bare `<` or `&` in a regex. So quick-xml reads the markup, and not that text.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::Event;

use super::{Data, Member, Value, too_deep};
use crate::diagnostics::{FileId, Problem, Span, limits};

pub(super) fn parse(file: FileId, text: &str) -> Result<Value, Problem> {
    let mut parser = Parser::new(file, text);
    let value = parser.root()?;
    match parser.next_tag()? {
        None => Ok(value),
        Some(tag) => Err(Problem::error("the property list goes on after its end").at(tag.span, "")),
    }
}

/// The value that `text` starts with, whatever follows it.
pub(super) fn parse_start(file: FileId, text: &str) -> Result<Value, Problem> {
    Parser::new(file, text).root()
}

struct Parser<'t> {
    file: FileId,
    text: &'t str,
    /// Where in the text the reader began.
    origin: usize,
    reader: Reader<&'t [u8]>,
}

#[derive(Clone, Copy)]
struct Tag<'t> {
    name: &'t str,
    span: Span,
    is_end: bool,
}

impl<'t> Parser<'t> {
    fn new(file: FileId, text: &'t str) -> Self {
        // The reader would skip a further byte-order mark without counting it, and every offset would be wrong.
        let origin = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut reader = Reader::from_str(&text[origin..]);
        (reader.config_mut().allow_dangling_amp, reader.config_mut().expand_empty_elements) = (true, true);
        Self { file, text, origin, reader }
    }

    fn root(&mut self) -> Result<Value, Problem> {
        let Some(root) = self.next_tag()? else {
            let problem = Problem::error("the file holds no property list").at(self.file.span(0..0), "");
            return Err(problem.help("check that it was saved or downloaded in full"));
        };
        self.value(root, 0)
    }

    /// Reads the element that `tag` starts. `depth` is the number of arrays and dictionaries around it.
    fn value(&mut self, tag: Tag<'t>, depth: usize) -> Result<Value, Problem> {
        let data = match tag.name {
            "dict" | "array" if depth == limits::DOCUMENT_NESTING => return Err(too_deep(tag.span)),
            "dict" => Data::object(self.children(tag, |parser, key| parser.member(key, depth + 1))?),
            "array" => Data::Array(self.children(tag, |parser, item| parser.value(item, depth + 1))?),
            "string" | "data" | "date" => Data::String(self.text(tag)?),
            "integer" | "real" => Data::Number(self.text(tag)?.trim().parse().map_err(|_| {
                Problem::error(format!("this `<{}>` holds no number", tag.name)).at(tag.span, "")
            })?),
            "true" | "false" => self.text(tag).map(|_| Data::Bool(tag.name == "true"))?,
            name => {
                return Err(Problem::error(format!("expected a value of a property list, found `<{name}>`"))
                    .at(tag.span, "")
                    .help(
                        "values are `<dict>`, `<array>`, `<string>`, `<integer>`, `<true/>` and `<false/>`",
                    ));
            }
        };
        Ok(Value { span: self.span_from(tag), data })
    }

    fn children<T>(
        &mut self,
        parent: Tag<'t>,
        mut child: impl FnMut(&mut Self, Tag<'t>) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let mut children = Vec::new();
        loop {
            match self.next_tag()? {
                Some(tag) if tag.is_end => return Ok(children),
                Some(tag) => children.push(child(self, tag)?),
                None => return Err(never_closed(parent)),
            }
        }
    }

    fn member(&mut self, tag: Tag<'t>, depth: usize) -> Result<Member, Problem> {
        if tag.name != "key" {
            return Err(Problem::error(format!("expected `<key>`, found `<{}>`", tag.name))
                .at(tag.span, "")
                .help("in a `<dict>`, a `<key>` comes before each value"));
        }
        let (key, key_span) = (self.text(tag)?, self.span_from(tag));
        match self.next_tag()? {
            Some(next) if !next.is_end && next.name != "key" => {
                Ok(Member { key, key_span, value: self.value(next, depth)? })
            }
            _ => Err(Problem::error(format!("the key `{key}` has no value")).at(key_span, "")),
        }
    }

    /// Reads the text of the element that `tag` starts, and its end tag.
    fn text(&mut self, tag: Tag<'t>) -> Result<String, Problem> {
        let (before, rest) = self.text.split_at(self.position());
        let length =
            if before.ends_with("/>") { 0 } else { rest.find("</").ok_or_else(|| never_closed(tag))? };
        self.reader.stream().consume(length);
        self.next_tag()?;
        Ok(unescape(&rest[..length]))
    }

    /// The next start tag or end tag, other than those of `<plist>`. The reader checks that they pair up.
    fn next_tag(&mut self) -> Result<Option<Tag<'t>>, Problem> {
        loop {
            let start = self.position();
            let event = self.reader.read_event().map_err(|error| {
                let at = self.text.len().min(self.origin + self.reader.error_position() as usize);
                Problem::error(format!("malformed XML: {error}")).at(self.file.span(at..at), "")
            })?;
            let written = &self.text[start..self.position()];
            let span = self.file.span(start..start + written.len());
            match event {
                Event::Start(tag) if tag.name().0 != "plist" => {
                    return Ok(Some(Tag { name: &written[1..=tag.name().0.len()], span, is_end: false }));
                }
                Event::End(tag) if tag.name().0 != "plist" => {
                    return Ok(Some(Tag { name: "", span, is_end: true }));
                }
                Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if !written.trim().is_empty() => {
                    let text_start = span.range().end - written.trim_start().len();
                    return Err(Problem::error("expected a tag of an XML property list, found text")
                        .at(self.file.span(text_start..span.range().end), "")
                        .help(
                            "text belongs in a `<string>`; a JSON file needs a name that ends in `.json`",
                        ));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    fn position(&self) -> usize {
        self.origin + self.reader.buffer_position() as usize
    }

    fn span_from(&self, tag: Tag) -> Span {
        self.file.span(tag.span.range().start..self.position())
    }
}

fn never_closed(Tag { name, span, .. }: Tag) -> Problem {
    Problem::error(format!("`<{name}>` is never closed"))
        .at(span, "")
        .help(format!("add `</{name}>`, or check that the file was saved in full"))
}

/// Turns CRLF into LF, and decodes references in VS Code's three passes: decimal, hex, then named.
fn unescape(written: &str) -> String {
    let number = |digits: &str, radix| {
        let is_digit = |digit: u8| matches!(digit, b'0'..=b'9' | b'a'..=b'f');
        char::from_u32(u32::from_str_radix(digits, radix).ok().filter(|_| digits.bytes().all(is_digit))?)
    };
    let text = if written.contains('\r') { written.replace("\r\n", "\n") } else { written.to_owned() };
    if !text.contains('&') {
        return text;
    }
    let text = replace_references(&text, |name| number(name.strip_prefix('#')?, 10));
    let text = replace_references(&text, |name| number(name.strip_prefix("#x")?, 16));
    replace_references(&text, |name| quick_xml::escape::resolve_xml_entity(name)?.chars().next())
}

/// Replaces each `&name;` for which `decode` gives a character.
fn replace_references(text: &str, decode: impl Fn(&str) -> Option<char>) -> String {
    let mut parts = text.split('&');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let reference = part.split_once(';').and_then(|(name, rest)| Some((decode(name)?, rest)));
        let (character, rest) = reference.unwrap_or(('&', part));
        decoded.push(character);
        decoded.push_str(rest);
    }
    decoded
}
