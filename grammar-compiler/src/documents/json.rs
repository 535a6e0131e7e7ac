//! JSON as editors save it: comments and trailing commas are allowed.
//!
//! Cargo builds this unoptimised, where iterator adapters are slow, so the loops over bytes use plain indices.

use super::{Data, Member, Value, too_deep};
use crate::diagnostics::{FileId, Problem, Span, limits};

pub(super) fn parse(file: FileId, text: &str) -> Result<Value, Problem> {
    let mut parser = Parser { file, text, bytes: text.as_bytes(), pos: 0 };
    let value = parser.value(0)?;
    match parser.peek()? {
        None => Ok(value),
        Some(_) => {
            Err(parser.expected("the end of the file").help("look for a stray `}` or `]` before this"))
        }
    }
}

/// The colon and the value that `text` starts with, whatever follows them.
pub(super) fn parse_after_key(file: FileId, text: &str) -> Result<Value, Problem> {
    Parser { file, text, bytes: text.as_bytes(), pos: 0 }.after_key(0)
}

struct Parser<'t> {
    file: FileId,
    text: &'t str,
    bytes: &'t [u8],
    pos: usize,
}

impl Parser<'_> {
    /// `depth` is the number of arrays and objects around the value.
    fn value(&mut self, depth: usize) -> Result<Value, Problem> {
        let first = self.peek()?;
        let start = self.pos;
        let data = match first {
            Some(b'"') => Data::String(self.string()?),
            Some(b'{' | b'[') if depth == limits::DOCUMENT_NESTING => return Err(too_deep(self.here())),
            Some(b'{') => Data::object(self.list(b'}', |parser| parser.member(depth + 1))?),
            Some(b'[') => Data::Array(self.list(b']', |parser| parser.value(depth + 1))?),
            _ => self.word()?,
        };
        Ok(Value { span: self.file.span(start..self.pos), data })
    }

    /// Reads from an opening bracket to `close`.
    fn list<T>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let (open, mut items, mut needs_comma) = (self.pos, Vec::new(), false);
        self.pos += 1;
        loop {
            match self.peek()? {
                Some(byte) if byte == close => {
                    self.pos += 1;
                    return Ok(items);
                }
                Some(b',') if needs_comma => self.pos += 1,
                Some(_) if needs_comma => return Err(self.expected(&format!("`,` or `{}`", close as char))),
                Some(_) => items.push(item(self)?),
                None => {
                    return Err(Problem::error(format!(
                        "this `{}` is never closed",
                        self.bytes[open] as char
                    ))
                    .at(self.file.span(open..open + 1), "")
                    .help("check that the file was saved or downloaded in full"));
                }
            }
            needs_comma = !needs_comma;
        }
    }

    fn member(&mut self, depth: usize) -> Result<Member, Problem> {
        let start = self.pos;
        if self.bytes[start] != b'"' {
            return Err(self.expected("a key in double quotes"));
        }
        let key = self.string()?;
        let key_span = self.file.span(start..self.pos);
        Ok(Member { key, key_span, value: self.after_key(depth)? })
    }

    fn after_key(&mut self, depth: usize) -> Result<Value, Problem> {
        let Some(b':') = self.peek()? else { return Err(self.expected("`:` after the key")) };
        self.pos += 1;
        self.value(depth)
    }

    /// Reads from an opening quote to the closing one.
    fn string(&mut self) -> Result<String, Problem> {
        let (bytes, length, open) = (self.bytes, self.bytes.len(), self.pos);
        let mut value = String::new();
        self.pos += 1;
        loop {
            let mut end = self.pos;
            while end < length && !matches!(bytes[end], b'"' | b'\\' | b'\n') {
                end += 1;
            }
            value.push_str(&self.text[self.pos..end]);
            self.pos = end;
            match bytes[end..] {
                [b'"', ..] => {
                    self.pos += 1;
                    return Ok(value);
                }
                [b'\\', letter, ..] => value.push(self.escape(letter)?),
                _ => {
                    return Err(Problem::error("this string is not closed on its line")
                        .at(self.file.span(open..end), "")
                        .help(r#"end it with `"`, and write `\n` for a line break"#));
                }
            }
        }
    }

    /// Reads a backslash, `letter` and any digits that belong to them.
    fn escape(&mut self, letter: u8) -> Result<char, Problem> {
        let character = match letter {
            b'"' | b'\\' | b'/' => letter as char,
            b'b' => '\x08',
            b'f' => '\x0c',
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            _ => return self.unicode_escape(),
        };
        self.pos += 2;
        Ok(character)
    }

    /// Reads `\uXXXX`, or two that make a surrogate pair. Half a pair gives U+FFFD.
    fn unicode_escape(&mut self) -> Result<char, Problem> {
        const LENGTH: usize = r"\u0000".len();
        let unit_at = |at: usize| {
            let digits = self.text.get(at..at + LENGTH)?.strip_prefix(r"\u")?;
            u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
        };
        let Some(first) = unit_at(self.pos) else {
            let written: String = self.text[self.pos..].chars().take(2).collect();
            return Err(Problem::error(format!("`{written}` does not begin an escape that JSON has"))
                .at(self.file.span(self.pos..self.pos + written.len()), "")
                .help(r"write a backslash as `\\`, and give `\u` four hex digits"));
        };
        let units = [first].into_iter().chain(unit_at(self.pos + LENGTH));
        let character = char::decode_utf16(units).next().and_then(Result::ok);
        self.pos += LENGTH * character.map_or(1, char::len_utf16);
        Ok(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// Reads `null`, `true`, `false` or a number.
    fn word(&mut self) -> Result<Data, Problem> {
        let rest = &self.text[self.pos..];
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let word = &rest[..rest.bytes().take_while(is_part).count()];
        let is_number = word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
        let data = match word {
            "null" => Data::Null,
            "true" => Data::Bool(true),
            "false" => Data::Bool(false),
            _ => match word.parse() {
                Ok(number) if is_number => Data::Number(number),
                _ => return Err(self.expected("a JSON value")),
            },
        };
        self.pos += word.len();
        Ok(data)
    }

    /// Skips white space and comments, and gives the byte after them.
    fn peek(&mut self) -> Result<Option<u8>, Problem> {
        let (bytes, length) = (self.bytes, self.bytes.len());
        while self.pos < length {
            match bytes[self.pos] {
                b' ' | b'\t' | b'\n' | b'\r' => self.pos += 1,
                b'/' => self.skip_comment()?,
                byte => return Ok(Some(byte)),
            }
        }
        Ok(None)
    }

    fn skip_comment(&mut self) -> Result<(), Problem> {
        let rest = &self.text[self.pos..];
        if rest.starts_with("//") {
            self.pos += rest.find(['\n', '\r']).unwrap_or(rest.len());
        } else if let Some(body) = rest.strip_prefix("/*") {
            let unclosed = || Problem::error("this comment is never closed").at(self.here(), "");
            self.pos += "/**/".len() + body.find("*/").ok_or_else(|| unclosed().help("end it with `*/`"))?;
        } else {
            return Err(self.expected("`//` or `/*`"));
        }
        Ok(())
    }

    fn expected(&self, what: &str) -> Problem {
        let found = match self.text[self.pos..].chars().next() {
            Some(character) if character.is_ascii_graphic() => format!("`{character}`"),
            Some(character) => format!("U+{:04X}", u32::from(character)),
            None => "the end of the file".to_owned(),
        };
        Problem::error(format!("expected {what}, found {found}")).at(self.here(), "")
    }

    /// The span of the next character.
    fn here(&self) -> Span {
        let length = self.text[self.pos..].chars().next().map_or(0, char::len_utf8);
        self.file.span(self.pos..self.pos + length)
    }
}
