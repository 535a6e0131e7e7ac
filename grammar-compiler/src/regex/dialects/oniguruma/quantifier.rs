//! `?`, `*`, `+` and counts in braces.

use super::parser::{Item, Kind, Parser, SlotRole, drop_spellings};
use crate::diagnostics::limits;
use crate::regex::ErrorKind;
use crate::regex::dialects::Result;
use crate::regex::dialects::reader::Symbol;
use crate::regex::tree::{MANY, Node};

/// Oniguruma refuses a larger count.
const GREATEST_COUNT: usize = 100_000;
/// How many quantifiers may follow one another. Each makes the tree deeper.
const MOST_IN_A_ROW: usize = 4;

#[derive(Clone, Copy, Eq, PartialEq)]
struct Quantifier {
    min: usize,
    max: usize,
    greedy: bool,
}

/// What stands between the braces of a count.
enum Count {
    Exactly(usize),
    Between(usize, usize),
}

impl Parser<'_> {
    pub fn is_at_quantifier(&mut self) -> bool {
        match self.reader.ahead(0) {
            Symbol::Char('?' | '*' | '+') => true,
            Symbol::Char('{') => {
                let brace = self.reader.at;
                let is_count = self.count().is_some();
                self.reader.at = brace;
                is_count
            }
            _ => false,
        }
    }

    /// Applies all quantifiers that follow to `atom`, which began at `start`.
    pub fn quantified(&mut self, atom: Item, start: usize) -> Result<Node> {
        let mut node = atom.node;
        for done in 0..MOST_IN_A_ROW {
            let (quantifier, is_possessive) = self.quantifier(start)?;
            if atom.kind == Kind::Anchor {
                let advice = "remove the quantifier, or write `(?:..|)` to make this optional";
                return Err(self.reader.invalid(
                    start,
                    "an anchor or a look-around cannot be repeated",
                    advice,
                ));
            }
            if let (0, Kind::ClassWithSpellings, 0..=1, MANY, true) =
                (done, atom.kind, quantifier.min, quantifier.max, quantifier.greedy)
                && let [Node::Char(class), ..] = node.children()
            {
                let run = class.clone();
                drop_spellings(&mut node, &run);
            }
            node = repeat(node, quantifier);
            if is_possessive {
                node = Node::atomic(node);
            }
            self.skip_comments()?;
            if !self.is_at_quantifier() {
                return Ok(node);
            }
        }
        let message = format!("more quantifiers follow one another than the limit of {MOST_IN_A_ROW}");
        Err(self.reader.error(ErrorKind::Limit, start, &message, "write one quantifier in their place"))
    }

    /// Parses the quantifier that is next, and says whether it is possessive.
    fn quantifier(&mut self, start: usize) -> Result<(Quantifier, bool)> {
        let Some(count) = self.count() else {
            let (min, max) = match self.reader.next() {
                Symbol::Char('?') => (0, 1),
                Symbol::Char('*') => (0, MANY),
                _ => (1, MANY),
            };
            let greedy = !self.reader.eat('?');
            return Ok((Quantifier { min, max, greedy }, greedy && self.reader.eat('+')));
        };
        // A `+` after a count, and a `?` after `{n}`, are quantifiers of their own. `{3,1}` is a possessive `{1,3}`.
        let (min, max, greedy, is_possessive) = match count {
            Count::Exactly(count) => (count, count, true, false),
            Count::Between(first, second) if first > second => (second, first, true, true),
            Count::Between(min, max) => (min, max, !self.reader.eat('?'), false),
        };
        let largest = if max == MANY { min } else { max };
        if largest > GREATEST_COUNT {
            return Err(self.reader.invalid(start, "this count is too large", "use `*` or `+`"));
        }
        if largest > limits::REGEX_COUNT {
            return Err(self.reader.count_past_limit(start));
        }
        Ok((Quantifier { min, max, greedy }, is_possessive))
    }

    /// Parses `{n}`, `{n,}`, `{,m}` or `{n,m}`. Any other brace is a plain character.
    fn count(&mut self) -> Option<Count> {
        self.reader.eat('{').then_some(())?;
        let known_roles = self.slot_roles.len();
        let first = self.count_number();
        let count = match self.reader.eat(',').then(|| self.count_number()) {
            None => first.map(Count::Exactly),
            Some(second) => {
                first.or(second).map(|_| Count::Between(first.unwrap_or(0), second.unwrap_or(MANY)))
            }
        };
        let count = count.filter(|_| self.reader.eat('}'));
        if count.is_none() {
            self.slot_roles.truncate(known_roles);
        }
        count
    }

    fn count_number(&mut self) -> Option<usize> {
        if let Symbol::Slot(index) = self.reader.ahead(0) {
            // The regex is parsed again with each digit in its place, and this tree is not used.
            self.slot_roles.push((index, SlotRole::Count));
            self.reader.at += 1;
            return Some(1);
        }
        self.reader.number(10, usize::MAX).map(|number| (number as usize).min(GREATEST_COUNT + 1))
    }
}

/// Repeats `body`. Like Oniguruma, it makes one quantifier of two greedy ones where it can, since `(?:a+)*` would
/// otherwise take exponential time to fail.
fn repeat(body: Node, outer: Quantifier) -> Node {
    let is_simple = |min: usize, max: usize| matches!((min, max), (0, 1 | MANY) | (1, MANY));
    match body {
        body if (outer.min, outer.max) == (1, 1) => body,
        Node::Repeat { body, min, max, greedy: true }
            if outer.greedy && is_simple(min, max) && is_simple(outer.min, outer.max) =>
        {
            Node::Repeat { body, min: min * outer.min, max: max.max(outer.max), greedy: true }
        }
        body => Node::repeat(body, outer.min, outer.max, outer.greedy),
    }
}
