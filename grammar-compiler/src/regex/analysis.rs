//! What the rest of the compiler may assume about a regex. Every answer errs on the safe side.

use super::cost::Cost;
use super::next::Next;
use super::plan::{MOST_GROUPS, Plan, Step};
use super::tree::{Case, MANY, Node, TextSource};
use super::{Literal, Regex, Slot};
use crate::scan::ByteSet;

impl Regex {
    /// The bytes at which a match, empty or not, can start on a subject that is not empty.
    pub fn first_bytes(&self) -> ByteSet {
        Next::of(self.plain(), Next::ACCEPT).bytes
    }

    /// The bytes that can follow `first` in a subject that matches, or `None` if any can. LF and CR, which begin a
    /// line ending, are among them if the subject can end there.
    pub fn second_bytes(&self, first: u8) -> Option<ByteSet> {
        let next = Next::after_first(self.plain(), [first].into_iter().collect(), ByteSet::EMPTY);
        Some(next.bytes | ByteSet::of(if next.at_end { b"\n\r" } else { b"" }))
            .filter(|&bytes| bytes != ByteSet::ALL)
    }

    /// For matches that start on a byte of `word`, the bytes that can be the subject's first outside `word`.
    /// `None` if a match need not consume or look ahead at that byte.
    pub fn exits(&self, word: &ByteSet) -> Option<ByteSet> {
        let next = Next::after_first(self.plain(), *word, *word);
        (!next.at_end).then_some(next.bytes - *word)
    }

    /// Whether it may match empty text.
    pub fn can_match_empty(&self) -> bool {
        self.plain().can_be_empty()
    }

    /// Text that every match begins with, perhaps empty.
    pub fn literal_prefix(&self) -> Literal {
        let items = self.plain().items();
        let assertions = items.iter().take_while(|item| item.width().1 == 0).count();
        leading_literal(&items[assertions..]).0
    }

    /// The slot whose very text every match begins with, if there is one.
    pub fn leading_slot(&self) -> Option<Slot> {
        match *self.plain().items().first()? {
            Node::Text { source: TextSource::Slot(index), case: Case::Exact, skips_spaces: false } => {
                self.slots().get(index).copied()
            }
            _ => None,
        }
    }

    /// Its text, if it is no more than a literal.
    pub fn as_literal(&self) -> Option<Literal> {
        let items = self.plain().items();
        let (literal, used) = leading_literal(items);
        (used == items.len()).then_some(literal)
    }

    /// The texts that a group can hold after a match, sorted, if there are at most `max`. `None` among them
    /// means that it can take no part.
    pub fn finite_values(&self, group: usize, max: usize) -> Option<Vec<Option<String>>> {
        let tree = &self.0.tree;
        let mut values: Vec<_> = match if group == 0 { Some(tree) } else { find_group(tree, group) } {
            Some(body) => texts(body, max)?.into_iter().map(Some).collect(),
            None => Vec::new(),
        };
        if group != 0 && !always_sets(tree, group) {
            values.insert(0, None);
        }
        (values.len() <= max).then_some(values)
    }

    /// How much of the subject a backtracking matcher such as the editor's may read.
    pub fn cost(&self) -> Cost {
        *self.0.cost.get_or_init(|| match self.plain() {
            tree if tree.groups().len() > MOST_GROUPS => Cost::Backtracks,
            tree => self.cost_of(&Plan::new(tree, self.dialect(), &mut 0).steps),
        })
    }

    pub(super) fn cost_of(&self, steps: &[Step]) -> Cost {
        match Cost::of_steps(steps) {
            // It is tried once on a word, not at each place of it.
            Cost::Rescans if self.0.whole => Cost::Linear,
            cost => cost,
        }
    }
}

/// The longest literal that `items` begin with, and how many of them it covers. It holds no LF, which is not stored
/// with a subject.
pub fn leading_literal(items: &[Node]) -> (Literal, usize) {
    let mut text = String::new();
    let mut ignore_case = None;
    for item in items {
        let Node::Char(class) = item else { break };
        let Some((c, both_cases)) = class.as_literal().filter(|literal| literal.0 != '\n') else { break };
        if c.is_ascii_alphabetic() && *ignore_case.get_or_insert(both_cases) != both_cases {
            break;
        }
        text.push(c);
    }
    let used = text.chars().count();
    (Literal { text, ignore_case: ignore_case == Some(true) }, used)
}

fn find_group(node: &Node, group: usize) -> Option<&Node> {
    match node {
        Node::Group(number, body) if *number == group => Some(body),
        _ => node.children().iter().find_map(|child| find_group(child, group)),
    }
}

pub fn always_sets(node: &Node, group: usize) -> bool {
    match node {
        Node::Group(number, _) if *number == group => true,
        Node::Either(_) | Node::Repeat { min: 0, .. } | Node::Look { negated: true, .. } => false,
        _ => node.children().iter().any(|child| always_sets(child, group)),
    }
}

/// The sorted texts that `node` can match, if there are at most `max`.
fn texts(node: &Node, max: usize) -> Option<Vec<String>> {
    let nothing = || vec![String::new()];
    let all = match node {
        Node::Char(class) if class.has_invalid_bytes() => return None,
        Node::Char(class) => {
            let chars = class.char_ranges().into_iter().flat_map(|(first, last)| first..=last);
            chars.take(max.saturating_add(1)).map(String::from).collect()
        }
        Node::Concat(items) => {
            items.iter().try_fold(nothing(), |heads, item| product(&heads, &texts(item, max)?, max))?
        }
        Node::Either(branches) => {
            branches.iter().map(|branch| texts(branch, max)).collect::<Option<Vec<_>>>()?.concat()
        }
        Node::Repeat { max: MANY, .. } | Node::Text { .. } | Node::Routines(_) | Node::Call(_) => {
            return None;
        }
        Node::Repeat { body, min, max: most, .. } => {
            let once = texts(body, max)?;
            let (mut all, mut longest) = (Vec::new(), nothing());
            for count in 0..*most {
                if count >= *min {
                    all = at_most([all, longest.clone()].concat(), max)?;
                }
                longest = product(&longest, &once, max)?;
            }
            [all, longest].concat()
        }
        Node::Group(_, body) | Node::Atomic(body, _) => return texts(body, max),
        Node::Look { .. } | Node::Assert(_) => nothing(),
    };
    at_most(all, max)
}

fn product(heads: &[String], tails: &[String], max: usize) -> Option<Vec<String>> {
    /// Longer values are of no use to write out, and would make counted repetition costly here.
    const LONGEST: usize = 256;
    let all: Vec<_> =
        heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}"))).collect();
    all.iter().all(|text| text.len() <= LONGEST).then(|| at_most(all, max))?
}

fn at_most(mut texts: Vec<String>, max: usize) -> Option<Vec<String>> {
    texts.sort_unstable();
    texts.dedup();
    (texts.len() <= max).then_some(texts)
}
