//! Java 17's regex syntax, quirks included: alternatives, quantifiers and groups.

use super::escape::Escape;
use super::source;
use crate::diagnostics::limits;
use crate::regex::Slot;
use crate::regex::class::{ANY, DOT, LINE_BREAK};
use crate::regex::dialects::reader::{Reader, Symbol};
use crate::regex::dialects::{Parsed, Result, Syntax, check_length, check_size};
use crate::regex::tree::{Assertion, Case, InnerGroups, MANY, Node, TextSource};

pub fn parse(source: &str, syntax: Syntax) -> Result<Parsed> {
    check_length(source, limits::REGEX_BYTES, "split it into several rules, or move its words to KEYWORDS")?;
    let (symbols, slots) = source::symbols(source, syntax.has_slots);
    let mut parser = Parser {
        reader: Reader::new(symbols, source),
        flags: Flags(if syntax.ignore_case { Flags::IGNORE_CASE } else { 0 }),
        ascii_only: syntax.ascii_only,
        group_count: 0,
        group_names: Vec::new(),
        slots,
    };
    let tree = parser.alternatives()?;
    if parser.next() != Symbol::End {
        return Err(parser.reader.unopened_group());
    }
    check_size(tree.size(false), limits::REGEX_SIZE, source)?;
    let work = tree.range_count() / 8;
    Ok(Parsed { tree, work, group_count: parser.group_count, slots: parser.slots, start_group: None })
}

#[derive(Clone, Copy)]
pub struct Flags(u8);

impl Flags {
    pub const IGNORE_CASE: u8 = 1;
    const MULTILINE: u8 = 2;
    const DOT_ALL: u8 = 4;
    const UNIX_LINES: u8 = 8;
    pub const UNICODE_CASE: u8 = 16;
    const COMMENTS: u8 = 32;
    pub const UNICODE_CLASSES: u8 = 64;

    pub fn has(self, flags: u8) -> bool {
        self.0 & flags == flags
    }
}

pub struct Parser {
    pub reader: Reader,
    pub flags: Flags,
    /// See [`Syntax::ascii_only`].
    pub ascii_only: bool,
    pub group_count: usize,
    pub group_names: Vec<(String, usize)>,
    pub slots: Vec<Slot>,
}

impl Parser {
    fn alternatives(&mut self) -> Result<Node> {
        let mut branches = vec![self.sequence()?];
        while self.eat('|') {
            branches.push(self.sequence()?);
        }
        Ok(Node::either(branches))
    }

    fn sequence(&mut self) -> Result<Node> {
        let mut items = Vec::new();
        while !matches!(self.peek(), Symbol::End | Symbol::Char('|' | ')')) {
            let start = self.reader.at;
            let is_group = self.peek() == Symbol::Char('(');
            let Some(mut atom) = self.atom()? else { continue };
            // Java pastes a slot's text in, so a quantifier takes only its last character.
            if let Node::Text { source: TextSource::Slot(index), case, skips_spaces } = atom
                && !is_group
                && matches!(self.peek(), Symbol::Char('?' | '*' | '+' | '{'))
            {
                items.push(Node::Text { source: TextSource::SlotHead(index), case, skips_spaces });
                atom = Node::Text { source: TextSource::SlotLast(index), case, skips_spaces };
            }
            items.push(self.quantified(atom, start)?);
        }
        Ok(Node::concat(items))
    }

    /// Parses what a quantifier can follow. A group that only sets flags gives `None`.
    fn atom(&mut self) -> Result<Option<Node>> {
        let start = self.reader.at;
        // To Java, a count with nothing before it repeats empty text.
        if self.peek() == Symbol::Char('{') {
            return Ok(Some(Node::EMPTY));
        }
        Ok(Some(match self.next() {
            Symbol::Char('(') => return self.nested(start, |parser| parser.group(start)),
            Symbol::Char('[') => self.class_node(start)?,
            Symbol::Char('\\') => match self.escape(start, false)? {
                Escape::Code(code) => Node::Char(self.single(code)),
                Escape::Class(class) => Node::Char(class),
                Escape::Slot(index) => self.text(TextSource::Slot(index), start)?,
                Escape::Node(node) => node,
            },
            Symbol::Char('^') => self.line_start(),
            Symbol::Char('$') => self.line_end(self.flags.has(Flags::MULTILINE)),
            Symbol::Char('.') if self.flags.has(Flags::DOT_ALL) || self.flags.has(Flags::UNIX_LINES) => {
                Node::Char(ANY.clone())
            }
            Symbol::Char('.') => Node::Char(DOT.clone()),
            Symbol::Char(c @ ('?' | '*' | '+')) => return Err(self.reader.nothing_to_repeat(start, c)),
            Symbol::Char(c) => Node::Char(self.single(c.into())),
            Symbol::Slot(index) => self.text(TextSource::Slot(index), start)?,
            Symbol::End => Node::EMPTY,
        }))
    }

    // A subject holds no line feed, so with the flag `d` it holds no line break at all.
    fn line_start(&self) -> Node {
        let mut starts = vec![Node::Assert(Assertion::Start)];
        if !self.flags.has(Flags::MULTILINE) {
            return starts.remove(0);
        }
        if !self.flags.has(Flags::UNIX_LINES) {
            starts.push(Node::look(Node::Char(LINE_BREAK.clone()), true, false));
        }
        let not_at_end = Node::look(Node::Char(ANY.clone()), false, false);
        Node::look(Node::Concat(vec![Node::Either(starts), not_at_end]), false, false)
    }

    pub fn line_end(&self, multiline: bool) -> Node {
        if self.flags.has(Flags::UNIX_LINES) {
            Node::Assert(Assertion::End)
        } else if multiline {
            Node::look(Node::Char(DOT.clone()), false, true)
        } else {
            Node::Assert(Assertion::LineEnd)
        }
    }

    pub fn text(&self, source: TextSource, start: usize) -> Result<Node> {
        if self.flags.has(Flags::IGNORE_CASE | Flags::UNICODE_CASE) {
            let message = "captured text cannot be compared ignoring Unicode case";
            return Err(self.reader.unsupported(start, message, "turn the flag off here with `(?-u)`"));
        }
        let case = if self.flags.has(Flags::IGNORE_CASE) { Case::IgnoreAscii } else { Case::Exact };
        Ok(Node::Text { source, case, skips_spaces: false })
    }

    fn quantified(&mut self, atom: Node, start: usize) -> Result<Node> {
        let (min, max) = if self.eat('?') {
            (0, 1)
        } else if self.eat('*') {
            (0, MANY)
        } else if self.eat('+') {
            (1, MANY)
        } else if self.eat('{') {
            self.counts(start)?
        } else {
            return Ok(atom);
        };
        let greedy = !self.eat('?');
        if greedy && self.eat('+') {
            let body = if matches!(atom, Node::Char(_)) { atom } else { atomic(atom) };
            return Ok(atomic(Node::Repeat { body: Box::new(body), min, max, greedy }));
        }
        if (min, max) == (0, 1) || !is_rigid(&atom) {
            return Ok(Node::Repeat { body: Box::new(atom), min, max, greedy });
        }
        // Java repeats a body without choices in another way, which shows in what groups hold: it does not
        // undo the inner ones, and an optional iteration that is empty does not set the outer one.
        let seal = |node: Node| if node.has_group() { atomic(node) } else { node };
        Ok(match atom {
            Node::Group(_, body) if min == 0 && max > 0 && body.width().1 == 0 => {
                Node::Repeat { body: Box::new(seal(*body)), min, max, greedy }
            }
            Node::Group(group, body) => {
                Node::Repeat { body: Box::new(Node::Group(group, Box::new(seal(*body)))), min, max, greedy }
            }
            atom => Node::Repeat { body: Box::new(seal(atom)), min, max, greedy },
        })
    }

    /// Parses `n}`, `n,}` or `n,m}`.
    fn counts(&mut self, start: usize) -> Result<(usize, usize)> {
        const ADVICE: &str = r"write `{n}`, `{n,}` or `{n,m}`, or `\{` to match a brace";
        const JAVA_MANY: usize = i32::MAX as usize;
        let brace = self.reader.at - 1;
        if !matches!(self.reader.ahead(0), Symbol::Char('0'..='9')) {
            return Err(self.reader.invalid(brace, "this `{` begins no count", ADVICE));
        }
        let min = self.number();
        let max = match self.eat(',').then(|| self.peek()) {
            None => min,
            Some(Symbol::Char('}')) => JAVA_MANY,
            Some(_) => self.number(),
        };
        if !self.eat('}') {
            return Err(self.reader.invalid(brace, "this count is never closed", ADVICE));
        }
        if min > max || max > JAVA_MANY {
            return Err(self.reader.invalid(
                brace,
                "this count is out of range",
                "put the smaller number first",
            ));
        }
        let max = if max == JAVA_MANY { MANY } else { max };
        if min > limits::REGEX_COUNT || (max != MANY && max > limits::REGEX_COUNT) {
            return Err(self.reader.count_past_limit(start));
        }
        Ok((min, max))
    }

    fn number(&mut self) -> usize {
        let mut number = 0_usize;
        while let Some(digit) = self.digit(10) {
            number = number.saturating_mul(10).saturating_add(digit as usize);
        }
        number
    }

    /// Parses what follows a `(`.
    fn group(&mut self, start: usize) -> Result<Option<Node>> {
        let outer_flags = self.flags;
        let node = if !self.eat('?') {
            self.capture()?
        } else if self.reader.eat('=') {
            look(self.alternatives()?, false, false)
        } else if self.reader.eat('!') {
            look(self.alternatives()?, false, true)
        } else if self.reader.eat('>') {
            atomic(self.alternatives()?)
        } else if self.reader.eat('<') {
            self.look_behind_or_named(start)?
        } else {
            self.inline_flags(start)?;
            if self.eat(')') {
                return Ok(None);
            }
            if !self.eat(':') {
                self.next();
                let advice =
                    "Java has `(?:`, `(?=`, `(?!`, `(?<=`, `(?<!`, `(?>`, `(?<name>` and the flags `idmsuxU`";
                return Err(self.reader.invalid(start, "unknown kind of group", advice));
            }
            Node::Concat(vec![self.alternatives()?])
        };
        if !self.eat(')') {
            return Err(self.reader.unclosed_group(start));
        }
        self.flags = outer_flags;
        Ok(Some(node))
    }

    fn capture(&mut self) -> Result<Node> {
        self.group_count += 1;
        let number = self.group_count;
        Ok(Node::Group(number, Box::new(self.alternatives()?)))
    }

    fn look_behind_or_named(&mut self, start: usize) -> Result<Node> {
        let negated = self.eat('!');
        if negated || self.eat('=') {
            let body = self.alternatives()?;
            self.check_look_behind(&body, start)?;
            return Ok(look(body, true, negated));
        }
        let name = self.group_name(start)?;
        if self.group_names.iter().any(|(known, _)| *known == name) {
            return Err(self.reader.invalid(
                start,
                &format!("there is already a group named `{name}`"),
                "rename one",
            ));
        }
        self.group_names.push((name, self.group_count + 1));
        self.capture()
    }

    /// Parses `name>`.
    pub fn group_name(&mut self, start: usize) -> Result<String> {
        let mut name = String::new();
        loop {
            match self.next() {
                Symbol::Char(c) if c.is_ascii_alphabetic() => name.push(c),
                Symbol::Char(c) if c.is_ascii_digit() && !name.is_empty() => name.push(c),
                Symbol::Char('>') if !name.is_empty() => return Ok(name),
                _ => {
                    let advice = "a name is an ASCII letter, then letters or digits, between `<` and `>`";
                    return Err(self.reader.invalid(start, "this is not the name of a group", advice));
                }
            }
        }
    }

    fn check_look_behind(&self, body: &Node, start: usize) -> Result<()> {
        const ADVICE: &str =
            "give each repetition in it a bound, as in `{0,9}`, and repeat no group that has choices";
        if is_past_measuring(body) {
            return Err(self.reader.invalid(
                start,
                "this look-behind has no obvious greatest length",
                ADVICE,
            ));
        }
        // Java adds lengths up in a number that wraps. That does no harm when all else has one length.
        let (open, others): (Vec<_>, Vec<_>) = body.items().iter().partition(|item| item.width().1 == MANY);
        let is_harmless = match open[..] {
            [] => true,
            [Node::Repeat { body, greedy: true, .. }] => {
                matches!(**body, Node::Char(_)) && others.iter().all(|item| item.fixed_width().is_some())
            }
            _ => false,
        };
        if is_harmless {
            return Ok(());
        }
        Err(self.reader.unsupported(
            start,
            "Java mismeasures or refuses a look-behind of unbounded length like this",
            ADVICE,
        ))
    }

    fn inline_flags(&mut self, start: usize) -> Result<()> {
        let mut on = true;
        while let Symbol::Char(c) = self.peek() {
            let flags = match c {
                'i' => Flags::IGNORE_CASE,
                'm' => Flags::MULTILINE,
                's' => Flags::DOT_ALL,
                'd' => Flags::UNIX_LINES,
                'u' => Flags::UNICODE_CASE,
                'x' => Flags::COMMENTS,
                'U' => Flags::UNICODE_CLASSES | Flags::UNICODE_CASE,
                'c' if on => {
                    return Err(self.reader.unsupported(start, "the flag `c` is not supported", "remove it"));
                }
                'c' => 0,
                '-' if on => {
                    on = false;
                    0
                }
                _ => break,
            };
            self.reader.at += 1;
            self.flags.0 = if on { self.flags.0 | flags } else { self.flags.0 & !flags };
        }
        Ok(())
    }

    /// Runs `parse` inside a group or a class that begins at `start`.
    pub fn nested<T>(&mut self, start: usize, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reader.open(start)?;
        let parsed = parse(self);
        self.reader.close();
        parsed
    }

    /// The next symbol, after any spaces and comments that the flag `x` hides. `reader` sees those too.
    pub fn peek(&mut self) -> Symbol {
        while self.flags.has(Flags::COMMENTS) {
            match self.reader.ahead(0) {
                Symbol::Char('\t'..='\r' | ' ') => self.reader.at += 1,
                Symbol::Char('#') => {
                    while !self.is_comment_end(self.reader.ahead(0)) {
                        self.reader.at += 1;
                    }
                }
                _ => break,
            }
        }
        self.reader.ahead(0)
    }

    fn is_comment_end(&self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::End | Symbol::Char('\n' | '\0') => true,
            Symbol::Char(c) => !self.flags.has(Flags::UNIX_LINES) && LINE_BREAK.contains(c.into()),
            Symbol::Slot(_) => false,
        }
    }

    pub fn next(&mut self) -> Symbol {
        self.peek();
        self.reader.next()
    }

    pub fn eat(&mut self, c: char) -> bool {
        self.peek();
        self.reader.eat(c)
    }

    pub fn digit(&mut self, radix: u32) -> Option<u32> {
        self.peek();
        self.reader.digit(radix)
    }
}

fn atomic(body: Node) -> Node {
    let groups = inner_groups(&body);
    Node::Atomic(Box::new(body), groups)
}

fn look(body: Node, behind: bool, negated: bool) -> Node {
    Node::Look { groups: inner_groups(&body), body: Box::new(body), behind, negated }
}

/// Java never undoes a group that was set inside an atomic group or a look-around.
fn inner_groups(body: &Node) -> InnerGroups {
    if body.has_group() { InnerGroups::Kept } else { InnerGroups::Undone }
}

/// Whether Java sees no choice in `node`.
fn is_rigid(node: &Node) -> bool {
    match node {
        Node::Either(_) => false,
        Node::Repeat { body, min, max, .. } => min == max && is_rigid(body),
        Node::Look { .. } => true,
        _ => node.children().iter().all(is_rigid),
    }
}

/// Whether Java does not even try to find the greatest length of `node`.
fn is_past_measuring(node: &Node) -> bool {
    match node {
        Node::Text { source: TextSource::Group(_), .. } => true,
        Node::Repeat { body, min, max, .. } if (*min, *max) != (0, 1) && !is_rigid(body) => {
            !matches!(**body, Node::Atomic(..)) || is_past_measuring(body)
        }
        Node::Look { .. } => false,
        _ => node.children().iter().any(is_past_measuring),
    }
}
