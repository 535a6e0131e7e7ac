//! What follows a backslash.

use super::parser::{Flags, Parser};
use super::property;
use crate::regex::class::{Class, DIGIT, LAST, SPACE, VERTICAL_SPACE, WORD};
use crate::regex::dialects::reader::Symbol;
use crate::regex::dialects::{Result, boundary_of, for_ascii_only};
use crate::regex::tree::{Assertion, Node, TextSource};

pub enum Escape {
    /// One code point, perhaps a surrogate.
    Code(u32),
    Class(Class),
    Slot(usize),
    /// Something that cannot stand in a class.
    Node(Node),
}

const HORIZONTAL_SPACE: [(char, char); 9] = [
    ('\t', '\t'),
    (' ', ' '),
    ('\u{A0}', '\u{A0}'),
    ('\u{1680}', '\u{1680}'),
    ('\u{180E}', '\u{180E}'),
    ('\u{2000}', '\u{200A}'),
    ('\u{202F}', '\u{202F}'),
    ('\u{205F}', '\u{205F}'),
    ('\u{3000}', '\u{3000}'),
];

impl Parser {
    /// Parses an escape whose backslash is at `start`. At either end of a range, `\v` is one character.
    pub(super) fn escape(&mut self, start: usize, in_range: bool) -> Result<Escape> {
        let c = match self.reader.next() {
            Symbol::Char(c) => c,
            Symbol::Slot(index) if self.slots[index].mirrored => return Ok(Escape::Slot(index)),
            Symbol::Slot(_) => {
                let message = "jEdit replaces `$n` even after a backslash, which breaks the regex";
                return Err(self.reader.invalid(
                    start,
                    message,
                    "write `[$]` to match a dollar sign before a digit",
                ));
            }
            Symbol::End => return Err(self.reader.last_backslash(start)),
        };
        Ok(match c {
            'a' => Escape::Code(0x07),
            'e' => Escape::Code(0x1B),
            'f' => Escape::Code(0x0C),
            'n' => Escape::Code(0x0A),
            'r' => Escape::Code(0x0D),
            't' => Escape::Code(0x09),
            'v' if in_range => Escape::Code(0x0B),
            '0' | 'c' | 'u' | 'x' => Escape::Code(self.code(c).ok_or_else(|| {
                let advice = r"the forms are `\0377`, `\cA`, `\xFF`, `\x{10FFFF}` and `\uFFFF`";
                self.reader.invalid(start, "this escape gives no character", advice)
            })?),
            'd' | 'h' | 'p' | 's' | 'v' | 'w' => Escape::Class(self.named_class(c, start)?),
            'D' | 'H' | 'P' | 'S' | 'V' | 'W' => Escape::Class(self.named_class(c, start)?.complement()),
            'A' | 'G' => Escape::Node(Node::Assert(Assertion::Start)),
            'z' => Escape::Node(Node::Assert(Assertion::End)),
            'Z' => Escape::Node(self.line_end(false)),
            'b' if self.reader.ahead(0) == Symbol::Char('{') && self.reader.ahead(1) == Symbol::Char('g') => {
                return Err(self.reader.unsupported(start, r"`\b{g}` is not supported", r"use `(?!\p{M})`"));
            }
            'b' | 'B' => Escape::Node(self.word_boundary(c == 'B', start)?),
            // Its other form, CR LF, is in no subject.
            'R' => Escape::Node(Node::Char(VERTICAL_SPACE.clone())),
            '1'..='9' => Escape::Node(self.numbered_reference(c, start)?),
            'k' => Escape::Node(self.named_reference(start)?),
            'X' => {
                return Err(self.reader.unsupported(start, r"`\X` is not supported", r"use `\P{M}\p{M}*`"));
            }
            'N' if self.peek() == Symbol::Char('{') => {
                return Err(self.reader.unsupported(
                    start,
                    "names of characters are not supported",
                    r"use `\x{..}`",
                ));
            }
            _ if c.is_ascii_alphabetic() => {
                let advice = r"remove the backslash, or write `\\` to match one";
                return Err(self.reader.invalid(start, &format!(r"`\{c}` means nothing to Java"), advice));
            }
            _ => Escape::Code(c.into()),
        })
    }

    fn code(&mut self, form: char) -> Option<u32> {
        match form {
            '0' => {
                let first = self.digit(8)?;
                let Some(second) = self.digit(8) else { return Some(first) };
                let third = if first < 4 { self.digit(8) } else { None };
                Some(third.map_or(first * 8 + second, |third| first * 64 + second * 8 + third))
            }
            'c' => match self.next() {
                Symbol::Char(c) => Some(u32::from(c) ^ 64),
                _ => None,
            },
            'u' => {
                let code = self.hex(4)?;
                Some(self.surrogate_pair(code).unwrap_or(code))
            }
            _ if self.eat('{') => {
                let mut code = self.digit(16)?;
                while let Some(digit) = self.digit(16) {
                    code = Some(code * 16 + digit).filter(|&code| code <= LAST)?;
                }
                self.eat('}').then_some(code)
            }
            _ => self.hex(2),
        }
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |code, _| Some(code * 16 + self.digit(16)?))
    }

    fn surrogate_pair(&mut self, high: u32) -> Option<u32> {
        let before = self.reader.at;
        if (0xD800..0xDC00).contains(&high)
            && self.eat('\\')
            && self.eat('u')
            && let Some(low @ 0xDC00..0xE000) = self.hex(4)
        {
            return Some(0x1_0000 + ((high - 0xD800) << 10) + (low - 0xDC00));
        }
        self.reader.at = before;
        None
    }

    fn named_class(&mut self, letter: char, start: usize) -> Result<Class> {
        let unicode = self.flags.has(Flags::UNICODE_CLASSES);
        let name = match letter.to_ascii_lowercase() {
            'h' => return Ok(Class::of(&HORIZONTAL_SPACE)),
            'v' => return Ok(VERTICAL_SPACE.clone()),
            'd' if !unicode => return Ok(DIGIT.clone()),
            's' if !unicode => return Ok(SPACE.clone()),
            'w' if !unicode => return Ok(WORD.clone()),
            'd' => "IsDigit".to_owned(),
            's' => "IsWhite_Space".to_owned(),
            'w' => "IsWord".to_owned(),
            _ => self.property_name().ok_or_else(|| {
                self.reader.invalid(
                    start,
                    "this property has no name",
                    r"write it as in `\p{Alpha}` or `\pL`",
                )
            })?,
        };
        let class = property::lookup(&name, self.flags.has(Flags::IGNORE_CASE), unicode).ok_or_else(|| {
            let advice =
                "names are case-sensitive and look like `Alpha`, `Lu`, `IsGreek`, `InArrows` or `javaLetter`";
            self.reader.invalid(start, &format!("Java 17 has no property `{name}`"), advice)
        })?;
        Ok(if self.ascii_only { for_ascii_only(&class, &property::LETTER) } else { class })
    }

    fn property_name(&mut self) -> Option<String> {
        let braced = self.eat('{');
        self.peek();
        let mut name = String::new();
        loop {
            match self.reader.next() {
                Symbol::Char(c) if !braced => return Some(c.into()),
                Symbol::Char('}') => return Some(name),
                Symbol::Char(c) => name.push(c),
                _ => return None,
            }
        }
    }

    fn word_boundary(&mut self, negated: bool, start: usize) -> Result<Node> {
        Ok(Node::Assert(match (self.ascii_only, negated) {
            (true, false) => Assertion::ByteWordBoundary,
            (true, true) => Assertion::NoByteWordBoundary,
            _ if self.flags.has(Flags::UNICODE_CLASSES) => {
                return Ok(boundary_of(&self.named_class('w', start)?, negated));
            }
            (false, false) => Assertion::WordBoundary,
            (false, true) => Assertion::NoWordBoundary,
        }))
    }

    /// Further digits count only while they name a group that has begun.
    fn numbered_reference(&mut self, first_digit: char, start: usize) -> Result<Node> {
        let mut number = first_digit as usize - '0' as usize;
        while let Some(digit) = self.digit(10) {
            let longer = number * 10 + digit as usize;
            if longer > self.group_count {
                self.reader.at -= 1;
                break;
            }
            number = longer;
        }
        self.text(TextSource::Group(number), start)
    }

    fn named_reference(&mut self, start: usize) -> Result<Node> {
        let name = if self.eat('<') { self.group_name(start)? } else { String::new() };
        match self.group_names.iter().find(|(known, _)| *known == name) {
            Some(&(_, number)) => self.text(TextSource::Group(number), start),
            None => Err(self.reader.invalid(
                start,
                "this names no earlier group",
                r"write `\k<name>` after `(?<name>`",
            )),
        }
    }
}
