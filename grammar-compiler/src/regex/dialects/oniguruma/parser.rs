//! The state of the parser, and the top of the syntax: alternatives, sequences and single characters.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::MOST_STEPS;
use super::look_behind::Surroundings;
use super::{calls, reference, source, unicode};
use crate::regex::Error;
use crate::regex::class::{ANY, Class, NOT_LINE_FEED};
use crate::regex::dialects::reader::{Reader, Symbol};
use crate::regex::dialects::{Parsed, Result, Syntax, check_size};
use crate::regex::tree::{Assertion, Case, MANY, Node, TextSource};

#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub struct Flags {
    /// `i`
    pub ignore_case: bool,
    /// `x`
    pub skips_spaces: bool,
    /// `m`
    pub dot_takes_line_feed: bool,
    /// `W`
    pub ascii_words: bool,
    /// `D`
    pub ascii_digits: bool,
    /// `S`
    pub ascii_spaces: bool,
    /// `P`
    pub ascii_posix: bool,
    /// See [`Syntax::ascii_only`].
    pub ascii_only: bool,
}

/// A use of a slot in which its text decides what the syntax around it means.
#[derive(Clone, Copy, Eq, PartialEq)]
pub enum SlotRole {
    /// It stands in a class or before a quantifier, and was parsed as if it were not empty.
    MustNotBeEmpty,
    /// It stands between the braces of a count.
    Count,
}

/// The groups of a regex.
#[derive(Default)]
pub struct Groups {
    pub count: usize,
    /// The numbers of the groups that have each name.
    pub named: HashMap<String, Vec<usize>>,
    /// The groups that a conditional asks about.
    pub tested: BTreeSet<usize>,
    pub has_references: bool,
    pub has_calls: bool,
    pub moves_start: bool,
}

/// A part of a sequence.
pub struct Item {
    pub node: Node,
    pub kind: Kind,
}

#[derive(Clone, Copy, Eq, PartialEq)]
pub enum Kind {
    Plain,
    /// An anchor or a look-around, or alternatives among which is one. Oniguruma refuses to repeat it.
    Anchor,
    /// A class, followed by alternatives that spell out those of its members that fold to several characters.
    ClassWithSpellings,
}

impl From<Node> for Item {
    fn from(node: Node) -> Self {
        Self { node, kind: Kind::Plain }
    }
}

impl Item {
    pub fn anchor(node: Node) -> Self {
        Self { node, kind: Kind::Anchor }
    }
}

pub struct Parser<'s> {
    pub source: &'s str,
    pub reader: Reader,
    pub flags: Flags,
    pub surroundings: Surroundings,
    /// The groups that have begun so far.
    pub groups: Groups,
    /// All groups of the regex, once a first pass has found them.
    all_groups: Option<Groups>,
    needs_second_pass: bool,
    /// What `spend` has counted.
    work: usize,
    /// The sources of the classes so far. One that comes again costs nothing.
    pub seen_classes: HashSet<(String, Flags)>,
    pub slot_roles: Vec<(usize, SlotRole)>,
}

impl<'s> Parser<'s> {
    /// Parses `source` with the given texts in some of its slots, and says which other slots' texts matter.
    pub fn parse(
        source: &'s str,
        syntax: Syntax,
        pasted: &[(usize, &str)],
    ) -> Result<(Parsed, Vec<(usize, SlotRole)>)> {
        let (symbols, slots) = source::symbols(source, syntax.has_slots, pasted)?;
        let mut parser = Self {
            source,
            reader: Reader::new(symbols, source),
            flags: Flags::default(),
            surroundings: Surroundings::default(),
            groups: Groups::default(),
            all_groups: None,
            needs_second_pass: false,
            work: 0,
            seen_classes: HashSet::new(),
            slot_roles: Vec::new(),
        };
        let mut tree = parser
            .tree(syntax)
            .map_err(|error| Error { weight: error.weight + parser.work + parser.reader.at, ..error })?;
        let group_count = parser.groups.count;
        if parser.groups.has_references {
            reference::fail_inside_own_group(&mut tree, &mut Vec::new(), group_count + 1);
        }
        let start_group = parser.groups.moves_start.then(|| parser.hidden_group(0));
        Ok((Parsed { tree, group_count, slots, start_group, work: parser.work }, parser.slot_roles))
    }

    fn tree(&mut self, syntax: Syntax) -> Result<Node> {
        let mut tree = self.pass(syntax)?;
        if self.needs_second_pass {
            self.all_groups = Some(std::mem::take(&mut self.groups));
            tree = self.pass(syntax)?;
        }
        if self.groups.has_calls { calls::resolve(&tree, self.source) } else { Ok(tree) }
    }

    fn pass(&mut self, syntax: Syntax) -> Result<Node> {
        self.reader.at = 0;
        self.flags =
            Flags { ignore_case: syntax.ignore_case, ascii_only: syntax.ascii_only, ..Flags::default() };
        let tree = self.alternatives()?.node;
        if self.reader.eat(')') { Err(self.reader.unopened_group()) } else { Ok(tree) }
    }

    /// All groups of the regex, including those further on. The first pass gets `None`, and is then repeated.
    pub fn all_groups(&mut self) -> Option<&Groups> {
        self.needs_second_pass = true;
        self.all_groups.as_ref()
    }

    /// The number of an empty group that is added to the regex: for 0 the one that stands for `\K`, and otherwise
    /// the one that is set along with `group`, so that a conditional can ask whether that took part.
    pub fn hidden_group(&mut self, group: usize) -> usize {
        self.all_groups().map_or(0, |all| all.count) + 1 + group
    }

    /// Whether a conditional anywhere in the regex asks about `group`.
    pub fn is_tested(&self, group: usize) -> bool {
        self.all_groups.as_ref().is_some_and(|all| all.tested.contains(&group))
    }

    pub fn alternatives(&mut self) -> Result<Item> {
        let mut branches = self.branches()?;
        if branches.len() == 1 {
            return Ok(branches.remove(0));
        }
        let kind = if branches.iter().any(|branch| branch.kind == Kind::Anchor) {
            Kind::Anchor
        } else {
            Kind::Plain
        };
        Ok(Item { node: Node::either(branches.into_iter().map(|branch| branch.node).collect()), kind })
    }

    pub fn branches(&mut self) -> Result<Vec<Item>> {
        let mut branches = vec![self.sequence()?];
        while self.reader.eat('|') {
            branches.push(self.sequence()?);
        }
        Ok(branches)
    }

    fn sequence(&mut self) -> Result<Item> {
        let (mut nodes, mut count, mut last_kind) = (Vec::new(), 0, Kind::Plain);
        self.skip_comments()?;
        while !matches!(self.reader.ahead(0), Symbol::End | Symbol::Char('|' | ')')) {
            let start = self.reader.at;
            let mut atom = self.atom()?;
            self.skip_comments()?;
            if self.is_at_quantifier() {
                // Pasted text is a row of characters, so a quantifier takes only the last.
                if let (Symbol::Slot(index), Node::Text { .. }) = (self.reader.symbol(start), &atom.node) {
                    self.slot_roles.push((index, SlotRole::MustNotBeEmpty));
                    nodes.push(self.slot(TextSource::SlotHead(index)));
                    (atom, last_kind) = (self.slot(TextSource::SlotLast(index)).into(), Kind::Plain);
                }
                atom = self.quantified(atom, start)?.into();
            }
            if last_kind == Kind::ClassWithSpellings
                && let Node::Repeat { body, min: 0, max: MANY, greedy: true } = &atom.node
                && let (Node::Char(run), Some(class)) = (&**body, nodes.last_mut())
            {
                drop_spellings(class, run);
            }
            match atom.node {
                Node::Concat(inner) => nodes.extend(inner),
                node => nodes.push(node),
            }
            (count, last_kind) = (count + 1, atom.kind);
        }
        Ok(Item { node: Node::concat(nodes), kind: if count == 1 { last_kind } else { Kind::Plain } })
    }

    /// Parses what a quantifier can follow.
    fn atom(&mut self) -> Result<Item> {
        let start = self.reader.at;
        if let Symbol::Char(c @ ('?' | '*' | '+' | '{')) = self.reader.ahead(0)
            && self.is_at_quantifier()
        {
            return Err(self.reader.nothing_to_repeat(start, c));
        }
        Ok(match self.reader.next() {
            Symbol::Char('(') => self.group(start)?,
            Symbol::Char('[') => self.class(start)?,
            Symbol::Char('\\') => self.escape(start)?,
            Symbol::Char('^') => Item::anchor(Node::Assert(Assertion::Start)),
            Symbol::Char('$') => Item::anchor(Node::Assert(Assertion::EndOrLineFeed)),
            Symbol::Char('.') if self.flags.dot_takes_line_feed => Node::Char(ANY.clone()).into(),
            Symbol::Char('.') => Node::Char(NOT_LINE_FEED.clone()).into(),
            Symbol::Char(c) => self.literal(c).into(),
            Symbol::Slot(index) => self.slot(TextSource::Slot(index)).into(),
            Symbol::End => Node::EMPTY.into(),
        })
    }

    /// What one character matches under the current flags.
    pub fn literal(&self, c: char) -> Node {
        if !self.flags.ignore_case {
            return Node::Char(Class::single(c));
        }
        if self.flags.ascii_only {
            return Node::Char(Class::single(c).with_other_ascii_cases());
        }
        let class = Node::Char(unicode::caseless(c));
        match unicode::spelling(c) {
            Some(spelling) if !self.surroundings.is_in_look_behind() => {
                Node::Either(vec![class, spelled(&spelling)])
            }
            _ => class,
        }
    }

    pub fn slot(&self, source: TextSource) -> Node {
        let is_in_class = matches!(source, TextSource::SlotMember(_));
        Node::Text { source, case: self.case(), skips_spaces: self.flags.skips_spaces && !is_in_class }
    }

    pub fn case(&self) -> Case {
        match self.flags {
            Flags { ignore_case: false, .. } => Case::Exact,
            Flags { ascii_only: true, .. } => Case::IgnoreAscii,
            _ => Case::IgnoreUnicode,
        }
    }

    /// Moves past `(?#..)`, and under the flag `x` past spaces and comments that begin with `#`.
    pub fn skip_comments(&mut self) -> Result<()> {
        let reader = &mut self.reader;
        loop {
            match reader.ahead(0) {
                Symbol::Char(' ' | '\t' | '\n' | '\r' | '\x0C') if self.flags.skips_spaces => reader.at += 1,
                Symbol::Char('#') if self.flags.skips_spaces => {
                    while !matches!(reader.next(), Symbol::End | Symbol::Char('\n')) {}
                }
                Symbol::Char('(')
                    if (reader.ahead(1), reader.ahead(2)) == (Symbol::Char('?'), Symbol::Char('#')) =>
                {
                    let start = reader.at;
                    while !reader.eat(')') {
                        reader.eat('\\');
                        if reader.next() == Symbol::End {
                            return Err(reader.unclosed_group(start));
                        }
                    }
                }
                _ => return Ok(()),
            }
        }
    }

    /// A second copy of `node`. Copies inside copies would otherwise double the tree at each level.
    pub fn copy(&mut self, node: &Node) -> Result<Node> {
        self.spend(node.size(false))?;
        Ok(node.clone())
    }

    /// Counts steps of work that are out of proportion to the source, so that no regex takes long to parse.
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.work = self.work.saturating_add(steps);
        check_size(self.work, MOST_STEPS, self.source)
    }
}

/// Matches `spelling` in any case.
pub fn spelled(spelling: &str) -> Node {
    Node::Concat(spelling.chars().map(|c| Node::Char(unicode::caseless(c))).collect())
}

/// Reduces a [`Kind::ClassWithSpellings`] to its class, if that and a following run match each spelling anyway.
pub fn drop_spellings(node: &mut Node, run: &Class) {
    let is_within =
        |node: &Node, class: &Class| matches!(node, Node::Char(letter) if letter.is_subset(class));
    if let [Node::Char(class), spellings @ ..] = node.children()
        && spellings
            .iter()
            .flat_map(Node::items)
            .all(|letter| is_within(letter, class) && is_within(letter, run))
    {
        *node = Node::Char(class.clone());
    }
}
