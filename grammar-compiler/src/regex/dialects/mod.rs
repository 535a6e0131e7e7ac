//! A parser for each syntax, and what they share.

pub mod java;
pub mod oniguruma;
mod reader;

use super::class::{ASCII, Class};
use super::tree::Node;
use super::{Error, ErrorKind, Slot};

type Result<T> = std::result::Result<T, Error>;

/// The syntax in which a regex is written.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Dialect {
    Java,
    Oniguruma,
}

/// How to read a regex.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Syntax {
    pub dialect: Dialect,
    /// Whether the flag `i` is on at the start.
    pub ignore_case: bool,
    /// Whether the source can hold slots.
    pub has_slots: bool,
    /// Whether every character beyond ASCII is taken for a letter that has no case.
    pub ascii_only: bool,
}

/// What a parser makes of a regex.
pub struct Parsed {
    pub tree: Node,
    pub group_count: usize,
    pub slots: Vec<Slot>,
    /// See [`Regex::start_group`](super::Regex::start_group).
    pub start_group: Option<usize>,
    /// The steps that its large classes and its copied parts cost, beyond the size of the tree.
    pub work: usize,
}

impl Syntax {
    pub const fn of(dialect: Dialect) -> Self {
        Self { dialect, ignore_case: false, has_slots: false, ascii_only: false }
    }

    pub fn parse(self, source: &str) -> Result<Parsed> {
        match self.dialect {
            Dialect::Java => java::parse(source, self),
            Dialect::Oniguruma => oniguruma::parse(source, self),
        }
    }
}

/// What a named class is when every character beyond ASCII is taken for one of `letters`.
fn for_ascii_only(class: &Class, letters: &Class) -> Class {
    if letters.is_subset(class) { class.union(&ASCII.complement()) } else { class.intersection(&ASCII) }
}

/// A word boundary written with look-arounds, for word characters that no assertion stands for.
fn boundary_of(word: &Class, negated: bool) -> Node {
    let side = |behind, negated| Node::look(Node::Char(word.clone()), behind, negated);
    let edge = |word_is_left: bool| Node::Concat(vec![side(true, !word_is_left), side(false, word_is_left)]);
    Node::look(Node::Either(vec![edge(true), edge(false)]), false, negated)
}

/// The index of `slot`, which is added if it is new.
fn index_of(slot: Slot, slots: &mut Vec<Slot>) -> usize {
    slots.iter().position(|known| *known == slot).unwrap_or_else(|| {
        slots.push(slot);
        slots.len() - 1
    })
}

/// One character of a class that holds slots. `inside` is the class if the slots hold every character, and
/// `outside` if they hold none. `members` match a character of each slot.
fn class_with_slots(members: Vec<Node>, inside: Class, outside: Class) -> Node {
    let in_slot = Node::Either(members);
    let branch =
        |negated, class| Node::Concat(vec![Node::look(in_slot.clone(), false, negated), Node::Char(class)]);
    Node::atomic(Node::Either(vec![branch(false, inside), branch(true, outside)]))
}

fn check_length(source: &str, limit: usize, advice: &str) -> Result<()> {
    if source.len() <= limit {
        return Ok(());
    }
    let message = format!("this regex is longer than the limit of {limit} bytes");
    Err(Error::new(ErrorKind::Limit, 0..source.len(), &message, advice))
}

fn check_size(size: usize, limit: usize, source: &str) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    let message =
        format!("with its counted repetition written out, this regex is past the limit of {limit} steps");
    Err(Error::new(ErrorKind::Limit, 0..source.len(), &message, "use smaller counts, or `*` or `+`"))
}
