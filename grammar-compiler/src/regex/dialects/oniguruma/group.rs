//! Everything in round brackets: groups, flags, look-ahead, conditionals and the absent operator.

use super::parser::{Item, Parser};
use super::unicode;
use crate::regex::class::ANY;
use crate::regex::dialects::Result;
use crate::regex::dialects::reader::Symbol;
use crate::regex::tree::{Case, MANY, Node, TextSource};

impl Parser<'_> {
    /// Parses what follows the `(` at `start`.
    pub fn group(&mut self, start: usize) -> Result<Item> {
        self.reader.open(start)?;
        let outer = (self.flags, self.surroundings);
        let item = if self.reader.eat('?') {
            self.extended_group(start)?
        } else if self.reader.eat('*') {
            self.callout(start)?.into()
        } else {
            self.capture(None, start)?.into()
        };
        (self.flags, self.surroundings) = outer;
        self.reader.close();
        Ok(item)
    }

    /// Parses alternatives and the `)` after them.
    pub fn body(&mut self, start: usize) -> Result<Item> {
        let body = self.alternatives()?;
        self.close_group(start)?;
        Ok(body)
    }

    fn close_group(&mut self, start: usize) -> Result<()> {
        if self.reader.eat(')') { Ok(()) } else { Err(self.reader.unclosed_group(start)) }
    }

    /// Parses what follows `(?`.
    fn extended_group(&mut self, start: usize) -> Result<Item> {
        let after_mark = self.reader.at;
        Ok(match self.reader.next() {
            Symbol::Char(':') => self.body(start)?,
            Symbol::Char('>') => Node::atomic(self.body(start)?.node).into(),
            Symbol::Char(c @ ('=' | '!')) => {
                self.refuse_in_look_behind(start, "a look-ahead")?;
                Item::anchor(Node::look(self.body(start)?.node, false, c == '!'))
            }
            Symbol::Char('<') if self.reader.eat('=') => Item::anchor(self.look_behind(start, false)?),
            Symbol::Char('<') if self.reader.eat('!') => Item::anchor(self.look_behind(start, true)?),
            Symbol::Char(c @ ('<' | '\'')) => {
                let name = self.name(c, start)?;
                if !name.starts_with(|c: char| unicode::WORD.contains(c.into()) && !c.is_ascii_digit()) {
                    return Err(self.reader.invalid(
                        start,
                        "this is not the name of a group",
                        "begin it with a letter or `_`",
                    ));
                }
                self.capture(Some(name), start)?.into()
            }
            Symbol::Char('~') => self.absent(start)?.into(),
            Symbol::Char('(') => self.conditional(start)?.into(),
            Symbol::Char('{') => {
                return Err(self.reader.unsupported(start, "callouts are not supported", "remove it"));
            }
            _ => {
                self.reader.at = after_mark;
                self.flag_group(start)?.into()
            }
        })
    }

    fn capture(&mut self, name: Option<String>, start: usize) -> Result<Node> {
        if self.surroundings.in_negative_look_behind {
            return Err(self.reader.invalid(
                start,
                "a negative look-behind cannot hold a capturing group",
                "write `(?:` for `(`",
            ));
        }
        self.groups.count += 1;
        let number = self.groups.count;
        if let Some(name) = name {
            self.groups.named.entry(name).or_default().push(number);
        }
        let mut body = self.body(start)?.node;
        if self.is_tested(number) {
            body = Node::Concat(vec![body, Node::Group(self.hidden_group(number), Box::new(Node::EMPTY))]);
        }
        Ok(Node::Group(number, Box::new(body)))
    }

    /// Parses the name after `opening`, which is `<` or `'`, and the mark that ends it.
    pub fn name(&mut self, opening: char, start: usize) -> Result<String> {
        let closing = if opening == '<' { '>' } else { opening };
        let first = self.reader.at;
        while matches!(self.reader.ahead(0), Symbol::Char(c) if c != closing && c != ')') {
            self.reader.at += 1;
        }
        let name = self.reader.text_since(first);
        if self.reader.eat(closing) && !name.is_empty() {
            return Ok(name);
        }
        Err(self.reader.invalid(
            start,
            "the name of a group is missing or never closed",
            "write it as in `<name>`",
        ))
    }

    /// Parses `flags:..)`, or `flags)` and all that is left of the enclosing group, with its other alternatives.
    fn flag_group(&mut self, start: usize) -> Result<Node> {
        let (first, mut on) = (self.reader.at, true);
        loop {
            let is_first = self.reader.at == first;
            match self.reader.next() {
                Symbol::Char('-') => on = false,
                Symbol::Char('i') => self.flags.ignore_case = on,
                Symbol::Char('m') => self.flags.dot_takes_line_feed = on,
                Symbol::Char('x') => self.flags.skips_spaces = on,
                Symbol::Char('W') => self.flags.ascii_words = on,
                Symbol::Char('D') => self.flags.ascii_digits = on,
                Symbol::Char('S') => self.flags.ascii_spaces = on,
                Symbol::Char('P') => self.flags.ascii_posix = on,
                Symbol::Char(c @ ('C' | 'I' | 'L' | 'y')) => {
                    return Err(self.reader.unsupported(
                        start,
                        &format!("the flag `{c}` is not supported"),
                        "remove it",
                    ));
                }
                Symbol::Char(':') => return Ok(self.body(start)?.node),
                Symbol::Char(')') if !is_first => return Ok(self.alternatives()?.node),
                _ => {
                    let advice = "Oniguruma has `(?:`, `(?=`, `(?!`, `(?<=`, `(?<!`, `(?>`, `(?<name>` and the flags `imx`";
                    return Err(self.reader.invalid(start, "unknown kind of group", advice));
                }
            }
        }
    }

    /// Parses what follows `(*`.
    fn callout(&mut self, start: usize) -> Result<Node> {
        let first = self.reader.at;
        while matches!(self.reader.ahead(0), Symbol::Char('A'..='Z' | '_')) {
            self.reader.at += 1;
        }
        match self.reader.text_since(first).as_str() {
            "FAIL" if self.reader.eat(')') => Ok(Node::never()),
            "MISMATCH" | "ERROR" | "COUNT" | "TOTAL_COUNT" | "MAX" | "CMP" => {
                Err(self.reader.unsupported(start, "callouts are not supported", "remove it"))
            }
            _ => Err(self.reader.nothing_to_repeat(start, '*')),
        }
    }

    /// Parses what follows `(?~`. In this version of Oniguruma, it takes any text up to the next match of its body.
    fn absent(&mut self, start: usize) -> Result<Node> {
        if self.reader.eat('|') || self.surroundings.is_in_look_behind() {
            let message = "the absent operator is supported only as `(?~..)`, and not in a look-behind";
            return Err(self.reader.unsupported(
                start,
                message,
                "write `(?:(?!x).)*`, which stops before `x`",
            ));
        }
        let step = vec![Node::look(self.body(start)?.node, false, true), Node::Char(ANY.clone())];
        Ok(Node::repeat(Node::Concat(step), 0, MANY, true))
    }

    /// Parses what follows `(?(`: a condition, `)`, and `yes|no)`.
    fn conditional(&mut self, start: usize) -> Result<Node> {
        let names_group = matches!(self.reader.ahead(0), Symbol::Char('0'..='9' | '+' | '-' | '<' | '\''));
        let condition = if names_group { self.group_took_part(start)? } else { self.body(start)?.node };
        if self.reader.eat(')') {
            let refusal =
                || self.reader.invalid(start, "this conditional has no branches", "write `(?(..)yes|no)`");
            return if names_group { Ok(condition) } else { Err(refusal()) };
        }
        let mut branches: Vec<_> = self.branches()?.into_iter().map(|branch| branch.node).collect();
        self.close_group(start)?;
        let yes = branches.remove(0);
        let no = if branches.is_empty() { Node::EMPTY } else { Node::either(branches) };
        let fails = Node::look(self.copy(&condition)?, false, true);
        Ok(Node::Either(vec![
            Node::Concat(vec![Node::atomic(condition), yes]),
            Node::Concat(vec![fails, no]),
        ]))
    }

    /// Parses `1)` or `<name>)`, and gives a node that matches empty text if that group took part.
    fn group_took_part(&mut self, start: usize) -> Result<Node> {
        let first = self.reader.at;
        let name = if let Symbol::Char(opening @ ('<' | '\'')) = self.reader.next() {
            self.name(opening, start)?
        } else {
            self.reader.number(10, usize::MAX);
            self.reader.text_since(first)
        };
        let groups = self.referenced_groups(&name, start)?;
        self.close_group(start)?;
        self.groups.tested.extend(&groups);
        let test = |group| {
            let source = TextSource::Group(self.hidden_group(group));
            Node::Text { source, case: Case::Exact, skips_spaces: false }
        };
        Ok(Node::either(groups.into_iter().map(test).collect()))
    }
}
