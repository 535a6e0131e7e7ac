//! Back-references and calls, and the groups that they name.

use super::parser::Parser;
use crate::regex::Error;
use crate::regex::dialects::Result;
use crate::regex::dialects::reader::Symbol;
use crate::regex::tree::{Node, TextSource};

impl Parser<'_> {
    /// Reads the digits after the backslash at `start`, and says whether they are a back-reference. A number of
    /// several digits is an octal escape, unless that many groups have begun.
    pub fn digits_name_group(&mut self, start: usize) -> bool {
        self.reader.at = start + 1;
        self.reader.number(10, usize::MAX).is_some_and(|number| number as usize <= self.groups.count.max(9))
    }

    /// Parses the `<name>` or `'name'` after `\k` or `\g`.
    pub fn reference_name(&mut self, start: usize) -> Result<String> {
        let opening = if self.reader.next() == Symbol::Char('<') { '<' } else { '\'' };
        self.name(opening, start)
    }

    /// Matches the text of a group. Of several groups with one name, the last whose text is there counts.
    pub fn back_reference(&mut self, name: &str, start: usize) -> Result<Node> {
        let groups = self.referenced_groups(name, start)?;
        let text =
            |group| Node::Text { source: TextSource::Group(group), case: self.case(), skips_spaces: false };
        let texts: Vec<_> = groups.into_iter().rev().map(text).collect();
        Ok(if texts.len() > 1 { Node::atomic(Node::Either(texts)) } else { Node::either(texts) })
    }

    /// The groups that a back-reference or a conditional means by `name`.
    pub fn referenced_groups(&mut self, name: &str, start: usize) -> Result<Vec<usize>> {
        self.groups.has_references = true;
        if let Some(number) = self.numbered_group(name, start)? {
            return if number == 0 { Err(self.no_such_group(start)) } else { Ok(vec![number]) };
        }
        if name.rsplit_once(['+', '-']).is_some_and(|(_, level)| level.parse::<usize>().is_ok()) {
            let message = "a back-reference to a level of recursion is not supported";
            return Err(self.reader.unsupported(start, message, "remove the level"));
        }
        let groups = self.groups.named.get(name).ok_or_else(|| self.no_such_group(start))?.clone();
        self.spend(groups.len())?;
        Ok(groups)
    }

    /// Parses the `<name>` of `\g<name>`. The node holds the number of the group until `calls` resolves it.
    pub fn call(&mut self, start: usize) -> Result<Node> {
        self.groups.has_calls = true;
        let name = self.reference_name(start)?;
        if let Some(number) = self.numbered_group(&name, start)? {
            return Ok(Node::Call(number));
        }
        match self.all_groups().map(|all| all.named.get(&name).map(Vec::as_slice)) {
            None => Ok(Node::EMPTY),
            Some(Some(&[number])) => Ok(Node::Call(number)),
            Some(Some(_)) => {
                Err(self.reader.invalid(start, "several groups have this name", "call one by its number"))
            }
            Some(None) => Err(self.no_such_group(start)),
        }
    }

    /// The group that `name` means if it is a number. With a sign, it counts from here.
    fn numbered_group(&mut self, name: &str, start: usize) -> Result<Option<usize>> {
        let Ok(number) = name.parse::<i32>() else { return Ok(None) };
        let (distance, begun) = (number.unsigned_abs() as usize, self.groups.count);
        let group = match name.as_bytes()[0] {
            b'+' | b'-' if distance == 0 => None,
            b'+' => Some(begun + distance),
            b'-' => begun.checked_sub(distance).map(|before| before + 1),
            _ => Some(distance),
        };
        let group =
            group.filter(|&group| group <= begun || self.all_groups().is_none_or(|all| group <= all.count));
        group.map(Some).ok_or_else(|| self.no_such_group(start))
    }

    fn no_such_group(&self, start: usize) -> Error {
        let advice = "check its name or number; a back-reference by name must come after its group";
        self.reader.invalid(start, "this refers to no group", advice)
    }
}

/// Makes each back-reference and each conditional fail that stands inside the group that it names, since a group
/// forgets its text when it begins. Only a recursive call can set it again before it ends.
///
/// `open` holds the groups around `node`. The hidden group of each is `first_hidden` plus its number.
pub fn fail_inside_own_group(node: &mut Node, open: &mut Vec<usize>, first_hidden: usize) {
    let outer_count = open.len();
    match node {
        Node::Text { source: TextSource::Group(group), .. } if open.contains(group) => *node = Node::never(),
        Node::Group(number, body) if !body.any(&|inner| matches!(inner, Node::Call(_))) => {
            open.extend([*number, first_hidden + *number])
        }
        _ => {}
    }
    for child in node.children_mut() {
        fail_inside_own_group(child, open, first_hidden);
    }
    open.truncate(outer_count);
}
