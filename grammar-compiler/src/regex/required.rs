//! Finds text that must stand somewhere ahead for a regex to match.
//!
//! Many regexes read a name, comments and brackets before they come to the `(` or the keyword that they are about.
//! Most lines hold no such thing, and a quick search for it saves the whole attempt.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::analysis::leading_literal;
use super::tree::{MANY, Node};

/// A regex with fewer steps than this is as quick to try as the search is.
const FEWEST_STEPS: usize = 14;
/// The most texts that are kept for any part, which bounds the work.
const MOST_KEPT: usize = 8;

/// What must be somewhere from the start of a match on.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Required {
    Text(String),
    EitherByte(u8, u8),
}

/// The one or two searches that are worth making before a simplified regex is tried.
pub fn worth_seeking(tree: &Node) -> Vec<Required> {
    let tree = if let Node::Routines(routines) = tree { &routines[0] } else { tree };
    let mut items = Vec::new();
    flatten(tree, &mut items);
    let scans = |node: &Node| matches!(node, Node::Repeat { max: MANY, .. } | Node::Call(_));
    let (head, tail) = items.split_at(items.iter().position(|item| item.any(&scans)).unwrap_or(items.len()));
    // A regex that begins with a literal fails at once where that is not there.
    let is_selective =
        head.iter().any(|item| matches!(item, Node::Char(class) if class.as_literal().is_some()));
    if is_selective || tail.iter().map(|item| item.size(false)).sum::<usize>() < FEWEST_STEPS {
        return Vec::new();
    }
    let mut chosen: Vec<Required> = Vec::new();
    for candidate in required(tree) {
        let is_implied = chosen.iter().any(|known| match (known, &candidate) {
            (Required::Text(known), Required::Text(text)) => known.contains(text),
            _ => true,
        });
        if !is_implied && chosen.len() < 2 {
            chosen.push(candidate);
        }
    }
    chosen
}

/// The parts that a match passes one after the other.
fn flatten<'n>(node: &'n Node, items: &mut Vec<&'n Node>) {
    match node {
        Node::Concat(_) | Node::Group(..) | Node::Look { behind: false, negated: false, .. } => {
            node.children().iter().for_each(|child| flatten(child, items));
        }
        _ => items.push(node),
    }
}

/// The rarest first: a longer text counts as rarer. A single letter, digit or space is left out as too common.
fn required(node: &Node) -> Vec<Required> {
    let mut all = BTreeSet::new();
    match node {
        Node::Char(_) | Node::Concat(_) => {
            let mut items = node.items();
            while let Some(first) = items.first() {
                let (literal, used) = leading_literal(items);
                let marks = literal.text.chars().filter(char::is_ascii_punctuation);
                all.extend(marks.map(|mark| Required::Text(mark.into())));
                if used > 1 && !literal.ignore_case {
                    all.insert(Required::Text(literal.text));
                } else if !matches!(first, Node::Char(_)) {
                    all.extend(required(first));
                }
                items = &items[used.max(1)..];
            }
        }
        Node::Either(branches) => {
            let each: Vec<_> = branches.iter().map(required).take_while(|own| !own.is_empty()).collect();
            if let Some(first) = each.first().filter(|_| each.len() == branches.len()) {
                all.extend(first.iter().filter(|text| each.iter().all(|own| own.contains(text))).cloned());
                all.extend(either_byte(&each).filter(|_| all.is_empty()));
            }
        }
        Node::Repeat { body, min: 1.., .. }
        | Node::Group(_, body)
        | Node::Atomic(body, _)
        | Node::Look { body, behind: false, negated: false, .. } => return required(body),
        _ => {}
    }
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|required| Reverse(if let Required::Text(text) = required { text.len() } else { 0 }));
    all.truncate(MOST_KEPT);
    all
}

/// Two bytes of which each branch needs one.
fn either_byte(branches: &[Vec<Required>]) -> Option<Required> {
    let bytes = |own: &Vec<Required>| {
        let single = |required: &Required| match required {
            Required::Text(text) if text.len() == 1 => text.bytes().next(),
            _ => None,
        };
        Vec::from_iter(own.iter().filter_map(single))
    };
    let each: Vec<_> = branches.iter().map(bytes).collect();
    let one = *each.first()?.first()?;
    let lacking: Vec<_> = each.iter().filter(|own| !own.contains(&one)).collect();
    let other = lacking.first()?.iter().find(|byte| lacking.iter().all(|own| own.contains(byte)))?;
    Some(Required::EitherByte(one, *other))
}
