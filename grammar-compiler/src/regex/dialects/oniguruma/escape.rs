//! What follows a backslash.

use super::parser::{Item, Parser};
use super::unicode;
use crate::regex::Error;
use crate::regex::class::{ANY, ASCII, Class, NOT_LINE_FEED, VERTICAL_SPACE, WORD};
use crate::regex::dialects::reader::Symbol;
use crate::regex::dialects::{Result, boundary_of, for_ascii_only};
use crate::regex::tree::{Assertion, Node};

/// An escape that can stand in a class too.
pub enum Escape {
    /// A code point, which need not be a character.
    Code(u32),
    /// A byte, as in `\xC3`. Several of them spell one character in UTF-8.
    Byte(u8),
    Class(Class),
}

impl Parser<'_> {
    /// Parses an escape outside a class. Its backslash is at `start`.
    pub fn escape(&mut self, start: usize) -> Result<Item> {
        let assert = |assertion| Item::anchor(Node::Assert(assertion));
        let next_opens_name = matches!(self.reader.ahead(1), Symbol::Char('<' | '\''));
        Ok(match self.reader.next() {
            Symbol::Char('A') => assert(Assertion::FileStart),
            Symbol::Char('G') => assert(Assertion::Anchor),
            Symbol::Char('Z') => {
                self.refuse_in_look_behind(start, r"`\Z`")?;
                assert(Assertion::EndOrLineFeed)
            }
            Symbol::Char(c @ ('b' | 'B')) => Item::anchor(self.word_boundary(c == 'B')),
            Symbol::Char('K') => {
                self.groups.moves_start = true;
                Item::anchor(Node::Group(self.hidden_group(0), Box::new(Node::EMPTY)))
            }
            Symbol::Char('N') => Node::Char(NOT_LINE_FEED.clone()).into(),
            Symbol::Char('O') => Node::Char(ANY.clone()).into(),
            Symbol::Char('R') => {
                let cr_lf = Node::Concat(['\r', '\n'].map(|c| Node::Char(Class::single(c))).into());
                Node::atomic(Node::Either(vec![cr_lf, Node::Char(VERTICAL_SPACE.clone())])).into()
            }
            Symbol::Char(c @ ('X' | 'y' | 'Y')) => {
                let message = format!(r"`\{c}` is not supported");
                return Err(self.reader.unsupported(
                    start,
                    &message,
                    r"use `\P{M}\p{M}*` for a character and its marks",
                ));
            }
            // Outside a class, these two differ from `[\w]` in a few characters.
            Symbol::Char(c @ ('w' | 'W')) if !self.has_ascii_words() && !self.flags.ascii_only => {
                Node::Char(if c == 'w' { unicode::WORD.clone() } else { unicode::WORD.complement() }).into()
            }
            Symbol::Char('k') if next_opens_name => {
                let name = self.reference_name(start)?;
                self.back_reference(&name, start)?.into()
            }
            Symbol::Char('g') if next_opens_name => self.call(start)?.into(),
            Symbol::Char('1'..='9') if self.digits_name_group(start) => {
                let number = self.reader.text_since(start + 1);
                self.back_reference(&number, start)?.into()
            }
            _ => {
                self.reader.at = start + 1;
                match self.character_escape(start)? {
                    Escape::Code(code) => char::from_u32(code).map_or_else(Node::never, |c| self.literal(c)),
                    Escape::Byte(0xF5..) => Node::never(),
                    Escape::Byte(_) => return Err(self.no_character(start)),
                    Escape::Class(class) => Node::Char(class),
                }
                .into()
            }
        })
    }

    /// Parses an escape that means the same inside a class and outside. Bytes are joined into a character, so one
    /// that is returned begins none.
    pub fn character_escape(&mut self, start: usize) -> Result<Escape> {
        let first = self.single_escape(start)?;
        let Escape::Byte(lead) = first else { return Ok(first) };
        let length = match lead {
            0..0x80 => 1,
            0xC0..=0xF4 => lead.leading_ones() as usize,
            _ => return Ok(first),
        };
        let mut bytes = vec![lead];
        while bytes.len() < length && self.reader.eat('\\') {
            let Escape::Byte(byte) = self.single_escape(start)? else { break };
            bytes.push(byte);
        }
        let decoded = str::from_utf8(&bytes).ok().and_then(|text| text.chars().next());
        decoded.map(|c| Escape::Code(c.into())).ok_or_else(|| self.no_character(start))
    }

    fn single_escape(&mut self, start: usize) -> Result<Escape> {
        let c = match self.reader.next() {
            Symbol::Char(c) => c,
            Symbol::Slot(_) => {
                let message = "VS Code pastes a group in here, even after an escaped backslash";
                return Err(self.reader.unsupported(
                    start,
                    message,
                    r"write `[\\]` for a backslash before a digit",
                ));
            }
            Symbol::End => return Err(self.reader.last_backslash(start)),
        };
        let is_braced = self.reader.is_at('{');
        let has_braced_digit =
            |radix| is_braced && matches!(self.reader.ahead(1), Symbol::Char(c) if c.is_digit(radix));
        Ok(match c {
            'd' | 'D' => Escape::Class(self.named_class("digit", c == 'D', start)?),
            'h' | 'H' => Escape::Class(self.named_class("xdigit", c == 'H', start)?),
            's' | 'S' => Escape::Class(self.named_class("space", c == 'S', start)?),
            'w' | 'W' => Escape::Class(self.named_class("word", c == 'W', start)?),
            'p' | 'P' if is_braced => Escape::Class(self.property(c == 'P', start)?),
            'x' if has_braced_digit(16) => self.braced_code(16, 8, start)?,
            'o' if has_braced_digit(10) => self.braced_code(8, 11, start)?,
            'x' if !is_braced && self.reader.ahead(0) != Symbol::End => {
                Escape::Byte(self.reader.number(16, 2).unwrap_or(0) as u8)
            }
            'u' if self.reader.ahead(0) != Symbol::End => {
                let code = self.reader.number(16, 4).filter(|_| self.reader.at == start + r"\uFFFF".len());
                Escape::Code(code.ok_or_else(|| self.no_character(start))?)
            }
            '0'..='7' => {
                self.reader.at -= 1;
                let byte = self.reader.number(8, 3).and_then(|number| u8::try_from(number).ok());
                Escape::Byte(byte.ok_or_else(|| self.no_character(start))?)
            }
            'c' | 'C' | 'M' => Escape::Code(self.modified(c, start)?),
            _ => Escape::Code(unescaped(c)),
        })
    }

    /// Parses the `{..}` of `\x{..}` or `\o{..}`.
    fn braced_code(&mut self, radix: u32, most_digits: usize, start: usize) -> Result<Escape> {
        self.reader.at += 1;
        match self.reader.number(radix, most_digits) {
            Some(code @ ..0x8000_0000) if self.reader.eat('}') => Ok(Escape::Code(code)),
            Some(_) if self.reader.eat(' ') || self.reader.eat('-') => Err(self.reader.unsupported(
                start,
                "several code points in one escape are not supported",
                "write one escape for each",
            )),
            _ => Err(self.no_character(start)),
        }
    }

    /// Parses what follows the letter of `\cA`, `\C-A` or `\M-A`: a character with the control or meta key.
    fn modified(&mut self, key: char, start: usize) -> Result<u32> {
        let has_hyphen = key == 'c' || self.reader.eat('-');
        let code = match (self.reader.eat('\\'), self.reader.next()) {
            (false, Symbol::Char('?')) if has_hyphen && key != 'M' => return Ok(0x7F),
            (false, Symbol::Char(c)) if has_hyphen => c.into(),
            (true, Symbol::Char('c' | 'C' | 'M')) => {
                return Err(self.reader.unsupported(
                    start,
                    "two keys in one escape are not supported",
                    r"use `\x{..}`",
                ));
            }
            (true, Symbol::Char(c)) if has_hyphen => unescaped(c),
            _ => return Err(self.no_character(start)),
        };
        Ok(if key == 'M' { code & 0xFF | 0x80 } else { code & 0x9F })
    }

    fn no_character(&self, start: usize) -> Error {
        let advice = r"write a code point as `\x{E9}` or `\u00E9`; `\x80` to `\xFF` are bytes of UTF-8";
        self.reader.invalid(start, "this escape gives no character", advice)
    }

    /// Parses the `{..}` of `\p{..}`.
    fn property(&mut self, negated: bool, start: usize) -> Result<Class> {
        self.reader.at += 1;
        let negated = negated != self.reader.eat('^');
        let first = self.reader.at;
        while matches!(self.reader.ahead(0), Symbol::Char(c) if c != '}') {
            self.reader.at += 1;
        }
        let name = self.reader.text_since(first);
        if !self.reader.eat('}') {
            return Err(self.reader.invalid(start, "this property is never closed", "add `}`"));
        }
        self.lookup(&name, negated, false, start)
    }

    /// The class of a POSIX name, which the flags `W`, `D`, `S` and `P` can limit to ASCII.
    pub fn named_class(&mut self, name: &str, negated: bool, start: usize) -> Result<Class> {
        let is_ascii = match name {
            "word" => self.flags.ascii_words,
            "digit" => self.flags.ascii_digits,
            "space" => self.flags.ascii_spaces,
            _ => false,
        };
        self.lookup(name, negated, is_ascii || self.flags.ascii_posix, start)
    }

    fn lookup(&mut self, name: &str, negated: bool, is_ascii: bool, start: usize) -> Result<Class> {
        let class = unicode::property(name).ok_or_else(|| {
            let advice = "names look like `Alpha`, `Lu`, `Letter` or `Greek`";
            self.reader.invalid(start, &format!("Oniguruma has no property `{name}`"), advice)
        })?;
        if is_ascii || self.flags.ascii_only {
            self.spend(class.ranges().len() / 16)?;
        }
        let class = if is_ascii {
            class.intersection(&ASCII)
        } else if self.flags.ascii_only {
            for_ascii_only(&class, &unicode::LETTER)
        } else {
            class
        };
        Ok(if negated { class.complement() } else { class })
    }

    fn has_ascii_words(&self) -> bool {
        self.flags.ascii_words || self.flags.ascii_posix
    }

    fn word_boundary(&self, negated: bool) -> Node {
        Node::Assert(match (self.flags.ascii_only, negated) {
            _ if self.has_ascii_words() => return boundary_of(&WORD, negated),
            (true, false) => Assertion::ByteWordBoundary,
            (true, true) => Assertion::NoByteWordBoundary,
            (false, false) => Assertion::UnicodeWordBoundary,
            (false, true) => Assertion::NoUnicodeWordBoundary,
        })
    }
}

/// The character that `c` stands for after a backslash, if it begins nothing longer.
fn unescaped(c: char) -> u32 {
    match c {
        'a' => 0x07,
        'b' => 0x08,
        'e' => 0x1B,
        'f' => 0x0C,
        'n' => 0x0A,
        'r' => 0x0D,
        't' => 0x09,
        'v' => 0x0B,
        _ => c.into(),
    }
}
